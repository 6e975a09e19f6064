//! Every save in one file, to move between browsers and the native game.

use super::catalogue::{GAMES, Inside};
use crate::gfx::palette::VIOLET;
use crate::input::Action;
use crate::json::Json;
use crate::platform::{Errand, MOST_FILE_BYTES};
use crate::save::{self, Flaw, NAME_BYTES, Settings, Standings};
use crate::scene::Context;
use crate::sim::calendar;
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui, printable};

const FORMAT: i64 = 1;
const LINE: f32 = 24.0;

fn names() -> impl Iterator<Item = &'static str> {
    std::iter::once(Settings::NAME).chain(GAMES.iter().map(|listing| listing.id))
}

/// Reading each save first sets aside any that is flawed, so that it can neither spoil a file nor be replaced by one.
fn standings(games: &[&Inside], cx: &mut Context) -> Vec<Standings> {
    cx.reload_settings();
    games.iter().map(|game| (game.driver)().load(cx)).collect()
}

pub fn export(games: &[&Inside], cx: &mut Context) {
    standings(games, cx);
    let part = |name| Some(format!("\n{{\"name\":\"{name}\",\"save\":{}}}", cx.saves.text(name)?.trim()));
    let parts: Vec<_> = names().filter_map(part).collect();
    let text = format!("{{\"sideshow\":{FORMAT},\"saves\":[{}\n]}}\n", parts.join(","));
    cx.errands
        .push(Errand::Download { name: format!("sideshow-save-{}.json", calendar::date(cx.now)), text });
}

/// A file that has been checked, and what it would change.
pub struct Offer {
    /// Each save's name and its JSON, as this release writes it.
    saves: Vec<(&'static str, String)>,
    changes: Vec<String>,
}

impl Offer {
    /// Or why not, as the end of a sentence about the file.
    pub fn read(bytes: &[u8], games: &[&Inside], cx: &mut Context) -> Result<Self, String> {
        let file = open(bytes)?;
        let parts = parts(&file)?;
        let (mut offer, before) = (Self { saves: Vec::new(), changes: Vec::new() }, standings(games, cx));
        if let Some((other, _)) = parts.iter().find(|(other, _)| names().all(|name| name != other)) {
            let other = printable(&other.chars().take(NAME_BYTES).collect::<String>());
            return Err(format!("has a save called '{other}', which this Sideshow does not know"));
        }
        for (index, name) in names().enumerate() {
            let game = index.checked_sub(1);
            let title = game.map_or("Settings", |game| GAMES[game].name);
            let Some((_, json)) = parts.iter().find(|(other, _)| other == name) else {
                offer.changes.push(format!("{title}: kept as it is"));
                continue;
            };
            let best = |standings: &Standings| standings.best().map_or(0, |best| best.score);
            let read = match game.map(|game| (games[game], &before[game])) {
                Some((game, before)) => (game.read)(json)
                    .map(|(after, json)| (json, format!(", best {} to {}", best(before), best(&after)))),
                None => {
                    save::check::<Settings>(json).map(|settings| (save::to_text(&settings), String::new()))
                }
            };
            let (json, scores) =
                read.map_err(|flaw| format!("has a save for {title} that {}", flaw.in_words()))?;
            offer.changes.push(match cx.saves.text(name) {
                Some(stored) if stored == json => format!("{title}: no change"),
                Some(_) => format!("{title}: replaced{scores}"),
                None => format!("{title}: added{scores}"),
            });
            offer.saves.push((name, json));
        }
        Ok(offer)
    }

    /// Gives the answer once there is one.
    pub fn page(&self, ui: &mut Ui) -> Option<bool> {
        let mut area =
            ui.dialog("Import save", 320.0, LINE * self.changes.len() as f32 + 42.0 + GAP + TOUCH, VIOLET);
        let row = area.cut_bottom(TOUCH, GAP);
        for change in &self.changes {
            let style = LABEL.size(15.0).shrunk_to(change, area.w);
            ui.add(Node::text(style.shortened(change, area.w), area.cut_top(LINE, 0.0), style));
        }
        ui.add(Node::text("What is replaced is lost, unless you export it first.", area, SMALL));
        let buttons = [
            (Node::primary("Cancel", row.column(0, 2, GAP)), false),
            (Node::button("Import", row.column(1, 2, GAP)), true),
        ];
        ui.pick(buttons).or(ui.shortcut(Action::Back).then_some(false))
    }

    pub fn accept(&self, cx: &mut Context) {
        let is_stored = cx.saves.replace_all(&self.saves);
        cx.reload_settings();
        cx.notices.push(
            if is_stored {
                "The save is imported."
            } else {
                "Storage is blocked or full, so nothing was imported."
            }
            .to_owned(),
        );
    }
}

fn open(bytes: &[u8]) -> Result<Json, String> {
    if bytes.len() > MOST_FILE_BYTES {
        return Err(Flaw::TooLarge.in_words().to_owned());
    }
    let text = save::decode(bytes).ok_or("is not text")?;
    Json::parse(&text).map_err(|error| match error.is_eof() {
        _ if text.trim().is_empty() => "is empty".to_owned(),
        true => "is cut short".to_owned(),
        false => format!("is not JSON: see line {}", error.line()),
    })
}

/// Each save in a file, with its name.
fn parts(file: &Json) -> Result<Vec<(String, &Json)>, &'static str> {
    let parts = match (file.get("sideshow"), file.get("saves")) {
        (Some(Json::Whole(format)), _) if *format > FORMAT => return Err(Flaw::Newer.in_words()),
        (Some(Json::Whole(FORMAT)), Some(Json::List(parts))) => {
            parts.iter().map(|part| Some((part.get("name")?.read().ok()?, part.get("save")?))).collect()
        }
        _ => None,
    };
    parts.ok_or("is not one that Export save made")
}
