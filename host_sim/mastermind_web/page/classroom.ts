// Marks or ranks a class, with a worker for each core. inside/classroom.py is the other half.

import { button, download, make, tabNow } from "./dom";
import type { Python } from "./python";
import { output, progress, runInPanel, say, show, until } from "./results";
import type { Files } from "./store";

const MOST_WORKERS = 8; // each takes about 100 MB

class Class {
  files: Files = {};
  private command = "";
  private hasNewFiles = false;
  private results: Record<string, unknown> = {}; // kept, so that a late file need not wait

  add(files: [string, string][]): void {
    for (const [name, text] of files) {
      const clashes = (this.files[name] ?? text) !== text;
      if (clashes && !confirm(`The class has another ${name}. Replace it with this one?`)) continue;
      this.files[name] = text;
      this.hasNewFiles = true;
      delete this.results[name.split("/")[0]];
    }
  }

  run(command: string): void {
    if (command !== this.command || !this.hasNewFiles) this.results = {};
    this.hasNewFiles = false;
    this.command = command;
    runInPanel(command, (stopped) => this.judge(stopped));
  }

  private async judge(stopped: AbortSignal): Promise<string | undefined> {
    const { command, files, results } = this;
    const step = <T>(python: Python, step: string, more = {}, listener: typeof show = () => {}) =>
      python.call<T>("classroom", { command, files, step, ...more }, listener);
    const { value: pupils, problem } = await until(stopped, (it) => step<string[]>(it, "pupils"));
    if (!pupils) return problem;
    const waiting = pupils.filter((name) => !(name in results));
    async function share(python: Python): Promise<void> {
      for (let name = waiting.shift(); name && !stopped.aborted; name = waiting.shift()) {
        const { value, problem } = await step(python, "judge", { name });
        if (stopped.aborted) return;
        results[name] = value ?? problem;
        progress.value = Object.keys(results).length / (pupils?.length ?? 1);
      }
    }
    say(`Files in the class: ${pupils.length}. You can add late ones at any time.`);
    const length = Math.min(waiting.length, navigator.hardwareConcurrency, MOST_WORKERS);
    await Promise.all(Array.from({ length }, () => until(stopped, share)));
    if (stopped.aborted) return "Stopped.";
    const table = await until(stopped, (it) => step<string>(it, "table", { results }, show));
    if (!table.value) return table.problem;
    const save = button(
      "Download results.csv",
      () => download("results.csv", `${table.value}`),
      "main",
    );
    const forget = button("Start a new class", () => {
      classes[tabNow()] = new Class();
      output.replaceChildren("Choose or drop the next class's files.");
    });
    output.prepend(make("p", "bar", save, forget));
    output.scrollTop = 0;
  }
}

/** By tab. A class lasts until the page is closed, and is never stored. */
export const classes: Record<string, Class> = { test: new Class(), codebreaker: new Class() };
