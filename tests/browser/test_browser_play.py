"""Playing in Chromium."""

import pytest
from browser_kit import (  # noqa: F401
    KIT,
    LISTENING,
    PHONE,
    browser_fixture,
    built,
    in_folder,
    named,
    server_fixture,
    visit_fixture,
)
from playwright.sync_api import expect

from mastermind.engine.puzzle import puzzle_code
from mastermind.engine.riddle import Riddle
from mastermind.engine.rules import BEGINNER
from mastermind.save import decode
from mastermind_sim import Device
from mastermind_web.server import TYPES

pytestmark = pytest.mark.browser

OWN_SAVE = "pocket-mastermind/saves/original/game"
NO_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new Error("forbidden"); } });
"""


def test_win_by_touch_on_a_phone_whose_python_cannot_pause(visit, server):
    cannot_pause = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
    name = named(server.site, "worker.js")
    server.site[name] = cannot_pause.encode() + server.site[name]
    player = visit("?secret=3632", PHONE, cannot_pause + LISTENING)
    player.tap("1 1 2 5 correct 2 ok")
    player.sees("Guess 1: 1, 1, 2, 2. 1 right row, 0 wrong row.", "#spoken")
    player.page.wait_for_function("heard.includes(2093)")  # the key peg's short beep
    player.look("phone-play")
    player.tap("3 6 3 2 ok")
    player.sees("Won")
    with Device(secret="3632") as device:
        device.press("1 1 2 2 ok 3 6 3 2 ok")
        assert player.page.text_content("#screen") == str(device.screen)
    assert not player.page.query_selector(".cm-content"), "the editor has not been asked for"
    for width, height in (667, 375), (568, 320), (740, 280), (932, 340):
        player.page.set_viewport_size({"width": width, "height": height})
        player.look(f"phone-on-its-side-{height}")
        expect(player.page.locator("[data-key=ok]")).to_be_in_viewport(ratio=1)
    player.page.set_viewport_size(PHONE["viewport"])

    player.click("Lessons")
    player.sees("Lesson 1", "#lesson-text")
    assert "Won" in player.page.text_content("#screen"), "opening a lesson leaves the game alone"
    player.look("phone-lessons")
    player.click("Lessons")

    player.go_to("Change it")
    player.sees("on_win", ".cm-content")
    player.sees("Guess 1 so far", "#in-words")
    for part in "#peek", ".cm-line >> nth=0":
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    player.page.evaluate("heard.length = 0")
    player.tap("3 6 3 2 ok")
    player.sees("Well done!")
    player.page.wait_for_function("heard.includes(1047)")  # the add-on's top C
    player.look("phone-change")
    player.go_to("Pico")
    player.sees("version 137", "#no-serial:visible")
    expect(player.page.locator("#flash")).to_be_disabled()
    player.look("phone-pico")


def test_a_game_outlasts_a_reload_the_network_a_second_tab_and_a_new_version(visit, server):
    first = visit(offline_too=True)
    first.type("1 2 3 4 Enter")
    first.sees("Guess 1: 1, 2, 3, 4.", "#in-words")
    first.look("laptop-play")
    first.page.wait_for_function("navigator.serviceWorker.controller")

    server.site = {}
    first.page.context.set_offline(True)
    first.reload()
    first.sees("Guess 1: 1, 2, 3, 4.", "#in-words")
    first.page.context.set_offline(False)

    second = visit(beside=first)
    second.type("5 5 6 6 Enter")
    second.sees("Guess 2: 5, 5, 6, 6.", "#in-words")
    second.page.close()
    first.type("1")
    first.sees("Guess 2: 5, 5, 6, 6.", "#in-words")

    old = named(built(), "main.js").partition("/")[0]
    newer = {name.replace(old, "new"): it for name, it in built().items()}
    for name in "index.html", "offline.js":
        newer[name] = newer[name].replace(old.encode(), b"new").replace(b'ion": "', b'ion": "2')
    newer["new/material.json"] = newer["new/material.json"].replace(b"Well done", b"Bravo")
    server.site = in_folder(newer)
    first.go_to("Change it")
    first.sees("Well done", ".cm-content")  # one version, whatever the server now has
    first.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    first.click("Update")
    first.sees("Bravo", ".cm-content")
    first.go_to("Play")
    first.sees("Guess 2: 5, 5, 6, 6.", "#in-words")


def test_a_link_keeps_its_game_and_what_is_solved_and_leaves_the_players_own(visit):
    player = visit()
    page, home = player.page, player.page.url
    player.type("1 2 3 4 Enter")
    player.sees("Guess 1: 1, 2, 3, 4.", "#in-words")

    page.goto(home + "?secret=3632&language=de")
    player.sees("4 Steine, jeder von 1 bis 6", ".rules")
    player.type("1 1 2 2 Enter 5")
    player.go_to("Play")
    player.type("6")
    player.sees("Versuch 2 bisher: 5, 6,", "#in-words")
    player.look("laptop-link")
    player.go_to("Change it")
    player.sees("Guess 1 so far", "#in-words")
    player.go_to("Play")
    player.sees("Versuch 1: 1, 1, 2, 2.", "#in-words")
    player.type("Escape 5 6 1")  # Setup, Language, English
    player.sees("Correct a peg", "#game")
    player.reload()
    player.sees("Guess 1: 1, 1, 2, 2.", "#in-words")
    player.click("Start it again")
    player.sees("Versuch 1 bisher", "#in-words")

    page.goto(home + "?riddle=7")
    player.wait_for_the_game()
    with Device(riddle=7) as device:
        assert page.text_content("#screen") == str(device.screen)
        device.press(" ".join(Riddle(7).code) + " ok")
        player.type(" ".join(Riddle(7).code) + " Enter")
        expect(page.locator("#screen")).to_have_text(str(device.screen))
        solved = device.saved.kept["riddle"]
    player.go_to("Back to your own game")
    player.sees("Guess 1: 1, 2, 3, 4.", "#in-words")
    own = decode(bytes.fromhex(player.stored()[OWN_SAVE]))[0]
    assert solved and own.kept["riddle"] == solved


def test_links_and_a_browser_with_no_storage(visit):
    player = visit("?puzzle=24135&rules=beginner", script=NO_STORAGE)
    player.type(" ".join(puzzle_code(BEGINNER, "24135")) + " Enter")
    player.sees("Won")
    player.page.click("#power")
    player.sees("Off", "#state")
    player.go_to("Change it")
    player.write(KIT + "kit.say('kept')")
    player.sees("Download zip", "#alerts")
    player.sees("kept")


def test_a_failed_download_is_named_and_expert_plays_from_a_server_that_lacks_wasm(
    visit, server, monkeypatch
):
    monkeypatch.setitem(TYPES.types_map[True], ".wasm", "application/octet-stream")
    name = named(server.site, ".wasm")
    whole = server.site.pop(name)
    player = visit("?rules=expert&secret=78123")
    page = player.page
    player.sees("pyodide.asm.wasm did not arrive", "#notice")
    server.site[name] = whole[:1000]
    player.page.click("#power")
    player.sees("CompileError", "#notice")
    server.site[name] = whole
    player.page.click("#power")

    player.sees("5 pegs, each from 1 to 8", ".rules")
    player.type("7 8 1 2 4 e 5 Enter")
    player.sees("Guess 1: 7, 8, 1, 2, 5. 4 right row, 0 wrong row.", "#in-words")
    expect(page.locator("#big-keys")).to_be_visible()
    player.look("laptop-expert")
    player.type("Escape 7 8 e Backspace Escape")  # none of those is a key in a menu
    player.type("1")
    player.sees("Guess 2 so far: 1, empty", "#in-words")
