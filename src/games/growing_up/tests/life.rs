use proptest::prelude::*;

use super::*;
use crate::games::growing_up::rules::content::{Content, Question, Stage};
use crate::games::growing_up::rules::maze::Heading;
use crate::games::growing_up::rules::stats::{Stat, Stats};
use crate::games::growing_up::rules::teaching::{Nature, Pupil};
use crate::games::growing_up::rules::timetable::Timetable;
use crate::games::growing_up::saved_life::SavedLife;
use crate::sim::{Code, Outcome, Refusal};

fn id(activity: &str) -> usize {
    first().activity_index(activity).unwrap()
}

fn timetable(lessons: &[(&str, usize)]) -> Timetable {
    let mut timetable = Timetable::new(first(), (0..first().activities.len()).collect(), Vec::new());
    for &(activity, cell) in lessons {
        timetable.place(Lesson { activity: id(activity), cell }).unwrap();
    }
    timetable
}

fn pupil(mood: i32) -> Pupil {
    Pupil { mood, ..at_home(1).pupil() }
}

fn any_week(life: &mut Life) {
    plan(life, |life, cell| life.content.choices(life.stage)[cell % 6]);
    live_week(life, |_| 0);
}

#[test]
fn the_tutorial_leads_through_four_panels_to_the_main_page() {
    let mut life = Life::new(first(), &None, 1);
    let pages = [(); 5].map(|()| (act(&mut life, Command::Next), life.page.clone()).1);
    assert_eq!(pages, [Page::Story(0), Page::Story(1), Page::Story(2), Page::Story(3), Page::Home]);
}

#[test]
fn only_this_stages_activities_go_in_and_only_into_empty_cells() {
    let mut life = at_home(1);
    act(&mut life, Command::Schedule);
    assert_eq!(act(&mut life, Command::Place(Lesson { activity: id("nap"), cell: 5 })), [Event::Placed(5)]);
    for (activity, cell) in [(id("nap"), 5), (id("nap"), 12), (id("coding"), 0), (999, 0)] {
        assert!(refuses(&life, Command::Place(Lesson { activity, cell })));
    }
}

#[test]
fn a_lesson_moves_or_swaps_and_keeps_its_turn() {
    let mut week = timetable(&[("nap", 0), ("blocks", 1)]);
    week.shift(0, 7).unwrap();
    week.shift(1, 7).unwrap();
    assert_eq!(week, timetable(&[("nap", 1), ("blocks", 7)]));
    assert_eq!([week.shift(0, 2), week.shift(1, 1), week.shift(1, 12)], [Err(Refusal); 3]);
}

#[test]
fn finish_needs_every_cell() {
    let mut life = at_home(1);
    act(&mut life, Command::Schedule);
    for cell in 0..CELLS {
        assert!(refuses(&life, Command::Finish));
        act(&mut life, Command::Place(Lesson { activity: id("nap"), cell }));
    }
    assert!(!refuses(&life, Command::Finish));
}

#[test]
fn a_week_is_twelve_moments_and_two_questions_and_gives_what_was_forecast() {
    use Page::*;
    let mut life = at_home(1);
    plan(&mut life, |_, cell| cell % 6);
    let Pupil { stats: forecast, mood, .. } = life.forecast();
    let pages = live_week(&mut life, |_| 0);
    assert_eq!(pages.len(), 16);
    assert_eq!(
        pages[3..13],
        [
            Moment(3),
            Question(4),
            Reply(4),
            Moment(4),
            Moment(5),
            Moment(6),
            Moment(7),
            Question(8),
            Reply(8),
            Moment(8)
        ]
    );
    let expected = life.answers.iter().fold(forecast, |stats, choice| stats.plus(life.answer(*choice).gains));
    assert_eq!((life.stage, life.stats, life.mood), (Stage::School, expected, mood));
}

#[test]
fn repeating_an_activity_pays_less_each_time() {
    let offers = [0, 1, 2, 3, 4].map(|goes| {
        let week = timetable(&[("revision", 0), ("revision", 1), ("revision", 2), ("revision", 3)][..goes]);
        week.offer(id("revision"), pupil(67), &Nature::default()).stats.total()
    });
    assert_eq!(offers, [11, 8, 7, 5, 4]);
}

#[test]
fn partners_help_each_other_only_on_the_same_day() {
    let gained = |cell| {
        timetable(&[("sums", 0), ("science", cell)]).change(0, pupil(67), &Nature::default()).stats[Stat::Iq]
    };
    assert_eq!([gained(1), gained(8)], [8, 12]);
}

#[test]
fn work_lowers_the_mood_rest_restores_it_and_it_scales_what_is_learnt() {
    let week = timetable(&[("sums", 0), ("camping", 1)]);
    let after = |turn, mood| pupil(mood).plus(week.change(turn, pupil(mood), &Nature::default()));
    assert_eq!([after(0, 70).mood, after(0, 5).mood, after(1, 70).mood, after(1, 95).mood], [56, 0, 92, 100]);
    assert_eq!([0, 50, 100].map(|mood| after(0, mood).stats[Stat::Iq]), [3, 7, 10]);
}

#[test]
fn no_stat_goes_below_zero() {
    assert_eq!(Stats::from_fn(|_| 1).plus(Stats::from_fn(|_| -2)), Stats::default());
}

#[test]
fn the_result_needs_three_schedules_and_all_three_minigames_won_or_lost() {
    let mut life = at_home(1);
    give_up(&mut life, Minigame::Chess);
    for _ in 0..3 {
        assert!(refuses(&life, Command::Result));
        any_week(&mut life);
    }
    assert!(life.stage == Stage::Adult && refuses(&life, Command::Schedule));
    for game in [Minigame::Memory, Minigame::PixelArt] {
        assert!(refuses(&life, Command::Result));
        give_up(&mut life, game);
    }
    for command in [Command::Result, Command::Next, Command::Next] {
        act(&mut life, command);
    }
    let sum = Stat::ALL.iter().map(|stat| life.stats[*stat] as u32).sum();
    assert_eq!(life.status(), Status::Over(Outcome::solo(sum)));
}

fn questions_asked(content: &'static Content, seed: u32) -> Vec<&'static str> {
    let mut life = Life::new(content, &None, seed);
    act(&mut life, Command::Skip);
    while life.stage != Stage::Adult {
        any_week(&mut life);
    }
    life.answers.iter().map(|choice| content.questions[choice.question].id.as_str()).collect()
}

#[test]
fn one_more_question_changes_what_a_seed_asks_only_in_the_content_that_has_it() {
    const RELEASED: [&str; 6] =
        ["moon-following", "pea-nose", "long-drive", "dazed-pigeon", "what-if", "wifi-down"];
    let mut longer = first().clone();
    longer.questions.push(Question { id: "one-more".to_owned(), ..first().questions[0].clone() });
    let longer = Box::leak(Box::new(longer));
    assert_ne!(questions_asked(longer, 7), RELEASED);
    assert!((0..50).any(|seed| questions_asked(longer, seed).contains(&"one-more")));
    assert_eq!(questions_asked(first(), 7), RELEASED);
}

fn any_command() -> impl Strategy<Value = Command> {
    let simple = [
        Command::Skip,
        Command::Back,
        Command::Schedule,
        Command::Finish,
        Command::Result,
        Command::BeginByTurns,
        Command::Play(Move::GiveUp),
    ];
    prop_oneof![
        4 => Just(Command::Next),
        5 => prop::sample::select(simple.to_vec()),
        24 => (0..33_usize, 0..13_usize).prop_map(|(activity, cell)| Command::Place(Lesson { activity, cell })),
        1 => (0..13_usize, 0..13_usize).prop_map(|(from, to)| Command::Shift { from, to }),
        1 => (0..13_usize).prop_map(Command::Push),
        1 => (0..90_usize).prop_map(Command::TakeOut),
        2 => (0..4_usize).prop_map(Command::Answer),
        1 => prop::sample::select(&Minigame::ALL[..]).prop_map(Command::Open),
        1 => prop::option::of(0..5_u32).prop_map(Command::Begin),
        1 => prop::sample::select(&Heading::ALL[..]).prop_map(|heading| Command::Play(Move::Steer(heading))),
        1 => (0..150_usize, 0..9_usize).prop_map(|(cell, color)| Command::Play(Move::Paint { cell, color })),
        2 => (0..26_usize).prop_map(|card| Command::Play(Move::Flip(card))),
    ]
}

proptest! {
    #![proptest_config(crate::headless::seeded(30))]

    #[test]
    fn under_any_commands_a_refusal_changes_nothing_and_the_life_can_be_saved(
        seed: u32,
        is_first: bool,
        heritage in prop_oneof![Just(0), 1..300_000_000_u32],
        commands in prop::collection::vec(any_command(), 7000),
    ) {
        let content = if is_first { first() } else { second() };
        let mut life = Life::new(content, &Code::from_code(heritage).unwrap(), seed);
        for command in commands {
            let (before, mut events) = (life.clone(), Vec::new());
            if life.apply(command, &mut events).is_err() {
                prop_assert!(life == before && events.is_empty());
            }
            (0..20).for_each(|_| life.tick(&mut events));
            let json = serde_json::to_string(&SavedLife::new(&life, false)).unwrap();
            let page = match &life.page {
                Page::Playing(round) => Page::Intro(round.game),
                Page::Lingering { ending, .. } => Page::Ending(*ending),
                Page::Done if is_first => Page::Career,
                Page::Done => Page::Keepsake,
                page => page.clone(),
            };
            prop_assert_eq!(serde_json::from_str::<SavedLife>(&json).unwrap().restore(content), Some(Life { page, ..life.clone() }));
        }
        prop_assert!(life.stage != Stage::Early, "these commands get too little done to show anything");
    }
}
