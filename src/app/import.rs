//! Reads an exported file, works out what it would change and lose, and stores it.

use super::catalogue::{GAMES, Inside};
use super::export::{self, FORMAT};
use crate::json::Json;
use crate::play::{Game, View, counted};
use crate::save::{self, Document, Entry, Flaw, NAME_BYTES, Record, Runs, Settings, Standings};
use crate::scene::Context;
use crate::ui::printable;

/// The name under which the saves that the last import replaced are kept, as an exported file.
pub const BACKUP: &str = "before-import";

/// The saves in a file, each with its name.
#[derive(Clone)]
pub struct File(Vec<(String, Json)>);

/// One save, as it is on the device and as it would be.
pub struct Replacement {
    before: String,
    after: String,
    /// The best score in each, in a game's save.
    best: Option<[u32; 2]>,
    losses: Vec<String>,
}

/// A line of what an import would do, and what that would lose.
pub struct Change {
    pub summary: String,
    pub losses: Vec<String>,
}

/// A file that has been checked, and what it would change.
pub struct Offer {
    pub file: File,
    pub changes: Vec<Change>,
    replacements: Vec<(&'static str, Replacement)>,
}

impl File {
    /// Or why not, as the end of a sentence about the file.
    pub fn read(text: &str) -> Result<Self, String> {
        const NOT_OURS: &str = "is not one that Export save made";
        let mut json = save::parse(text).map_err(Flaw::in_words)?;
        let parts = match (json.take("sideshow"), json.take("saves")) {
            (Some(Json::Whole(format)), _) if format > FORMAT => return Err(Flaw::Newer.in_words()),
            (Some(Json::Whole(FORMAT)), Some(Json::List(parts))) => parts,
            _ => return Err(NOT_OURS.to_owned()),
        };
        let part = |mut part: Json| Some((part.get("name")?.read::<String>().ok()?, part.take("save")?));
        let parts: Vec<_> = parts.into_iter().map(part).collect::<Option<_>>().ok_or(NOT_OURS)?;
        let is_known = |name: &str| {
            [Settings::NAME, Runs::NAME].contains(&name) || GAMES.iter().any(|game| game.id == name)
        };
        if let Some((other, _)) = parts.iter().find(|(name, _)| !is_known(name)) {
            let other = printable(&other.chars().take(NAME_BYTES).collect::<String>());
            return Err(format!("has a save called '{other}', which this Sideshow does not know"));
        }
        Ok(Self(parts))
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(other, _)| other == name)
    }

    fn document<T: Document>(&self, name: &str) -> Result<T, Flaw> {
        let copies =
            self.0.iter().filter(|(other, _)| other == name).map(|(_, json)| save::check(json.clone()));
        Ok(save::join(copies.collect::<Result<Vec<T>, _>>()?))
    }
}

impl Replacement {
    fn new<T: Document>(before: &T, after: &T) -> Self {
        Self { before: save::to_text(before), after: save::to_text(after), best: None, losses: Vec::new() }
    }

    pub fn of_game<V: View>(file: &File, cx: &mut Context) -> Result<Self, Flaw> {
        let after: Record<V::Progress> = file.document(V::GAME.id)?;
        let before: Record<V::Progress> = cx.saves.load(V::GAME.id);
        let mut losses = V::losses(&before.progress, &after.progress);
        losses.extend(standings_lost(V::GAME, &before.standings, &after.standings));
        let best = [&before, &after].map(|record| record.standings.best().map_or(0, |best| best.score));
        Ok(Self { best: Some(best), losses, ..Self::new(&before, &after) })
    }

    fn of_settings(file: &File, cx: &mut Context) -> Result<Self, Flaw> {
        Ok(Self::new::<Settings>(&cx.saves.load(Settings::NAME), &file.document(Settings::NAME)?))
    }

    /// Unfinished runs are added to those on the device, so none is lost.
    fn of_runs(file: &File, cx: &mut Context) -> Result<Self, Flaw> {
        let before: Runs = cx.saves.load(Runs::NAME);
        let mut after = before.clone();
        file.document::<Runs>(Runs::NAME)?.runs.iter().for_each(|run| after.keep(run));
        Ok(Self::new(&before, &after))
    }
}

fn standings_lost(game: &Game, before: &Standings, after: &Standings) -> Vec<String> {
    let mut losses = Vec::new();
    let own = before
        .boards()
        .iter()
        .flat_map(|board| board.entries_not_in(after.entries(&board.id), Entry::is_same_run));
    let scores: Vec<_> = own.map(|entry| entry.score.to_string()).collect();
    if !scores.is_empty() {
        losses.push(format!("{} ({})", counted(scores.len() as u32, "score"), scores.join(", ")));
    }
    for friend in before.friends.entries_not_in(after.friends.entries(), Entry::is_same_run) {
        losses.push(format!("{}'s entry ({})", friend.name, (game.describe)(&friend.details)));
    }
    match before.daily.days_not_in(&after.daily) {
        0 => {}
        days => losses.push(format!("{} of challenges", counted(days, "day"))),
    }
    if before.interrupted.is_some() && before.interrupted != after.interrupted {
        losses.push("an unfinished run".to_owned());
    }
    losses
}

type Reader = fn(&File, &mut Context) -> Result<Replacement, Flaw>;

impl Offer {
    /// Or why not, as the end of a sentence about the file.
    pub fn new(file: File, games: &[&Inside], cx: &mut Context) -> Result<Self, String> {
        let mut readers: Vec<(&'static str, &str, Reader)> =
            vec![(Settings::NAME, "Settings", Replacement::of_settings)];
        readers.extend(GAMES.iter().zip(games).map(|(game, inside)| (game.id, game.name, inside.read)));
        readers.push((Runs::NAME, "Unfinished runs", Replacement::of_runs));
        let (mut changes, mut replacements) = (Vec::new(), Vec::new());
        for (name, title, read) in readers {
            if !file.has(name) {
                if name != Runs::NAME {
                    changes.push(Change { summary: format!("{title}: kept as it is"), losses: Vec::new() });
                }
                continue;
            }
            let replacement =
                read(&file, cx).map_err(|flaw| format!("has a save for {title} that {}", flaw.in_words()))?;
            let scores =
                replacement.best.map(|[from, to]| format!(", best {from} to {to}")).unwrap_or_default();
            let is_same = replacement.before == replacement.after;
            let summary = match cx.saves.text(name) {
                _ if is_same => format!("{title}: no change"),
                Some(_) if name != Runs::NAME => format!("{title}: replaced{scores}"),
                _ => format!("{title}: added{scores}"),
            };
            if !(is_same && name == Runs::NAME) {
                changes.push(Change { summary, losses: replacement.losses.clone() });
            }
            if !is_same {
                replacements.push((name, replacement));
            }
        }
        Ok(Self { file, changes, replacements })
    }

    pub fn changes_anything(&self) -> bool {
        !self.replacements.is_empty()
    }

    /// Whether it would lose just what `other` said that it would.
    pub fn loses_the_same_as(&self, other: &Self) -> bool {
        let losses =
            |offer: &Self| offer.changes.iter().flat_map(|change| change.losses.clone()).collect::<Vec<_>>();
        losses(self) == losses(other)
    }

    /// Stores all of it, with a copy of what it replaces, or else none. Says which.
    pub fn accept(&self, cx: &mut Context) -> bool {
        let side = |text: fn(&Replacement) -> &String| -> Vec<_> {
            self.replacements.iter().map(|(name, replacement)| (*name, text(replacement).clone())).collect()
        };
        let mut documents = side(|replacement| &replacement.after);
        if self.changes_anything() {
            documents.push((BACKUP, export::file(&side(|replacement| &replacement.before))));
        }
        cx.saves.replace_all(&documents)
    }
}
