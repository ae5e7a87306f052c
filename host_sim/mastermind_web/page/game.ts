// Keeps the game running in its worker, and its saves in the browser.

import { find } from "./dom";
import { showExtras } from "./extras";
import { DARK, draw, listen, type View } from "./handheld";
import { Python } from "./python";
import { sound } from "./sound";
import { saves, work } from "./store";

/** As `mastermind play` takes them. */
export type Options = Record<string, string>;

/** `Game` in inside/game.py explains these. */
export interface Start {
  copy: string;
  slot: string;
  how: "resume" | "afresh" | "again";
  options: Options;
}

const GRACE_MS = 700; // for Python to leave an old version by itself
const THINKING_MS = 250; // after which a slow answer is said to be coming
const python = new Python("game");
let started: Start = { copy: "", slot: "original", how: "resume", options: {} };
let ticket = ""; // an address that stands for the newest start, and is revoked to end it
let queue = Promise.resolve();
let tick: ReturnType<typeof setTimeout> | undefined;
let savedElsewhere = false;

export const onView = new Set<(view: View) => void>();

/** Starts the game from the files as they are now, and ends whatever was running or waiting. */
export function play(start: Start = { ...started, how: "resume" }): void {
  started = start;
  savedElsewhere = false;
  URL.revokeObjectURL(ticket);
  ticket = URL.createObjectURL(new Blob(["running"]));
  sound(0);
  const stop = setTimeout(() => python.loaded && python.stop(), GRACE_MS);
  queue = queue.then(() => clearTimeout(stop));
  enqueue("start", () => [{ ...start, work: work.all(), saves: saves.all() }]);
}

/** Calls a method of `Game`. */
export function act(method: string, ...given: unknown[]): void {
  enqueue("act", () => [method, ...given]);
}

/** Nothing is done or shown for a game that a newer start has replaced, but it is saved. */
function enqueue(name: "start" | "act", given: () => unknown[]): void {
  const mine = ticket;
  const view = (view: View) => mine === ticket && show(view);
  const save = (file: string, text?: string) => savedElsewhere || saves.set(file, text);
  queue = queue.then(async () => {
    if (mine !== ticket || (name === "act" && !python.loaded)) return;
    clearTimeout(tick);
    if (!python.loaded) find("loading").hidden = false;
    const thinking = setTimeout(() => (find("thinking").hidden = name !== "act"), THINKING_MS);
    try {
      const seconds = await python.call<number>(`game.${name}`, given(), { view, save }, mine);
      if (seconds) tick = setTimeout(act, 1000 * seconds, "tick");
    } catch (problem) {
      view({ ...DARK, error: String(problem) });
    }
    clearTimeout(thinking);
    find("thinking").hidden = true;
  });
}

function show(view: View): void {
  draw(view);
  showExtras(view.extras, act);
  sound(view.hertz);
  for (const listener of onView) listener(view);
}

/** A tab that has been left behind takes up the other's game, and never saves over it. */
function catchUp(): void {
  if (savedElsewhere) play();
}

saves.onChange((name, elsewhere) => {
  const shared = started.slot.startsWith("?") ? [started.slot, "original"] : [started.slot];
  savedElsewhere ||= elsewhere && shared.includes(name.split("/")[0]);
});
window.addEventListener("focus", catchUp);
listen((key, down) => {
  catchUp();
  act("move", key, down);
});
find("power").onclick = () => (python.loaded ? act("flip_switch") : play());
