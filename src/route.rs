//! Addresses within the fairground: the fragment of the page's URL, or the native argument.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::sim::link::{self, Link, Unreadable};
use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Hub,
    Prizes,
    Game {
        id: String,
        demo: bool,
        /// The id of a mode, which may not exist. With none, it is the game's first.
        mode: Option<String>,
        /// When given, every run has this seed.
        seed: Option<u32>,
    },
    /// Today's challenge, in the game of this id.
    Daily(String),
    Challenge(Link),
    Replay(Link),
}

/// Why an address leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadRoute {
    Unknown,
    BadSeed,
    Link(Unreadable),
}

impl BadRoute {
    pub fn notice(self) -> Text {
        match self {
            Self::Unknown => text!(routes::unknown),
            Self::BadSeed => text!(routes::bad_seed),
            Self::Link(Unreadable::Damaged) => text!(routes::damaged),
            Self::Link(Unreadable::Newer) => text!(routes::newer),
            Self::Link(Unreadable::TooLong) => text!(routes::too_long),
            Self::Link(Unreadable::Impossible) => text!(routes::impossible),
        }
    }
}

impl Route {
    pub fn game(id: &str) -> Self {
        Self::Game { id: id.to_owned(), demo: false, mode: None, seed: None }
    }

    /// Reads the shape of a route, or says what is wrong with it. The game may still not exist.
    ///
    /// It forgives what chat programs do: percent-encoding, added parameters and the punctuation of a sentence.
    pub fn parse(text: &str) -> Result<Self, BadRoute> {
        if text.len() > 4 * link::MOST_CHARACTERS {
            return Err(BadRoute::Link(Unreadable::TooLong));
        }
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let text = decode(&decode(text));
        let text = text.split_once('#').map_or(&*text, |(_, fragment)| fragment).trim_start();
        let (path, query) = text.split_once(['?', '&', '#']).unwrap_or((text, ""));
        let path = unpunctuated(path).trim_start_matches('/');
        let (first, second) = path.split_once('/').unwrap_or((path, ""));
        let id = first.to_ascii_lowercase();
        let demo = match (id.as_str(), second) {
            ("", _) => return Ok(Self::Hub),
            ("prizes", "") => return Ok(Self::Prizes),
            ("challenge", code) => return Link::read(code).map(Self::Challenge).map_err(BadRoute::Link),
            ("replay", code) => return Link::read(code).map(Self::Replay).map_err(BadRoute::Link),
            (_, "daily") => return Ok(Self::Daily(id)),
            (_, "" | "demo") => second == "demo",
            _ => return Err(BadRoute::Unknown),
        };
        let parameter = |name: &str| {
            query.split(['&', '?', '#']).find_map(|pair| pair.strip_prefix(name)).map(unpunctuated)
        };
        let seed = parameter("seed=").map(str::parse).transpose().map_err(|_| BadRoute::BadSeed)?;
        let mode = parameter("mode=").map(str::to_ascii_lowercase);
        Ok(Self::Game { id, demo, mode, seed })
    }
}

fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hub => out.write_str("#/"),
            Self::Prizes => out.write_str("#/prizes"),
            Self::Daily(id) => write!(out, "#/{id}/daily"),
            Self::Challenge(link) => write!(out, "#/challenge/{}", link.code()),
            Self::Replay(link) => write!(out, "#/replay/{}", link.code()),
            Self::Game { id, demo, mode, seed } => {
                write!(out, "#/{id}{}", if *demo { "/demo" } else { "" })?;
                let mut separator = '?';
                if let Some(mode) = mode {
                    write!(out, "?mode={mode}")?;
                    separator = '&';
                }
                seed.map_or(Ok(()), |seed| write!(out, "{separator}seed={seed}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn routes_are_read_however_they_are_written() {
        for (written, tidy) in [
            ("", "#/"),
            ("#/?utm_source=chat", "#/"),
            ("striker", "#/striker"),
            ("#/Prizes.", "#/prizes"),
            ("#/Striker/ ", "#/striker"),
            ("#/apples/daily!", "#/apples/daily"),
            ("#/striker/demo?seed=0.", "#/striker/demo?seed=0"),
            ("#/striker/demo?seed=7&mode=Classic.", "#/striker/demo?mode=classic&seed=7"),
            ("#/striker?from=chat&seed=4294967295", "#/striker?seed=4294967295"),
        ] {
            assert_eq!(Route::parse(written).unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn a_link_survives_what_chat_programs_do_to_it() {
        let route = Route::Challenge(Link { name: "???>>>".into(), extra: vec![0xff; 9], ..Link::default() });
        let link = route.to_string();
        let endings = [
            ".",
            ").",
            "_",
            "!? ",
            "%20",
            "\n",
            "…",
            "%E2%80%9D",
            "?utm_source=chat&x=1",
            "&fbclid=Ab",
            "#:~:text=a",
            "/",
        ];
        let encoded = link.replace('/', "%2F").replace('_', "%5F");
        let others =
            [encoded.replace('%', "%25"), encoded, format!("https://example.org/fair/?ref=chat{link}")];
        for written in endings.map(|ending| format!("{link}{ending}")).into_iter().chain(others) {
            assert_eq!(Route::parse(&written).as_ref(), Ok(&route), "{written}");
        }
    }

    #[test]
    fn a_bad_route_is_refused_with_its_cause() {
        assert_eq!(Route::parse("#/striker/backstage"), Err(BadRoute::Unknown));
        assert_eq!(Route::parse("#/replay/"), Err(BadRoute::Link(Unreadable::Damaged)));
        assert_eq!(
            Route::parse(&format!("#/replay/{}", "A".repeat(9_000_000))),
            Err(BadRoute::Link(Unreadable::TooLong))
        );
        for seed in ["", "-1", "seven", "4294967296"] {
            assert_eq!(Route::parse(&format!("#/striker?seed={seed}")), Err(BadRoute::BadSeed));
        }
    }

    proptest! {
        #![proptest_config(crate::headless::seeded(3000))]
        #[test]
        fn any_text_is_refused_or_is_a_route_that_can_be_written_and_read_again(text in "(#|/|%|%2|\\?|&|replay|challenge|daily|seed=|mode=|7|x|é|\\PC){0,12}") {
            if let Ok(route) = Route::parse(&text) {
                prop_assert!(Route::parse(&route.to_string()).is_ok() || text.contains('%'), "{route}");
            }
        }
    }
}
