//! The calendar: which spell it is, how fast things fall, and what the tree lets go of next.

use super::thing::{Kind, MARGIN, Thing, WIDTH};
use super::twist::Twist;
use super::wave::{self, Content};
use crate::sim::{Point, Purpose, Stream, TICKS_PER_SECOND, point};

/// A spell has a twist of its own, and three make a season.
pub const SPELL: u32 = 15 * TICKS_PER_SECOND;
pub const SEASON: u32 = 3 * SPELL;
pub const YEAR: u32 = 4 * SEASON;
/// The pace gains this much in a year, and this much times the square of the years.
const QUICKENING: [f32; 2] = [0.5, 0.25];
/// Seconds between the last of one wave and the first of the next.
const REST: f32 = 1.7;
/// The same, if the field has been cleared.
const BREATH: f32 = 0.45;
/// With this many apples still to take, a player is behind.
const BEHIND: usize = 3;
/// So many waves come before the first look-alike.
const PLAIN_WAVES: u32 = 2;
/// Seconds between the look-alikes that fall on their own, so that no string is safe for ever.
const STRAYS: [f32; 2] = [1.7, 3.5];
/// A twist's first visitor comes this many ticks into its spell.
const FIRST_VISITOR: u32 = 70;
/// A golden apple comes once in this many spells, after the spell that brings them in.
const GOLDEN_SPELLS: usize = 2;

/// A gust blows for the end of each such stretch, from each side in turn. It is seen coming for the warning before.
const GUST_CYCLE: u32 = 225;
const GUST: u32 = 110;
const GUST_WARNING: u32 = 50;
const WIND: f32 = 120.0;

#[derive(Clone)]
pub struct Year {
    content: &'static Content,
    seed: u32,
    /// It stands still for a bumper crop.
    pub ticks: u32,
    pub twists: Vec<Twist>,
    /// The number of waves so far, and those that are still to come before any comes again.
    waves: u32,
    bag: Vec<usize>,
    /// The last bumper crop. They come in turn.
    crop: usize,
    /// Whether the next wave is to have no look-alikes, so that a new twist is first met safely.
    is_gentle: bool,
    /// In seconds at the field's pace.
    until_wave: f32,
    until_stray: f32,
    /// For the waves, and for all that comes between them.
    course: Stream,
    visitors: Stream,
}

impl Year {
    pub fn new(content: &'static Content, seed: u32) -> Self {
        Self {
            content,
            seed,
            ticks: 0,
            twists: Vec::new(),
            waves: 0,
            bag: Vec::new(),
            crop: seed as usize % content.bumper_crops.len(),
            is_gentle: false,
            until_wave: 0.0,
            until_stray: STRAYS[1],
            course: Stream::new(seed, Purpose::Course),
            visitors: Stream::numbered(seed, Purpose::Course, 1),
        }
    }

    pub fn spell(&self) -> usize {
        (self.ticks / SPELL) as usize
    }

    /// From 0 for spring.
    pub fn season(&self) -> usize {
        (self.ticks / SEASON % 4) as usize
    }

    pub fn is_new_season(&self) -> bool {
        self.ticks.is_multiple_of(SEASON)
    }

    /// From 1.
    pub fn number(&self) -> u32 {
        1 + self.ticks / YEAR
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    /// How many times as fast as at first everything goes.
    pub fn pace(&self) -> f32 {
        let years = self.ticks as f32 / YEAR as f32;
        1.0 + QUICKENING[0] * years + QUICKENING[1] * years * years
    }

    /// The way that a gust is blowing or is about to, and the ticks since it began.
    pub fn gust(&self) -> Option<(f32, i32)> {
        let age = (self.ticks % GUST_CYCLE + GUST) as i32 - GUST_CYCLE as i32;
        let way = if (self.ticks / GUST_CYCLE).is_multiple_of(2) { 1.0 } else { -1.0 };
        (self.has(Twist::Gusts) && age >= -(GUST_WARNING as i32)).then_some((way, age))
    }

    /// Units a second to the right.
    pub fn wind(&self) -> f32 {
        self.gust().filter(|(_, age)| *age >= 0).map_or(0.0, |(way, _)| way * WIND)
    }

    /// One tick, which at the field's pace is this many `seconds`. Gives what has been let go of in it.
    pub fn tick(&mut self, seconds: f32, apples_in_air: usize, finger: Point) -> Vec<Thing> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(SPELL) {
            self.begin_spell();
        }
        let mut things = self.visitors(finger);
        self.until_wave -= seconds;
        // A player who is ahead is never kept waiting long.
        if apples_in_air == 0 {
            self.until_wave = self.until_wave.min(BREATH);
        }
        // In the first spring, one who is behind is waited for.
        let is_behind = self.ticks < SEASON && apples_in_air >= BEHIND;
        if self.until_wave <= 0.0 && !is_behind {
            things.extend(self.wave());
        }
        self.until_stray -= seconds * f32::from(self.waves > PLAIN_WAVES);
        if self.until_stray <= 0.0 {
            self.until_stray = self.visitors.between(STRAYS[0], STRAYS[1]);
            let at = point(self.visitors.between(MARGIN, WIDTH - MARGIN), -50.0);
            things.push(Thing::new(wave::look_alike(&mut self.visitors), at));
        }
        things
    }

    pub fn bumper_crop(&mut self) -> Vec<Thing> {
        let crops = &self.content.bumper_crops;
        self.crop = (self.crop + 1) % crops.len();
        crops[self.crop].things(&mut self.visitors)
    }

    /// The first year has one twist at a time. Each later year adds another to every spell, up to three.
    fn begin_spell(&mut self) {
        let Content { year, second_year, .. } = self.content;
        let spell = self.spell();
        let of_season = year[spell % year.len()];
        let new = spell.checked_sub(year.len()).map_or(of_season, |spell| *second_year.get(spell)?);
        self.twists = Vec::from_iter(of_season.into_iter().chain(new.filter(|_| new != of_season)));
        let mut known: Vec<_> = year.iter().chain(second_year).take(spell).flatten().collect();
        Stream::numbered(self.seed, Purpose::Course, 2 + spell as u32).shuffle(&mut known);
        known.retain(|twist| !self.twists.contains(twist));
        let more = (self.number().min(3) as usize).saturating_sub(self.twists.len());
        self.twists.extend(known.into_iter().take(more));
        if new.is_some() {
            self.is_gentle = true;
            self.until_stray += STRAYS[1];
        }
    }

    fn visitors(&mut self, finger: Point) -> Vec<Thing> {
        let into_spell = self.ticks % SPELL;
        let is_due =
            |twist: &Twist| twist.interval().is_some_and(|ticks| into_spell % ticks == FIRST_VISITOR);
        let is_golden_due =
            self.spell() > 0 && self.spell().is_multiple_of(GOLDEN_SPELLS) && into_spell == SPELL / 2;
        let due = self.twists.iter().copied().filter(is_due).chain(is_golden_due.then_some(Twist::Golden));
        due.filter_map(|twist| twist.visitor(finger, &mut self.visitors)).collect()
    }

    fn wave(&mut self) -> Vec<Thing> {
        let waves = &self.content.waves;
        let spell = self.spell();
        if !self.bag.iter().any(|wave| waves[*wave].from <= spell) {
            self.bag = (0..waves.len()).collect();
            self.course.shuffle(&mut self.bag);
        }
        // Every run opens with the first, which the ghost hand shows.
        let may_come = |wave: &usize| if self.waves == 0 { *wave == 0 } else { waves[*wave].from <= spell };
        let place = self.bag.iter().position(may_come).expect("the bag has a wave for this spell");
        let mut things = waves[self.bag.remove(place)].things(&mut self.course);
        self.waves += 1;
        if std::mem::take(&mut self.is_gentle) || self.waves <= PLAIN_WAVES {
            things.retain(|thing| !matches!(thing.kind, Kind::LookAlike(_)));
        }
        for twist in &self.twists {
            twist.dress(&mut things, &mut self.visitors);
        }
        self.until_wave = wave::duration(&things) + REST;
        things
    }
}
