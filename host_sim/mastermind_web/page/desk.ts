// The editor and its list of files. Each tab has its own open file, and its buttons act on that.

import { button, field, find, make } from "./dom";
import { goToLine, mark, show, shownFile } from "./editor";
import { allFiles, material, originals, read, replace, split, write } from "./files";
import { onView } from "./game";
import type { Mistake } from "./handheld";
import { askName, kindOf, starterFor } from "./naming";
import { choices, type Files, work } from "./store";
import { goTo, onTurn, tabNow } from "./tabs";

export const FIRST_FILES: Record<string, string> = {
  change: "my-game/addons/mine.py",
  test: "test_game.py",
  codebreaker: "player.py",
};
const MOST_FOUND = 100;
const opened = choices.all();
const list = find<HTMLDialogElement>("files");
let mistakes: Mistake[] = [];

/** Shows this tab's file as it is now. */
export function refresh(undoable = false): void {
  if (!(tabNow() in FIRST_FILES)) return;
  const file = read(opened[tabNow()]) === undefined ? FIRST_FILES[tabNow()] : opened[tabNow()];
  show(file, read(file) ?? "", undoable);
  showName();
  showMistakes();
}

/** What is part of a game opens under Change it, and a file beside the games where it can run. */
export function open(file: string, line = 0): void {
  const loose = [kindOf(read(file)), kindOf()].find((kind) => kind in FIRST_FILES) ?? "test";
  const tab = file.includes("/") ? "change" : loose;
  opened[tab] = file;
  choices.set(tab, file);
  list.close();
  goTo(tab);
  refresh(true);
  if (line) goToLine(line);
}

export function saveAs(file: string, text: string): void {
  if (replace({ [file]: text })) open(file);
}

function showName(): void {
  const isOriginal = shownFile in originals;
  const isChanged = isOriginal && shownFile in work.all();
  find("file").textContent = isChanged ? `${shownFile} •` : shownFile;
  find("reset").hidden = !isChanged;
  find("rename").hidden = find("delete").hidden = isOriginal;
}

function showMistakes(): void {
  const here = mistakes.filter(({ file }) => file === shownFile);
  const first = here[0] ?? mistakes[0];
  mark(here);
  find("mistake").textContent = first && `${first.file}, line ${first.line}: ${first.message}`;
  find("mistake").onclick = () => open(first.file, first.line);
}

/** The pupil's own files come first, and each copy of the firmware is folded away. */
function showList(): void {
  const [all, mine] = [allFiles(), work.all()];
  const starters = Object.keys(material.starters).filter((file) => !file.includes("/mastermind/"));
  const own = [...new Set([...starters, ...Object.keys(mine)])].sort();
  const filesOf = (copy: string) =>
    Object.keys(all).filter((file) => split(file)[0] === copy && !/\.(bin|typed)$/.test(file));
  const entry = (file: string) => button(file, () => open(file));
  const folder = (copy: string) =>
    make("details", {}, make("summary", {}, `All of ${copy}`), ...filesOf(copy).sort().map(entry));
  const wanted = field("search").value.trim().toLowerCase();
  const listed = wanted
    ? search(wanted, new Set([...own, ...filesOf("my-game")]), all)
    : [...own.map(entry), ...material.copies.map(folder)];
  find("listed").replaceChildren(...listed);
}

/** A button for each name or line that has these words. Those in Python come first. */
function search(wanted: string, files: Set<string>, all: Files): HTMLElement[] {
  const isPython = (file: string) => Number(file.endsWith(".py"));
  const found = [...files]
    .sort((a, b) => isPython(b) - isPython(a))
    .flatMap((file) => [file, ...all[file].split("\n")].map((text, line) => ({ file, line, text })))
    .filter(({ text }) => text.toLowerCase().includes(wanted));
  return found.slice(0, MOST_FOUND).map(({ file, line, text }) => {
    const words = line ? [`${file}, line ${line}`, make("small", {}, text.trim())] : [file];
    return make("button", { onclick: () => open(file, line) }, ...words);
  });
}

find("file").onclick = () => {
  showList();
  list.showModal();
  field("search").select();
};
find("search").oninput = showList;
find("new").onclick = async () => {
  const file = await askName("A new file", kindOf(), "", Object.keys(allFiles()));
  if (file) saveAs(file, starterFor(file));
};
find("rename").onclick = async () => {
  const old = shownFile;
  const { [old]: text, ...others } = allFiles();
  const name = old.replace(/^(my-game\/(addons|mastermind\/\w+)|my-game|kept)\//, "");
  const file = await askName(`Rename ${old}`, kindOf(text), name, Object.keys(others));
  if (!file || file === old) return;
  saveAs(file, read(old) ?? text);
  write(old);
};
find("reset").onclick = find("delete").onclick = () => {
  const verb = shownFile in originals ? "Undo all your changes to" : "Delete";
  if (!confirm(`${verb} ${shownFile}?`)) return;
  write(shownFile);
  refresh(true);
};
onTurn(refresh);
work.onChange((_, elsewhere) => (elsewhere ? refresh() : showName()));
onView.add((view) => {
  if (JSON.stringify(view.mistakes) === JSON.stringify(mistakes)) return;
  mistakes = view.mistakes;
  showMistakes();
});
