//! Modes and editions, shown on a game made for the purpose: press a button until the content says stop.

use std::marker::PhantomData;

use super::Player;
use super::screens::{at_every_size, at_every_size_from};
use crate::app::GAMES;
use crate::audio::FAIR;
use crate::gfx::{Gfx, Rect, palette};
use crate::play::{
    self, BoardInfo, Ending, Game, GameInfo, Goals, Menu, Mode, ModeEntry, ModeInfo, Music, Request, Seen,
    View,
};
use crate::route::{BadRoute, Route};
use crate::save::NoRecord;
use crate::scene::Context;
use crate::sim::link::{Header, Link, Unreadable};
use crate::sim::{Bot, Code, Counted, Edition, Outcome, Refusal, Rules, Skill, Status};
use crate::text::{Text, text};
use crate::ui::{Layout, Node, Role, Ui};

struct Tally {
    presses: u32,
    goal: u32,
}

#[derive(Clone)]
struct Press;

impl Code for Press {
    fn code(&self) -> u32 {
        0
    }

    fn from_code(_code: u32) -> Option<Self> {
        Some(Self)
    }
}

impl Counted for Press {
    const COUNT: u32 = 1;
}

impl Rules for Tally {
    const REVISION: u16 = 1;
    type Content = u32;
    type Options = ();
    type Command = Press;
    type Event = ();
    type Summary = ();

    fn new(goal: &u32, _options: &(), _seed: u32) -> Self {
        Self { presses: 0, goal: *goal }
    }

    fn apply(&mut self, _press: Press, _events: &mut Vec<()>) -> Result<(), Refusal> {
        self.presses += 1;
        Ok(())
    }

    fn tick(&mut self, _events: &mut Vec<()>) {}

    fn status(&self) -> Status {
        if self.presses < self.goal { Status::Waiting } else { Status::Over(Outcome::solo(self.presses)) }
    }

    fn summary(&self) {}

    fn fingerprint(&self) -> [u32; 4] {
        [self.presses; 4]
    }
}

/// The bot, the view and the menu.
struct Plain;

impl Bot<Tally> for Plain {
    fn new(_skill: Skill, _seed: u32) -> Self {
        Self
    }

    fn act(&mut self, _rules: &Tally) -> Option<Press> {
        Some(Press)
    }
}

impl View for Plain {
    type Rules = Tally;
    type Record = NoRecord;

    fn new(_run: Seen<Self>) -> Self {
        Self
    }

    fn interface(
        &mut self,
        _run: Seen<Self>,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<Request<Press, NoRecord>> {
        let button = Node::primary(text!(common::go_on), ui.screen().centred(100.0, 50.0));
        Vec::from_iter(ui.pick([(button, Request::Command(Press))]))
    }

    fn react(&mut self, _event: (), _rules: &Tally, _cx: &mut Context, _ui: &mut Ui) {}

    fn animate(&mut self, _seconds: f32) {}

    fn music(&self, _rules: &Tally) -> Music {
        Music::of(FAIR.sound("waltz"))
    }

    fn draw(&self, _run: Seen<Self>, _blend: f32, _gfx: &mut Gfx) {}
}

impl Menu for Plain {
    type Options = ();
    type Record = NoRecord;

    /// As tall as any real game's.
    const HEIGHT: f32 = 114.0;

    fn new() -> Self {
        Self
    }

    fn animate(&mut self, _seconds: f32) {}

    fn music(&self) -> Music {
        Music::of(FAIR.sound("waltz"))
    }

    fn draw(&self, _options: &(), _record: &NoRecord, _clear: Rect, _gfx: &mut Gfx) {}
}

/// What tells the two modes apart.
trait Variety: 'static {
    const INFO: &'static ModeInfo;
    const EDITIONS: &'static [Edition<u32>];
}

struct Short;
struct Long;
struct Tallying<V>(PhantomData<V>);

impl Variety for Short {
    const INFO: &'static ModeInfo = &ModeInfo {
        boards: &[BoardInfo { id: "short", title: Text::default, goals: Goals::scores([1, 2, 3, 4]) }],
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<u32>] = &[Edition { number: 1, content: || &1 }];
}

impl Variety for Long {
    const INFO: &'static ModeInfo = &ModeInfo {
        id: "long",
        number: 1,
        name: || text!(apples::endless),
        boards: &[BoardInfo { id: "long", title: Text::default, goals: Goals::scores([1, 2, 3, 4]) }],
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<u32>] =
        &[Edition { number: 1, content: || &2 }, Edition { number: 2, content: || &3 }];
}

impl<V: Variety> Mode for Tallying<V> {
    type Rules = Tally;
    type Bot = Plain;
    type Record = NoRecord;
    type View = Plain;
    type Menu = Plain;

    const INFO: &'static ModeInfo = V::INFO;
    const EDITIONS: &'static [Edition<u32>] = V::EDITIONS;
    const STANDARD: () = ();

    fn stake(rules: &Tally) -> Text {
        Text::verbatim(rules.presses)
    }

    fn ending(_rules: &Tally, _record: &NoRecord) -> Ending {
        Ending::new(text!(common::game_over), Text::default())
    }
}

const TALLY: Game<NoRecord> = Game {
    info: GameInfo {
        id: "tally",
        number: 200,
        name: || text!(common::score),
        tagline: Text::default,
        color: palette::RED,
    },
    modes: &[ModeEntry::of::<Tallying<Short>>(), ModeEntry::of::<Tallying<Long>>()],
    losses: |_, _| Vec::new(),
    poster: |_, _| {},
};

fn visit(player: &mut Player, route: &str) {
    let scene =
        play::open(TALLY.driver(), Route::parse(route).unwrap(), |_, _| None, &mut player.app.cx).unwrap();
    player.app.show(scene);
    player.wait(0.1);
}

fn open(route: &str) -> Player {
    let mut player = Player::open("");
    visit(&mut player, route);
    player
}

/// Plays to the results, and gives the score.
fn play_out(player: &mut Player) -> u32 {
    while player.wait_for(&["Go on", "Play again"]) == "Go on" {
        player.click("Go on");
    }
    player.reading("Score")
}

#[test]
fn classic_can_be_named_and_an_unknown_mode_opens_the_start_screen_with_a_notice() {
    for game in GAMES {
        let (id, name) = (game.info.id, (game.info.name)());
        let classic = Player::open(&format!("#/{id}?mode=classic&seed=7"));
        classic.expect(&["Play", "Seed: 7"]);
        assert!(classic.heading() == &*name && !classic.says("no such mode"));
        assert_eq!(Player::open(&format!("#/{id}/demo?mode=classic")).heading(), format!("{name} demo"));
        for route in [format!("#/{id}?mode=polka"), format!("#/{id}/demo?mode=")] {
            let unknown = Player::open(&route);
            assert_eq!(unknown.heading(), &*name);
            unknown.expect(&["Play", &format!("{name} has no such mode, so here is its start screen.")]);
        }
    }
    at_every_size("#/apples?mode=polka", |player| assert!(player.says("no such mode")));
}

#[test]
fn the_start_screen_offers_each_mode_once_and_keeps_the_seed() {
    at_every_size_from(
        || open("#/tally?seed=7"),
        |player| {
            let choices =
                player.app.ui.nodes().iter().filter(|node| matches!(node.role, Role::Choice { .. }));
            let choices: Vec<_> =
                choices.map(|node| (node.label.as_str(), node.role == Role::Choice { on: true })).collect();
            assert_eq!(choices, [("Classic", true), ("Endless", false)]);
            player.click("Endless");
            assert_eq!(player.app.address.as_ref().unwrap().fragment, "#/tally?mode=long&seed=7");
        },
    );
}

#[test]
fn each_mode_has_its_own_rules_and_board_and_a_new_run_has_the_latest_edition() {
    let mut player = open("#/tally");
    player.click("Play");
    assert_eq!(play_out(&mut player), 1);
    visit(&mut player, "#/tally?mode=long");
    assert!(!player.says("Best"));
    player.click("Play");
    assert_eq!(play_out(&mut player), 3);
    let boards = &player.stored("tally")["standings"]["boards"];
    assert_eq!([&boards[0]["id"], &boards[1]["id"]], ["short", "long"]);
    assert_eq!(boards[1]["entries"][0]["edition"], 2);
}

#[test]
fn a_link_plays_the_mode_and_the_edition_that_it_names() {
    let header = Header { game: 200, mode: 1, edition: 1, revision: 1, score: 1, ..Header::default() };
    let mut player = open(&Route::Challenge(Link { header, ..Link::default() }).to_string());
    player.click("Play");
    assert_eq!(play_out(&mut player), 2);
    assert_eq!(player.stored("tally")["standings"]["boards"][0]["entries"][0].get("edition"), None);
    let replay = player.share_replay();
    player.click("Menu");
    assert_eq!(player.app.address.as_ref().unwrap().fragment, "#/tally?mode=long");

    let mut friend = open(&replay);
    friend.wait_for(&["Watch again"]);
    assert_eq!(friend.reading("Score"), 2);
}

#[test]
fn an_unfinished_run_is_offered_only_in_its_own_mode() {
    let mut player = open("#/tally?mode=long");
    player.click_each(&["Play", "Go on", "Pause"]);
    visit(&mut player, "#/tally");
    assert_eq!(player.heading(), "Score");
    visit(&mut player, "#/tally?mode=long");
    player.expect(&["So far: 1."]);
    player.click_each(&["Go on", "Resume"]);
    assert_eq!(play_out(&mut player), 3);
}

#[test]
fn only_the_first_mode_counts_for_the_daily_challenge() {
    let seed = crate::sim::link::daily_seed(200, 0);
    for (mode, counts) in [("classic", true), ("long", false)] {
        let mut player = open(&format!("#/tally?mode={mode}&seed={seed}"));
        player.click("Play");
        play_out(&mut player);
        assert_eq!(player.stored("tally")["standings"]["daily"].is_object(), counts, "{mode}");
    }
}

#[test]
fn a_link_to_a_mode_or_an_edition_that_is_not_here_is_from_a_newer_release() {
    for (mode, edition) in [(99, 1), (0, 99)] {
        let header = Header { mode, edition, revision: 1, ..Header::default() };
        let mut player = Player::open(&Route::Challenge(Link { header, ..Link::default() }).to_string());
        player.wait_for(&[&BadRoute::Link(Unreadable::Newer).notice()]);
        assert_eq!(player.heading(), "Sideshow");
    }
}
