// What the browser keeps: the files that differ from the original game, and the saves.
// Each file has its own entry, so two tabs can work on different files.

import { warn } from "./dom";

export type Files = Record<string, string>;

const PREFIX = "pocket-mastermind/";
const NOT_KEPT =
  "This browser's storage is full or switched off, so your work and saves will go when this tab " +
  "closes. To keep your work, press Download zip under Change it.";

export class Store {
  private readonly prefix: string;
  /** What the browser would not take. It lasts as long as the tab. */
  private readonly unkept = new Map<string, string | null>();

  constructor(name: string) {
    this.prefix = `${PREFIX}${name}/`;
  }

  get atRisk(): boolean {
    return this.unkept.size > 0;
  }

  all(): Files {
    const files = new Map<string, string>();
    try {
      for (const [key, value] of Object.entries(localStorage)) {
        if (key.startsWith(this.prefix)) files.set(key.slice(this.prefix.length), value);
      }
    } catch {
      // Storage is switched off, which `set` will report.
    }
    for (const [name, value] of this.unkept) {
      if (value === null) files.delete(name);
      else files.set(name, value);
    }
    return Object.fromEntries(files);
  }

  /** Null removes the file. */
  set(name: string, value: string | null): void {
    this.unkept.set(name, value);
    try {
      for (const [waiting, text] of this.unkept) {
        if (text === null) localStorage.removeItem(this.prefix + waiting);
        else localStorage.setItem(this.prefix + waiting, text);
        this.unkept.delete(waiting);
      }
    } catch {
      warn(NOT_KEPT);
    }
  }

  onChangeElsewhere(listener: (name: string) => void): void {
    window.addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    });
  }
}

export const work = new Store("work");
export const bases = new Store("bases"); // for each file of `work`, the digest of its original
export const saves = new Store("saves");
export const choices = new Store("choices");

window.addEventListener("beforeunload", (event) => {
  if (work.atRisk) event.preventDefault();
});
