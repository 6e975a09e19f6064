//! The sprites that only the scenes use.

use crate::games::growing_up::view::art::{Gallery, gallery};
use crate::gfx::{Sprite, sprite, sprites};

pub static MOMENTS: Gallery = gallery!("moments":
    "blocks" "paint" "story" "nap" "rhymes" "playground" "mud" "bath" "dress-up" "jigsaw" "sums" "science"
    "spelling" "camping" "piano" "football" "baking" "swimming" "comics" "drama" "coding" "debate"
    "revision" "lie-in" "band" "volunteer" "newspaper" "hiking" "sewing" "films"
);
pub static CAREERS: Gallery = gallery!("careers":
    "doctor" "programmer" "lawyer" "teacher" "artist" "actor" "scientist" "musician" "chef" "astronaut"
    "writer" "athlete" "vet" "detective" "mattress-tester" "inventor" "gardener" "comedian" "explorer"
    "diver" "prime-minister" "reporter" "designer" "snail-trainer"
);
pub static PLACES: Gallery = gallery!("places":
    "kitchen" "lounge" "bedroom" "garden" "park" "classroom" "hall" "street" "shop" "night" "seaside" "doorstep"
);
pub static PROPS: Gallery = gallery!("props":
    "ball" "balloons" "banana" "bed" "big-shoes" "bike" "book" "bouquet" "box" "cake" "candle" "car"
    "castle" "clock" "coins" "crayon-horse" "den" "dinosaur" "door" "egg-spoon" "exam-paper" "fence"
    "folder" "fridge" "goldfish" "guitar" "hamster" "hole" "jar" "kite" "knitting" "laptop" "letter"
    "love-letter" "map" "marrow" "masks" "microphone" "monster-bed" "moon" "mug" "paint-pot" "peas" "phone" "photo"
    "pigeon" "recorder" "robot" "rock-costume" "rosette" "sandwich" "sapling" "saucepans" "snowman" "spots"
    "stall" "suitcase" "sun" "teddy" "telescope" "ticket" "tissues" "toast" "tooth" "tree" "trophy"
    "umbrella" "wellies"
);
/// Those who stay the same age.
pub static CAST: Gallery = gallery!("cast": "gran" "neighbour" "teacher" "dog");

/// For each stage of childhood.
pub static FRIEND: [Sprite; 3] = sprites!("growing-up/cast/friend-": "1" "2" "3");
pub static RIVAL: [Sprite; 3] = sprites!("growing-up/cast/rival-": "1" "2" "3");
pub static KEITH: [Sprite; 3] = sprites!("growing-up/cast/keith-": "1" "2" "3");

pub static BUBBLE: Sprite = sprite!("growing-up/things/bubble");
pub static LEAVES: Sprite = sprite!("growing-up/things/leaves");
pub static CLOSE_MEDAL: Sprite = sprite!("growing-up/things/medal-close");
pub static DREAM_MEDAL: Sprite = sprite!("growing-up/things/medal-dream");
pub static DAWN: Sprite = sprite!("growing-up/leaving/dawn");
pub static SCRAPBOOK: Sprite = sprite!("growing-up/leaving/scrapbook");
pub static STAMP: Sprite = sprite!("growing-up/leaving/stamp");
pub static VAN: Sprite = sprite!("growing-up/leaving/van");
