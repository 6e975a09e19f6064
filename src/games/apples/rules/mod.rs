//! The rules of Catch the Apple. `docs/catch-the-apple.md` gives them in words.
#![deny(clippy::disallowed_methods)]

mod code;
mod deeds;
pub mod drill;
pub mod object;
mod tree;

use crate::sim::{Deeds, Outcome, Purpose, Refusal, Rules, Status, Stream};
use drill::{Drill, DrillSettings};
use object::{Drawn, Kind, Object};

pub const LIVES: u32 = 3;
pub const POINTS: u32 = 10;
pub const WINNING_SCORE: u32 = 150;
/// Far more than are ever in play at once.
pub const IDS: u8 = 32;
/// In Endless, every streak of this many raises what an apple is worth, up to a limit.
pub const STREAK: u32 = 5;
const MOST_MULTIPLE: u32 = 5;
pub const FREEZE_TICKS: u32 = 180;
/// How long the end stays on screen.
pub const ENDING_TICKS: u32 = 70;

const FIRST_DROP_TICKS: u32 = 70;
const FIRST_BOTTLE_TICKS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Easy,
    Mid,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Mid, Self::Hard];

    pub fn threshold(self) -> u32 {
        50 * self as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Options {
    /// From this level to the winning score.
    From(Level),
    Endless,
    Training(DrillSettings),
}

/// The only command: the player has touched the object with this id. See [`Orchard::under`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch(pub u8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Won,
    Lost,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ended {
    pub how: End,
    pub ticks_since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// With the points that it earned.
    Caught(Object, u32),
    Dropped(Object),
    /// A distractor was touched.
    Fooled(Object),
    Tossed,
    Burst(Object),
    /// A distractor, by the bottle.
    Destroyed(Object),
    Thawed,
    Reached(Level),
    /// An apple is now worth this many times as much.
    Streak(u32),
    Ended(End),
}

#[derive(Clone, Debug)]
pub struct Orchard {
    pub options: Options,
    pub level: Level,
    pub score: u32,
    pub lives: u32,
    /// Apples in a row, with none dropped and no distractor touched.
    pub streak: u32,
    pub objects: Vec<Object>,
    pub drill: Option<Drill>,
    pub ticks: u32,
    pub end: Option<Ended>,
    chance: Stream,
    /// What is still to fall of the present set.
    bag: Vec<Kind>,
    next_id: u8,
    last_x: f32,
    until_drop: u32,
    until_bottle: u32,
}

impl Orchard {
    /// Objects are this many times their usual size.
    pub fn size(&self) -> f32 {
        self.drill.as_ref().map_or(1.0, |drill| drill::SIZES[usize::from(drill.settings.size)])
    }

    /// The object that a touch here takes, judged as things were drawn. An apple wins an overlap, and then the bottle.
    pub fn under(&self, x: f32, y: f32, drawn: Drawn, taken: &[Touch]) -> Option<Touch> {
        let drawn = Drawn { size: drawn.size * self.size(), ..drawn };
        let rank = |object: &Object| match object.kind {
            Kind::GreenApple | Kind::RedApple => 0.0,
            Kind::Bottle => 1.0,
            Kind::Carrot | Kind::Tube | Kind::Pepper => 2.0,
        };
        let free = self.objects.iter().filter(|object| !taken.contains(&Touch(object.id)));
        let touched =
            free.filter_map(|object| Some((object.id, 2.0 * rank(object) + object.touched_at(x, y, drawn)?)));
        touched.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| Touch(id))
    }

    pub fn multiple(&self) -> u32 {
        if self.options == Options::Endless { (1 + self.streak / STREAK).min(MOST_MULTIPLE) } else { 1 }
    }

    fn catch(&mut self, apple: Object, events: &mut Vec<Event>) {
        let multiple = self.multiple();
        self.score += POINTS * multiple;
        self.streak += 1;
        events.push(Event::Caught(apple, POINTS * multiple));
        if self.multiple() > multiple {
            events.push(Event::Streak(self.multiple()));
        }
        if !matches!(self.options, Options::From(_)) {
            return;
        }
        if let Some(next) =
            Level::ALL.get(self.level as usize + 1).filter(|next| self.score >= next.threshold())
        {
            self.level = *next;
            self.bag.clear();
            events.push(Event::Reached(*next));
            // At once, since five quick catches are all that Hard may last.
            if *next == Level::Hard {
                self.toss_bottle(events);
            }
        }
        if self.score >= WINNING_SCORE {
            self.finish(End::Won, events);
        }
    }

    fn burst(&mut self, bottle: Object, events: &mut Vec<Event>) {
        self.lives += 1;
        events.push(Event::Burst(bottle));
        events
            .extend(self.objects.extract_if(.., |object| object.kind.is_distractor()).map(Event::Destroyed));
        for apple in self.objects.iter_mut().filter(|object| object.kind.is_apple()) {
            apple.frozen = FREEZE_TICKS;
        }
    }

    fn lose(&mut self, object: Object, events: &mut Vec<Event>) {
        if let Some(drill) = &mut self.drill {
            drill.note(&object, None);
        }
        if object.kind.is_apple() && self.end.is_none() {
            self.streak = 0;
            if self.drill.is_none() {
                self.lives -= 1;
            }
            events.push(Event::Dropped(object));
            if self.lives == 0 {
                self.finish(End::Lost, events);
            }
        }
    }

    fn finish(&mut self, end: End, events: &mut Vec<Event>) {
        self.end = Some(Ended { how: end, ticks_since: 0 });
        events.push(Event::Ended(end));
    }
}

/// Wins rank by the lives left, and then by the time taken.
pub const fn merit(lives: u32, ticks: u32) -> u32 {
    const PER_LIFE: u32 = 1_000_000;
    (lives + 1).saturating_mul(PER_LIFE) - if ticks < PER_LIFE { ticks } else { PER_LIFE - 1 }
}

pub struct Summary {
    /// Apples in a row, at present.
    pub streak: u32,
    /// A round of training, once it is over.
    pub finished_drill: Option<Drill>,
}

impl Rules for Orchard {
    const REVISION: u16 = 1;
    type Content = ();
    type Options = Options;
    type Command = Touch;
    type Event = Event;
    type Summary = Summary;

    fn new(_content: &(), &options: &Options, seed: u32) -> Self {
        let (level, score, drill) = match options {
            Options::From(level) => (level, level.threshold(), None),
            Options::Endless => (Level::Hard, 0, None),
            Options::Training(settings) => (Level::Easy, 0, Some(Drill::new(settings))),
        };
        Self {
            options,
            level,
            score,
            lives: LIVES,
            streak: 0,
            objects: Vec::new(),
            drill,
            ticks: 0,
            end: None,
            chance: Stream::new(seed, Purpose::Course),
            bag: Vec::new(),
            next_id: 0,
            last_x: 0.0,
            until_drop: FIRST_DROP_TICKS,
            until_bottle: if options == Options::Endless { FIRST_BOTTLE_TICKS } else { FIRST_DROP_TICKS },
        }
    }

    fn apply(&mut self, Touch(id): Touch, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let index = self.objects.iter().position(|object| object.id == id).filter(|_| self.end.is_none());
        let object = self.objects.remove(index.ok_or(Refusal)?);
        if let Some(drill) = &mut self.drill {
            drill.note(&object, Some(self.ticks));
        }
        match object.kind {
            Kind::GreenApple | Kind::RedApple => self.catch(object, events),
            Kind::Bottle => self.burst(object, events),
            Kind::Carrot | Kind::Tube | Kind::Pepper => {
                self.score = self.score.saturating_sub(POINTS);
                self.streak = 0;
                events.push(Event::Fooled(object));
            }
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if let Some(ended) = &mut self.end {
            self.objects.iter_mut().for_each(Object::hold);
            ended.ticks_since += 1;
            return;
        }
        self.ticks += 1;
        if self.objects.iter().any(|object| object.frozen == 1) {
            events.push(Event::Thawed);
        }
        self.objects.iter_mut().for_each(Object::advance);
        for object in self.objects.extract_if(.., |object| object.has_left()).collect::<Vec<_>>() {
            self.lose(object, events);
        }
        if self.drill.as_ref().is_some_and(|drill| self.ticks >= drill.length()) {
            return self.finish(End::TimeUp, events);
        }
        self.until_drop -= 1;
        if self.until_drop == 0 {
            self.drop_one();
        }
        if self.level == Level::Hard {
            self.until_bottle -= 1;
        }
        if self.until_bottle == 0 {
            self.toss_bottle(events);
        }
    }

    fn status(&self) -> Status {
        match self.end {
            Some(Ended { how: End::Won, ticks_since: ENDING_TICKS.. }) => {
                let merit = merit(self.lives, self.ticks);
                Status::Over(Outcome { merit, ..Outcome::solo(self.score) })
            }
            Some(Ended { ticks_since: ENDING_TICKS.., .. }) => Status::Over(Outcome::solo(self.score)),
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) -> Summary {
        let is_over = matches!(self.status(), Status::Over(_));
        Summary { streak: self.streak, finished_drill: self.drill.as_ref().filter(|_| is_over).cloned() }
    }

    fn fingerprint(&self) -> [u32; 4] {
        let places = self.objects.iter().map(|object| object.x + object.y + object.radians);
        [
            self.score,
            self.lives,
            places.sum::<f32>().to_bits(),
            self.drill.as_ref().map_or(0, |drill| drill.speed.into()),
        ]
    }
}
