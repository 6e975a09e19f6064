//! The sprites that only Heist has, and the look of each place.

use crate::games::abduction::heist::rules::gadget::Gadget;
use crate::games::abduction::heist::rules::kind::{Kind, LOOKS, Who};
use crate::games::abduction::view::art::scenery;
use crate::games::abduction::view::cast::Body;
use crate::gfx::{Color, Sprite, sprite, sprites};

/// Of the mothership's beam, and of all that leads to it.
pub const BEAM: Color = Color::from_hex(0xff9bf0);

/// In the order of the kinds, from the jogger on.
static PEOPLE: [Sprite; 15] = sprites!("heist/":
    "jogger" "chef" "bride" "groom" "tuba" "drummer" "trumpeter" "granny" "reporter" "fan" "sleeper" "strongman"
    "clown" "burglar" "director"
);
/// The skin and trousers of each.
const PEOPLE_COLORS: [[u32; 2]; 15] = [
    [0x96603c, 0xff8a47],
    [0xf0bc94, 0x7c80b8],
    [0xc98a5b, 0xffffff],
    [0x96603c, 0x8fd0f8],
    [0xf0bc94, 0xfff3d6],
    [0x96603c, 0xfff3d6],
    [0xc98a5b, 0xfff3d6],
    [0xffd6b4, 0xc8a0e8],
    [0xf0bc94, 0x96603c],
    [0xffd6b4, 0x5c9cf0],
    [0xc98a5b, 0x6cbcf4],
    [0xf0bc94, 0xf0bc94],
    [0xfff3d6, 0x3fe0c8],
    [0xf0bc94, 0x54467e],
    [0xf0bc94, 0x45426a],
];

/// Classic's people, without its granny, chef and jogger, who would be taken for Heist's own.
const STROLLERS: [usize; LOOKS] = [0, 1, 3, 4, 6, 7, 9];

/// Panics unless it is a person, as indexing would.
pub fn body(who: Who) -> Body {
    match (who.kind as usize).checked_sub(Kind::Jogger as usize) {
        Some(place) => Body { sprite: &PEOPLE[place], colors: PEOPLE_COLORS[place], shades: None },
        None => Body::of_stroller(STROLLERS[usize::from(who.look)]),
    }
}

static GUARD_SPRITE: Sprite = sprite!("heist/guard");
pub static GUARD: Body = Body { sprite: &GUARD_SPRITE, colors: [0xc98a5b, 0x45426a], shades: Some(&SHADES) };
pub static SHADES: Sprite = sprite!("heist/shades");
pub static TORCH: Sprite = sprite!("heist/torch");
pub static VAN: Sprite = sprite!("heist/van");
pub static SEARCHLIGHT: Sprite = sprite!("heist/lamp");
pub static HELICOPTER: Sprite = sprite!("heist/helicopter");
pub static WATCHTOWER: Sprite = sprite!("heist/watchtower");
pub static LIGHTHOUSE: Sprite = sprite!("heist/lighthouse");

pub static MOTHERSHIP: Sprite = sprite!("heist/mothership");
pub static POPLAR: Sprite = sprite!("heist/poplar");
pub static CHIMNEY: Sprite = sprite!("heist/chimney");
pub static CLOUD: Sprite = sprite!("heist/cloud");
pub static PHONE: Sprite = sprite!("heist/phone");
pub static HANDSET: Sprite = sprite!("heist/handset");
pub static LAMP_POST: Sprite = sprite!("heist/post");
pub static STALL: Sprite = sprite!("heist/stall");
pub static CABIN: Sprite = sprite!("heist/cabin");
pub static HOOK: Sprite = sprite!("heist/hook");
pub static ROOTS: Sprite = sprite!("heist/roots");
static RIDES: [Sprite; 3] = sprites!("heist/": "tent" "helter-skelter" "carousel");

/// In the order of the gadgets.
static GADGETS: [Sprite; 12] = sprites!("heist/gadget-":
    "cape" "booster" "glue" "butter" "chime" "zoo" "jammer" "ghost" "smoke" "moon" "whistle" "conga"
);

pub fn gadget(gadget: Gadget) -> &'static Sprite {
    &GADGETS[gadget as usize]
}

pub struct Setting {
    pub sky: Color,
    pub ground: Color,
    pub skyline: &'static Sprite,
    /// They stand in turn along the back of the street, with the prop between them.
    pub buildings: Vec<&'static Sprite>,
    pub prop: &'static Sprite,
}

pub fn setting(place: &str) -> Setting {
    let (sky, ground, skyline, buildings, prop): (_, _, _, &[&str], _) = match place {
        "fairground" => (0x7a2f8f, 0x5f4478, "far-park", &[], "tree"),
        "park" => (0x26538f, 0x35606a, "far-park", &["tree", "pavilion", "tree", "villa", "tree"], "fence"),
        "farm" => (0x8a3f7a, 0x5a5148, "far-farm", &["farmhouse", "tree", "silo", "tree"], "fence"),
        "promenade" => (0xb5527a, 0x6a5580, "far-sea", &["beach-huts", "pavilion", "villa"], "palm"),
        "docks" => (0x2f6478, 0x3f5468, "far-docks", &["warehouse", "crane"], "fence"),
        "headquarters" => (0x7a2448, 0x40365c, "far-city", &["tower", "store", "flats"], "fence"),
        _ => (0x4a2f8f, 0x4d4480, "far-town", &["townhouse", "corner-shop", "flats", "villa"], "tree"),
    };
    let rides = RIDES.iter().filter(|_| buildings.is_empty());
    Setting {
        sky: Color::from_hex(sky),
        ground: Color::from_hex(ground),
        skyline: scenery(skyline),
        buildings: buildings.iter().map(|name| scenery(name)).chain(rides).collect(),
        prop: scenery(prop),
    }
}
