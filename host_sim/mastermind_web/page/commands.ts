// What each command stands for here, whether a lesson gives it, a button does, or it is typed.

import { classes } from "./classroom";
import { FIRST_FILES } from "./desk";
import { field, find, warn } from "./dom";
import { shownFile } from "./editor";
import { material } from "./files";
import type { Options } from "./game";
import { warmUp } from "./python";
import { runCommand } from "./results";
import { choices } from "./store";
import { goTo, onTurn, openLink, tabNow } from "./tabs";
import { tryOut, turnToCopy } from "./trial";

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

/** An option for a command, from the box with this id, unless that is empty. */
export function option(name: string, id: string): string {
  const value = field(id).value.replace(/\s/g, "");
  return value && ` --${name} ${value}`;
}

function setRules(rules = "classic"): void {
  field("rules").value = rules;
  choices.set("rules", rules);
}

/** The page turns to a command's tab, and its boxes take on what the command says. */
export function run(command: string): void {
  const name = /^\W*(?:mastermind\s+)?(\w+)/.exec(command)?.[1] ?? "";
  const { firmware, ...options } = optionsIn(command);
  if (firmware && !material.copies.includes(firmware)) {
    warn(`There is no copy called ${firmware}. Use one of ${material.copies.join(", ")}.`);
    return;
  }
  goTo(TABS[name] ?? (firmware && !(tabNow() in FIRST_FILES) ? "change" : tabNow()));
  if (TABS[name] === "codebreaker") setRules(options.rules);
  if (name === "pytest") turnToCopy(firmware);
  if (name === "play") {
    if (firmware) tryOut("afresh", options, firmware);
    else openLink(options);
    find("handheld").focus();
  } else if (name === "mark" || name === "tournament") {
    if (Object.keys(classes[tabNow()].files).length) classes[tabNow()].run(command);
    else field("class").click();
  } else if (TABS[name] !== "pico") runCommand(command);
}

/** The boxes take on the first rules and the first copy that a lesson's commands name. */
export function follow(commands: string[]): void {
  const { firmware, rules } = Object.assign({}, ...commands.map(optionsIn).reverse());
  if (tabNow() === "codebreaker") setRules(rules);
  if (firmware && tabNow() in FIRST_FILES) turnToCopy(firmware);
}

const quoted = (file: string) => (/^[\w.-]+$/.test(file) ? file : JSON.stringify(file));
find("run-tests").onclick = () =>
  run(`pytest -q ${quoted(shownFile)}${option("firmware", "tested")}`);
find("run-player").onclick = () =>
  run(`mastermind strategy --player ${quoted(shownFile)}${option("rules", "rules")}`);
find("ask").onsubmit = () => run(field("command").value);
onTurn(() => Object.values(TABS).includes(tabNow()) && warmUp());
field("rules").value = choices.all().rules ?? "classic";
