// How the page's files are bundled and named, and the licences that go with them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Bundler, ROOT } from "../../xtask/site/bundle.js";
import { EMBEDDED } from "../../xtask/site/licences/embedded.js";

/** Bundles a script that names a worker, which names a wasm file. Gives the outputs' names. */
async function bundle(folder, wasm) {
  rmSync(join(folder, "out"), { recursive: true, force: true });
  const sources = {
    "main.js": 'new Worker(new URL("./worker.js", import.meta.url));',
    "worker.js": 'fetch(new URL("./engine.wasm", import.meta.url));',
    "engine.wasm": wasm,
  };
  mkdirSync(join(folder, "www"), { recursive: true });
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, "www", name), text);
  await new Bundler(join(folder, "out")).add(join(folder, "www/main.js"), { minify: true });
  return readdirSync(join(folder, "out")).sort();
}

test("a changed file gets a new name, and so does each script that names it", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "chainfall-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const names = await bundle(folder, "one");
  assert.match(names.join(" "), /^engine-\w+\.wasm main-\w+\.js worker-\w+\.js$/);
  assert.deepEqual(await bundle(folder, "one"), names);
  const unchanged = (await bundle(folder, "two")).filter((name) => names.includes(name));
  assert.deepEqual(unchanged, []);
});

const headings = (notice) => [...notice.matchAll(/^======== (.*) ========$/gm)].map(([, name]) => name);
const expectWorks = (notice, names) =>
  assert.deepEqual(
    names.filter((name) => !headings(notice).some((heading) => heading.startsWith(name))),
    [],
  );

test("dist/ has the licences of its scripts, wasm modules and runtimes, each with its holder", () => {
  const notice = readFileSync(join(ROOT, "dist/LICENSES.txt"), "utf8");
  expectWorks(notice, ["chainfall", "@codemirror/view", "encoding_rs", "gif", "Rust's standard library"]);
  expectWorks(notice, ["CPython", "Zstandard", "liblzma", "SQLite", "LLVM", "wasi-libc", "musl", "OpenJDK 17"]);
  for (const text of ["Marijn Haverbeke", "LLVM Exceptions to the Apache 2.0", "Class Path Exception"])
    assert.ok(notice.includes(text), text);
  assert.doesNotMatch(
    notice,
    /<(copyright holders?|owner)>|name of copyright owner|insert GPL|Internet Systems Consortium/,
  );
});

test("the list of what the runtimes hold was made for the installed releases", () => {
  for (const [name, release] of Object.entries(EMBEDDED.checkedFor)) {
    const { version } = JSON.parse(readFileSync(join(ROOT, "node_modules", name, "package.json")));
    assert.ok(version.startsWith(`${release}.`), `compare embedded.json with the build recipes of ${name} ${version}`);
  }
});

test("a release archive gets the licences of the command line", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "chainfall-licences-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = join(ROOT, "xtask/site/licences/command-line.js");
  execFileSync(process.execPath, [script, "x86_64-unknown-linux-musl", folder]);
  const notice = readFileSync(join(folder, "LICENSES.txt"), "utf8");
  expectWorks(notice, ["clap", "rustix", "Rust's standard library", "musl"]);
  assert.doesNotMatch(headings(notice).join(" "), /proptest|wasm-bindgen/);
});
