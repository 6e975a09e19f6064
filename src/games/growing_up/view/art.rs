//! Growing Up's sprites, and the casting of the child in them.

use crate::games::growing_up::rules::content::Activity;
use crate::games::growing_up::rules::heritage::{Keepsake, LOOKS, STYLES, colouring_of, style_of};
use crate::gfx::{Art, Sprite, sprite, sprites};

/// Sprites that content names by their ids.
pub struct Gallery(pub &'static [(&'static str, Sprite)]);

impl Gallery {
    pub fn find(&'static self, id: &str) -> Option<&'static Sprite> {
        self.0.iter().find(|(name, _)| *name == id).map(|(_, sprite)| sprite)
    }

    pub fn get(&'static self, id: &str) -> &'static Sprite {
        self.find(id).expect("tests find the art of everything in the content")
    }
}

/// Each id is the name of a file in the folder, unless another name follows it.
macro_rules! gallery {
    ($folder:literal: $($id:literal)+) => { gallery!($folder: $($id => $id)+) };
    ($folder:literal: $($id:literal => $file:literal)+) => {
        $crate::games::growing_up::view::art::Gallery(&[$(($id, $crate::gfx::sprite!("growing-up/", $folder, "/", $file))),+])
    };
}
pub(super) use gallery;

static ICONS: Gallery = gallery!("activities":
    "blocks" "paint" "story" "nap" "rhymes" "playground" "mud" "bath" "dress-up" "jigsaw" "sums" "science"
    "spelling" "camping" "piano" "football" "baking" "swimming" "comics" "drama" "coding" "debate"
    "revision" "lie-in" "band" "volunteer" "newspaper" "hiking" "sewing" "films"
);
static HAPPENING_ICONS: Gallery = gallery!("props":
    "cold" => "tissues" "rain" => "umbrella" "gran" => "knitting" "party" => "cake" "snow" => "snowman"
    "teething" => "tooth" "play" => "rock-costume" "sports-day" => "egg-spoon" "museum" => "dinosaur"
    "chickenpox" => "spots" "heatwave" => "sun" "fair" => "ticket" "mocks" => "exam-paper" "power-cut" => "candle"
    "gig" => "microphone" "growth-spurt" => "big-shoes" "wedding" => "bouquet" "crush" => "love-letter"
);

static HEADS: [Sprite; STYLES] = sprites!("growing-up/cast/look-": "1" "2" "3" "4" "5" "6");
static COLOURS: [Sprite; STYLES] = sprites!("growing-up/cast/colours-": "1" "2" "3" "4" "5" "6");
static FACES: Sprite = sprite!("growing-up/cast/faces");
static CASTS: [[&Sprite; 3]; LOOKS] = {
    let mut casts = [[&FACES; 3]; LOOKS];
    let mut look = 0;
    while look < LOOKS {
        casts[look] = [&HEADS[style_of(look)], &COLOURS[colouring_of(look)], &FACES];
        look += 1;
    }
    casts
};

pub static PARENT: Sprite = sprite!("growing-up/cast/parent");
pub static GRANDPARENT: Sprite = sprite!("growing-up/cast/grandparent");
pub static CAT: Sprite = sprite!("growing-up/cast/cat");
pub static PORTRAIT: Sprite = sprite!("growing-up/cast/portrait");
/// For each stage.
pub static CHILD: [Sprite; 4] = sprites!("growing-up/cast/child-": "1" "2" "3" "4");
pub static PANELS: [Sprite; 4] = sprites!("growing-up/story/": "couple" "news" "hospital" "home");
/// For each stat.
pub static STATS: [Sprite; 4] = sprites!("growing-up/things/": "iq" "eq" "memory" "creativity");
/// For each row of the timetable.
pub static TIMES: [Sprite; 3] = sprites!("growing-up/things/": "morning" "afternoon" "evening");
/// For each minigame.
pub static MINIGAMES: [Sprite; 3] =
    sprites!("growing-up/": "chess/white-knight" "things/console" "things/cards");
static MOODS: [Sprite; 3] = sprites!("growing-up/things/mood-": "1" "2" "3");
static KEEPSAKES: [Sprite; 6] =
    sprites!("growing-up/keepsakes/": "pen" "shell" "umbrella" "socks" "teapot" "music-box");

pub static BISCUIT: Sprite = sprite!("growing-up/things/biscuit");
pub static CLOSENESS: Sprite = sprite!("growing-up/things/closeness");
pub static DOOR: Sprite = sprite!("growing-up/things/skipped");
pub static DREAM: Sprite = sprite!("growing-up/things/dream");
pub static PAW: Sprite = sprite!("growing-up/things/paw");
pub static PUSH: Sprite = sprite!("growing-up/things/push");
pub static TREE: Sprite = sprite!("growing-up/things/tree");
pub static UNDO: Sprite = sprite!("growing-up/things/undo");
pub static ALBUM: Sprite = sprite!("growing-up/things/album");
pub static DICE: Sprite = sprite!("growing-up/things/dice");
pub static FINGER: Sprite = sprite!("growing-up/things/finger");
pub static GRADUATION: Sprite = sprite!("growing-up/things/result");
pub static LINK: Sprite = sprite!("growing-up/things/link");
pub static MYSTERY: Sprite = sprite!("growing-up/things/mystery");
pub static RAIN: Sprite = sprite!("growing-up/things/rain");
pub static SCHEDULE: Sprite = sprite!("growing-up/things/schedule");
pub static TROPHY: Sprite = sprite!("growing-up/things/trophy");

/// A picture with the child in it, who is given this look's skin and hair.
pub fn starring(sprite: &'static Sprite, look: usize) -> Art {
    Art { sprite, parts: &CASTS[look] }
}

pub fn icon(activity: &Activity) -> &'static Sprite {
    if activity.happening.is_some() { &HAPPENING_ICONS } else { &ICONS }.get(&activity.id)
}

pub fn keepsake(keepsake: Keepsake) -> &'static Sprite {
    &KEEPSAKES[keepsake as usize]
}

pub fn mood(mood: i32) -> &'static Sprite {
    match mood {
        ..35 => &MOODS[0],
        35..65 => &MOODS[1],
        65.. => &MOODS[2],
    }
}
