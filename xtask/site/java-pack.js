// Builds the pack of Java classes from the JDK on PATH, with ../java/BuildPack.java.
// www/js/judge/runners/jvm/README.md says what it holds.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** @typedef {{ vendor: string, version: string, home: string }} Jdk */

const SOURCES = fileURLToPath(new URL("../java", import.meta.url));
const CACHE = fileURLToPath(new URL("../../target/runtimes", import.meta.url));
/** The virtual machine replaces private methods of this release's classes. */
const RELEASE = "17";
const JAVA_OPTIONS = [
  "--add-exports=java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED",
  // A short run ends sooner without the optimising compiler.
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
];

const run = promisify(execFile);

/**
 * The JDK on PATH, or null if there is none of the right release.
 * @returns {Promise<Jdk | null>}
 */
export async function findJdk() {
  const { stderr } = await run("java", ["-XshowSettings:properties", "-version"]).catch(() => ({ stderr: "" }));
  /** @param {string} name */
  const property = (name) => stderr.match(new RegExp(`^ +${name} = (.*)`, "m"))?.[1] ?? "";
  const home = property("java.home");
  const hasCompiler = existsSync(join(home, "lib/ct.sym"));
  if (property("java.specification.version") !== RELEASE || !hasCompiler) return null;
  return { vendor: property("java.vendor"), version: property("java.runtime.version"), home };
}

/**
 * The pack's bytes. It is built again only when the JDK or ../java/ has changed.
 * @param {Jdk | null} [known] By default, the one on PATH.
 * @returns {Promise<Uint8Array>}
 */
export async function javaPack(known) {
  const jdk = known ?? (await findJdk());
  if (!jdk) throw new Error(`this needs JDK ${RELEASE} on PATH`);
  const hash = createHash("sha256")
    .update(`${jdk.vendor} ${jdk.version}`)
    .update(await packSources());
  const pack = join(CACHE, `java-${hash.digest("hex").slice(0, 16)}.pack`);
  if (!existsSync(pack)) await build(pack);
  return readFile(pack);
}

/** The contents of ../java/. */
export async function packSources() {
  const names = (await readdir(SOURCES, { recursive: true })).filter((name) => /\.(java|txt)$/.test(name));
  return Buffer.concat(await Promise.all(names.sort().map((name) => readFile(join(SOURCES, name)))));
}

/** @param {string} pack */
async function build(pack) {
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(join(CACHE, "java-"));
  try {
    // An interrupted run must not leave half a file under the final name.
    const part = join(folder, "pack");
    await run("java", [...JAVA_OPTIONS, join(SOURCES, "BuildPack.java"), SOURCES, folder, part]);
    await rename(part, pack);
  } finally {
    await rm(folder, { recursive: true });
  }
}
