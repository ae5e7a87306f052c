// What a maker has wired to the free pins: lamps, NeoPixels, keys and sliders.

import { find, make, onPress } from "./dom";
import type { Extra } from "./messages";

type Send = (action: string, given: object) => void;

const shelf = find("extras");

function light(colour: number[]): HTMLElement {
  const dot = make("i");
  // A light at an eighth of its power looks bright.
  dot.style.color = `rgb(${colour
    .slice(0, 3)
    .map((part) => 255 * (part / 255) ** 0.25)
    .join(" ")})`;
  return dot;
}

function partFor({ kind, gpio }: Extra, send: Send): HTMLElement {
  if (kind === "key") {
    const key = make("button", "", "Press");
    onPress(key, (down) => send("extra_key", { gpio, down }));
    return key;
  }
  if (kind !== "slider") return make("span");
  const slider = document.createElement("input");
  Object.assign(slider, { type: "range", max: 1, step: 0.01 });
  slider.oninput = () => send("slider", { gpio, share: slider.valueAsNumber });
  return slider;
}

export function showExtras(extras: Extra[], send: Send): void {
  // The parts stay while they are the same, since a finger may be on one.
  const parts = extras.map(({ kind, gpio }) => kind + gpio).join();
  if (parts !== shelf.dataset.parts) {
    shelf.dataset.parts = parts;
    shelf.replaceChildren(
      ...extras.map((it) => make("label", "", partFor(it, send), make("small"))),
    );
  }
  extras.forEach(({ kind, level, colours, caption }, at) => {
    const [part, words] = shelf.children[at].children;
    words.textContent = caption;
    if (kind === "slider" && part !== document.activeElement) Object.assign(part, { value: level });
    if (kind === "strip") part.replaceChildren(...colours.map(light));
    if (kind === "lamp") part.replaceChildren(light([255 * level, 90 * level, 0]));
  });
}
