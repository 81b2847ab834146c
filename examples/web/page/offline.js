// The service worker. It keeps one whole build of the page, so that the page opens offline and never
// mixes the files of two builds. A newer build takes over once every tab of the older has closed.

// `build` writes this: the files to keep, and a name for them that changes when any of them does.
importScripts("offline-files.js");

const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: string, FILES: string[]}} */ (
  /** @type {unknown} */ (self)
);
const PREFIX = `variantchess ${worker.registration.scope} `;
const CACHE = PREFIX + worker.BUILD;

async function install() {
  const cache = await caches.open(CACHE);
  // The visit has just fetched these, so asking whether they have changed transfers nothing more.
  await cache.addAll(worker.FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** Networks are large, and are kept only once a game has needed them. @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.endsWith(".network")) {
    event.waitUntil(cache.put(request, response.clone()));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
