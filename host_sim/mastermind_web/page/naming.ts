// Asks what a file is and what to call it, which together say where it must go.

import { field, find, tabNow } from "./dom";
import { material, originals } from "./files";
import { work } from "./store";

const TEMPLATE = Object.keys(material.firmware).find((name) => name.endsWith(".pot")) ?? "";
/** How the name of each kind of file starts, and what such a file has in it. */
const KINDS: Record<string, { start: string; sign: RegExp }> = {
  test: { start: "test_", sign: /^def test/m },
  mode: { start: "my-game/mastermind/modes/", sign: /mastermind\.modes/ },
  language: { start: `my-game/${folderOf(TEMPLATE)}`, sign: /^msgid /m },
  "add-on": { start: "my-game/addons/", sign: /\bkit\b|^def on_|\bmachine\b/m },
  codebreaker: { start: "", sign: /^def next_guess/m },
};
const dialog = find<HTMLDialogElement>("naming");
const form = dialog.firstElementChild as HTMLFormElement;

/** By what is in it, or else as the other files of this tab. */
export function kindOf(text = ""): string {
  const kinds = ["codebreaker", ...Object.keys(KINDS)];
  return kinds.find((it) => KINDS[it].sign.test(text)) ?? (tabNow() in KINDS ? tabNow() : "add-on");
}

function placeFor(kind: string, typed: string): string {
  const plain = (part: string) => (part.normalize().match(/[\p{L}\p{N}]+/gu) ?? []).join("_");
  const folders = typed.replace(/^\s*(my-game|mine)\//, "").split(/[\\/]/);
  const [, stem, ending] =
    /^(.*?)(?:\.(py|po|txt|json|csv|pbm)\b.*)?$/i.exec(`${folders.pop()}`) ?? [];
  const name = `${plain(stem)}.${ending?.toLowerCase() ?? (kind === "language" ? "po" : "py")}`;
  if (!plain(stem)) return "";
  const folder = folders.map(plain).filter(Boolean).join("/");
  const known = Object.values(KINDS).find(({ start }) => start.endsWith(`/${folder}/`));
  if (known) return known.start + name;
  if (folder || !/\.p[yo]$/.test(name)) return `my-game/${folder && `${folder}/`}${name}`;
  return KINDS[kind].start + (kind === "test" ? name.replace(/^test_/i, "") : name);
}

/** Gives the whole name and the kind, unless the pupil cancels. */
export function askName(
  title: string,
  kind: string,
  name: string,
  reusable: (file: string) => boolean,
) {
  const files = Object.keys({ ...originals, ...work.all() }).filter((file) => !reusable(file));
  const chosen = () => ({
    file: placeFor(form.kind.value, field("name").value),
    kind: form.kind.value,
  });
  form.oninput = () => {
    const { file } = chosen();
    const taken = files.find((it) => it.toLowerCase() === file.toLowerCase());
    const problem = taken ? `There is a ${taken} already.` : file ? "" : "Give it a name.";
    field("name").setCustomValidity(problem);
    find("place").textContent = problem || `It will be ${file}`;
  };
  find("naming-title").textContent = title;
  form.kind.value = kind;
  field("name").value = name;
  form.dispatchEvent(new Event("input"));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise<ReturnType<typeof chosen> | undefined>((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? chosen() : undefined);
  });
}

/** Something that works, for a new file to begin with. */
export function starterFor(file: string, chosen: string): string {
  if (file.endsWith(".po")) return material.firmware[TEMPLATE];
  const kind = [chosen, "mode", "add-on"].find(
    (it) => folderOf(KINDS[it].start) === folderOf(file),
  );
  const title = file.slice(folderOf(file).length, -3).replaceAll("_", " ");
  const text = (file.endsWith(".py") && material.templates[kind ?? ""]) || "";
  return text.replace("My mode", title.charAt(0).toUpperCase() + title.slice(1));
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf("/") + 1);
}
