// Fetches the files that a sandbox is given, and keeps the large ones. xtask/site/runtimes.js packs those.

/* global RUNTIME_SOURCES -- The build fills it in, and .config/build.d.ts describes it. */

import { Breakdown } from "../../engine/failures.js";

/** @typedef {{ stage: "download", loaded: number, total: number } | { stage: "start" } | { stage: "compile" }} Progress */
/** @typedef {{ signal: AbortSignal, onProgress: (progress: Progress) => void }} Watch */
/**
 * `missing` means that this copy of the page has no runtimes, and `noJdk` that it lacks only Java, which is built from a
 * JDK. `unsupported` means that the browser is too old. `bytes` is the size of the download, or 0 if unknown.
 * @typedef {{ state: "builtIn" | "cached" | "toDownload" | "missing" | "noJdk" | "unsupported", bytes: number }} RuntimeStatus
 */
/** @typedef {"python" | "clang" | "java"} Runtime */
/** @typedef {{ name: string, path: string, bytes: number }} Entry */
/** @typedef {{ version: number, sources: string, runtimes: Partial<Record<Runtime, Entry[]>> }} Index */
/** @typedef {Record<string, Blob>} Files By name. Those of a runtime are gzipped, and their type says so. */

const INDEX_VERSION = 1;
const GZIP = "application/gzip";

/**
 * Files at hand in this visit, by address. Without the Cache API, as on plain HTTP, they are kept only here.
 * @type {Map<string, Blob>}
 */
const inMemory = new Map();
/** @type {Index | null} */
let knownIndex = null;
/** @type {Map<Runtime, { files: Promise<Files>, watches: Set<Watch>, stop: AbortController }>} */
const loading = new Map();

/** Every runtime is gzipped, and Pyodide also needs WebAssembly's exceptions. @param {Runtime} runtime */
const isSupported = (runtime) => "DecompressionStream" in globalThis && (runtime !== "python" || "Tag" in WebAssembly);

/**
 * @param {Runtime} runtime
 * @returns {Promise<RuntimeStatus>}
 */
export async function downloadStatus(runtime) {
  if (!isSupported(runtime)) return { state: "unsupported", bytes: 0 };
  try {
    const entries = (await readIndex()).runtimes[runtime];
    if (!entries) return { state: "noJdk", bytes: 0 };
    const absent = await findAbsent(entries);
    return absent.length ? { state: "toDownload", bytes: sizeOf(absent) } : { state: "cached", bytes: sizeOf(entries) };
  } catch (error) {
    return { state: error instanceof Breakdown && error.key === "runtimeMissing" ? "missing" : "toDownload", bytes: 0 };
  }
}

/**
 * Callers share a download that is under way. It stops when all of them have.
 * @param {Runtime} runtime
 * @param {Watch} watch
 * @returns {Promise<Files>}
 */
export function loadRuntime(runtime, watch) {
  watch.signal.throwIfAborted();
  const { files, watches, stop } = loading.get(runtime) ?? startLoading(runtime);
  watches.add(watch);
  return new Promise((resolve, reject) => {
    files.then(resolve, reject);
    watch.signal.addEventListener("abort", () => {
      reject(watch.signal.reason);
      watches.delete(watch);
      if (!watches.size) stop.abort();
    });
  });
}

/** @param {Runtime} runtime */
function startLoading(runtime) {
  /** @type {Set<Watch>} */
  const watches = new Set();
  const stop = new AbortController();
  stop.signal.onabort = () => loading.delete(runtime);
  /** @param {Progress} progress */
  function onProgress(progress) {
    for (const watch of watches) watch.onProgress(progress);
  }
  const files = fetchRuntime(runtime, { signal: stop.signal, onProgress }).finally(() => stop.abort());
  const load = { files, watches, stop };
  loading.set(runtime, load);
  return load;
}

/** @type {typeof loadRuntime} */
async function fetchRuntime(runtime, { signal, onProgress }) {
  if (!isSupported(runtime)) throw new Breakdown("runtimeUnsupported");
  const index = await readIndex(signal);
  const entries = index.runtimes[runtime];
  if (!entries) throw new Breakdown("noJdk");
  const absent = await findAbsent(entries);
  const total = sizeOf(absent);
  let loaded = 0;
  /** @param {number} bytes */
  function count(bytes) {
    loaded += bytes;
    onProgress({ stage: "download", loaded, total });
  }
  if (absent.length) {
    count(0);
    await dropOutdated(index);
  }
  for (const entry of absent) {
    const file = await download(entry, signal, count).catch(() => {
      // A new release may have replaced the files.
      knownIndex = null;
      throw signal.reason ?? new Breakdown("runtimeDownload");
    });
    inMemory.set(addressOf(entry), file);
    await withCache((cache) => cache.put(addressOf(entry), new Response(file)));
  }
  return Object.fromEntries(entries.map((entry) => [entry.name, /** @type {Blob} */ (inMemory.get(addressOf(entry)))]));
}

/**
 * Our own files for a sandbox.
 * @param {URL} entry A module of inside/.
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
export async function loadScript(entry, signal) {
  /** @param {URL} address */
  async function load({ href }) {
    const file = inMemory.get(href) ?? (await (await fetchOk(href, signal)).blob());
    inMemory.set(href, file);
    return file;
  }
  try {
    return {
      "frame.html": await load(new URL("./inside/frame.html", import.meta.url)),
      "boot.js": await load(new URL("./inside/boot.js", import.meta.url)),
      "entry.js": await load(entry),
    };
  } catch {
    throw signal.reason ?? new Breakdown("partMissing");
  }
}

/**
 * The runtimes lie beside the page, outside the folder of any one release.
 * @param {string} name
 */
const runtimeFile = (name) => new URL(`./runtimes/${name}`, document.baseURI);

/** @param {Entry} entry */
const addressOf = (entry) => runtimeFile(entry.path).href;

/** @param {Entry[]} entries */
const sizeOf = (entries) => entries.reduce((sum, entry) => sum + entry.bytes, 0);

/** @param {AbortSignal} [signal] */
async function readIndex(signal) {
  if (knownIndex) return knownIndex;
  const failed = () => Promise.reject(signal?.reason ?? new Breakdown("runtimeDownload"));
  const response = await fetch(runtimeFile("index.json"), { cache: "no-cache", signal }).catch(failed);
  if (response.status >= 500) return failed();
  // Some hosts answer for a missing file with a page, and call that a success.
  /** @type {Index | null} */
  const index = await response.json().catch((error) => (error instanceof SyntaxError ? null : failed()));
  if (index?.version !== INDEX_VERSION) throw new Breakdown("runtimeMissing");
  // Another release's runtimes could run a program wrongly under this one's scripts.
  if (index.sources !== RUNTIME_SOURCES) throw new Breakdown("partMissing");
  knownIndex = index;
  return index;
}

/**
 * Takes what the cache has into `inMemory`, and gives the rest.
 * @param {Entry[]} entries
 */
async function findAbsent(entries) {
  for (const entry of entries.filter((entry) => !inMemory.has(addressOf(entry)))) {
    const file = await withCache(async (cache) => (await cache.match(addressOf(entry)))?.blob());
    if (file?.size === entry.bytes) inMemory.set(addressOf(entry), file);
  }
  return entries.filter((entry) => !inMemory.has(addressOf(entry)));
}

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} count
 */
async function download(entry, signal, count) {
  // The browser's own cache would hold a second copy, and could hold a damaged one.
  const response = await fetchOk(addressOf(entry), signal, "no-store");
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": GZIP } }).blob();
  if (file.size !== entry.bytes) throw new Error("wrong size");
  // Unpacking checks the gzip checksum.
  await file.stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream(), { signal });
  return file;
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @param {RequestCache} [cache]
 */
async function fetchOk(address, signal, cache) {
  const response = await fetch(address, { signal, cache });
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

/**
 * Another copy of the page may share the origin, so only this copy's files go.
 * @param {Index} index
 */
function dropOutdated(index) {
  const current = Object.values(index.runtimes).flat().map(addressOf);
  return withCache(async (cache) => {
    for (const { url } of await cache.keys())
      if (url.startsWith(runtimeFile("").href) && !current.includes(url)) await cache.delete(url);
  });
}

/**
 * A cache that is absent, forbidden or full costs only another download.
 * @template T
 * @param {(cache: Cache) => Promise<T>} work
 */
async function withCache(work) {
  try {
    return await work(await caches.open("chainfall:runtimes"));
  } catch {
    return undefined;
  }
}
