// Files that come in and go out: a pupil's zip, one file to open or hand in, or a class's.

import { adopt, editor, refresh } from "./desk";
import { download, find, warn } from "./dom";
import { putOldEditsAside, read, replace, write } from "./files";
import { withPython } from "./python";
import { type Files, work } from "./store";

const LARGEST = 20_000_000;

async function base64Of(file: File): Promise<string> {
  if (file.size > LARGEST) throw `${file.name} is larger than 20 MB, so it was not opened.`;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(`${file.name} is a folder, or cannot be read. Make a zip of it.`);
    reader.readAsDataURL(file);
  });
}

async function call<T>(name: string, given: object): Promise<T> {
  const { value, problem } = await withPython((python) =>
    python.call<T>(name, { work: work.all(), ...given }, () => {}),
  );
  if (!value) throw problem;
  return value;
}

/** Opens a pupil's own zip. Of any other files, it gives each name and text. */
export async function unpack(chosen: File[]): Promise<[string, string][]> {
  const uploads = await Promise.all(chosen.map(async (it) => [it.name, await base64Of(it)]));
  const { files, digests } = await call<{ files: [string, string][]; digests?: Files }>("unpack", {
    uploads,
  });
  if (!digests) return files;
  const changed = replace(Object.fromEntries(files), digests);
  if (changed) warn(`Opened ${chosen[0].name}: ${changed.length} of your files changed.`);
  putOldEditsAside();
  refresh(true);
  return [];
}

export async function openOne(name: string, text: string): Promise<void> {
  if (!/\.p[yo](\.txt)?$/i.test(name)) throw `${name} is not a .py file, a .po file or a zip.`;
  if (/[\0\udc80-\udcff]/u.test(text)) throw `${name} is not UTF-8 text. Save it as UTF-8.`;
  await adopt(name, text.replace(/^\ufeff/, ""));
}

async function saveZip(): Promise<void> {
  download("my-game.zip", await call("pack", {}));
}

find("save-zip").onclick = () => saveZip().catch(warn);
find("put-back").onclick = async () => {
  if (!confirm("Undo all your changes, and delete all your files? You get a zip of them first."))
    return;
  try {
    await saveZip();
    for (const file of Object.keys(work.all())) write(file, null);
    find<HTMLDialogElement>("files").close();
    refresh(true);
  } catch (problem) {
    warn(String(problem));
  }
};
for (const tab of ["test", "codebreaker"]) {
  find(`hand-in-${tab}`).onclick = () => {
    const name = prompt(`Your name, for the copy of ${editor.file} that you give your teacher:`);
    if (name?.trim())
      download(`${name.trim().replace(/\.py$/i, "")}.py`, read(editor.file) ?? "", "");
  };
}
