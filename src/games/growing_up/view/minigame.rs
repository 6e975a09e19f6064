//! What the three minigames share: the intro, the HUD and its layout, and the page at the end.

use super::sheet::Sheet;
use super::{art, chess};
use crate::games::growing_up::rules::round::{Finish, MOST_POINTS, Minigame, Move, Round};
use crate::games::growing_up::rules::{Command, Ending};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::input::Device;
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node};

/// Where a round's parts go. The board is square, so turning a phone moves nothing on it.
pub struct Plan {
    pub board: Rect,
    /// Beside or below the board, for a palette.
    pub tools: Rect,
    readings: [Rect; 2],
    instructions: Rect,
    give_up: Rect,
}

impl Plan {
    pub fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP);
        if screen.is_tall() {
            let top = Rect { w: area.w - TOUCH - GAP, ..area.cut_top(TOUCH, GAP) };
            let readings = [0, 1].map(|index| top.column(index, 2, GAP).centred(160.0, 36.0));
            let side = area.w.min(area.h - 190.0);
            area = area.centred(side, side + 210.0);
            let (instructions, board) = (area.cut_top(70.0, GAP), area.cut_top(side, GAP));
            Self {
                board,
                tools: area.cut_top(52.0, GAP),
                readings,
                instructions,
                give_up: area.centred(130.0, TOUCH),
            }
        } else {
            let side = area.h.min(area.w - 280.0);
            area = area.centred(side + 380.0, side);
            let margin = (area.w - side) / 2.0 - GAP;
            let (mut left, mut tools) = (area.cut_left(margin, GAP), area.cut_right(margin, GAP));
            tools.cut_top(TOUCH, GAP);
            let readings = [(); 2].map(|()| left.cut_top(36.0, GAP / 2.0));
            let give_up = left.cut_bottom(TOUCH, GAP);
            Self {
                board: area,
                tools,
                readings,
                instructions: Rect { h: left.h.min(160.0), ..left },
                give_up,
            }
        }
    }
}

fn aim(game: Minigame) -> &'static str {
    match game {
        Minigame::Chess => {
            "Steer the white king to the black king. He never stops. Pieces bounce him back, and the border is the end of him."
        }
        Minigame::PixelArt => {
            "Give every cell the colour of its number. Be quick, but wrong colours cost points."
        }
        Minigame::Memory => "Turn over two cards at a time, and find all 12 pairs. Each is worth a point.",
    }
}

fn controls(game: Minigame, device: Device) -> &'static str {
    match (game, device) {
        (Minigame::Chess, Device::Keyboard) => {
            "Steer with {Arrows}. Press early, and he turns at the next opening."
        }
        (Minigame::Chess, Device::Mouse) => {
            "Click on the side of the king that he should turn to, or use {Arrows}."
        }
        (Minigame::Chess, Device::Touch) => "Swipe to steer. Swipe early, and he turns at the next opening.",
        (Minigame::Chess, Device::Gamepad) => {
            "Steer with the stick or the d-pad. Push early, and he turns at the next opening."
        }
        (Minigame::PixelArt, Device::Keyboard) => {
            "Press a digit to take that colour. Hold {Action} and move with {Arrows} to paint."
        }
        (Minigame::PixelArt, Device::Mouse) => {
            "Click a number, or press its digit, to take that colour. Drag, or hold {Action}, to paint."
        }
        (Minigame::PixelArt, Device::Touch) => {
            "Tap a number to take that colour, then drag over its cells to paint them."
        }
        (Minigame::PixelArt, Device::Gamepad) => {
            "The shoulder buttons change colour. Hold A and move to paint."
        }
        (Minigame::Memory, Device::Keyboard) => "Move with {Arrows}, and press {Action} to turn a card over.",
        (Minigame::Memory, Device::Mouse) => "Click a card to turn it over, and then its twin.",
        (Minigame::Memory, Device::Touch) => "Tap a card to turn it over, and then its twin.",
        (Minigame::Memory, Device::Gamepad) => {
            "Move with the stick or the d-pad, and press A to turn a card over."
        }
    }
}

fn subjects(game: Minigame) -> String {
    game.teaches().map(|stat| stat.name()).join(" and ")
}

pub fn intro(sheet: &mut Sheet, game: Minigame) -> Option<Command> {
    let stretch = sheet.cx.settings().time_limits.stretch();
    let mut area = sheet.card(game.name());
    let command = sheet.prompt(
        &mut area,
        "start",
        ("Start", Command::Begin(stretch)),
        Some(("Back", Command::Back)),
        true,
    );
    let (picture, mut words) = sheet.spread(area, 0.3);
    let mount = sheet.mount(picture);
    sheet.ui.add(Node::art(&art::MINIGAMES[game as usize], mount));
    let terms = words.cut_bottom(44.0, 0.0);
    sheet.prose(&format!("{} {}", aim(game), sheet.ui.prompt(|device| controls(game, device))), words, 1.0);
    let time =
        stretch.map_or("No time limit".to_owned(), |stretch| format!("{} seconds", game.seconds() * stretch));
    let best = sheet.life.practice[game as usize].best;
    let text = format!("{time}, for {}. Best at this age: {best} of {MOST_POINTS}.", subjects(game));
    sheet.ui.add(Node::text(text, terms, BODY.size(15.0).color(GOLD)));
    command
}

/// Declares the clock, a second reading and the instructions.
pub fn hud(sheet: &mut Sheet, round: &Round, plan: &Plan, (name, value): (&str, usize)) {
    sheet.ui.title(&format!("Playing {}", round.game.name()));
    let clock = Node::reading("Time", round.clock(), plan.readings[0], Look::Badge(READING));
    sheet.ui.add(if round.is_running_out() {
        clock.look(Look::Badge(READING.color(GOLD))).pulsing(true)
    } else {
        clock
    });
    sheet.ui.add(Node::reading(name, value, plan.readings[1], Look::Badge(READING)).running());
    let instructions =
        Node::text(sheet.ui.prompt(|device| controls(round.game, device)), plan.instructions, BODY);
    sheet.ui.add(instructions.look(Look::Badge(BODY.size(15.0))).id("instructions"));
}

/// `Give up`, which asks first in the same place, since a dialog would hide a running clock.
/// `asked_at` is the page's age when it did.
pub fn give_up(sheet: &mut Sheet, plan: &Plan, asked_at: &mut Option<f32>) -> Option<Move> {
    const ASKING_SECONDS: f32 = 4.0;
    let asking = asked_at.map(|at| sheet.age - at).filter(|since| *since < ASKING_SECONDS);
    let button =
        Node::button(if asking.is_some() { "Yes, give up" } else { "Give up" }, plan.give_up).id("give up");
    if sheet.ui.spectating || !sheet.ui.add(Node { is_answer: asking.is_some(), ..button }) {
        return None;
    }
    *asked_at = Some(sheet.age);
    asking.map(|_| Move::GiveUp)
}

/// The title of the page at the end, and its words.
pub fn verdict(Ending { game, finish, points, paid }: Ending) -> (&'static str, String) {
    let (title, cause) = match (game, finish) {
        (Minigame::Chess, Finish::Won) => {
            ("Checkmate!", "The black king is furious, and says that he was not ready.")
        }
        (Minigame::Chess, Finish::Border) => {
            ("The king has fallen", "He touched the border, and is now under the sofa.")
        }
        (Minigame::Chess, Finish::OutOfTime) => {
            ("The king has fallen", "Time ran out. He says that he was nearly there.")
        }
        (Minigame::Chess, Finish::GaveUp) => ("The king has fallen", "You resigned. He takes it quite well."),
        (Minigame::PixelArt, Finish::Won) => ("Well done!", "That one is going on the fridge."),
        (_, Finish::Won) => ("Well done!", "Every pair found. Nothing gets past {name}."),
        (_, Finish::GaveUp) => ("Never mind", "You stopped there, and had a biscuit instead."),
        _ => ("Never mind", "Time ran out."),
    };
    let reward = match (points, paid) {
        (0, _) => "No points this time.".to_owned(),
        (_, 0) => {
            format!("{points} of {MOST_POINTS} is no better than before at this age, so it adds nothing.")
        }
        _ if paid < points => {
            format!("{points} of {MOST_POINTS} beats your best at this age: +{paid} to {}.", subjects(game))
        }
        _ => format!("{points} of {MOST_POINTS}: +{paid} to {}.", subjects(game)),
    };
    (title, format!("{cause} {reward}"))
}

pub fn ending(sheet: &mut Sheet, ending: Ending) -> Option<Command> {
    let (title, text) = verdict(ending);
    let mut area = sheet.card(title);
    let command = sheet.onward(&mut area, "go back", sheet.is_listening());
    let (picture, words) = sheet.spread(area, 0.52);
    let (won, mut picture) = (ending.finish == Finish::Won, sheet.mount(picture));
    let (emblem, mut fate) = (
        picture.cut_left(picture.w / 2.0, 0.0),
        Node::art(if won { &art::TROPHY } else { &art::RAIN }, picture),
    );
    sheet.ui.add(if ending.game == Minigame::Chess {
        // The loser lies on his side.
        fate = if won { Node { degrees: 80.0, ..Node::art(&chess::BLACK_KING, picture) } } else { fate };
        Node { degrees: if won { 0.0 } else { -80.0 }, ..Node::art(&chess::WHITE_KING, emblem).pulsing(won) }
    } else {
        sheet.figure(emblem).pulsing(won)
    });
    sheet.ui.add(fate);
    sheet.prose(&text, words, 1.0);
    command
}
