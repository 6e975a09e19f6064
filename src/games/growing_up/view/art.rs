//! Growing Up's sprites, and the casting of the child in them.

use crate::games::growing_up::record::LOOKS;
use crate::games::growing_up::rules::content::{Activity, Career};
use crate::gfx::{Art, Sprite, sprite, sprites};

struct ActivityArt {
    id: &'static str,
    icon: Sprite,
    moment: Sprite,
}

macro_rules! activities {
    ($($id:literal)*) => {
        [$(ActivityArt {
            id: $id,
            icon: sprite!("growing-up/activities/", $id),
            moment: sprite!("growing-up/moments/", $id),
        }),*]
    };
}

macro_rules! careers {
    ($($id:literal)*) => { [$(($id, sprite!("growing-up/careers/", $id))),*] };
}

static ACTIVITY_ART: &[ActivityArt] = &activities!(
    "blocks" "story" "paint" "rhymes" "playground" "nap" "sums" "spelling" "piano" "science" "football" "camping"
    "coding" "revision" "band" "debate" "volunteer" "lie-in"
);
static CAREER_ART: &[(&str, Sprite)] = &careers!(
    "doctor" "programmer" "lawyer" "teacher" "artist" "actor" "scientist" "musician" "chef" "astronaut" "writer"
    "athlete" "vet" "detective" "mattress-tester"
);

static HEADS: [Sprite; LOOKS] = sprites!("growing-up/cast/look-": "1" "2" "3" "4" "5" "6");
static FACES: Sprite = sprite!("growing-up/cast/faces");
static CASTS: [[&Sprite; 2]; LOOKS] = {
    let [a, b, c, d, e, f] = &HEADS;
    [[a, &FACES], [b, &FACES], [c, &FACES], [d, &FACES], [e, &FACES], [f, &FACES]]
};

pub static PORTRAIT: Sprite = sprite!("growing-up/cast/portrait");
/// For each stage.
pub static CHILD: [Sprite; 4] = sprites!("growing-up/cast/child-": "1" "2" "3" "4");
pub static PANELS: [Sprite; 4] = sprites!("growing-up/story/": "couple" "news" "hospital" "home");
/// For each stat.
pub static STATS: [Sprite; 4] = sprites!("growing-up/things/": "iq" "eq" "memory" "creativity");
/// For each minigame.
pub static MINIGAMES: [Sprite; 3] =
    sprites!("growing-up/": "chess/white-knight" "things/console" "things/cards");
static MOODS: [Sprite; 3] = sprites!("growing-up/things/mood-": "1" "2" "3");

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

fn art_of(activity: &Activity) -> &'static ActivityArt {
    ACTIVITY_ART.iter().find(|art| art.id == activity.id).expect("tests find every activity's art")
}

pub fn icon(activity: &Activity) -> &'static Sprite {
    &art_of(activity).icon
}

pub fn moment(activity: &Activity) -> &'static Sprite {
    &art_of(activity).moment
}

pub fn career(career: &Career) -> &'static Sprite {
    &CAREER_ART.iter().find(|(id, _)| *id == career.id).expect("tests find every career's art").1
}

pub fn mood(mood: i32) -> &'static Sprite {
    match mood {
        ..35 => &MOODS[0],
        35..65 => &MOODS[1],
        65.. => &MOODS[2],
    }
}
