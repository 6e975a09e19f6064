//! The child as a picture: their age, their face, and how their traits dress and move them.

use super::art::{self, Gallery, gallery};
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::content::Stage;
use crate::gfx::{Art, Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::sim::Limited;
use crate::ui::Node;

/// Each is a whole head, drawn over the one that the body has.
pub static FACES: Gallery =
    gallery!("faces": "happy" "laugh" "focus" "wow" "sing" "sleep" "tired" "sad" "cross");
/// In the order of drawing.
pub static WORN: Gallery = gallery!("traits":
    "shy" "bookworm" "competitive" "muddy" "stubborn" "fidget" "tinkerer" "show-off" "night-owl" "early-bird"
    "chatterbox" "dreamer"
);

/// Where the head is in each of [`art::CHILD`].
struct Neck {
    y: f32,
    degrees: f32,
    size: f32,
}

const NECKS: [Neck; 4] = [
    Neck { y: -120.0, degrees: -5.0, size: 1.0 },
    Neck { y: -169.0, degrees: 4.0, size: 1.0 },
    Neck { y: -215.0, degrees: -5.0, size: 0.96 },
    Neck { y: -246.0, degrees: 3.0, size: 0.94 },
];

/// One picture of several that make a scene, which can be drawn or declared as a node.
#[derive(Clone, Copy)]
pub struct Cutout {
    pub art: Art,
    pub pose: Pose,
}

impl Cutout {
    /// `inner` is a pose within `outer`.
    pub fn within(outer: Pose, art: impl Into<Art>, inner: Pose) -> Self {
        Self { art: art.into(), pose: nested(outer, inner) }
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        gfx.sprite(self.art, self.pose);
    }

    pub fn node(&self) -> Node {
        let extent = self.art.sprite.extent();
        let size = extent.size() * self.pose.size;
        let corner = self.pose.place(extent.center()) - size / 2.0;
        Node {
            degrees: self.pose.degrees,
            ..Node::art(self.art, Rect::new(corner.x, corner.y, size.x, size.y))
        }
    }
}

pub fn nested(outer: Pose, inner: Pose) -> Pose {
    Pose::from(outer.place(inner.at)).size(outer.size * inner.size).turn(outer.degrees + inner.degrees)
}

#[derive(Clone)]
pub struct Figure<'a> {
    pub stage: Stage,
    pub look: usize,
    /// An id in [`FACES`]. With none, it is the face that the body has.
    pub face: Option<&'a str>,
    pub traits: Vec<&'a str>,
}

impl Figure<'_> {
    pub fn plain(stage: Stage, look: usize) -> Self {
        Self { stage, look, face: None, traits: Vec::new() }
    }

    /// A trait shows from birth, for a parent who looks.
    pub fn of(life: &Life, look: usize) -> Self {
        let face = match life.mood {
            _ if life.is_rebelling() => Some("cross"),
            ..35 => Some("tired"),
            _ => None,
        };
        let traits = life.traits.iter().map(|streak| life.trait_of(*streak).id.as_str()).collect();
        Self { stage: life.stage, look, face, traits }
    }

    /// With their feet at `pose`.
    pub fn cutouts(&self, pose: Pose, seconds: f32) -> Vec<Cutout> {
        let moved = self.traits.iter().fold(pose, |pose, id| nested(pose, manner(id, seconds)));
        let body = Cutout { art: art::starring(&art::CHILD[self.stage as usize], self.look), pose: moved };
        let Neck { y, degrees, size } = NECKS[self.stage as usize];
        [vec![body], self.head(nested(moved, Pose::at(0.0, y).turn(degrees).size(size)))].concat()
    }

    /// The face, if one is chosen, and all that is worn around it.
    pub fn head(&self, pose: Pose) -> Vec<Cutout> {
        let face = self.face.map(|face| art::starring(FACES.get(face), self.look));
        let worn = WORN.0.iter().filter(|(id, _)| self.traits.contains(id)).map(|(_, sprite)| sprite.into());
        face.into_iter().chain(worn).map(|art| Cutout { art, pose }).collect()
    }
}

/// How a trait moves a child who is standing about.
fn manner(id: &str, seconds: f32) -> Pose {
    let wave = |hertz: f32| ease::wave(seconds * hertz);
    // A burst of something, and then a rest.
    let now_and_then = |every: f32| ease::smooth(4.0 * wave(1.0 / every));
    let (shift, degrees) = match id {
        "shy" => (vec2(-6.0 * now_and_then(5.0), 0.0), -4.0 * now_and_then(5.0)),
        "chatterbox" => (vec2(0.0, -2.0 * wave(2.2).abs()), 1.2 * wave(1.1)),
        "night-owl" => (
            Vec2::ZERO,
            6.0 * (seconds / 4.0).fract() * (1.0 - ease::smooth(10.0 * (seconds / 4.0).fract() - 9.0)),
        ),
        "early-bird" => (vec2(0.0, -7.0 * wave(0.9).abs()), 0.0),
        "competitive" => (vec2(0.0, -4.0 * wave(1.6).abs()), 1.5 * wave(1.6)),
        "bookworm" => (Vec2::ZERO, 3.0 * now_and_then(7.0)),
        "muddy" => (vec2(0.0, -16.0 * wave(1.0).abs() * now_and_then(4.0)), 0.0),
        "show-off" => (vec2(4.0 * wave(0.5), 0.0), 4.5 * wave(0.5)),
        "tinkerer" => (Vec2::ZERO, 3.5 * (3.0 * wave(0.25)).limited(-1.0, 1.0)),
        "fidget" => (vec2(2.5 * wave(4.0) * now_and_then(1.7), 0.0), 1.5 * wave(3.0)),
        "stubborn" => (vec2(0.0, -3.0 * wave(2.0).abs() * now_and_then(6.0)), 0.0),
        "dreamer" => (vec2(0.0, -5.0 + 5.0 * wave(0.22)), 1.5 * wave(0.15)),
        _ => (Vec2::ZERO, 0.0),
    };
    Pose::from(shift).turn(degrees)
}
