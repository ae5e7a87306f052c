// The service worker: it keeps one whole version of the site, so that it opens with no network.

import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: PrecacheEntry[]; // from site.py

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
self.onmessage = () => self.skipWaiting();
self.onactivate = async () => {
  const ofRelease2 = `pocket-mastermind ${self.registration.scope} `;
  for (const name of await caches.keys()) if (name.startsWith(ofRelease2)) caches.delete(name);
};
