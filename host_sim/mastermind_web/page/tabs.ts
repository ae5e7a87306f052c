// The address: it names the tab, and may be a link to a game.

import { find, tabNow } from "./dom";
import { type Options, play, type Start } from "./game";

const TABS = ["play", "change", "test", "codebreaker", "pico"];
const OPTIONS = ["language", "mode", "puzzle", "riddle", "rules", "secret"];

export const openedOn = location.hash;

/** These hear of each turn to another tab, and which it was before. */
export const turns = new Set<(before: string | undefined) => void>();

export function linked(): Options {
  const given = [...new URLSearchParams(location.search.toLowerCase())];
  return Object.fromEntries(given.filter(([name, it]) => it && OPTIONS.includes(name)).sort());
}

/** Each link has a save of its own. */
function playLink(begin: Start["begin"], options = linked()): void {
  const query = String(new URLSearchParams(linked()));
  find("linked").hidden = !query;
  play({ copy: "", slot: query ? `?${query}` : "original", begin, options });
}

export function openLink(options: Options): void {
  history.pushState(null, "", `?${new URLSearchParams(options)}#play`);
  showTab();
  playLink("afresh", options);
}

export function goTo(tab: string): void {
  if (tab !== tabNow()) history.pushState(null, "", `#${tab}`);
  showTab();
}

let query = "";
export function showTab(): void {
  const before = document.body.dataset.tab;
  const tab = TABS.find((name) => location.hash === `#${name}`) ?? "play";
  if (tab === before && query === location.search) return;
  query = location.search;
  document.body.dataset.tab = tab;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  }
  for (const part of document.querySelectorAll<HTMLElement>("[data-tabs]")) {
    part.hidden = !part.dataset.tabs?.split(" ").includes(tab);
  }
  if (tab === "play") playLink("resume");
  for (const turn of turns) turn(before);
}

window.addEventListener("popstate", showTab);
find("link-again").onclick = () => playLink("afresh");
document.querySelector("nav")?.addEventListener("click", ({ target }) => {
  // After a click on Play, Enter must be OK and not that link again.
  if ((target as HTMLAnchorElement).hash === "#play") setTimeout(() => find("handheld").focus());
});
