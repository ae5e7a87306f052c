// The handheld on the page: it draws a view, and reports keys.

import { find, make, onPress } from "./dom";
import type { Extra } from "./extras";
import { allowSound } from "./sound";

export type Mistake = { file: string; line: number; message: string };
export type View = typeof DARK & { mode?: string; code?: string }; // some modes take no code

/** What there is to see and hear with no game running. inside/game.py sends all other views. */
export const DARK = {
  pixels: new Uint8Array(), // eight strips of 128 columns, with bit 0 on top
  text: "",
  spoken: [] as string[],
  words: {} as Record<string, string>, // the page's own, by their names in words.toml
  power: false,
  led: false,
  hertz: 0,
  big: false, // whether the rules have pegs or a row with no key of their own
  extras: [] as Extra[],
  printed: "",
  error: "",
  mistakes: [] as Mistake[],
};

const INK = [150, 225, 255, 255]; // a monitor has no battery to save by dimming
const caps = [...document.querySelectorAll<HTMLElement>("[data-key]")];
let spoken: string[] = [];

export function draw(view: View): void {
  const image = new ImageData(128, 64);
  view.pixels.forEach((column, at) => {
    for (let bit = 0; bit < 8; bit++) {
      if ((column >> bit) & 1) image.data.set(INK, 4 * (((at >> 7) * 8 + bit) * 128 + (at % 128)));
    }
  });
  for (const canvas of document.querySelectorAll("canvas")) {
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
  for (const [name, words] of Object.entries(view.words)) {
    for (const place of document.querySelectorAll(`[data-words="${name}"]`)) setText(place, words);
  }
  const language = view.words.language ?? "";
  if (find("game").lang !== language) find("game").lang = language;
  find("loading").hidden = true;
  find("power").ariaChecked = String(view.power);
  find("led").className = view.led ? "lit" : "";
  find("led").ariaLabel = `The LED is ${view.led ? "on" : "off"}`;
  find("big-keys").hidden = !view.big;
  setText(find("screen"), view.text);
  setText(find("notice"), view.error);
  if (setText(find("printed"), view.printed)) find("printed").scrollTop = view.printed.length * 100;
  speak(view.spoken);
}

/** Only if it differs, or a screen reader would say it again. */
function setText(place: Element, text: string): boolean {
  const differs = place.textContent !== text;
  if (differs) place.textContent = text;
  return differs;
}

/** A screen reader hears only what is new, and can go back over the rest. */
function speak(sentences: string[]): void {
  const fresh = sentences.filter((sentence) => !spoken.includes(sentence));
  if (fresh.length) find("spoken").textContent = fresh.join(" ");
  find("in-words").replaceChildren(...sentences.map((sentence) => make("p", {}, sentence)));
  spoken = sentences;
}

function keyFor(event: KeyboardEvent): string | undefined {
  // Digits go by their place, because some keyboards, such as the French, need Shift for them.
  const digit = /^(?:Digit|Numpad)([1-8])$/.exec(event.code)?.[1];
  const cap = caps.find((it) => it.ariaKeyShortcuts?.toLowerCase() === event.key.toLowerCase());
  return digit ?? cap?.dataset.key;
}

export function listen(onKey: (key: string, down: boolean) => void): void {
  const held = new Set<string>();
  function move(key: string, down: boolean): void {
    if (held.has(key) === down) return;
    if (down) held.add(key);
    else held.delete(key);
    onKey(key, down);
    for (const cap of caps) if (cap.dataset.key === key) cap.classList.toggle("down", down);
    if (!down) allowSound();
  }

  for (const cap of caps) onPress(cap, (down) => move(cap.dataset.key as string, down));
  // After a click here, Enter must be OK and not that button again.
  find("game").addEventListener("mousedown", (event) => {
    if ((event.target as Element).closest("form, #notice, input")) return;
    event.preventDefault();
    find("handheld").focus({ preventScroll: true });
  });

  window.addEventListener("keydown", (event) => {
    const key = keyFor(event);
    const target = event.target as Element;
    const typing = target.closest("input, select, textarea, dialog, #editor");
    const pressing = key === "ok" && target.closest("a, button, summary");
    if (!key || typing || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (target.closest("a, button") && !target.closest("#game")) find("handheld").focus();
    move(key, true);
  });
  window.addEventListener("keyup", (event) => move(keyFor(event) ?? "", false));
  window.addEventListener("blur", () => {
    for (const key of held) move(key, false);
  });
}
