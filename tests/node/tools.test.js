import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, makePuzzle, read } from "../../www/pkg/tools.js";

initSync({ module: readFileSync(new URL("../../www/pkg/tools_bg.wasm", import.meta.url)) });

for (const [game, pairs] of [["bricks"], ["mooyo"], ["puyo"], ["puyo", true]]) {
  test(`a seed makes the same ${game} puzzle${pairs ? " with pairs" : ""} in wasm and natively`, () => {
    for (const seed of [1, 2, 4e9]) {
      const flags = ["gen", "--game", game, "--seed", `${seed}`, ...(pairs ? ["--pairs"] : [])];
      const native = execFileSync("cargo", ["run", "--quiet", "--", ...flags], { encoding: "utf8" });
      assert.deepEqual(makePuzzle({ game, pairs: Boolean(pairs) }, seed).value, read(native).value.scene(0).puzzle);
    }
  });
}
