// The npm package as it is packed from this checkout. `cargo xtask test install` also builds and installs it afresh.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../xtask/site/bundle.js";

const folder = mkdtempSync(join(tmpdir(), "chainfall-package-"));
after(() => rmSync(folder, { recursive: true }));

// npm 10 runs `prepare`, which would write dist/ again, even with --ignore-scripts. So this packs a copy with no scripts.
const copy = join(folder, "checkout");
for (const path of ["dist", "npm", "www"]) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: copy }));
for (const { path } of files) cpSync(join(ROOT, path), join(folder, "node_modules/chainfall", path));

/** Gives what Node printed. */
function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function runExampleIn(page) {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, page), "utf8"));
  writeFileSync(join(folder, "example.mjs"), example);
  return node("example.mjs");
}

test("the examples in the docs run", () => {
  assert.equal(runExampleIn("docs/hosting.md"), "2 bricks left after a shot in column 1\n");
  assert.match(runExampleIn("docs/api.md"), /^start .*\nmarble .*\nblast .*\nfall /);
});

test("it has the page and the player, without the runtimes", () => {
  const paths = files.map(({ path }) => path);
  for (const path of ["dist/index.html", "dist/LICENSES.txt", "npm/player.js", "www/player.js"])
    assert.ok(paths.includes(path), path);
  assert.ok(!paths.some((path) => path.includes("runtimes")));
});

test("its types fit the documented calls, and hide the page's own exports", () => {
  writeFileSync(
    join(folder, "typed.mts"),
    `import init, { read, replay, solve, trace } from "chainfall";
    import type { Beat, Progress, Puzzle, Rules, Scene, Step, Task } from "chainfall";
    // @ts-expect-error: the page's own function
    import { makePuzzle } from "chainfall";
    // @ts-expect-error: the page's own type
    import type { Recipe } from "chainfall";
    await init();
    const input = read("");
    const scene: Scene | null = input.ok ? input.value.scene(0) : null;
    const best = scene && solve(scene.puzzle);
    export const progress: Progress | null = best?.ok ? best.value : null;
    // @ts-expect-error: a number is no puzzle
    solve(1);`,
  );
  const tsc = join(ROOT, "node_modules/@typescript/native/bin/tsc");
  node(tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "esnext", "typed.mts");
});

test("its declarations have no any", () => {
  for (const module of ["engine", "solver"]) {
    const declarations = readFileSync(join(ROOT, `www/pkg/${module}.d.ts`), "utf8");
    assert.doesNotMatch(declarations.replace(/\/\*.*?\*\//gs, ""), /\bany\b/);
  }
});
