//! The list of prizes, in the order of the stall's shelves.

use super::attractions::{self, Attraction};
use super::{Kind, Prize, SOUNDS};
use crate::gfx::{Piece, Sprite, sprite};

macro_rules! piece {
    ($slot:literal, $sound:expr, $($layer:expr),+) => {{
        static LAYERS: &[Sprite] = &[$(sprite!("prizes/", $layer)),+];
        Piece { slot: $slot, layers: LAYERS, sound: $sound }
    }};
}

macro_rules! kind {
    (hat $id:literal) => {
        Kind::ForFigure(piece!("hat", None, $id))
    };
    (face $id:literal) => {
        Kind::ForFigure(piece!("face", None, $id))
    };
    (hand $id:literal) => {
        Kind::ForFigure(piece!("hand", None, $id))
    };
    (hammer $id:literal) => {
        Kind::ForGame("striker", piece!("hammer", Some(|| SOUNDS.sound($id)), $id))
    };
    (basket $id:literal) => {
        Kind::ForGame("apples", piece!("basket", None, concat!($id, "-back"), concat!($id, "-front")))
    };
    (trail $id:literal) => {
        Kind::ForGame("wormhole", piece!("trail", None, $id))
    };
    // The face is for the shelf. In play the pilot has moods.
    (saucer $id:literal) => {
        Kind::ForGame("abduction", piece!("saucer", None, $id, "pilot-face"))
    };
    (toy $id:literal) => {
        Kind::ForGame("growing-up", piece!("toy", None, $id))
    };
    ($draw:ident $id:literal) => {
        Kind::Attraction(Attraction { draw: attractions::$draw, sound: || SOUNDS.sound($id) })
    };
}

/// Each line is a prize's kind, its id and its price. An attraction's kind is the function that draws it.
macro_rules! prizes {
    ($($kind:ident $id:literal $price:expr;)+) => { &[$(Prize { id: $id, price: $price, kind: kind!($kind $id) }),+] };
}

pub static PRIZES: &[Prize] = prizes! {
    hat "party-hat" Some(25);
    hat "bunny-ears" Some(60);
    hat "flower-crown" Some(80);
    hat "top-hat" Some(110);
    hat "propeller-cap" Some(130);
    hat "pirate-hat" Some(160);
    hat "viking-helmet" Some(200);
    hat "wizard-hat" Some(240);
    hat "crown" None;

    face "clown-nose" Some(30);
    face "moustache" Some(70);
    face "star-glasses" Some(120);
    face "hero-mask" Some(170);
    face "monocle" None;

    hand "candyfloss" Some(30);
    hand "ice-cream" Some(50);
    hand "pinwheel" Some(80);
    hand "balloon-dog" Some(110);
    hand "lantern" Some(140);
    hand "sparkler" Some(180);
    hand "ukulele" Some(220);
    hand "teddy" Some(260);

    hammer "squeaky-hammer" Some(40);
    hammer "frying-pan" Some(100);
    hammer "lollipop-hammer" Some(160);
    hammer "wet-fish" Some(220);
    hammer "thunder-hammer" Some(280);
    hammer "golden-hammer" None;

    basket "nest-basket" Some(40);
    basket "wagon-basket" Some(100);
    basket "boat-basket" Some(160);
    basket "cauldron-basket" Some(220);
    basket "chest-basket" Some(280);
    basket "golden-basket" None;

    trail "bubble-trail" Some(40);
    trail "heart-trail" Some(100);
    trail "flower-trail" Some(160);
    trail "music-trail" Some(220);
    trail "lightning-trail" Some(280);
    trail "rainbow-trail" None;

    saucer "teacup-saucer" Some(40);
    saucer "doughnut-saucer" Some(100);
    saucer "burger-saucer" Some(160);
    saucer "bathtub-saucer" Some(220);
    saucer "disco-saucer" Some(280);
    saucer "cow-saucer" None;

    toy "toy-robot" Some(40);
    toy "toy-dinosaur" Some(100);
    toy "toy-train" Some(160);
    toy "jack-in-the-box" Some(220);
    toy "dolls-house" Some(280);
    toy "rocking-horse" None;

    fountain "fountain" Some(120);
    carousel "carousel" Some(220);
    bandstand "bandstand" Some(300);
    swingboat "swingboat" Some(350);
    ghost_train "ghost-train" Some(400);
    balloon "balloon" Some(450);
    fireworks "fireworks" Some(500);
};
