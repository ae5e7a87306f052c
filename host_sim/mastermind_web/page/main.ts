// The page's start. All but the Play tab is fetched when it is first needed.

import { Workbox } from "workbox-window";
import { find, warn } from "./dom";
import { onView } from "./game";
import { choices } from "./store";
import { onTurn, showTab, tabNow } from "./tabs";

const NOT_FETCHED = "This part did not arrive. Either you are offline, or the site is newer.";
const NEW_VERSION = "A new version is ready. Your work and saves stay.";
const reload = () => location.reload();
const workshop = () => import("./workshop").catch(() => warn(NOT_FETCHED, "Reload", reload));

/** Lets the page work offline. A new version waits until the player is ready for it. */
function keepForOffline(): void {
  onView.delete(keepForOffline);
  const offline = new Workbox("offline.js");
  offline.addEventListener("waiting", () => {
    offline.addEventListener("controlling", reload);
    warn(NEW_VERSION, "Update", () => offline.messageSkipWaiting());
  });
  offline.register().catch(() => {}); // it needs HTTPS and storage, and the game needs neither
}

async function onDrop(event: DragEvent): Promise<void> {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation(); // or the editor would paste them in
  const files = [...event.dataTransfer.files]; // there are none until they are let go
  if (files.length) (await workshop())?.receive(files).catch(warn);
}

window.addEventListener("dragover", onDrop, { capture: true });
window.addEventListener("drop", onDrop, { capture: true });
find("show-lessons").onclick = async () => (await workshop())?.toggleLessons();
onView.add(keepForOffline);
showTab();
onTurn(() => (tabNow() !== "play" || choices.all().reading) && workshop());
