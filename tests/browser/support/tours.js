// Walks that visit every screen, calling `visit` with a name at each.

import { readFileSync } from "node:fs";
import { FIRST, SECOND, WARM_UP, beginBout, openCircuit, tapSky } from "./circuit.js";
import { AFTER_AN_HOUR, COMPLETE, openWith } from "./fair.js";
import { atFirstWave, sweep } from "./harvest.js";
import { burgle, byThumbs } from "./heist.js";
import { blunderUntil } from "./night.js";
import { holdAcross, openSurf } from "./surf.js";
import { trawl } from "./orchard.js";
import { fillTimetable, finishWeek, firstAnswer, goOnUntil } from "./childhood.js";

/** Strikes whenever it can, going on past any congratulations, until the results. */
export async function strikeToResults(game, press = (name) => game.press(name)) {
  const next = game.button("Strike!").or(game.button("Go on")).or(game.button("Play again"));
  for (let name; (name = await (await game.until(next)).textContent()) !== "Play again"; ) await press(name);
}

async function fairground(game, visit) {
  await game.open();
  await visit("hub");
  await game.press("Settings");
  await game.run(0.5);
  await visit("settings");
  await game.open("#/nowhere");
  await visit("notice");
}

/** The hub as it fills, the stall, and the missions. */
async function prizes(game, visit) {
  const settled = async (name) => {
    await game.run(1.2);
    await visit(name);
  };
  await openWith(game, AFTER_AN_HOUR);
  await game.until(game.button("Carousel"));
  await game.until(game.text(/^In the crowd/));
  await settled("hub-after-an-hour");
  await game.press("Prizes");
  await game.until(game.button("Buy for 300"));
  await settled("attractions");
  for (const tab of ["Games", "You"]) {
    await game.press(tab);
    await settled(tab.toLowerCase());
  }
  await openWith(game, COMPLETE);
  await game.until(game.button("Carousel"));
  await game.until(game.text(/^In the crowd/));
  await settled("hub-complete");
  for (const name of ["Carousel", "Fireworks", "Bandstand"]) {
    await game.press(name);
    if (name === "Bandstand") await game.until(game.button("Previous tune"));
    await settled(name.toLowerCase());
    await game.press("Back");
  }
}

async function night(game, visit) {
  const settled = async (name, seconds = 1.2) => {
    await game.run(seconds);
    await visit(name);
  };
  await game.open("#/night?seed=7");
  for (const name of ["Fox", "Grandad"]) await game.press(name);
  await settled("lobby");
  await game.press("Names");
  await settled("names");
  for (const name of ["Done", "Play"]) await game.press(name);
  await game.until(game.button("Ready!"));
  await settled("call");
  await game.press("Ready!");
  await settled("act");
  await blunderUntil(game, game.heading("All together!"));
  await settled("call-together");
  await game.press("Ready!");
  await settled("together", 2.5);
  await blunderUntil(game, game.button("Round 4 of 9"));
  await settled("twist");
  await blunderUntil(game, game.heading("Podium"));
  await settled("podium", 3);
  await game.open("#/night/daily");
  await game.until(game.heading("Tonight's show"));
  await settled("show");
  await game.press("Play");
  await blunderUntil(game, game.button("Play again"));
  await settled("show-over", 2);
}

/** The screens that guard what a player has made. */
async function saves(game, visit) {
  const settled = async (...names) => {
    for (const name of names) await game.press(name);
    await game.run(0.8);
    await visit(names.at(-1).toLowerCase().replace(/\W+/g, "-"));
  };
  for (const name of ["apples", "growing-up", "wormhole"]) await game.store(name, 2);
  await game.open("#/growing-up/daily");
  await settled("Play");
  await settled("Cancel", "Top ten");
  await settled("Share");
  await settled("Noor, Vet: 311");
  await settled("Back", "Back", "Back", "Album");
  await game.open("#/wormhole");
  await settled("Race your ghost");
  await game.press("Settings");
  const part = (name) => ({ name, save: JSON.parse(readFileSync(`tests/fixtures/${name}-1.json`)) });
  const file = { sideshow: 1, saves: ["apples", "growing-up", "wormhole"].map(part) };
  file.saves[0].save.progress.profiles = [];
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Import save")]);
  await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) });
  await game.until(game.button("Import"));
  await game.run(0.8);
  await visit("import");
  await game.press("Import");
  await game.until(game.heading("Sideshow"));
  await settled("Settings");
}

async function circuit(game, visit) {
  await openCircuit(game);
  await visit("start");
  await game.press("Rivals");
  await game.run(0.5);
  await visit("rivals");
  await game.press("Back");
  game.heedsFirstHold = true;
  await game.press("Play");
  await game.run(0.5);
  await visit("meeting");
  const bout = await beginBout(game, tapSky(game));
  const visitAt = async (beat, name) => {
    await bout.waitFor(beat);
    await visit(name);
  };
  await visitAt(6.1, "call");
  await bout.play(WARM_UP);
  await visitAt(18.1, "warm-up");
  await bout.play(FIRST);
  await visitAt(30.2, "choice");
  await bout.play(SECOND.slice(0, 2));
  await visitAt(35, "slip");
  await visitAt(41, "bank");
  await visitAt(98, "verdict");
  await game.run(3);
  await game.until(game.button("Play again"));
  await game.run(2);
  await visit("results");
  for (const name of ["Menu", "Settings"]) await game.press(name);
  await game.run(0.5);
  await visit("settings");
  await game.press("Timing offset");
  await game.run(0.5);
  await visit("timing");
}

async function striker(game, visit) {
  const settled = async (name) => {
    await game.run(0.8);
    await visit(name);
  };
  await game.open("#/striker?seed=7");
  await visit("start");
  game.heedsFirstHold = true;
  await game.press("Play");
  await settled("ready");
  // A first run waits with the meter full.
  await game.press("Strike!");
  await game.run(0.03);
  await visit("swing");
  await game.until(game.text("Bells: 1"));
  await game.run(0.2);
  await visit("bell");
  await game.press("Pause");
  await settled("pause");
  await game.press("How to play");
  await settled("help");
  await game.press("Back");
  await game.press("Leave");
  await settled("leave");
  await game.press("Cancel");
  await game.press("Resume");
  while (await (await game.until(game.button("Strike!").or(game.heading("Congratulations")))).evaluate((found) => found.matches("button"))) {
    await game.run(0.5);
    await game.press("Strike!");
  }
  await settled("congratulations");
  await strikeToResults(game);
  await visit("results-counting");
  await game.run(1.1);
  await visit("results");
  await game.press("Top ten");
  await settled("scores");
  for (const name of ["Back", "Menu"]) await game.press(name);
  await game.press("Top ten");
  await settled("top-ten");
  for (const name of ["Back", "Lucky", "4 players", "Play", "Strike!", "Strike!"]) await game.press(name);
  await settled("party");
  await strikeToResults(game);
  await settled("party-results");
  await game.press("Top ten");
  await settled("party-scores");
  await game.open("#/striker/demo");
  await game.run(9.5);
  await visit("demo");
}

async function growingUp(game, visit) {
  const step = async (button, name, seconds = 0.9) => {
    await game.press(button);
    await game.run(seconds);
    await visit(name);
  };
  await game.open("#/growing-up?seed=7");
  await visit("title");
  await step("Play", "tutorial");
  await step("Continue", "story");
  await step("Skip", "home-1");
  await step("Schedule", "timetable-empty");
  await step("Painting", "timetable-preview");
  await game.press("Monday morning: empty");
  await step("Push", "timetable-pushed");
  await fillTimetable(game, (tile, cell) => game.press(tile).then(() => game.press(cell)));
  await visit("timetable-full");
  await step("Finish", "moment");
  await step("Continue", "question");
  await step(firstAnswer(game), "reply");
  await finishWeek(game);
  await game.run(0.7);
  await visit("home-2");
  await step("Your child", "about");
  await game.press("Back");

  await step("Chess", "chess-intro");
  await step("By turns", "chess-by-turns");
  for (const name of ["Give up", "Yes, give up", "Continue", "Chess"]) await game.press(name);
  await step("Start", "chess", 3.4);
  await game.press("Give up");
  await step("Yes, give up", "chess-lost");
  for (const name of ["Continue", "Pixel art", "Start"]) await game.press(name);
  for (const cell of [14, 13, 12, 3, 2, 1, 0, 76, 77]) await game.press(game.page.getByRole("button", { name: /^Row / }).nth(cell));
  await visit("pixel-art");
  for (const name of ["Give up", "Yes, give up", "Continue", "Memory", "Start", "Card 1"]) await game.press(name);
  await step("Card 9", "memory", 0.3);
  await game.press("Give up");
  await step("Yes, give up", "memory-ending");
  await game.press("Continue");
  for (const stage of [3, 4]) {
    await game.press("Schedule");
    await fillTimetable(game, (tile, cell) => game.press(tile).then(() => game.press(cell)));
    await game.press("Finish");
    await finishWeek(game);
    await game.run(4);
    await visit(`home-${stage}`);
  }
  await step("Result", "leaving", 2);
  await step("Continue", "scrapbook");
  await goOnUntil(game, game.button("Album"));
  await game.run(1);
  await visit("career");
  await step("Album", "album");
  await game.press("Back");
  await step("Continue", "letter");
  await step("Continue", "ever-after", 1.5);
  await step("Continue", "scoreboard", 2);
  await step("Share", "share");
  for (const name of ["Back", "Restart"]) await game.press(name);
  await step("Family tree", "tree");
  await game.press("Back");
  await step("Play", "heirloom");
}

/** What a newcomer sees first in each action game, and the pages of help. */
async function firstRuns(game, visit) {
  game.heedsFirstHold = true;
  for (const name of ["wormhole", "apples", "abduction"]) {
    await game.open(`#/${name}?seed=7`);
    await game.press("Play");
    await game.run(0.7);
    await visit(`${name}-held`);
    await game.key("Period");
    await game.run(2.4);
    await visit(`${name}-going`);
    for (const button of ["Pause", "How to play"]) await game.press(button);
    for (let page = 1; page <= parseInt((await game.text(/^Page: /).textContent()).split("/")[1]); page++) {
      await game.run(0.4);
      await visit(`${name}-help-${page}`);
      await game.press("Next");
    }
  }
}

async function wormhole(game, visit) {
  await game.store("wormhole");
  await game.open("#/wormhole?seed=7");
  await visit("start");
  await game.press("Hangar");
  await game.press("Wisp");
  await game.run(0.5);
  await visit("hangar");
  await game.press("Back");
  await game.press("Play");
  await game.run(3.2);
  await visit("flying");
  await game.until(game.page.locator("#live").getByText(/debris|hull/));
  await game.run(0.1);
  await visit("wreck");
  await game.until(game.button("Play again"));
  await game.run(1.2);
  await visit("results");
  await game.open("#/wormhole/demo?seed=7");
  for (const [index, seconds] of [13.5, 14, 16, 17, 17].entries()) {
    await game.run(seconds, { hertz: 15 });
    await visit(`zone-${index + 1}`);
  }
}

async function surf(game, visit) {
  await openSurf(game);
  await visit("start");
  game.heedsFirstHold = true;
  await game.press("Play");
  await game.run(1);
  await visit("first-lesson");
  await holdAcross(game, 130);
  await game.run(5.5);
  await visit("surfing");
  await holdAcross(game, 250);
  await game.until(game.button("Play again"));
  await game.run(1.2);
  await visit("results");
  await game.open("#/wormhole/demo?mode=surf&seed=11");
  for (const [name, sign, seconds] of [["whale", /^Space whale: /, 1], ["outside", /^Among the stars/, 2], ["chase", /^Lead: /, 2.6]]) {
    while (!(await game.text(sign).count())) await game.run(0.5, { hertz: 10 });
    await game.run(seconds);
    await visit(name);
  }
}

async function apples(game, visit) {
  const step = async (button, name, seconds = 0.6) => {
    await game.press(button);
    await game.run(seconds, { hertz: 20 });
    await visit(name);
  };
  await game.store("apples");
  await game.open("#/apples?seed=7");
  await visit("start");
  await step("Training", "training");
  await step(game.button(/^Profile: /), "profiles");
  await game.press("Done");
  await step("Progress", "progress");
  await game.press("Back");
  await step("Start", "round", 5);
  await trawl(game, game.button("Done"), 0.5);
  await visit("report");
  for (const name of ["Done", "Back"]) await game.press(name);
  await step("Play", "easy", 4.5);
  await game.until(game.button("Play again"));
  await game.run(1);
  await visit("game-over");
  await game.press("Menu");
  await step("Mid", "mid", 3.8);
  for (const name of ["Pause", "Leave"]) await game.press(name);
  await game.open("#/apples/demo?seed=7");
  await game.run(4.2);
  await visit("demo-1");
  await game.run(14);
  await visit("demo-2");
}

async function harvest(game, visit) {
  await game.open("#/apples?mode=harvest");
  await visit("start");
  const place = await atFirstWave(game);
  await visit("first-wave");
  const move = game.hasTouch ? (at) => game.touch(at) : ({ x, y }) => game.page.mouse.move(x, y);
  await move(place(10, 310));
  if (!game.hasTouch) await game.page.mouse.down();
  await sweep(game, place, move);
  await visit("string");
  await (game.hasTouch ? game.touch() : game.page.mouse.up());
  await game.run(0.3);
  await visit("bank");
  await game.until(game.text(/^Order: /));
  await game.run(0.6);
  await visit("order");
  await game.until(game.button("Play again"));
  await game.run(2);
  await visit("results");
}

async function drills(game, visit) {
  const settled = async (name, ...buttons) => {
    for (const button of buttons) await game.press(button);
    await game.run(0.8);
    await visit(name);
  };
  const objects = (name) => game.page.getByRole("checkbox", { name }).all();
  await game.store("apples", "2-drills");
  await game.open("#/apples");
  await settled("follow-form", "Training", "Follow");
  await settled("follow-marks", "Practice", "Ready");
  for (let trial = 0; trial < 3; trial++) {
    await game.until(game.text(/^Which/));
    for (const apple of (await objects(/^Apple [25]$/))) await game.press(apple);
    if (trial === 0) await visit("follow-picks");
    await game.press("Done");
    if (trial === 0) await visit("follow-verdict");
    await game.press("Next");
  }
  await settled("follow-report");
  await settled("search-form", "Done", "Search");
  await game.press("Start");
  for (const object of (await objects(/apple|Pepper/)).filter((_, index) => index % 3 > 0)) await game.press(object);
  await visit("search");
  await settled("search-report", "Done");
  await settled("progress", "Progress", "Centre");
  await game.press("Back");
  await game.press(game.page.getByRole("checkbox", { name: "Plain background" }));
  await settled("scan", "Crowded", "Slow scan", "Start");
  for (const name of ["Pause", "Leave", "Catch", "Practice"]) await game.press(name);
  await game.run(5);
  await visit("catch-plain");
}

async function heist(game, visit) {
  await game.open("#/abduction?mode=heist&seed=7");
  await visit("start");
  game.heedsFirstHold = true;
  await game.press("Play");
  await game.run(1);
  await visit("first-lesson");
  const hands = game.hasTouch ? byThumbs(game) : undefined;
  await burgle(game, game.text(/^Chain: [3-9]/), hands);
  await visit("chain");
  await burgle(game, game.heading("Pick a gadget"), hands);
  await game.run(1);
  await visit("gadgets");
  await game.open("#/abduction/demo?mode=heist&seed=7");
  await game.run(25, { hertz: 10 });
  await visit("demo");
}

async function abduction(game, visit) {
  await game.store("abduction");
  await game.open("#/abduction?seed=7");
  await visit("start");
  await game.press("Play");
  await game.run(1);
  await visit("level-1");
  await game.until(game.button("Continue"));
  await visit("how-to-hide");
  await game.press("Continue");
  await game.run(2.1);
  await visit("countdown");
  await game.press("Hide");
  await game.run(3);
  await visit("hidden");
  await game.press("Show");
  await game.run(0.8);
  await visit("seen");
  await game.until(game.button("Menu"));
  await visit("game-over");
  for (const name of ["Menu", "Levels"]) await game.press(name);
  await game.run(0.5);
  await visit("levels");
  await game.open("#/abduction/demo?seed=7");
  for (let level = 2; level <= 7; level++) {
    await game.until(game.text(`Level: ${level}`));
    await game.run(3.6);
    await visit(`level-${level}`);
    while (!(await game.text(/^Mistakes/).count())) await game.run(1, { hertz: 8 });
  }
  await game.run(0.9);
  await visit("completed");
  await game.until(game.text(/^Your guests/));
  await game.run(0.8);
  await visit("ending");
}

async function sharing(game, visit) {
  const step = async (button, name) => {
    await game.press(button);
    for (let wait = 0; wait < 4; wait++) await game.run(0.3);
    await visit(name);
  };
  const { code } = JSON.parse(readFileSync("tests/fixtures/recordings.json")).find((each) => each.game === "wormhole");
  await game.open(`#/replay/${code}`);
  await game.run(3);
  await visit("replay");
  await game.press("4x");
  await game.until(game.button("Watch again"));
  await game.run(0.5);
  await visit("replay-end");
  await step("Race the ghost", "challenge");
  await game.press("Play");
  await game.run(2.6);
  await visit("ghost");
  await game.reload();
  await visit("interrupted");
  for (const name of ["Go on", "Resume"]) await game.press(name);
  await game.until(game.button("Share"));
  await game.run(1.2);
  await visit("results");
  await step("Share", "share");
  await game.open("#/wormhole");
  await game.until(game.button("Race your ghost"));
  await game.run(0.6);
  await visit("start");
  await game.press("Leave");
  await step("Today's challenge", "daily");
  await step("Abduction", "daily-start");
  await game.press("Settings");
  await step("Keys", "keys");
  await game.press("Back");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Import save")]);
  await chooser.setFiles("tests/fixtures/export-1.json");
  await game.until(game.button("Import"));
  await game.run(0.6);
  await visit("import");
  await game.press("Import");
  await game.run(8);
  await visit("hub");
}

export const TOURS = { sharing, saves, fairground, prizes, night, first: firstRuns, striker, circuit, "growing-up": growingUp, wormhole, surf, apples, harvest, drills, abduction, heist };
