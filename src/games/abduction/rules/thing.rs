//! Everything that the ray can lift, and how it behaves when left alone.

use serde::Deserialize;

use super::lane::Lane;
use crate::sim::{Stream, TICK};

/// Things take this long to appear, and to go.
pub const FADE_TICKS: u32 = 20;
const PANIC_TICKS: u32 = 80;
const DIZZY_TICKS: u32 = 50;
/// After a panic they stroll at least this long before they will notice anything.
const RECOVERY_TICKS: u32 = 70;
/// Units a second, each second.
const GRAVITY: f32 = 1300.0;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Person,
    Jogger,
    Dog,
    Cat,
    Cow,
    Bin,
    Cone,
    Hydrant,
    Crate,
    Hay,
    Gnome,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Jogger => "jogger",
            Self::Dog => "dog",
            Self::Cat => "cat",
            Self::Cow => "cow",
            Self::Bin => "bin",
            Self::Cone => "cone",
            Self::Hydrant => "hydrant",
            Self::Crate => "crate",
            Self::Hay => "hay",
            Self::Gnome => "gnome",
        }
    }

    pub fn is_person(self) -> bool {
        matches!(self, Self::Person | Self::Jogger)
    }

    pub fn is_animal(self) -> bool {
        matches!(self, Self::Dog | Self::Cat | Self::Cow)
    }

    /// How far across from the ray it can be and still be taken. People are easier to hit than they look.
    pub fn reach(self) -> f32 {
        match self {
            Self::Person | Self::Jogger => 30.0,
            Self::Cow => 42.0,
            Self::Dog | Self::Cat => 24.0,
            _ => 20.0,
        }
    }

    /// People stand tallest, so the ray meets them first.
    fn height(self) -> f32 {
        match self {
            Self::Person | Self::Jogger => 60.0,
            Self::Cow => 54.0,
            Self::Dog | Self::Cat => 34.0,
            _ => 32.0,
        }
    }

    /// In units a second. Light things shoot up, which leaves little time to let go.
    pub fn rising_speed(self) -> f32 {
        match self {
            Self::Person | Self::Jogger => 310.0,
            Self::Cow => 380.0,
            _ => 560.0,
        }
    }

    /// In units a second.
    pub fn pace(self) -> f32 {
        match self {
            Self::Person => 46.0,
            Self::Jogger => 165.0,
            Self::Dog => 72.0,
            Self::Cat => 52.0,
            Self::Cow => 28.0,
            _ => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Strolling,
    Staring,
    Fleeing,
    Rising,
    Falling,
    Dizzy,
}

/// What someone on the ground can tell of the saucer.
#[derive(Clone, Copy)]
pub struct Menace {
    pub x: f32,
    pub is_beaming: bool,
}

impl Menace {
    /// People notice it this near across.
    fn notice_range(self) -> f32 {
        if self.is_beaming { 150.0 } else { 60.0 }
    }
}

/// How long people stare before they run, or walk on if it has gone.
fn stare_ticks(menace: Option<Menace>) -> u32 {
    if menace.is_some_and(|menace| menace.is_beaming) { 20 } else { 45 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub id: u32,
    pub kind: Kind,
    /// Which of its kind it looks like.
    pub look: usize,
    /// Of its feet.
    pub x: f32,
    pub y: f32,
    /// Where they were a tick ago.
    pub x_before: f32,
    pub y_before: f32,
    /// -1 or 1.
    pub facing: f32,
    pub lane: Lane,
    pub doing: Doing,
    /// Ticks since it began doing that.
    pub since: u32,
    pub age: u32,
    /// Ticks until it has gone. They run only while it strolls.
    pub life: u32,
    /// The id of the person who has it on a lead.
    pub walker: Option<u32>,
}

impl Thing {
    pub fn start(&mut self, doing: Doing) {
        self.doing = doing;
        self.since = 0;
    }

    /// Whether it is there enough to be taken.
    pub fn is_solid(&self) -> bool {
        self.age >= FADE_TICKS && (self.life >= FADE_TICKS / 2 || self.doing != Doing::Strolling)
    }

    pub fn top(&self) -> f32 {
        self.y - self.kind.height()
    }

    /// It falls back where it came from if that is still under it, and otherwise to the street.
    pub fn let_go(&mut self) {
        if !(self.lane.from - 20.0..=self.lane.to + 20.0).contains(&self.x) {
            self.lane = Lane::STREET;
        }
        self.life = self.life.max(4 * FADE_TICKS);
        self.start(Doing::Falling);
    }

    /// One tick of its own business. `flight` is how fast people run.
    pub fn live(&mut self, menace: Option<Menace>, flight: f32, chance: &mut Stream) {
        self.x_before = self.x;
        self.y_before = self.y;
        self.since += 1;
        self.age += 1;
        match self.doing {
            Doing::Strolling => self.stroll(menace, chance),
            Doing::Staring if self.since >= stare_ticks(menace) => {
                self.facing = menace.map_or(self.facing, |menace| (self.x - menace.x).signum());
                self.start(if menace.is_some() { Doing::Fleeing } else { Doing::Strolling });
            }
            Doing::Fleeing if self.since < PANIC_TICKS => self.walk(flight),
            Doing::Dizzy if self.since >= DIZZY_TICKS => {
                self.start(if self.kind == Kind::Person { Doing::Fleeing } else { Doing::Strolling });
            }
            Doing::Fleeing => self.start(Doing::Strolling),
            Doing::Falling => {
                self.y = (self.y + GRAVITY * self.since as f32 * TICK * TICK).min(self.lane.y);
                if self.y == self.lane.y {
                    self.start(Doing::Dizzy);
                }
            }
            Doing::Staring | Doing::Dizzy | Doing::Rising => {}
        }
    }

    fn stroll(&mut self, menace: Option<Menace>, chance: &mut Stream) {
        self.life = self.life.saturating_sub(1);
        if self.kind != Kind::Jogger && chance.below(260) == 0 {
            self.facing = -self.facing;
        }
        self.walk(self.kind.pace());
        let is_near = |menace: Menace| (menace.x - self.x).abs() < menace.notice_range();
        if self.kind == Kind::Person
            && self.since > RECOVERY_TICKS
            && self.life > FADE_TICKS
            && menace.is_some_and(is_near)
        {
            self.start(Doing::Staring);
        }
    }

    fn walk(&mut self, speed: f32) {
        self.x += self.facing * speed * TICK;
        if self.x < self.lane.from || self.x > self.lane.to {
            self.facing = (self.lane.from - self.x).signum();
        }
    }
}
