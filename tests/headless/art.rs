//! The art as resvg draws it. `tests/browser/art.test.js` holds it to what the page can paint.

use std::fs::read_to_string;

use resvg::{tiny_skia, usvg};

use super::files;
use crate::gfx::{Art, Sprite};

#[test]
fn every_picture_has_an_extent_finds_its_parts_and_draws_something() {
    let part = |name: &str| {
        &*Box::leak(Box::new(Sprite(
            read_to_string(format!("assets/art/growing-up/cast/{name}.svg")).unwrap().leak(),
        )))
    };
    let is_part =
        |name: &str| name.contains("/look-") || name.contains("/colours-") || name.ends_with("/faces.svg");
    for (index, (path, svg)) in
        files("assets/art").into_iter().filter(|(path, _)| !is_part(path.to_str().unwrap())).enumerate()
    {
        let sprite = &*Box::leak(Box::new(Sprite(svg.leak())));
        let svg = Art {
            sprite,
            parts: vec![
                part(&format!("look-{}", index % 6 + 1)),
                part(&format!("colours-{}", index % 5 + 1)),
                part("faces"),
            ]
            .leak(),
        }
        .svg();
        for id in svg
            .split("\"#")
            .chain(svg.split("url(#"))
            .skip(1)
            .filter_map(|rest| rest.split(['"', ')']).next())
        {
            let is_colour =
                matches!(id.len(), 3 | 4 | 6 | 8) && id.chars().all(|digit| digit.is_ascii_hexdigit());
            assert!(
                is_colour || id.starts_with('<') || svg.contains(&format!("id=\"{id}\"")),
                "{path:?} refers to no {id}"
            );
        }
        let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        let extent = sprite.extent();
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
        // resvg would fit it to that size, and the page to its viewBox.
        assert!(!svg.split('>').next().unwrap().contains(" width="), "{path:?} has a size of its own");
    }
}
