// Other releases of the site, made from dist/.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { releaseIn } from "./site.js";

const integrityOf = (file) => `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`;
const replace = (file, from, to) => writeFileSync(file, readFileSync(file, "latin1").replaceAll(from, to), "latin1");

/** The same site under another name, with `Ring the bell` changed to `Ring the gong`. */
export function nextRelease(folder, name = "next") {
  const old = releaseIn("dist");
  cpSync("dist", folder, { recursive: true });
  renameSync(`${folder}/${old}`, `${folder}/${name}`);
  const [page, worker] = [`${folder}/index.html`, `${folder}/sw.js`];
  const change = (file, edit) => {
    const before = integrityOf(file);
    edit();
    for (const list of [page, worker]) replace(list, before, integrityOf(file));
  };
  for (const file of [page, worker]) replace(file, old, name);
  for (const wasm of readdirSync(`${folder}/${name}`).filter((file) => file.endsWith(".wasm"))) {
    const file = `${folder}/${name}/${wasm}`;
    change(file, () => replace(file, "Ring the bell", "Ring the gong"));
  }
  const copy = `${folder}/${name}/page.txt`;
  change(copy, () => cpSync(page, copy));
  return folder;
}

/** As `nextRelease`, but with the first release's service worker. */
export function firstRelease(folder, name = "r1") {
  nextRelease(folder, name);
  const files = readdirSync(`${folder}/${name}`, { recursive: true }).filter((file) => file.includes("."));
  cpSync("tests/browser/support/first-worker.js", `${folder}/sw.js`);
  replace(`${folder}/sw.js`, 'RELEASE = ""', `RELEASE = "${name}"`);
  replace(`${folder}/sw.js`, '[""]', JSON.stringify(files.map((file) => `${name}/${file}`)));
  return folder;
}
