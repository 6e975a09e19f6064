use std::collections::BTreeSet;

use proptest::prelude::*;

use super::parents::{Parent, Tone, Week, family, heir, mean};
use super::*;
use crate::games::growing_up::record::{Child, Edit, Family, Grown};
use crate::games::growing_up::rules::heritage::{
    Heritage, Keepsake, LOOKS, colouring_of, look_with, style_of,
};
use crate::save::{Record, Remembers, Sitting};
use crate::sim::Code;

/// Takes an adult through the ending, and tells the family of every page.
fn send_off(family: &mut Family, mut life: Life, name: &str) {
    family.edit(Edit::Offer(Child { name: name.to_owned(), ..Child::default() }));
    Minigame::ALL.into_iter().for_each(|game| give_up(&mut life, game));
    act(&mut life, Command::Result);
    while life.page != Page::Done {
        let earlier = life.clone();
        act(&mut life, Command::Next);
        family.remember(&life, &earlier, &Sitting::new(0, None));
        family.remember(&life, &life, &Sitting::new(0, None));
    }
    assert!(family.is_valid());
}

fn names(family: &Family) -> Vec<(&str, Option<&str>)> {
    let parent = |grown: &Grown| Some(family.grown(grown.parent?)?.child.name.as_str());
    family.tree.iter().map(|grown| (grown.child.name.as_str(), parent(grown))).collect()
}

#[test]
fn balance_five_generations_repeat_under_a_fifth_of_their_questions() {
    let listener = Parent { week: Week::Random, tone: Tone::Listening };
    let shares = (0..400).map(|number| {
        let lives = family(number, if number % 2 == 0 { Parent::RANDOM } else { listener });
        let asked: Vec<_> =
            lives.iter().flat_map(|life| &life.answers).map(|choice| choice.question).collect();
        (1000 * (asked.len() - asked.iter().collect::<BTreeSet<_>>().len()) / asked.len()) as i32
    });
    let shares: Vec<_> = shares.collect();
    let worst = *shares.iter().max().unwrap();
    println!("repeats in a thousand: mean {}, worst {worst}", mean(shares.into_iter()));
    assert!(worst < 200);
}

#[test]
#[ignore = "slow"]
fn balance_inheritance_gives_variety_and_not_larger_scores() {
    let families: Vec<_> = (0..200).map(|number| family(number, Parent::RESPONSIVE)).collect();
    let by_generation = [0, 1, 2, 3, 4].map(|at| mean(families.iter().map(|lives| lives[at].stats.total())));
    let by_keepsake = Keepsake::ALL.map(|keepsake| {
        mean(families.iter().map(|lives| {
            let heritage = Some(Heritage { keepsake, ..lives[1].heritage.unwrap() });
            let life = Life { page: Page::Home, ..Life::new(second(), &heritage, lives[1].seed) };
            Parent::RESPONSIVE.raise(life).stats.total()
        }))
    });
    println!("by generation {by_generation:.0?}, by keepsake {by_keepsake:.0?}");
    assert!(
        by_generation.iter().chain(&by_keepsake).all(|score| (score / by_generation[0] - 1.0).abs() < 0.06)
    );
}

#[test]
fn an_heir_has_one_of_the_parents_traits_a_new_one_the_keepsake_and_a_grandparent() {
    for seed in 0..200 {
        let parent = Parent::RANDOM.raise(newborn(seed));
        let child = heir(&parent, seed + 1);
        assert_eq!(child.traits[0].index, parent.traits[1].index);
        assert_ne!(child.traits[0].index, child.traits[1].index);
        assert_eq!(child.nature().keepsake, Some(parent.memoir().keepsake()));
        let meets_grandparent = |life: &Life| {
            life.answers.iter().any(|it| second().questions[it.question].topic == "grandparent")
        };
        assert!(!meets_grandparent(&parent) && meets_grandparent(&Parent::RANDOM.raise(child)));
    }
}

#[test]
fn closeness_and_the_dream_decide_between_six_keepsakes() {
    let memoir = Parent::RANDOM.raise(newborn(1)).memoir();
    let earned = [34, 35, 75].into_iter().flat_map(|closeness| {
        ["elsewhere".to_owned(), memoir.career.clone()].map(|dream| {
            crate::games::growing_up::rules::memoir::Memoir { closeness, dream, ..memoir.clone() }.keepsake()
        })
    });
    assert!(earned.eq(Keepsake::ALL));
}

#[test]
fn the_tree_follows_the_line_and_a_daily_child_does_not_cut_in() {
    let mut tree = Family::default();
    let lives = family(3, Parent::RANDOM);
    send_off(&mut tree, lives[0].clone(), "Ada");
    send_off(&mut tree, lives[1].clone(), "Bo");
    send_off(&mut tree, Parent::RANDOM.raise(newborn(99)), "Daily");
    assert_eq!(tree.next_parent().unwrap().bequest(), lives[2].heritage);
    tree.edit(Edit::ChooseParent(Some(tree.tree[0].id)));
    send_off(&mut tree, Parent::RANDOM.raise(heir(&lives[0], 77)), "Cy");
    assert_eq!(names(&tree), [("Ada", None), ("Bo", Some("Ada")), ("Daily", None), ("Cy", Some("Ada"))]);
    assert_eq!(tree.next_parent().unwrap().child.name, "Cy");
}

#[test]
fn two_tabs_trees_merge_and_a_child_that_both_finished_is_there_once() {
    let lives = family(3, Parent::RANDOM);
    let before = Family::default();
    let (mut ours, mut stored) = (before.clone(), before.clone());
    for tab in [&mut ours, &mut stored] {
        send_off(tab, lives[0].clone(), "Ada");
    }
    send_off(&mut ours, lives[1].clone(), "Bo");
    send_off(&mut stored, Parent::RANDOM.raise(heir(&lives[0], 77)), "Cy");
    ours.merge_into(&before, &mut stored);
    assert_eq!(names(&stored), [("Ada", None), ("Cy", Some("Ada")), ("Bo", Some("Ada"))]);
    assert!(stored.is_valid());
}

#[test]
fn the_first_six_looks_are_as_they_were_and_every_style_comes_in_every_colouring() {
    assert!((0..6).all(|look| (style_of(look), colouring_of(look)) == (look, look)));
    assert!((0..LOOKS).all(|look| look_with(style_of(look), colouring_of(look)) == look));
}

proptest! {
    #![proptest_config(crate::headless::seeded(2000))]
    #[test]
    fn a_heritage_is_one_number_and_any_other_number_is_refused(code: u32, small in 0..318_504_961_u32) {
        prop_assert_eq!(Option::<Heritage>::from_code(small).map(|it| it.code()), Some(small));
        prop_assert_eq!(Option::<Heritage>::from_code(code).is_some(), code <= 318_504_960);
    }
}
