//! The missions. `--nocapture` prints the figures that their goals are set from.

use super::{drop_a, orchard, touch_a};
use crate::games::apples::bot::Picker;
use crate::games::apples::classic::Classic;
use crate::games::apples::harvest::Harvest;
use crate::games::apples::rules::drill::DrillSettings;
use crate::games::apples::rules::object::Kind;
use crate::games::apples::rules::{Level, Options, Orchard, Touch};
use crate::headless::mission_bots::{Trial, check_missions};
use crate::play::Mode;
use crate::sim::{Bot, Deeds, Rules, Skill};

const SEEDS: u32 = 20;
const HARVEST_SEEDS: u32 = 12;

/// The mode's own bot, paying no heed to anything until it is well down the field.
struct Dawdler(Picker);

impl Bot<Orchard> for Dawdler {
    fn new(skill: Skill, seed: u32) -> Self {
        Self(Picker::new(skill, seed))
    }

    fn act(&mut self, orchard: &Orchard) -> Option<Touch> {
        let mut heeded = orchard.clone();
        heeded.objects.retain(|object| object.y + 0.6 * object.speed > 490.0);
        self.0.act(&heeded)
    }
}

#[test]
fn a_bot_finishes_every_mission() {
    let mut trials = Vec::new();
    for skill in [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT] {
        trials.push(Trial::of::<Classic>(&Classic::STANDARD, skill, SEEDS));
        trials.push(Trial::of::<Harvest>(&(), skill, HARVEST_SEEDS));
    }
    // A novice has to do the first three on the default options, so only the others try Endless.
    for skill in [Skill::AVERAGE, Skill::EXPERT] {
        trials.push(Trial::of::<Classic>(&Options::Endless, skill, SEEDS));
    }
    let skill = Skill::AVERAGE;
    trials
        .push(Trial::with::<Classic, _>(&Classic::STANDARD, skill, SEEDS, |seed| Dawdler::new(skill, seed)));
    trials.push(Trial::with::<Harvest, _>(&(), skill, HARVEST_SEEDS, |seed| {
        let mut bot = <Harvest as Mode>::Bot::new(skill, seed);
        bot.habit = Some(5);
        bot
    }));
    check_missions(include_str!("../../../../assets/content/apples/missions.json"), &trials);
}

/// Drops some apples, and then catches fifteen or wins.
fn deeds_of(options: Options, drops: u32) -> Deeds {
    let (mut orchard, mut deeds) = (orchard(options), Deeds::default());
    for turn in 0..drops + 15 {
        let play = if turn < drops { drop_a } else { touch_a };
        if orchard.end.is_none() {
            let events = play(&mut orchard, Kind::GreenApple);
            orchard.note_deeds(&events, &mut deeds);
        }
    }
    deeds
}

#[test]
fn a_flawless_win_is_from_easy_with_nothing_dropped() {
    let wins = [(Level::Easy, 0), (Level::Easy, 1), (Level::Hard, 0)]
        .map(|(level, drops)| deeds_of(Options::From(level), drops).most("flawless-win"));
    assert_eq!(wins, [1, 0, 0]);
}

#[test]
fn training_counts_nothing() {
    let settings = DrillSettings { minutes: 1, speed: 10, adaptive: false, size: 0 };
    assert_eq!(deeds_of(Options::Training(settings), 1), Deeds::default());
}
