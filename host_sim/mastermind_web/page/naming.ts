// Asks what a file is and what to call it, which together say where it must go.

import { agreed, field, find } from "./dom";
import { material } from "./files";
import { tabNow } from "./tabs";

/** How the name of each kind of file starts, and what such a file has in it. */
const KINDS: Record<string, { start: string; sign: RegExp }> = {
  codebreaker: { start: "", sign: /^def next_guess/m },
  test: { start: "test_", sign: /^def test/m },
  mode: { start: "my-game/mastermind/modes/", sign: /mastermind\.modes/ },
  language: { start: "my-game/mastermind/languages/", sign: /^msgid /m },
  "add-on": { start: "my-game/addons/", sign: /\bkit\b|^def on_|\bmachine\b/m },
};
const form = find("naming").firstElementChild as HTMLFormElement;

/** By what is in it, or else as the other files of this tab. */
export function kindOf(text = ""): string {
  const kind = Object.keys(KINDS).find((it) => KINDS[it].sign.test(text));
  return kind ?? (tabNow() in KINDS ? tabNow() : "add-on");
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

/** Gives the file's whole name, which is none of those `taken`, unless the pupil cancels. */
export async function askName(title: string, kind: string, name: string, taken: string[]) {
  const file = () => placeFor(form.kind.value, field("name").value);
  form.oninput = () => {
    const clash = taken.find((it) => it.toLowerCase() === file().toLowerCase());
    const problem = clash ? `There is a ${clash} already.` : file() ? "" : "Give it a name.";
    field("name").setCustomValidity(problem);
    find("place").textContent = problem || `It will be ${file()}`;
  };
  find("naming-title").textContent = title;
  form.kind.value = kind;
  field("name").value = name;
  form.dispatchEvent(new Event("input"));
  return (await agreed("naming")) ? file() : undefined;
}

/** Something that works in this place, for a new file to begin with. */
export function starterFor(file: string): string {
  if (file.endsWith(".po")) return material.firmware["mastermind/languages/template.pot"];
  const kind = Object.keys(KINDS).findLast((it) => file.match(`^${KINDS[it].start}[^/]+\\.py$`));
  const title = file.slice(file.lastIndexOf("/") + 1, -3).replaceAll("_", " ");
  const text = material.templates[kind ?? ""] ?? "";
  return text.replace("My mode", title.charAt(0).toUpperCase() + title.slice(1));
}
