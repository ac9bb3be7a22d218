// The service worker. The export puts its edition's list of files in front of it, as sw.js.

/** @type {any} */
const worker = self;
/** @type {Pocket.Edition & { shell: Pocket.Piece[] }} */
const EDITION = worker.edition;
const SCOPE = worker.registration.scope;
const PREFIX = `langur-burja:${new URL(SCOPE).pathname}:`;
const PAGES = `${PREFIX}pages:${EDITION.id}`;
const ENGINE = `${PREFIX}engine`;
const LANES = 4;

/** Fetch those that are not yet stored. @param {Cache} cache @param {Pocket.Piece[]} files */
async function keep(cache, files) {
  const left = [...files];
  async function lane() {
    for (let file = left.pop(); file; file = left.pop()) {
      const { integrity } = file;
      const url = SCOPE + file.url;
      if (await cache.match(url)) continue;
      // The browser's own cache may hold another edition's file of this name.
      const response = await fetch(url, { integrity, cache: "no-cache" });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      // A copy forgets any redirect, which a page may not be answered with.
      const headers = { "content-type": response.headers.get("content-type") ?? "" };
      await cache.put(url, new Response(await response.blob(), { headers }));
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** If any of this fails, the edition in use stays, and the next try goes on from here. */
async function install() {
  await keep(await caches.open(PAGES), EDITION.shell);
  if (!worker.registration.active) return; // On a first visit the page fetches the engine, and shows how far it is.
  const engine = await caches.open(ENGINE);
  for (const [name, files] of Object.entries(EDITION.downloads))
    if (await engine.match(`${SCOPE}wanted/${name}`)) await keep(engine, Object.values(files).flat());
}

async function dropOtherEditions() {
  for (const name of await caches.keys())
    if (name.startsWith(`${PREFIX}pages:`) && name !== PAGES) await caches.delete(name);
  const pieces = Object.values(EDITION.downloads).flatMap((files) => Object.values(files).flat());
  const own = new Set([`snapshot/${EDITION.id}`, ...pieces.map(({ url }) => url)]);
  const engine = await caches.open(ENGINE);
  for (const { url } of await engine.keys()) {
    const name = url.slice(SCOPE.length);
    if (!own.has(name) && !name.startsWith("wanted/")) await engine.delete(url);
  }
}

/** Another tab may be in the middle of a game with the edition in use. */
async function takeOverIfAlone() {
  /** @type {{ frameType: string, url: string }[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = pages.filter(({ frameType, url }) => frameType !== "nested" && url.startsWith(SCOPE));
  if (tabs.length <= 1) await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const isTop = url === SCOPE || url === `${SCOPE}index.html`;
  const stored = await caches.match(isTop ? `${SCOPE}pages/${EDITION.id}/index.html` : url, {
    cacheName: PAGES,
  });
  return stored ?? fetch(request);
}

/** @param {string} type @param {() => Promise<unknown>} task */
const on = (type, task) =>
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(task()));

on("install", install);
on("activate", () => dropOtherEditions().then(() => worker.clients.claim()));
on("message", takeOverIfAlone);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE))
    event.respondWith(answer(event.request));
});
