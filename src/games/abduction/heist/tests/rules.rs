//! One rule at a time, mostly in a street that has been emptied.

use super::on_night;
use crate::games::abduction::heist::rules::being::{Being, Doing, FADE_TICKS};
use crate::games::abduction::heist::rules::gadget::Gadget;
use crate::games::abduction::heist::rules::kind::Kind::{self, *};
use crate::games::abduction::heist::rules::kind::Who;
use crate::games::abduction::heist::rules::night::{TICKS, Theft};
use crate::games::abduction::heist::rules::pursuer::{Mind, Pursuer, Role};
use crate::games::abduction::heist::rules::street::{Cover, LANDMARK, START, Snag, SnagKind};
use crate::games::abduction::heist::rules::{Command, Event, Fate, Heist, LINGER_TICKS, Options, Phase};
use crate::games::abduction::rules::saucer::Steer;
use crate::sim::{Rules, Status, point};

fn who(kind: Kind) -> Who {
    Who { kind, look: 0 }
}

fn wait(heist: &mut Heist, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        if heist.status() == Status::Running {
            heist.tick(&mut events);
        }
    }
    events
}

fn press(heist: &mut Heist, command: Command) {
    heist.apply(command, &mut Vec::new()).unwrap();
}

fn emptied(mut heist: Heist, chain: &[Kind]) -> Heist {
    heist.pursuers.clear();
    heist.street.covers.clear();
    heist.street.snags.clear();
    for kind in chain {
        heist.chain.attach(who(*kind));
    }
    // The chain settles, and the saucer climbs to suit it.
    heist.mothership.busy = 180;
    wait(&mut heist, 179);
    heist.crowd.beings.clear();
    heist
}

fn carrying(chain: &[Kind]) -> Heist {
    emptied(on_night(7, 0), chain)
}

fn put(heist: &mut Heist, kind: Kind, x: f32) {
    heist.crowd.beings.push(Being { age: FADE_TICKS, ..Being::new(who(kind), point(x, 0.0), 1.0) });
}

/// It is already looking at the end of the chain.
fn post(heist: &mut Heist, role: Role, x: f32) {
    let mut pursuer = Pursuer::new(role, x, (START - x).signum());
    pursuer.think(Mind::Searching(heist.chain.end().at, 100));
    heist.pursuers.push(pursuer);
}

/// Brings the beam to the saucer, and gives what the chain paid.
fn deliver(heist: &mut Heist) -> u32 {
    let before = heist.score;
    let x = heist.saucer.hatch.x;
    (heist.mothership.x, heist.mothership.goal, heist.mothership.busy) = (x, x, 0);
    wait(heist, 1);
    heist.score - before
}

fn tap(heist: &mut Heist) {
    press(heist, Command::Ray(true));
    wait(heist, 4);
    press(heist, Command::Ray(false));
}

fn kinds(heist: &Heist) -> Vec<Kind> {
    heist.chain.kinds().collect()
}

#[test]
fn holding_the_ray_lowers_the_chain_whose_end_takes_whoever_it_meets_and_letting_go_draws_it_up() {
    let mut heist = carrying(&[Chef]);
    put(&mut heist, Strongman, START);
    press(&mut heist, Command::Ray(true));
    assert!(wait(&mut heist, 45).contains(&Event::Linked(Strongman)));
    press(&mut heist, Command::Ray(false));
    wait(&mut heist, 60);
    assert_eq!(kinds(&heist), [Chef, Strongman]);
    assert!(heist.chain.end().at.y < -240.0);
}

#[test]
fn a_tap_drops_the_last_link_who_lands_annoyed() {
    let mut heist = carrying(&[Chef, Fan]);
    tap(&mut heist);
    wait(&mut heist, 60);
    assert_eq!(kinds(&heist), [Chef]);
    let fan = heist.crowd.beings[0];
    assert_eq!((fan.who.kind, fan.doing, fan.at.y), (Fan, Doing::Annoyed, 0.0));
}

#[test]
fn a_chain_slows_the_saucer_and_lifts_it_and_a_booster_or_a_clown_eases_the_load() {
    let flown = |chain: &[Kind], gadget: Option<Gadget>| {
        let mut heist = carrying(chain);
        heist.kit.0.extend(gadget);
        press(&mut heist, Command::Steer(Steer::Right));
        wait(&mut heist, 60);
        heist.saucer.hatch
    };
    let [empty, laden] = [flown(&[], None), flown(&[Stroller; 10], None)];
    assert!(laden.x < empty.x - 50.0 && laden.y < empty.y - 350.0);
    assert_eq!(flown(&[Stroller; 10], Some(Gadget::Booster)).x, empty.x);
    assert_eq!(flown(&[Stroller, Stroller, Stroller, Clown], None).x, empty.x);
}

#[test]
fn a_low_chain_snags_on_a_lamp_but_a_high_or_a_buttered_one_does_not() {
    let left = |is_low: bool, gadget: Option<Gadget>| {
        let mut heist = carrying(&[Stroller; 6]);
        heist.kit.0.extend(gadget);
        heist.street.snags.push(Snag { kind: SnagKind::Lamp, x: START + 150.0 });
        press(&mut heist, Command::Steer(Steer::Right));
        if is_low {
            press(&mut heist, Command::Ray(true));
        }
        let is_snagged =
            (0..150).any(|_| wait(&mut heist, 1).iter().any(|event| matches!(event, Event::Snagged(_))));
        is_snagged.then_some(heist.chain.links.len())
    };
    assert_eq!(
        [left(true, None), left(false, None), left(true, Some(Gadget::Butter))],
        [Some(3), None, None]
    );
}

#[test]
fn each_person_pays_more_than_the_one_before_and_an_unseen_chain_pays_three_times_over() {
    let pay = |count: usize, is_unseen: bool| {
        let mut heist = carrying(&vec![Stroller; count]);
        heist.chain.is_unseen = is_unseen;
        deliver(&mut heist)
    };
    assert_eq!([1, 2, 3, 4, 10].map(|count| pay(count, false)), [10, 40, 100, 200, 2200]);
    assert_eq!([pay(4, true), pay(2000, true)], [600, u32::MAX]);
}

#[test]
fn junk_cuts_the_pay_to_a_third_unless_there_is_a_permit() {
    assert_eq!(deliver(&mut carrying(&[Stroller, Cow, Stroller, Stroller])), 100);
    let mut heist = carrying(&[Stroller, Cow, Stroller, Stroller]);
    heist.kit.0.push(Gadget::Zoo);
    assert_eq!((deliver(&mut heist), heist.night.delivered), (600, 3));
}

#[test]
fn an_order_pays_once_all_of_it_is_aboard_and_the_beam_then_moves_on_and_rests() {
    let mut heist = carrying(&[Bride]);
    assert_eq!(deliver(&mut heist), 30);
    assert!(heist.mothership.busy > 0 && (heist.mothership.goal - START).abs() > 500.0);
    heist.chain.attach(who(Groom));
    assert_eq!(deliver(&mut heist), 30 + 300);
}

#[test]
fn a_guard_notices_and_gets_a_good_look_before_he_is_sure_which_costs_the_chain_and_a_life() {
    let mut heist = carrying(&[Stroller; 3]);
    post(&mut heist, Role::Walker, START + 150.0);
    let events = wait(&mut heist, 230);
    let story =
        [Event::Noticed(Role::Walker), Event::Seen, Event::Entered(Phase::Caught { captor: 0, ticks: 0 })];
    assert_eq!(events[..3], story);
    assert_eq!((heist.lives, heist.chain.links.len()), (2, 0));
}

#[test]
fn the_cloak_hides_three_and_a_longer_chain_needs_a_cape_or_cover_after_which_the_guard_gives_up() {
    let outcome = |count: usize, prepare: fn(&mut Heist)| {
        let mut heist = carrying(&vec![Stroller; count]);
        prepare(&mut heist);
        post(&mut heist, Role::Walker, START + 150.0);
        press(&mut heist, Command::Hide);
        wait(&mut heist, 230);
        (heist.lives, heist.pursuers[0].mind == Mind::Resting)
    };
    assert_eq!(outcome(3, |_| {}), (3, true));
    assert_eq!(outcome(5, |_| {}), (2, false));
    assert_eq!(outcome(5, |heist| heist.kit.0.push(Gadget::Cape)), (3, true));
    assert_eq!(
        outcome(5, |heist| heist.street.covers.push(Cover::cloud(point(START, -300.0), 0.0))),
        (3, true)
    );
}

#[test]
fn a_smoke_bomb_saves_a_life_once_a_night() {
    let mut heist = carrying(&[Stroller; 3]);
    heist.kit.0.push(Gadget::Smoke);
    for lives in [3, 2] {
        heist.pursuers.clear();
        heist.street.covers.clear();
        heist.respite = 0;
        post(&mut heist, Role::Walker, START + 150.0);
        wait(&mut heist, 230);
        assert_eq!(heist.lives, lives);
    }
}

#[test]
fn a_witness_who_reaches_a_telephone_brings_a_pursuer_and_richer_pay_and_a_jammer_only_the_pay() {
    for (gadget, pursuers) in [(None, 1), (Some(Gadget::Jammer), 0)] {
        let mut heist = carrying(&[]);
        heist.kit.0.extend(gadget);
        heist.street.phones = vec![START + 300.0];
        put(&mut heist, Strongman, START);
        put(&mut heist, Reporter, START + 160.0);
        press(&mut heist, Command::Ray(true));
        assert!(wait(&mut heist, 45).contains(&Event::Witnessed));
        press(&mut heist, Command::Ray(false));
        wait(&mut heist, 200);
        assert_eq!((heist.night.alarm, heist.night.rate(), heist.pursuers.len()), (1, 1.25, pursuers));
    }
}

#[test]
fn a_dropped_dog_draws_a_guard_away_a_cow_stops_the_car_and_a_dustbin_is_heard_elsewhere() {
    let minds = |kind: Kind, role: Role, x: f32| {
        let mut heist = carrying(&[kind]);
        heist.pursuers.push(Pursuer::new(role, x, 1.0));
        tap(&mut heist);
        press(&mut heist, Command::Hide);
        (0..200).map(|_| (wait(&mut heist, 1), heist.pursuers[0].mind).1).collect::<Vec<_>>()
    };
    assert!(minds(Dog, Role::Walker, START - 400.0).contains(&Mind::LedAway(-1.0)));
    assert_eq!(minds(Cow, Role::Car, START - 500.0).last(), Some(&Mind::Blocked));
    let is_elsewhere = |mind: &Mind| matches!(mind, Mind::Searching(at, _) if at.x > START + 400.0);
    assert!(minds(Bin, Role::Walker, START - 400.0).iter().any(is_elsewhere));
}

#[test]
fn after_the_first_night_a_dog_chases_a_chain_that_is_left_down() {
    let mut heist = carrying(&[]);
    heist.night.number = 1;
    put(&mut heist, Dog, START + 250.0);
    press(&mut heist, Command::Ray(true));
    wait(&mut heist, 85);
    assert_eq!(kinds(&heist), []);
    wait(&mut heist, 120);
    assert_eq!(kinds(&heist)[0], Dog);
}

#[test]
fn only_a_ghost_ray_lifts_under_the_cloak_which_then_lasts_nine_seconds_and_not_six() {
    for (gadget, lifted, seconds) in [(None, 0, 6), (Some(Gadget::Ghost), 1, 9)] {
        let mut heist = carrying(&[]);
        heist.kit.0.extend(gadget);
        put(&mut heist, Strongman, START);
        press(&mut heist, Command::Hide);
        press(&mut heist, Command::Ray(true));
        wait(&mut heist, 50);
        assert_eq!(heist.chain.links.len(), lifted);
        assert!(!wait(&mut heist, 60 * seconds - 55).contains(&Event::Showed));
        assert!(wait(&mut heist, 10).contains(&Event::Showed));
    }
}

#[test]
fn a_spy_has_no_light_until_the_chain_comes_near() {
    let mut heist = carrying(&[]);
    heist.pursuers.push(Pursuer::new(Role::Spy, START - 40.0, 1.0));
    wait(&mut heist, 60);
    assert_eq!(heist.pursuers[0].cones(1.0).count(), 0);
    press(&mut heist, Command::Ray(true));
    wait(&mut heist, 45);
    assert_eq!(heist.pursuers[0].cones(1.0).count(), 1);
}

#[test]
fn a_granny_beats_off_the_first_try_a_fan_and_a_groom_come_running_and_a_burglar_bolts() {
    let mut heist = carrying(&[]);
    put(&mut heist, Granny, START);
    press(&mut heist, Command::Ray(true));
    assert!(matches!(wait(&mut heist, 45)[..], [Event::Swatted(_)]));

    let gap = |kind: Kind, chain: &[Kind]| {
        let mut heist = carrying(chain);
        put(&mut heist, kind, START + 200.0);
        wait(&mut heist, 110);
        heist.crowd.beings[0].at.x - START
    };
    assert!(gap(Fan, &[]) < 20.0 && gap(Groom, &[Bride]) < 20.0);
    assert!(gap(Groom, &[]) > 200.0 && gap(Burglar, &[]) > 300.0);
}

fn at_dawn(mut heist: Heist, delivered: u32) -> Heist {
    (heist.night.delivered, heist.night.ticks_left) = (delivered, 1);
    wait(&mut heist, 1 + LINGER_TICKS);
    heist
}

#[test]
fn falling_short_at_dawn_costs_a_life_and_the_last_one_ends_the_run() {
    assert_eq!([4, 5].map(|delivered| at_dawn(carrying(&[]), delivered).lives), [2, 3]);
    let mut heist = carrying(&[]);
    heist.lives = 1;
    assert_eq!(at_dawn(heist, 4).phase, Phase::Over(Fate::FellShort));
}

#[test]
fn with_no_time_limit_the_dawn_waits_until_there_are_enough_and_a_stretch_slows_it() {
    let left = |stretch| {
        let mut heist = carrying(&[]);
        (heist.options, heist.night.ticks_left) = (Options { stretch }, TICKS);
        wait(&mut heist, TICKS);
        heist.night.ticks_left
    };
    assert_eq!([left(Some(1)), left(Some(2)), left(None)], [0, TICKS / 2, 11 * 60]);
}

#[test]
fn one_of_three_new_gadgets_is_picked_between_nights_and_a_fifth_replaces_one() {
    let mut heist = carrying(&[]);
    for night in 0..5 {
        heist = at_dawn(heist, 99);
        let Phase::Choosing(offers) = heist.phase else { panic!("{:?}", heist.phase) };
        assert!(offers.iter().all(|gadget| !heist.kit.has(*gadget)));
        press(&mut heist, Command::Choose(2));
        if night == 4 {
            assert_eq!(heist.phase, Phase::Replacing(offers[2]));
            press(&mut heist, Command::Choose(1));
        }
        assert_eq!(heist.kit.0[[0, 1, 2, 3, 1][night]], offers[2]);
    }
    assert_eq!((heist.kit.0.len(), heist.night.number), (4, 5));
}

#[test]
fn delivering_the_director_leaves_the_headquarters_to_be_hooked_from_anywhere_in_a_swing() {
    let mut heist = emptied(on_night(7, 5), &[Director]);
    deliver(&mut heist);
    assert_eq!(heist.night.theft, Theft::Open);
    press(&mut heist, Command::Ray(true));
    heist.saucer.hatch.x = LANDMARK;
    heist.chain.knock_end(point(-800.0, 0.0));
    wait(&mut heist, 300);
    assert_eq!(kinds(&heist), [Headquarters]);
    assert_eq!(deliver(&mut heist), 6000);
    wait(&mut heist, LINGER_TICKS);
    press(&mut heist, Command::Choose(0));
    assert_eq!((heist.lives, heist.night.number), (3, 6));
}
