// The works inside prebuilt binaries, whose packages carry no notices of their own. embedded.json lists them.

import { readFileSync } from "node:fs";
import { spdxText } from "./notice.js";
import { apacheWithLlvmException } from "./rust.js";

/** @typedef {{ name: string, licences: string[], notes: string[] }} Entry `licences` are SPDX ids, and all apply. */

/**
 * `checkedFor` gives the versions of the npm packages whose build recipes the list was made from.
 * @type {{ checkedFor: Record<string, string> } & Record<"python" | "clang" | "musl" | "unwinder", Entry[]>}
 */
export const EMBEDDED = JSON.parse(readFileSync(new URL("embedded.json", import.meta.url), "utf8"));

/** @type {(entry: Entry) => import("./notice.js").Work} */
export const embeddedWork = ({ name, licences, notes }) => ({
  name,
  notes: [licences.join(" AND "), ...notes].filter(Boolean),
  texts: licences.map((id) => (id === "Apache-2.0 WITH LLVM-exception" ? apacheWithLlvmException() : spdxText(id))),
});
