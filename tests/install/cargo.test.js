import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { TARGET_DIR, emptyFolder, freshClone, run } from "./support.js";

function installAndSolve(...source) {
  const folder = emptyFolder();
  run(folder, ["cargo", "install", "--locked", "--root", ".", ...source]);
  assert.deepEqual(readdirSync(join(folder, "bin")), ["chainfall"]);
  assert.equal(run(folder, [join(folder, "bin/chainfall"), "solve"], "1\n1 3 2\n1 2 1\n1 1 1\n"), "#1 2\n");
  assert.ok(!existsSync(join(TARGET_DIR, "wasm32-unknown-unknown")), "it built for wasm");
}

test("cargo install from git gives the command line", () => {
  installAndSolve("--git", pathToFileURL(freshClone()).href, "chainfall");
});

test("cargo install from the package gives the command line", () => {
  rmSync(join(TARGET_DIR, "package"), { recursive: true, force: true });
  // Installing it is the verification.
  run(freshClone(), ["cargo", "package", "--locked", "--no-verify"]);
  const archive = readdirSync(join(TARGET_DIR, "package")).find((name) => name.endsWith(".crate"));
  const unpacked = emptyFolder();
  run(unpacked, ["tar", "--strip-components=1", "-xzf", join(TARGET_DIR, "package", archive)]);
  installAndSolve("--path", unpacked);
});
