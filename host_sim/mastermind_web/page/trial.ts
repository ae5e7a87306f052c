// The handheld beside the editor. It runs the copy, the mode and the code that are being tried.

import { field, find, tabNow } from "./dom";
import { material, onWrite, originals, split } from "./files";
import { act, type Options, play, type Start, watchers } from "./game";
import { work } from "./store";

const TYPING_PAUSE_MS = 400;
const box = field("secret");
let mode = "solo";
let modeShown = ""; // a mode with a mistake in it may have given way to another
let pause: ReturnType<typeof setTimeout> | undefined;
let mustRestart = false;

/** The handheld and the tests always have the same one. */
export function chooseCopy(copy: string): void {
  field("copy").value = field("tested").value = copy;
}

export function tryOut(begin: Start["begin"], options: Options): void {
  const copy = field("copy").value;
  modeShown = begin === "again" ? "" : "none yet";
  mustRestart = false;
  play({ copy, slot: copy || "trial", begin, options });
}

function again(): void {
  const secret = box.value.replace(/\s/g, "");
  tryOut("again", secret ? { mode, secret } : { mode });
}

function onChange(file: string, elsewhere = false): void {
  const [copy, name] = split(file);
  // The handheld turns to what is being edited, or the edit would seem to do nothing.
  if (copy && !elsewhere) chooseCopy(copy);
  const edited = /^mastermind\/modes\/([^/]+)\.py$/.exec(name);
  if (edited && !(file in originals) && file in work.all()) mode = edited[1];
  mustRestart ||= Boolean(copy) && copy === field("copy").value;
  clearTimeout(pause);
  pause = setTimeout(() => {
    if (tabNow() === "play") return;
    if (!mustRestart) act("check", { work: work.all() });
    else if (elsewhere) tryOut("resume", {});
    else again();
  }, TYPING_PAUSE_MS);
}

for (const id of ["copy", "tested"]) {
  find(id).prepend(...material.copies.map((copy) => new Option(copy)));
  find(id).onchange = () => {
    chooseCopy(field(id).value);
    again();
  };
}
chooseCopy(material.copies[0]);
find("running").onsubmit = (event) => {
  event.preventDefault();
  again();
  find("handheld").focus();
};
onWrite.add(onChange);
work.onChangeElsewhere((file) => onChange(file, true));
watchers.add(({ game }) => {
  if (!game || tabNow() === "play") return;
  if (modeShown && game.mode !== modeShown && !mustRestart) mode = game.mode;
  modeShown = game.mode;
  box.disabled = game.code === false;
  if (game.code && box.value && document.activeElement !== box) box.value = game.code;
});
