// The page's own modules.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read } from "../../npm/node.js";
import * as engine from "../../www/pkg/engine.js";
import * as solver from "../../www/pkg/solver.js";
import * as viewer from "../../www/pkg/viewer.js";

for (const [name, module] of Object.entries({ engine, solver, viewer })) {
  module.initSync({ module: readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url)) });
}

// With a test named too, cargo takes the features of the Rust tests, and so shares their build.
const built = execFileSync("cargo", ["build", "--quiet", "--bins", "--test", "search_memory", "--message-format=json"]);
const { executable } = `${built}`
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .find(({ target }) => target?.kind.includes("bin"));

const games = viewer.games().flatMap(({ game, isSimulation }) => (isSimulation ? [] : [game]));

for (const [game, pairs] of [...games.map((game) => [game]), ["puyo", true]]) {
  test(`a seed makes the same ${game} puzzle${pairs ? " with pairs" : ""} in wasm and natively`, () => {
    for (const seed of [1, 2, 4e9]) {
      const flags = ["gen", "--game", game, "--seed", `${seed}`, ...(pairs ? ["--pairs"] : [])];
      const native = execFileSync(executable, flags, { encoding: "utf8" });
      const made = solver.makePuzzle({ game, pairs: Boolean(pairs) }, seed).value;
      assert.deepEqual(made, read(native).value.scene(0).puzzle);
    }
  });
}
