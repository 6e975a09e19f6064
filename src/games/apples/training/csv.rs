//! A profile's rounds as files for a spreadsheet.

use super::detail::Detail;
use super::round::{Round, hundredths, milliseconds};
use crate::save::is_unseen;
use crate::sim::calendar;

const OBJECTS: &str = "profile,started,object,x,appeared_ms,speed,outcome,response_ms";
const HISTORY: &str = "profile,started,minutes,size,adaptive,game_speed,apples,hits,distractors,false_alarms,\
left_apples,left_hits,right_apples,right_hits,lower_quartile_ms,median_ms,upper_quartile_ms,speed,sensitivity";
const KINDS: [&str; 5] = ["green_apple", "red_apple", "carrot", "tube", "pepper"];

struct Row {
    /// When its round started.
    started: u32,
    /// The cells after that, with commas between.
    cells: String,
}

/// One row for each object, in the order that they appeared.
pub fn objects(profile: &str, rounds: &[Detail]) -> String {
    let mut rows = Vec::new();
    for round in rounds {
        for trial in &round.trials {
            let outcome = match (trial.kind.is_apple(), trial.response.is_some()) {
                (true, true) => "hit",
                (true, false) => "miss",
                (false, true) => "false_alarm",
                (false, false) => "correct_rejection",
            };
            let kind = KINDS[trial.kind as usize];
            let appeared = milliseconds(trial.appeared);
            let response = or_blank(trial.response.map(milliseconds));
            let cells = format!("{kind},{},{appeared},{},{outcome},{response}", trial.x, trial.speed);
            rows.push(Row { started: round.started, cells });
        }
    }
    file(OBJECTS, profile, rows)
}

/// One row for each round.
pub fn history(profile: &str, rounds: &[Round]) -> String {
    let row = |round: &Round| {
        let counts = [round.apples(), round.distractors, round.left, round.right]
            .map(|rate| format!("{},{}", rate.of, rate.touched));
        let times = [0, 1, 2].map(|quartile| or_blank(round.times().map(|times| times[quartile])));
        let cells = [
            round.minutes.to_string(),
            ["small", "medium", "large"][round.size as usize].to_owned(),
            if round.adaptive { "yes" } else { "no" }.to_owned(),
            round.pace.to_string(),
            counts.join(","),
            times.join(","),
            round.speed.to_string(),
            round.sensitivity().map(hundredths).unwrap_or_default(),
        ];
        Row { started: round.started, cells: cells.join(",") }
    };
    file(HISTORY, profile, rounds.iter().map(row).collect())
}

fn or_blank(number: Option<u32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// The byte order mark tells Excel that it is UTF-8.
fn file(header: &str, profile: &str, rows: Vec<Row>) -> String {
    let name = text_cell(profile);
    let lines = rows
        .iter()
        .map(|Row { started, cells }| format!("{name},{},{cells}\r\n", calendar::timestamp(*started)));
    std::iter::once(format!("\u{feff}{header}\r\n")).chain(lines).collect()
}

/// Quoted, and led by an apostrophe if a spreadsheet might take it for a formula, number, date or truth value.
pub fn text_cell(text: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = text.trim_end().to_ascii_lowercase();
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && lower.bytes().any(|byte| byte.is_ascii_digit());
    let is_emoji = |letter| matches!(letter, '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    let first = text.chars().find(|letter| !is_unseen(*letter));
    let starts_as_text = first.is_some_and(|first| first.is_alphabetic() || is_emoji(first));
    let is_plain = starts_as_text && !is_date && lower != "true" && lower != "false";
    format!("\"{}{}\"", if is_plain { "" } else { "'" }, text.replace('"', "\"\""))
}
