//! A picture put together from a place, the cast and props.
//!
//! Content writes one as words: the place, and then what stands in it from left to right, as in
//! `garden child:wow friend:11 ball`. After a colon comes the child's face, or the look of a friend or a rival.

use super::art::{BUBBLE, CAREERS, CAST, FRIEND, KEITH, PLACES, PROPS, RIVAL};
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::heritage::{Heritage, LOOKS, STYLES, colouring_of, look_with, style_of};
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::figure::{Cutout, Figure, nested};
use crate::gfx::{Art, Pose, Rect, Sprite, ease};
use crate::ui::Ui;

/// That of every place.
pub const EXTENT: Rect = Rect::new(-160.0, -120.0, 320.0, 240.0);
const FLOOR: f32 = 104.0;
/// The room that the figures may fill, and the largest that they are drawn.
const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 214.0;
const CLOSEST: f32 = 0.98;
/// For a bird on the head, or a hop.
const HEADROOM: f32 = 34.0;
/// Neighbours overlap by this share of their widths when there is no room to spare.
const HUDDLE: f32 = 0.1;
/// The middle of the thought bubble, and the side of the picture in it.
const THOUGHT: Rect = Rect::new(-54.0, -252.0, 124.0, 124.0);

#[derive(Clone)]
pub struct Cast<'a> {
    pub child: Figure<'a>,
    pub parents_look: usize,
    /// The id of the career in the thought bubble.
    pub dream: Option<&'a str>,
    /// Whether the child has their own face, in place of the one that the tableau gives.
    pub keeps_face: bool,
}

impl<'a> Cast<'a> {
    pub fn new(child: Figure<'a>, heritage: Option<Heritage>, dream: Option<&'a str>) -> Self {
        // A founder's parent has the child's colouring, and another hairstyle.
        let founders = look_with((style_of(child.look) + 3) % STYLES, colouring_of(child.look));
        Self {
            child,
            parents_look: heritage.map_or(founders, |heritage| heritage.look),
            dream,
            keeps_face: false,
        }
    }

    pub fn of(life: &Life, look: usize) -> Self {
        Self::new(Figure::of(life, look), life.heritage, life.dream().map(|career| career.id.as_str()))
    }

    pub fn with_face(self, face: &'a str) -> Self {
        Self { child: Figure { face: Some(face), ..self.child }, keeps_face: true, ..self }
    }

    fn piece(&self, name: &str, detail: &str) -> Option<Art> {
        let age = (self.child.stage as usize).min(Stage::Teen as usize);
        // Nobody else may be the child's double.
        let other = |sprite| {
            let look = detail.parse::<usize>().ok().filter(|look| *look < LOOKS)?;
            Some(art::starring(sprite, if look == self.child.look { (look + 1) % LOOKS } else { look }))
        };
        let relative = |sprite| Some(art::starring(sprite, self.parents_look));
        match name {
            "child" => Some(art::starring(&art::CHILD[self.child.stage as usize], self.child.look)),
            "friend" => other(&FRIEND[age]),
            "rival" => other(&RIVAL[age]),
            "keith" => Some((&KEITH[age]).into()),
            "parent" => relative(&art::PARENT),
            "grandparent" => relative(&art::GRANDPARENT),
            "cat" => Some((&art::CAT).into()),
            "dream" => Some((&BUBBLE).into()),
            _ if let Some(sprite) = CAST.find(name) => relative(sprite),
            _ => PROPS.find(name).map(Art::from),
        }
    }
}

struct Piece<'a> {
    name: &'a str,
    detail: &'a str,
    art: Art,
    extent: Rect,
}

/// From the back forwards, with [`EXTENT`] at `pose`. There are none if the words name anything unknown.
pub fn cutouts(words: &str, cast: &Cast, pose: Pose, seconds: f32) -> Option<Vec<Cutout>> {
    let mut words = words.split(' ');
    let place: &'static Sprite = PLACES.find(words.next()?)?;
    let piece = |word| {
        let (name, detail) = str::split_once(word, ':').unwrap_or((word, ""));
        let art = cast.piece(name, detail)?;
        Some(Piece { name, detail, art, extent: art.sprite.extent() })
    };
    let pieces: Vec<_> = words.map(piece).collect::<Option<_>>()?;
    let width: f32 = pieces.iter().map(|piece| piece.extent.w).sum();
    let worn =
        |piece: &Piece| if piece.name == "child" && !cast.child.traits.is_empty() { HEADROOM } else { 0.0 };
    let height = pieces.iter().map(|piece| worn(piece) - piece.extent.y).fold(1.0, f32::max);
    let gaps = (pieces.len() - 1) as f32;
    let tightest = width * (1.0 - HUDDLE * gaps / pieces.len() as f32);
    let size = (WIDTH / tightest).min(HEIGHT / height).min(CLOSEST);
    let gap = ((WIDTH / size - width) / gaps.max(1.0)).min(16.0);

    let mut left = -(width + gap * gaps) / 2.0;
    let mut behind = vec![Cutout { art: place.into(), pose }];
    let mut in_front = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let foot = nested(pose, Pose::at((left - piece.extent.x) * size, FLOOR).size(size));
        left += piece.extent.w + gap;
        if piece.name == "child" {
            let face = if cast.keeps_face { cast.child.face } else { Some(piece.detail) };
            in_front = Figure { face, ..cast.child.clone() }.cutouts(foot, seconds);
            continue;
        }
        // Whatever is clear of the floor floats, and everything else rocks a little.
        let wave = ease::wave(0.3 * seconds + 0.37 * index as f32);
        let is_flying = piece.extent.bottom() < -20.0;
        let foot = nested(
            foot,
            if is_flying { Pose::at(0.0, 4.0 + 4.0 * wave) } else { Pose::at(0.0, 0.0).turn(0.8 * wave) },
        );
        behind.push(Cutout { art: piece.art, pose: foot });
        if piece.name == "dream" {
            let career = CAREERS.find(cast.dream?)?;
            let art = art::starring(career, cast.child.look);
            behind.push(Cutout::within(foot, art, Pose::fitting(career.extent(), THOUGHT)));
        }
    }
    Some([behind, in_front].concat())
}

/// Declares it as large as fits in `area`.
pub fn show(words: &str, cast: &Cast, area: Rect, seconds: f32, opacity: f32, ui: &mut Ui) {
    let pose = Pose::fitting(EXTENT, area);
    for cutout in cutouts(words, cast, pose, seconds).unwrap_or_default() {
        ui.add(cutout.node().fade(opacity));
    }
}
