//! Surf's start screen: the ship on its board, riding a great swell.

use super::art::{self, ZONE_COLORS};
use super::wake::{Track, Wake};
use super::{rider, things, waves};
use crate::games::wormhole::record::Logbook;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::thing::MIDDLE;
use crate::games::wormhole::surf::sound::SOUNDS;
use crate::games::wormhole::view::space::{self, Passage, Wall};
use crate::games::wormhole::view::{layout, menu};
use crate::gfx::ease::wave;
use crate::gfx::{Gfx, Pose, Rect, vec2};
use crate::play::{Menu, MenuRequest, Music};
use crate::scene::Context;
use crate::ui::Ui;
use crate::ui::theme::TOUCH;

/// Units a second.
const SPEED: f32 = 300.0;
const SWELL_LENGTH: f32 = 760.0;
/// From the wave to the ship.
const CLEARANCE: f32 = 62.0;

pub struct SurfMenu {
    seconds: f32,
    wake: Wake,
}

fn swell(side: Side, x: f32) -> f32 {
    MIDDLE + 30.0 * wave(x / SWELL_LENGTH) + if side == Side::Floor { 110.0 } else { -210.0 }
}

impl Menu for SurfMenu {
    type Options = Loadout;
    type Record = Logbook;

    const HEIGHT: f32 = TOUCH;

    fn new() -> Self {
        let mut menu = Self { seconds: 0.0, wake: Wake::new() };
        // The wake is there from the first frame.
        for _ in 0..60 {
            menu.animate(1.0 / 30.0);
        }
        menu
    }

    fn chosen(logbook: &Logbook) -> Option<Loadout> {
        Some(logbook.loadout())
    }

    fn choices(
        &mut self,
        area: Rect,
        logbook: &Logbook,
        _cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Logbook>> {
        menu::way_to_hangar(area, logbook, ui)
    }

    fn animate(&mut self, seconds: f32) {
        self.seconds += seconds;
        let x = SPEED * self.seconds;
        let wave = swell(Side::Floor, x);
        let color = ZONE_COLORS[0].floor;
        self.wake.follow(Some(Track {
            at: vec2(x, wave - CLEARANCE),
            wave,
            color,
            spray: 0.9,
            multiplier: 5,
        }));
        self.wake.animate(seconds);
    }

    fn music(&self) -> Music {
        Music::of(SOUNDS.sound("swell"))
    }

    fn draw(&self, loadout: &Loadout, _logbook: &Logbook, clear: Rect, gfx: &mut Gfx) {
        let pose = layout::cover(gfx.screen(), clear);
        let view = pose.part_in(gfx.screen());
        let time = gfx.idle(self.seconds);
        let distance = SPEED * time;
        let colors = ZONE_COLORS[0];
        gfx.group(pose, |gfx| {
            let manner = Pose::at(0.0, 0.0).turn(-pose.degrees).fade(0.42);
            let passage = Passage { zone: 0, through: 0.4, wonder: &art::LANDMARKS[0], manner, colors };
            space::backdrop(&passage, view, distance, 0.3, gfx);
            let far_off = Pose::at(60.0 + 30.0 * wave(time / 9.0), MIDDLE - 110.0 + 10.0 * wave(time / 4.0));
            gfx.group(far_off.size(0.9), |gfx| things::whale(time / 2.0, gfx));
            for side in Side::BOTH {
                let (color, height) = (colors.wave(side), &|x| swell(side, x));
                waves::shallows(side, space::across(view), height, color, distance, gfx);
                space::wall(
                    Wall { side, color, glow: 0.5, span: space::across(view), height },
                    view,
                    distance,
                    time,
                    gfx,
                );
            }
            let line = |x: f32| vec2(x, swell(Side::Floor, distance + x) - CLEARANCE);
            for x in space::marks(60.0..view.right() + 30.0, distance, 110.0) {
                gfx.sprite(
                    &art::STAR,
                    Pose::from(line(x)).turn(-pose.degrees).size(1.2).fade((x - 60.0) / 50.0),
                );
            }
            if !gfx.is_calm() {
                self.wake.draw(distance, line(0.0), view.x - 20.0, gfx);
            }
            let degrees = (line(20.0) - line(-20.0)).to_angle().to_degrees();
            rider::on_board(*loadout, Pose::from(line(0.0)).size(2.0).turn(degrees), time, gfx);
        });
    }
}
