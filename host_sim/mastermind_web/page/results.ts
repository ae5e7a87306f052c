// The panel that runs a command, and shows what it prints.

import { AnsiUp } from "ansi_up";
import { field, find, make } from "./dom";
import { job } from "./python";
import { work } from "./store";
import { tabNow } from "./tabs";

export const output = find("output");
export const progress = find<HTMLProgressElement>("done");
const LETTER_WIDTH = 8; // in pixels, at most
let running = new AbortController();

/** As a terminal would, with its colours. AnsiUp escapes any HTML. */
export function print(line: string, className = ""): void {
  const innerHTML = Object.assign(new AnsiUp(), { use_classes: true }).ansi_to_html(line);
  output.append(make("div", { className, innerHTML }));
  output.scrollTop = output.scrollHeight;
}

/** Gives the panel to this task, and ends the one before. */
export async function runInPanel(command: string, task: (stopped: AbortSignal) => Promise<void>) {
  running.abort();
  const mine = new AbortController();
  running = mine;
  Object.assign(find("job"), { hidden: false, className: "" }).dataset.tabs = tabNow();
  field("command").value = command;
  progress.removeAttribute("value");
  output.replaceChildren();
  output.ariaBusy = "true";
  find("job").scrollIntoView({ block: "nearest" });
  await task(mine.signal).catch((problem) => running === mine && print(String(problem), "bad"));
  if (running !== mine) return;
  output.ariaBusy = "false";
  find("job").scrollIntoView({ block: "nearest" });
}

export function runCommand(command: string): void {
  const callbacks = { print, advance: (share: number) => (progress.value += share) };
  runInPanel(command, (stopped) => {
    const columns = Math.max(60, Math.floor(output.clientWidth / LETTER_WIDTH) - 5);
    return job("commands.run", [command, columns, work.all()], callbacks, stopped);
  });
}

work.onChange(() => find("job").classList.add("outdated"));
find("stop").onclick = () => running.abort();
find("close-job").onclick = () => {
  running.abort();
  Object.assign(find("job"), { hidden: true }).dataset.tabs = "";
};
