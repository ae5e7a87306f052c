// The lessons, with their commands and file names made into buttons.

import { follow, run } from "./commands";
import { open, saveAs } from "./desk";
import { button, find, make } from "./dom";
import { material, read, split } from "./files";
import { choices } from "./store";
import { goTo, tabNow } from "./tabs";

const text = find("lesson-text");
const chooser = find<HTMLSelectElement>("lesson");
const places = new Map<string, number>(); // how far each page has been read
let shown = material.pages[0];

function commandBox(value: string): HTMLElement {
  const rows = value.length > 44 ? 2 : 1;
  const box = make("textarea", { value, rows, spellcheck: false, ariaLabel: "Command" });
  box.onkeydown = (event) => {
    if (event.key === "Enter") run(box.value);
    return event.key !== "Enter";
  };
  const runButton = button("Run", () => run(box.value), "main");
  return make("span", { className: "command" }, box, runButton);
}

function addButtons(): void {
  for (const block of text.querySelectorAll("code.language-console")) {
    const lines = block.textContent.trimEnd().split("\n");
    const parts = lines.map((it) => (it.startsWith("$ ") ? commandBox(it.slice(2)) : `${it}\n`));
    block.replaceChildren(...parts);
  }
  for (const block of text.querySelectorAll("code.language-diff")) {
    block.innerHTML = block.innerHTML.replace(/^([-+]).*/gm, '<span data-sign="$1">$&</span>');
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
function showPage(name: string | undefined, heading = ""): void {
  places.set(shown.name, text.scrollTop);
  shown = material.pages.find((it) => it.name === name) ?? material.pages[0];
  chooser.value = shown.name;
  choices.set("lesson", shown.name);
  setReading(true);
  text.className = `prose ${shown.name}`;
  text.innerHTML = shown.html;
  addButtons();
  text.scrollTop = places.get(shown.name) ?? 0;
  for (const it of text.querySelectorAll("h2, h3")) {
    if (it.textContent.toLowerCase().replace(/\W+/g, "-") === heading) it.scrollIntoView();
  }
}

/** Shows it, and turns to its tab. */
function openPage(name: string, heading?: string): void {
  showPage(name, heading);
  if (!shown.tab) return;
  goTo(shown.tab);
  follow([...text.querySelectorAll("textarea")].map((box) => box.value));
}

function setReading(reading: boolean): void {
  find("lessons").hidden = !reading;
  find("show-lessons").ariaPressed = String(reading);
  choices.set("reading", reading ? "yes" : undefined);
}

/** Opens the page that was open last if it is for this tab, and else the lesson that is. */
export function toggleLessons(): void {
  const fitting = material.pages.filter(({ tab }) => tab === tabNow());
  const page = fitting.find(({ name }) => name === choices.all().lesson) ?? fitting[0];
  if (find("lessons").hidden) openPage(page.name);
  else setReading(false);
}

chooser.append(...material.pages.map(({ name, title }) => new Option(title, name)));
chooser.onchange = () => openPage(chooser.value);
document.addEventListener("click", ({ target }) => {
  const link = (target as Element).closest<HTMLElement>("[data-page]");
  if (!link) return;
  openPage(link.dataset.page || shown.name, link.dataset.heading);
  text.focus();
});
if (choices.all().reading) showPage(choices.all().lesson);
