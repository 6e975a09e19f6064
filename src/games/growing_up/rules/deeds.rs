//! What missions count. A saved life comes back without its events, so all of it is read from the state.

use super::content::{Cue, Effect, Stage};
use super::minigame::{Finish, Minigame, Twist};
use super::round::Table;
use super::stats::Stat;
use super::teaching::CLOSE;
use super::timetable::Lesson;
use super::{Event, Life, Page};
use crate::sim::Deeds;

pub fn note(life: &Life, events: &[Event], deeds: &mut Deeds) {
    // Nothing changes without an event, but a life that has just been restored is still to be read.
    if events.is_empty() && *deeds != Deeds::default() {
        return;
    }
    let mut set = |name, count: usize| deeds.set(name, count as u32);
    let close_score = if life.closeness >= CLOSE { life.stats.total() as usize } else { 0 };
    set("close-score", close_score);
    set("closeness", life.closeness as usize);
    set("least-stat", Stat::ALL.iter().map(|stat| life.stats[*stat]).min().unwrap_or(0) as usize);
    set("listened", life.answers.iter().filter(|choice| life.answer(**choice).closeness > 0).count());
    set("same-dream", matches!(life.dreams[..], [first, second] if first == second).into());
    set("ages", Stage::ALL.iter().filter(|age| life.occasions.iter().any(|(_, when)| when == *age)).count());
    let is_perfect = |game: &&Minigame| life.practice[**game as usize].best == life.most_points(**game);
    set("top-marks", Minigame::ALL.iter().filter(is_perfect).count());
    match &life.page {
        Page::Home if life.stage != Stage::Early => {
            let times = |list: &[usize], index| list.iter().filter(|each| **each == index).count();
            let goes = |index| times(&life.lived, index).saturating_sub(times(&life.skipped, index));
            let all = (0..life.content.activities.len()).map(|index| (life.activity(index), goes(index)));
            set("tried", all.clone().filter(|(it, goes)| it.happening.is_none() && *goes > 0).count());
            set("outdoors", all.filter(|(it, _)| it.kinds.contains(&Cue::Outdoors)).map(|it| it.1).sum());
            set("mood", life.mood as usize);
        }
        // A plan can be undone, so a lesson counts only once it is played.
        Page::Moment(now) => {
            let week = &life.timetable;
            let count = |test: &dyn Fn(usize, Lesson) -> bool| {
                let played = week.lessons().iter().enumerate().take(now + 1);
                played.filter(|(turn, it)| !life.skipped.contains(&it.activity) && test(*turn, **it)).count()
            };
            set("partnered", count(&|_, lesson| week.is_partnered(lesson)));
            set("starred", count(&|_, it| life.leads_to_dream(it.activity) && !week.is_pushed(it.cell)));
            set("boosted", count(&|turn, lesson| is_boosted(life, turn, lesson)));
            // To count a hidden trait would give it away.
            let known = life.known_nature().traits;
            set("suited", count(&|turn, _| known.iter().any(|known| week.stirs(turn, known) > Some(100))));
        }
        Page::Lingering { round, ending, .. } => match &round.table {
            Table::Memory(memory) => {
                set("pairs", memory.pairs());
                set("swapped-pairs", if memory.is_swapping { memory.pairs() } else { 0 });
            }
            _ if ending.finish != Finish::Won => {}
            Table::PixelArt(art) => set("neat", (art.slips == 0).into()),
            Table::Chess(chess) => {
                set("checkmate", 1);
                set("biscuits", chess.eaten as usize);
                let has_fled = Minigame::Chess.twists(life.stage).contains(&Twist::Castling);
                set("chased", (has_fled && !life.content.is_first_edition()).into());
            }
        },
        // No sooner, or a mission would tell the news first.
        Page::Career | Page::Letter | Page::Keepsake | Page::Done => {
            let career = life.career().id.as_str();
            let is_dream = life.dream().is_some_and(|dream| dream.id == career);
            set("dream-job", is_dream.into());
            set("both-medals", if is_dream { close_score } else { 0 });
            set("slow-job", matches!(career, "mattress-tester" | "snail-trainer").into());
        }
        _ => {}
    }
}

fn is_boosted(life: &Life, turn: usize, lesson: Lesson) -> bool {
    let (week, kinds) = (&life.timetable, &life.activity(lesson.activity).kinds);
    let is_first_go = !kinds.is_empty() && week.repeats(lesson.activity, turn) == 0;
    let helps =
        |it: &Effect| it.percent > 100 && (kinds.contains(&it.on) || it.on == Cue::FirstGo && is_first_go);
    week.on_day_of(lesson.cell)
        .filter_map(|other| week.happening(other))
        .flat_map(|it| &it.effects)
        .any(helps)
}
