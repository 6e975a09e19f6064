//! Whole lives as a player reads them: what they recall, and how long they take.

use super::parents::{Parent, Tone, Week, heir, mean};
use super::reading::{Leaf, read};
use super::*;
use crate::games::growing_up::rules::memoir::Photo;
use crate::games::growing_up::view::scenes::{letter, scrapbook, week, wording};
use crate::sim::TICKS_PER_SECOND;
use crate::text::Pronoun;

/// Each is named only in the story whose first question has this id.
const CAST: [(&str, &str); 13] = [
    ("Keith", "keith-1"),
    ("Pip", "pip-1"),
    ("Bea", "bea-1"),
    ("Otis", "otis-1"),
    ("Juno", "juno-1"),
    ("Wilf", "wilf-1"),
    ("Admiral", "admiral-1"),
    ("Crispin", "crispin-1"),
    ("Marguerite", "marguerite-1"),
    ("Dex", "dex-1"),
    ("Ottoline", "ottoline-1"),
    ("Pugh", "marrow-1"),
    ("Sir", "teddy-1"),
];

/// It goes by the pages that were shown, and not by what the rules have noted.
fn check(leaves: &[Leaf]) {
    let mut given: Vec<(String, usize)> = Vec::new();
    let mut asked = Vec::new();
    let (mut seen, mut played) = (Vec::new(), Vec::new());
    let (mut pushed, mut skipped) = (0, 0);
    for Leaf { life, words, said } in leaves {
        let is_met = |after: &[(String, usize)]| after.iter().any(|answer| given.contains(answer));
        match life.page {
            Page::Question(_) => {
                let question = life.question().unwrap();
                assert!(question.after.is_empty() || is_met(&question.after), "{}", question.id);
                asked.push(question.id.as_str());
                let answer =
                    (0..3).find(|answer| wording::answer(question, *answer, &anyone()) == *said).unwrap();
                given.push((question.id.clone(), answer));
            }
            Page::Moment(turn) => {
                let lesson = life.timetable.lessons()[turn];
                seen.push(life.activity(lesson.activity).id.clone());
                pushed += usize::from(life.timetable.is_pushed(lesson.cell));
            }
            Page::Skipped(_) => skipped += 1,
            Page::Intro(game) => played.push((game, life.stage)),
            Page::Scrapbook(leaf) => assert!(match life.photos().remove(leaf) {
                Photo::Answer(id, answer) => given.contains(&(id, answer)),
                Photo::Happening(id) => seen.contains(&id),
                Photo::Minigame(game, stage) => played.contains(&(game, stage)),
            }),
            Page::Career => {
                for id in &life.career().activities {
                    let name = wording::activity(life.activity(second().activity_index(id).unwrap()));
                    let goes = seen.iter().filter(|other| *other == id).count();
                    let says = |phrase: &str| words.contains(&format!("{phrase} at {name}"));
                    assert!(!says("one go") || goes == 1, "{words}");
                    assert!(!says(" goes") || says(&format!(" {goes} goes")), "{words}");
                }
            }
            Page::Letter => {
                let memoir = life.memoir();
                assert_eq!((memoir.pushed, memoir.skipped), (pushed, skipped));
                for ending in &second().story_endings {
                    assert_eq!(
                        words.contains(wording::letter_story(&ending.id, &anyone()).as_str()),
                        is_met(&ending.after)
                    );
                }
                assert_eq!(words.contains("never pushed"), pushed + skipped == 0);
            }
            _ => {}
        }
        if words.contains("The day ") || words.contains("The night ") {
            for question in second().questions.iter() {
                for answer in (0..3)
                    .filter(|answer| words.contains(wording::recalled(question, *answer, &anyone()).as_str()))
                {
                    assert!(given.contains(&(question.id.clone(), answer)), "{words}");
                }
            }
        }
        for word in words.split(|letter: char| !letter.is_alphabetic()).chain(said.split(' ')) {
            let story = CAST.iter().find(|(name, _)| *name == word);
            assert!(story.is_none_or(|(_, opener)| asked.contains(opener)), "{words}");
            assert!(word != "Grandy" || life.heritage.is_some(), "{words}");
        }
    }
}

#[test]
fn no_line_recalls_what_did_not_happen_or_names_anyone_who_was_not_met() {
    let mut life = newborn(0);
    for seed in 1..=500 {
        let (leaves, _) = read(life, Parent::RANDOM, seed % 10 == 0, Pronoun::They);
        check(&leaves);
        life = if seed % 5 == 0 { newborn(seed) } else { heir(&leaves.last().unwrap().life, seed) };
    }
}

#[test]
#[should_panic(expected = "Keith")]
fn the_check_catches_a_stranger() {
    check(&[Leaf { life: newborn(1), words: "Keith is back.".to_owned(), said: String::new() }]);
}

/// Reading is at 240 words a minute. A press takes a second, a choice two, and placing a lesson four.
fn seconds(Leaf { life, words, .. }: &Leaf) -> f32 {
    let reading = |words: &str| words.split(' ').count() as f32 / 4.0;
    match life.page {
        Page::Home => 3.0,
        Page::Planning => 4.0 * life.timetable.placed().count() as f32,
        Page::Moment(_) | Page::Skipped(_) | Page::Reveal => week::MOMENT_SECONDS,
        Page::Scrapbook(_) => scrapbook::LEAF_SECONDS,
        Page::Question(_) => {
            let answers =
                (0..3).map(|answer| reading(&wording::answer(life.question().unwrap(), answer, &anyone())));
            reading(words) + answers.sum::<f32>() + 2.0
        }
        Page::Reply(_) => reading(words.rsplit_once(". ").map_or(words, |(reply, _)| reply)) + 1.0,
        Page::Letter => {
            letter::paragraphs(&life.memoir(), &anyone()).iter().map(|words| reading(words)).sum()
        }
        _ => reading(words) + 1.0,
    }
}

#[test]
fn balance_a_life_takes_ten_to_fifteen_minutes() {
    /// The tutorial and the four panels.
    const OPENING: f32 = 35.0;
    let lengths = (0..100).map(|seed| {
        let (leaves, ticks) = read(newborn(seed), Parent::RANDOM, true, Pronoun::They);
        (OPENING + leaves.iter().map(seconds).sum::<f32>()) as i32 + (ticks / TICKS_PER_SECOND) as i32
    });
    let lengths: Vec<_> = lengths.collect();
    let range = [lengths.iter().min(), lengths.iter().max()].map(|seconds| *seconds.unwrap() as f32 / 60.0);
    println!(
        "minutes: mean {:.1}, from {:.1} to {:.1}",
        mean(lengths.into_iter()) / 60.0,
        range[0],
        range[1]
    );
    assert!(range[0] >= 10.0 && range[1] <= 15.0);
}

/// With `--nocapture` it prints them, to be read.
#[test]
fn three_generations_read_as_three_different_lives() {
    let parents = [
        (Parent::RANDOM, Pronoun::She),
        (Parent { week: Week::AllPushed, tone: Tone::Pushing }, Pronoun::He),
        (Parent { week: Week::ForTheDream, tone: Tone::Listening }, Pronoun::They),
    ];
    let mut life = newborn(12);
    let mut keepsakes = Vec::new();
    for (parent, pronoun) in parents {
        let (leaves, _) = read(life, parent, true, pronoun);
        println!("\n{parent:?}");
        for Leaf { words, said, .. } in leaves.iter().filter(|leaf| !leaf.words.is_empty()) {
            println!("{words} {said}");
        }
        let last = &leaves.last().unwrap().life;
        keepsakes.push(last.memoir().keepsake());
        life = heir(last, last.seed + 1);
    }
    assert_eq!([keepsakes[1].bond() as usize, keepsakes[2].bond() as usize], [0, 2]);
}
