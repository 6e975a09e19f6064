//! A profile's rounds as files for a spreadsheet.

use super::log::Detail;
use super::round::{Round, decimal, hundredths, milliseconds};
use super::{follow, search};
use crate::games::apples::rules::drill::Trial;
use crate::save::is_unseen;
use crate::sim::calendar;

const OBJECTS: &str = "profile,started,object,x,appeared_ms,speed,outcome,response_ms";
const HISTORY: &str = "profile,started,minutes,size,adaptive,game_speed,apples,hits,distractors,false_alarms,\
left_apples,left_hits,right_apples,right_hits,lower_quartile_ms,median_ms,upper_quartile_ms,speed,sensitivity";
const FOLLOW_TRIALS: &str = "profile,started,trial,speed,marked,right";
const FOLLOW_HISTORY: &str = "profile,started,marked,plain,game_speed,trials,right,share_right,speed_held";
const SEARCH_OBJECTS: &str = "profile,started,object,x,y,outcome,order,picked_ms";
const SEARCH_HISTORY: &str =
    "profile,started,density,plain,scanning,seconds,apples,missed_left,missed_right,false_alarms,centre";
pub const KINDS: [&str; 5] = ["green_apple", "red_apple", "carrot", "tube", "pepper"];

pub struct Sheet {
    header: &'static str,
    rows: Vec<Row>,
}

struct Row {
    /// When its round started.
    started: u32,
    /// The cells after that, with commas between.
    cells: String,
}

/// One row for each object, in the order that they appeared.
pub fn objects(rounds: &[Detail<Trial>]) -> Sheet {
    let mut rows = Vec::new();
    for round in rounds {
        for trial in &round.trials {
            let outcome = outcome(trial.kind.is_apple(), trial.response.is_some());
            let kind = KINDS[trial.kind as usize];
            let appeared = milliseconds(trial.appeared);
            let response = or_blank(trial.response.map(milliseconds));
            let cells = format!("{kind},{},{appeared},{},{outcome},{response}", trial.x, trial.speed);
            rows.push(Row { started: round.started, cells });
        }
    }
    Sheet { header: OBJECTS, rows }
}

/// One row for each round.
pub fn history(rounds: &[Round]) -> Sheet {
    let row = |round: &Round| {
        let counts = [round.apples(), round.distractors, round.left, round.right]
            .map(|rate| format!("{},{}", rate.of, rate.touched));
        let times = [0, 1, 2].map(|quartile| or_blank(round.times().map(|times| times[quartile])));
        let cells = [
            round.minutes.to_string(),
            ["small", "medium", "large"][round.size as usize].to_owned(),
            yes_or_no(round.adaptive).to_owned(),
            round.pace.to_string(),
            counts.join(","),
            times.join(","),
            round.speed.to_string(),
            round.sensitivity().map(hundredths).unwrap_or_default(),
        ];
        Row { started: round.started, cells: cells.join(",") }
    };
    Sheet { header: HISTORY, rows: rounds.iter().map(row).collect() }
}

/// One row for each trial of each round, made from the trial and its number.
fn details<T>(header: &'static str, rounds: &[Detail<T>], cells: fn(usize, &T) -> String) -> Sheet {
    let mut rows = Vec::new();
    for Detail { started, trials } in rounds {
        rows.extend(
            trials
                .iter()
                .zip(1..)
                .map(|(trial, number)| Row { started: *started, cells: cells(number, trial) }),
        );
    }
    Sheet { header, rows }
}

pub fn follow_trials(rounds: &[Detail<follow::Trial>]) -> Sheet {
    details(FOLLOW_TRIALS, rounds, |number, trial| {
        format!("{number},{},{},{}", trial.speed, trial.marked, trial.right)
    })
}

pub fn follow_history(rounds: &[follow::Round]) -> Sheet {
    let row = |round: &follow::Round| {
        let follow::Round { started, marked, pace, right, trials, .. } = *round;
        let plain = yes_or_no(round.is_plain);
        let share = decimal(right as f32 / (marked * trials) as f32, 3);
        let speed = decimal(round.speed_held as f32 / 10.0, 1);
        Row { started, cells: format!("{marked},{plain},{pace},{trials},{right},{share},{speed}") }
    };
    Sheet { header: FOLLOW_HISTORY, rows: rounds.iter().map(row).collect() }
}

pub fn search_objects(rounds: &[Detail<search::Item>]) -> Sheet {
    details(SEARCH_OBJECTS, rounds, |_, &search::Item { kind, x, y, pick }| {
        let outcome = outcome(kind.is_apple(), pick.is_some());
        let (order, time) =
            (or_blank(pick.map(|pick| pick.order)), or_blank(pick.map(|pick| pick.milliseconds)));
        format!("{},{x},{y},{outcome},{order},{time}", KINDS[kind as usize])
    })
}

pub fn search_history(rounds: &[search::Round]) -> Sheet {
    let row = |round: &search::Round| {
        let search::Round { started, left, right, look_alikes, .. } = *round;
        let density = ["sparse", "full", "crowded"][usize::from(round.density)];
        let scanning = ["no", "slow", "fast"][usize::from(round.scanning)];
        let (plain, apples) = (yes_or_no(round.is_plain), round.apples());
        let seconds = decimal(round.time as f32 / 10.0, 1);
        let centre = round.centre.map(|centre| decimal(f32::from(centre) / 1000.0, 3)).unwrap_or_default();
        let cells =
            format!("{density},{plain},{scanning},{seconds},{apples},{left},{right},{look_alikes},{centre}");
        Row { started, cells }
    };
    Sheet { header: SEARCH_HISTORY, rows: rounds.iter().map(row).collect() }
}

fn outcome(is_apple: bool, is_picked: bool) -> &'static str {
    match (is_apple, is_picked) {
        (true, true) => "hit",
        (true, false) => "miss",
        (false, true) => "false_alarm",
        (false, false) => "correct_rejection",
    }
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

fn or_blank(number: Option<u32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

impl Sheet {
    /// The byte order mark tells Excel that it is UTF-8.
    pub fn file(&self, profile: &str, semicolons: bool) -> String {
        // Only the name can have a comma or a point that means something else.
        let punctuate = |cells: &str| {
            if semicolons { cells.replace(',', ";").replace('.', ",") } else { cells.to_owned() }
        };
        let name = text_cell(profile);
        let line = |Row { started, cells }: &Row| {
            format!("{name}{}\r\n", punctuate(&format!(",{},{cells}", calendar::timestamp(*started))))
        };
        std::iter::once(format!("\u{feff}{}\r\n", punctuate(self.header)))
            .chain(self.rows.iter().map(line))
            .collect()
    }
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
