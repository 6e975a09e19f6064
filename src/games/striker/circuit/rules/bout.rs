//! One bout: a tune, the climbs made during it, and what they bank.

use super::Event;
use super::metre::{MOMENTS_PER_TICK, Metre, Moment, SECOND};
use super::phrase::{Fate, Grade, Kind, MOON_BONUS, Phrase, RUNGS, Slip, raised};
use super::rival::{Content, RIVALS, Rival};
use crate::sim::{Purpose, Stream};

/// A strike may be reported a little after it was made, so a note is kept open this much beyond its leeway.
const GRACE: Moment = 12;
/// A strike that comes this long before a phrase's first beat may be one along with the rival's last note.
const TOO_EARLY_TO_BE_MEANT: Moment = -44;
/// A button that comes up this soon was only tapped, and a hold's end may then be tapped too.
const LONGEST_TAP: Moment = SECOND / 5;
/// The bars that the moon is given to itself.
const MOON_BARS: u32 = 2;
/// How far the seed can move a rival's target, as a share of it.
const TARGET_LUCK: f32 = 0.1;

/// One phrase in this many sets its climb alight, from this rival and this rung on.
const FIRE_ODDS: u32 = 4;
const FIRST_HOT_RIVAL: usize = 1;
const FIRST_HOT_RUNG: usize = 2;

/// Each round of Remix adds these, up to a round that a perfect player can still win.
const REMIX_FASTER: u32 = 8;
const REMIX_HIGHER: u32 = 30;
const LAST_HARDER_REMIX: u32 = 7;

/// The puck's flight since it last left the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Climb {
    /// What is at stake.
    pub height: u32,
    /// The phrases that it has finished.
    pub rungs: usize,
    /// Whether it has had its one slip.
    pub wobbles: bool,
}

#[derive(Clone)]
pub struct Bout {
    content: &'static Content,
    /// The rival's, as [`Content::rival`] counts them.
    pub number: usize,
    pub metre: Metre,
    /// What the rival will have banked by the end.
    pub target: u32,
    pub now: Moment,
    /// The one that is on offer or being answered, and the one that follows if it is finished.
    pub phrase: Option<Phrase>,
    pub next: Option<Phrase>,
    /// The one before, however it ended.
    pub previous: Option<Phrase>,
    pub climb: Climb,
    pub banked: u32,
    pub has_fallen: bool,
    pub has_rung_moon: bool,
    /// When the button went down, while a hold is under way.
    pub held_since: Option<Moment>,
    /// Each bar's choice of phrase is a number drawn beforehand, so that it is the same whatever has gone before.
    picks: Vec<u32>,
}

impl Bout {
    /// `take` tells one bout of a run from another.
    pub fn new(content: &'static Content, number: usize, seed: u32, take: u32, now: Moment) -> Self {
        let rival = content.rival(number);
        let round = ((number + 1).saturating_sub(RIVALS) as u32).min(LAST_HARDER_REMIX);
        let mut course = Stream::numbered(seed, Purpose::Course, take);
        let luck = course.between(1.0 - TARGET_LUCK, 1.0 + TARGET_LUCK);
        let mut bout = Self {
            content,
            number,
            metre: Metre::new(&rival.tempos, REMIX_FASTER * round, rival.beats, rival.bars),
            target: (raised(rival.target + REMIX_HIGHER * round, number) as f32 * luck) as u32,
            now,
            phrase: None,
            next: None,
            previous: None,
            climb: Climb::default(),
            banked: 0,
            has_fallen: false,
            has_rung_moon: false,
            held_since: None,
            picks: (0..rival.bars).map(|_| course.seed()).collect(),
        };
        // The first bar only counts in.
        bout.offer(bout.phrase_at(1, 0));
        bout
    }

    pub fn rival(&self) -> &'static Rival {
        self.content.rival(self.number)
    }

    pub fn id_of(&self, number: usize) -> &'static str {
        &self.content.rival(number).id
    }

    /// The first bar after the warm-up.
    pub fn first_scored_bar(&self) -> u32 {
        1 + 2 * self.rival().warm_up.len() as u32
    }

    /// The tune's last chord, which banks.
    pub fn last_bar(&self) -> u32 {
        self.metre.bars() - 1
    }

    pub fn beat(&self) -> f32 {
        self.metre.beat(self.now as f32)
    }

    /// What the rival has climbed so far: an equal step in each bar that is scored.
    pub fn rival_height(&self) -> u32 {
        let bar = (self.beat() as u32 / self.metre.per_bar).min(self.last_bar());
        self.target * bar.saturating_sub(self.first_scored_bar())
            / (self.last_bar() - self.first_scored_bar())
    }

    pub fn is_won(&self) -> bool {
        self.banked > self.target
    }

    /// Whether banking now would be enough.
    pub fn is_ahead(&self) -> bool {
        self.banked + self.climb.height > self.target
    }

    /// One for a win. A win earns another if no climb was lost, and another for the moon.
    pub fn stars(&self) -> u8 {
        if self.is_won() { 1 + u8::from(!self.has_fallen) + u8::from(self.has_rung_moon) } else { 0 }
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        let before = self.now;
        self.now += MOMENTS_PER_TICK;
        while let Some(phrase) = &self.phrase
            && let Some(note) = phrase.first_pending()
            && self.now > phrase.notes[note].time + phrase.leeway + GRACE
        {
            match phrase.notes[note].kind {
                _ if !phrase.is_taken => self.decline(events),
                Kind::Feint => self.judge(note, Ok(Grade::Perfect), events),
                _ => self.judge(note, Err(Slip::Missed), events),
            }
        }
        let last_chord = self.metre.time(self.metre.start_of(self.last_bar()));
        if before < last_chord && last_chord <= self.now {
            self.bank(events);
        }
    }

    pub fn strike(&mut self, time: Moment, events: &mut Vec<Event>) {
        let lateness = self.lateness(time);
        events.push(Event::Swung { lateness });
        let too_late = (lateness > Some(0)).then_some(Slip::Late);
        let Some(phrase) = &mut self.phrase else { return events.push(Event::Whiffed(too_late)) };
        // Only a strike on its first beat takes a phrase. Until then it is only being listened to.
        match time - phrase.notes[0].time {
            ..TOO_EARLY_TO_BE_MEANT => return events.push(Event::Whiffed(too_late)),
            off if !phrase.is_taken && phrase.grade(off).is_none() => {
                return events.push(Event::Whiffed(Some(slip_of(off))));
            }
            _ => {}
        }
        phrase.is_taken = true;
        let index = phrase.aimed_at(time);
        let note = phrase.notes[index];
        let lateness = time - note.time;
        let verdict = match (note.fate, note.kind) {
            // One mistake is one slip.
            (Fate::Slipped, _) => return events.push(Event::Whiffed(too_late)),
            (_, Kind::Feint) => Err(Slip::Fooled),
            (Fate::Met, _) => Err(Slip::Late),
            (Fate::Pending, _) => phrase.grade(lateness).ok_or(slip_of(lateness)),
        };
        self.held_since = (note.kind == Kind::Hold).then_some(time);
        self.judge(index, verdict, events);
    }

    /// Only for while a hold is under way.
    pub fn release(&mut self, time: Moment, events: &mut Vec<Event>) {
        let held = time - self.held_since.take().unwrap_or(time);
        let Some(phrase) = &self.phrase else { return };
        let Some(index) = phrase.first_pending().filter(|index| phrase.notes[*index].kind == Kind::Release)
        else {
            return;
        };
        let lateness = time - phrase.notes[index].time;
        match phrase.grade(lateness) {
            Some(grade) => self.judge(index, Ok(grade), events),
            None if held > LONGEST_TAP => self.judge(index, Err(slip_of(lateness)), events),
            None => {}
        }
    }

    /// By how much a strike follows the latest unanswered note that it could be meant for, whether or not that is still open.
    fn lateness(&self, time: Moment) -> Option<Moment> {
        const PLAUSIBLE: std::ops::Range<Moment> = -SECOND / 10..SECOND * 35 / 100;
        let notes = self.previous.iter().chain(&self.phrase).flat_map(|phrase| &phrase.notes);
        let unmet = notes.filter(|note| note.fate != Fate::Met);
        unmet.map(|note| time - note.time).rfind(|lateness| PLAUSIBLE.contains(lateness))
    }

    fn judge(&mut self, index: usize, verdict: Result<Grade, Slip>, events: &mut Vec<Event>) {
        let was_ahead = self.is_ahead();
        let Some(phrase) = &mut self.phrase else { return };
        let note = phrase.notes[index];
        if note.kind == Kind::Release {
            self.held_since = None;
        }
        match verdict {
            Ok(grade) => {
                let lift = phrase.lift(index, grade);
                phrase.notes[index].fate = Fate::Met;
                phrase.lifted += lift;
                self.climb.height += lift;
                events.push(Event::Met { kind: note.kind, beat: note.beat, grade, lift });
            }
            Err(slip) => {
                phrase.notes[index].fate = Fate::Slipped;
                // A hold that was missed takes its end with it.
                if note.kind == Kind::Hold && slip == Slip::Missed {
                    phrase.notes[index + 1].fate = Fate::Slipped;
                }
                events.push(Event::Slipped(slip));
                if phrase.rung.is_some() && std::mem::replace(&mut self.climb.wobbles, true) {
                    return self.fall(events);
                }
            }
        }
        let is_finished = phrase.first_pending().is_none();
        if is_finished && phrase.rung == Some(RUNGS - 1) {
            self.climb.height += raised(MOON_BONUS, self.number);
        }
        if !was_ahead && self.is_ahead() {
            events.push(Event::Overtook);
        }
        if is_finished {
            self.finish_phrase(events);
        }
    }

    fn finish_phrase(&mut self, events: &mut Vec<Event>) {
        if let Some(rung) = self.phrase.as_ref().and_then(|phrase| phrase.rung) {
            self.climb.rungs = rung + 1;
            events.push(Event::Reached(self.climb.rungs));
        }
        if self.climb.rungs == RUNGS {
            self.has_rung_moon = true;
            self.bank(events);
        }
        let next = self.next.take();
        self.offer(next);
        // The last note of all may be judged after the last chord has begun.
        if self.beat() >= self.metre.start_of(self.last_bar()) {
            self.bank(events);
        }
    }

    fn decline(&mut self, events: &mut Vec<Event>) {
        self.bank(events);
        self.start_again();
    }

    fn bank(&mut self, events: &mut Vec<Event>) {
        // A phrase that is still being answered has its say first.
        if self.phrase.as_ref().is_some_and(|phrase| phrase.is_taken && phrase.first_pending().is_some()) {
            return;
        }
        let climb = std::mem::take(&mut self.climb);
        if climb.height > 0 {
            self.banked += climb.height;
            events.push(Event::Banked(climb));
        }
    }

    fn fall(&mut self, events: &mut Vec<Event>) {
        self.has_fallen = true;
        events.push(Event::Fell(std::mem::take(&mut self.climb)));
        self.start_again();
    }

    /// With the easiest phrase, at the first bar that gives a beat's warning.
    fn start_again(&mut self) {
        let bar = (self.beat() + 1.0) as u32 / self.metre.per_bar + 1;
        self.offer(self.phrase_at(bar, 0));
    }

    fn offer(&mut self, phrase: Option<Phrase>) {
        self.next = phrase.as_ref().and_then(|phrase| match phrase.rung.map_or(0, |rung| rung + 1) {
            RUNGS => self.phrase_at(phrase.end_bar() + MOON_BARS, 0),
            rung => {
                let next = self.phrase_at(phrase.end_bar(), rung)?;
                Some(if phrase.is_hot || self.catches_fire(&next) { next.heated() } else { next })
            }
        });
        self.previous = std::mem::replace(&mut self.phrase, phrase);
        self.held_since = None;
    }

    /// Once a climb is hot it stays so, since each phrase is harder than the last.
    fn catches_fire(&self, phrase: &Phrase) -> bool {
        let may = self.number >= FIRST_HOT_RIVAL && phrase.rung >= Some(FIRST_HOT_RUNG);
        // The low half of the number has chosen the phrase.
        let high_half = self.picks[phrase.bar as usize] >> 16;
        may && high_half.is_multiple_of(FIRE_ODDS)
    }

    /// The phrase that the rival would play in a bar, if the tune has room for its answer.
    fn phrase_at(&self, bar: u32, rung: usize) -> Option<Phrase> {
        let rival = self.rival();
        let choices = &rival.rungs[rung];
        let (written, rung) = match rival.warm_up.get(bar as usize / 2) {
            Some(written) if bar < self.first_scored_bar() => (written, None),
            _ => (&choices[*self.picks.get(bar as usize)? as usize % choices.len()], Some(rung)),
        };
        let phrase = Phrase::new(written, rung, bar, self.number, self.content, &self.metre);
        (phrase.end_bar() <= self.last_bar()).then_some(phrase)
    }
}

fn slip_of(lateness: Moment) -> Slip {
    if lateness < 0 { Slip::Early } else { Slip::Late }
}
