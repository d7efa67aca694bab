// The site's service worker. It keeps a copy of the site for when the network fails, and never
// touches the saves.

/** Several copies of the game may share one origin. */
const PREFIX = `cattail ${self.registration.scope} `;
const CACHE = `${PREFIX}{version}`;
const FILES = ["index.html", "manifest.json", "icon-192.png", "icon-512.png", "maskable-512.png"];
/** How long a server has to begin its answer. */
const PATIENCE_MS = 2000;

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = `${origin}${pathname}`.replace(self.registration.scope, "") || "index.html";
  if (event.request.method === "GET" && FILES.includes(file)) {
    event.respondWith(newest(event.request, file));
  }
});

/** @returns {Promise<void>} */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // An open page has all that it needs, so it need not be closed first.
  await self.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * The server is asked first, so that a new version plays at the next visit.
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function newest(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE });
  const asked = fetch(request, { cache: "no-cache" });
  if (!kept) return asked;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  return answer && answer.status < 400 ? answer : new Response(kept.body, kept);
}
