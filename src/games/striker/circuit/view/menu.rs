//! Circuit's part of the start screen: how many play, the way to the rivals, and its picture.

use super::booth::{self, RIVAL_AT};
use super::cast::{self, Expression};
use super::flight::LONG_AGO;
use super::moves::{self, Trick};
use super::rivals::{Rivals, is_reached};
use super::sky;
use crate::games::striker::circuit::editions;
use crate::games::striker::circuit::rules::Options;
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::games::striker::circuit::sound::SOUNDS;
use crate::games::striker::record::Preferences;
use crate::games::striker::view::hero::{Hero, Mood};
use crate::games::striker::view::{PLATFORM, party};
use crate::gfx::palette::LAMPLIGHT;
use crate::gfx::{Gfx, Pose, Rect, ease, vec2};
use crate::play::{Menu, MenuRequest, Music, Page};
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::TOUCH;
use crate::ui::{Layout, Node, Ui, icons};

/// The two on their platform, and the moon over them.
const COVER: Rect = Rect::new(-275.0, -520.0, 550.0, 560.0);
const BEATS_A_SECOND: f32 = 2.2;

pub struct CircuitMenu {
    seconds: f32,
}

impl Menu for CircuitMenu {
    type Options = Options;
    type Record = Preferences;

    const HEIGHT: f32 = TOUCH;

    fn new() -> Self {
        Self { seconds: 0.0 }
    }

    fn chosen(preferences: &Preferences) -> Option<Options> {
        let is_chosen = |number: &usize| {
            Some(&editions::latest().rival(*number).id) == preferences.circuit.chosen.as_ref()
        };
        Some(match preferences.players {
            1 => Options::Tour,
            players => Options::Match { rival: (0..=RIVALS).find(is_chosen).unwrap_or(0), players },
        })
    }

    fn sentence(options: &Options) -> Option<Text> {
        let Options::Match { rival, players: 2.. } = *options else { return None };
        Some(text!(
            circuit::party_rules,
            name = text!(circuit::rival_name[editions::latest().rival(rival).id])
        ))
    }

    fn choices(
        &mut self,
        mut area: Rect,
        preferences: &Preferences,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Preferences>> {
        let players = party::room(&mut area);
        let rivals = ui.add(Node::button(text!(circuit::rivals), area).sign(&icons::STAR));
        ui.add(Node::described(text!(circuit::star_count, count = preferences.circuit.stars()), area));
        party::choice(players, preferences, ui)
            .into_iter()
            .chain(rivals.then(|| MenuRequest::open(Rivals)))
            .collect()
    }

    fn pages_after_unscored_run(_options: &Options) -> Vec<Box<dyn Page<Preferences>>> {
        vec![Box::new(Rivals)]
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("remix"))
    }

    fn draw(&self, options: &Options, preferences: &Preferences, clear: Rect, gfx: &mut Gfx) {
        // A player on their own faces the furthest rival that they have reached.
        let (number, seat) = match *options {
            Options::Match { rival, players } => (rival.min(RIVALS - 1), players - 1),
            _ => ((0..RIVALS).rfind(|number| is_reached(*number, &preferences.circuit)).unwrap_or(0), 0),
        };
        let mut pose = Pose::fitting(COVER, clear.inset(4.0));
        pose.at.y = clear.bottom() - 4.0 - COVER.bottom() * pose.size;
        let time = gfx.idle(self.seconds);
        let beat = BEATS_A_SECOND * time + 4.5;
        // They take turns, a bar each.
        let is_answering = beat % 8.0 >= 4.0;
        let down = moves::landing(beat);
        sky::backdrop(pose.moved(vec2(0.0, -50.0 * pose.size)).size(1.3 * pose.size), number, time, gfx);
        let spare = (clear.h / pose.size - COVER.h).max(0.0);
        gfx.group(pose, |gfx| {
            sky::moon(
                0,
                Pose::at(0.0, -400.0 - 0.55 * spare).size(0.85).turn(4.0 * ease::wave(beat / 8.0)),
                gfx,
            );
            gfx.glow(vec2(0.0, 20.0), vec2(520.0, 110.0), LAMPLIGHT.with_alpha(0.5));
            gfx.sprite(&PLATFORM, vec2(-80.0, -4.0));
            if let Some(puppet) = cast::puppet(&editions::latest().rival(number).id) {
                let effort = if is_answering { 0.0 } else { down };
                let expression = if effort > 0.3 { Expression::Calling } else { Expression::Keen };
                gfx.group(RIVAL_AT, |gfx| {
                    puppet.draw(expression, 0.6 * (1.0 - effort), Some(beat), &Trick::none(), gfx)
                });
            }
            let hero = Hero {
                seat,
                mood: Mood::Keen,
                swing: None,
                since_hit: LONG_AGO,
                since_turn: LONG_AGO,
                seconds: time,
            };
            booth::striker(&hero, if is_answering { down } else { 0.0 }, down, gfx);
        });
    }
}
