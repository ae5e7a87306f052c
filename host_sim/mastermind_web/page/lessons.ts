// The lessons, with their commands and file names made into buttons.

import { open, saveAs } from "./desk";
import { button, find, make, tabNow } from "./dom";
import { material, read, split } from "./files";
import { choices } from "./store";
import { goTo } from "./tabs";

/** What a command does when it is run, and when its lesson is opened. */
export const commands = { run: (_: string) => {}, follow: (_: string[]) => {} };

const text = find("lesson-text");
const chooser = find<HTMLSelectElement>("lesson");
const places = new Map<string, number>(); // how far each page has been read
let shown = material.pages[0];

function commandBox(command: string): HTMLElement {
  const box = Object.assign(make("textarea"), { value: command, spellcheck: false });
  Object.assign(box, { ariaLabel: "Command", rows: command.length > 44 ? 2 : 1 });
  box.onkeydown = (event) => {
    if (event.key === "Enter") run.click();
    return event.key !== "Enter";
  };
  const run = button("Run", () => commands.run(box.value), "main");
  return make("span", "command", box, run);
}

function enliven(): void {
  const blocks = (kind: string) => text.querySelectorAll(`code.language-${kind}`);
  const linesOf = (block: Element) => block.textContent.trimEnd().split("\n");
  for (const block of blocks("console")) {
    const parts = linesOf(block).map((it) =>
      it.startsWith("$ ") ? commandBox(it.slice(2)) : `${it}\n`,
    );
    block.replaceChildren(...parts);
  }
  for (const block of blocks("diff")) {
    const kinds: Record<string, string> = { "+": "added", "-": "removed" };
    block.replaceChildren(...linesOf(block).map((it) => make("span", kinds[it[0]], `${it}\n`)));
  }
  for (const code of text.querySelectorAll(":not(pre, a) > code")) {
    const name = code.textContent;
    const file = split(name)[0] || !name.includes("/") ? name : `my-game/${name}`;
    const block = code.parentElement?.nextElementSibling?.querySelector(".language-python");
    const saved = /\bSave\b[^.]*$/.test(code.previousSibling?.textContent ?? "") && block;
    const action = () => (saved ? saveAs(file, block.textContent) : open(file));
    if (saved) block.parentElement?.before(button(`Save as ${name}`, action, "main"));
    if (saved || read(file)) code.replaceWith(button(code.cloneNode(true), action, "file"));
  }
}

/** `heading` is as in a Markdown link, such as "4-set-up-the-display". */
export function showPage(name: string | undefined, heading = "", follow = true): void {
  places.set(shown.name, text.scrollTop);
  shown = material.pages.find((it) => it.name === name) ?? material.pages[0];
  chooser.value = shown.name;
  choices.set("lesson", shown.name);
  setReading(true);
  text.className = `prose ${shown.name}`;
  text.innerHTML = shown.html;
  enliven();
  text.scrollTop = places.get(shown.name) ?? 0;
  for (const it of text.querySelectorAll("h2, h3")) {
    if (it.textContent.toLowerCase().replace(/\W+/g, "-") === heading) it.scrollIntoView();
  }
  if (!follow || !shown.tab) return;
  goTo(shown.tab);
  commands.follow([...text.querySelectorAll("textarea")].map((box) => box.value));
}

function setReading(reading: boolean): void {
  find("lessons").hidden = !reading;
  find("show-lessons").ariaPressed = String(reading);
  choices.set("reading", reading ? "yes" : null);
}

/** Opens the page that was open last if it is for this tab, and else the lesson that is. */
export function toggleLessons(): void {
  const fitting = material.pages.filter(({ tab }) => tab === tabNow());
  const page = fitting.find(({ name }) => name === choices.all().lesson) ?? fitting[0];
  if (find("lessons").hidden) showPage(page.name);
  else setReading(false);
}

chooser.append(...material.pages.map(({ name, title }) => new Option(title, name)));
chooser.onchange = () => showPage(chooser.value);
document.addEventListener("click", ({ target }) => {
  const link = (target as Element).closest<HTMLElement>("[data-page]");
  if (!link) return;
  showPage(link.dataset.page || shown.name, link.dataset.heading);
  text.focus();
});
if (choices.all().reading) showPage(choices.all().lesson, "", false);
