//! The scrapbook: one of a life's own moments on each leaf, with what the child has written under it.

use super::tableau::{self, Cast};
use super::{minigame, question, wording};
use crate::games::growing_up::editions;
use crate::games::growing_up::record::Grown;
use crate::games::growing_up::rules::Command;
use crate::games::growing_up::rules::content::{Content, Stage};
use crate::games::growing_up::rules::memoir::Photo;
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::figure::Figure;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::palette::{GOLD, INK, TEAL, WHITE, mix};
use crate::gfx::{Color, Pose, Rect, ease, vec2};
use crate::text::{Person, Text, text};
use crate::ui::theme::{BODY, GAP, READING};
use crate::ui::{Layout, Look, Node, Ui};

pub const LEAF_SECONDS: f32 = 4.6;
const TURN_SECONDS: f32 = 0.5;
const PAPER: Color = Color::from_hex(0xf3dcb0);
const COVER: Color = Color::from_hex(0x1a8f9e);
const RINGS: usize = 6;

pub fn caption(content: &Content, photo: &Photo, child: &Person) -> Text {
    match photo {
        Photo::Answer(id, answer) => {
            let question = content.question_index(id).map(|index| &content.questions[index]);
            question.map(|question| wording::recalled(question, *answer, child)).unwrap_or_default()
        }
        Photo::Happening(id) => wording::happening_recalled(id, child),
        Photo::Minigame(game, stage) => wording::occasion_recalled(*game, *stage, child),
    }
}

struct Snap {
    stage: Stage,
    tableau: &'static str,
    face: Option<&'static str>,
}

fn snap(content: &'static Content, photo: &Photo) -> Option<Snap> {
    Some(match photo {
        Photo::Answer(id, answer) => {
            let asked = &content.questions[content.question_index(id)?];
            let face = Some(question::face_after(asked.answers.get(*answer)?));
            Snap { stage: asked.stage, tableau: &asked.tableau, face }
        }
        Photo::Happening(id) => {
            let activity = &content.activities[content.activity_index(id)?];
            Snap { stage: activity.stage, tableau: &activity.happening.as_ref()?.tableau, face: None }
        }
        Photo::Minigame(game, stage) => {
            Snap { stage: *stage, tableau: minigame::tableau(*game, *stage), face: None }
        }
    })
}

/// One leaf, which has been turning over for `age` seconds. A page that never moves has an endless age.
pub fn leaf(grown: &Grown, index: usize, age: f32, area: Rect, ui: &mut Ui) -> Option<()> {
    let content = editions::numbered(grown.edition.0)?;
    let photo = grown.memoir.photos.get(index)?;
    let Snap { stage, tableau, face } = snap(content, photo)?;
    let book = area.centred(area.w, area.w * 1.3);
    ui.add(Node::picture(book.inset(-2.5), Look::Plate(INK)));
    ui.add(Node::picture(book, Look::Plate(COVER)));
    let mut paper = book.inset(6.0);
    let spine = paper.cut_left(10.0, 0.0);
    ui.add(Node::picture(paper, Look::Plate(PAPER)));

    let mut room = paper.inset(14.0);
    let mut words = if area.w > 1.5 * area.h {
        room.cut_right(0.42 * room.w, 2.0 * GAP)
    } else {
        room.cut_bottom(0.3 * room.h, GAP)
    };
    let tilt = if index.is_multiple_of(2) { -3.0 } else { 2.5 };
    let pose = Pose::fitting(tableau::EXTENT.inset(-14.0), room);
    let print = pose.place_rect(tableau::EXTENT.inset(-10.0));
    ui.add(Node {
        degrees: tilt,
        ..Node::picture(print.offset(vec2(2.0, 3.0)), Look::Bar(INK.with_alpha(0.25)))
    });
    ui.add(Node { degrees: tilt, ..Node::picture(print, Look::Bar(WHITE)) });
    let traits = grown.memoir.traits.iter().map(String::as_str).collect();
    let cast = Cast::new(Figure { traits, ..Figure::plain(stage, grown.child.look) }, grown.heritage(), None);
    let cast = face.into_iter().fold(cast, Cast::with_face);
    for cutout in tableau::cutouts(tableau, &cast, pose.turn(tilt), 0.0)? {
        ui.add(cutout.node());
    }
    for (x, degrees) in [(print.x - 8.0, -38.0), (print.right() - 32.0, 38.0)] {
        let tape = Rect::new(x, print.y + 2.0 + tilt * (x - print.center().x) / 60.0, 40.0, 15.0);
        ui.add(Node {
            degrees,
            ..Node::picture(tape, Look::Bar(mix(TEAL, GOLD, ease::scatter(index)).with_alpha(0.8)))
        });
    }
    let sticker = Rect::new(print.right() - 36.0, print.bottom() - 32.0, 42.0, 42.0);
    let stickers = [&art::STATS[1], &art::DREAM, &art::PAW, &art::BISCUIT];
    ui.add(Node { degrees: 12.0, ..Node::art(stickers[index % stickers.len()], sticker) });

    words = words.centred(words.w, 150.0);
    ui.add(
        Node::text(wording::stage(stage), words.cut_top(24.0, 0.0), READING.size(18.0).color(COVER))
            .id("when"),
    );
    ui.add(
        Node::notice(
            caption(content, photo, &grown.child.person()),
            words,
            Look::Text(BODY.size(19.0).color(INK)),
        )
        .numbered("leaf", index),
    );

    // The leaf before this one swings over to the spine.
    let left = 1.0 - ease::smooth(age / TURN_SECONDS);
    if left > 0.0 {
        let turning = Rect { w: paper.w * left, ..paper };
        ui.add(Node::picture(
            Rect { w: (turning.w + 14.0).min(paper.w), ..paper },
            Look::Plate(INK.with_alpha(0.25)),
        ));
        ui.add(Node::picture(turning, Look::Plate(mix(WHITE, PAPER, left))));
    }
    for ring in 0..RINGS {
        let place = Rect { w: 22.0, ..spine.row(ring, RINGS, 0.0) }.centred(22.0, 6.0);
        ui.add(Node::picture(place, Look::Bar(GOLD)));
    }
    Some(())
}

pub fn page(sheet: &mut Sheet, index: usize) -> Option<Command> {
    let grown = Grown::new(sheet.child, sheet.life, None, sheet.is_assisted);
    let leaves = grown.memoir.photos.len();
    let mut area = sheet.bare(text!(growing_up::scrapbook_title, leaf = index + 1, leaves));
    let (command, _) = sheet.pass(&mut area, LEAF_SECONDS);
    let age = if sheet.cx.reduced_motion() { f32::MAX } else { sheet.age };
    leaf(&grown, index, age, area, sheet.ui);
    command
}
