// The address: it names the tab, and may be a link to a game.

import { find } from "./dom";
import { type Options, play, type Start } from "./game";

const OPTIONS = ["language", "mode", "puzzle", "riddle", "rules", "secret"];
const links = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
const listeners = new Set<() => void>();
let shownQuery = "";

export const openedOn = location.hash;

/** Calls this now, and after each turn to another tab. */
export function onTurn(listener: () => void): void {
  listeners.add(listener);
  listener();
}

export function tabNow(): string {
  return document.body.dataset.tab ?? "";
}

export function linked(): Options {
  const given = [...new URLSearchParams(location.search.toLowerCase())];
  return Object.fromEntries(given.filter(([name, it]) => it && OPTIONS.includes(name)).sort());
}

/** Each link has a save of its own. */
function playLink(how: Start["how"], options = linked()): void {
  const query = String(new URLSearchParams(linked()));
  find("linked").hidden = !query;
  play({ copy: "", slot: query ? `?${query}` : "original", how, options });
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

export function showTab(): void {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  const tab = current.hash.slice(1);
  if (tab === tabNow() && shownQuery === location.search) return;
  shownQuery = location.search;
  document.body.dataset.tab = tab;
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  for (const part of document.querySelectorAll<HTMLElement>("[data-tabs]")) {
    part.hidden = !part.dataset.tabs?.split(" ").includes(tab);
  }
  if (tab === "play") playLink("resume");
  for (const listener of listeners) listener();
}

window.addEventListener("popstate", showTab);
find("link-again").onclick = () => playLink("afresh");
// After a click on Play, Enter must be OK and not that link again.
links[0].onclick = () => setTimeout(() => find("handheld").focus());
