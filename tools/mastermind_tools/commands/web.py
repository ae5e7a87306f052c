"""Open the browser version, or write it as a static site for any web server.
Building it needs npm, and the internet the first time. Using it needs neither."""

import argparse
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from mastermind_sim.errors import Problem
from mastermind_tools.install import folder
from mastermind_tools.install.plan import make_plan
from mastermind_tools.output import add_force
from mastermind_tools.wording import count, listing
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


def write(site: Site, top: Path, force: bool) -> None:
    plan = make_plan(site, folder.survey(top, site, WRITTEN), built_in=True)
    if plan.displace and not force:
        raise Problem(
            f"The site would replace your {listing(plan.displace)} in {top}. "
            "Name another folder, or add --force."
        )
    folder.carry_out(plan, top)
    size = sum(map(len, site.values())) / 1e6
    print(f"Wrote {count(len(site), 'file')}, {size:.0f} MB, to {top}. Put it on a web server.")
