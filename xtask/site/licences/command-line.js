// `node command-line.js TARGET FOLDER` writes the notices for a release archive of the command line.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EMBEDDED, embeddedWork } from "./embedded.js";
import { notice } from "./notice.js";
import { crates, standardLibrary } from "./rust.js";

const [target, folder] = process.argv.slice(2);
const works = [...crates(target), standardLibrary(folder)];
// Rust links these into a program that needs no C library of the system.
if (target.endsWith("-musl")) works.push(...[...EMBEDDED.musl, ...EMBEDDED.unwinder].map(embeddedWork));
const introduction = "The program chainfall holds the works below, each under its own licence.";
writeFileSync(join(folder, "LICENSES.txt"), notice(introduction, works));
