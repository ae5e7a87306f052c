"""The browser version in Chromium, timed by the page's own clock."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import quantiles
from typing import TYPE_CHECKING

from mastermind_sim.errors import Problem
from mastermind_tools.bench.rig import Figure, Subject
from mastermind_web.server import Server
from mastermind_web.site import build

if TYPE_CHECKING:
    from playwright.sync_api import BrowserType, Page

NAMES = ("chromium", "chromium-browser", "google-chrome")
# These keep Chromium from asking its maker's servers for anything.
FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
FLAGS += ["--disable-background-networking", "--disable-component-update"]
# Notes when each key went down or each edit was made, and when the screen next changed.
STOPWATCH = """
window.waits = [];
let began = 0;
for (const kind of ["keydown", "beforeinput"]) {
  addEventListener(kind, (event) => (began = event.timeStamp), true);
}
addEventListener("DOMContentLoaded", () => {
  const screen = document.getElementById("screen");
  let shown = "";
  new MutationObserver(() => {
    if (screen.textContent !== shown) waits.push(performance.now() - began);
    shown = screen.textContent;
  }).observe(screen, { childList: true });
});
"""


@contextmanager
def chromium() -> "Iterator[tuple[BrowserType, dict]]":
    """Playwright's launcher, and the options that start this computer's own Chromium."""
    program = next(filter(None, map(shutil.which, NAMES)), None)
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise Problem("This needs Playwright. Install it: pip install '.[browser]'") from None
    if not program:
        raise Problem("This needs Chromium. Install it, so that 'chromium' starts it.")
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": program, "args": FLAGS}


def next_wait(page: "Page") -> float:
    page.wait_for_function("waits.length", polling=100, timeout=120_000)
    page.wait_for_timeout(100)
    return page.evaluate("waits.splice(0)[0]")


def measure(subject: Subject, seed: int) -> list[Figure]:
    with (
        Server(build()).running() as url,
        chromium() as (launcher, options),
        tempfile.TemporaryDirectory() as profile,  # on a disk, as a visitor's is
        launcher.launch_persistent_context(profile, **options) as context,
    ):
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        visits, keys, edits, mends = [], [], [], []
        for _ in range(4):
            page.goto(url + "?secret=3632")
            visits.append(next_wait(page) / 1000)
            page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
        for guess in ("1122", "1344", "3526", "1462", "5566", "2345", "6611", "4153"):
            for key in (*guess, "Enter"):
                page.keyboard.press(key)
                keys.append(next_wait(page))

        page.goto(url + "?secret=3632#change")
        next_wait(page)
        for number in range(10):
            if number % 2:
                page.fill(".cm-content", "while True: pass")
                page.wait_for_timeout(1000)
            page.fill(".cm-content", f"from mastermind import kit\nkit.say({number})")
            (mends if number % 2 else edits).append(next_wait(page) / 1000)
    return [
        Figure("Playable, at the first visit", "s", visits[:1]),
        Figure("Playable, at a return visit", "s", visits[1:], 3),
        Figure("A key shows, at the 95th percentile", "ms", quantiles(keys, n=20)[-1:], 30),
        Figure("An edit is running, with the pause for more typing", "s", edits, 1.5),
        Figure("The same, just after an endless loop", "s", mends, 1.5),
    ]
