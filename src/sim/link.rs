//! A run as a code that can be sent to a friend. `docs/sharing.md` gives the format, which is frozen.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use nanoserde::{DeBin, SerBin};

use super::{Recording, Setup, TICKS_PER_SECOND};

/// A link in this format is to the first edition of Classic. Every release can read it, so it is used where it will do.
const CLASSIC_FORMAT: u8 = 1;
/// The first release calls a link damaged if a name in it is longer.
const CLASSIC_NAME_BYTES: usize = 24;
/// This one adds a byte for the mode and a byte for the edition, and has room for any name.
const MODE_FORMAT: u8 = 2;
pub const MOST_CHARACTERS: usize = 32_000;
pub const MOST_TICKS: u32 = 3600 * TICKS_PER_SECOND;
/// The most that a name may take, in UTF-8.
pub const NAME_BYTES: usize = 120;
/// Ends every code, since chat programs leave a final `-` or `_` out of a link.
const LAST_LETTER: char = 'x';
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooLong,
    /// It claims a score that the rules cannot give.
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub game: u8,
    pub mode: u8,
    pub edition: u8,
    pub revision: u16,
    pub seed: u32,
    pub options: u32,
    pub score: u32,
    pub merit: u32,
    pub assisted: bool,
}

/// What both formats have of a header, in their order. nanoserde is trusted only with this part of fixed size, since
/// it believes any length that it reads.
#[derive(DeBin, SerBin)]
struct FixedPart {
    game: u8,
    revision: u16,
    seed: u32,
    options: u32,
    score: u32,
    merit: u32,
    assisted: bool,
}

impl Header {
    /// With no score yet.
    pub fn new(Setup { game, mode, edition, options, seed }: Setup, revision: u16) -> Self {
        Self { game, mode, edition, revision, seed, options, score: 0, merit: 0, assisted: false }
    }

    pub fn setup(&self) -> Setup {
        let Self { game, mode, edition, options, seed, .. } = *self;
        Setup { game, mode, edition, options, seed }
    }
}

impl Default for Header {
    fn default() -> Self {
        Self::new(Setup { game: 0, mode: 0, edition: 1, options: 0, seed: 0 }, 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub header: Header,
    pub name: String,
    /// A few bytes that mean something to the game.
    pub extra: Vec<u8>,
    pub recording: Option<Recording>,
}

impl Link {
    pub fn code(&self) -> String {
        let Header { game, mode, edition, revision, seed, options, score, merit, assisted } = self.header;
        let is_classic = self.fits_classic_format();
        let mut bytes = vec![if is_classic { CLASSIC_FORMAT } else { MODE_FORMAT }];
        FixedPart { game, revision, seed, options, score, merit, assisted }.ser_bin(&mut bytes);
        if !is_classic {
            bytes.extend([mode, edition]);
        }
        for part in [self.name.as_bytes(), &self.extra] {
            bytes.push(part.len() as u8);
            bytes.extend(part);
        }
        if let Some(Recording { ticks, packed }) = &self.recording {
            ticks.ser_bin(&mut bytes);
            bytes.extend(packed);
        }
        CHECKSUM.checksum(&bytes).ser_bin(&mut bytes);
        format!("{}{LAST_LETTER}", URL_SAFE_NO_PAD.encode(bytes))
    }

    fn fits_classic_format(&self) -> bool {
        // A challenge's extra is a career and a child's name. A kept run's is its sitting, which any release reads.
        let extra_fits = self.recording.is_some() || self.extra.len() <= 1 + CLASSIC_NAME_BYTES;
        self.header.mode == 0
            && self.header.edition == 1
            && self.name.len() <= CLASSIC_NAME_BYTES
            && extra_fits
    }

    pub fn is_within_limits(&self) -> bool {
        self.recording.as_ref().is_none_or(|recording| recording.ticks <= MOST_TICKS)
            && self.code().len() <= MOST_CHARACTERS
    }

    pub fn read(code: &str) -> Result<Self, Unreadable> {
        if code.len() > MOST_CHARACTERS {
            return Err(Unreadable::TooLong);
        }
        let link = Self::read_any_length(code)?;
        if link.is_within_limits() { Ok(link) } else { Err(Unreadable::TooLong) }
    }

    /// For a code from a save, which a link's limits do not bind.
    pub fn read_any_length(code: &str) -> Result<Self, Unreadable> {
        let bytes = code
            .strip_suffix(LAST_LETTER)
            .and_then(|code| URL_SAFE_NO_PAD.decode(code).ok())
            .unwrap_or_default();
        let (body, checksum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
        match body.split_first().filter(|_| CHECKSUM.checksum(body) == u32::from_le_bytes(*checksum)) {
            Some((&format @ (CLASSIC_FORMAT | MODE_FORMAT), rest)) => {
                Self::from_bytes(format, rest).ok_or(Unreadable::Damaged)
            }
            Some((3.., _)) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn from_bytes(format: u8, bytes: &[u8]) -> Option<Self> {
        let mut used = 0;
        let FixedPart { game, revision, seed, options, score, merit, assisted } =
            FixedPart::de_bin(&mut used, bytes).ok()?;
        let mut rest = &bytes[used..];
        let (mode, edition) = match format {
            CLASSIC_FORMAT => (0, 1),
            _ => (*rest.split_off_first()?, *rest.split_off_first()?),
        };
        let header = Header { game, mode, edition, revision, seed, options, score, merit, assisted };
        let mut part = || {
            let length = *rest.split_off_first()?;
            rest.split_off(..usize::from(length)).map(<[u8]>::to_vec)
        };
        let most_bytes = if format == CLASSIC_FORMAT { CLASSIC_NAME_BYTES } else { NAME_BYTES };
        let name = String::from_utf8(part()?).ok().filter(|name| name.len() <= most_bytes)?;
        let extra = part()?;
        let recording = match rest.split_first_chunk() {
            Some((ticks, packed)) => {
                Some(Recording { ticks: u32::from_le_bytes(*ticks), packed: packed.to_vec() })
            }
            None if rest.is_empty() => None,
            None => return None,
        };
        Some(Self { header, name, extra, recording })
    }
}

/// The seed of a game's challenge on a date, counted in days from 1970. Never change it.
pub fn daily_seed(game: u8, day: u32) -> u32 {
    super::Stream::numbered(day, super::Purpose::Seeds, 1 + u32::from(game)).seed()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Any bytes, with the checksum that they should have.
    fn sealed(mut bytes: Vec<u8>) -> String {
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        format!("{}x", URL_SAFE_NO_PAD.encode(bytes))
    }

    fn any_link() -> impl Strategy<Value = Link> {
        let header = (0..3_u8, 1..3_u8, any::<(u8, u16, u32, u32, u32, u32, bool)>()).prop_map(
            |(mode, edition, (game, revision, seed, options, score, merit, assisted))| Header {
                game,
                mode,
                edition,
                revision,
                seed,
                options,
                score,
                merit,
                assisted,
            },
        );
        let bytes = |most| prop::collection::vec(any::<u8>(), 0..most);
        let recording = prop::option::of(
            (0..=MOST_TICKS, bytes(300)).prop_map(|(ticks, packed)| Recording { ticks, packed }),
        );
        (header, "[ -~é민🎈]{0,30}", bytes(133), recording)
            .prop_map(|(header, name, extra, recording)| Link { header, name, extra, recording })
    }

    #[test]
    fn both_formats_are_frozen_to_the_byte() {
        let header = Header {
            game: 2,
            mode: 0,
            edition: 1,
            revision: 0x0103,
            seed: 7,
            options: 0x0a0b,
            score: 300,
            merit: 1,
            assisted: true,
        };
        let recording = Some(Recording { ticks: 260, packed: vec![0x81, 0x02] });
        let link = Link { header, name: "Zoë".into(), extra: vec![9], recording };
        let fixed = [1, 2, 3, 1, 7, 0, 0, 0, 11, 10, 0, 0, 44, 1, 0, 0, 1, 0, 0, 0, 1];
        assert_eq!(
            link.code(),
            sealed([&fixed[..], &[4, b'Z', b'o', 0xc3, 0xab, 1, 9, 4, 1, 0, 0, 0x81, 2]].concat())
        );
        let other_mode = Link { header: Header { mode: 5, edition: 6, ..header }, ..Link::default() };
        assert_eq!(other_mode.code(), sealed([&[2], &fixed[1..], &[5, 6, 0, 0]].concat()));
        assert_eq!(CHECKSUM.checksum(b"123456789"), 0xcbf4_3926);
    }

    #[test]
    fn only_a_name_that_the_first_format_cannot_hold_takes_the_second() {
        let bytes = |format: u8, name: usize, extra: usize| {
            let mode_and_edition: &[u8] = if format == 1 { &[] } else { &[0, 1] };
            let parts = [vec![name as u8], vec![b'n'; name], vec![extra as u8], vec![b'e'; extra]].concat();
            sealed([&[format], &[0; 20][..], mode_and_edition, &parts].concat())
        };
        for (format, name, extra) in [(1, 24, 25), (2, 25, 0), (2, 0, 26), (2, 120, 121)] {
            let link = Link { name: "n".repeat(name), extra: vec![b'e'; extra], ..Link::default() };
            assert_eq!(link.code(), bytes(format, name, extra));
            assert_eq!(Link::read(&link.code()), Ok(link));
        }
        for (format, name) in [(1, 25), (2, 121)] {
            assert_eq!(Link::read(&bytes(format, name, 0)), Err(Unreadable::Damaged));
        }
    }

    #[test]
    fn a_later_format_and_what_is_past_a_limit_are_told_from_damage() {
        let long = |ticks, bytes| {
            Link { recording: Some(Recording { ticks, packed: vec![0; bytes] }), ..Link::default() }.code()
        };
        assert_eq!(Link::read(&sealed(vec![3, 0xff])), Err(Unreadable::Newer));
        assert_eq!(
            [long(MOST_TICKS + 1, 0), long(0, 24_000)].map(|code| Link::read(&code)),
            [Err(Unreadable::TooLong), Err(Unreadable::TooLong)]
        );
        assert!(Link::read(&long(MOST_TICKS, 23_900)).is_ok());
    }

    proptest! {
        #![proptest_config(crate::headless::seeded(1000))]
        #[test]
        fn a_link_reads_back_as_it_was_and_not_once_it_is_cut_or_altered(link in any_link(), place: prop::sample::Index, letter in "[A-Za-z0-9_-]") {
            let (code, mut altered) = (link.code(), link.code());
            prop_assert_eq!(Link::read(&code), Ok(link));
            let place = place.index(code.len());
            altered.replace_range(place..=place, &letter);
            prop_assert_eq!(Link::read(&code[..place]), Err(Unreadable::Damaged));
            prop_assert!(altered == code || Link::read(&altered) == Err(Unreadable::Damaged));
        }

        #[test]
        fn whatever_has_a_good_checksum_reads_as_no_more_than_it_holds(format in 1..=2_u8, bytes in prop::collection::vec(prop_oneof![0..4_u8, any::<u8>()], 0..60)) {
            if let Ok(link) = Link::read(&sealed([&[format], &bytes[..]].concat())) {
                prop_assert!(link.name.len() + link.extra.len() + link.recording.map_or(0, |recording| recording.packed.len()) < bytes.len());
            }
        }
    }
}
