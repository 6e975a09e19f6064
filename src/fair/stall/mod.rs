//! The prize stall, where every prize can be tried, bought, put to use or saved for.

mod counter;
mod layout;
mod scenery;
mod tag;

use super::account::Account;
use super::figure::Figure;
use super::pay::Wages;
use super::prizes::attractions::{self, Motor};
use super::prizes::{CATALOGUE, Kind, Prize, SOUNDS};
use super::ticket;
use crate::audio::FAIR;
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, Particles, Pose, Rect, Vec2, ease, vec2};
use crate::input::Action;
use crate::play::{GameInfo, Mission, Missions};
use crate::route::Route;
use crate::save::not_saving;
use crate::scene::{Context, Scene, Transition};
use crate::text::{Text, reading, text};
use crate::ui::theme::{GAP, HEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};
use counter::Deal;
use layout::StallLayout;
use scenery::{Mood, PLANK};

/// That of its booth on the hub.
pub const ID: &str = "prizes";

/// The room that a game's showcase draws in.
const SHOWCASE: Rect = Rect::new(-104.0, -174.0, 208.0, 176.0);
const FIGURE: Rect = Rect::new(-60.0, -124.0, 130.0, 126.0);
const MOOD_SECONDS: f32 = 2.0;

/// What the stall knows of a game.
pub struct Showcase {
    pub game: GameInfo,
    pub draw: fn(f32, &mut Gfx),
    pub missions: Missions,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Figure,
    Games,
    Fair,
}

impl Tab {
    fn of(prize: &Prize) -> Self {
        match prize.kind {
            Kind::ForFigure(_) => Self::Figure,
            Kind::ForGame(..) => Self::Games,
            Kind::Attraction(_) => Self::Fair,
        }
    }

    fn prizes(self) -> Vec<&'static Prize> {
        CATALOGUE.prizes.iter().filter(|prize| Self::of(prize) == self).collect()
    }
}

pub struct Stall {
    showcases: &'static [Showcase],
    /// Every game's, each with that game's place among the showcases.
    feats: Vec<(usize, Mission)>,
    account: Account,
    chosen: &'static Prize,
    since_choice: f32,
    /// What the keeper has said of the chosen prize to a player with too few tickets.
    shortfall: Option<Text>,
    motor: Motor,
    mood: Mood,
    since_mood: f32,
    particles: Particles,
    seconds: f32,
}

impl Stall {
    /// It opens at the prize that is being saved for.
    pub fn new(showcases: &'static [Showcase], wages: &[Wages], cx: &mut Context) -> Self {
        cx.last_booth = Some(ID);
        let account = Account::open(wages, None, cx);
        let mut feats = Vec::new();
        for (place, showcase) in showcases.iter().enumerate() {
            let missions = Mission::list(showcase.missions.json).into_iter();
            feats.extend(missions.filter(|mission| mission.prize.is_some()).map(|feat| (place, feat)));
        }
        let wish = account.purse.wish.as_ref().and_then(|id| CATALOGUE.find(id));
        Self {
            showcases,
            feats,
            account,
            chosen: wish.unwrap_or(&CATALOGUE.prizes[0]),
            since_choice: 0.0,
            shortfall: None,
            motor: Motor::IDLE,
            mood: Mood::Welcoming,
            since_mood: MOOD_SECONDS,
            particles: Particles::new(),
            seconds: 0.0,
        }
    }

    fn showcase(&self, game: &str) -> &Showcase {
        self.showcases
            .iter()
            .find(|showcase| showcase.game.id == game)
            .expect("a prize is for one of the games")
    }

    /// What the keeper says of the chosen prize: where it is used or, if it is still to be won, how.
    fn remark(&self) -> Text {
        let Prize { id, price, kind } = self.chosen;
        let is_to_win = price.is_none() && !self.account.purse.owns(id);
        match (kind, self.feats.iter().find(|(_, feat)| feat.prize.as_deref() == Some(id))) {
            (_, Some((place, feat))) if is_to_win => {
                let Showcase { game, missions, .. } = &self.showcases[*place];
                reading(&(game.name)(), (missions.words)(&feat.id, feat.goal))
            }
            _ if is_to_win => text!(prizes::hint[id]),
            _ if let Some(shortfall) = self.shortfall.clone() => shortfall,
            (Kind::ForFigure(_), _) => text!(prizes::for_figure),
            (Kind::ForGame(game, _), _) => text!(prizes::for_game, game = (self.showcase(game).game.name)()),
            (Kind::Attraction(_), _) => text!(prizes::for_fair),
        }
    }

    fn choose(&mut self, prize: &'static Prize, cx: &mut Context) {
        (self.chosen, self.since_choice, self.shortfall) = (prize, 0.0, None);
        self.motor.touch();
        let sound = match &prize.kind {
            Kind::Attraction(attraction) => Some(attraction.sound),
            Kind::ForFigure(piece) | Kind::ForGame(_, piece) => piece.sound,
        };
        if let Some(sound) = sound {
            cx.audio.play(sound());
        }
    }

    fn tabs(&mut self, row: Rect, cx: &mut Context, ui: &mut Ui) {
        let mut tab = Tab::of(self.chosen);
        let tabs = [
            (text!(prizes::you), Tab::Figure),
            (text!(prizes::games), Tab::Games),
            (text!(prizes::fair), Tab::Fair),
        ];
        ui.choice(row, &tabs, &mut tab);
        if tab != Tab::of(self.chosen) {
            self.choose(tab.prizes()[0], cx);
        }
    }

    fn shelves(&mut self, layout: &StallLayout, cx: &mut Context, ui: &mut Ui) {
        let prizes = Tab::of(self.chosen).prizes();
        for (index, prize) in prizes.iter().enumerate() {
            let place = layout.place(index, prizes.len());
            let on = prize.id == self.chosen.id;
            let label = reading(&(CATALOGUE.name)(prize.id), counter::state(prize, &self.account.purse));
            if ui.add(Node::new(Role::Choice { on }, label, place, Look::Cell).id(prize.id).first_choice(on))
            {
                // Keys and pads need not pass every other prize on their way to the counter.
                if on {
                    ui.focus_on(counter::BUTTON, 0);
                }
                self.choose(prize, cx);
                ui.announce(self.remark());
            }
            tag::declare(prize, &self.account.purse, place, ui);
        }
    }

    fn deal(&mut self, deal: Deal, stage: Rect, cx: &mut Context, ui: &mut Ui) {
        let prize = self.chosen;
        self.account.edit(cx, &mut |purse| deal.make(prize, purse));
        let name = (CATALOGUE.name)(prize.id);
        let (mood, sound, words) = match deal {
            Deal::Buy(_) if self.account.purse.owns(prize.id) => {
                self.particles.confetti(
                    vec2(stage.center().x, stage.bottom()),
                    60,
                    vec2(0.0, -4.0 * stage.h),
                );
                self.motor.touch();
                cx.has_made_something = true;
                (Mood::Glad, "bought", text!(prizes::bought, prize = name))
            }
            Deal::Buy(price) => {
                let count = price.saturating_sub(self.account.purse.tickets());
                (Mood::Sorry, "short", text!(prizes::way_to, prize = name, count))
            }
            Deal::Wish(true) => (Mood::Glad, "wished", text!(prizes::wished, prize = name)),
            Deal::Wish(false) | Deal::Use(_) => {
                (Mood::Welcoming, "worn", reading(&name, counter::state(prize, &self.account.purse)))
            }
        };
        (self.mood, self.since_mood) = (mood, 0.0);
        cx.audio.play(SOUNDS.sound(sound));
        self.shortfall = matches!(mood, Mood::Sorry).then(|| words.clone());
        ui.announce(words);
        if cx.saves.has_unsaved() {
            cx.notices.push(not_saving());
        }
    }

    /// The chosen prize in use, whether or not the player has it.
    fn draw_trial(&self, stage: Rect, gfx: &mut Gfx) {
        let worn = gfx.outfit.clone();
        if let Some(piece) = self.chosen.piece() {
            gfx.outfit.put_on(piece);
        }
        let (figure, time) = (Figure(self.account.purse.figure), gfx.idle(self.since_choice));
        let spring = 0.12 * gfx.idle(ease::quiver(self.since_choice, 3.0, 0.4));
        let standing = |extent: Rect| {
            let pose = Pose::fitting(extent, stage);
            Pose::at(pose.at.x, stage.bottom()).size(pose.size).stretch(1.0 - spring, 1.0 + spring)
        };
        match &self.chosen.kind {
            Kind::ForFigure(_) => gfx.group(standing(FIGURE), |gfx| figure.draw(0.8 * time, gfx)),
            Kind::ForGame(game, _) => {
                gfx.group(standing(SHOWCASE), |gfx| (self.showcase(game).draw)(time, gfx))
            }
            Kind::Attraction(attraction) => {
                let rider = |gfx: &mut Gfx| figure.draw(0.0, gfx);
                let show = self.motor.show(Some(&rider), gfx);
                gfx.group(standing(attractions::EXTENT), |gfx| (attraction.draw)(&show, gfx));
            }
        }
        gfx.outfit = worn;
    }

    fn draw_prizes(&self, layout: &StallLayout, gfx: &mut Gfx) {
        let prizes = Tab::of(self.chosen).prizes();
        scenery::shelves(layout.shelves, StallLayout::grid(prizes.len()).1, gfx);
        for (index, prize) in prizes.iter().enumerate() {
            let mut place = layout.place(index, prizes.len());
            if prize.id == self.chosen.id {
                gfx.glow(place.center(), Vec2::splat(0.9 * place.h), GOLD.with_alpha(0.8));
                gfx.border(place, 8.0, 2.5, GOLD);
            }
            place.cut_bottom(PLANK - 3.0, 0.0);
            prize.draw(place.inset(3.0), gfx);
        }
    }
}

impl Scene for Stall {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        self.seconds += cx.seconds;
        self.since_choice += cx.seconds;
        self.since_mood += cx.seconds;
        self.motor.advance(cx.seconds);
        self.particles.advance(cx.seconds);
        cx.audio.music = Some(FAIR.sound("waltz"));
        cx.audio.interlude = None;

        let layout = StallLayout::new(ui.screen());
        ui.title(text!(prizes::title));
        ui.add(Node::caption(text!(prizes::title), layout.title, HEADING.size(34.0).outlined(4.0)));
        ticket::badge(self.account.purse.tickets(), layout.tickets, ui);
        self.tabs(layout.tabs, cx, ui);
        self.shelves(&layout, cx, ui);
        if let Some(deal) =
            counter::declare(self.chosen, self.remark(), &self.account.purse, layout.counter, ui)
        {
            self.deal(deal, layout.stage, cx, ui);
        }
        self.account.dress(cx);
        let leaves =
            ui.add(Node::icon(text!(common::leave), &icons::BACK, Rect::new(GAP, GAP, TOUCH, TOUCH)));
        if leaves || ui.shortcut(Action::Back) { Transition::Go(Route::Hub) } else { Transition::Stay }
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        self.account.reload(cx);
    }

    fn draw(&self, gfx: &mut Gfx) {
        let layout = StallLayout::new(gfx.screen());
        scenery::tent(&layout, self.seconds, gfx);
        self.draw_prizes(&layout, gfx);
        self.draw_trial(layout.stage.inset(4.0).offset(vec2(0.0, 4.0)), gfx);
        let mood = if self.since_mood < MOOD_SECONDS { self.mood } else { Mood::Welcoming };
        scenery::counter(&layout, mood, self.since_mood, self.seconds, gfx);
        self.particles.draw(gfx);
    }
}
