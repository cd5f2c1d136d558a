// What the runners' tests share: the runners and the runtimes under a sub-path, with an empty page in place of the app.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { fixOf, withFix } from "../../../www/js/judge/fix/change.js";
import { listEdits } from "../../../www/js/judge/fix/edits.js";
import { Sites } from "../../../www/js/judge/fix/sites.js";
import { withSwitch } from "../../../www/js/judge/fix/switch.js";
import { Syntax } from "../../../www/js/judge/fix/syntax.js";
import * as engine from "../../../www/pkg/engine.js";
import { Bundler, ROOT, WWW } from "../../../xtask/site/bundle.js";

engine.initSync({ module: readFileSync(join(WWW, "pkg/engine_bg.wasm")) });
export { engine };

const SUB_PATH = "/some/where";
export const FOLDER = mkdtempSync(join(tmpdir(), "chainfall-runners-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));
const www = sirv(FOLDER, { dev: true });

let written;
async function writeSite() {
  await new Bundler(FOLDER).add(join(WWW, "js/judge/runners/runner.js"), { entryNames: "[name]" });
  symlinkSync(join(ROOT, "dist/runtimes"), join(FOLDER, "runtimes"), "junction");
}

export class Site {
  /** The path of every request so far. */
  requests = [];
  /** May answer a request in the site's place, and then returns true. */
  intercept = () => false;

  #server = createServer((request, response) => {
    this.requests.push(request.url);
    request.url = request.url.replace(SUB_PATH, "");
    if (this.intercept(request, response)) return;
    if (request.url === "/") response.setHeader("Content-Type", "text/html").end("<!doctype html><body>");
    else www(request, response);
  });

  async start() {
    await (written ??= writeSite());
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}/`;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /** Loads the page, with the runner as `window.runner`. */
  async open(page) {
    await page.goto(this.url);
    await page.evaluate(async () => void (window.runner = await import("./runner.js")));
    return page;
  }
}

/** Prepares a program and runs it on each input. Gives the runs, or why there were none. */
export function judge(
  page,
  language,
  source,
  { inputs = ["3 4\n"], limitMs = 20_000, game = "mooyo", recorder, variants, args } = {},
) {
  const io = engine.programIo(game, language, source).value;
  return page.evaluate(
    async ({ program, inputs, limitMs, variants, args }) => {
      const progress = (window.progress = []);
      const watch = { signal: new AbortController().signal, onProgress: (step) => progress.push(step) };
      const prepared = await window.runner.prepare(program, watch).catch((error) => {
        if (!error.key) throw error;
        return { kind: "breakdown", key: error.key, ...(error.cause && { cause: error.cause.message }) };
      });
      if (prepared.kind !== "ready") return prepared;
      const runs = [];
      for (const input of inputs)
        for (const variant of variants ?? [undefined]) runs.push(await prepared.run(input, limitMs, variant, args));
      prepared.close();
      window.edits = prepared.edits;
      return runs;
    },
    { program: { language, source, io, recorder, hasVariants: Boolean(variants) }, inputs, limitMs, variants, args },
  );
}

/** Gives the tests of a file one page, in order, since a runtime takes seconds to start. */
export function sharePage(language) {
  const shared = {
    judge: (source, options) => judge(shared.page, options?.language ?? language, source, options),
    /** Those of the last program that ran. */
    edits: () => shared.page.evaluate(() => window.edits),
    /** The first run. */
    async run(source, options) {
      const runs = await shared.judge(source, options);
      return runs[0] ?? runs;
    },
    /** Builds a fifth of the edits of a tested fix at once, and gives the outputs of those that make these sources. */
    async runVariants(source, wanted, options) {
      const syntax = new Syntax(options?.language ?? language, source);
      const sites = new Sites(syntax);
      const edited = (edit) => withFix(source, fixOf(source, edit));
      const edits = listEdits(syntax)
        .filter((edit) => sites.of(edit))
        .filter((edit, index) => index % 5 === 0 || wanted.includes(edited(edit)));
      const sources = [source, ...edits.map(edited)];
      const variants = wanted.map((edited) => sources.indexOf(edited));
      expect(variants).not.toContain(-1);
      const runs = await shared.judge(withSwitch(syntax, sites, edits), { ...options, variants });
      expect(runs).toBeInstanceOf(Array);
      return runs.map(({ ending, output }) => (ending === "done" ? output.trim() : ending));
    },
    /** Expects that every run ends well, and prints this. */
    async expectOutput(source, output, options) {
      const inputs = options?.inputs ?? ["3 4\n", "3 4\n"];
      const runs = await shared.judge(source, { ...options, inputs });
      expect(runs, source).toMatchObject(inputs.map(() => ({ ending: "done", output })));
    },
  };
  test.describe.configure({ mode: "default", timeout: 240_000 });
  test.beforeAll(async ({ browser }) => {
    shared.site = await new Site().start();
    shared.page = await shared.site.open(await browser.newPage());
  });
  test.afterAll(async () => {
    await shared.page.close();
    shared.site.stop();
  });
  return shared;
}

/** For a judge that calls `solution`. */
export const CALLED = { game: "friends", inputs: ["2 3\nABC\nDEF\n", "2 3\nABC\nDEF\n"] };
