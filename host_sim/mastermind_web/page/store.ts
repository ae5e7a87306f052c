// What the browser keeps: the files that differ from the original game, and the saves.
// Each file has its own entry, so two tabs can work on different files.

import { warn } from "./dom";

export type Files = Record<string, string>;
type Listener = (name: string, elsewhere: boolean) => void;

const NOT_KEPT =
  "This browser's storage is full or switched off, so your work and saves will go when this tab " +
  "closes. To keep your work, press Download zip under Change it.";

function stored(): [string, string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    return []; // storage is switched off, which `set` will report
  }
}

class Store {
  /** What the browser would not take. It lasts as long as the tab. */
  readonly unkept = new Map<string, string | undefined>();
  private readonly listeners = new Set<Listener>();

  constructor(private readonly prefix: string) {}

  all(): Files {
    const files: Files = {};
    for (const [key, text] of new Map([...stored(), ...this.unkept])) {
      if (text === undefined || !key.startsWith(this.prefix)) continue;
      files[key.slice(this.prefix.length)] = text;
    }
    return files;
  }

  /** With no text, this removes the file. */
  set(name: string, text?: string): void {
    this.unkept.set(this.prefix + name, text);
    try {
      for (const [key, waiting] of this.unkept) {
        if (waiting === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, waiting);
        this.unkept.delete(key);
      }
    } catch {
      warn(NOT_KEPT);
    }
    for (const listener of this.listeners) listener(name, false);
  }

  /** The listener hears of each change, whether in this tab or elsewhere. */
  onChange(listener: Listener): void {
    this.listeners.add(listener);
    window.addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length), true);
    });
  }
}

export const work = new Store("pocket-mastermind/work/");
export const bases = new Store("pocket-mastermind/bases/"); // the digest of each file's original
export const saves = new Store("pocket-mastermind/saves/");
export const choices = new Store("pocket-mastermind/choices/");

window.addEventListener("beforeunload", (event) => {
  if (work.unkept.size) event.preventDefault();
});
