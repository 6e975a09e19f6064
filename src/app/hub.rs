//! The hub: a booth for each game, under the fairground's name.

use super::catalogue::{GAMES, POSTERS};
use super::{booth, daily};
use crate::audio::FAIR;
use crate::gfx::palette::{GOLD, INK, LAMPLIGHT};
use crate::gfx::{Align, Color, Face, Fill, Gfx, Pose, Rect, TextStyle, Vec2, ease, fairground, vec2};
use crate::play::{marked_score, pause_corner};
use crate::route::Route;
use crate::save::{self, Daily};
use crate::scene::{Context, Scene, Transition};
use crate::sim::calendar::DAY;
use crate::ui::theme::{BODY, GAP, READING, TOUCH};
use crate::ui::{Feel, Layout, Look, Node, Role, Ui, icons};

const CAPTIONS_HEIGHT: f32 = 42.0;

pub struct Hub {
    /// For each game, its best score and how its booth is being handled.
    booths: Vec<(Option<String>, Feel)>,
    dailies: Vec<Daily>,
    shows_dailies: bool,
    seconds: f32,
}

struct Plan {
    /// For the daily challenge.
    foot: Rect,
    title: Rect,
    subtitle: Rect,
    /// Each booth, and the room for the words under it.
    booths: Vec<(Pose, Rect)>,
    horizon: f32,
    /// The scale of the scenery.
    size: f32,
}

impl Plan {
    fn new(screen: Rect) -> Self {
        let tall = screen.is_tall();
        let mut area = screen.centred(screen.w - 2.0 * GAP, screen.w * 2.1);
        area.cut_top(if tall { 50.0 } else { screen.h * 0.025 }, 0.0);
        let foot = screen.inset(GAP).cut_bottom(TOUCH, 0.0).centred(440.0, TOUCH);
        area.h = area.h.min(foot.y - area.y);
        let title = area.cut_top((screen.h * 0.16).min(screen.w * 0.175), 0.0);
        let subtitle = area.cut_top(24.0, 4.0);

        // As many columns as make the booths largest.
        let cell = |columns: usize| area.size() / vec2(columns as f32, GAMES.len().div_ceil(columns) as f32);
        let fit = |columns| {
            ((cell(columns) - vec2(GAP, CAPTIONS_HEIGHT)) / booth::EXTENT.size()).min_element().min(1.05)
        };
        let columns = (1..=GAMES.len()).max_by(|a, b| fit(*a).total_cmp(&fit(*b))).unwrap_or(1);
        let size = fit(columns).max(0.01);
        let pitch = cell(columns).min(booth::EXTENT.size() * size + vec2(56.0, CAPTIONS_HEIGHT));
        let rows = GAMES.len().div_ceil(columns);
        // Any room to spare goes half to the sky and half to the crowd.
        let spare = area.h - pitch.y * rows as f32;
        area.cut_bottom(0.55 * spare, 0.0);
        let place = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            let in_row = columns.min(GAMES.len() - row * columns);
            let x = area.center().x + pitch.x * (column as f32 - (in_row - 1) as f32 / 2.0);
            let y = area.bottom() - CAPTIONS_HEIGHT - pitch.y * (rows - 1 - row) as f32;
            (Pose::at(x, y).size(size), Rect::new(x - pitch.x / 2.0, y + 4.0, pitch.x, CAPTIONS_HEIGHT - 4.0))
        };
        let booths: Vec<_> = (0..GAMES.len()).map(place).collect();
        let scenery = (screen.h / 720.0).min(screen.w / 560.0);
        Self { foot, title, subtitle, horizon: booths[0].0.at.y - 130.0 * scenery, booths, size: scenery }
    }
}

impl Hub {
    pub fn new(cx: &mut Context) -> Self {
        let standings = GAMES.iter().map(|listing| cx.saves.peek(listing.id));
        let (booths, dailies) =
            standings.map(|each| ((each.best().map(marked_score), Feel::default()), each.daily)).unzip();
        Self { booths, dailies, shows_dailies: false, seconds: 0.0 }
    }

    /// What is done today, the button, and the streak.
    fn daily_row(&mut self, mut row: Rect, cx: &Context, ui: &mut Ui) {
        let (side, look) = ((row.w - 170.0) / 2.0 - 4.0, Look::Badge(READING.size(14.0)));
        let [left, right] =
            [row.cut_left(side, 4.0), row.cut_right(side, 4.0)].map(|rect| rect.centred(100.0, 32.0));
        let today = cx.today();
        let done = self.dailies.iter().filter(|daily| daily.is_done(today)).count();
        self.shows_dailies = ui.add(Node::primary("Today's challenge", row).first_choice(false));
        ui.add(Node::reading("Done", format!("{done}/{}", GAMES.len()), left, look));
        ui.add(Node::reading("Streak", save::streak(&self.dailies, today, cx.now / DAY), right, look));
    }

    fn draw_title(&self, area: Rect, gfx: &mut Gfx) {
        const NAME: &str = "SIDESHOW";
        let style = TextStyle::new(Face::Title, area.h.round()).align(Align::Left);
        let (unit, time) = (style.size / 100.0, gfx.idle(self.seconds));
        gfx.glow(area.center(), vec2(380.0, 130.0) * unit, LAMPLIGHT.with_alpha(0.42));
        let rim = Color::from_hex(0xc2384f);
        let layers = [
            (6.0, TextStyle { outline: (8.0 * unit, INK), ..style.color(INK) }),
            (5.0, TextStyle { outline: (2.4 * unit, rim), ..style.color(rim) }),
            (0.0, style.fill(Fill::GOLD)),
        ];
        for (drop, layer) in layers {
            let mut x = area.center().x - (style.width(NAME) + 4.0 * unit * (NAME.len() - 1) as f32) / 2.0;
            for index in 0..NAME.len() {
                let (letter, bob) = (&NAME[index..=index], 2.5 * ease::wave(time / 3.0 - index as f32 / 9.0));
                gfx.group(vec2(x, area.center().y + (drop + bob - 4.0) * unit), |gfx| {
                    gfx.text(letter, Vec2::ZERO, layer)
                });
                x += style.width(letter) + 4.0 * unit;
            }
        }
    }

    /// Stalls and fairgoers: beside the last row of booths, or where that fills the screen, beside the button.
    fn draw_crowd(&self, plan: &Plan, gfx: &mut Gfx) {
        let cheering = self.booths.iter().any(|(_, feel)| feel.attention > 0.5);
        let Some((last, words)) = plan.booths.last() else { return };
        let (screen, beside) =
            (gfx.screen(), last.at.x - gfx.screen().center().x + booth::EXTENT.right() * last.size);
        let in_front = screen.w / 2.0 - beside < 90.0 * plan.size;
        let (edge, size) = if in_front {
            (plan.foot.w / 2.0 - 10.0, ((screen.h - words.bottom()) / 150.0).min(plan.size))
        } else {
            (beside, plan.size)
        };
        let ground = if in_front { screen.h - 34.0 * size } else { last.at.y };
        // `out` is from that edge, and is squeezed where there is not room for it all.
        let spread = ((screen.w / 2.0 - edge) / (370.0 * size)).clamp(0.72, 1.0) * size;
        let at = |side: f32, out: f32, down: f32| {
            Pose::at(screen.center().x + side * (edge + out * spread), ground + down * size).size(size)
        };
        // In front, these would stand tall enough to hide the booths' words.
        if !in_front {
            fairground::lamp(gfx, at(-1.0, 75.0, -40.0));
            fairground::lamp(gfx, at(1.0, 75.0, -40.0));
            fairground::popcorn_cart(gfx, at(-1.0, 325.0, 8.0));
            fairground::balloon_cart(gfx, at(1.0, 335.0, 8.0), self.seconds);
        }
        let spots = [
            (-1.0, 205.0, 0.0),
            (1.0, 215.0, 4.0),
            (-1.0, 125.0, 16.0),
            (1.0, 130.0, 18.0),
            (-1.0, 46.0, 26.0),
            (1.0, 46.0, 28.0),
        ];
        for ((side, out, down), who) in spots.into_iter().zip([3, 5, 2, 4, 0, 1]) {
            fairground::visitor(gfx, who, at(side, out, down), cheering, self.seconds);
        }
    }
}

impl Scene for Hub {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        self.seconds += cx.seconds;
        (cx.audio.music, cx.audio.interlude) = (Some(FAIR.sound("waltz")), None);
        if self.shows_dailies {
            let picked = daily::page(&self.dailies, cx.today(), ui);
            self.shows_dailies = picked != Some(Route::Hub);
            return picked.filter(|_| self.shows_dailies).map_or(Transition::Stay, Transition::Go);
        }
        ui.title("Sideshow");
        let plan = Plan::new(ui.screen());
        ui.add(Node::text("Five games. Step right up.", plan.subtitle, BODY.size(17.0).outlined(2.0)));

        let is_roomy = plan.booths[0].1.w > 160.0;
        let mut transition = Transition::Stay;
        for ((game, (best, feel)), (pose, mut words)) in GAMES.iter().zip(&mut self.booths).zip(plan.booths) {
            if ui.add(Node::new(Role::Button, game.name, pose.place_rect(booth::EXTENT), Look::Unpainted)) {
                transition = Transition::Go(Route::game(game.id));
            }
            *feel = ui.feel(game.name);
            // Where a tagline needs both lines, a best score takes its place.
            let style = BODY.size(14.0).outlined(2.0);
            let lines = style.wrap(game.tagline, words.w).len();
            if is_roomy || best.is_none() {
                ui.add(Node::text(game.tagline, words.cut_top(19.0 * lines as f32, 0.0), style));
            }
            if let Some(best) = best {
                let style =
                    READING.size(16.0).color(GOLD).outlined(2.0).shrunk_to(&format!("Best: {best}"), words.w);
                let look = Look::Text(style);
                words.h = 19.0 * style.wrap(&format!("Best: {best}"), words.w).len() as f32;
                ui.add(Node::reading("Best", best, words, look).id(format!("best {}", game.id)));
            }
        }

        self.daily_row(plan.foot, cx, ui);
        let muted = cx.settings().muted;
        let (label, icon) = if muted { ("Unmute", &icons::MUTED) } else { ("Mute", &icons::SOUND) };
        if ui.add(Node::icon(label, icon, Rect::new(GAP, GAP, TOUCH, TOUCH)).id("sound")) {
            cx.change_settings(|settings| settings.muted = !muted);
        }
        if ui.add(Node::icon("Settings", &icons::SETTINGS, pause_corner(ui.screen()))) {
            transition = Transition::Settings;
        }
        transition
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        *self = Self { shows_dailies: self.shows_dailies, seconds: self.seconds, ..Self::new(cx) };
    }

    fn draw(&self, gfx: &mut Gfx) {
        let plan = Plan::new(gfx.screen());
        fairground::backdrop(gfx, plan.horizon, plan.size, self.seconds);
        self.draw_title(plan.title, gfx);
        for (index, ((_, feel), (pose, _))) in self.booths.iter().zip(&plan.booths).enumerate() {
            booth::draw(&GAMES[index], POSTERS[index], *pose, *feel, self.seconds, gfx);
        }
        fairground::foreground(gfx, plan.size);
        self.draw_crowd(&plan, gfx);
    }
}
