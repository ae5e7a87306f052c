// Everything but Play: what each button and each command of a lesson stands for.

import { classes } from "./classroom";
import { editor, FIRST_FILES, refresh } from "./desk";
import { field, find, tabNow, warn } from "./dom";
import { putOldEditsAside } from "./files";
import type { Options } from "./game";
import { commands } from "./lessons";
import { kindOf } from "./naming";
import "./pico";
import { warmUp } from "./python";
import { runCommand } from "./results";
import { choices } from "./store";
import { goTo, linked, openedOn, openLink, turns } from "./tabs";
import { chooseCopy, tryOut } from "./trial";
import { openOne, unpack } from "./uploads";

export { toggleLessons } from "./lessons";

const TABS: Record<string, string> = {
  pytest: "test",
  mark: "test",
  strategy: "codebreaker",
  tournament: "codebreaker",
  flash: "pico",
  doctor: "pico",
};

function optionsIn(command: string): Options {
  const pairs = [...command.matchAll(/--(\w+)[ =]*(?!-)(\S*)/g)];
  return Object.fromEntries(pairs.map(([, option, value]) => [option, value]));
}

function option(name: string, id: string): string {
  const value = field(id).value.replace(/\s/g, "");
  return value && ` --${name} ${value}`;
}

function setRules(rules = "classic"): void {
  field("rules").value = rules;
  choices.set("rules", rules);
}

function turnToCopy(copy = ""): void {
  if (copy === field("copy").value) return;
  chooseCopy(copy);
  tryOut("resume", { secret: "3632" });
}

/** The page turns to a command's tab, and its boxes take on what the command says. */
function run(command: string): void {
  const name = /^\W*(?:mastermind\s+)?(\w+)/.exec(command)?.[1] ?? "";
  const { firmware, ...options } = optionsIn(command);
  goTo(TABS[name] ?? (firmware && !(tabNow() in FIRST_FILES) ? "change" : tabNow()));
  if (TABS[name] === "codebreaker") setRules(options.rules);
  if (name === "pytest") turnToCopy(firmware);
  if (name === "play") {
    if (firmware) {
      chooseCopy(firmware);
      tryOut("afresh", options);
    } else openLink(options);
    find("handheld").focus();
  } else if (name === "mark" || name === "tournament") {
    if (Object.keys(classes[tabNow()].files).length) classes[tabNow()].run(command);
    else field("class").click();
  } else if (TABS[name] !== "pico") runCommand(command);
}

/** One file is opened, unless it is a late one for the class in this tab. Several are a class. */
export async function receive(chosen: File[], areAClass = false): Promise<void> {
  try {
    const files = await unpack(chosen);
    if (!files.length) return;
    const kind = files.map(([, text]) => kindOf(text)).find((it) => it in classes) ?? "";
    const isLate = kind === tabNow() && Object.keys(classes[kind].files).length;
    if (files.length === 1 && !areAClass && !isLate) return await openOne(...files[0]);
    if (!areAClass && !(kind in classes)) throw "Open one file at a time, or a zip of your game.";
    if (!areAClass) goTo(kind);
    classes[tabNow()].add(files);
    const job = tabNow() === "test" ? "mark class" : `tournament class${option("rules", "rules")}`;
    run(`mastermind ${job}`);
  } catch (problem) {
    warn(String(problem));
  }
}

function turn(before: string | undefined): void {
  if (tabNow() === "play") return;
  if (!before || before === "play") {
    const link = openedOn === `#${tabNow()}` && location.search;
    tryOut("resume", link ? linked() : { secret: "3632" });
  }
  refresh();
  if (tabNow() !== "change") warmUp();
}

commands.run = run;
commands.follow = (all) => {
  const { firmware, rules } = Object.assign({}, ...all.map(optionsIn).reverse());
  if (tabNow() === "codebreaker") setRules(rules);
  if (firmware && tabNow() in FIRST_FILES) turnToCopy(firmware);
};
const openFile = () => (/^[\w.-]+$/.test(editor.file) ? editor.file : JSON.stringify(editor.file));
find("run-tests").onclick = () => run(`pytest -q ${openFile()}${option("firmware", "tested")}`);
find("run-player").onclick = () =>
  run(`mastermind strategy --player ${openFile()}${option("rules", "rules")}`);
find("ask").onsubmit = (event) => {
  event.preventDefault();
  run(field("command").value);
};
find("open").onclick = () => field("upload").click();
find("mark").onclick = find("rank").onclick = () => field("class").click();
for (const picker of [field("upload"), field("class")]) {
  picker.onchange = async () => {
    const chosen = [...(picker.files ?? [])];
    picker.value = "";
    if (chosen.length) await receive(chosen, picker.id === "class");
  };
}
setRules(choices.all().rules);
putOldEditsAside();
turns.add(turn);
turn(undefined);
