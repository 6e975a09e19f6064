// Tests the site in Firefox, which has WebGL only with a display.

import puppeteer from "puppeteer-core";
import { testIn } from "./support/engine.js";
import { findProgram } from "./support/site.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
  headless: false,
  defaultViewport: { width: 640, height: 360 },
  extraPrefsFirefox: { "webgl.force-enabled": true, "network.dns.disabled": true },
});
await testIn(browser);
