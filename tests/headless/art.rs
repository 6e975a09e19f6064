//! The art must draw the same in a browser as in resvg.

use resvg::{tiny_skia, usvg};

use super::files;
use crate::gfx::Sprite;

#[test]
fn every_picture_has_an_extent_and_draws_something() {
    for (path, svg) in files("assets/art") {
        let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        let extent = Sprite(svg.leak()).extent();
        assert_eq!((tree.size().width(), tree.size().height()), (extent.w, extent.h), "{path:?}");
        let mut pixels = tiny_skia::Pixmap::new(extent.w as u32, extent.h as u32).unwrap();
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
        assert!(pixels.pixels().iter().any(|pixel| pixel.alpha() > 0), "{path:?} is blank");
    }
}

#[test]
fn no_picture_uses_what_the_renderers_disagree_on() {
    for (path, svg) in files("assets/art") {
        for banned in ["<text", "<filter", "<image", "<style", "<script", "xlink:"] {
            assert!(!svg.contains(banned), "{path:?} has {banned}");
        }
        // The page adds a size to the root, and would then have two.
        assert!(!svg.split('>').next().unwrap().contains(" width="), "{path:?} has a size of its own");
    }
}
