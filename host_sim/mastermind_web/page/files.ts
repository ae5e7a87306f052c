// The pupil's files: the originals, with their own work laid over them.

import { warn } from "./dom";
import { bases, type Files, work } from "./store";

/** From material.py. */
export const material: {
  copies: string[];
  firmware: Files;
  starters: Files;
  templates: Files;
  digests: Files;
  digestsIn2: Files;
  pages: { name: string; title: string; tab: string; html: string }[];
} = await (await fetch(new URL("material.json", import.meta.url))).json();

export const originals: Files = {};
for (const copy of material.copies) {
  for (const [name, text] of Object.entries(material.firmware)) originals[`${copy}/${name}`] = text;
}
Object.assign(originals, material.starters);

/** The copy of the game that a file is in, if any, and its name there. */
export function split(file: string): [copy: string, name: string] {
  const copy = material.copies.find((it) => file.startsWith(`${it}/`));
  return copy ? [copy, file.slice(copy.length + 1)] : ["", ""];
}

export function allFiles(): Files {
  return { ...originals, ...work.all() };
}

export function read(file: string): string | undefined {
  return work.all()[file] ?? originals[file];
}

/** Only what differs from the original is kept. With no text, the pupil's version is removed. */
export function write(file: string, text?: string, digests = material.digests): void {
  const kept = text === originals[file] ? undefined : text;
  work.set(file, kept);
  bases.set(file, kept === undefined ? undefined : (digests[split(file)[1]] ?? ""));
}

/** Writes these, after asking if that would replace somebody's work. Gives those that changed. */
export function replace(files: Files, digests?: Files): string[] | undefined {
  const [mine, all] = [work.all(), allFiles()];
  const fresh = Object.keys(files).filter((file) => files[file] !== all[file]);
  const clashes = fresh.filter((file) => file in mine);
  if (clashes.length && !confirm(`Replace your changes to ${clashes.join(", ")}?`)) return;
  for (const file of fresh) write(file, files[file], digests);
  return fresh;
}

/** An edit to another version's firmware would not fit this one, so it moves out of the game. */
export function putOldEditsAside(): void {
  const moved = [];
  for (const [file, text] of Object.entries(work.all())) {
    const name = split(file)[1];
    const base = bases.all()[file] ?? material.digestsIn2[name] ?? "";
    if (!/^(mastermind\/|main\.py)/.test(name) || base === (material.digests[name] ?? "")) continue;
    let kept = `kept/${file.replaceAll("/", "-")}`;
    while ((read(kept) ?? text) !== text) kept = kept.replace("/", "/another-");
    write(kept, text);
    write(file);
    moved.push(file);
  }
  if (moved.length) {
    warn(
      `The game has changed since you edited ${moved.join(", ")}. Your version of each is now ` +
        "among your files, under kept/. Copy your changes from there into the new game.",
    );
  }
}

putOldEditsAside();
