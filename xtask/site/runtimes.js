// Packs Python and Clang from node_modules/, and Java from the JDK, for the page to fetch on demand through index.json.
//
// Each file is gzipped here, because few hosts compress files this large. It is named after its contents, so that a
// browser keeps it from one release to the next.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { ROOT, RUNTIME_SOURCES } from "./bundle.js";
import { findJdk, javaPack } from "./java-pack.js";
import { writeRuntimeLicences } from "./licences/site.js";

const INDEX_VERSION = 1;
/** Some hosts refuse a larger file. */
const LARGEST_FILE = 25_000_000;
/** Gzipping takes seconds, so its results are kept here. */
const CACHE = join(ROOT, "target/runtimes");

/**
 * Each runtime's files: the name that its scripts import or fetch, and how to get the contents.
 * @type {Record<string, Record<string, () => Promise<Uint8Array>>>}
 */
const RUNTIMES = {
  python: {
    pyodide: () => packageFile("pyodide/pyodide.mjs"),
    "pyodide/pyodide.asm.mjs": () => packageFile("pyodide/pyodide.asm.mjs"),
    "pyodide.asm.wasm": () => packageFile("pyodide/pyodide.asm.wasm"),
    "pyodide-lock.json": () => packageFile("pyodide/pyodide-lock.json"),
    "python_stdlib.zip": () => packageFile("pyodide/python_stdlib.zip"),
  },
  clang: {
    "@bjorn3/browser_wasi_shim": () => packageAsModule("@bjorn3/browser_wasi_shim"),
    "@yowasp/clang": () => packageAsModule("@yowasp/clang"),
    "llvm.core.wasm": () => packageFile("@yowasp/clang/gen/llvm.core.wasm"),
    "llvm.core2.wasm": () => packageFile("@yowasp/clang/gen/llvm.core2.wasm"),
    "llvm.core3.wasm": () => packageFile("@yowasp/clang/gen/llvm.core3.wasm"),
    "llvm.core4.wasm": () => packageFile("@yowasp/clang/gen/llvm.core4.wasm"),
    "llvm-resources.tar": () => packageFile("@yowasp/clang/gen/llvm-resources.tar"),
  },
};

/**
 * Writes runtimes/ in a site's folder.
 * @param {string} site
 */
export async function writeRuntimes(site) {
  const folder = join(site, "runtimes");
  await mkdir(folder, { recursive: true });
  await mkdir(CACHE, { recursive: true });
  /** @type {Record<string, object[]>} */
  const runtimes = {};
  for (const [runtime, files] of Object.entries(RUNTIMES)) {
    const entries = Object.entries(files).map(async ([name, read]) => store(folder, name, await read()));
    runtimes[runtime] = await Promise.all(entries);
  }
  const jdk = await findJdk();
  if (jdk) runtimes.java = [await store(folder, "java.pack", await javaPack(jdk))];
  else console.warn("warning: there is no JDK 17 on PATH, so this page will not run Java");
  const index = { version: INDEX_VERSION, sources: RUNTIME_SOURCES, runtimes };
  await writeFile(join(folder, "index.json"), JSON.stringify(index));
  writeRuntimeLicences(folder, jdk);
}

/** @param {string} path */
const packageFile = (path) => readFile(join(ROOT, "node_modules", path));

/** @param {string} name */
async function packageAsModule(name) {
  const { outputFiles } = await build({
    entryPoints: [name],
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    external: ["node:*"],
    // The module runs from a blob, whose address cannot be the base of another.
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
    write: false,
  });
  return outputFiles[0].contents;
}

/**
 * Writes one file, and gives its entry in the index.
 * @param {string} folder
 * @param {string} name
 * @param {Uint8Array} contents
 */
async function store(folder, name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 16);
  // Not `.gz`, which some hosts have the browser unpack.
  const path = `${basename(name)}-${hash}.bin`;
  const cached = join(CACHE, path);
  if (!existsSync(cached)) {
    // An interrupted run must not leave half a file under the final name.
    await writeFile(`${cached}.part`, await promisify(gzip)(contents));
    await rename(`${cached}.part`, cached);
  }
  const { size } = await stat(cached);
  if (size > LARGEST_FILE) throw new Error(`${name} is ${size} bytes gzipped, which some hosts refuse`);
  await copyFile(cached, join(folder, path));
  return { name, path, bytes: size };
}
