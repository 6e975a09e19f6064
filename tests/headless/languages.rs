//! Playing in other languages.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::app::take_up_language;
use crate::platform::Fetch;
use crate::text::{self, ENGLISH, TRANSLATED, glossary};

thread_local! {
    /// While a translation is being tried, what has not fitted so far, with the first place where it did not.
    static MISFITS: RefCell<Option<BTreeMap<String, String>>> = const { RefCell::new(None) };
}

/// Lines that take turns in one place, by how their ids begin. A tour meets only some, and tries the rest there.
const SHARED_PLACES: &[&[&str]] = &[
    &["circuit.hello[", "circuit.again[", "circuit.beaten[", "circuit.gloat["],
    &["circuit.idea["],
    &["growing_up.career_hint["],
    &["growing_up.recalled[", "growing_up.occasion_recalled[", "growing_up.happening_recalled["],
    &["growing_up.go_on_by_", "growing_up.hurry_by_", "growing_up.see_scores_by_"],
    &["prizes.to_spend", "prizes.way_to", "prizes.within_reach"],
    &["results.no_points", "results.level_with_record", "results.short_of_record", "results.not_earned"],
    &["settings.assisted", "settings.checking", "saves.not_saving"],
    &["timing.how", "timing.silent", "timing.uneven", "timing.found"],
    &["language.model_made", "language.fetching"],
    &["wormhole.blurb["],
];

/// The lines of the language in use that could stand where this one does, each with its id. A value is four digits.
pub fn understudies(id: &str) -> Vec<(&'static str, String)> {
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        words::Assets::open("assets").unwrap().english.into_iter().map(|line| line.id).collect()
    });
    let is_among = |id: &str, starts: &[&str]| starts.iter().any(|start| id.starts_with(start));
    let place = SHARED_PLACES.iter().find(|starts| is_among(id, starts));
    let (Some(starts), Some(translation)) = (place, text::in_use()) else { return Vec::new() };
    let filled = |form: &str| -> String {
        let pieces = form.split(['{', '}']).zip([false, true].into_iter().cycle());
        pieces
            .map(
                |(piece, is_mark)| {
                    if is_mark { piece.rsplit_once('|').map_or("0000", |(_, last)| last) } else { piece }
                },
            )
            .collect()
    };
    let others = IDS.iter().filter(|other| is_among(other, starts));
    others.filter_map(|other| Some((other.as_str(), filled(translation.forms(other)?.last()?)))).collect()
}

pub fn speak(code: &'static str) {
    assert!(take_up_language(code) == Fetch::Arrived(()), "there is no language {code}");
}

/// Does something in each language but English. It fails only at the end, with all that did not fit, since a
/// translator wants the whole list.
pub fn in_every_translation(mut task: impl FnMut()) {
    MISFITS.set(Some(BTreeMap::new()));
    let only = std::env::var("SIDESHOW_LANGUAGE").ok();
    for language in
        TRANSLATED.iter().filter(|language| only.as_ref().is_none_or(|only| only == language.code))
    {
        speak(language.code);
        task();
        glossary::CUT.take();
    }
    speak(ENGLISH.code);
    let misfits = MISFITS.take().unwrap_or_default();
    let list: String = misfits.iter().map(|(misfit, place)| format!("\n{misfit} {place}")).collect();
    assert!(misfits.is_empty(), "{list}");
}

#[track_caller]
pub fn note_misfits(misfits: Vec<String>, place: &str) {
    MISFITS.with_borrow_mut(|noted| match noted {
        None => assert!(misfits.is_empty(), "{misfits:#?} {place}"),
        Some(noted) => {
            for misfit in misfits {
                noted
                    .entry(format!("{}: {misfit}", text::language_code()))
                    .or_insert_with(|| place.to_owned());
            }
        }
    });
}
