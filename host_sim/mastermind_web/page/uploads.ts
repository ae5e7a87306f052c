// Files that come in and go out: a pupil's zip, one file to open or hand in, or a class's.

import { classes } from "./classroom";
import { option } from "./commands";
import { refresh, saveAs } from "./desk";
import { download, field, find, warn } from "./dom";
import { shownFile } from "./editor";
import { putOldEditsAside, read, replace, write } from "./files";
import { askName, kindOf } from "./naming";
import { job } from "./python";
import { type Files, work } from "./store";
import { goTo, tabNow } from "./tabs";

type Unpacked = { files: [name: string, text: string][]; digests?: Files };

const LARGEST = 20_000_000;

async function upload(file: File): Promise<[string, ArrayBuffer]> {
  if (file.size > LARGEST) throw `${file.name} is larger than 20 MB, so it was not opened.`;
  const unreadable = `${file.name} is a folder, or cannot be read. Make a zip of it.`;
  return [file.name, await file.arrayBuffer().catch(() => Promise.reject(unreadable))];
}

/** One file is opened, unless it is a late one for the class in this tab. Several are a class. */
export async function receive(chosen: File[], areAClass = false): Promise<void> {
  const uploads = await Promise.all(chosen.map(upload));
  const { files, digests } = await job<Unpacked>("workspace.unpack", [work.all(), uploads]);
  if (digests) return openWork(chosen[0].name, Object.fromEntries(files), digests);
  const kinds = files.map(([, text]) => kindOf(text));
  const tab = areAClass ? tabNow() : kinds.find((kind) => kind in classes);
  const joins = areAClass || (tab === tabNow() && Object.keys(classes[tab].files).length);
  if (files.length === 1 && !joins) return openOne(...files[0]);
  if (!tab) throw "Open one file at a time, or a zip of your game.";
  goTo(tab);
  const command = tab === "test" ? "mark class" : `tournament class${option("rules", "rules")}`;
  classes[tab].add(files, `mastermind ${command}`);
}

function openWork(name: string, files: Files, digests: Files): void {
  const changed = replace(files, digests);
  if (changed) warn(`Opened ${name}: ${changed.length} of your files changed.`);
  putOldEditsAside();
  refresh(true);
}

async function openOne(name: string, text: string): Promise<void> {
  if (!/\.p[yo](\.txt)?$/i.test(name)) throw `${name} is not a .py file, a .po file or a zip.`;
  if (/[\0\udc80-\udcff]/u.test(text)) throw `${name} is not UTF-8 text. Save it as UTF-8.`;
  const file = await askName(`Open ${name}`, kindOf(text), name, []);
  if (file) saveAs(file, text.replace(/^\ufeff/, ""));
}

async function saveZip(): Promise<void> {
  download("my-game.zip", await job("workspace.pack", [work.all()]));
}

async function putEverythingBack(): Promise<void> {
  const question = "Undo all your changes, and delete all your files? You get a zip of them first.";
  if (!confirm(question)) return;
  find<HTMLDialogElement>("files").close();
  await saveZip();
  for (const file of Object.keys(work.all())) write(file);
  refresh(true);
}

find("open").onclick = () => field("upload").click();
find("mark").onclick = find("rank").onclick = () => field("class").click();
for (const picker of [field("upload"), field("class")]) {
  picker.onchange = () => {
    receive([...(picker.files ?? [])], picker.id === "class").catch(warn);
    picker.value = "";
  };
}
find("save-zip").onclick = () => saveZip().catch(warn);
find("put-back").onclick = () => putEverythingBack().catch(warn);
find("hand-in-test").onclick = find("hand-in-codebreaker").onclick = () => {
  const name = prompt(
    `Your name, for the copy of ${shownFile} that you give your teacher:`,
  )?.trim();
  if (name) download(`${name.replace(/\.py$/i, "")}.py`, read(shownFile) ?? "");
};
