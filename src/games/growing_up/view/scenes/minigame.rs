//! The pages before and after a round of a minigame.

use super::tableau::{self, Cast};
use super::{table, wording};
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::minigame::{Finish, Minigame, Twist};
use crate::games::growing_up::rules::practice::PLAY_CLOSENESS;
use crate::games::growing_up::rules::{Command, Ending, Life};
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Rect, Sprite, sprite};
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{BODY, GAP, LABEL, TOUCH};
use crate::ui::{Layout, Look, Node};

static FALLEN_KING: Sprite = sprite!("growing-up/chess/fallen-king");

const TWIST_HEIGHT: f32 = 37.0;

/// The picture of a minigame's occasion at each age.
pub fn tableau(game: Minigame, stage: Stage) -> &'static str {
    let by_age = match game {
        Minigame::Chess => [
            "lounge gran child:wow",
            "hall teacher trophy child:focus",
            "park neighbour clock child:focus",
            "kitchen parent candle child:laugh",
        ],
        Minigame::PixelArt => [
            "kitchen fridge child:laugh paint-pot",
            "classroom child:focus crayon-horse teacher",
            "street fence paint-pot child:happy",
            "lounge child:wow paint-pot cat",
        ],
        Minigame::Memory => [
            "bedroom child:focus teddy",
            "lounge gran cat child:wow",
            "bedroom exam-paper child:tired mug",
            "bedroom box photo child:happy",
        ],
    };
    by_age[stage as usize]
}

pub fn occasion(life: &Life, game: Minigame, child: &Person) -> Option<Text> {
    (!life.content.is_first_edition()).then(|| wording::occasion(game, life.stage, child))
}

fn twist(twist: Twist) -> (&'static Sprite, Text) {
    match twist {
        Twist::Biscuits => (&art::BISCUIT, text!(growing_up::biscuits_twist)),
        Twist::Castling => (&table::BLACK_KING, text!(growing_up::castling_twist)),
        Twist::PowerCut => (&art::STATS[0], text!(growing_up::power_cut_twist)),
        Twist::Folded => (&art::STATS[3], text!(growing_up::folded_twist)),
        Twist::Secret => (&art::MYSTERY, text!(growing_up::secret_twist)),
        Twist::Paws => (&art::PAW, text!(growing_up::paws_twist)),
        Twist::Cat => (&art::CAT, text!(growing_up::cat_twist)),
        Twist::Wanted => (&art::DREAM, text!(growing_up::wanted_twist)),
        Twist::Swapping => (&art::MINIGAMES[2], text!(growing_up::swapping_twist)),
    }
}

fn aim(game: Minigame) -> Text {
    match game {
        Minigame::Chess => text!(growing_up::chess_aim),
        Minigame::PixelArt => text!(growing_up::pixel_art_aim),
        Minigame::Memory => text!(growing_up::memory_aim),
    }
}

/// The limit, and what there is to win.
fn terms(life: &Life, game: Minigame, stretch: Option<u32>) -> Text {
    let [first, second] = game.teaches().map(wording::stat);
    let limit = match stretch {
        Some(stretch) => text!(growing_up::time_limit, count = game.seconds() * stretch, first, second),
        None => text!(growing_up::no_time_limit, first, second),
    };
    let best = text!(
        growing_up::best_at_this_age,
        best = life.practice[game as usize].best,
        most = life.most_points(game)
    );
    let changes = wording::change(wording::closeness(), PLAY_CLOSENESS);
    let together = life.would_play_earn_closeness().then(|| text!(growing_up::changes, changes));
    sentences([limit, best, together.unwrap_or_default()])
}

pub fn intro(sheet: &mut Sheet, game: Minigame) -> Option<Command> {
    let life = sheet.life;
    let stretch = sheet.cx.settings().time_limits.stretch();
    let is_plain = life.content.is_first_edition();
    let mut area =
        if is_plain { sheet.card(wording::minigame(game)) } else { sheet.panel(wording::minigame(game)) };
    let back = (text!(common::back), Command::Back);
    let command = sheet.prompt(&mut area, Prompt::Start, Command::Begin(stretch), Some(back), true);
    if !is_plain {
        return occasion_page(sheet, game, terms(life, game, stretch), area).or(command);
    }
    let (picture, mut words) = sheet.spread(area, 0.3);
    let mount = sheet.mount(picture);
    sheet.ui.add(Node::art(&art::MINIGAMES[game as usize], mount));
    sheet.footnote(terms(life, game, stretch), &mut words);
    let how_to_play = sentences([aim(game), table::instructions(game, sheet.ui)]);
    sheet.prose(|_| how_to_play.clone(), words, 1.0);
    command
}

/// The occasion and its picture, and then the rules with this age's twists. Chess can be begun by turns from here.
fn occasion_page(sheet: &mut Sheet, game: Minigame, terms: Text, mut area: Rect) -> Option<Command> {
    let life = sheet.life;
    let twists = game.twists(life.stage);
    // Beside the title.
    let corner = Rect::new(area.right() - 100.0, area.y - TOUCH, 100.0, TOUCH);
    let mut rules = if sheet.is_tall() {
        area.cut_bottom(102.0 + TWIST_HEIGHT * twists.len() as f32, GAP / 2.0)
    } else {
        area.cut_right(0.62 * area.w, GAP)
    };
    let caption = area.cut_bottom(if sheet.is_tall() { 56.0 } else { 72.0 }, GAP / 2.0);
    let cast = Cast::of(life, sheet.child.look);
    tableau::show(tableau(game, life.stage), &cast, area, sheet.idle(), sheet.age / 0.25, sheet.ui);
    sheet.prose(|child| wording::occasion(game, life.stage, child), caption, 1.0);

    sheet.footnote(terms, &mut rules);
    let mut list = rules.cut_bottom(TWIST_HEIGHT * twists.len() as f32, 0.0);
    sheet.ui.add(Node::text(aim(game), rules, BODY.size(if rules.h > 90.0 { 16.0 } else { 14.0 })));
    for (index, (sprite, words)) in twists.iter().copied().map(twist).enumerate() {
        let mut row = list.cut_top(TWIST_HEIGHT, 0.0);
        let is_new = index + 1 == twists.len();
        let mount = row.cut_left(32.0, GAP).centred(32.0, 32.0);
        sheet.ui.add(Node::picture(mount, Look::Plate(if is_new { GOLD } else { CREAM })));
        sheet.ui.add(Node::art(sprite, mount.inset(3.0)).pulsing(is_new));
        sheet.ui.add(Node::text(words, row, LABEL.size(14.0)));
    }
    if game != Minigame::Chess {
        return None;
    }
    sheet.ui.add(Node::described(text!(growing_up::by_turns_note), corner));
    sheet.ui.pick([(Node::button(text!(growing_up::by_turns), corner), Command::BeginByTurns)])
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
pub fn verdict(life: &Life, ending: Ending, child: &Person) -> Text {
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
    sentences([cause, reward(ending, life.most_points(ending.game))])
}

fn reward(Ending { game, points, paid, .. }: Ending, most: u32) -> Text {
    let [first, second] = game.teaches().map(wording::stat);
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
    let whole = sheet.mount(picture);
    let [left, right] = [0, 1].map(|half| whole.column(half, 2, 0.0));
    match (ending.game, ending.finish == Finish::Won) {
        (Minigame::Chess, true) => {
            sheet.ui.add(Node::art(&table::WHITE_KING, left).pulsing(true));
            sheet.ui.add(Node { degrees: 80.0, ..Node::art(&table::BLACK_KING, right) });
        }
        (Minigame::Chess, false) => _ = sheet.ui.add(Node::art(&FALLEN_KING, whole)),
        (_, has_won) => {
            sheet.figure(left);
            sheet.ui.add(Node::art(if has_won { &art::TROPHY } else { &art::RAIN }, right));
        }
    }
    let life = sheet.life;
    sheet.prose(|child| verdict(life, ending, child), words, 1.0);
    command
}
