//! Everything in `assets/content/growing-up` must be whole, and must hang together.

use std::collections::BTreeSet;

use super::first;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::pixel_art::SIDE;
use crate::games::growing_up::view::art;
use crate::gfx::Face;
use crate::save::NAME_BYTES;

fn all_differ<T: Ord>(items: impl Iterator<Item = T> + Clone) -> bool {
    items.clone().collect::<BTreeSet<_>>().len() == items.count()
}

#[test]
fn each_stage_has_six_activities_with_work_rest_and_partners() {
    for stage in [Stage::Early, Stage::School, Stage::Teen] {
        let offered: Vec<_> =
            first().offered(stage).into_iter().map(|index| &first().activities[index]).collect();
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
        first().offered(Stage::Adult).is_empty()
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
    let activities =
        first().activities.iter().flat_map(|activity| [art::icon(activity), art::moment(activity)]);
    assert!(all_differ(activities.chain(first().careers.iter().map(art::career)).map(|sprite| sprite.0)));
    assert_eq!(
        (first().story.panels.len(), first().story.remarks.len()),
        (art::PANELS.len(), Stage::ALL.len())
    );
}

#[test]
fn there_are_8_pictures_of_up_to_7_colours_that_are_all_used() {
    assert!(first().pictures.len() >= 8 && all_differ(first().pictures.iter().map(|picture| &picture.id)));
    for picture in first().pictures.iter() {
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
