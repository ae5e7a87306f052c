// Keeps the game running in its worker, and its saves in the browser.

import { find } from "./dom";
import { showExtras } from "./extras";
import { draw, listen } from "./handheld";
import type { Message, View } from "./messages";
import { Python } from "./python";
import { sound } from "./sound";
import { saves, work } from "./store";

/** As `mastermind play` takes them. */
export type Options = Record<string, string>;

/** `Game` in inside/game.py explains these. With no `copy`, the original runs. */
export interface Start {
  copy: string;
  slot: string;
  begin: "resume" | "afresh" | "again";
  options: Options;
}

const GRACE_MS = 700; // for Python to leave an old version by itself
const THINKING_MS = 250; // after which a slow answer is said to be coming
const python = new Python("game");
let started: Start;
let ticket = ""; // an address that stands for the newest start, and is revoked to end it
let queue = Promise.resolve();
let tick: ReturnType<typeof setTimeout> | undefined;
let savedElsewhere = false;

export const watchers = new Set<(view: Partial<View>) => void>([draw]);

/** Starts the game from the files as they are now, and ends whatever was running or waiting. */
export function play(start: Start = { ...started, begin: "resume" }): void {
  started = start;
  savedElsewhere = false;
  URL.revokeObjectURL(ticket);
  ticket = URL.createObjectURL(new Blob(["running"]));
  sound([], 0);
  const stop = setTimeout(() => python.loaded && python.stop(), GRACE_MS);
  queue = queue.then(() => clearTimeout(stop));
  send("start", () => ({ ...start, work: work.all(), saves: saves.all() }));
}

export function act(action: string, given = {}): void {
  send("act", () => ({ action, ...given }));
}

function send(call: string, given: () => object): void {
  const mine = ticket;
  queue = queue.then(async () => {
    if (mine !== ticket || (call !== "start" && !python.loaded)) return;
    clearTimeout(tick);
    const thinking = setTimeout(() => (find("thinking").hidden = call !== "act"), THINKING_MS);
    const { value, problem } = await python.call<number>(call, { ticket, ...given() }, (message) =>
      receive(message, mine === ticket),
    );
    clearTimeout(thinking);
    find("thinking").hidden = true;
    if (mine !== ticket) return;
    if (value) tick = setTimeout(act, Math.min(1000 * value, 2 ** 31 - 1), "tick");
    if (problem) {
      sound([], 0);
      show({ error: problem });
    }
  });
}

function show(view: Partial<View>): void {
  showExtras(view.extras ?? [], act);
  for (const watcher of watchers) watcher(view);
}

function receive(message: Message, isNewest: boolean): void {
  if (message.kind === "loading") {
    find("loading").hidden = false;
    find<HTMLProgressElement>("loaded").value = message.share;
  }
  if (message.kind === "saves" && !savedElsewhere) {
    for (const [name, text] of Object.entries(message.files)) saves.set(name, text);
  }
  if (message.kind === "view" && isNewest) show(message.view);
  if (message.kind === "sound" && isNewest) sound(message.passed, message.hertz);
}

/** A tab that has been left behind takes up the other's game, and never saves over it. */
function catchUp(): void {
  if (savedElsewhere) play();
}

saves.onChangeElsewhere((name) => {
  const shared = started?.slot.startsWith("?") ? [started.slot, "original"] : [started?.slot];
  savedElsewhere ||= shared.includes(name.split("/")[0]);
});
window.addEventListener("focus", catchUp);
listen((key, down) => {
  catchUp();
  act("key", { key, down });
});
find("power").onclick = () => (python.loaded ? act("power") : play());
