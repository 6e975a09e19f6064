//! What a run is started from.

/// Everything that settles a run before its first command. It is all numbers, so a link or a save can hold it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub game: u8,
    /// Classic is 0.
    pub mode: u8,
    /// Counted from 1.
    pub edition: u8,
    /// The [`Code`](super::Code) of the mode's options.
    pub options: u32,
    pub seed: u32,
}

/// One set of content for a mode's rules. A released edition never changes, since its seeds would change with it.
pub struct Edition<Content: 'static> {
    pub number: u8,
    pub content: fn() -> &'static Content,
}

impl Edition<()> {
    /// The editions of rules that need no content.
    pub const NO_CONTENT: &'static [Self] = &[Self { number: 1, content: || &() }];
}
