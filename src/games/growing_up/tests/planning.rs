//! The second edition's week: what the seed deals, and what the parent can do with it.

use std::collections::BTreeSet;

use super::parents::push_where;
use super::*;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::heritage::Keepsake;
use crate::games::growing_up::rules::teaching::{Change, Nature, Pupil};
use crate::games::growing_up::rules::timetable::{DAYS, Timetable};

pub fn id(activity: &str) -> usize {
    second().activity_index(activity).unwrap()
}

/// With everything on offer. Those of the lessons that are happenings are fixed.
pub fn week(lessons: &[(&str, usize)]) -> Timetable {
    let lessons = lessons.iter().map(|&(activity, cell)| Lesson { activity: id(activity), cell });
    let (fixed, own): (Vec<_>, Vec<_>) =
        lessons.partition(|it| second().activities[it.activity].happening.is_some());
    let mut timetable = Timetable::new(second(), (0..second().activities.len()).collect(), fixed);
    own.into_iter().for_each(|lesson| timetable.place(lesson).unwrap());
    timetable
}

/// What the lesson in a cell does to a child whose mood changes nothing.
pub fn change(week: &Timetable, cell: usize, nature: &Nature) -> Change {
    week.change(week.turn_of(cell).unwrap(), Pupil { mood: 67, ..newborn(1).pupil() }, nature)
}

fn with(keepsake: Keepsake) -> Nature {
    Nature { keepsake: Some(keepsake), ..Nature::default() }
}

#[test]
fn a_week_offers_three_pairs_with_a_rest_and_has_three_happenings_on_different_days() {
    let mut weeks = BTreeSet::new();
    for (seed, stage) in (0..300).zip([Stage::Early, Stage::School, Stage::Teen].into_iter().cycle()) {
        let week = Life { stage, ..newborn(seed) }.new_week();
        let offered: Vec<_> = week.offered().iter().map(|index| &second().activities[*index]).collect();
        assert!(offered.len() == 6 && offered.iter().any(|activity| activity.mood > 15));
        assert!(
            offered
                .iter()
                .all(|activity| activity.stage == stage && week.offered().contains(&id(&activity.partner)))
        );
        assert_eq!(week.lessons().iter().map(|lesson| lesson.cell % DAYS).collect::<BTreeSet<_>>().len(), 3);
        weeks.insert(format!("{:?} {:?}", week.offered(), week.lessons()));
    }
    assert!(weeks.len() > 280, "{}", weeks.len());
}

#[test]
fn a_happening_cannot_be_moved_covered_pushed_or_undone_and_plays_after_every_third_lesson() {
    let mut life = newborn(1);
    let fixed = life.timetable.lessons()[0];
    plan(&mut life, |life, _| life.timetable.offered()[0]);
    let own = life.timetable.placed().next().unwrap().cell;
    let cell = fixed.cell;
    for command in [
        Command::Shift { from: cell, to: own },
        Command::Shift { from: own, to: cell },
        Command::Push(cell),
        Command::TakeOut(cell),
    ] {
        assert!(refuses(&life, command), "{command:?}");
    }
    let turns = life.timetable.lessons().iter().map(|lesson| life.timetable.is_fixed(lesson.cell));
    assert!(turns.eq([false, false, false, true].repeat(3)));
    act(&mut life, Command::TakeOut(own));
    assert!(refuses(&life, Command::Place(Lesson { cell: own, ..fixed })));
}

#[test]
fn a_happening_changes_only_the_lessons_of_its_day() {
    let taught = |activity, cell| {
        change(&week(&[("rain", 4), (activity, cell)]), cell, &Nature::default()).stats.total()
    };
    assert_eq!(
        [taught("paint", 0), taught("paint", 1), taught("playground", 8), taught("playground", 9)],
        [10, 6, 2, 5]
    );
}

#[test]
fn a_placing_can_be_undone_with_its_push_until_the_week_begins_and_never_in_the_first_edition() {
    let mut life = newborn(1);
    act(&mut life, Command::Schedule);
    let blank = life.clone();
    let cell = (0..CELLS).find(|cell| !life.timetable.is_fixed(*cell)).unwrap();
    let activity = life.timetable.offered()[0];
    for command in [Command::Place(Lesson { activity, cell }), Command::Push(cell), Command::TakeOut(cell)] {
        act(&mut life, command);
    }
    assert_eq!(life, blank);
    act(&mut life, Command::Back);
    plan(&mut life, |_, _| activity);
    act(&mut life, Command::Finish);
    let mut old = at_home(1);
    plan(&mut old, |_, _| 0);
    assert!(
        [life, old]
            .iter()
            .all(|life| refuses(life, Command::TakeOut(cell)) && refuses(life, Command::Push(cell)))
    );
}

#[test]
fn a_push_teaches_half_as_much_again_costs_closeness_and_moves_with_its_lesson() {
    let mut week = week(&[("sums", 0)]);
    week.toggle_push(0).unwrap();
    week.shift(0, 5).unwrap();
    let Change { stats, mood, closeness } = change(&week, 5, &Nature::default());
    assert_eq!((stats.total(), mood, closeness), (15, -17, -4));
}

#[test]
fn once_both_traits_are_known_each_lesson_gives_just_what_the_planner_shows() {
    for seed in 0..50 {
        let mut life = newborn(seed);
        life.traits.iter_mut().for_each(|streak| streak.is_known = true);
        plan(&mut life, |life, cell| life.timetable.offered()[cell % 6]);
        let mut turns = (0..).map(|turn| turn % 3 == 0);
        push_where(&mut life, || turns.next().unwrap());
        let forecast = life.forecast();
        live_week(&mut life, |_| 0);
        let stats =
            life.answers.iter().fold(forecast.stats, |stats, choice| stats.plus(life.answer(*choice).gains));
        assert_eq!((life.stats, life.mood), (stats, forecast.mood));
    }
}

#[test]
fn each_keepsake_changes_one_rule() {
    let plain = Nature::default();
    let taught = |week: &Timetable, cell, nature: &Nature| change(week, cell, nature).stats.total();
    let mut pushed = week(&[("sums", 0)]);
    pushed.toggle_push(0).unwrap();
    let push =
        |keepsake| (taught(&pushed, 0, &with(keepsake)), change(&pushed, 0, &with(keepsake)).closeness);
    assert_eq!([push(Keepsake::Pen), push(Keepsake::Teapot)], [(18, -6), (14, -2)]);

    let repeated = week(&[("sums", 0), ("sums", 1), ("sums", 2), ("science", 6)]);
    assert_eq!([0, 1].map(|cell| taught(&repeated, cell, &with(Keepsake::Shell))), [9, 9]);
    assert_eq!([0, 2].map(|cell| taught(&repeated, cell, &with(Keepsake::Socks))), [8, 10]);
    assert_eq!([0, 1, 2].map(|cell| taught(&repeated, cell, &plain)), [10, 8, 9]);

    let spoiled = week(&[("sums", 0), ("heatwave", 4)]);
    assert_eq!([taught(&spoiled, 0, &plain), taught(&spoiled, 0, &with(Keepsake::Umbrella))], [4, 10]);

    let dream = Some(&second().careers[second().career_index("teacher").unwrap()]);
    let moods = [plain, with(Keepsake::MusicBox)]
        .map(|nature| change(&repeated, 0, &Nature { dream, ..nature }).mood);
    assert_eq!(moods, [-14, 0]);
}
