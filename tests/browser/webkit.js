// Tests the site in WebKitGTK, the nearest to Safari that Linux has. It needs a display, and speaks only plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { testIn } from "./support/engine.js";

const NAMED_KEYS = { Enter: "\uE006", ArrowUp: "\uE013" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const port = await freePort();
const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
process.on("exit", () => driver.kill());

async function call(method, path, body) {
  const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

for (let tries = 0; tries < 100 && !(await call("GET", "status").catch(() => null)); tries++) await sleep(100);
const { sessionId } = await call("POST", "session", { capabilities: { alwaysMatch: { timeouts: { script: 240_000 } } } });
const session = `session/${sessionId}`;

function strike(key, ...types) {
  const actions = types.map((type) => ({ type, value: NAMED_KEYS[key] ?? key }));
  return call("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
}

const page = {
  goto: (url) => call("POST", `${session}/url`, { url }),
  evaluate: (code, ...args) => call("POST", `${session}/execute/sync`, { script: `return ${code instanceof Function ? `(${code})(...arguments)` : code}`, args }),
  keyboard: { press: (key) => strike(key, "keyDown", "keyUp"), down: (key) => strike(key, "keyDown") },
  close: () => call("DELETE", `${session}/actions`).then(() => page.goto("about:blank")),
};

await testIn({ newPage: () => page, close: () => call("DELETE", session).finally(() => driver.kill()) });
