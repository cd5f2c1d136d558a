// Writes the page from www/: the few files whose addresses last, and all else in assets/, named after its contents.
// So a browser can never mix cached files of two releases.

import { createHash } from "node:crypto";
import { copyFile, readFile, readdir, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { Bundler, WWW } from "./bundle.js";

/** Others link to these, or a browser looks them up again. */
const COPIED = ["player.js", "manifest.webmanifest", "icon.svg", "app-icon-192.png", "app-icon-512.png"];

/** As index.html names them. */
const SCRIPT = "./js/main.js";
const STYLES = "./css/page.css";

/** A larger file is likely to be in the browser's cache already, or to outlast a release. */
const LARGEST_PACKED_FILE = 20_000;
/** @type {Record<string, string | undefined>} */
const TEXT_TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".html": "text/html",
};

/**
 * The page for the edit loop: readable, with source maps, and never kept offline. Gives the bundled sources.
 * @param {string} site
 */
export async function writeDevelopmentPage(site) {
  const bundler = new Bundler(join(site, "assets"), { sourcemap: true });
  await writePage(site, bundler);
  return bundler.inputs;
}

/**
 * The page for hosting, in a folder that is empty. Gives the parts of its offline copy, and the bundled sources.
 * @param {string} site
 */
export async function writeRelease(site) {
  const bundler = new Bundler(join(site, "assets"), { minify: true, legalComments: "none" });
  const html = await writePage(site, bundler);

  const paths = await filesIn(site);
  const hash = createHash("sha256").update(await readFile(join(WWW, "offline.js")));
  for (const path of paths) hash.update(path).update(await readFile(join(site, path)));
  const name = hash.digest("hex").slice(0, 16);
  await writeFile(join(site, "index.html"), html.replace("<html", `<html data-release="${name}"`));

  const judgeSources = /^www\/js\/(judge|classroom|own)\//;
  const judgePaths = bundler.onlyFor(judgeSources).map((file) => `assets/${file}`);
  const lasting = paths.filter((path) => !path.startsWith("assets/"));
  // A browser keeps the app's icons itself when it installs the page.
  const pagePaths = paths.filter((path) => !judgePaths.includes(path) && !path.startsWith("app-icon"));
  const page = await writePart(site, `assets/offline-page-${name}.json`, pagePaths);
  const judge = await writePart(site, `assets/offline-judge-${name}.json`, judgePaths);
  const define = { RELEASE: JSON.stringify({ name, page, judge, lasting }) };
  await bundler.add(join(WWW, "offline.js"), { outdir: site, entryNames: "[name]", define });
  return { page, judge, bundled: bundler.inputs };
}

/**
 * A part of the offline copy. Its small files are also written as one pack: one request, which compresses better.
 * @param {string} site
 * @param {string} pack The pack's path.
 * @param {string[]} paths
 * @returns {Promise<OfflinePart>}
 */
async function writePart(site, pack, paths) {
  const packed = [];
  const large = [];
  for (const path of paths) {
    const contents = await readFile(join(site, path));
    const type = TEXT_TYPES[extname(path)];
    if (type && contents.length <= LARGEST_PACKED_FILE) packed.push({ path, type, text: contents.toString() });
    else large.push(path);
  }
  // Gzip looks only a short way back, so texts in one language compress better side by side.
  const isKorean = (/** @type {{ text: string }} */ file) => Number(/[가-힣]{2}/.test(file.text));
  packed.sort((a, b) => isKorean(a) - isKorean(b));
  await writeFile(join(site, pack), JSON.stringify(packed));
  return { pack, large };
}

/**
 * Gives the text of index.html.
 * @param {string} site
 * @param {Bundler} bundler
 */
async function writePage(site, bundler) {
  const main = join(WWW, SCRIPT);
  // Injected into every file, the first screen's code becomes one chunk. As thirty, it would compress far worse.
  const script = await bundler.add(main, { splitting: true, inject: [main] });
  const styles = await bundler.add(join(WWW, STYLES));
  for (const file of COPIED) await copyFile(join(WWW, file), join(site, file));

  const source = await readFile(join(WWW, "index.html"), "utf8");
  const html = source.replace(SCRIPT, `./assets/${script}`).replace(STYLES, `./assets/${styles}`);
  await writeFile(join(site, "index.html"), html);
  return html;
}

/**
 * The paths of the files below a folder, in order, with `/` between folders on every system.
 * @param {string} folder
 */
async function filesIn(folder) {
  const paths = await readdir(folder, { recursive: true });
  const files = paths.filter((path) => /\.\w+$/.test(path));
  return files.map((path) => path.replaceAll("\\", "/")).sort();
}
