//! What must hold of every rival.

use crate::games::striker::circuit::editions::FIRST;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::metre::SECOND;
use crate::games::striker::circuit::rules::phrase::{Kind, Phrase, RUNGS};
use crate::games::striker::circuit::rules::rival::RIVALS;
use crate::text::text;

/// Each of a rival's phrases, as written and as read.
fn phrases(number: usize) -> Vec<(&'static str, Phrase)> {
    let bout = Bout::new(&FIRST, number, 0, 0, 0);
    let all = bout.rival().warm_up.iter().chain(bout.rival().rungs.iter().flatten());
    all.map(|written| (written.as_str(), Phrase::new(written, Some(0), 5, number, &FIRST, &bout.metre)))
        .collect()
}

#[test]
fn there_are_ten_rivals_and_each_has_every_rung_and_words_of_their_own() {
    assert_eq!(FIRST.rivals.len(), RIVALS);
    let mut lines = Vec::new();
    for rival in (0..=RIVALS).map(|number| FIRST.rival(number)) {
        assert!(rival.rungs.len() == RUNGS && rival.rungs.iter().all(|choices| !choices.is_empty()));
        let id = &rival.id;
        let patter = [
            text!(circuit::hello[id]),
            text!(circuit::again[id]),
            text!(circuit::beaten[id]),
            text!(circuit::gloat[id]),
        ];
        for line in patter.into_iter().chain([text!(circuit::rival_name[id]), text!(circuit::idea[id])]) {
            assert!(line.as_str() != id && !lines.contains(&line), "{id}: {line}");
            lines.push(line);
        }
    }
}

#[test]
fn every_phrase_begins_on_the_beat_pairs_its_holds_and_can_be_played_with_one_finger() {
    for (written, phrase) in (0..=RIVALS).flat_map(phrases) {
        let mut words = written.split(' ');
        let steps = words.next().unwrap();
        assert!(
            steps.starts_with(['x', '[']) && steps.chars().all(|step| "x[]o.".contains(step)),
            "{written}"
        );
        let is_known =
            |word| ["twice", "silent"].contains(&word) || FIRST.rivals.iter().any(|rival| rival.id == word);
        assert!(words.all(is_known) && phrase.notes.len() >= 2, "{written}");
        assert_ne!(phrase.notes.last().unwrap().kind, Kind::Hold, "{written}");
        for pair in phrase.notes.windows(2) {
            assert_eq!(pair[0].kind == Kind::Hold, pair[1].kind == Kind::Release, "{written}");
            assert!(pair[1].time - pair[0].time >= SECOND / 8, "{written}");
        }
    }
}

#[test]
fn each_rival_shows_an_idea_in_the_warm_up_that_no_earlier_one_has_used() {
    type Idea = fn(&Bout, &Phrase) -> bool;
    fn gaps(phrase: &Phrase) -> impl Iterator<Item = f32> {
        phrase.notes.windows(2).map(|pair| pair[1].beat - pair[0].beat)
    }
    let ideas: [Idea; 9] = [
        |_, _| true,
        |_, phrase| phrase.notes.windows(2).any(|pair| pair[1].beat - pair[0].beat == 0.5),
        |_, phrase| {
            phrase
                .notes
                .windows(2)
                .any(|pair| pair[1].beat.fract() == 0.5 && pair[1].beat - pair[0].beat > 0.5)
        },
        |_, phrase| phrase.notes.iter().any(|note| note.kind == Kind::Hold),
        |bout, _| bout.metre.per_bar == 3,
        |bout, _| bout.rival().tempos.len() > 1,
        |_, phrase| phrase.notes.iter().any(|note| note.kind == Kind::Feint),
        |_, phrase| phrase.is_silent,
        |_, phrase| gaps(phrase).any(|gap| gap == 0.25),
    ];
    let uses = |number: usize, idea: Idea, most: usize| {
        let bout = Bout::new(&FIRST, number, 0, 0, 0);
        phrases(number).iter().take(most).any(|(_, phrase)| idea(&bout, phrase))
    };
    for (number, idea) in ideas.into_iter().enumerate() {
        assert!(uses(number, idea, 2), "rival {number}");
        // The first rival's last phrases give a taste of the second's pairs.
        let most = if number == 1 { 7 } else { usize::MAX };
        assert!((0..number).all(|earlier| !uses(earlier, idea, most)), "rival {number}");
    }
    let champions = ideas.into_iter().filter(|idea| uses(RIVALS - 1, *idea, usize::MAX));
    assert_eq!(
        champions.count(),
        7,
        "she has the waltz and the double time only as cross-rhythms and triplets"
    );
}
