//! Every prize: what it is, what it costs and how it looks.

pub mod attractions;
mod shelves;

use crate::audio::Songbook;
use crate::gfx::{Gfx, Outfit, Piece, Pose, Rect};
use crate::platform::Deferred;
use crate::text::{Text, text};
use attractions::{Attraction, Show};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/prizes.json")));

pub static CATALOGUE: Catalogue = Catalogue { prizes: shelves::PRIZES, name: |id| text!(prizes::name[id]) };
/// The way to it from anywhere but the stall, so that nobody downloads prizes that they do not have.
pub static DEFERRED: Deferred<Catalogue> = Deferred::new("prize-art", Catalogue { ..CATALOGUE });

pub struct Catalogue {
    pub prizes: &'static [Prize],
    pub name: fn(&str) -> Text,
}

pub struct Prize {
    /// Its name in saves. Never change it.
    pub id: &'static str,
    /// One that has none is won by a feat.
    pub price: Option<u32>,
    pub kind: Kind,
}

pub enum Kind {
    ForFigure(Piece),
    /// With the game's id.
    ForGame(&'static str, Piece),
    Attraction(Attraction),
}

impl Catalogue {
    /// A save may name a prize that this release does not know.
    pub fn find(&self, id: &str) -> Option<&'static Prize> {
        self.prizes.iter().find(|prize| prize.id == id)
    }

    pub fn outfit(&self, in_use: &[String]) -> Outfit {
        let mut outfit = Outfit::default();
        in_use.iter().filter_map(|id| self.find(id)?.piece()).for_each(|piece| outfit.put_on(piece));
        outfit
    }
}

impl Prize {
    pub fn piece(&self) -> Option<&Piece> {
        match &self.kind {
            Kind::ForFigure(piece) | Kind::ForGame(_, piece) => Some(piece),
            Kind::Attraction(_) => None,
        }
    }

    /// By itself and at rest, as large as fits.
    pub fn draw(&self, area: Rect, gfx: &mut Gfx) {
        match &self.kind {
            Kind::Attraction(attraction) => gfx.group(Pose::fitting(attractions::EXTENT, area), |gfx| {
                (attraction.draw)(&Show::AT_REST, gfx)
            }),
            Kind::ForFigure(piece) | Kind::ForGame(_, piece) => {
                let extent = piece.layers.iter().map(|layer| layer.extent()).reduce(Rect::combine_with);
                let extent = extent.expect("a piece has a layer");
                // A trail is long and thin, and has more room from corner to corner.
                let (degrees, size) = if extent.w > 2.8 * extent.h { (-38.0, 1.3) } else { (0.0, 1.0) };
                let pose = Pose::fitting(extent, area.offset(-area.center()));
                gfx.group(Pose::from(area.center()).turn(degrees).size(size), |gfx| {
                    piece.layers.iter().for_each(|layer| gfx.sprite(layer, pose));
                });
            }
        }
    }
}
