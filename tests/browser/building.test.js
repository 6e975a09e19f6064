// The build, as other people's machines and settings meet it.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parse } from "acorn";
import { SLOW, expect, test } from "./support/game.js";
import { GAMES, releaseIn } from "./support/site.js";

const shell = (script, env) => spawnSync("bash", ["-euo", "pipefail", "-c", script], { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"], encoding: "utf8" });
const siteScript = (command, env) => shell(`source scripts/setup.sh; source scripts/site.sh; ${command}`, env);
const build = (folder, env) => siteScript('build_site "$FOLDER"', { FOLDER: folder, ...env });

/** A PATH on which each of these names runs its script. */
function pathWith(folder, programs) {
  mkdirSync(folder, { recursive: true });
  for (const [name, script] of Object.entries(programs)) writeFileSync(`${folder}/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return `${folder}:${process.env.PATH}`;
}

for (const [given, address, preview] of [
  ["https://someone.itch.io/sideshow", "https://someone.itch.io/sideshow/", "https://someone.itch.io/sideshow/preview.jpg"],
  ["https://example.org/a/index.html?b=c/d&amp#e", "https://example.org/a/index.html?b=c/d&amp", "https://example.org/a/preview.jpg"],
  [`https://example.org/é &|\\1$'"<{{folder}}>/`, "https://example.org/é%20&|\\1$'%22%3C%7B%7Bfolder%7D%7D%3E/"],
]) {
  test(`links begin with a SITE_URL of ${given}`, SLOW, async ({ game, page, site }, info) => {
    site.folder = info.outputPath("a site");
    // The site is built with its own flags, whatever the environment's are.
    expect(build(site.folder, { SITE_URL: given, RUSTFLAGS: "-C debuginfo=0" }).status).toBe(0);
    await game.open("#/wormhole");
    await game.press("Play");
    await page.keyboard.down("ArrowUp");
    await game.until(game.button("Share"));
    await page.keyboard.up("ArrowUp");
    await game.press("Share");
    expect((await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[0]).toBe(address);
    await expect(page.locator("[property='og:image']")).toHaveAttribute("content", preview ?? `${address}preview.jpg`);
  });
}

test("a site of one game opens on its start screen, with its own title, icon and preview, and no hub", async ({ game, page, site }, info) => {
  site.folder = info.outputPath("site");
  expect(siteScript('assemble_site "$FOLDER" "$(linked_wasm)" growing-up', { FOLDER: site.folder }).status).toBe(0);
  await game.open();
  await expect(game.heading("Growing Up")).toBeAttached();
  await expect(page).toHaveTitle("Growing Up");
  await expect(page.locator("[property='og:description']")).toHaveAttribute("content", /^Plan a childhood/);
  expect(JSON.parse(readFileSync(`${site.folder}/manifest.webmanifest`)).name).toBe("Growing Up");
  for (const file of readdirSync("web/games/growing-up")) expect(readFileSync(`${site.folder}/${file}`)).toEqual(readFileSync(`web/games/growing-up/${file}`));
  for (const name of ["Play", "Pause", "Leave"]) await game.press(name);
  await game.until(game.button("Family tree"));
  expect(site.asked(/part-(hub|office)\./)).toBe(0);
});

test("every game has its own pictures, and a game that does not exist is refused with a list of those that do", () => {
  expect(readdirSync("web/games")).toEqual(GAMES.toSorted());
  for (const id of GAMES) expect(readdirSync(`web/games/${id}`)).toEqual(["favicon.svg", "icon-192.png", "icon-512.png", "preview.jpg"]);
  for (const name of ["chess", ".."]) {
    const { status, stderr } = shell(`./build.sh zip ${name}`);
    expect([status, stderr]).toEqual([1, `build.sh: there is no game '${name}'. The games are: ${GAMES.toSorted().join(" ")}\n`]);
  }
});

test("a SITE_URL that is no address is refused", () => {
  const { status, stderr } = build(test.info().outputPath("site"), { SITE_URL: "example.org" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("must begin with https://")]);
});

test("a module that cannot be split is shipped whole, with the reason, and plays", SLOW, async ({ game, page, site }, info) => {
  const [linked, wasm] = [readFileSync(siteScript("linked_wasm").stdout.trim()), info.outputPath("unsplittable.wasm")];
  // Under another name, the section means nothing to the splitter.
  linked.write("other", linked.lastIndexOf("reloc.CODE"));
  writeFileSync(wasm, linked);
  site.folder = info.outputPath("site");
  const { status, stderr } = siteScript('assemble_site "$FOLDER" "$MODULE"', { FOLDER: site.folder, MODULE: wasm });
  expect([status, stderr]).toEqual([0, expect.stringContaining("whole, because it has no relocations")]);
  expect(readdirSync(`${site.folder}/${releaseIn(site.folder)}`).filter((name) => name.endsWith(".wasm"))).toEqual(["sideshow.wasm"]);

  await game.open();
  for (const name of ["Wormhole", "Play"]) await game.press(name);
  await page.keyboard.down("ArrowUp");
  await game.until(game.button("Share"));
  await page.keyboard.up("ArrowUp");
  for (const name of GAMES) {
    await page.evaluate((route) => (location.hash = route), `#/${name}/demo`);
    await game.run(3, { hertz: 10 });
    await game.press("Play");
    await game.until(game.button("Top ten"));
  }
});

test("a file that is no module stops the build", () => {
  const { status, stderr } = siteScript('assemble_site "$FOLDER" index.html', { FOLDER: test.info().outputPath("site") });
  expect([status, stderr]).toEqual([1, expect.stringContaining("cannot pack index.html")]);
});

test("gl.js and audio.js are shipped as their crates have them", () => {
  const { packages } = JSON.parse(execFileSync("cargo", ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"], { maxBuffer: Infinity }));
  for (const [crate, script] of [["miniquad", "gl.js"], ["quad-snd", "audio.js"]]) {
    const original = packages.find(({ name }) => name === crate).manifest_path.replace("Cargo.toml", `js/${script}`);
    expect(readFileSync(`dist/${releaseIn("dist")}/${script}`, "latin1")).toBe(readFileSync(original, "latin1"));
  }
});

test("minifying changes nothing in a script but its comments and spacing", () => {
  const folder = test.info().outputPath("web");
  const joined = test.info().outputPath("joined");
  cpSync("web/inline", `${joined}/inline`, { recursive: true });
  expect(siteScript('join_scripts "$FOLDER"', { FOLDER: joined }).status).toBe(0);
  cpSync(joined, folder, { recursive: true });
  const names = readdirSync(joined, { recursive: true }).filter((name) => name.endsWith(".js"));
  const files = names.map((name) => `"$FOLDER/${name}"`).join(" ");
  expect(siteScript(`cargo_pack run --quiet --example minify -- ${files}`, { FOLDER: folder }).status).toBe(0);
  const withoutPlaces = (key, value) => (key === "start" || key === "end" ? undefined : value);
  const tree = (file) => JSON.stringify(parse(readFileSync(file, "utf8"), { ecmaVersion: "latest", sourceType: "module" }), withoutPlaces);
  for (const name of names) expect(tree(`${folder}/${name}`), name).toBe(tree(`${joined}/${name}`));
  expect(readFileSync(`dist/${releaseIn("dist")}/main.js`, "utf8")).toBe(readFileSync(`${folder}/main.js`, "utf8"));
  expect(readFileSync(`${folder}/main.js`).length).toBeLessThan(0.7 * readFileSync(`${joined}/main.js`).length);
});

/** Joins these modules, of which `main.js` and `shared.js` are the entries. */
function join(modules) {
  const [from, to] = ["from", "to"].map((name) => test.info().outputPath(name));
  for (const [name, source] of Object.entries({ "shared.js": "export const seen = [];", ...modules })) {
    mkdirSync(dirname(`${from}/${name}`), { recursive: true });
    writeFileSync(`${from}/${name}`, source);
  }
  return { to, ...siteScript('cargo_pack run --quiet --example join -- "$FROM" "$TO" main.js shared.js', { FROM: from, TO: to }) };
}

test("joined modules run once each, in order, and keep their own names", () => {
  const noting = (name, imports) => `import { seen } from "./shared.js";\n${imports}\nconst name = "${name}";\nseen.push(name);\n`;
  const { to } = join({
    "a.js": `${noting("a", "")}export function first() { return name; }`,
    "b.js": `${noting("b", 'import { first } from "./a.js";')}export const second = first() + name;`,
    "main.js": `${noting("main", 'import { second } from "./b.js";\nimport { first } from "./a.js";')}console.log(seen.join(), first(), second);`,
  });
  expect(readdirSync(to)).toEqual(["main.js", "shared.js"]);
  writeFileSync(`${to}/package.json`, '{ "type": "module" }');
  expect(execFileSync("node", [`${to}/main.js`], { encoding: "utf8" })).toBe("a,b,main a ab\n");
});

test("a module that cannot be joined stops the build, and says why", () => {
  for (const [source, cause] of [
    ["export let one = 1;", "cannot be joined: export let one"],
    ['import one from "./shared.js";', "cannot be joined: import one"],
    ['import { one } from "./main.js";', "main.js imports itself"],
    ['import { one } from "./far/b.js";', "must be an entry"],
    ['import { one } from "./missing.js";', "missing.js"],
  ]) {
    const { status, stderr } = join({ "main.js": 'import { one } from "./a.js";', "a.js": source });
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
});

test("a warning is an error only on the version of Rust that the workflow names", () => {
  const [, named] = readFileSync(".github/workflows/pages.yml", "utf8").match(/RUSTUP_TOOLCHAIN: "(\d+\.\d+)"/);
  const warns = 'echo "a new lint"; case "$*" in *"--deny warnings"*) exit 1 ;; esac';
  const lintOn = (version) => {
    const programs = { rustc: `echo "rustc ${version} (hash date)"`, cargo: warns };
    const { status, stdout } = shell("source scripts/setup.sh; source scripts/site.sh; source scripts/lint.sh; lint_rust", { PATH: pathWith(test.info().outputPath(version), programs) });
    return [status, stdout.includes("a new lint")];
  };
  expect([`${named}.0`, `${named}.1`, `${named}0.0`, "1.200.0"].map(lintOn)).toEqual([[1, true], [1, true], [0, true], [0, true]]);
});

test("the install test copies the source with none of GNU's tar", () => {
  const programs = {
    tar: "exit 1",
    uname: "echo Darwin",
    // It packs the source's folder, and installs a program that does nothing, provided that the source is there.
    cargo: `if [ "$1" = package ]; then
        mkdir -p "$8/package" sideshow-0 && cp -R src sideshow-0/ && exec python3 -m tarfile --create "$8/package/sideshow-0.crate" sideshow-0
      fi
      while [ "$1" != --root ]; do shift; done
      test -f "\${4#file://}/src/main.rs" && mkdir -p "$2/bin" && echo true >"$2/bin/sideshow" && chmod +x "$2/bin/sideshow"`,
  };
  const { stdout } = shell("tests/install.sh", { PATH: pathWith(test.info().outputPath("bin"), programs) });
  expect(stdout).toBe("Installed from-path: ok\nInstalled from-git: ok\nInstalled from-crate: ok\n");
});

test("a Windows checkout changes no script or fixture", () => {
  const folder = test.info().outputPath("checkout");
  const files = ["build.sh", ".ci/run", "index.html", "tests/fixtures/recordings.json"];
  execFileSync("git", ["-c", "core.autocrlf=true", "checkout-index", `--prefix=${folder}/`, ...files]);
  expect(files.filter((file) => readFileSync(`${folder}/${file}`).includes("\r"))).toEqual([]);
});
