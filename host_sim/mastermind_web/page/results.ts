// Runs a command, and shows what it prints and draws.

import { field, find, make, tabNow } from "./dom";
import { onWrite } from "./files";
import type { Message } from "./messages";
import { type Python, withPython } from "./python";
import { work } from "./store";

export const output = find("output");
export const progress = find<HTMLProgressElement>("done");
let running = new AbortController();

function moodOf(line: string): string {
  if (/^(E {2}|FAILED|ERROR|\d+ (failed|error))/.test(line)) return "bad";
  return /^\d+ passed/.test(line) ? "good" : "";
}

function table(headings: string[], rows: string[][], bar: string): HTMLElement {
  const cells = (tag: string, row: string[]) =>
    row.map((text, at) => make(tag, /Player|Pupil/.test(headings[at]) ? "words" : "", text));
  const amount = (row: string[]) => Number(row[headings.indexOf(bar)]);
  const body = rows.map((row) => {
    const length = make("i");
    length.style.width = `${(100 * amount(row)) / Math.max(1, ...rows.map(amount))}%`;
    const isRival = headings[0] === "Player" ? !row[0].includes(".py") : !row[0];
    return make("tr", isRival ? "" : "ours", ...cells("td", row), make("td", "", length));
  });
  return make("table", "chart", make("tr", "", ...cells("th", headings)), ...body);
}

/** A chart stays in view, whatever is printed under it. */
export function say(text: string, mood = moodOf(text)): void {
  output.append(make("div", mood, text));
  if (!output.querySelector(".chart")) output.scrollTop = output.scrollHeight;
}

export function show(message: Message): void {
  if (message.kind === "progress") progress.value = message.share;
  if (message.kind === "print") say(message.text);
  if (message.kind === "chart") {
    output.append(make("p", "", message.title), table(message.headings, message.rows, message.bar));
  }
}

function setBusy(busy: boolean): void {
  progress.removeAttribute("value");
  progress.hidden = find("stop").hidden = !busy;
  find("again").hidden = busy;
  output.ariaBusy = String(busy);
  find("job").scrollIntoView({ block: "nearest" });
}

/** Gives the panel to this job, and ends the one before. The job returns any problem. */
export async function runInPanel(
  command: string,
  job: (stopped: AbortSignal) => Promise<string | undefined>,
): Promise<void> {
  running.abort();
  const mine = new AbortController();
  running = mine;
  Object.assign(find("job"), { hidden: false, className: "" }).dataset.tabs = tabNow();
  field("command").value = command;
  output.replaceChildren();
  setBusy(true);
  const problem = await job(mine.signal);
  if (running !== mine) return;
  if (problem) say(problem, "bad");
  setBusy(false);
}

/** Borrows a worker, which is ended if the job is stopped. */
export function until<T>(stopped: AbortSignal, job: (python: Python) => Promise<T>): Promise<T> {
  return withPython((python) => {
    const stop = () => python.stop();
    stopped.addEventListener("abort", stop);
    return job(python).finally(() => stopped.removeEventListener("abort", stop));
  });
}

export function runCommand(command: string): void {
  runInPanel(command, (stopped) =>
    until(stopped, async (python) => {
      return (await python.call("command", { command, work: work.all() }, show)).problem;
    }),
  );
}

onWrite.add(() => find("job").classList.add("outdated"));
find("stop").onclick = () => running.abort();
find("close-job").onclick = () => {
  running.abort();
  Object.assign(find("job"), { hidden: true }).dataset.tabs = "";
};
