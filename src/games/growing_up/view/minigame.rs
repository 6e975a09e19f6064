//! The pages before and after a round of a minigame.

use super::prompt::Prompt;
use super::sheet::Sheet;
use super::{art, chess, round_hud, wording};
use crate::games::growing_up::rules::minigame::{Finish, Minigame};
use crate::games::growing_up::rules::round::MOST_POINTS;
use crate::games::growing_up::rules::{Command, Ending};
use crate::gfx::palette::GOLD;
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::BODY;
use crate::ui::{Layout, Node};

fn aim(game: Minigame) -> Text {
    match game {
        Minigame::Chess => text!(growing_up::chess_aim),
        Minigame::PixelArt => text!(growing_up::pixel_art_aim),
        Minigame::Memory => text!(growing_up::memory_aim),
    }
}

pub fn intro(sheet: &mut Sheet, game: Minigame) -> Option<Command> {
    let stretch = sheet.cx.settings().time_limits.stretch();
    let mut area = sheet.card(wording::minigame(game));
    let back = (text!(common::back), Command::Back);
    let command = sheet.prompt(&mut area, Prompt::Start, Command::Begin(stretch), Some(back), true);
    let (picture, mut words) = sheet.spread(area, 0.3);
    let mount = sheet.mount(picture);
    sheet.ui.add(Node::art(&art::MINIGAMES[game as usize], mount));
    let terms = words.cut_bottom(44.0, 0.0);
    let how_to_play = sentences([aim(game), round_hud::instructions(game, sheet.ui)]);
    sheet.prose(|_| how_to_play.clone(), words, 1.0);
    let [first, second] = game.teaches().map(wording::stat);
    let limit = match stretch {
        Some(stretch) => text!(growing_up::time_limit, count = game.seconds() * stretch, first, second),
        None => text!(growing_up::no_time_limit, first, second),
    };
    let best = sheet.life.practice[game as usize].best;
    let best = text!(growing_up::best_at_this_age, best, most = MOST_POINTS);
    sheet.ui.add(Node::text(sentences([limit, best]), terms, BODY.size(15.0).color(GOLD)));
    command
}

fn ending_title(ending: Ending) -> Text {
    match (ending.game, ending.finish) {
        (Minigame::Chess, Finish::Won) => text!(growing_up::checkmate),
        (Minigame::Chess, _) => text!(growing_up::king_has_fallen),
        (_, Finish::Won) => text!(growing_up::well_done),
        _ => text!(growing_up::never_mind),
    }
}

/// How the round ended, and what it paid.
pub fn verdict(ending: Ending, child: &Person) -> Text {
    let cause = match (ending.game, ending.finish) {
        (Minigame::Chess, Finish::Won) => text!(growing_up::chess_won),
        (Minigame::Chess, Finish::Border) => text!(growing_up::chess_border),
        (Minigame::Chess, Finish::OutOfTime) => text!(growing_up::chess_out_of_time),
        (Minigame::Chess, Finish::GaveUp) => text!(growing_up::chess_resigned),
        (Minigame::PixelArt, Finish::Won) => text!(growing_up::pixel_art_won),
        (Minigame::Memory, Finish::Won) => text!(growing_up::memory_won, child),
        (_, Finish::GaveUp) => text!(growing_up::gave_up),
        _ => text!(growing_up::out_of_time),
    };
    sentences([cause, reward(ending)])
}

fn reward(Ending { game, points, paid, .. }: Ending) -> Text {
    let [first, second] = game.teaches().map(wording::stat);
    let most = MOST_POINTS;
    if points == 0 {
        text!(growing_up::no_points)
    } else if paid == 0 {
        text!(growing_up::no_better, points, most)
    } else if paid < points {
        text!(growing_up::beats_best, points, most, paid, first, second)
    } else {
        text!(growing_up::paid_in_full, points, most, paid, first, second)
    }
}

pub fn ending(sheet: &mut Sheet, ending: Ending) -> Option<Command> {
    let mut area = sheet.card(ending_title(ending));
    let command = sheet.onward(&mut area, Prompt::GoBack, sheet.is_listening());
    let (picture, words) = sheet.spread(area, 0.52);
    let mut right = sheet.mount(picture);
    let left = right.cut_left(right.w / 2.0, 0.0);
    let won = ending.finish == Finish::Won;
    // In Chess, the loser lies on his side.
    let player = match ending.game {
        Minigame::Chess if won => Node::art(&chess::WHITE_KING, left),
        Minigame::Chess => Node { degrees: -80.0, ..Node::art(&chess::WHITE_KING, left) },
        _ => sheet.figure(left),
    };
    let fate = match ending.game {
        Minigame::Chess if won => Node { degrees: 80.0, ..Node::art(&chess::BLACK_KING, right) },
        _ if won => Node::art(&art::TROPHY, right),
        _ => Node::art(&art::RAIN, right),
    };
    sheet.ui.add(player.pulsing(won));
    sheet.ui.add(fate);
    sheet.prose(|child| verdict(ending, child), words, 1.0);
    command
}
