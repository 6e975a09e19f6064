use proptest::prelude::*;

use crate::games::abduction::editions::FIRST;
use crate::games::abduction::rules::lane::Lane;
use crate::games::abduction::rules::level::{Level, Twist};
use crate::games::abduction::rules::patrol::{Car, Patrol};
use crate::games::abduction::rules::saucer::{FULL_GAUGE, Steer};
use crate::games::abduction::rules::thing::{Doing, Kind, Thing};
use crate::games::abduction::rules::*;
use crate::sim::{Outcome, Refusal, Rules, Status};

/// A raid in which only what a test puts there is in the town, and the car is far off.
struct Set {
    raid: Raid,
    extra: Thing,
}

impl Set {
    fn at(level: u8) -> Self {
        let mut raid = Raid::new(&FIRST, &Options { level, stretch: Some(1) }, 1);
        let extra = std::mem::take(&mut raid.crowd.things)[0];
        raid.patrol.car = Car::Away(u32::MAX);
        Self { raid, extra }
    }

    fn put(&mut self, kind: Kind, x: f32, lane: Lane) {
        let id = 1_000_000 + self.raid.crowd.things.len() as u32;
        let y = lane.y;
        self.raid.crowd.things.push(Thing {
            id,
            kind,
            x,
            y,
            lane,
            age: 99,
            life: 9999,
            doing: Doing::Dizzy,
            since: 0,
            walker: None,
            ..self.extra
        });
    }

    fn command(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        self.raid.apply(command, &mut events).unwrap();
        events
    }

    fn refuses(&mut self, command: Command) -> bool {
        self.raid.apply(command, &mut Vec::new()) == Err(Refusal)
    }

    fn run(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            if self.raid.status() == Status::Running {
                self.raid.tick(&mut events);
                self.raid.crowd.things.retain(|thing| thing.id >= 1_000_000);
            }
        }
        events
    }

    fn half_lift(&mut self, kind: Kind) {
        self.put(kind, self.raid.saucer.x, Lane::STREET);
        self.command(Command::Ray(true));
        assert_eq!(self.run(45), [Event::Grabbed(kind)]);
        assert!((200.0..450.0).contains(&self.raid.cargo().unwrap().y));
    }

    fn take(&mut self, kind: Kind) -> Vec<Event> {
        self.half_lift(kind);
        let events = self.run(60);
        let _ = self.raid.apply(Command::Ray(false), &mut Vec::new());
        events
    }

    fn complete(&mut self) {
        self.raid.score = TARGET - 1;
        self.raid.patrol.car = Car::Away(u32::MAX);
        assert_eq!(
            self.take(Kind::Person),
            [Event::Taken(Kind::Person), Event::Entered(Phase::Completed(0))]
        );
        assert!(self.refuses(Command::Continue));
        self.run(LINGER_TICKS);
        assert_eq!(self.raid.status(), Status::Waiting);
    }

    fn fate(&self) -> Option<Fate> {
        if let Phase::Over(fate, _) = self.raid.phase { Some(fate) } else { None }
    }
}

const OTHERS: [Kind; 9] = [
    Kind::Dog,
    Kind::Cat,
    Kind::Cow,
    Kind::Bin,
    Kind::Cone,
    Kind::Hydrant,
    Kind::Crate,
    Kind::Hay,
    Kind::Gnome,
];

#[test]
fn the_saucer_flies_to_either_edge_and_no_further() {
    let mut set = Set::at(0);
    for (steer, edge) in [(Steer::Left, 40.0), (Steer::Right, 680.0)] {
        set.command(Command::Steer(steer));
        set.run(200);
        assert_eq!((set.raid.saucer.x, set.raid.saucer.velocity), (edge, 0.0));
    }
}

#[test]
fn a_person_is_a_point_and_anything_else_takes_one_off() {
    for other in OTHERS {
        let mut set = Set::at(0);
        for (kind, score) in [(Kind::Person, 1), (Kind::Jogger, 2), (other, 1), (other, 0)] {
            assert_eq!((set.take(kind), set.raid.score), (vec![Event::Taken(kind)], score));
        }
        assert_eq!(set.take(other), [Event::Taken(other), Event::Entered(Phase::Over(Fate::Took(other), 0))]);
        set.run(LINGER_TICKS);
        assert_eq!(set.raid.status(), Status::Over(Outcome::solo(0)));
    }
}

#[test]
fn the_ray_takes_the_first_thing_that_it_meets_and_only_that() {
    let mut set = Set::at(0);
    set.put(Kind::Person, 360.0, Lane::STREET);
    set.put(Kind::Cat, 370.0, Lane { from: 300.0, to: 400.0, y: 400.0 });
    set.put(Kind::Dog, 400.0, Lane { from: 400.0, to: 400.0, y: 300.0 });
    set.command(Command::Ray(true));
    assert_eq!(set.run(35), [Event::Grabbed(Kind::Cat)]);
}

#[test]
fn letting_go_drops_it_unharmed_where_it_came_from_or_else_in_the_street() {
    let roof = Lane { from: 340.0, to: 380.0, y: 420.0 };
    for (steer, landing) in [(Steer::Still, roof.y), (Steer::Right, STREET)] {
        let mut set = Set::at(0);
        set.put(Kind::Person, 360.0, roof);
        set.command(Command::Ray(true));
        set.run(14);
        set.raid.saucer.steer = steer;
        set.run(30);
        assert_eq!(set.command(Command::Ray(false)), [Event::Dropped(Kind::Person)]);
        set.run(60);
        assert_eq!((set.raid.crowd.things[0].y, set.raid.score), (landing, 0));
    }
}

#[test]
fn a_cover_blocks_the_ray_for_those_under_it_but_not_above() {
    let mut set = Set::at(3);
    set.put(Kind::Person, 360.0, Lane::STREET);
    set.command(Command::Ray(true));
    assert_eq!(set.run(45), [Event::Blocked]);
    set.put(Kind::Jogger, 360.0, Lane { y: 300.0, ..Lane::STREET });
    assert_eq!(set.run(2), [Event::Grabbed(Kind::Jogger)]);
}

#[test]
fn people_notice_a_saucer_overhead_and_run_unless_it_is_hidden() {
    for (hides, doings) in
        [(false, vec![Doing::Strolling, Doing::Staring, Doing::Fleeing]), (true, vec![Doing::Strolling])]
    {
        let mut set = Set::at(0);
        set.raid.saucer.hidden = hides;
        set.put(Kind::Person, 360.0, Lane { from: 330.0, to: 390.0, y: STREET });
        set.raid.crowd.things[0].start(Doing::Strolling);
        let mut seen: Vec<_> = (0..150).map(|_| (set.run(1), set.raid.crowd.things[0].doing).1).collect();
        seen.dedup();
        assert_eq!(seen, doings);
    }
}

#[test]
fn hiding_drops_whoever_is_half_way_up_and_the_ray_will_not_fire() {
    let mut set = Set::at(0);
    set.half_lift(Kind::Person);
    assert_eq!(set.command(Command::Hide), [Event::Hid, Event::Dropped(Kind::Person)]);
    assert!(set.refuses(Command::Ray(true)));
    assert_eq!((set.run(120), set.raid.score, set.raid.crowd.things[0].y), (vec![], 0, STREET));
}

#[test]
fn being_seen_with_the_tenth_person_half_way_up_is_no_win() {
    let mut set = Set::at(1);
    set.raid.score = TARGET - 1;
    set.half_lift(Kind::Person);
    set.raid.patrol.car = Car::Coming(1);
    assert_eq!(set.run(200), [Event::Dropped(Kind::Person), Event::Entered(Phase::Over(Fate::Seen, 0))]);
    assert_eq!(set.raid.status(), Status::Over(Outcome::solo(9)));
}

#[test]
fn the_car_is_announced_counted_down_and_passes_a_saucer_that_hid_on_the_last_tick() {
    let mut set = Set::at(1);
    set.raid.patrol.car = Car::Away(1);
    let warning = set.raid.patrol.warning_ticks();
    assert_eq!(set.run(warning), [Event::Siren, Event::Count(3), Event::Count(2), Event::Count(1)]);
    let mut late = Set { raid: set.raid.clone(), ..set };
    set.command(Command::Hide);
    assert_eq!(
        (set.run(200), set.command(Command::Hide), set.fate()),
        (vec![Event::AllClear], vec![Event::Showed], None)
    );
    late.run(1);
    assert_eq!(late.fate(), Some(Fate::Seen));
}

#[test]
fn showing_before_the_last_car_has_left_is_seen() {
    for level in [1, 6] {
        let mut set = Set::at(level);
        set.command(Command::Hide);
        set.raid.patrol.car = Car::Passing(set.raid.patrol.passing_ticks() - 1);
        set.command(Command::Hide);
        assert_eq!(set.fate(), Some(Fate::ShowedTooSoon));
    }
    assert_eq!([1, 6].map(|level| Patrol::new(&FIRST, 0, level).places(0.0).count()), [1, 2]);
}

#[test]
fn hiding_for_ever_fails() {
    let mut set = Set::at(1);
    set.command(Command::Hide);
    assert_eq!((set.run(FULL_GAUGE), set.raid.saucer.hidden), (vec![Event::GaugeLow, Event::Showed], false));
    set.run(50);
    set.command(Command::Hide);
    set.raid.patrol.car = Car::Coming(1);
    set.run(100);
    assert_eq!(set.fate(), Some(Fate::GaugeRanOut));
}

/// From the first note of the siren until a second after the all clear, deep into the endless nights.
#[test]
fn a_player_who_hides_only_for_the_car_always_has_enough() {
    for level in (0..FIRST.level_count() as u8 + 60).skip(1) {
        let mut set = Set::at(level);
        let mut clear_for = 99;
        set.raid.patrol.car = Car::Away(1);
        for _ in 0..9000 {
            clear_for = if matches!(set.raid.patrol.car, Car::Away(_)) { clear_for + 1 } else { 0 };
            if set.raid.saucer.hidden != (clear_for < 60) {
                set.command(Command::Hide);
            }
            set.run(1);
            assert!(set.raid.saucer.gauge > 0 && set.fate().is_none(), "level {level}");
        }
    }
}

#[test]
fn with_more_time_the_countdown_slows_or_waits_until_the_saucer_hides() {
    for (stretch, left) in [(Some(1), 110), (Some(3), 170), (None, 200)] {
        let mut set = Set::at(1);
        set.raid.options.stretch = stretch;
        set.raid.patrol.car = Car::Coming(200);
        set.run(90);
        set.command(Command::Hide);
        set.run(10);
        assert_eq!(set.raid.patrol.car, Car::Coming(left - 10));
    }
}

#[test]
fn the_lesson_comes_before_the_first_car_of_level_one_and_no_other() {
    let mut set = Set::at(0);
    for lesson in [true, false] {
        set.raid.patrol.car = Car::Away(5);
        if lesson {
            assert_eq!(
                (set.run(9), set.raid.status()),
                (vec![Event::Entered(Phase::HowToHide)], Status::Waiting)
            );
            assert!(set.refuses(Command::Hide));
            set.command(Command::Continue);
        }
        assert_eq!(set.run(9), [Event::Siren]);
    }
}

#[test]
fn each_level_starts_at_zero_and_the_last_leads_to_an_ending_then_home_or_endless_nights() {
    let mut set = Set::at(0);
    for number in 0..FIRST.level_count() {
        assert_eq!((set.raid.number, set.raid.score, set.raid.total()), (number, 0, 10 * number));
        set.raid.crowd.things.clear();
        set.raid.saucer.x = 220.0;
        set.complete();
        set.command(Command::Continue);
    }
    assert_eq!(set.raid.phase, Phase::Ending);
    let mut home = Set { raid: set.raid.clone(), ..set };
    home.command(Command::Retire);
    assert_eq!(home.raid.status(), Status::Over(Outcome::solo(70)));
    set.command(Command::Continue);
    assert!(
        set.raid.number == 7 && set.raid.patrol.warning_ticks() < Patrol::new(&FIRST, 0, 6).warning_ticks()
    );
}

#[test]
fn stars_are_for_finishing_for_speed_and_for_clean_catches() {
    for (ticks, slips, stars) in
        [(0, false, [true; 3]), (9999, false, [true, false, true]), (0, true, [true, true, false])]
    {
        let mut set = Set::at(0);
        set.raid.ticks = ticks;
        set.raid.score = 5;
        set.take(if slips { Kind::Cow } else { Kind::Person });
        set.complete();
        assert_eq!(set.raid.stars(), stars);
    }
}

#[test]
fn every_level_has_its_own_scenery_and_idea_and_people_everywhere() {
    assert!(FIRST.levels.len() >= 6);
    for (number, level) in FIRST.levels.iter().enumerate() {
        let is_new = |other: &Level| {
            other.id != level.id
                && other.sky != level.sky
                && (&other.twists, &other.covers) != (&level.twists, &level.covers)
        };
        assert!(
            FIRST.levels[..number].iter().all(is_new) && FIRST.roofs(level).count() == level.buildings.len(),
            "{}",
            level.id
        );
        assert!(
            level.species.iter().all(|kind| kind.is_animal())
                && level.junk.iter().all(|kind| kind.pace() == 0.0)
        );
        let mut raid = Raid::new(&FIRST, &Options { level: number as u8, stretch: Some(1) }, 3);
        let mut seen = Vec::<Thing>::new();
        raid.patrol.car = Car::Away(u32::MAX);
        for tick in 0..30_000 {
            raid.tick(&mut Vec::new());
            seen.extend(raid.crowd.things.iter().filter(|_| tick % 100 == 0));
        }
        for lane in FIRST.roofs(level).chain(FIRST.windows(level)).chain([Lane::STREET]) {
            let walks = |way| {
                seen.iter().any(|thing| thing.kind.is_person() && thing.lane == lane && thing.facing == way)
            };
            assert!(walks(-1.0) && walks(1.0), "{} {lane:?}", level.id);
        }
        assert!(
            level.species.iter().chain(&level.junk).all(|kind| seen.iter().any(|thing| thing.kind == *kind))
        );
        assert_eq!(seen.iter().any(|thing| thing.walker.is_some()), level.has(Twist::DogWalkers));
        assert_eq!(seen.iter().any(|thing| thing.kind == Kind::Jogger), level.has(Twist::Joggers));
        assert_eq!(raid.visibility(40.0) == 0.0, level.has(Twist::Fog));
    }
}

proptest! {
    #![proptest_config(crate::headless::seeded(300))]
    #[test]
    fn whatever_is_pressed_one_thing_rises_at_most_and_never_to_a_hidden_saucer(seed: u32, level in 0..9_u8, presses in prop::collection::vec((0..7_usize, 0..40_u32), 150)) {
        let mut raid = Raid::new(&FIRST, &Options { level, stretch: None }, seed);
        for (press, wait) in presses {
            let [left, still, right] = [Steer::Left, Steer::Still, Steer::Right].map(Command::Steer);
            let _ = raid.apply([left, still, right, Command::Ray(true), Command::Ray(false), Command::Hide, Command::Continue][press], &mut vec![]);
            for _ in 0..wait {
                if raid.status() == Status::Running {
                    raid.tick(&mut vec![]);
                }
            }
            let saucer = raid.saucer;
            let things = &raid.crowd.things;
            prop_assert!(things.iter().filter(|thing| thing.doing == Doing::Rising).count() <= usize::from(saucer.ray.is_some()));
            prop_assert!(!(saucer.hidden && saucer.ray.is_some()) && saucer.gauge <= FULL_GAUGE && raid.score <= TARGET);
            prop_assert!(things.len() < 30 && things.iter().all(|thing| thing.y <= STREET && (-30.0..WIDTH + 30.0).contains(&thing.x)));
        }
    }
}
