import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name));
const executablePath =
  process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);
if (!executablePath) throw new Error("No Chromium on PATH: install it, or name it in $CHROMIUM");

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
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
    { name: "shots", testMatch: "shots.js" },
  ],
});
