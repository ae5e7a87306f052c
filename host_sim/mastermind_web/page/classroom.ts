// Marks or ranks a class, with a worker for each core. inside/classroom.py is the other half.

import { button, download, make } from "./dom";
import { job } from "./python";
import { output, print, progress, runInPanel } from "./results";
import type { Files } from "./store";
import { tabNow } from "./tabs";

const WORKERS = Math.min(navigator.hardwareConcurrency, 8); // each takes about 100 MB

class Class {
  files: Files = {};
  private command = "";
  private results: Record<string, unknown> = {}; // kept, so that a late file need not wait

  add(files: [string, string][], command: string): void {
    for (const [name, text] of files) {
      const clashes = (this.files[name] ?? text) !== text;
      if (clashes && !confirm(`The class has another ${name}. Replace it with this one?`)) continue;
      this.files[name] = text;
      delete this.results[name.split("/")[0]];
    }
    this.run(command, command === this.command ? this.results : {});
  }

  run(command: string, results = {}): void {
    Object.assign(this, { command, results });
    runInPanel(command, (stopped) => this.judge(stopped));
  }

  private async judge(stopped: AbortSignal): Promise<void> {
    const { command, files, results } = this;
    const step = <T>(given: unknown[], callbacks = {}) =>
      job<T>("classroom.step", [command, files, ...given], callbacks, stopped);
    const pupils = (await step<string[]>(["pupils"])) ?? []; // there are none for --help
    const waiting = pupils.filter((name) => !(name in results));
    async function takeTurns(): Promise<void> {
      for (let name = waiting.shift(); name; name = waiting.shift()) {
        const result = await step(["judge", name]).catch(String);
        if (stopped.aborted) throw "Stopped.";
        results[name] = result;
        progress.value = Object.keys(results).length / pupils.length;
      }
    }
    print(`Files in the class: ${pupils.length}. You can add late ones at any time.`);
    await Promise.all(Array.from({ length: WORKERS }, takeTurns));
    const csv = await step<BlobPart>(["table", results], { print });
    if (!csv) return;
    const save = button("Download results.csv", () => download("results.csv", csv), "main");
    output.prepend(make("p", { className: "bar" }, save, button("Start a new class", forget)));
    output.scrollTop = 0;
  }
}

function forget(): void {
  classes[tabNow()] = new Class();
  output.replaceChildren("Choose or drop the next class's files.");
}

/** By tab. A class lasts until the page is closed, and is never stored. */
export const classes: Record<string, Class> = { test: new Class(), codebreaker: new Class() };
