// The script of `cargo xtask serve`: serves the page to this machine, and bundles it again at each load.

import { rmSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import { listenOrExit, readPort } from "../../npm/server.js";
import { ROOT } from "./bundle.js";
import { writeLicences } from "./licences/site.js";
import { writeDevelopmentPage } from "./page.js";
import { writeProblemPages } from "./problem-pages.js";
import { writeRuntimes } from "./runtimes.js";

const SITE = join(ROOT, "target/site");
const port = readPort("Usage: cargo xtask serve [--port PORT]");

rmSync(SITE, { recursive: true, force: true });
await writeProblemPages(SITE);
await writeRuntimes(SITE);
writeLicences(SITE, await writeDevelopmentPage(SITE));

const serveFile = sirv(SITE, { dev: true });
await listenOrExit(port, async (request, response) => {
  try {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) await writeDevelopmentPage(SITE);
    serveFile(request, response);
  } catch (error) {
    response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" }).end(String(error));
  }
});
