//! All of the second edition's text must fit the smallest phone, both ways up, with the widest name.

use std::collections::BTreeSet;

use serde_json::json;

use super::parents::{Parent, Tone, heir};
use super::reading::read;
use super::*;
use crate::games::growing_up::record::{Child, Grown};
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::memoir::{Memoir, Photo};
use crate::games::growing_up::saved_life::SavedLife;
use crate::games::growing_up::view::scenes::wording;
use crate::gfx::{Viewport, vec2};
use crate::headless::Player;
use crate::headless::languages::in_every_translation;
use crate::headless::screens::inspect_nodes;
use crate::text::{Person, Pronoun, Text};
use crate::ui::theme::BODY;

fn widest() -> Child {
    Child { name: "W".repeat(24), ..Child::default() }
}

fn on_both_phones(progress: serde_json::Value, tour: impl Fn(&mut Player)) {
    let save = json!({"version": 2, "standings": {}, "progress": progress}).to_string();
    let on_each = || {
        for size in [vec2(360.0, 640.0), vec2(640.0, 360.0)] {
            let mut player = Player::with_save("#/growing-up", &save);
            assert!(player.storage.get("sideshow.growing-up.kept-1").is_none(), "the save was refused");
            player.viewport = Viewport::new(size, 1.0);
            player.wait(0.05);
            tour(&mut player);
        }
    };
    on_each();
    in_every_translation(on_each);
}

fn inspect(life: &Life) {
    on_both_phones(json!({"child": widest(), "life": SavedLife::new(life, false), "album": []}), |player| {
        player.click("Play");
        inspect_nodes(player);
        // Each thing that is said at home has its turn.
        for _ in 0..if life.page == Page::Home { 8 } else { 0 } {
            player.wait(6.0);
            inspect_nodes(player);
        }
    });
}

#[test]
fn every_page_that_2000_lives_show_fits() {
    let (mut seen, mut replies) = (BTreeSet::new(), BTreeSet::new());
    let mut life = newborn(0);
    for seed in 1..=2000 {
        let tone = if seed / 5 % 2 == 0 { Tone::Random } else { Tone::Listening };
        let (leaves, _) = read(life, Parent { tone, ..Parent::RANDOM }, false, Pronoun::They);
        for leaf in &leaves {
            let life = &leaf.life;
            // The rest differ in too many ways to try them all, so one of each kind stands for them.
            let kind = match life.page {
                Page::Question(_) | Page::Reply(_) | Page::Skipped(_) | Page::Discovery { .. } => {
                    leaf.words.clone()
                }
                Page::Moment(_) => leaf.words.chars().take(30).collect(),
                Page::Home => format!("{:?} {}", life.stage, life.traits[0].index),
                Page::Dream | Page::Planning => {
                    format!("{:?} {:?} {:?}", life.page, life.stage, life.dreams.last())
                }
                Page::Career | Page::Letter | Page::Keepsake => {
                    format!("{:?} {} {}", life.page, life.career().id, seed % 4)
                }
                _ => format!("{:?} {}", life.page, seed % 8),
            };
            if seen.insert(kind) {
                inspect(life);
            }
            if let (Page::Question(_), Some(question)) = (&life.page, life.question()) {
                for answer in (0..3).filter(|answer| replies.insert((&question.id, *answer))) {
                    let mut answered = life.clone();
                    act(&mut answered, Command::Answer(answer));
                    inspect(&answered);
                }
            }
        }
        life = if seed % 5 == 0 { newborn(seed) } else { heir(&leaves.last().unwrap().life, seed) };
    }
    assert_eq!(replies.len(), 3 * second().questions.len());
}

#[test]
fn every_minigames_occasion_fits_with_its_twists() {
    let mut life = newborn(1);
    loop {
        Minigame::ALL.into_iter().for_each(|game| inspect(&Life { page: Page::Intro(game), ..life.clone() }));
        if life.stage == Stage::Adult {
            return;
        }
        plan(&mut life, |life, _| life.timetable.offered()[0]);
        live_week(&mut life, |_| 0);
    }
}

#[test]
fn every_caption_and_the_longest_letter_fit() {
    let content = second();
    let longest = |ids: Vec<&String>, words: fn(&str, &Person) -> Text, count: usize| {
        let mut ids: Vec<_> = ids.into_iter().cloned().collect();
        ids.sort_by_key(|id| -BODY.width(&words(id, &anyone())) as i32);
        ids[..count].to_vec()
    };
    let careers = || content.careers.iter().map(|career| &career.id).collect();
    let answers = content.questions.iter().filter(|question| !question.tableau.contains("dream"));
    let answers =
        answers.flat_map(|question| (0..3).map(|answer| Photo::Answer(question.id.clone(), answer)));
    let happenings = content.activities.iter().filter(|activity| activity.happening.is_some());
    let mut grown = Grown::new(&widest(), &Parent::RANDOM.raise(newborn(1)), None, false);
    grown.memoir = Memoir {
        photos: answers.chain(happenings.map(|activity| Photo::Happening(activity.id.clone()))).collect(),
        career: longest(careers(), wording::letter_career, 1).remove(0),
        dream: longest(careers(), wording::career, 1).remove(0),
        traits: longest(content.traits.iter().map(|each| &each.id).collect(), wording::letter_trait, 2),
        story_endings: longest(
            content.story_endings.iter().map(|it| &it.id).collect(),
            wording::letter_story,
            3,
        ),
        closeness: 0,
        pushed: 18,
        ..grown.memoir
    };
    on_both_phones(json!({"album": [], "tree": [grown]}), |player| {
        player.click_each(&["Family tree", "Scrapbook"]);
        for _ in &grown.memoir.photos {
            inspect_nodes(player);
            player.click("Turn over");
        }
        player.expect(&["Dear Home,"]);
        inspect_nodes(player);
    });
}
