// Bundles the page's scripts and styles with esbuild, into one folder of files that are named after their contents.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { packSources } from "./java-pack.js";

/** @import { BuildOptions, Metafile, Plugin } from "esbuild" */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WWW = join(ROOT, "www");

/** How a script names a file that it does not import, such as a worker or a wasm module. */
const FILE_ADDRESS = /(?<=new URL\()["']([^"']+)["'](?=, import\.meta\.url\))/g;
/** The sandbox gets these from a runtime's download. */
const RUNTIME_MODULES = ["pyodide", "@yowasp/clang", "@bjorn3/browser_wasi_shim"];
/** Scripts fit the runtimes that were made from the same packages and Java sources. */
export const RUNTIME_SOURCES = await hashOfRuntimeSources();

async function hashOfRuntimeSources() {
  const hash = createHash("sha256").update(await packSources());
  for (const name of RUNTIME_MODULES) hash.update(await readFile(join(ROOT, "node_modules", name, "package.json")));
  return hash.digest("hex").slice(0, 16);
}

export class Bundler {
  /** Every source file that has gone into an output, from the root. @type {Set<string>} */
  inputs = new Set();
  /** @type {Metafile["outputs"]} */
  #outputs = {};
  #folder;
  #options;

  /**
   * @param {string} folder Where the output goes.
   * @param {BuildOptions} [options] Added to every build.
   */
  constructor(folder, options) {
    this.#folder = folder;
    this.#options = options;
  }

  /**
   * Bundles a script or style sheet, or copies a file of another kind. Gives the output's name.
   * @param {string} file
   * @param {BuildOptions} [options]
   */
  async add(file, options) {
    const { metafile } = await build({
      entryPoints: [file],
      absWorkingDir: ROOT,
      outdir: this.#folder,
      entryNames: "[name]-[hash]",
      chunkNames: "[name]-[hash]",
      bundle: true,
      format: "esm",
      charset: "utf8",
      // Safari 16.4 has no nested CSS.
      supported: { nesting: false },
      loader: { ".wasm": "copy", ".html": "copy", ".svg": "dataurl", ".py": "text", ".h": "text" },
      external: RUNTIME_MODULES,
      define: { RUNTIME_SOURCES: JSON.stringify(RUNTIME_SOURCES) },
      plugins: [this.#fileAddresses(file)],
      ...this.#options,
      ...options,
      metafile: true,
    });
    for (const input of Object.keys(metafile.inputs)) this.inputs.add(input);
    const outputs = Object.entries(metafile.outputs);
    // A copied file is the only output, and is not marked as an entry point.
    const [path, output] =
      outputs.find(([, { entryPoint }]) => entryPoint && join(ROOT, entryPoint) === file) ?? outputs[0];
    output.entryPoint ??= Object.keys(metafile.inputs)[0];
    Object.assign(this.#outputs, metafile.outputs);
    return basename(path);
  }

  /**
   * The names of the outputs that are loaded only for the sake of sources in some folders.
   * @param {RegExp} folders Matches their files' paths from the root.
   */
  onlyFor(folders) {
    const paths = Object.keys(this.#outputs);
    const isOtherEntry = (/** @type {string} */ path) => {
      const { entryPoint } = this.#outputs[path];
      return entryPoint !== undefined && !folders.test(entryPoint);
    };
    const neededElsewhere = new Set(paths.filter(isOtherEntry));
    // The loop also visits what it adds.
    for (const needed of neededElsewhere) {
      for (const { path, kind, external } of this.#outputs[needed].imports) {
        if (kind === "import-statement" && !external) neededElsewhere.add(path);
      }
    }
    return paths.filter((path) => !neededElsewhere.has(path)).map((path) => basename(path));
  }

  /**
   * Adds each file that a script names by `new URL("./file", import.meta.url)`, which esbuild does not follow.
   * @param {string} entry
   * @returns {Plugin}
   */
  #fileAddresses(entry) {
    /** @param {{ path: string }} script */
    const load = async ({ path }) => {
      let contents = await readFile(path, "utf8");
      for (const [literal, address] of contents.matchAll(FILE_ADDRESS)) {
        const file = resolve(dirname(path), address);
        if (file === entry) throw new Error(`${entry} cannot import ${path}, which holds its address`);
        contents = contents.replace(`new URL(${literal}`, `new URL("./${await this.add(file)}"`);
      }
      return { contents };
    };
    return { name: "file-addresses", setup: (build) => build.onLoad({ filter: /[\\/]www[\\/].*\.js$/ }, load) };
  }
}
