// The service worker, which keeps one release for use with no network: the page at once, and the judge's scripts from
// the time that the judge is first opened.
//
// Every file in assets/ is named after its contents, so files of two releases can never mix.
// A new release therefore takes over at once, and a page that is open goes on with the files of its own.

/* global RELEASE -- `cargo xtask dist` fills it in, and .config/build.d.ts describes it. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Another copy of the page may share the origin. */
const PREFIX = `chainfall:release:${scope}:`;
const OWN_CACHE = PREFIX + RELEASE.name;
/** An empty cache, which tells later releases that the judge has been opened here. */
const WANTS_JUDGE = `chainfall:wants-judge:${scope}`;
const RUNTIMES_INDEX = "runtimes/index.json";
/** Release 1.1, whose tabs may still be open, had this in place of assets/. */
const OLD_ASSETS = /^[0-9a-f]{16}\//;
const PAGE = "index.html";
const LASTING = [...RELEASE.lasting, RUNTIMES_INDEX];
/** How long a network that neither answers nor fails is waited for. */
const NETWORK_TIMEOUT_MS = 4000;

/** The page registers no worker then, but one from an earlier visit still runs, and is still updated. */
const savesData = () => /** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData;

/**
 * An asset may come from the browser's own cache, where the visit has just put it.
 * @param {string} path
 */
const requestFor = (path) => new Request(path, { cache: LASTING.includes(path) ? "no-cache" : "default" });

async function install() {
  if (savesData()) throw new Error("the browser asks to save data");
  const cache = await caches.open(OWN_CACHE);
  try {
    await keep(RELEASE.page);
    if (await caches.has(WANTS_JUDGE)) await keep(RELEASE.judge);
  } catch (error) {
    await caches.delete(OWN_CACHE);
    throw error;
  }
  // A host may have left the runtimes out. The page keeps the runtimes themselves.
  await cache.add(requestFor(RUNTIMES_INDEX)).catch(() => {});
  await worker.skipWaiting();
}

/**
 * Stores each file of a part under its own address, unless that has been done.
 * @param {OfflinePart} part
 */
async function keep({ pack, large }) {
  const cache = await caches.open(OWN_CACHE);
  if (await cache.match(pack)) return;
  await cache.addAll(large.map(requestFor));
  /** @type {{ path: string, type: string, text: string }[]} */
  const files = await (await fetch(pack)).json();
  for (const { path, type, text } of files) {
    await cache.put(path, new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } }));
  }
  // Written last, to say that the part is whole.
  await cache.put(pack, new Response());
}

async function keepJudge() {
  await caches.open(WANTS_JUDGE);
  if (!savesData()) await keep(RELEASE.judge);
}

/**
 * Older releases go once no page is open that could want them.
 * @param {string} arriving The id of the page that is opening.
 */
async function dropOlder(arriving) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== arriving && url.startsWith(scope))) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(OWN_CACHE))).map((name) => caches.delete(name)));
}

/**
 * The network's answer if it comes in time, else this release's copy.
 * @param {Request} request
 * @param {string} path
 */
async function networkFirst(request, path) {
  const copy = await caches.match(path, { cacheName: OWN_CACHE });
  // A host may have the browser keep these for minutes, and so beyond the files that they name.
  const fetched = fetch(request, { cache: "no-cache" });
  if (!copy) return fetched;
  return Promise.race([
    fetched.then(
      (response) => (response.status >= 500 ? copy : response),
      () => copy,
    ),
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, copy)),
  ]);
}

/**
 * It looks in every release's cache, for the pages of older ones.
 * @param {Request} request
 */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep the judge") event.waitUntil(keepJudge());
  // A page names its release once it has started, when the one that it replaced has gone.
  if (event.data === RELEASE.name && event.source instanceof Client) event.waitUntil(dropOlder(event.source.id));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (LASTING.includes(path)) event.respondWith(networkFirst(request, path));
  // Any other path may belong to another copy of the page, or another site, in a folder below this one.
  else if (path.startsWith("assets/") || OLD_ASSETS.test(path)) event.respondWith(cacheFirst(request));
});
