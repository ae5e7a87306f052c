// The page's start. All but the Play tab is fetched when it is first needed.

import { find, tabNow, warn } from "./dom";
import { watchers } from "./game";
import { choices } from "./store";
import { showTab, turns } from "./tabs";

const reload = () => location.reload();

function workshop() {
  return import("./workshop").catch((error) => {
    console.error(error);
    warn(
      "This part did not arrive. Either you are offline, or the site is newer.",
      "Reload",
      reload,
    );
  });
}

/** Lets the page work offline. A new version waits until the player is ready for it. */
async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("offline.js");
  function offer(): void {
    const { waiting } = registration;
    if (!waiting || !navigator.serviceWorker.controller) return;
    navigator.serviceWorker.oncontrollerchange = reload;
    warn("A new version is ready. Your work and saves stay.", "Update", () =>
      waiting.postMessage("take over"),
    );
  }
  offer();
  registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = () =>
    registration.installing?.addEventListener("statechange", offer);
}

async function onDrop(event: DragEvent): Promise<void> {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  event.stopPropagation(); // or the editor would paste them in
  (await workshop())?.receive(files);
}

find("show-lessons").onclick = async () => (await workshop())?.toggleLessons();
window.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
window.addEventListener("drop", onDrop, { capture: true });
watchers.add(function once() {
  watchers.delete(once);
  keepForOffline().catch(() => {}); // it needs HTTPS and storage, and the game needs neither
});
turns.add(() => (tabNow() !== "play" || choices.all().reading) && workshop());
showTab();
