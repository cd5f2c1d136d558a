// The notices that ship with the site: one for the runtimes' folder, and one for the whole, to which the page links.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../bundle.js";
import { EMBEDDED, embeddedWork } from "./embedded.js";
import { notice, spdxText, textsIn } from "./notice.js";
import { crates, standardLibrary } from "./rust.js";

/** @import { Jdk } from "../java-pack.js" */
/** @import { Work } from "./notice.js" */

const PAGE_INTRODUCTION = `The scripts and wasm modules of Chainfall hold the works below, each under its own licence.
If this copy runs Python, C, C++ and Java, runtimes/LICENSES.txt has the notices of those.`;
const RUNTIMES_INTRODUCTION = `The files in runtimes/ are other people's work, gzipped, and Chainfall's own licence does not cover them.
Python is the npm package pyodide, unchanged. C and C++ are the npm packages @yowasp/clang and
@bjorn3/browser_wasi_shim, whose scripts are bundled by esbuild. Java, if it is here, is packed from OpenJDK.`;

/**
 * @param {string} folder From the root.
 * @returns {Work}
 */
function npmPackage(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
  const texts = textsIn(join(ROOT, folder));
  if (texts.length === 0) throw new Error(`${name} has no licence file`);
  return { name: `${name} ${version}`, notes: author ? [license, `By ${author.name ?? author}`] : [license], texts };
}

/** @type {(jdk: Jdk) => Work} */
function openJdk({ vendor, version, home }) {
  const notes = [
    "GPL-2.0-only WITH Classpath-exception-2.0",
    "Copyright (c) Oracle and/or its affiliates, and others",
    `https://github.com/openjdk/jdk17u/tree/jdk-${version.split(/[-+]/)[0]}-ga`,
    `Built by ${vendor}, who publishes the source with any patches of its own.`,
    "The pack holds some of its class files, less their debugging information, and the signatures in its lib/ct.sym.",
    "The classes in chainfall/ and those named *Patch are Chainfall's. Their source, and the program that makes the",
    "pack, are in xtask/java/ of Chainfall's source code.",
  ];
  // Not every JDK has the GPL among its files. This template says where that text belongs.
  const licence = spdxText("GPL-2.0-with-classpath-exception").replace(/^insert .*/, spdxText("GPL-2.0-only"));
  const legal = join(home, "legal/java.base");
  const ownTexts = existsSync(legal) ? textsIn(legal, /^[A-Z_]+$|^(unicode|cldr|icu)\.md$/) : [];
  return { name: `OpenJDK ${version}`, notes, texts: [licence, ...ownTexts] };
}

/**
 * @param {string} folder
 * @param {Jdk | null} jdk
 */
export function writeRuntimeLicences(folder, jdk) {
  const works = [...EMBEDDED.python, ...EMBEDDED.clang, ...EMBEDDED.musl].map(embeddedWork);
  works.push(npmPackage("node_modules/@bjorn3/browser_wasi_shim"));
  if (jdk) works.push(openJdk(jdk));
  writeFileSync(join(folder, "LICENSES.txt"), notice(RUNTIMES_INTRODUCTION, works));
}

/**
 * It repeats the runtimes' notice if that has been written, so that the page needs only one link.
 * @param {string} site
 * @param {Set<string>} bundled The paths of the files that went into the page's scripts.
 */
export function writeLicences(site, bundled) {
  const packages = new Set([...bundled].flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const works = [...crates("wasm32-unknown-unknown"), standardLibrary(site), ...[...packages].sort().map(npmPackage)];
  const texts = [notice(PAGE_INTRODUCTION, works)];
  const ofRuntimes = join(site, "runtimes/LICENSES.txt");
  if (existsSync(ofRuntimes)) texts.push(readFileSync(ofRuntimes, "utf8").trimStart());
  writeFileSync(join(site, "LICENSES.txt"), texts.join("\n\n"));
}
