//! Every step from one version of a save to the next, for storage and imported files alike.
//!
//! A step works on plain JSON, so that it stays true when the types change. It leaves alone whatever
//! is not of the shape that it expects, which the check that follows then refuses.

use crate::json::Json;

pub type Migration = fn(&mut Json);

/// The five games' saves share a version.
pub const GAMES: &[Migration] = &[game_1_to_2];

/// Version 2 adds `left_handed` and `timing_offset`, which are off and 0 where they are missing.
pub const SETTINGS: &[Migration] = &[|_| {}];

pub fn upgrade(save: &mut Json, from: u32, steps: &[Migration]) {
    for (step, reached) in steps.iter().zip(2..).skip(from as usize - 1) {
        step(save);
        save.set("version", Json::Whole(reached));
    }
}

fn game_1_to_2(save: &mut Json) {
    keep_a_best_for_each_day(save);
    give_portraits_their_scores(save);
    turn_details_into_ids(save);
    move_the_ghost_to_its_board(save);
}

/// Version 1 had the best of the latest day only, and counted days in UTC.
fn keep_a_best_for_each_day(save: &mut Json) -> Option<()> {
    let daily = save.get_mut("standings")?.get_mut("daily")?;
    let [day, score] = daily.get("latest")?.read::<[i64; 2]>().ok()?;
    let mut best = Json::Map(Vec::new());
    best.set("day", Json::Whole(day));
    best.set("score", Json::Whole(score));
    best.set("assisted", daily.get("assisted")?.clone());
    daily.set("bests", Json::List(vec![best]));
    daily.set("last_utc_day", Json::Whole(day));
    Some(())
}

/// A portrait in Growing Up's album can be shared with its score, which version 1 had only on the board.
fn give_portraits_their_scores(save: &mut Json) -> Option<()> {
    let entries = save.get("standings")?.get("boards")?.items().first()?.get("entries")?.clone();
    let Json::List(album) = save.get_mut("progress")?.get_mut("album")? else { return None };
    for portrait in album {
        let details =
            Json::List(vec![portrait.get("child")?.get("name")?.clone(), portrait.get("career")?.clone()]);
        if let Some(entry) = entries.items().iter().find(|entry| entry.get("details") == Some(&details)) {
            portrait.set("score", entry.get("score")?.clone());
            portrait.set("assisted", entry.get("assisted")?.clone());
        }
    }
    Some(())
}

/// Version 1 had English words beside a score: `Dart`, `Level 3`, or `2 lives` and `41.2 s`.
fn turn_details_into_ids(save: &mut Json) -> Option<()> {
    for board in save.get_mut("standings")?.get_mut("boards")?.items_mut() {
        let as_ids: fn(&str) -> Vec<String> = match board.get("id")?.read::<String>().ok()?.as_str() {
            "flights" | "raids" => |words| words.split(' ').map(str::to_ascii_lowercase).collect(),
            "easy" | "mid" | "hard" | "endless" => {
                |words| vec![words.chars().filter(char::is_ascii_digit).collect()]
            }
            _ => continue,
        };
        for entry in board.get_mut("entries")?.items_mut() {
            if let Some(Ok(details)) = entry.get("details").map(Json::read::<Vec<String>>) {
                let ids = details.iter().flat_map(|words| as_ids(words));
                entry.set("details", Json::List(ids.map(Json::Text).collect()));
            }
        }
    }
    Some(())
}

/// Version 1 had one best run for the whole game. Only Wormhole, which had one board, kept it.
fn move_the_ghost_to_its_board(save: &mut Json) -> Option<()> {
    let standings = save.get_mut("standings")?;
    let best_run = standings.take("best_run")?;
    standings.get_mut("boards")?.items_mut().first_mut()?.set("best_run", best_run);
    Some(())
}
