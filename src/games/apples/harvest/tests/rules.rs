//! Each rule, by its name.

use proptest::prelude::*;

use super::{Field, GREEN, PEPPER, RED};
use crate::games::apples::harvest::bot::Threader;
use crate::games::apples::harvest::editions::FIRST;
use crate::games::apples::harvest::rules::bumper::WIND_UP;
use crate::games::apples::harvest::rules::code::{SAMPLE_TICKS, Spot};
use crate::games::apples::harvest::rules::stall::{Customer, PATIENCE};
use crate::games::apples::harvest::rules::thing::{Kind, Variety};
use crate::games::apples::harvest::rules::touch::{NUMB, SHOOING_PAY};
use crate::games::apples::harvest::rules::year::YEAR;
use crate::games::apples::harvest::rules::{Command, Event, Harvest, ROOM};
use crate::sim::link::Link;
use crate::sim::{Bot, Code, Counted, Outcome, Recording, Rules, Run, Skill, Status, point};

#[test]
fn a_sweep_threads_apples_in_the_order_that_it_meets_them_and_scores_only_when_it_is_let_go() {
    let mut field = Field::new();
    [(RED, 200.0), (GREEN, 500.0), (GREEN, 350.0)]
        .into_iter()
        .for_each(|(kind, x)| field.drop_at(kind, x, 400.0));
    field.finger(100.0, 400.0);
    field.finger(550.0, 400.0);
    let places: Vec<_> = field.rules.twine.beads.iter().map(|bead| bead.at.x).collect();
    assert_eq!((places, field.rules.score), (vec![200.0, 350.0, 500.0], 0));
    field.let_go();
    assert_eq!((field.rules.score, field.rules.twine.count()), (1 + 2 + 3, 0));
}

#[test]
fn a_tap_catches_the_one_nearest_apple() {
    let mut field = Field::new();
    field.drop_at(RED, 270.0, 400.0);
    field.drop_at(GREEN, 310.0, 400.0);
    field.finger(300.0, 400.0);
    field.wait(5);
    field.finger(290.0, 400.0);
    field.let_go();
    assert_eq!((field.rules.score, field.rules.things[0].kind), (1, RED));
}

#[test]
fn a_look_alike_snaps_the_string_at_the_finger_or_behind_it_and_its_apples_neither_score_nor_land() {
    for is_at_finger in [true, false] {
        let mut field = Field::new();
        field.thread(&[RED; 8]);
        let at = if is_at_finger { field.rules.finger } else { field.end_of_string() };
        field.drop_at(PEPPER, at.x + 10.0, at.y - 10.0);
        field.wait(400);
        field.let_go();
        assert!(field.has_snapped());
        assert_eq!((field.rules.score, field.rules.fallen), (0, 0));
    }
}

#[test]
fn a_look_alike_that_only_passes_near_does_no_harm_and_nor_does_one_that_is_still_rushing_in() {
    let mut field = Field::new();
    field.thread(&[RED; 8]);
    field.drop_at(PEPPER, 335.0, 60.0);
    field.drop_at(PEPPER, 300.0, 60.0);
    field.rules.things[1].rush = 420.0;
    field.wait(450);
    assert!(!field.has_snapped() && field.rules.things.is_empty());
}

#[test]
fn no_apple_of_a_wave_can_be_taken_before_its_look_alikes_can_be_hit() {
    let [apple, pepper] = [RED, PEPPER].map(|kind| {
        let mut field = Field::new();
        field.finger(300.0, 330.0);
        field.drop_at(kind, 300.0, -40.0);
        field.rules.things[0].rush = 320.0;
        while !field.rules.things.is_empty() {
            field.wait(1);
        }
        field.rules.ticks
    });
    assert_eq!(apple, pepper);
}

#[test]
fn after_a_snap_the_finger_threads_nothing_for_half_a_second() {
    let mut field = Field::new();
    field.drop_at(PEPPER, 300.0, 400.0);
    field.finger(300.0, 400.0);
    field.drop_at(RED, 300.0, 350.0);
    field.wait(NUMB - 1);
    assert_eq!(field.rules.twine.count(), 0);
    field.wait(1);
    assert_eq!(field.rules.twine.count(), 1);
}

#[test]
fn twelve_fallen_apples_end_the_run_and_the_string_in_hand_is_scored_but_does_not_save_it() {
    let mut field = Field::new();
    field.thread(&[RED; 6]);
    (1..ROOM).for_each(|_| field.drop_at(GREEN, 50.0, 960.0));
    field.drop_at(PEPPER, 50.0, 960.0);
    field.wait(100);
    assert_eq!((field.rules.fallen, field.rules.status()), (ROOM - 1, Status::Running));
    field.drop_at(GREEN, 50.0, 960.0);
    field.wait(100);
    assert_eq!(field.rules.status(), Status::Over(Outcome::solo(21)));
}

#[test]
fn every_six_apples_on_a_string_clear_a_fallen_one() {
    let left = [5, 6, 13, 30].map(|length| {
        let mut field = Field::new();
        field.rules.fallen = 4;
        field.thread(&vec![RED; length]);
        field.let_go();
        field.rules.fallen
    });
    assert_eq!(left, [4, 3, 2, 0]);
}

#[test]
fn an_order_must_be_threaded_in_a_row_and_pays_the_string_again() {
    let golden = Kind::Apple(Variety::Golden);
    for (string, progress, score) in [
        (vec![RED, RED, GREEN], 3, 6 + 6 + 30),
        (vec![GREEN, RED, RED, RED, GREEN, RED], 3, 21 + 21 + 30),
        (vec![RED, golden, GREEN], 3, 12 + 12 + 30),
        (vec![GREEN, RED, RED], 2, 6),
        (vec![RED, GREEN, RED], 1, 6),
    ] {
        let mut field = Field::new();
        let customer =
            Customer { who: 0, order: vec![Variety::Red, Variety::Red, Variety::Green], waited: 0 };
        field.rules.stall.customer = Some(customer.clone());
        field.thread(&string);
        assert_eq!(customer.progress(&field.rules.twine), progress, "{string:?}");
        field.let_go();
        assert_eq!(
            (field.rules.score, field.rules.stall.customer.is_none()),
            (score, progress == 3),
            "{string:?}"
        );
    }
}

#[test]
fn a_customer_who_is_kept_waiting_gives_way_to_another() {
    let mut field = Field::new();
    field.wait(11 * 60);
    let first = field.rules.stall.customer.clone().unwrap();
    field.wait(PATIENCE);
    assert_eq!(field.rules.stall.customer, None);
    field.wait(3 * 60);
    assert_ne!(field.rules.stall.customer.unwrap().who, first.who);
}

#[test]
fn each_year_is_faster_and_pays_more() {
    let mut field = Field::new();
    let first = field.rules.pace();
    field.rules.year.ticks = YEAR + 1;
    field.thread(&[RED; 3]);
    field.let_go();
    assert!(field.rules.score == 12 && field.rules.pace() > 1.5 * first);
}

#[test]
fn a_bumper_crop_clears_the_air_falls_slowly_can_be_taken_in_one_sweep_and_costs_nothing_if_it_is_not() {
    for (seed, sweeps) in (0..12).zip([true, false].into_iter().cycle()) {
        let mut field = Field { rules: Harvest::new(&FIRST, &(), seed), events: Vec::new() };
        field.drop_at(PEPPER, 100.0, 100.0);
        field.rules.crop.note_banked(90);
        field.wait(WIND_UP + 45);
        let crop = field.rules.things.clone();
        assert!(crop.len() == 36 && crop.iter().all(|apple| apple.kind.is_apple() && apple.is_in_play()));
        for id in crop.iter().map(|apple| apple.id).filter(|_| sweeps) {
            if let Some(at) = field.rules.things.iter().find(|apple| apple.id == id).map(|apple| apple.at) {
                field.finger(at.x, at.y);
            }
            field.wait(8);
        }
        assert_eq!(field.rules.twine.count(), if sweeps { 36 } else { 0 });
        field.rules.things.iter_mut().for_each(|apple| apple.id = super::OURS);
        field.wait(800);
        assert_eq!((field.rules.fallen, field.rules.crop.age), (0, None));
    }
}

#[test]
fn every_command_reads_back_and_five_minutes_of_a_finger_that_never_rests_fit_in_a_link() {
    assert!((0..Command::COUNT).all(|code| Command::from_code(code).unwrap().code() == code));
    assert_eq!(Command::from_code(Command::COUNT), None);
    assert_eq!(Spot::nearest(point(-50.0, 5000.0)).point(), point(25.0, 965.0));
    let mut recording = Recording { ticks: 18_000, packed: Vec::new() };
    (0..18_000 / SAMPLE_TICKS).for_each(|_| recording.push(SAMPLE_TICKS, Command::COUNT - 1, Command::COUNT));
    let code = Link { recording: Some(recording), ..Link::default() }.code();
    assert!(code.len() < 16_100 && Link::read(&code).is_ok(), "{}", code.len());
}

proptest! {
    #![proptest_config(crate::headless::seeded(25))]
    #[test]
    fn whatever_is_done_the_score_is_what_was_paid_all_stays_in_bounds_and_the_replay_agrees(
        seed: u32,
        strays in prop::collection::vec((0..9000_u32, 0..Command::COUNT), 0..60),
    ) {
        let mut run = Run::<Harvest>::new(&FIRST, &(), seed);
        let mut bot = Threader::new(Skill::AVERAGE, seed);
        let mut paid = 0;
        while run.rules().status() == Status::Running {
            let now = run.rules().ticks;
            let strays = strays.iter().filter(|(tick, _)| *tick == now).filter_map(|(_, code)| Command::from_code(*code));
            strays.chain(bot.act(run.rules())).for_each(|command| run.apply(command));
            run.tick();
            for event in run.take_events() {
                match event {
                    Event::Banked(haul) => paid += haul.twine.worth() + haul.pay.unwrap_or(0),
                    Event::Shooed(_) => paid += SHOOING_PAY,
                    _ => {}
                }
            }
            let rules = run.rules();
            prop_assert!(rules.score == paid && rules.fallen <= ROOM && rules.things.len() < 120);
            prop_assert!(rules.is_down || rules.twine.count() == 0);
            let mut apples = rules.things.iter().filter(|thing| thing.kind.is_apple() && thing.is_in_play());
            prop_assert!(apples.all(|apple| (20.0..=580.0).contains(&apple.at.x)));
        }
        let (again, _) = Run::<Harvest>::replay(&FIRST, 0, seed, run.recording()).unwrap();
        prop_assert_eq!(again.rules().status(), run.rules().status());
    }
}
