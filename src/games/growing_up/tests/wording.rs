//! The content's ids and the catalogue's tables must match, since a missing line is shown as its key.

use std::collections::BTreeSet;

use super::{anyone, first, second};
use crate::games::growing_up::record::Child;
use crate::games::growing_up::rules::content::{Bond, Content, Stage};
use crate::games::growing_up::rules::heritage::Keepsake;
use crate::games::growing_up::rules::minigame::Minigame;
use crate::games::growing_up::rules::timetable::{CELLS, DAYS};
use crate::games::growing_up::view::scenes::wording;
use crate::gfx::Face;
use crate::headless::languages::in_every_translation;
use crate::save::NAME_BYTES;
use crate::text::{Person, Text};

fn catalogue() -> Vec<words::Line> {
    let lines = words::Assets::open("assets").unwrap().english.into_iter();
    lines.filter(|line| line.section == "growing_up").collect()
}

/// All that the view can look up by a key.
fn keyed_words() -> Vec<Text> {
    let child = &anyone();
    [of_content(first(), child), of_content(second(), child), of_second_edition(child)].concat()
}

fn of_second_edition(child: &Person) -> Vec<Text> {
    let content = second();
    let mut said = Vec::new();
    for id in content.traits.iter().map(|each| &each.id) {
        said.extend([
            wording::trait_name(id, child),
            wording::trait_found(id, child),
            wording::letter_trait(id, child),
        ]);
        said.extend(Stage::ALL.map(|stage| wording::trait_remark(id, stage, child)));
    }
    for career in &content.careers {
        said.extend([wording::dream_declared(career, child), wording::letter_career(&career.id, child)]);
    }
    let happenings = content.activities.iter().filter(|activity| activity.happening.is_some());
    said.extend(happenings.map(|activity| wording::happening_recalled(&activity.id, child)));
    said.extend(content.story_endings.iter().map(|ending| wording::letter_story(&ending.id, child)));
    said.extend((0..wording::EXCUSES).map(|number| wording::excuse(number, child)));
    said.extend(Keepsake::ALL.into_iter().flat_map(|it| [wording::keepsake(it), wording::keepsake_rule(it)]));
    for bond in [Bond::Distant, Bond::Warm, Bond::Close] {
        said.extend([wording::farewell(bond, child), wording::letter_closing(bond, child)]);
        said.extend([false, true].map(|is_brilliant| wording::ever_after(bond, is_brilliant, child)));
        said.extend((0..wording::OPINIONS).map(|number| wording::opinion(bond, number, child)));
    }
    for game in Minigame::ALL {
        said.extend(Stage::ALL.map(|stage| wording::occasion(game, stage, child)));
        said.extend(Stage::ALL[..3].iter().map(|stage| wording::occasion_recalled(game, *stage, child)));
    }
    said
}

fn of_content(content: &Content, child: &Person) -> Vec<Text> {
    let mut said = Vec::new();
    said.extend((0..DAYS).map(wording::day));
    said.extend((0..CELLS).map(wording::time_of));
    said.extend(content.story.names.iter().map(|id| wording::child_name(id)));
    said.extend(content.story.remarks.iter().flatten().map(|id| wording::remark(id, child)));
    for id in &content.story.panels {
        said.extend([wording::panel_title(id), wording::panel(id, child)]);
    }
    for activity in &content.activities {
        said.push(wording::activity(activity));
        said.extend((0..CELLS).map(|repeats| wording::moment(activity, repeats, child)));
    }
    for question in &content.questions {
        said.push(wording::question(question, child));
        for answer in 0..question.answers.len() {
            said.push(wording::answer(question, answer, child));
            said.push(wording::reply(question, answer, child));
            said.push(wording::recalled(question, answer, child));
        }
    }
    for career in &content.careers {
        said.push(wording::career(&career.id, child));
        said.push(wording::career_title(career, child));
        said.push(wording::career_ending(career, child));
        said.push(wording::career_hint(career));
        said.push(wording::grew_up_to_be(career, child));
    }
    for picture in &content.pictures {
        said.push(wording::finished_picture(picture));
        said.extend(picture.colors.iter().map(wording::paint));
    }
    said
}

#[test]
fn every_id_in_the_content_has_all_its_lines() {
    let missing: Vec<_> =
        keyed_words().into_iter().filter(|words| !words.id().starts_with("growing_up.")).collect();
    assert!(missing.is_empty(), "a line is missing for each of {missing:?}");
}

#[test]
fn no_line_is_for_an_id_that_does_not_exist() {
    let said: BTreeSet<_> = keyed_words().iter().map(Text::id).collect();
    for line in catalogue().iter().filter(|line| line.is_keyed) {
        assert!(said.contains(line.id.as_str()), "nothing says {}", line.id);
    }
}

#[test]
fn the_answers_to_a_question_all_read_differently() {
    let check = || {
        for question in first().questions.iter().chain(&second().questions) {
            let said = |answer| wording::answer(question, answer, &anyone()).to_string();
            assert_eq!((0..3).map(said).collect::<BTreeSet<_>>().len(), 3, "{}", question.id);
        }
    };
    check();
    in_every_translation(check);
}

#[test]
fn every_letter_can_be_drawn_and_the_only_placeholder_in_a_table_is_the_child() {
    for line in catalogue() {
        let can_be_drawn = |letter| Face::Text.has(letter) && Face::Title.has(letter);
        assert!(line.forms.concat().chars().all(can_be_drawn), "{}", line.id);
        assert!(!line.is_keyed || line.placeholders.iter().all(|name| name == "child"), "{}", line.id);
    }
}

#[test]
fn the_names_on_offer_all_differ_and_are_short_enough_to_save() {
    let check = || {
        let offered = first().story.names.iter().map(|id| wording::child_name(id).to_string());
        let names: BTreeSet<_> = offered.chain([Child::default().full_name()]).collect();
        assert_eq!(names.len(), first().story.names.len() + 1, "{names:?}");
        assert!(names.iter().all(|name| name.len() <= NAME_BYTES), "{names:?}");
    };
    check();
    in_every_translation(check);
}
