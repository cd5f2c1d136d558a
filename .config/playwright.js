import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const baseURL = process.env.CHAINFALL_URL;
if (!baseURL) throw new Error("Run these tests with `cargo xtask test browser`, which builds and serves the page.");

export default defineConfig({
  testDir: "../tests/browser",
  outputDir: "../target/browser-tests",
  fullyParallel: true,
  // Each file in runners/ keeps one worker for long, so they start first.
  projects: [
    { name: "runners", testMatch: "runners/*.spec.js" },
    { name: "page", testIgnore: "runners/*" },
  ],
  // Part of a test is waiting, so one worker for each core would leave the cores idle.
  workers: availableParallelism() + 1,
  grepInvert: process.env.CHAINFALL_EXHAUSTIVE ? undefined : /@exhaustive/,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because a busy machine is not a failure.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // The address has a sub-path: open the page with `page.goto("./")`.
  use: { baseURL, launchOptions, locale: "en-US", serviceWorkers: "block", screenshot: "only-on-failure" },
});
