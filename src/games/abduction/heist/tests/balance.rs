//! How each kind of player scores. `--nocapture` prints the figures in `docs/heist.md`.

use super::on_night;
use crate::games::abduction::heist as mode;
use crate::games::abduction::heist::bot::{Habits, Thief};
use crate::games::abduction::heist::rules::gadget::Gadget;
use crate::games::abduction::heist::rules::{Command, Event, Heist, Phase};
use crate::headless::medals::check_goals;
use crate::play::Mode;
use crate::sim::{Bot, Code, Counted, Purpose, Rules, Skill, Status, Stream};

const SEEDS: u32 = 200;

#[derive(Default)]
struct Tally {
    score: u32,
    nights: u32,
    longest: u32,
    passed_first_night: bool,
    stole_director: bool,
}

fn play(mut heist: Heist, mut act: impl FnMut(&Heist) -> Option<Command>) -> Tally {
    let (mut tally, mut events) = (Tally::default(), Vec::new());
    while !matches!(heist.status(), Status::Over(_)) {
        if let Some(command) = act(&heist) {
            _ = heist.apply(command, &mut events);
        }
        if heist.status() == Status::Running {
            heist.tick(&mut events);
        }
        assert!(heist.night.ticks < 5 * 60 * 60, "seed {} is stuck", heist.seed);
        for event in events.drain(..) {
            let is_first_dawn = matches!(event, Event::Entered(Phase::Dawn(_))) && heist.night.number == 0;
            tally.passed_first_night |= is_first_dawn && !heist.night.is_short();
            tally.stole_director |= event == Event::Unguarded;
            if let Event::Delivered { people, .. } = event {
                tally.longest = tally.longest.max(people);
            }
        }
    }
    Tally { score: heist.score, nights: heist.night.number + 1, ..tally }
}

/// Half on each of two threads.
fn over(seeds: u32, run: impl Fn(u32) -> Tally + Sync) -> Vec<Tally> {
    std::thread::scope(|scope| {
        let half = |first| (first..seeds).step_by(2).map(&run).collect::<Vec<_>>();
        let odd = scope.spawn(move || half(1));
        half(0).into_iter().chain(odd.join().unwrap()).collect()
    })
}

fn runs(seeds: u32, skill: Skill, habits: Habits) -> Vec<Tally> {
    over(seeds, |seed| {
        let mut bot = Thief::new(skill, seed);
        bot.habits = habits;
        play(on_night(seed, 0), |heist| bot.act(heist))
    })
}

fn median(runs: &[Tally], measure: fn(&Tally) -> u32) -> u32 {
    let mut values: Vec<_> = runs.iter().map(measure).collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn score(runs: &[Tally]) -> u32 {
    median(runs, |run| run.score)
}

fn count(runs: &[Tally], is_so: fn(&Tally) -> bool) -> u32 {
    runs.iter().filter(|run| is_so(run)).count() as u32
}

fn judging(seeds: u32, skill: Skill) -> Vec<Tally> {
    let runs = runs(seeds, skill, Habits::default());
    println!(
        "{} ms: score {}, {} nights, longest {}, {} passed the first night, {} stole the Director",
        skill.reaction_ms,
        score(&runs),
        median(&runs, |run| run.nights),
        median(&runs, |run| run.longest),
        count(&runs, |run| run.passed_first_night),
        count(&runs, |run| run.stole_director),
    );
    runs
}

/// With no ticks between presses it never presses, except to go on to the next night.
fn mashing(seed: u32, ticks: u32) -> Tally {
    let mut chance = Stream::new(seed, Purpose::Bot);
    let mut count = 0_u32;
    play(on_night(seed, 0), |heist| {
        count += 1;
        match heist.status() {
            Status::Waiting => Some(Command::Choose(0)),
            _ if count.checked_rem(ticks) == Some(0) => {
                Command::from_code(chance.below(Command::COUNT as usize) as u32)
            }
            _ => None,
        }
    })
}

/// Gives the medians of the novice and the expert.
fn check_skill(seeds: u32) -> [u32; 2] {
    let [novice, expert] = [Skill::NOVICE, Skill::EXPERT].map(|skill| judging(seeds, skill));
    assert!(10 * count(&novice, |run| run.passed_first_night) >= 9 * seeds);
    assert!(2 * count(&expert, |run| run.stole_director) > seeds);
    let habit = |habits| score(&runs(seeds, Skill::NOVICE, habits));
    let never_hiding = habit(Habits { never_hides: true, ..Habits::default() });
    let sweeping = habit(Habits { sweeps: true, ..Habits::default() });
    let mashed = [0, 4, 10, 20].map(|ticks| score(&over(seeds, |seed| mashing(seed, ticks))));
    println!("never hiding {never_hiding}, sweeping {sweeping}, idling and mashing {mashed:?}");
    assert!([never_hiding, sweeping].iter().chain(&mashed).all(|other| 2 * other < score(&novice)));
    [score(&novice), score(&expert)]
}

#[test]
fn an_expert_outdoes_a_novice_who_outdoes_never_hiding_sweeping_and_mashing() {
    let [novice, expert] = check_skill(50);
    assert!(expert > novice);
}

#[test]
#[ignore = "slow"]
fn skill_tells_over_every_seed() {
    let [novice, expert] = check_skill(SEEDS);
    assert!(2 * expert >= 5 * novice);
}

/// Every length on every seed takes many minutes, so unless `SIDESHOW_ALL_SEEDS` is set it tries only two.
#[test]
#[ignore = "slow"]
fn judging_beats_delivering_at_any_one_length_by_a_tenth() {
    // Beyond 12 a longer chain only does worse, so the steps are longer there.
    let (seeds, lengths) = if std::env::var_os("SIDESHOW_ALL_SEEDS").is_some() {
        (SEEDS, (1..=12).chain([14, 17, 20, 99]).collect())
    } else {
        (40, vec![3, 14])
    };
    for skill in [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT] {
        let judged = score(&judging(seeds, skill));
        let habit =
            |length| score(&runs(seeds, skill, Habits { delivers_at: Some(length), ..Habits::default() }));
        let habits: Vec<_> = lengths.iter().map(|length| (*length, habit(*length))).collect();
        println!("habits {habits:?}");
        assert!(habits.iter().all(|(_, habit)| 10 * judged >= 11 * habit));
    }
}

/// The expert takes no other gadget, so that each is measured alone.
#[test]
#[ignore = "slow"]
fn any_one_gadget_raises_the_experts_score_by_a_twentieth_to_a_half() {
    let with = |gadget: Option<Gadget>| {
        score(&over(SEEDS, |seed| {
            let (mut heist, mut bot) = (on_night(seed, 0), Thief::new(Skill::EXPERT, seed));
            heist.kit.0.extend(gadget);
            play(heist, |heist| {
                if heist.status() == Status::Waiting { Some(Command::Decline) } else { bot.act(heist) }
            })
        }))
    };
    let without = with(None);
    let percents = Gadget::ALL.map(|gadget| (gadget, 100 * with(Some(gadget)) / without));
    println!("without: {without}, {percents:?}");
    assert!(percents.iter().all(|(_, percent)| (105..=150).contains(percent)));
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<mode::Heist>(&mode::Heist::STANDARD);
}
