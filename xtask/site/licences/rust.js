// What a build of our Rust holds of other people's work: crates, as cargo lists them, and the standard library.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { spdxText, textsIn } from "./notice.js";

/** @import { Work } from "./notice.js" */
/**
 * @typedef {object} Crate As `cargo metadata` describes it.
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string[]} authors
 * @property {string | null} repository
 * @property {string} manifest_path
 */

const STANDARD_LIBRARY_NOTICES = "LICENSES-rust.html";

/** @param {string} line */
function output(line) {
  const [program, ...args] = line.split(" ");
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: Infinity });
}

/** @type {Map<string, Crate[]>} */
const knownCrates = new Map();

/** All that the workspace may use on a target. Cargo downloads any that are missing. @param {string} target */
function cratesFor(target) {
  const command = `cargo metadata --locked --all-features --format-version 1 --filter-platform ${target}`;
  if (!knownCrates.has(target)) knownCrates.set(target, JSON.parse(output(command)).packages);
  return knownCrates.get(target) ?? [];
}

/** The SPDX package has no exceptions, and the Clang package no licence file, but a crate that we use has this text. */
export function apacheWithLlvmException() {
  const crates = cratesFor("x86_64-unknown-linux-gnu").filter(({ license }) => license?.includes("LLVM-exception"));
  const [text] = crates.flatMap((crate) => textsIn(dirname(crate.manifest_path), /LLVM-exception/));
  if (!text) throw new Error("no crate holds the text of the LLVM exception any more");
  return text;
}

/** @type {(crate: Crate) => Work} */
function workOf({ name, version, license, authors, repository, manifest_path: manifest }) {
  const notes = [license, `By ${authors.join(", ") || `the authors of ${name}`}`, repository ?? ""];
  const texts = textsIn(dirname(manifest));
  if (texts.length === 0) {
    if (!/\bMIT\b/.test(license) || license.includes("AND")) throw new Error(`${name} has no licence file`);
    texts.push(spdxText("MIT"));
  }
  return { name: `${name} ${version}`, notes, texts };
}

/**
 * Chainfall itself, and the crates that are linked into it.
 * @param {string} target
 * @returns {Work[]}
 */
export function crates(target) {
  const options = `--locked --package chainfall --all-features --edges normal,no-proc-macro --target ${target}`;
  const lines = output(`cargo tree ${options} --prefix none`).split("\n");
  const linked = new Set(lines.map((line) => line.trim().split(" ", 2).join(" ")));
  const works = cratesFor(target).filter(({ name, version }) => linked.has(`${name} v${version}`));
  return works.sort((a, b) => Number(b.name === "chainfall") - Number(a.name === "chainfall")).map(workOf);
}

/**
 * Also copies Rust's own list of the library's holders into `folder`, unless the toolchain was packaged without it.
 * @param {string} folder
 * @returns {Work}
 */
export function standardLibrary(folder) {
  const notes = [
    "MIT OR Apache-2.0, with tables under Unicode-3.0, and routines of LLVM's compiler-rt",
    "Copyright (c) The Rust Project Developers",
    "https://github.com/rust-lang/rust",
  ];
  const fullList = join(output("rustc --print sysroot").trim(), "share/doc/rust/COPYRIGHT-library.html");
  if (existsSync(fullList)) {
    copyFileSync(fullList, join(folder, STANDARD_LIBRARY_NOTICES));
    notes.push(`${STANDARD_LIBRARY_NOTICES}, beside this file, has the notices of its parts and of the crates in it.`);
  }
  const texts = [spdxText("MIT"), spdxText("Unicode-3.0"), apacheWithLlvmException()];
  return { name: "Rust's standard library", notes, texts };
}
