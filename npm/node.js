// The engine for Node, ready to call: `init()` would fetch the wasm file, and Node cannot fetch files.

import { readFileSync } from "node:fs";
import { initSync } from "../www/pkg/chainfall.js";

initSync({ module: readFileSync(new URL("../www/pkg/chainfall_bg.wasm", import.meta.url)) });

export * from "../www/pkg/chainfall.js";
export { default } from "../www/pkg/chainfall.js";
