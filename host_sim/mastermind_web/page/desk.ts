// The editor and its list of files. Each tab has its own open file, and its buttons act on that.

import { button, field, find, make, tabNow } from "./dom";
import { Editor } from "./editor";
import { material, onWrite, originals, read, replace, split, write } from "./files";
import { watchers } from "./game";
import type { Mistake } from "./messages";
import { askName, kindOf, starterFor } from "./naming";
import { choices, work } from "./store";
import { goTo } from "./tabs";

export const FIRST_FILES: Record<string, string> = {
  change: "my-game/addons/mine.py",
  test: "test_game.py",
  codebreaker: "player.py",
};
const MOST_FOUND = 100;
const opened = choices.all();
const list = find<HTMLDialogElement>("files");
let mistakes: Mistake[] = [];

export const editor = new Editor(find("editor"), write);

/** Shows this tab's file as it is now. */
export function refresh(undoable = false): void {
  if (!(tabNow() in FIRST_FILES)) return;
  const file = read(opened[tabNow()]) === undefined ? FIRST_FILES[tabNow()] : opened[tabNow()];
  editor.open(file, read(file) ?? "", undoable);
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
  if (line) editor.goTo(line);
}

export function saveAs(file: string, text: string): void {
  if (replace({ [file]: text })) open(file);
}

export async function adopt(name: string, text: string): Promise<void> {
  const chosen = await askName(`Open ${name}`, kindOf(text), name, () => true);
  if (chosen) saveAs(chosen.file, text);
}

function showName(): void {
  const { file } = editor;
  const changed = file in work.all();
  find("file").textContent = changed && file in originals ? `${file} •` : file;
  find("reset").hidden = !(changed && file in originals);
  find("rename").hidden = find("delete").hidden = file in originals;
}

function showMistakes(): void {
  editor.mark(mistakes);
  const first = mistakes.find(({ file }) => file === editor.file) ?? mistakes[0];
  find("mistake").hidden = !first;
  find("mistake").textContent = first && `${first.file}, line ${first.line}: ${first.message}`;
  find("mistake").onclick = () => open(first.file, first.line);
}

function showList(): void {
  const all = { ...originals, ...work.all() };
  const names = Object.keys(all).filter((file) => !/\.(bin|typed)$/.test(file));
  const own = Object.keys({ ...material.starters, ...work.all() }).filter(
    (file) => file in work.all() || !split(file)[1].startsWith("mastermind/"),
  );
  const entry = (file: string) => button(file, () => open(file));
  const wanted = field("search").value.trim().toLowerCase();
  if (!wanted) {
    const copies = material.copies.map((copy) => {
      const inside = names.filter((file) => split(file)[0] === copy).sort();
      return make("details", "", make("summary", "", `All of ${copy}`), ...inside.map(entry));
    });
    find("listed").replaceChildren(...own.sort().map(entry), ...copies);
    return;
  }
  const game = names.filter((file) => split(file)[0] === "my-game");
  const isPython = (file: string) => Number(file.endsWith(".py"));
  const found = [...new Set([...own, ...game.sort((a, b) => isPython(b) - isPython(a))])].flatMap(
    (file) =>
      [file, ...all[file].split("\n")].flatMap((text, line) => {
        if (!text.toLowerCase().includes(wanted)) return [];
        const words = line ? [`${file}, line ${line}`, make("small", "", text.trim())] : [file];
        return [button(make("span", "", ...words), () => open(file, line))];
      }),
  );
  find("listed").replaceChildren(
    ...(found.length ? found.slice(0, MOST_FOUND) : ["No file has that."]),
  );
}

find("file").onclick = () => {
  showList();
  list.showModal();
  field("search").select();
};
find("search").oninput = showList;
find("new").onclick = async () => {
  const chosen = await askName("A new file", kindOf(), "", () => false);
  if (chosen) saveAs(chosen.file, starterFor(chosen.file, chosen.kind));
};
find("rename").onclick = async () => {
  const { file } = editor;
  const name = file.replace(/^(my-game\/(addons|mastermind\/\w+)|my-game|kept)\//, "");
  const chosen = await askName(`Rename ${file}`, kindOf(read(file)), name, (it) => it === file);
  if (!chosen || chosen.file === file) return;
  saveAs(chosen.file, read(file) ?? "");
  write(file, null);
};
find("reset").onclick = find("delete").onclick = () => {
  const { file } = editor;
  if (!confirm(file in originals ? `Undo all your changes to ${file}?` : `Delete ${file}?`)) return;
  write(file, null);
  refresh(true);
};
onWrite.add(showName);
work.onChangeElsewhere(() => refresh());
watchers.add((view) => {
  if (JSON.stringify(view.mistakes ?? []) === JSON.stringify(mistakes)) return;
  mistakes = view.mistakes ?? [];
  showMistakes();
});
