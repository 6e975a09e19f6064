//! Between a party's rounds: the points so far, and the ringmaster with any twist.

use super::ring::{self, Gesture, POINT};
use super::{BUTTON, Pick, halves};
use crate::fair::night::record::GuestBook;
use crate::fair::night::rules::twist::{self, Twist};
use crate::fair::night::rules::{Night, Player};
use crate::fair::night::seat::Seat;
use crate::gfx::palette::{CREAM, DUSK, GOLD, GREEN, INK, LAMPLIGHT, NIGHT, ORANGE};
use crate::gfx::{Align, Fill, Gfx, Rect, Sprite, ease, sprites, vec2};
use crate::text::{Text, list, text};
use crate::ui::theme::{BODY, GAP, HEADING, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, icons};

/// In the order of [`Twist`].
static TWISTS: [Sprite; 5] = sprites!("night/twist-": "underdog" "double" "pickpocket" "hurry" "finale");
const CARD_HEIGHT: f32 = 96.0;
/// The bars grow between these times.
pub const GROWTH: std::ops::Range<f32> = 0.3..0.9;

struct Areas {
    card: Rect,
    ringmaster: Rect,
    speech: Rect,
    rows: Rect,
    buttons: Rect,
}

impl Areas {
    fn new(night: &Night, screen: Rect) -> Self {
        let count = night.players.len() as f32;
        let rows_height = count * (if screen.is_tall() { 270.0 } else { screen.h - 140.0 } / count).min(58.0);
        let (mut first, mut second) =
            halves(screen, rows_height + BUTTON + GAP + if screen.is_tall() { 0.0 } else { 30.0 });
        second.cut_top(if screen.is_tall() { 0.0 } else { 30.0 }, 0.0);
        first.cut_top(if screen.is_tall() { TOUCH + 4.0 } else { 0.0 }, 0.0);
        let card = first
            .cut_top(if night.twist().is_some() { CARD_HEIGHT } else { 0.0 }, 4.0)
            .centred(340.0, CARD_HEIGHT);
        first.cut_bottom(if screen.is_tall() { 4.0 } else { 20.0 }, 0.0);
        first = first.cut_bottom(first.h.min(260.0), 0.0);
        let ringmaster = first.cut_left(0.44 * first.w, GAP);
        let speech = Rect { h: first.h.min(130.0), ..first };
        Self { card, ringmaster, speech, rows: second.cut_top(rows_height, GAP), buttons: second }
    }
}

fn names(faces: &[u8], book: &GuestBook) -> Text {
    list(faces.iter().map(|face| Seat::of(&book.member(*face)).name))
}

/// Of the round that has just been played.
fn remark(night: &Night, book: &GuestBook) -> Text {
    let has_won = |player: &&Player| player.go(night.round - 1).is_some_and(|go| go.merit.is_some());
    let winners: Vec<_> = night.players.iter().filter(has_won).map(|player| player.face).collect();
    let leaders = twist::leaders(&night.players);
    let variant = (night.round % 3).to_string();
    match (winners.len(), &leaders[..]) {
        _ if night.is_play_off() => text!(night::tie),
        (0, _) => text!(night::nobody[variant]),
        (1, _) if night.round % 2 == 1 => text!(night::only, name = names(&winners, book)),
        (count, _) if count == night.players.len() && night.round % 2 == 1 => {
            text!(night::everybody[variant])
        }
        (_, [_]) => text!(night::leads[variant], name = names(&leaders, book)),
        _ => text!(night::level[variant]),
    }
}

pub fn screen(
    night: &Night,
    book: &GuestBook,
    round: Text,
    age: f32,
    is_calm: bool,
    ui: &mut Ui,
) -> Option<Pick> {
    let Areas { card, speech, rows, mut buttons, .. } = Areas::new(night, ui.screen());
    ui.title(text!(night::points));
    ring::speech(remark(night, book), speech, ui);
    let grown = if is_calm { 1.0 } else { ease::out((age - GROWTH.start) / (GROWTH.end - GROWTH.start)) };
    let most = night.players.iter().map(|player| player.points).max().unwrap_or(0).max(8);
    for (index, player) in night.ranking().into_iter().enumerate() {
        row(player, book, most, grown, rows.row(index, night.players.len(), 4.0), ui);
    }
    if let Some(twist) = night.twist() {
        twist_card(twist, card, ui);
    }
    let players = buttons.cut_right(52.0, GAP).centred(52.0, 52.0);
    ui.pick([
        (Node::primary(round, buttons).sign(&icons::PLAY).id("next-round"), Pick::Go),
        (Node::icon(text!(night::players), &icons::PERSON, players), Pick::Players),
    ])
}

/// The bar is `grown` of the way from the points before the round to the points now.
fn row(player: &Player, book: &GuestBook, most: u32, grown: f32, area: Rect, ui: &mut Ui) {
    let seat = Seat::of(&book.member(player.face));
    let words = text!(night::has_points, name = seat.name, count = player.points);
    ui.add(Node::described(words, area).numbered("points", player.face.into()));
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.85))));
    let shown = player.points as f32 - player.gain as f32 * (1.0 - grown);
    let mut inside = area.inset(2.0);
    let portrait = inside.cut_left(40.0, 2.0);
    let number = inside.cut_right(34.0, 0.0);
    ui.add(Node::art(&POINT, inside.cut_right(20.0, 0.0)));
    let gain = inside.cut_right(34.0, 2.0);
    let bar = inside.centred(inside.w, inside.h - 8.0);
    let filled = Rect { w: (bar.w * shown / most as f32).max(14.0), ..bar };
    ui.add(Node::picture(filled, Look::Plate(seat.color())).fade(4.0 * shown));
    ui.add(seat.portrait(portrait));
    ui.add(Node::caption(
        seat.name.clone(),
        Rect { x: bar.x + 6.0, w: bar.w - 6.0, ..bar },
        READING.size(17.0).outlined(2.5).align(Align::Left),
    ));
    ui.add(Node::caption(Text::verbatim(shown.round() as u32), number, READING.size(24.0).color(GOLD)));
    if player.gain != 0 {
        let (words, color) = match player.gain.unsigned_abs() {
            points if player.gain > 0 => (text!(night::gain, points), GREEN),
            points => (text!(night::loss, points), ORANGE),
        };
        ui.add(Node::caption(words, gain, READING.color(color)));
    }
}

fn twist_card(twist: Twist, card: Rect, ui: &mut Ui) {
    let (name, words) = match twist {
        Twist::Underdog => (text!(night::underdog), text!(night::underdog_means)),
        Twist::Double => (text!(night::double), text!(night::double_means)),
        Twist::Pickpocket => (text!(night::pickpocket), text!(night::pickpocket_means)),
        Twist::Hurry => (text!(night::hurry), text!(night::hurry_means)),
        Twist::Finale => (
            text!(night::finale),
            text!(night::finale_means, win = twist::FINALE_WIN, best = twist::FINALE_BEST),
        ),
    };
    ui.add(Node::picture(card, Look::Own(paint_card, 0.0)));
    let mut inside = card.inset(GAP);
    ui.add(Node::art(&TWISTS[twist as usize], inside.cut_left(76.0, 4.0)));
    ui.add(
        Node::text(
            name.clone(),
            inside.cut_top(28.0, 0.0),
            HEADING.size(26.0).shrunk_to(&name, inside.w - 4.0),
        )
        .id("twist"),
    );
    ui.add(Node::text(words, inside, BODY.size(14.0).color(CREAM)).id("twist-means"));
}

fn paint_card(node: &Node, _: f32, gfx: &mut Gfx) {
    gfx.glow(node.rect.center(), node.rect.size() * vec2(0.75, 1.1), GOLD.with_alpha(0.6));
    gfx.rounded(node.rect, 16.0, INK);
    gfx.rounded(node.rect.inset(3.0), 13.0, Fill::lit(DUSK));
    gfx.border(node.rect.inset(2.0), 14.0, 2.5, GOLD);
}

pub fn draw(night: &Night, age: f32, seconds: f32, gfx: &mut Gfx) {
    let place = Areas::new(night, gfx.screen()).ringmaster;
    ring::draw(vec2(place.center().x, place.bottom()), LAMPLIGHT, seconds, gfx);
    ring::ringmaster(
        if night.twist().is_some() { Gesture::Cheering } else { Gesture::Calling },
        place,
        age,
        gfx,
    );
}
