"""A game and a pupil's test in Firefox, and in WebKit, which is Safari's engine."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from browser_kit import FOLDER, PATIENCE_MS, server_fixture  # noqa: F401

pytestmark = pytest.mark.browser

PRESS = """for (const key of arguments[0]) document.querySelector(`[data-key="${key}"]`).click();"""
TYPE = """document.querySelector(".cm-content").focus();
document.execCommand("selectAll");
document.execCommand("insertText", false, arguments[0]);"""


def program(name):
    return shutil.which(name) or pytest.skip(f"This needs {name}: run .ci/browser-tools.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(url, folder):
    from marionette_driver.marionette import Marionette

    port = free_port()
    # With a proxy that leads nowhere, Firefox cannot ask its maker's servers for anything.
    settings = {"marionette.port": port, "network.proxy.type": 1}
    settings |= {"network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": free_port()}
    lines = [f"user_pref({name!r}, {value!r});" for name, value in settings.items()]
    (folder / "user.js").write_text("\n".join(lines))
    with running(program("firefox-esr"), "--headless", "--marionette", "--profile", folder):
        driver = Marionette("127.0.0.1", port)
        driver.start_session(timeout=PATIENCE_MS / 1000)
        driver.navigate(url)
        yield lambda script, *given: driver.execute_script(script, given, sandbox=None)
        driver.delete_session()


@contextmanager
def webkit(url, folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with running(program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        display = ":" + screen.stdout.readline().decode().strip()
        variables = os.environ | {"DISPLAY": display, "HOME": str(folder)}
        service = WebKitGTKService(program("WebKitWebDriver"), env=variables)
        with WebKitGTK(WebKitGTKOptions(), service) as driver:
            driver.get(url)
            yield driver.execute_script


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_win_a_game_mend_an_endless_loop_and_run_a_test(browser, server, tmp_path):
    def sees(words, where):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while words not in do("return document.querySelector(arguments[0]).textContent", where):
            assert time.monotonic() < deadline, do("return document.body.innerText")
            time.sleep(0.1)

    with browser(f"{server.url}{FOLDER}?secret=3632", tmp_path) as do:
        sees("Guess 1 so far", "#in-words")
        do(PRESS, [*"3632", "ok"])
        sees("Won", "#screen")

        do("location.hash = 'change'")
        sees("on_win", "#editor")
        do(TYPE, "import time; print('looping'); [time.sleep(0.1) for _ in range(10**6)]")
        sees("looping", "#printed")
        do(TYPE, "print('mended')")
        sees("mended", "#printed")

        do("location.hash = 'test'")
        sees("def test_", "#editor")
        do("document.getElementById('run-tests').click()")
        sees("2 passed", "#output")
