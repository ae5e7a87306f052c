"""Open the browser version, or write it as a static site for any web server.
Building it needs npm, and the internet the first time. Using it needs neither."""

import argparse
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from mastermind_sim.errors import Problem
from mastermind_tools.install import manifest
from mastermind_tools.install.wording import count, listing
from mastermind_tools.output import LARGEST, add_force
from mastermind_web.server import Server
from mastermind_web.site import Site, build

PORT = 8642  # always the same, because a browser keeps each address's work apart
WRITTEN = ".mastermind-site"  # lists the files that this command wrote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="write the site here")
    parser.add_argument("--port", type=int, default=PORT, help=f"where to serve (default: {PORT})")
    add_force(parser)


def run(args: argparse.Namespace) -> None:
    if args.output and args.output.is_file():
        raise Problem(f"{args.output} is a file. Name a folder for the site.")
    with Console(stderr=True).status("Building"):
        site = build()
    if args.output:
        write(site, args.output, args.force)
    else:
        serve(site, args.port)


def serve(site: Site, port: int) -> None:
    try:
        server = Server(site, port)
    except (OSError, OverflowError):
        raise Problem(
            f"Port {port} is not free. If 'mastermind web' is running already, open "
            f"http://127.0.0.1:{port}/, and otherwise choose another with --port."
        ) from None
    print(f"The game is at {server.url}\nPress Ctrl-C to stop.", flush=True)
    with server.running(), suppress(KeyboardInterrupt):
        webbrowser.open(server.url)
        while True:
            time.sleep(3600)


def write(site: Site, folder: Path, force: bool) -> None:
    record = folder / WRITTEN
    ours = manifest.decode(record.read_bytes() if record.is_file() else b"")
    ours = {
        entry for entry in ours if (folder / entry[0]).resolve().is_relative_to(folder.resolve())
    }
    ours |= manifest.entries(site)

    def is_ours(name: str) -> bool:
        path = folder / name
        small = path.is_file() and path.stat().st_size <= LARGEST
        return small and (name, manifest.digest(path.read_bytes())) in ours

    theirs = [name for name in site if (folder / name).exists() and not is_ours(name)]
    if theirs and not force:
        raise Problem(
            f"The site would replace your {listing(theirs)} in {folder}. "
            "Name another folder, or add --force."
        )
    for name in filter(is_ours, dict(ours).keys() - site.keys()):
        (folder / name).unlink()
        with suppress(OSError):  # unless it is empty
            (folder / name).parent.rmdir()
    for name, content in (site | {WRITTEN: manifest.encode(manifest.entries(site))}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    size = sum(map(len, site.values())) / 1e6
    print(f"Wrote {count(len(site), 'file')}, {size:.0f} MB, to {folder}. Put it on a web server.")
