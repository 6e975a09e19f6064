// Serves dist/ under a sub-path on loopback, as a GitHub Pages project site would be.

import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

const PREFIX = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/** A browser's path: from an environment variable, or else the first of these names on PATH. */
export function findProgram(variable, names) {
  const onPath = (name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name));
  const found = process.env[variable] ?? names.flatMap(onPath).find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH: install it, or name it in $${variable}`);
  return found;
}

/** The name of the folder that holds a built site's release. */
export const releaseIn = (site) => readFileSync(`${site}/sw.js`, "utf8").match(/RELEASE = "(\w+)"/)[1];

/** The bytes that these files of dist/ come to, each counted once. */
export const gzipped = (names) => [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);

/** Change `folder` to publish something else. Files may be cached for ten minutes, as on GitHub Pages. */
export async function serveSite() {
  const site = { folder: "dist", pages: {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PREFIX.length) || "index.html";
    const body = pathname.startsWith(PREFIX) && (site.pages[name] ?? (await readFile(path.join(site.folder, name)).catch(() => null)));
    const headers = { "content-type": TYPES[path.extname(name)] ?? "text/plain", "cache-control": "max-age=600" };
    response.writeHead(body ? 200 : 404, headers);
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, close });
}

/** The id of every game, each of which has a recording. */
export const GAMES = [...new Set(JSON.parse(readFileSync("tests/fixtures/recordings.json")).map(({ game }) => game))];
