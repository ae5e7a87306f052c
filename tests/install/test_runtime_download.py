import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from install_rig import make_uf2

from mastermind_sim import runtime
from mastermind_sim.errors import Problem

UF2 = make_uf2(bytes(1000))
PICO = "/RPI_PICO-20250911-v1.26.1.uf2"


class Downloads(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.server.reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.delenv("MASTERMIND_RUNTIME", raising=False)
    monkeypatch.setattr(runtime, "cache", lambda: tmp_path)
    return tmp_path


@pytest.fixture
def site(cache, monkeypatch):
    """A stand-in for the download site, on loopback."""
    with HTTPServer(("127.0.0.1", 0), Downloads) as server:
        server.asked, server.status, server.reply = [], 200, UF2
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(runtime, "DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_each_boards_release_is_downloaded_once(site):
    for board in ["pico2-w", "pico", "pico2-w", "pico"]:
        assert runtime.find_runtime(board).read_bytes() == UF2
    assert site.asked == ["/RPI_PICO2_W-20250911-v1.26.1.uf2", PICO]


def test_the_variable_comes_first_then_the_cache(site, cache, monkeypatch):
    names = ["RPI_PICO-20240602-v1.23.0", "RPI_PICO-20241129-v1.24.1", "RPI_PICO_W-x", "given"]
    for name in names:
        (cache / f"{name}.uf2").write_bytes(UF2)
    assert runtime.find_runtime().stem == "RPI_PICO-20241129-v1.24.1"
    monkeypatch.setenv("MASTERMIND_RUNTIME", str(cache / "given.uf2"))
    assert runtime.find_runtime().stem == "given"
    assert runtime.find_runtime("pico-w").stem == "RPI_PICO_W-x"
    assert site.asked == []


def test_an_image_takes_the_cut_down_build_only_if_it_is_named(site, cache, monkeypatch):
    (debian := cache / "RPI_PICO-v1.26.1-debian.uf2").write_bytes(UF2)
    assert runtime.find_runtime() == debian
    assert runtime.find_runtime(official=True) != debian and site.asked == [PICO]
    monkeypatch.setenv("MASTERMIND_RUNTIME", str(debian))
    assert runtime.find_runtime(official=True) == debian


def test_a_variable_that_names_no_uf2_is_refused(site, cache, monkeypatch):
    monkeypatch.setenv("MASTERMIND_RUNTIME", str(cache))
    with pytest.raises(Problem, match=r"MASTERMIND_RUNTIME is .* not a whole UF2"):
        runtime.find_runtime()


def test_a_damaged_file_in_the_cache_is_downloaded_again(site):
    runtime.release_path("pico").write_bytes(UF2[:512])
    assert runtime.find_runtime().read_bytes() == UF2


@pytest.mark.parametrize(
    ("status", "reply"),
    [(404, b""), (200, b"<html>Sign in</html>"), (200, UF2[:700]), (200, UF2[:1024])],
    ids=["missing", "a login page", "cut inside a block", "cut between blocks"],
)
def test_a_failed_download_says_how_to_supply_one_and_caches_nothing(site, cache, status, reply):
    site.status, site.reply = status, reply
    with pytest.raises(Problem, match=r"download/RPI_PICO, .* MASTERMIND_RUNTIME"):
        runtime.find_runtime()
    assert list(cache.iterdir()) == []
