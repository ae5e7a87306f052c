// What a maker has wired to the free pins: lamps, NeoPixels, keys and sliders.

import { find, make, onPress } from "./dom";

export interface Extra {
  kind: "lamp" | "strip" | "key" | "slider";
  gpio: number;
  level: number;
  colours: number[][];
  caption: string;
}

type Act = (method: string, ...given: unknown[]) => void;

const shelf = find("extras");

function light(colour: number[]): HTMLElement {
  // A light at an eighth of its power looks bright.
  const [red, green, blue] = colour.map((part) => 255 * (part / 255) ** 0.25);
  return make("i", { style: `color: rgb(${red} ${green} ${blue})` });
}

function partFor({ kind, gpio }: Extra, act: Act): HTMLElement {
  if (kind === "key") {
    const key = make("button", {}, "Press");
    onPress(key, (down) => act("set_extra_key", gpio, down));
    return key;
  }
  if (kind !== "slider") return make("span");
  const slider = make("input", { type: "range", max: 1, step: 0.01 });
  slider.oninput = () => act("set_slider", gpio, slider.valueAsNumber);
  return slider;
}

export function showExtras(extras: Extra[], act: Act): void {
  // The parts stay while they are the same, since a finger may be on one.
  const parts = extras.map(({ kind, gpio }) => kind + gpio).join();
  if (parts !== shelf.dataset.parts) {
    shelf.dataset.parts = parts;
    shelf.replaceChildren(
      ...extras.map((it) => make("label", {}, partFor(it, act), make("small"))),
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
