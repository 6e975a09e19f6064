//! Where everything on the hub goes, on a screen of any shape.
//!
//! From the top down there are bands: the title, the sky, the skyline with its attractions, the booths, the promenade
//! with its crowd, and the day's challenge. On a wide screen the sky lies beside the title, and the promenade runs
//! behind the foot.

use super::booth;
use crate::gfx::{Pose, Rect, Vec2, vec2};
use crate::sim::Limited;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

const CAPTIONS_HEIGHT: f32 = 40.0;
const SUBTITLE_HEIGHT: f32 = 22.0;
const FOOT_WIDTH: f32 = 356.0;
const LARGEST_BOOTH: f32 = 0.55;
const LEAST_SKYLINE: f32 = 66.0;
/// The title's width, for each unit of its height.
const TITLE_ASPECT: f32 = 5.3;

pub struct HubLayout {
    pub title: Rect,
    pub subtitle: Rect,
    pub figure_button: Rect,
    pub globe: Rect,
    /// For the things to poke: four in the sky, and then six on the ground.
    pub pokes: Vec<Rect>,
    /// For the attractions: four on hills, one on the promenade or a hill, and two in the sky.
    pub plots: Vec<Plot>,
    /// For A Night at the Fair, in the middle of the skyline.
    pub big_top: Rect,
    /// Each booth, and the room for the words under it.
    pub booths: Vec<(Pose, Rect)>,
    /// From one booth to the next.
    pub pitch: f32,
    /// A fairgoer stands on its foot, and is about as tall as it.
    pub promenade: Rect,
    /// For the daily challenge.
    pub foot: Rect,
    pub horizon: f32,
    /// The scale of the scenery.
    pub size: f32,
}

#[derive(Clone, Copy)]
pub struct Plot {
    pub button: Rect,
    /// It may reach past the button, and behind the booths' roofs.
    pub picture: Rect,
}

impl Plot {
    /// With a picture up to this wide, which stands `sunk` below the button.
    fn new(button: Rect, width: f32, sunk: f32) -> Self {
        let side = width.min(1.2 * button.h + sunk);
        let picture = Rect::new(button.center().x - side / 2.0, button.bottom() + sunk - side, side, side);
        Self { button, picture }
    }
}

impl HubLayout {
    /// For `count` booths.
    pub fn new(screen: Rect, count: usize) -> Self {
        // A nearly square screen has no room beside the title either.
        let is_tall = screen.w < 1.3 * screen.h;
        let mut area = screen.inset(GAP).centred(2.4 * screen.h, 2.3 * screen.w);
        let foot_row = area.cut_bottom(TOUCH, 0.0);
        let foot = foot_row.centred(FOOT_WIDTH, TOUCH);
        let title_width = area.w - if is_tall { 2.0 * TOUCH + GAP } else { 8.0 * TOUCH + 2.0 * GAP };
        let title_height = (screen.h * 0.125).min(title_width / TITLE_ASPECT).max(TOUCH);
        let title_row = area.cut_top(title_height, 0.0);
        let title = title_row.centred((TITLE_ASPECT * title_height).min(title_width), title_height);
        let subtitle = area.cut_top(SUBTITLE_HEIGHT, 0.0).centred(344.0, SUBTITLE_HEIGHT);

        // As many columns as make the booths largest. Room to spare goes to the other bands.
        let (least_sky, least_promenade) =
            if is_tall { (TOUCH, TOUCH + 6.0) } else { (0.0, 0.03 * screen.h) };
        let room = vec2(area.w, area.h - least_sky - LEAST_SKYLINE - least_promenade);
        let fit = |columns: usize| {
            let cell =
                room / vec2(columns as f32, count.div_ceil(columns) as f32) - vec2(GAP, CAPTIONS_HEIGHT);
            (cell / booth::EXTENT.size()).min_element()
        };
        let columns = (1..=count).max_by(|a, b| fit(*a).total_cmp(&fit(*b))).unwrap_or(1);
        let rows = count.div_ceil(columns);
        let size = fit(columns).limited(0.01, LARGEST_BOOTH);
        let row_height = booth::EXTENT.h * size + CAPTIONS_HEIGHT;
        let spare = (room.y - row_height * rows as f32).max(0.0);
        let sky = area.cut_top(least_sky + if is_tall { 0.1 * spare } else { 0.0 }, 0.0);
        let promenade = area.cut_bottom(least_promenade + 0.4 * spare, 0.0);
        let skyline = area.cut_top(area.h - row_height * rows as f32, 0.0);
        let pitch = (area.w / columns as f32).min(booth::EXTENT.w * size + 70.0);
        let place = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            let in_row = columns.min(count - row * columns);
            let x = area.center().x + pitch * (column as f32 - (in_row - 1) as f32 / 2.0);
            let y = area.y + row_height * (row + 1) as f32 - CAPTIONS_HEIGHT;
            (Pose::at(x, y).size(size), Rect::new(x - pitch / 2.0, y + 2.0, pitch, CAPTIONS_HEIGHT - 2.0))
        };
        let booths: Vec<_> = (0..count).map(place).collect();

        let big_top = skyline.centred((1.5 * skyline.h + 50.0).min(0.44 * skyline.w), skyline.h);
        let bands =
            Bands { big_top, title_row, title, sky, skyline, promenade, foot_row, foot, sunk: 62.0 * size };
        let Things { figure_button, globe, pokes, plots, promenade } =
            if is_tall { bands.upright() } else { bands.wide() };
        let scenery = (screen.h / 720.0).min(screen.w / 560.0);
        let horizon = booths[0].0.at.y - 170.0 * size;
        Self {
            title,
            subtitle,
            big_top,
            figure_button,
            globe,
            pokes,
            plots,
            booths,
            pitch,
            promenade,
            foot,
            horizon,
            size: scenery,
        }
    }

    /// Where the player's figure stands at a booth: beside it, between its name and its neighbour's.
    pub fn doorstep(&self, booth: usize, name_widths: &[f32]) -> Vec2 {
        let (at, size) = (self.booths[booth].0.at, self.booths[booth].0.size);
        let is_last = self.booths.get(booth + 1).is_none_or(|(next, _)| next.at.y != at.y);
        let left = if is_last { booth - 1 } else { booth };
        let lean = (name_widths[left] - name_widths[left + 1]) * size / 4.0;
        self.booths[left].0.at + vec2(self.pitch / 2.0 + lean, 14.0 * size)
    }
}

struct Bands {
    big_top: Rect,
    title_row: Rect,
    title: Rect,
    sky: Rect,
    skyline: Rect,
    promenade: Rect,
    foot_row: Rect,
    foot: Rect,
    /// How far below its button an attraction may stand, between two roofs.
    sunk: f32,
}

struct Things {
    figure_button: Rect,
    globe: Rect,
    pokes: Vec<Rect>,
    plots: Vec<Plot>,
    promenade: Rect,
}

fn columns(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    (0..count).map(move |index| row.column(index, count, 0.0))
}

impl Bands {
    /// So many places on its left and on its right.
    fn beside_big_top(&self, mut row: Rect, [left, right]: [usize; 2]) -> impl Iterator<Item = Rect> + use<> {
        let side = (row.w - self.big_top.w) / 2.0;
        columns(row.cut_left(side, 0.0), left).chain(columns(row.cut_right(side, 0.0), right))
    }

    fn upright(self) -> Things {
        // The narrowest screen has room for eight buttons only by taking some of its margins.
        let overhang = (8.0 * TOUCH - self.sky.w).max(0.0);
        let sky = Rect { x: self.sky.x - overhang / 2.0, w: self.sky.w + overhang, ..self.sky };
        let sky: Vec<_> = columns(sky, 8).collect();
        let front = { self.promenade }.cut_bottom((0.62 * self.promenade.h).limited(TOUCH, 70.0), 0.0);
        let mut front: Vec<_> = columns(front, 7).collect();
        let middle = front.remove(3);
        let pokes = [sky[1], sky[3], sky[4], sky[5]].into_iter().chain(front).collect();
        // Those next to the big top stand lower, and the outer two further up the hill.
        let on_hills = self.beside_big_top(self.skyline, [2, 2]).enumerate().map(|(index, button)| {
            let is_near = index == 1 || index == 2;
            let mut plot = Plot::new(button, 1.45 * button.w, if is_near { 0.6 * self.sunk } else { 0.0 });
            plot.picture.y -= if is_near { 0.0 } else { (button.h - 1.35 * button.w).max(0.0) };
            plot.picture.x =
                plot.picture.x.limited(self.skyline.x - GAP, self.skyline.right() + GAP - plot.picture.w);
            plot
        });
        let on_hills = on_hills.chain([Plot::new(middle, 1.5 * middle.w, 0.0)]);
        let in_sky = [sky[2], sky[6]].map(|button| Plot::new(button, 1.4 * button.w, 12.0));
        let lane = Rect { h: (self.promenade.h - 0.6 * middle.h).max(38.0), ..self.promenade };
        Things {
            figure_button: sky[0].centred(TOUCH, TOUCH),
            globe: sky[7].centred(TOUCH, TOUCH),
            pokes,
            plots: on_hills.chain(in_sky).collect(),
            promenade: lane,
        }
    }

    fn wide(self) -> Things {
        let Self { mut title_row, mut foot_row, .. } = self;
        title_row.cut_left(TOUCH, 4.0);
        title_row.cut_right(TOUCH, 4.0);
        let figure_button = Rect { h: TOUCH, ..title_row.cut_left(TOUCH, 0.0) };
        let globe = Rect { h: TOUCH, ..title_row.cut_right(TOUCH, 0.0) };
        let sky_sides = [title_row.cut_left(self.title.x - title_row.x, self.title.w), title_row]
            .map(|side| columns(side, 2));
        let side = (foot_row.w - self.foot.w) / 2.0;
        let taller = (0.4 * self.promenade.h).min(side / 3.0 - TOUCH).max(0.0);
        foot_row = Rect { y: foot_row.y - taller, h: foot_row.h + taller, ..foot_row };
        let ground_sides =
            [foot_row.cut_left(side, 0.0), foot_row.cut_right(side, 0.0)].map(|side| columns(side, 3));
        let pokes = sky_sides.into_iter().chain(ground_sides).flatten().collect();

        let mut plots: Vec<_> = self.beside_big_top(self.skyline, [4, 3]).collect();
        let in_sky = [plots.remove(0), plots.remove(5)].map(|button| Plot::new(button, 1.1 * button.w, 0.0));
        // The fifth plot is the one that is on the promenade upright.
        plots[2..].rotate_left(1);
        let on_hills = plots.into_iter().map(|button| Plot::new(button, 1.25 * button.w, 0.6 * self.sunk));
        let height = (self.promenade.h + 22.0).limited(38.0, 72.0);
        let promenade = Rect { y: self.promenade.bottom() + 14.0 - height, h: height, ..self.promenade };
        Things { figure_button, globe, pokes, plots: on_hills.chain(in_sky).collect(), promenade }
    }
}
