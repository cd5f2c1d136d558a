// The service worker, which keeps one whole release for use with no network.
//
// Every file that the page loads lies in a folder named after its release, so files of two releases can never mix.
// A new release therefore takes over at once, and a page that is open goes on with the files of its own.

/** `cargo xtask dist` fills this in. */
const RELEASE = { name: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Another copy of the page may share the origin. */
const PREFIX = `chainfall:release:${scope}:`;
const OWN = PREFIX + RELEASE.name;
const RUNTIMES_INDEX = "runtimes/index.json";
/** How long a network that neither answers nor fails is waited for. */
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(OWN);
  // What is named after the release may come from the browser's own cache, where the visit has just put it.
  const fresh = (/** @type {string} */ file) =>
    new Request(file, { cache: file.startsWith(RELEASE.name) ? "default" : "no-cache" });
  try {
    await cache.addAll(RELEASE.files.map(fresh));
    const page = await (await cache.match(scope))?.text();
    if (!page?.includes(RELEASE.name)) throw new Error("the host is between two releases");
  } catch (error) {
    await caches.delete(OWN);
    throw error;
  }
  // A host may have left the runtimes out. The page keeps the runtimes themselves.
  await cache.add(fresh(RUNTIMES_INDEX)).catch(() => {});
  await worker.skipWaiting();
}

/** Older releases go once no page is open that could want them. @param {string} arriving The page that is opening. */
async function dropOlder(arriving) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== arriving && url.startsWith(scope))) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(OWN))).map((name) => caches.delete(name)));
}

/** For the files whose names outlast a release. @type {(request: Request, path: string) => Promise<Response>} */
async function newest(request, path) {
  const kept = await caches.match(scope + path.replace(/^index\.html$/, ""), { cacheName: OWN });
  const fetched = fetch(request);
  if (!kept) return fetched;
  // A host may redirect `.html` away, and a browser refuses such a response for a page.
  const copy = new Response(kept.body, kept);
  return Promise.race([
    fetched.then(
      (response) => (response.status >= 500 ? copy : response),
      () => copy,
    ),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy)),
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page names its release once it has started, when the one that it replaced has gone.
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE.name && event.source instanceof Client) event.waitUntil(dropOlder(event.source.id));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  if (/^[0-9a-f]{16}\//.test(path))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  else if (!path.startsWith("runtimes/") || path === RUNTIMES_INDEX) event.respondWith(newest(request, path));
});
