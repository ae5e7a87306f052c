// The buzzer.

import { find } from "./dom";
import { choices } from "./store";

const VOLUME = 0.04;
const toggle = find("sound");
let audio: AudioContext | undefined;
let note: OscillatorNode | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Holds this note until the next. 0 is silence. */
export function sound(hertz: number): void {
  if (hertz === (note?.frequency.value ?? 0)) return;
  note?.stop();
  note = undefined;
  const allowed =
    toggle.ariaPressed === "true" && navigator.userActivation?.hasBeenActive !== false;
  if (!hertz || !allowed) return;
  const context = wake();
  note = new OscillatorNode(context, { type: "square", frequency: hertz });
  note.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  note.start();
}

/** It is suspended again after a silence, which would otherwise use power. */
function wake(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  clearTimeout(rest);
  rest = setTimeout(() => (note ? wake() : audio?.suspend()), 2000);
  return audio;
}

/** Safari lets sound begin only within a second of a key. That is slow, so the key shows first. */
export function allowSound(): void {
  if (!audio) setTimeout(wake, 50);
}

toggle.ariaPressed = String(choices.all().sound !== "off");
toggle.onclick = () => {
  const wasOn = toggle.ariaPressed === "true";
  toggle.ariaPressed = String(!wasOn);
  choices.set("sound", wasOn ? "off" : undefined);
  sound(0);
};
