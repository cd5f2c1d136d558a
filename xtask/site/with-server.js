// `node with-server.js PROGRAM ARGS...` runs a test or a benchmark while dist/ is served at `CHAINFALL_URL`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import sirv from "sirv";
import { listen } from "../../npm/server.js";
import { ROOT } from "./bundle.js";

/** Under a sub-path, an absolute address in the page would break. */
const SUB_PATH = "some/where/";

// As on GitHub Pages, a browser may keep a file for ten minutes, so a reload does not fetch them all again.
const serveFile = sirv(join(ROOT, "dist"), { maxAge: 600 });
const server = await listen((request, response) => {
  if (!request.url?.startsWith(`/${SUB_PATH}`)) return void response.writeHead(404).end();
  request.url = request.url.slice(SUB_PATH.length);
  serveFile(request, response);
});

const [program, ...args] = process.argv.slice(2);
const env = { ...process.env, CHAINFALL_URL: server.url + SUB_PATH };
const [status] = await once(spawn(program, args, { env, stdio: "inherit" }), "exit");
process.exit(status ?? 1);
