//! Addresses within the fairground: the fragment of the page's URL, or the native argument.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Hub,
    Game {
        id: String,
        demo: bool,
        /// When given, every run has this seed.
        seed: Option<u32>,
    },
}

pub const UNKNOWN: &str = "There is no such page, so here is the fairground.";
const BAD_SEED: &str = "That link's seed must be a whole number from 0 to 4294967295.";

impl Route {
    /// Reads the shape of a route, or says what is wrong with it. The game may still not exist.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let text = text.trim().trim_start_matches('#');
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let (id, demo) = match path.trim_matches('/').split_once('/') {
            None if path.trim_matches('/').is_empty() => return Ok(Self::Hub),
            None => (path.trim_matches('/'), false),
            Some((id, "demo")) => (id, true),
            Some(_) => return Err(UNKNOWN),
        };
        // Other parameters are ignored: chat programs add their own.
        let seed = query.split('&').find_map(|pair| pair.strip_prefix("seed=")).map(str::parse);
        Ok(Self::Game { id: id.to_ascii_lowercase(), demo, seed: seed.transpose().map_err(|_| BAD_SEED)? })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self::Game { id, demo, seed } = self else { return out.write_str("#/") };
        write!(out, "#/{id}{}", if *demo { "/demo" } else { "" })?;
        seed.map_or(Ok(()), |seed| write!(out, "?seed={seed}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_read_however_they_are_written() {
        for (written, tidy) in [
            ("", "#/"),
            ("#/?utm_source=chat", "#/"),
            ("striker", "#/striker"),
            ("#/Striker/ ", "#/striker"),
            ("#/striker/demo?seed=0", "#/striker/demo?seed=0"),
            ("#/striker?from=chat&seed=4294967295", "#/striker?seed=4294967295"),
        ] {
            assert_eq!(Route::parse(written).unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn a_bad_route_is_refused_with_its_cause() {
        assert_eq!(Route::parse("#/striker/backstage"), Err(UNKNOWN));
        for seed in ["", "-1", "seven", "4294967296"] {
            assert_eq!(Route::parse(&format!("#/striker?seed={seed}")), Err(BAD_SEED));
        }
    }
}
