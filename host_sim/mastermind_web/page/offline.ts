// The service worker: it keeps one whole version of the site, so that it opens with no network.

export type {};

declare const self: ServiceWorkerGlobalScope;
declare const SITE: { version: string; files: string[] }; // site.py puts this in front

const FAMILY = `pocket-mastermind ${self.registration.scope} `;
const CACHE = FAMILY + SITE.version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((name) => new Request(name, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isPage = request.url.split(/[?#]/)[0] === self.registration.scope;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(isPage ? "index.html" : request, options);
  // Some servers redirect index.html, and a page may not be opened from such an answer.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
