//! Bots at the missions.

use crate::games::abduction::bot::Alien;
use crate::games::abduction::classic::Classic;
use crate::games::abduction::editions::FIRST;
use crate::games::abduction::heist::Heist;
use crate::games::abduction::rules::saucer::Steer;
use crate::games::abduction::rules::thing::Kind;
use crate::games::abduction::rules::{Command, Event, Options, Phase, Raid};
use crate::headless::mission_bots::{Trial, check_missions};
use crate::play::{Mission, Mode};
use crate::sim::{Bot, Deeds, Rules, Run, Skill, Status};

const MISSIONS: &str = include_str!("../../../../assets/content/abduction/missions.json");

/// It lets go of the first few people at half height, and turns the ray on again a moment later.
struct Juggler {
    alien: Alien,
    pause: u32,
    waiting: u32,
    throws: u32,
}

impl Bot<Raid> for Juggler {
    fn new(skill: Skill, seed: u32) -> Self {
        Self { alien: Alien::new(skill, seed), pause: skill.reaction_ticks(), waiting: 0, throws: 0 }
    }

    fn act(&mut self, raid: &Raid) -> Option<Command> {
        let usual = self.alien.act(raid);
        if self.waiting > 0 {
            self.waiting -= 1;
            return Some(if self.waiting > self.pause {
                Command::Steer(Steer::Still)
            } else {
                Command::Ray(true)
            });
        }
        if self.throws < 5 && raid.cargo().is_some_and(|cargo| cargo.kind == Kind::Person && cargo.y < 250.0)
        {
            self.throws += 1;
            self.waiting = 2 * self.pause;
            return Some(Command::Ray(false));
        }
        usual
    }
}

#[test]
fn a_bot_finishes_every_mission() {
    let juggler = |seed| Juggler::new(Skill::AVERAGE, seed);
    // It drops no junk, so a dog may be left on the end.
    let sweeper = |seed| {
        let mut thief = <Heist as Mode>::Bot::new(Skill::AVERAGE, seed);
        thief.habits.sweeps = true;
        thief
    };
    let mut trials = vec![
        Trial::with::<Classic, _>(&Classic::STANDARD, Skill::AVERAGE, 6, juggler),
        Trial::with::<Heist, _>(&Heist::STANDARD, Skill::AVERAGE, 12, sweeper),
    ];
    for skill in [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT] {
        trials.push(Trial::of::<Classic>(&Classic::STANDARD, skill, 16));
        trials.push(Trial::of::<Heist>(&Heist::STANDARD, skill, 16));
    }
    check_missions(MISSIONS, &trials);
}

#[test]
fn starting_at_a_later_level_does_nothing_for_any_mission() {
    for level in 0..=FIRST.level_count() as u8 {
        let mut run = Run::<Raid>::new(&FIRST, &Options::from_level(level), 0);
        while run.rules().status() == Status::Running {
            run.tick();
        }
        assert!(Mission::list(MISSIONS).iter().all(|mission| mission.progress(run.deeds()) == 0));
    }
}

#[test]
fn a_cow_counts_only_once_its_level_is_completed() {
    let raid = Raid::new(&FIRST, &Classic::STANDARD, 0);
    let mut deeds = Deeds::default();
    raid.note_deeds(&[Event::Taken(Kind::Cow)], &mut deeds);
    assert_eq!(deeds.most("cows-kept"), 0);
    raid.note_deeds(&[Event::Entered(Phase::Completed(0))], &mut deeds);
    assert_eq!(deeds.most("cows-kept"), 1);
}
