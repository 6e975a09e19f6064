//! Leaving home: the van drives off into the dawn, and the camera comes back to what is on the step.

use super::art::{DAWN, SCRAPBOOK, VAN};
use super::tableau::Cast;
use super::wording;
use crate::games::growing_up::record::Child;
use crate::games::growing_up::rules::content::Bond;
use crate::games::growing_up::rules::{Command, Life, Page};
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::palette::{LAMPLIGHT, WHITE, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::sim::Limited;
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Look, Node};

/// The colours of the picture's top and bottom edges, which carry on to those of the screen.
const SKY: Color = Color::from_hex(0x8f9ade);
const GRASS: Color = Color::from_hex(0x5f9660);
const DIMMED: Color = Color::from_hex(0x9a86b0);
const STEP: Vec2 = vec2(-130.0, 150.0);
const KERB: Vec2 = vec2(28.0, 216.0);

/// When each part begins, in seconds.
const DRIVING: f32 = 2.6;
const TURNING_BACK: f32 = 5.4;
const LIFTING: f32 = 6.6;
pub const SECONDS: f32 = LIFTING + 1.0;

pub fn words(life: &Life, child: &Person) -> Text {
    sentences([wording::farewell(Bond::of(life.closeness), child), text!(growing_up::on_the_step, child)])
}

pub fn page(sheet: &mut Sheet) -> Option<Command> {
    sheet.ui.title(text!(growing_up::leaving_home));
    let screen = sheet.ui.screen();
    let mut area = screen.inset(GAP).centred(if sheet.is_tall() { 400.0 } else { 520.0 }, screen.h);
    let is_gone = sheet.age >= TURNING_BACK;
    let top = if sheet.is_tall() { 60.0 } else { 0.0 };
    let caption = Rect { y: area.y + top, h: if sheet.is_tall() { 96.0 } else { 58.0 }, ..area };
    let bond = Bond::of(sheet.life.closeness);
    let line = |child: &Person| {
        if is_gone { text!(growing_up::on_the_step, child) } else { wording::farewell(bond, child) }
    };
    let words = sheet.child.in_room(line, caption.inset(6.0), BODY);
    let since = sheet.age - if is_gone { TURNING_BACK } else { 0.0 };
    sheet.ui.add(Node::text(words, caption, BODY).look(Look::Badge(BODY)).id("caption").fade(since / 0.4));
    let prompt = if sheet.age < SECONDS { Prompt::Hurry } else { Prompt::GoOn };
    sheet.onward(&mut area, prompt, sheet.is_listening())
}

/// The dawn is behind every page from here on. Says whether this is one of those.
pub fn draw(life: &Life, child: &Child, age: f32, gfx: &mut Gfx) -> bool {
    let is_later = matches!(
        life.page,
        Page::Scrapbook(_) | Page::Reveal | Page::Career | Page::Letter | Page::Keepsake | Page::Done
    );
    if life.content.is_first_edition() || !is_later && life.page != Page::Leaving {
        return false;
    }
    let age = if is_later { SECONDS } else { age };
    let screen = gfx.screen();
    let camera = camera(screen, age, gfx.is_calm());
    let lifted = ease::smooth((age - LIFTING) / 0.7);
    gfx.group(Pose::at(0.0, 0.0).tint(mix(WHITE, DIMMED, lifted)), |gfx| {
        let picture = camera.place_rect(DAWN.extent());
        gfx.rect(Rect { h: (picture.y + 2.0).max(0.0), ..screen }, SKY);
        gfx.rect(
            Rect { y: picture.bottom() - 2.0, h: (screen.h - picture.bottom() + 2.0).max(0.0), ..screen },
            GRASS,
        );
        gfx.sprite(&DAWN, camera);
        gfx.group(camera, |gfx| household(life, child, age, gfx));
    });
    if !is_later {
        scrapbook(child, camera, age, lifted, gfx);
    }
    true
}

/// It follows the van as far as the picture goes, and then returns to the door.
fn camera(screen: Rect, age: f32, is_calm: bool) -> Pose {
    let extent = DAWN.extent();
    let size = (screen.w / 730.0).max((screen.h / extent.h).min(screen.w / 370.0));
    let half = screen.size() / size / 2.0;
    let away = ease::smooth((age - DRIVING - 0.3) / 1.8) - ease::smooth((age - TURNING_BACK) / 1.1);
    let x = ease::lerp(-62.0, extent.right(), if is_calm { 0.0 } else { away });
    let centre = vec2(x.limited(extent.x + half.x, extent.right() - half.x), (275.0 - half.y).max(0.0));
    Pose::from(screen.center() - centre * size).size(size)
}

fn household(life: &Life, child: &Child, age: f32, gfx: &mut Gfx) {
    let time = gfx.idle(age);
    let parent = art::starring(&art::PARENT, Cast::of(life, child.look).parents_look);
    let waving = 3.0 * ease::wave(1.2 * time) * f32::from(age < TURNING_BACK);
    gfx.sprite(parent, Pose::from(STEP + vec2(-62.0, 14.0)).size(0.42).turn(waving));
    gfx.sprite(&art::CAT, Pose::from(STEP + vec2(-100.0, 16.0)).size(0.36));
    let driven = (age - DRIVING).max(0.0);
    let at = KERB + vec2(80.0 * driven * driven, -1.5 * ease::wave(6.0 * time).abs());
    if at.x > 2.0 * DAWN.extent().right() {
        return;
    }
    for puff in 0..4 {
        let share = (1.3 * time + puff as f32 / 4.0).fract();
        let drift = vec2(-84.0 - 50.0 * share, -14.0 - 22.0 * share);
        gfx.circle(at + drift, 4.0 + 9.0 * share, WHITE.with_alpha(0.7 * (1.0 - share)));
    }
    let lurch = if gfx.is_calm() { 0.0 } else { ease::quiver(driven, 2.0, 0.8) };
    gfx.sprite(art::starring(&VAN, child.look), Pose::from(at).size(0.66).turn(-4.0 * lurch));
}

/// It lies on the step all along, and then comes up to fill the screen.
fn scrapbook(child: &Child, camera: Pose, age: f32, lifted: f32, gfx: &mut Gfx) {
    let screen = gfx.screen();
    let held = Pose::fitting(SCRAPBOOK.extent(), screen.centred(0.72 * screen.w, 0.58 * screen.h));
    let lying = camera.place(STEP + vec2(6.0, -12.0));
    let at = lying.lerp(held.at, lifted);
    let swell = ease::lerp(0.16 * camera.size / held.size, 1.0, lifted);
    let glow = ease::smooth(age - TURNING_BACK);
    gfx.glow(at, Vec2::splat(60.0 + 220.0 * swell * held.size), LAMPLIGHT.with_alpha(0.9 * glow));
    let rock = 2.0 * ease::wave(gfx.idle(age) / 3.0);
    gfx.sprite(
        art::starring(&SCRAPBOOK, child.look),
        Pose::from(at).size(held.size).swell(swell).turn(12.0 - 15.0 * lifted + rock),
    );
}
