//! Addresses within the fairground: the fragment of the page's URL, or the native argument.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::sim::link::{self, Link, Unreadable};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Hub,
    Game {
        id: String,
        demo: bool,
        /// When given, every run has this seed.
        seed: Option<u32>,
    },
    /// Today's challenge, in the game of this id.
    Daily(String),
    Challenge(Link),
    Replay(Link),
}

pub const UNKNOWN: &str = "There is no such page, so here is the fairground.";
const BAD_SEED: &str = "That link's seed must be a whole number from 0 to 4294967295.";

pub fn complaint(problem: Unreadable) -> &'static str {
    match problem {
        Unreadable::Damaged => "That link is damaged. It may have been cut short: ask for it again.",
        Unreadable::Newer => "That link is from a newer Sideshow. Reload the page, and open it again.",
        Unreadable::TooLong => "That link is too long: the limits are 32,000 characters and an hour of play.",
        Unreadable::Impossible => "That link claims a score that the rules cannot give.",
    }
}

impl Route {
    pub fn game(id: &str) -> Self {
        Self::Game { id: id.to_owned(), demo: false, seed: None }
    }

    /// Reads the shape of a route, or says what is wrong with it. The game may still not exist.
    ///
    /// It forgives what chat programs do: percent-encoding, added parameters and the punctuation of a sentence.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        if text.len() > 4 * link::MOST_CHARACTERS {
            return Err(complaint(Unreadable::TooLong));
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
            ("challenge", code) => return Link::read(code).map(Self::Challenge).map_err(complaint),
            ("replay", code) => return Link::read(code).map(Self::Replay).map_err(complaint),
            (_, "daily") => return Ok(Self::Daily(id)),
            (_, "" | "demo") => second == "demo",
            _ => return Err(UNKNOWN),
        };
        let seed = query
            .split(['&', '?'])
            .find_map(|pair| pair.strip_prefix("seed="))
            .map(|seed| unpunctuated(seed).parse());
        Ok(Self::Game { id, demo, seed: seed.transpose().map_err(|_| BAD_SEED)? })
    }
}

fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hub => out.write_str("#/"),
            Self::Daily(id) => write!(out, "#/{id}/daily"),
            Self::Challenge(link) => write!(out, "#/challenge/{}", link.code()),
            Self::Replay(link) => write!(out, "#/replay/{}", link.code()),
            Self::Game { id, demo, seed } => {
                write!(out, "#/{id}{}", if *demo { "/demo" } else { "" })?;
                seed.map_or(Ok(()), |seed| write!(out, "?seed={seed}"))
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
            ("#/Striker/ ", "#/striker"),
            ("#/apples/daily!", "#/apples/daily"),
            ("#/striker/demo?seed=0.", "#/striker/demo?seed=0"),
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
        assert_eq!(Route::parse("#/striker/backstage"), Err(UNKNOWN));
        assert_eq!(Route::parse("#/replay/"), Err(complaint(Unreadable::Damaged)));
        assert_eq!(
            Route::parse(&format!("#/replay/{}", "A".repeat(9_000_000))),
            Err(complaint(Unreadable::TooLong))
        );
        for seed in ["", "-1", "seven", "4294967296"] {
            assert_eq!(Route::parse(&format!("#/striker?seed={seed}")), Err(BAD_SEED));
        }
    }

    proptest! {
        #![proptest_config(crate::headless::seeded(3000))]
        #[test]
        fn any_text_is_refused_or_is_a_route_that_can_be_written_and_read_again(text in "(#|/|%|%2|\\?|&|replay|challenge|daily|seed=|7|x|é|\\PC){0,12}") {
            if let Ok(route) = Route::parse(&text) {
                prop_assert!(Route::parse(&route.to_string()).is_ok() || text.contains('%'), "{route}");
            }
        }
    }
}
