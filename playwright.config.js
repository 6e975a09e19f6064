import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/browser/support/site.js";

const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: [["list"], ["./tests/browser/support/slowest.js"]],
  use: {
    // WebGL is drawn in software here, so small is fast.
    viewport: { width: 640, height: 360 },
    // A worker would answer the requests that tests intercept. Those about it allow it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
  projects: [
    { name: "tests", testMatch: "*.test.js" },
    { name: "shots", testMatch: ["shots.js", "covers.js"] },
  ],
});
