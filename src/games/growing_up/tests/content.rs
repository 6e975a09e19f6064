//! Everything in `assets/content/growing-up` must be whole, and must hang together.

use std::collections::BTreeSet;

use super::{first, second};
use crate::games::growing_up::rules::content::{Need, Stage};
use crate::games::growing_up::rules::heritage::TRAITS;
use crate::games::growing_up::rules::pixel_art::SIDE;
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::figure::{FACES, Figure, WORN};
use crate::games::growing_up::view::scenes::art::{CAREERS, MOMENTS};
use crate::games::growing_up::view::scenes::tableau::{self, Cast};
use crate::gfx::{Face, Pose};
use crate::save::NAME_BYTES;
use crate::ui::Layout;

fn all_differ<T: Ord>(items: impl Iterator<Item = T> + Clone) -> bool {
    items.clone().collect::<BTreeSet<_>>().len() == items.count()
}

#[test]
fn each_stage_has_six_activities_with_work_rest_and_partners() {
    for stage in [Stage::Early, Stage::School, Stage::Teen] {
        let offered: Vec<_> =
            first().choices(stage).into_iter().map(|index| &first().activities[index]).collect();
        assert!(
            offered.len() >= 6
                && offered.iter().any(|one| one.mood < 0)
                && offered.iter().any(|one| one.mood > 15)
        );
        for activity in offered {
            let partner = &first().activities[first().activity_index(&activity.partner).unwrap()];
            assert!(
                partner.stage == stage && partner.partner == activity.id && partner.id != activity.id,
                "{}",
                activity.id
            );
        }
    }
    assert!(
        first().choices(Stage::Adult).is_empty()
            && all_differ(first().activities.iter().map(|activity| &activity.id))
    );
}

#[test]
fn there_are_36_questions_whose_answers_all_matter() {
    assert!(
        first().questions.len() >= 36 && all_differ(first().questions.iter().map(|question| &question.id))
    );
    for stage in [Stage::Early, Stage::School, Stage::Teen] {
        assert!(first().questions.iter().filter(|question| question.stage == stage).count() >= 12);
    }
    for question in first().questions.iter() {
        assert!(
            question
                .answers
                .iter()
                .all(|answer| answer.gains.total() > 0 && first().career_index(&answer.career).is_some())
        );
    }
}

#[test]
fn there_are_14_careers_with_the_classics_among_them() {
    assert!(first().careers.len() >= 14 && all_differ(first().careers.iter().map(|career| &career.id)));
    for id in ["doctor", "programmer", "lawyer", "teacher", "artist", "actor"] {
        assert!(first().career_index(id).is_some(), "{id}");
    }
    for career in first().careers.iter() {
        assert!(
            career.id.len() <= NAME_BYTES
                && career.activities.iter().all(|id| first().activity_index(id).is_some())
        );
    }
}

#[test]
fn each_activity_career_and_panel_has_a_picture_of_its_own() {
    let chosen = second().activities.iter().filter(|activity| activity.happening.is_none());
    let pictures = (second().activities.iter().map(art::icon))
        .chain(chosen.map(|activity| MOMENTS.get(&activity.id)))
        .chain(second().careers.iter().map(|career| CAREERS.get(&career.id)))
        .chain(second().traits.iter().map(|each| WORN.get(&each.id)));
    assert!(all_differ(pictures.map(|sprite| sprite.0)));
    assert!(first().activities.iter().all(|activity| second().activity_index(&activity.id).is_some()));
    assert_eq!(
        (first().story.panels.len(), first().story.remarks.len()),
        (art::PANELS.len(), Stage::ALL.len())
    );
}

#[test]
fn there_are_30_pictures_of_up_to_7_colours_that_are_all_used() {
    assert!(second().pictures.len() >= 30 && all_differ(second().pictures.iter().map(|picture| &picture.id)));
    for picture in first().pictures.iter().chain(&second().pictures) {
        assert!(
            picture.rows.len() == SIDE && picture.rows.iter().all(|row| row.len() == SIDE),
            "{}",
            picture.id
        );
        let used: String = picture.rows.concat().chars().collect::<BTreeSet<_>>().into_iter().collect();
        assert_eq!(used, "1234567"[..picture.colors.len()]);
        assert!(
            picture
                .colors
                .iter()
                .all(|paint| paint.hex.len() == 6 && u32::from_str_radix(&paint.hex, 16).is_ok())
        );
    }
}

#[test]
fn every_letter_can_be_drawn_and_no_content_file_has_a_placeholder() {
    for (path, json) in crate::headless::files("assets/content") {
        let strings = json.split('"').skip(1).step_by(2).collect::<String>();
        let stray = strings
            .chars()
            .find(|letter| !Face::Text.has(*letter) || !Face::Title.has(*letter) || *letter == '{');
        assert_eq!(stray, None, "{path:?}");
    }
}

#[test]
fn the_second_edition_has_enough_of_everything_and_keeps_the_careers_in_their_places() {
    let content = second();
    let choices = Stage::ALL.iter().flat_map(|stage| content.choices(*stage)).count();
    assert!(choices >= 27 && content.questions.len() >= 100 && content.careers.len() >= 24);
    assert_eq!(content.traits.len(), TRAITS);
    assert!(all_differ(content.questions.iter().map(|question| &question.id)));
    assert!(all_differ(content.activities.iter().map(|activity| &activity.id)));
    assert!(first().careers.iter().zip(&content.careers).all(|(old, new)| old.id == new.id));
}

#[test]
fn every_id_in_the_second_edition_names_something() {
    let content = second();
    let is_career = |id: &String| content.career_index(id).is_some();
    for activity in content.activities.iter().filter(|activity| activity.happening.is_none()) {
        let partner = &content.activities[content.activity_index(&activity.partner).unwrap()];
        assert!(partner.partner == activity.id && partner.stage == activity.stage, "{}", activity.id);
    }
    for each in &content.traits {
        let is_mutual =
            |id: &String| content.traits[content.trait_index(id).unwrap()].unlike.contains(&each.id);
        assert!(each.careers.iter().all(is_career) && each.unlike.iter().all(is_mutual), "{}", each.id);
    }
    for career in &content.careers {
        assert!(career.activities.iter().all(|id| content.activity_index(id).is_some()), "{}", career.id);
    }
    for question in &content.questions {
        assert!(
            question.answers.iter().all(|answer| answer.career.is_empty() || is_career(&answer.career)),
            "{}",
            question.id
        );
        assert!(!matches!(&question.needs, Some(Need::Trait(id)) if content.trait_index(id).is_none()));
    }
}

#[test]
fn at_least_twelve_stories_branch_through_all_three_stages_and_every_answer_leads_on() {
    let content = second();
    let openers = content.questions.iter().filter(|question| {
        question.stage == Stage::Early && ["friend", "rival", "creature"].contains(&question.topic.as_str())
    });
    assert!(openers.clone().count() >= 12);
    for opener in openers {
        let mut chapter = vec![opener];
        for stage in [Stage::School, Stage::Teen] {
            let mut next = Vec::new();
            for answer in
                chapter.iter().flat_map(|question| (0..3).map(|answer| (question.id.clone(), answer)))
            {
                let sequels: Vec<_> =
                    content.questions.iter().filter(|it| it.after.contains(&answer)).collect();
                assert!(
                    matches!(sequels[..], [it] if it.stage == stage && it.topic == opener.topic),
                    "{answer:?}"
                );
                next.push(sequels[0]);
            }
            assert!(next.iter().any(|question| question.id != next[0].id), "{} does not branch", opener.id);
            chapter = next;
        }
        for answer in chapter.iter().flat_map(|question| (0..3).map(|answer| (question.id.clone(), answer))) {
            assert_eq!(
                content.story_endings.iter().filter(|it| it.after.contains(&answer)).count(),
                1,
                "{answer:?}"
            );
        }
    }
}

#[test]
fn every_question_and_happening_has_a_tableau_that_stays_within_its_frame() {
    let questions = second().questions.iter().map(|question| (question.stage, &question.tableau));
    let happenings =
        second().activities.iter().filter_map(|it| Some((it.stage, &it.happening.as_ref()?.tableau)));
    for (stage, words) in questions.chain(happenings) {
        let cast = Cast::new(Figure::plain(stage, 0), None, Some("vet"));
        let cutouts =
            tableau::cutouts(words, &cast, Pose::at(0.0, 0.0), 0.0).unwrap_or_else(|| panic!("{words}"));
        assert!(
            cutouts.len() >= 2
                && FACES.0.iter().any(|(face, _)| !words.contains("child") || words.contains(face))
        );
        let frame = tableau::EXTENT.inset(-1.0);
        assert!(cutouts.iter().all(|cutout| frame.combine_with(cutout.node().rect) == frame), "{words}");
    }
}
