//! Classic: one childhood, saved as it goes.

use super::bot::ParentBot;
use super::editions;
use super::record::{Edit, Family};
use super::rules::content::Content;
use super::rules::{Command, Life, Page, ceiling};
use super::view::{self, GrowingUpMenu, GrowingUpView};
use crate::play::{BoardInfo, Ending, Goals, Mode, ModeInfo, RoundStart, Saved, SavedRun, SharedDetails};
use crate::save::{NAME_BYTES, Settings};
use crate::sim::Edition;
use crate::text::{Text, text};
use crate::ui::printable;

pub struct Classic;

impl Mode for Classic {
    type Rules = Life;
    type Bot = ParentBot;
    type Record = Family;
    type View = GrowingUpView;
    type Menu = GrowingUpMenu;

    const INFO: &'static ModeInfo = &ModeInfo {
        emblem: &view::GRADUATION,
        rules: || text!(growing_up::rules),
        controls: view::instructions,
        boards: &[BoardInfo {
            id: "lives",
            title: || text!(growing_up::board),
            goals: Goals::scores([280, 380, 420, 445]),
        }],
        describe: view::describe,
        shared_details: Some(SharedDetails {
            boast: view::boast,
            pack: pack_details,
            unpack: unpack_details,
        }),
        again: || text!(pause::restart),
        ..ModeInfo::CLASSIC
    };
    const EDITIONS: &'static [Edition<Content>] = editions::ALL;
    const STANDARD: () = ();
    const SAVED_RUN: Option<SavedRun<Self>> = Some(SavedRun {
        find: |family| {
            family.life.as_ref().map(|life| Saved {
                edition: life.edition.0,
                seed: life.seed,
                is_assisted: life.assisted,
            })
        },
        restore: |content, family| family.life.as_ref()?.restore(content),
        discard: Edit::EndLife,
        round_start,
        loss: view::restart_loss,
        under_way: view::under_way,
    });

    fn stake(life: &Life) -> Text {
        view::wording::stage(life.stage)
    }

    fn ending(life: &Life, family: &Family) -> Ending {
        let child = family.child.clone().unwrap_or_default();
        Ending {
            details: view::details(&child, &life.career().id),
            ..Ending::new(text!(growing_up::scoreboard), Text::default())
        }
    }

    fn can_score(content: &Content, _options: &(), score: u32) -> bool {
        score <= ceiling::highest_score(content)
    }

    fn has_more_time(life: &Life) -> bool {
        matches!(&life.page, Page::Playing(round) if round.has_more_time())
    }
}

fn round_start(life: &Life, settings: &Settings) -> Option<RoundStart<Classic>> {
    let round = life.page.round()?;
    let rules = Life { page: Page::Intro(round.game), ..life.clone() };
    Some(RoundStart { rules, command: Command::Begin(settings.time_limits.stretch()) })
}

/// The career's place in the list, to which careers are only ever added, and the child's name.
fn pack_details(details: &[String]) -> Vec<u8> {
    let [child, career, ..] = details else { return Vec::new() };
    let career = editions::latest().career_index(career);
    career.map(|career| career as u8).into_iter().chain(child.bytes()).collect()
}

fn unpack_details(bytes: &[u8]) -> Option<Vec<String>> {
    let (career, child) = bytes.split_first().filter(|(_, child)| child.len() <= NAME_BYTES)?;
    let career = editions::latest().careers.get(usize::from(*career))?;
    Some(vec![printable(str::from_utf8(child).ok()?), career.id.clone()])
}
