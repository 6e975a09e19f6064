//! A million random inputs through the whole app.

use std::collections::BTreeSet;

use super::Player;
use super::player::key;
use super::recordings::fixture;
use super::tickets::with_purse;
use crate::app::GAMES;
use crate::gfx::{Gfx, Viewport, vec2};
use crate::input::{Action, Contact, Device, Pointer, Press, Signal};
use crate::platform::PageEvent;
use crate::route::Route;
use crate::save::Key;
use crate::sim::link::Link;
use crate::sim::{Purpose, Stream};
use crate::text::pseudo;

const MONKEYS: u32 = 4;
const INPUTS: u32 = 250_000;

struct Monkey {
    player: Player,
    chance: Stream,
    routes: Vec<String>,
}

impl Monkey {
    fn new(seed: u32) -> Self {
        let mut routes = vec![
            "#/".to_owned(),
            "#/prizes".to_owned(),
            "#/night".to_owned(),
            "#/night/daily".to_owned(),
            "#/night/demo".to_owned(),
            "#/striker?mode=circuit".to_owned(),
            "#/apples?mode=harvest".to_owned(),
            "#/wormhole?mode=surf".to_owned(),
            "#/abduction?mode=heist".to_owned(),
            "#/nowhere".to_owned(),
            "#/replay/AAAAx".to_owned(),
        ];
        for game in GAMES {
            let link = fixture(game.info.id).link();
            routes.extend(
                ["", "", "", "?seed=7", "/daily", "/demo"]
                    .map(|ending| format!("#/{}{ending}", game.info.id)),
            );
            routes.extend(
                [Route::Challenge(Link { recording: None, ..link.clone() }), Route::Replay(link)]
                    .map(|route| route.to_string()),
            );
        }
        // With tickets to spend and attractions to visit.
        let player = with_purse("", include_str!("../fixtures/fair-1.json"));
        Self { player, chance: Stream::new(seed, Purpose::Bot), routes }
    }

    fn input(&mut self) -> Signal {
        use Action::*;
        let (chance, ui) = (&mut self.chance, &self.player.app.ui);
        // What leaves or undoes is pressed less often, or the monkey would never get far.
        let is_retreat = |label: &str| {
            ["Leave", "Restart", "Pause", "Start over", "Start again", "Clear", "Settings", "Back"]
                .contains(&label)
        };
        let keeps_retreats = chance.below(12) == 0;
        let controls: Vec<_> = ui
            .nodes()
            .iter()
            .filter(|node| node.role.is_control() && (keeps_retreats || !is_retreat(&node.label)))
            .collect();
        let control = controls.get(chance.below(controls.len().max(1)));
        let id = control.map_or(String::new(), |node| node.id.clone());
        let anywhere = ui.screen().size() * vec2(chance.between(-0.1, 1.1), chance.between(-0.1, 1.1));
        let action =
            *chance.pick(&[Up, Down, Left, Right, Confirm, Hide, Next, Previous, Erase, Digit(2), Cycle(1)]);
        let press = |action, chance: &mut Stream| {
            let device = *chance.pick(&[Device::Keyboard, Device::Gamepad]);
            Signal::Press(Press { action, device, repeat: chance.below(5) == 0, types: chance.below(5) == 0 })
        };
        match chance.below(2000) {
            0 => Signal::Page(PageEvent::Route(chance.pick(&self.routes).clone())),
            1..4 => Signal::FocusLost,
            4..10 => press(*chance.pick(&[Back, Pause, Mute]), chance),
            10..30 => Signal::Typed(*chance.pick(&['a', 'é', '語', '"', ' '])),
            30..50 => Signal::Page(PageEvent::Set(
                id,
                chance.pick(&["", "70", "-1", "=1+1", "WWWWWWWWWWWWWWWWWWWWWWWWWW"]).to_string(),
            )),
            50..60 => Signal::Key(Key::named(["W", "Up", "Space"][chance.below(3)]).unwrap()),
            60..100 => Signal::Page(PageEvent::Focus(id)),
            100..400 => Signal::Page(PageEvent::Press(id)),
            400..800 => press(action, chance),
            800..1100 => Signal::Release(action),
            _ => {
                let (id, contact) = (
                    chance.below(3) as u64,
                    *chance.pick(&[
                        Contact::Down,
                        Contact::Down,
                        Contact::Move,
                        Contact::Up,
                        Contact::Up,
                        Contact::Cancel,
                    ]),
                );
                let at = control.filter(|_| chance.below(2) == 0).map_or(anywhere, |node| node.rect.center());
                Signal::Pointer(Pointer {
                    id,
                    device: if id == 0 { Device::Mouse } else { Device::Touch },
                    contact,
                    at,
                })
            }
        }
    }

    /// What happens to a page between inputs.
    fn accident(&mut self) {
        let (chance, player) = (&mut self.chance, &mut self.player);
        match chance.below(1500) {
            0..4 => {
                let size = vec2(
                    *chance.pick(&[0.0, 90.0, 360.0, 640.0, 1280.0, 5000.0]),
                    *chance.pick(&[1.0, 360.0, 640.0, 2160.0]),
                );
                player.viewport = Viewport::new(size, *chance.pick(&[0.5, 1.0, 3.0]));
            }
            4..6 => player.app.cx.now = *chance.pick(&[0, 86_399, 1_800_000_000, u32::MAX]),
            6..9 => player.frame(*chance.pick(&[-5.0, 0.0, 1e9]), &[]),
            9 if chance.below(10) == 0 => *player = player.reopen(chance.pick(&self.routes).as_str()),
            _ => {}
        }
    }

    /// Gets to the hub with only Esc and the buttons that lead out, or fails.
    fn escape(&mut self) {
        let (player, mut trail) = (&mut self.player, Vec::new());
        for _ in 0..20 {
            player.wait(0.8);
            if player.heading() == "Sideshow" {
                return;
            }
            trail.push(player.heading().to_owned());
            match player.find("Leave").map(|node| node.id.clone()) {
                Some(id) => player.send(&[Signal::Page(PageEvent::Press(id))]),
                None => player.send(&[key(Action::Back, false)]),
            }
        }
        panic!("no way out: {trail:?}");
    }

    /// Gives the headings that it saw.
    fn rampage(mut self, inputs: u32) -> BTreeSet<String> {
        let (mut seen, mut escaped, mut gfx, mut sent) = (BTreeSet::new(), BTreeSet::new(), Gfx::new(), 0);
        while sent < inputs {
            let mut signals: Vec<_> = (0..self.chance.below(4)).map(|_| self.input()).collect();
            // A name that is typed a letter at a time could not be told from English.
            signals.retain(|signal| !(pseudo::is_spoken() && matches!(signal, Signal::Typed(_))));
            sent += signals.len() as u32;
            self.player.frame(*self.chance.pick(&[0.007, 0.017, 0.017, 0.05, 0.25]), &signals);
            self.accident();
            let heading = self.player.heading().to_owned();
            if seen.insert(heading.clone()) || self.chance.below(100) == 0 {
                self.player.app.draw(&mut gfx);
                assert!(gfx.vertices().iter().all(|(at, _)| at.is_finite()), "on {heading}");
                gfx.forget_art();
            }
            assert!(
                heading == "Loading" || self.player.app.ui.nodes().iter().any(|node| node.role.is_control()),
                "on {heading}"
            );
            if self.chance.below(if escaped.contains(&heading) { 20_000 } else { 40 }) == 0 {
                escaped.insert(heading);
                self.escape();
            }
            (self.player.heard, self.player.announced, self.player.app.cx.errands) = Default::default();
        }
        seen
    }
}

#[test]
fn a_short_rampage_brings_no_panic_and_no_screen_without_a_way_out() {
    let seen = Monkey::new(0).rampage(INPUTS / 5);
    assert!(
        seen.contains("Results") || seen.contains("Game over"),
        "the monkey never finished a run, and saw only {seen:?}"
    );
}

#[test]
fn a_rampage_in_the_pseudo_language_finds_no_words_from_outside_the_catalogue() {
    pseudo::speak(true);
    let seen = Monkey::new(1).rampage(INPUTS / 10);
    assert!(seen.len() > 15, "the monkey saw only {seen:?}");
}

#[test]
#[ignore = "slow"]
fn a_million_random_inputs_bring_no_panic_and_no_screen_without_a_way_out() {
    let monkeys: Vec<_> =
        (0..MONKEYS).map(|seed| std::thread::spawn(move || Monkey::new(seed).rampage(INPUTS))).collect();
    let seen: BTreeSet<_> = monkeys.into_iter().flat_map(|monkey| monkey.join().unwrap()).collect();
    for heading in [
        "Results",
        "Game over",
        "Hangar",
        "How to hide",
        "Playing Chess",
        "Profiles",
        "Keys",
        "Share",
        "End of replay",
        "Go on?",
        "Prizes",
        "Rivals",
        "Search",
        "Family tree",
        "Language",
        "Timing offset",
        "All together!",
        "The scores so far",
        "Tonight's show",
    ] {
        assert!(seen.contains(heading), "the monkeys never reached {heading}, only {seen:?}");
    }
}
