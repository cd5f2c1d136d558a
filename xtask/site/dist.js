// The script of `cargo xtask dist`: writes dist/, ready for any static host, and prints its size.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { ROOT } from "./bundle.js";
import { writeLicences } from "./licences/site.js";
import { writeRelease } from "./page.js";
import { writeProblemPages } from "./problem-pages.js";
import { writeRuntimes } from "./runtimes.js";

const DIST = join(ROOT, "dist");
const { values } = parseArgs({ options: { "no-runtimes": { type: "boolean" } } });

rmSync(DIST, { recursive: true, force: true });
const { page, judge, bundled } = await writeRelease(DIST);
await writeProblemPages(DIST);
if (!values["no-runtimes"]) await writeRuntimes(DIST);
writeLicences(DIST, bundled);

/** @param {OfflinePart} part */
function sizeOf({ pack, large }) {
  const sizes = [pack, ...large].map((path) => gzipSync(readFileSync(join(DIST, path))).length);
  return `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB gzipped in ${sizes.length} files`;
}

// Not standard output, where `npm pack` prints the name of its archive.
console.error(`dist/ is written. The offline copy is ${sizeOf(page)}, and the judge adds ${sizeOf(judge)}.`);
