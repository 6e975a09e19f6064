// Serves dist/ under a sub-path on loopback, as a GitHub Pages project site would be.

import { existsSync, readFileSync, readdirSync } from "node:fs";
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

/** The parts that a game fetches while it is already being played. */
export const FETCHED_IN_PLAY = /part-(growing-up-scenes|((hub|import|night)_)*office(_prizes)?)\./;

const CACHED = { "cache-control": "max-age=600" };

/** What a bad network does in place of sending a file. Whatever it sends may be cached. */
export const TROUBLE = {
  "never answers": () => {},
  "stalls half way": (response, body, headers) => response.writeHead(200, headers).write(body.subarray(0, body.length >> 1)),
  "drops the connection": (response) => response.destroy(),
  "answers 404": (response) => response.writeHead(404, CACHED).end(),
  "answers 503": (response) => response.writeHead(503).end(),
  "answers with a portal's page": (response) => response.writeHead(200, { ...CACHED, "content-type": "text/html" }).end("<h1>Sign in to the wifi</h1>"),
  "cuts it short": (response, body, headers) => response.writeHead(200, headers).end(body.subarray(0, -9)),
  "alters a byte": (response, body, headers) => response.writeHead(200, headers).end(body.map((byte, at) => byte ^ (at === body.length - 2))),
};

/**
 * Change `folder` to publish something else. Files may be cached for ten minutes, as on GitHub Pages.
 * After `spoil(pattern, trouble)`, and until `mend()`, one of `TROUBLE` answers for the files whose names match.
 * `asked(pattern)` counts the requests for such files.
 */
export async function serveSite() {
  const requests = [];
  let spoiled;
  const site = {
    folder: "dist",
    pages: {},
    spoil: (pattern, trouble) => (spoiled = { pattern, trouble }),
    mend: () => (spoiled = undefined),
    asked: (pattern) => requests.filter((name) => pattern.test(name)).length,
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PREFIX.length) || "index.html";
    const body = pathname.startsWith(PREFIX) && (site.pages[name] ?? (await readFile(path.join(site.folder, name)).catch(() => null)));
    const headers = { "content-type": TYPES[path.extname(name)] ?? "text/plain", ...CACHED };
    requests.push(name);
    if (spoiled?.pattern.test(name)) return spoiled.trouble(response, body, headers);
    response.writeHead(body ? 200 : 404, headers);
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, close });
}

const LATER = readdirSync("tests/fixtures").filter((name) => name.startsWith("recordings-"));
export const RECORDINGS = ["recordings.json", ...LATER].flatMap((name) => JSON.parse(readFileSync(`tests/fixtures/${name}`)));
/** Every mode has a recording. Classic's do not name their mode. `query` chooses it in a route. */
export const MODES = [...new Map(RECORDINGS.map(({ game, mode }) => [mode ?? game, { game, query: mode ? `?mode=${mode}` : "" }]))].map(
  ([name, route]) => ({ name, ...route }),
);
/** The id of every game. */
export const GAMES = [...new Set(MODES.map(({ game }) => game))];
