// The handheld beside the editor. It runs the copy, the mode and the code that are being tried.

import { field, find } from "./dom";
import { material, originals, split } from "./files";
import { act, type Options, onView, play, type Start } from "./game";
import { work } from "./store";
import { linked, onTurn, openedOn, tabNow } from "./tabs";

const TYPING_PAUSE_MS = 400;
const FIRST_GAME = { secret: "3632" };
const box = field("secret");
let wantedMode = ""; // empty until a game has been seen
let shownMode = ""; // this differs while the wanted mode has a mistake in it
let pause: ReturnType<typeof setTimeout> | undefined;
let mustRestart = false;
let isRunning = false; // and not the Play tab's game

/** The handheld and the tests always have the same one. */
function chooseCopy(copy: string): void {
  field("copy").value = field("tested").value = copy;
}

export function tryOut(how: Start["how"], options: Options, copy = field("copy").value): void {
  chooseCopy(copy);
  if (how !== "again") wantedMode = "";
  shownMode = "";
  mustRestart = false;
  isRunning = true;
  play({ copy, slot: copy || "trial", how, options });
}

export function turnToCopy(copy = ""): void {
  if (copy !== field("copy").value) tryOut("resume", FIRST_GAME, copy);
}

function restart(copy?: string): void {
  tryOut("again", { mode: wantedMode, secret: box.value.replace(/\s/g, "") }, copy);
}

function onChange(file: string, elsewhere: boolean): void {
  const [copy, name] = split(file);
  // The handheld turns to what is being edited, or the edit would seem to do nothing.
  if (copy && !elsewhere) chooseCopy(copy);
  const edited = /^mastermind\/modes\/([^/]+)\.py$/.exec(name);
  if (edited && !(file in originals) && file in work.all()) wantedMode = edited[1];
  mustRestart ||= Boolean(copy) && copy === field("copy").value;
  clearTimeout(pause);
  pause = setTimeout(() => {
    if (!isRunning) return;
    if (!mustRestart) act("check", work.all());
    else if (elsewhere) tryOut("resume", {});
    else restart();
  }, TYPING_PAUSE_MS);
}

for (const id of ["copy", "tested"]) {
  find(id).prepend(...material.copies.map((copy) => new Option(copy)));
  find(id).onchange = () => restart(field(id).value);
}
chooseCopy(material.copies[0]);
find("running").onsubmit = () => {
  restart();
  find("handheld").focus();
};
work.onChange(onChange);
onTurn(() => {
  const isLinked = location.search && location.hash === openedOn;
  if (tabNow() === "play") isRunning = false;
  else if (!isRunning) tryOut("resume", isLinked ? linked() : FIRST_GAME);
});
onView.add(({ mode, code }) => {
  if (!mode || !isRunning) return;
  const chosenInMenu = shownMode && mode !== shownMode && !mustRestart;
  if (chosenInMenu || !wantedMode) wantedMode = mode;
  shownMode = mode;
  box.disabled = code === undefined;
  if (code && box.value && document.activeElement !== box) box.value = code;
});
