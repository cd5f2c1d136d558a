#!/usr/bin/env node
// `npx chainfall`: serves the built page to this machine only.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const HOST = "127.0.0.1";
const USAGE = `Usage: npx chainfall [--port PORT]

Serves the Chainfall page to this machine only. The port is 8080 unless given; 0 takes any free one.
Commands such as \`chainfall solve\` belong to the Rust program, which cargo installs.`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/** @param {string} port */
function serve(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail("--port takes a number from 0 to 65535");
  const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { etag: true, maxAge: 0 }));
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE") fail(`port ${port} is taken; stop what uses it, or choose another with --port`);
    fail(`cannot listen on port ${port}: ${error.message}`);
  });
  server.listen(Number(port), HOST, () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Chainfall is at http://${HOST}:${address.port}/ (Ctrl+C stops it)`);
  });
}

const { help, port = "8080" } = readOptions();
if (help) console.log(USAGE);
else serve(port);
