"""What the browser tests share. Each visit costs seconds, so each test checks several things."""

import os
from functools import cache

import pytest
from playwright.sync_api import expect

from mastermind_sim.errors import Problem
from mastermind_tools.bench.browser import chromium
from mastermind_web import site
from mastermind_web.server import Server

LAPTOP = {"viewport": {"width": 1366, "height": 650}}  # a Chromebook, less its toolbars
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
FOLDER = "some/class/"  # the site is never at the top of the server
PATIENCE_MS = 300_000
ADD_ON = "my-game/addons/mine.py"
KIT = "from mastermind import kit\n"
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const name in files) dataTransfer.items.add(new File([new Uint8Array(files[name])], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(".cm-content").dispatchEvent(drop);
}"""
# An ear on the sound.
LISTENING = """
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  heard.push(this.frequency.value);
  start.call(this, at);
};
"""

expect.set_options(timeout=PATIENCE_MS)


@cache
def built():
    try:
        return site.build()
    except Problem as problem:
        pytest.skip(str(problem))


def named(files, ending):
    return next(name for name in files if name.endswith(ending))


def in_folder(files):
    return {FOLDER + name: it for name, it in files.items()}


@pytest.fixture(name="browser", scope="module")
def browser_fixture():
    try:
        with chromium() as (launcher, options), launcher.launch(**options) as browser:
            yield browser
    except Problem as problem:
        pytest.skip(str(problem))


@pytest.fixture(name="server")
def server_fixture():
    server = Server(in_folder(built()))
    with server.running():
        yield server


@pytest.fixture(name="visit")
def visit_fixture(browser, server):
    """Opens the site in a new browser. No page may fail, or ask another host for anything."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith((server.url + FOLDER, "data:", "blob:")):
            faults.append(request.url)

    def visit(address="", size=LAPTOP, script="", offline_too=False, beside=None, stored=None):
        workers = "allow" if offline_too else "block"
        context = beside.page.context if beside else None
        if not context:
            items = [{"name": name, "value": it} for name, it in (stored or {}).items()]
            state = {"origins": [{"origin": server.url.rstrip("/"), "localStorage": items}]}
            context = browser.new_context(service_workers=workers, storage_state=state, **size)
            contexts.append(context)
            context.set_default_timeout(PATIENCE_MS)
            context.on("request", note)
            context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        page.add_init_script(script)
        page.goto(server.url + FOLDER + address)
        return Visitor(page)

    yield visit
    for context in contexts:
        for page in context.pages:  # pytest shows this if the test has failed
            print(page.locator("#alerts, #screen, #notice, #printed, [role=log]").all_inner_texts())
        context.close()
    assert not faults


class Visitor:
    def __init__(self, page):
        self.page = page
        self.questions = []
        self.answer = True  # to each question that the page asks; text for a prompt
        page.on("dialog", self.reply)
        self.wait_for_the_game()

    def reply(self, dialog):
        self.questions.append(dialog.message)
        dialog.accept(str(self.answer)) if self.answer else dialog.dismiss()

    def wait_for_the_game(self):
        self.page.wait_for_selector("#screen:not(:empty), #notice:not(:empty)", state="attached")

    def reload(self):
        self.page.reload()
        self.wait_for_the_game()

    def sees(self, text, where="#screen"):
        expect(self.page.locator(where)).to_contain_text(text)

    def type(self, keys):
        self.page.locator("#handheld").focus()
        for key in keys.split():
            self.page.keyboard.press(key)

    def tap(self, keys):
        for key in keys.split():
            self.page.tap(f"[data-key='{key}']")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go_to(self, tab):
        self.page.get_by_role("link", name=tab).click()

    def open(self, file):
        self.page.click("#file")
        self.page.fill("#search", file)
        self.click(file)
        self.sees(file, "#file")

    def name(self, name=None, kind=None):
        """Answers the question of what a file is."""
        if kind:
            self.page.get_by_label(kind).check()
        if name:
            self.page.fill("#name", name)
        self.click("Save")

    def write(self, text, file=None):
        if file:
            self.open(file)
        self.page.click(".cm-content")
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)

    def read(self, page):
        if self.page.is_hidden("#lessons"):
            self.click("Lessons")
        self.page.select_option("#lesson", page)

    def run(self, words, instead=None):
        """Runs the open lesson's first command that has these words, perhaps changing them."""
        line = self.page.locator(".command")
        box = next(it for it in line.locator("textarea").all() if words in it.input_value())
        if instead:
            command = box.input_value().replace(words, instead)
            box.clear()
            box.press_sequentially(command)
        box.press("Enter")

    def drop(self, files):
        self.page.evaluate(DROP, {name: list(it) for name, it in files.items()})

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def downloads(self, button):
        with self.page.expect_download() as download:
            self.click(button)
        return download.value.path()

    def uploads(self, where, files):
        given = [{"name": name, "mimeType": "", "buffer": it} for name, it in files.items()]
        self.page.set_input_files(where, given)

    def look(self, name):
        """Nothing may stick out sideways. With MASTERMIND_SHOTS=DIR, this also takes a picture."""
        if folder := os.environ.get("MASTERMIND_SHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png", full_page=True)
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
