//! The rules play the levels that they are given, and all that has an id has its words.

use crate::games::abduction::bot::Alien;
use crate::games::abduction::classic::Classic;
use crate::games::abduction::editions::FIRST;
use crate::games::abduction::rules::level::{Content, Level};
use crate::games::abduction::rules::thing::Kind;
use crate::games::abduction::rules::{Options, Raid};
use crate::play::Mode;
use crate::sim::{Bot, Code, Run, Skill};
use crate::text::text;

/// Of an expert's first minute on seed 7.
fn checksum(content: &'static Content, level: u8) -> u32 {
    let options = Options::from_level(level);
    let mut run = Run::<Raid>::new(content, &options, 7);
    let mut alien = Alien::new(Skill::EXPERT, 7);
    for _ in 0..3600 {
        if let Some(command) = alien.act(run.rules()) {
            run.apply(command);
        }
        run.tick();
    }
    Run::<Raid>::replay(content, options.code(), 7, run.recording()).unwrap().1
}

fn levels_of_every_edition() -> impl Iterator<Item = &'static Level> {
    Classic::EDITIONS.iter().flat_map(|edition| &(edition.content)().levels)
}

#[test]
fn one_more_level_takes_the_place_of_the_first_night_but_not_in_the_first_edition() {
    let longer = Box::leak(Box::new(FIRST.clone()));
    longer.levels.push(Level { id: "eighth".to_owned(), ..FIRST.levels[2].clone() });
    assert_eq!(checksum(longer, 0), checksum(&FIRST, 0));
    assert_ne!(checksum(longer, 7), checksum(&FIRST, 7));
    assert_eq!(checksum(&FIRST, 7), 3_749_334_046);
}

#[test]
fn every_level_has_its_lines() {
    for Level { id, .. } in levels_of_every_edition() {
        assert_eq!(text!(abduction::level[id]).id(), format!("abduction.level[{id}]"));
        assert_eq!(text!(abduction::idea[id]).id(), format!("abduction.idea[{id}]"));
    }
}

#[test]
fn everything_that_can_be_lifted_has_its_lines() {
    let listed = levels_of_every_edition().flat_map(|level| level.species.iter().chain(&level.junk));
    for kind in listed.chain(&[Kind::Person, Kind::Jogger, Kind::Dog]) {
        let id = kind.id();
        assert_eq!(text!(abduction::lifting[id]).id(), format!("abduction.lifting[{id}]"));
        if !kind.is_person() {
            assert_eq!(text!(abduction::took[id]).id(), format!("abduction.took[{id}]"));
        }
    }
}
