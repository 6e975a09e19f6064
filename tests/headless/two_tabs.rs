//! A monkey with two tabs over one storage. After every step, whatever has gone must have been named in a
//! question that the monkey agreed to.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Player;
use super::sharing::challenge;
use crate::fair::AnyPurse;
use crate::input::Signal;
use crate::platform::{Errand, PageEvent};
use crate::save::tests::Memory;
use crate::save::{AnyGameSave, not_saving};
use crate::sim::{Purpose, Stream};

const MONKEYS: u32 = 4;
const STEPS: u32 = 6000;
const GAMES: [&str; 5] = ["striker", "wormhole", "apples", "abduction", "growing-up"];
/// The buttons that say yes to a loss.
const YES: [&str; 5] = ["Start over", "Restart", "Delete", "Import", "Put back"];
/// What gets a game on, most urgent first.
const ONWARD: [&str; 13] = [
    "Resume",
    "Go on",
    "Yes, give up",
    "Give up",
    "Finish",
    "Start",
    "Continue",
    "Result",
    "Schedule",
    "Strike!",
    "Training",
    "Hangar",
    "Play",
];

/// Something that a player made.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
struct Thing {
    kind: &'static str,
    identity: String,
    /// A question names it if it has any of these.
    names: Vec<String>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Read from the JSON, so that it shares no mistake with the game's own code.
fn things_in(game: &str, save: &Value, things: &mut BTreeSet<Thing>) {
    let mut add = |kind, identity: String, names: Vec<String>| things.insert(Thing { kind, identity, names });
    let (text, progress) = (|value: &Value| value.as_str().unwrap().to_owned(), &save["progress"]);
    for board in list(&save["standings"]["boards"]) {
        for entry in list(&board["entries"]) {
            let score = &entry["score"];
            let names =
                [format!("({score})"), format!("({score},"), format!(" {score},"), format!(" {score})")];
            add("score", format!("{game} {} {score} {}", board["id"], entry["seed"]), names.into());
        }
    }
    let waiting = list(&progress["waiting"]).iter();
    for each in waiting.chain([progress]).filter(|each| each["life"].is_object()) {
        // One for each age reached, so that a life which is rewound loses something.
        let name = text(&each["child"]["name"]);
        for age in 0..=list(&each["life"]["lived"]).len() / 12 {
            add(
                "life",
                format!("{} {name} {age}", each["life"]["seed"]),
                vec![format!("{name}'s childhood")],
            );
        }
    }
    for portrait in list(&progress["album"]) {
        add("portrait", portrait["career"].to_string(), vec!["a portrait".to_owned()]);
    }
    for ship in list(&progress["ships"]).iter().map(text) {
        add("purchase", ship.clone(), vec![format!("the {ship}")]);
    }
    for upgrade in ["tank", "efficiency", "duration"] {
        for level in 0..progress[upgrade].as_u64().unwrap_or(0) {
            add("purchase", format!("{upgrade} {level}"), vec![format!("{upgrade} level")]);
        }
    }
    for profile in list(&progress["profiles"]) {
        let name = text(&profile["name"]);
        let names = vec![
            format!("{name} will lose"),
            format!("{name} ("),
            format!("profile {name}"),
            format!("{name}'s training"),
        ];
        for round in list(&profile["rounds"]) {
            add("round", format!("{} {round}", profile["id"]), names.clone());
        }
    }
}

struct Monkey {
    storage: Memory,
    tabs: [Player; 2],
    /// For each tab, whether it has said that it is not saving, and all that its question has said.
    is_warned: [bool; 2],
    asked: [String; 2],
    /// The words of the questions agreed to, until storage has caught up with them.
    agreed: String,
    exports: Vec<String>,
    chance: Stream,
    things: BTreeSet<Thing>,
    /// The kinds of thing that have been made, and those that have been lost by agreement.
    seen: BTreeSet<(&'static str, &'static str)>,
    now: u32,
}

impl Monkey {
    fn new(seed: u32) -> Self {
        let storage = Memory::default();
        for game in GAMES {
            let save = std::fs::read_to_string(format!("tests/fixtures/{game}-1.json")).unwrap();
            storage
                .put(&format!("sideshow.{game}"), save.replace("\"orbs\":640", "\"orbs\":1400").as_bytes());
        }
        let mut monkey = Self {
            tabs: [0, 1].map(|tab| Player::open_seeded("#/growing-up", storage.clone(), 2 * seed + tab)),
            storage,
            is_warned: [false; 2],
            asked: Default::default(),
            agreed: String::new(),
            exports: vec![include_str!("../fixtures/export-1.json").to_owned()],
            chance: Stream::new(seed, Purpose::Bot),
            things: BTreeSet::new(),
            seen: BTreeSet::new(),
            now: 1_800_000_000,
        };
        monkey.things = monkey.inventory();
        monkey
    }

    /// Every copy of a game's save, in storage or held by a tab.
    fn saves(&self, game: &str) -> Vec<Value> {
        let held = self.tabs.iter().flat_map(|tab| tab.app.cx.saves.copies::<AnyGameSave>(game));
        let texts: BTreeSet<_> = held.chain(self.tabs[0].app.cx.saves.text(game)).collect();
        texts.iter().map(|text| serde_json::from_str(text).unwrap()).collect()
    }

    fn inventory(&self) -> BTreeSet<Thing> {
        let mut things = BTreeSet::new();
        for game in GAMES {
            self.saves(game).iter().for_each(|save| things_in(game, save, &mut things));
        }
        let held = self.tabs.iter().flat_map(|tab| tab.app.cx.saves.copies::<AnyPurse>("fair"));
        for text in held.chain(self.tabs[0].app.cx.saves.text("fair")) {
            for prize in list(&serde_json::from_str::<Value>(&text).unwrap()["owned"]) {
                let names = vec![" prize".to_owned()];
                things.insert(Thing { kind: "prize", identity: prize["id"].to_string(), names });
            }
        }
        things
    }

    fn route(&mut self) -> String {
        let score = 300 + self.chance.below(200) as u32;
        let friend =
            challenge("growing-up", |link| (link.header.score, link.extra) = (score, b"\x02Chidi".to_vec()));
        let routes = [
            "#/",
            "#/prizes",
            "#/striker",
            "#/wormhole",
            "#/apples",
            "#/growing-up",
            "#/growing-up",
            "#/growing-up/daily",
            &friend,
        ];
        self.chance.pick(&routes).to_string()
    }

    fn reopen(&mut self, tab: usize) {
        let (route, held) = (self.route(), self.tabs[tab].app.cx.saves.has_unsaved());
        assert!(!held || self.is_warned[tab], "a tab held something unsaved, and never said so");
        self.tabs[tab] = Player::open_seeded(&route, self.storage.clone(), self.chance.seed());
        self.is_warned[tab] = false;
        // What it held has gone with it, as the player was told that it would.
        if held {
            let left = self.inventory();
            let stored = self.things.iter().filter(|thing| left.contains(thing)).cloned().collect();
            self.things = stored;
        }
    }

    fn press(&mut self, tab: usize, is_purposeful: bool) {
        let player = &mut self.tabs[tab];
        let nodes = player.app.ui.nodes().iter();
        // Here both tabs run in one thread, and so would share a language that either picked.
        let nodes = nodes.filter(|node| !node.id.starts_with("lang:"));
        let controls: Vec<_> = nodes.filter(|node| node.role.is_control() && node.enabled).cloned().collect();
        let has_chosen = controls
            .iter()
            .any(|node| node.id.starts_with("tile") && node.role == crate::ui::Role::Choice { on: true });
        let planning = controls.iter().filter(|node| {
            if has_chosen { node.label.ends_with(": empty") } else { node.id.starts_with("tile") }
        });
        let onward = ONWARD.iter().find_map(|label| controls.iter().find(|node| node.label == *label));
        let purposeful = planning.take(1).next().or(onward).filter(|_| is_purposeful);
        let Some(node) = purposeful.or(controls.get(self.chance.below(controls.len().max(1)))) else {
            return;
        };
        if YES.contains(&node.label.as_str()) && node.is_answer {
            self.agreed += &self.asked[tab];
        }
        player.app.ui.pause_for_thought();
        player.send(&[Signal::Page(PageEvent::Press(node.id.clone()))]);
        for errand in std::mem::take(&mut player.app.cx.errands) {
            match errand {
                Errand::Download { name, text } if name.ends_with("json") => self.exports.push(text),
                Errand::ChooseFile => {
                    player.send(&[Signal::Page(PageEvent::File(self.chance.pick(&self.exports).clone()))])
                }
                _ => {}
            }
        }
    }

    fn step(&mut self, tab: usize) {
        self.now += 60;
        (self.tabs[tab].app.cx.now, self.tabs[tab].hertz) = (self.now, 5.0);
        match self.chance.below(400) {
            0..2 => self.reopen(tab),
            2..4 => {
                self.tabs[tab].send(&[Signal::FocusLost]);
                self.read(tab);
                self.check();
                self.reopen(tab);
            }
            4..8 => {
                let route = self.route();
                self.tabs[tab].go(&route);
            }
            8..10 => self.storage.fill(),
            10..18 => self.storage.make_room(),
            18..24 => self.tabs[tab].come_back(),
            24..28 => self.tabs[tab].send(&[Signal::FocusLost]),
            28..130 => self.press(tab, false),
            _ => self.press(tab, true),
        }
        self.read(tab);
        let is_in_action = self.tabs[tab].find("Pause").is_some()
            && (self.tabs[tab].says("Speed: ") || self.tabs[tab].says("Energy"));
        for _ in 0..if is_in_action { 15 } else { 1 } {
            self.tabs[tab].wait(0.8);
            self.read(tab);
        }
    }

    fn read(&mut self, tab: usize) {
        let player = &mut self.tabs[tab];
        self.is_warned[tab] |= player.says(&not_saving()) || player.app.has_notice(&not_saving());
        if player.app.ui.nodes().iter().all(|node| !node.is_answer) {
            self.asked[tab].clear();
        }
        self.asked[tab] += &player.labels().join("\n");
        (player.heard, player.announced) = Default::default();
    }

    /// A life that has become a score, and a score that ten better ones have pushed off, are not lost.
    fn has_run_its_course(&self, thing: &Thing) -> bool {
        let words: Vec<_> = thing.identity.split(' ').collect();
        let boards = |game| {
            self.saves(game)
                .iter()
                .flat_map(|save| list(&save["standings"]["boards"]).to_vec())
                .collect::<Vec<_>>()
        };
        match thing.kind {
            "life" => boards("growing-up").iter().any(|board| {
                let entries = list(&board["entries"]);
                entries.len() == 10
                    || entries.iter().any(|entry| {
                        entry["seed"] == words[0].parse::<u64>().unwrap() && entry["details"][0] == words[1]
                    })
            }),
            "score" => boards(words[0]).iter().any(|board| {
                board["id"] == words[1].trim_matches('"')
                    && board["entries"][9]["score"].as_u64() >= words[2].parse().ok()
            }),
            _ => false,
        }
    }

    fn check(&mut self) {
        let things = self.inventory();
        for gone in self
            .things
            .difference(&things)
            .filter(|gone| !self.has_run_its_course(gone))
            .cloned()
            .collect::<Vec<_>>()
        {
            let is_named =
                gone.names.iter().any(|name| self.agreed.to_lowercase().contains(&name.to_lowercase()));
            assert!(
                is_named,
                "{gone:?} has gone, on {:?}, after agreeing to {:?}",
                self.tabs.each_ref().map(Player::heading),
                self.agreed
            );
            self.seen.insert(("lost", gone.kind));
        }
        self.seen.extend(things.difference(&self.things).map(|thing| ("made", thing.kind)));
        self.things = things;
        if self.tabs.iter().all(|tab| !tab.app.cx.saves.has_unsaved()) {
            self.agreed.clear();
        }
        assert!(
            self.storage.keys().iter().all(|key| !key.contains("kept")),
            "a save was written that could not be read"
        );
    }

    fn rampage(mut self) -> BTreeSet<(&'static str, &'static str)> {
        let mut tab = 0;
        for _ in 0..STEPS {
            if self.chance.below(25) == 0 {
                tab = 1 - tab;
                // Half the time it does not hear of the other, which the merge alone must then survive.
                if self.chance.below(2) == 0 {
                    self.tabs[tab].come_back();
                    self.read(tab);
                    self.check();
                }
            }
            self.step(tab);
            self.check();
        }
        self.seen
    }
}

#[test]
fn nothing_goes_without_a_question_that_named_it() {
    let monkeys: Vec<_> =
        (0..MONKEYS).map(|seed| std::thread::spawn(move || Monkey::new(seed).rampage())).collect();
    let seen: BTreeSet<_> = monkeys.into_iter().flat_map(|monkey| monkey.join().unwrap()).collect();
    for kind in ["score", "life", "portrait", "purchase", "round"] {
        assert!(
            seen.contains(&("made", kind)) && seen.contains(&("lost", kind)),
            "the monkeys saw only {seen:?}"
        );
    }
}
