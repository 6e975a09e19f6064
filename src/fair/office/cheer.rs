//! The cheer for a mission that has just been done.

use crate::fair::ticket::{SOUNDS, TICKET};
use crate::gfx::palette::{GOLD, GREEN, INK};
use crate::gfx::{Gfx, Pose, Rect, Vec2, ease};
use crate::play::{Mission, pause_corner};
use crate::scene::Context;
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, READING};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const SECONDS: f32 = 2.8;
const FADE_SECONDS: f32 = 0.2;

struct Cheer {
    words: Text,
    reward: Text,
}

/// They are shown one after another.
#[derive(Default)]
pub struct Cheers {
    waiting: Vec<Cheer>,
    age: f32,
    has_untold_feat: bool,
}

impl Cheers {
    pub fn add(&mut self, mission: &Mission, words: Text, cx: &mut Context, ui: &mut Ui) {
        cx.audio.play(SOUNDS.sound("mission"));
        let reward = if mission.prize.is_some() {
            self.has_untold_feat = true;
            text!(prizes::prize)
        } else {
            ui.announce(text!(missions::done, mission = words, count = mission.tickets));
            text!(tickets::more, tickets = mission.tickets)
        };
        self.waiting.push(Cheer { words, reward });
    }

    /// A feat has no card on the results, so a notice tells of it, once it would hide no play.
    pub fn tell_of_feat(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_untold_feat) {
            cx.notices.push(text!(prizes::feat_done));
        }
    }

    /// A ticket comes up by the pause button. The mission's words show too, if they fit in `room`.
    pub fn show(&mut self, room: Rect, cx: &Context, ui: &mut Ui) {
        let Some(Cheer { words, reward }) = self.waiting.first() else { return };
        self.age += cx.seconds;
        let opacity = (self.age.min(SECONDS - self.age) / FADE_SECONDS).limited(0.0, 1.0);
        let corner = pause_corner(ui.screen());
        let below = Rect::new(corner.right() - 52.0, corner.bottom() + 8.0, 52.0, 32.0);
        let beside = Rect { x: corner.x - 60.0, y: corner.y + 6.0, ..below };
        let ticket = if ui.hidden_by(beside) < ui.hidden_by(below) { beside } else { below };
        ui.add(Node::picture(ticket, Look::Own(paint_ticket, self.age)).fade(opacity));
        ui.add(Node::caption(reward.clone(), ticket, READING.size(16.0).outlined(2.5)).fade(opacity));

        let style = BODY.size(14.0).color(GREEN);
        let width = (style.width(words) + 14.0).min(room.w);
        let height = style.wrap(words, width - 12.0).len() as f32 * style.line_height() + 13.0;
        let badge = Rect { h: height, ..room.centred(width, room.h) };
        if height <= room.h && style.fits(words, badge.inset(6.0)) && !badge.overlaps(&ticket) {
            ui.add(Node::new(Role::Picture, words.clone(), badge, Look::Badge(style)).fade(opacity));
        }
        if self.age >= SECONDS {
            self.waiting.remove(0);
            self.age = 0.0;
        }
    }
}

fn paint_ticket(node: &Node, age: f32, gfx: &mut Gfx) {
    let arrived = if gfx.is_calm() { 1.0 } else { ease::overshoot(age / 0.25) };
    gfx.glow(node.rect.center(), Vec2::splat(52.0), GOLD.with_alpha(0.8));
    for star in (0..8).filter(|_| age < 0.7) {
        let way = Vec2::from_angle(0.785 * star as f32) * (20.0 + 26.0 * ease::out(age / 0.7));
        gfx.sprite(&icons::STAR, Pose::from(node.rect.center() + way).swell(gfx.idle(0.7 - age)).tint(GOLD));
    }
    let wag = 14.0 * gfx.idle(ease::quiver(age, 3.0, 0.8));
    gfx.sprite(&TICKET, Pose::fitting(TICKET.extent(), node.rect).swell(arrived).turn(wag));
    let tick = node.rect.point();
    gfx.circle(tick, 9.0, GREEN);
    gfx.sprite(&icons::CHECK, Pose::from(tick).size(0.55).tint(INK));
}
