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
  ],
};
