//! The one door to a game's rules, for players, bots and replays alike.

use super::{Code, Counted, Deeds, Recording, Reel, Refusal, Rules, Status};

pub struct Run<R: Rules> {
    rules: R,
    recording: Recording,
    /// The tick of the last command.
    commanded: u32,
    events: Vec<R::Event>,
    deeds: Deeds,
}

impl<R: Rules> Run<R> {
    pub fn new(content: &'static R::Content, options: &R::Options, seed: u32) -> Self {
        Self::carrying_on(R::new(content, options, seed))
    }

    /// From rules that a save has restored. The recording begins here, so it cannot be replayed.
    pub fn carrying_on(rules: R) -> Self {
        let mut deeds = Deeds::default();
        rules.note_deeds(&[], &mut deeds);
        Self { rules, recording: Recording::default(), commanded: 0, events: Vec::new(), deeds }
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn deeds(&self) -> &Deeds {
        &self.deeds
    }

    /// Offers a command to the rules, and records it if they accept.
    pub fn apply(&mut self, command: R::Command) {
        let code = command.code();
        let earlier = self.events.len();
        if self.rules.apply(command, &mut self.events).is_ok() {
            let wait = self.recording.ticks - std::mem::replace(&mut self.commanded, self.recording.ticks);
            self.recording.push(wait, code, R::Command::COUNT);
            self.rules.note_deeds(&self.events[earlier..], &mut self.deeds);
        }
    }

    /// Advances by one tick, unless the rules have stopped the clock.
    pub fn tick(&mut self) {
        if self.rules.status() == Status::Running {
            let earlier = self.events.len();
            self.rules.tick(&mut self.events);
            self.rules.note_deeds(&self.events[earlier..], &mut self.deeds);
            self.recording.ticks += 1;
        }
    }

    /// What has happened since this was last called, oldest first.
    pub fn take_events(&mut self) -> Vec<R::Event> {
        std::mem::take(&mut self.events)
    }

    /// Each accepted command with its tick. With its setup, this is the whole run.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Plays what a reel holds, unseen, up to tick `until` or as far as it goes. Gives a checksum of
    /// the state at every tick on the way.
    pub fn follow(&mut self, reel: &mut Reel, until: u32) -> u32 {
        let mut checksum = 0_u32;
        loop {
            while let Some(command) = reel.due(self.recording.ticks) {
                self.apply(command);
            }
            for number in self.rules.fingerprint().into_iter().chain([self.take_events().len() as u32]) {
                checksum = (checksum.rotate_left(5) ^ number).wrapping_mul(0x9e37_79b9);
            }
            if self.recording.ticks >= until || self.rules.status() != Status::Running {
                return checksum;
            }
            self.tick();
        }
    }

    /// The run that a recording makes and its checksum, if the rules accept every command at its tick.
    pub fn replay(
        content: &'static R::Content,
        options: u32,
        seed: u32,
        recording: &Recording,
    ) -> Result<(Self, u32), Refusal> {
        let mut run = Self::new(content, &R::Options::from_code(options).ok_or(Refusal)?, seed);
        let checksum = run.follow(&mut Reel::new(recording.clone()), recording.ticks);
        if run.recording == *recording { Ok((run, checksum)) } else { Err(Refusal) }
    }
}
