import { tmpdir } from "node:os";
import { join } from "node:path";

/** Chromium reads only the last such list, so this one repeats what Playwright needs from its own. */
const DISABLED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
  // The browser's own traffic.
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // Each starts a renderer for every test, which together cost more than a short test does.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/**
 * On Linux, Chromium's crash reporter is what turns a wasm access outside memory into an exception. The whole browser
 * starts one by itself. The headless shell does not, and loses the tab.
 */
const CRASH_REPORTER = process.env.CHAINFALL_CHROMIUM?.endsWith("chromium-headless-shell")
  ? ["--enable-crash-reporter", `--crash-dumps-dir=${join(tmpdir(), "chainfall-crashes")}`]
  : [];

/** How the tests and benchmarks start Chromium. `cargo xtask` finds the browser and names it in the environment. */
export const launchOptions = {
  executablePath: process.env.CHAINFALL_CHROMIUM,
  // The browser's own traffic would slow a run, or stall it on a closed network.
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${DISABLED_FEATURES}`,
    ...CRASH_REPORTER,
  ],
};
