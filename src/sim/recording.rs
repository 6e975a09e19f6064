//! What a player did in a run, packed small enough for a link.

/// Something that can be written as one number. A number that has been released keeps its meaning
/// for as long as the rules' revision stands, and for ever in the case of options.
pub trait Code: Clone + Sized {
    fn code(&self) -> u32;
    fn from_code(code: u32) -> Option<Self>;
}

/// The options of rules that have none.
impl Code for () {
    fn code(&self) -> u32 {
        0
    }

    fn from_code(code: u32) -> Option<Self> {
        (code == 0).then_some(())
    }
}

/// A code for commands. The fewer there are, the smaller a recording is.
pub trait Counted: Code {
    /// Every code is below this.
    const COUNT: u32;
}

/// Each command is one varint: the ticks since the one before, times [`Counted::COUNT`], plus its code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// The length of the run.
    pub ticks: u32,
    pub packed: Vec<u8>,
}

impl Recording {
    pub fn push(&mut self, wait: u32, code: u32, count: u32) {
        let mut number = u64::from(wait) * u64::from(count) + u64::from(code);
        while number >= 0x80 {
            self.packed.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.packed.push(number as u8);
    }
}

/// Reads a recording back.
pub struct Reel {
    recording: Recording,
    read: usize,
    /// Of the last command read.
    tick: u64,
}

impl Reel {
    pub fn new(recording: Recording) -> Self {
        Self { recording, read: 0, tick: 0 }
    }

    /// The next command, if it was given at this tick. Nonsense is never due, so it stops the reel.
    pub fn due<C: Counted>(&mut self, tick: u32) -> Option<C> {
        const LONGEST_VARINT: usize = 8;
        let rest = &self.recording.packed[self.read..];
        let length = rest.iter().take(LONGEST_VARINT).position(|byte| *byte < 0x80)? + 1;
        let number = rest[..length].iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f));
        let wait = number / u64::from(C::COUNT);
        let code = number % u64::from(C::COUNT);
        let command = C::from_code(code as u32).filter(|_| self.tick + wait == u64::from(tick))?;
        self.read += length;
        self.tick += wait;
        Some(command)
    }

    pub fn is_spent(&self) -> bool {
        self.read == self.recording.packed.len()
    }
}
