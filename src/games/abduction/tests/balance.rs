//! How often each kind of player clears each level. `--nocapture` prints the figures in `docs/abduction.md`.

use crate::games::abduction::bot::Alien;
use crate::games::abduction::classic::Classic;
use crate::games::abduction::editions::FIRST;
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::rules::saucer::Steer;
use crate::games::abduction::rules::{Command, Event, Options, Phase, Raid};
use crate::headless::medals::check_goals;
use crate::play::Mode;
use crate::sim::{Bot, Rules, Run, Skill, Status};

/// The clears of each level in 200 seeds.
fn clears<Player: FnMut(&Raid) -> Option<Command>>(name: &str, player: impl Fn(u32) -> Player) -> Vec<usize> {
    let level = |level| {
        let mut ticks = Vec::new();
        for seed in 0..200 {
            let mut run = Run::<Raid>::new(&FIRST, &Options { level: level as u8, stretch: Some(1) }, seed);
            let mut act = player(seed);
            while matches!(run.rules().phase, Phase::Playing | Phase::HowToHide) {
                if let Some(command) = act(run.rules()) {
                    run.apply(command);
                }
                run.tick();
                assert!(run.rules().ticks < 60_000, "level {level} never ends on seed {seed}");
            }
            if matches!(run.rules().phase, Phase::Completed(_)) {
                assert!(
                    run.take_events().contains(&Event::AllClear),
                    "level {level} had no car on seed {seed}"
                );
                ticks.push(run.rules().ticks);
            }
        }
        ticks.sort_unstable();
        (ticks.len(), ticks.get(ticks.len() / 2).map_or(0, |median| median / 60))
    };
    let (clears, seconds): (Vec<_>, Vec<_>) = (0..FIRST.level_count()).map(level).unzip();
    println!("{name}: clears {clears:?}, median seconds {seconds:?}");
    clears
}

fn alien(skill: Skill, hides: bool, seed: u32) -> impl FnMut(&Raid) -> Option<Command> {
    let mut alien = Alien::new(skill, seed);
    alien.hides = hides;
    move |raid| alien.act(raid)
}

#[test]
#[ignore = "slow"]
fn a_novice_mostly_clears_the_first_level_and_seldom_the_last() {
    let clears = clears("novice", |seed| alien(Skill::NOVICE, true, seed));
    assert!(clears[0] >= 140 && clears[clears.len() - 1] < 60);
}

#[test]
#[ignore = "slow"]
fn an_expert_mostly_clears_every_level() {
    clears("average", |seed| alien(Skill::AVERAGE, true, seed));
    assert!(clears("expert", |seed| alien(Skill::EXPERT, true, seed)).iter().all(|clears| *clears >= 160));
}

#[test]
fn never_hiding_loses() {
    assert!(
        clears("expert, never hiding", |seed| alien(Skill::EXPERT, false, seed))
            .iter()
            .all(|clears| *clears == 0)
    );
}

/// Even for a player who hides perfectly.
#[test]
fn holding_the_ray_down_while_sweeping_loses() {
    let sweep = |raid: &Raid| {
        let saucer = &raid.saucer;
        Some(match saucer.x {
            _ if raid.status() == Status::Waiting => Command::Continue,
            _ if matches!(raid.patrol.car, Car::Away(_)) == saucer.hidden => Command::Hide,
            _ if saucer.ray.is_none() && !saucer.hidden => Command::Ray(true),
            x if x > 660.0 || x > 60.0 && saucer.steer == Steer::Left => Command::Steer(Steer::Left),
            _ => Command::Steer(Steer::Right),
        })
    };
    assert!(clears("sweeping", |_| sweep).iter().all(|clears| *clears < 80));
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<Classic>(&Classic::STANDARD);
}
