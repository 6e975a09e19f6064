use super::*;

/// Four of these fill a small page.
const QUARTER: (u32, u32) = (1000, 1000);

fn sprite(address: usize, scale_step: i32) -> Key {
    Key::Sprite { addresses: [address, 0], scale_step }
}

/// One frame, on a square screen.
fn draw(atlas: &mut Atlas, pixels: f32, keys: &[Key]) -> Vec<Slot> {
    atlas.begin(Viewport::new(Vec2::splat(pixels), 1.0));
    let slot = |key: &Key| {
        atlas
            .find(key)
            .unwrap_or_else(|| atlas.insert(*key, QUARTER, Rect::default(), Source::Svg(String::new())))
    };
    keys.iter().map(slot).collect()
}

fn write_all(atlas: &mut Atlas) {
    atlas.note_written(&|_, _| Some(Vec::new()));
}

fn pages(atlas: &Atlas) -> Vec<usize> {
    atlas.pages.iter().map(|page| page.number).collect()
}

#[test]
fn a_sprite_keeps_its_old_pixels_until_its_new_ones_are_written() {
    let mut atlas = Atlas::default();
    let old = draw(&mut atlas, 1.0, &[sprite(1, 0)])[0].uv;
    write_all(&mut atlas);
    // Others come and go meanwhile, and do not take the old pixels' place.
    for other in 2..20 {
        let slots = draw(&mut atlas, 1.0, &[sprite(1, 1), sprite(other, 0)]);
        assert!(slots[0].uv == old && (slots[1].page, slots[1].uv) != (0, old));
        let waiting = atlas.entries[&sprite(1, 1)].region;
        atlas.note_written(&|page, region| ((page, region) != (0, waiting)).then(Vec::new));
    }
    write_all(&mut atlas);
    assert_ne!(draw(&mut atlas, 1.0, &[sprite(1, 1)])[0].uv, old);
}

#[test]
fn a_sprite_keeps_its_old_page_through_a_change_to_full_screen() {
    let mut atlas = Atlas::default();
    let show = |atlas: &mut Atlas, pixels| (draw(atlas, pixels, &[sprite(1, 0)])[0].page, pages(atlas));
    assert_eq!(show(&mut atlas, 500.0), (0, vec![0]));
    write_all(&mut atlas);
    assert_eq!(show(&mut atlas, 2000.0), (0, vec![0, 1]));
    assert_eq!(show(&mut atlas, 2000.0), (0, vec![0, 1]));
    // To and fro, faster than the art can follow.
    assert_eq!(show(&mut atlas, 500.0), (0, vec![0, 2]));
    assert_eq!(show(&mut atlas, 2000.0), (0, vec![0, 3]));
    write_all(&mut atlas);
    assert_eq!(show(&mut atlas, 2000.0), (3, vec![0, 3]));
    write_all(&mut atlas);
    assert_eq!(pages(&atlas), [3]);
    atlas.clear();
    assert_eq!(show(&mut atlas, 2000.0), (4, vec![4]));
}

#[test]
fn art_that_is_no_longer_drawn_makes_way_and_is_never_shown_in_place_of_the_new() {
    let mut atlas = Atlas::default();
    let kept = draw(&mut atlas, 1.0, &[sprite(0, 0)])[0].uv;
    for passing in 1..50 {
        let slots = draw(&mut atlas, 1.0, &[sprite(0, 0), sprite(passing, 0)]);
        assert_eq!((slots[0].uv, slots[1].is_stale), (kept, passing > 3));
        write_all(&mut atlas);
        assert!(!atlas.find(&sprite(passing, 0)).unwrap().is_stale);
    }
    assert_eq!(pages(&atlas), [0]);
    // Its old place is another's now, so it has no stand-in.
    assert!(draw(&mut atlas, 1.0, &[sprite(1, 1)])[0].is_stale);
}

#[test]
fn a_frame_that_needs_more_than_a_page_gets_another() {
    let mut atlas = Atlas::default();
    let keys: Vec<_> = (0..5).map(|address| sprite(address, 0)).collect();
    let used: Vec<_> = draw(&mut atlas, 1.0, &keys).iter().map(|slot| slot.page).collect();
    assert_eq!(used, [0, 0, 0, 0, 1]);
    // It goes again once the scene has less in it.
    for _ in 0..REPACK_FRAMES + 5 {
        write_all(&mut atlas);
        assert!(!draw(&mut atlas, 1.0, &keys[4..])[0].is_stale);
    }
    assert_eq!(pages(&atlas), [2]);
}

#[test]
fn a_whole_new_set_of_art_waits_a_frame_for_the_room_of_the_old() {
    let mut atlas = Atlas::default();
    for level in 0..5 {
        let keys = [0, 1, 2, 3].map(|address| sprite(4 * level + address, 0));
        for _ in 0..2 {
            draw(&mut atlas, 1.0, &keys);
            write_all(&mut atlas);
        }
        assert!(draw(&mut atlas, 1.0, &keys).iter().all(|slot| !slot.is_stale));
    }
    assert_eq!(pages(&atlas), [0]);
}

#[test]
fn a_sprite_that_waits_for_room_keeps_its_stand_in() {
    let mut atlas = Atlas::default();
    let at_scale = |step| [0, 1, 2, 3].map(|address| sprite(address, step));
    let places =
        |slots: Vec<Slot>| slots.iter().map(|slot| (slot.page, slot.uv, slot.is_stale)).collect::<Vec<_>>();
    let old = places(draw(&mut atlas, 1.0, &at_scale(0)));
    write_all(&mut atlas);
    for _ in 0..5 {
        assert_eq!(places(draw(&mut atlas, 1.0, &at_scale(1))), old);
    }
}

/// So many frames of sprites with these sizes. Gives their places.
fn draw_shapes(atlas: &mut Atlas, pixels: f32, frames: u32, sizes: &[(u32, u32)]) -> Vec<Slot> {
    let mut slots = Vec::new();
    for _ in 0..frames {
        atlas.begin(Viewport::new(Vec2::splat(pixels), 1.0));
        slots.clear();
        for (address, size) in sizes.iter().enumerate() {
            let key = sprite(address, 0);
            let insert =
                |atlas: &mut Atlas| atlas.insert(key, *size, Rect::default(), Source::Svg(String::new()));
            slots.push(atlas.find(&key).unwrap_or_else(|| insert(atlas)));
        }
        write_all(atlas);
    }
    slots
}

#[test]
fn shapes_that_can_never_share_a_page_are_not_painted_again_and_again() {
    let mut atlas = Atlas::default();
    draw_shapes(&mut atlas, 1.0, 3 * REPACK_FRAMES, &[(2032, 400), (400, 1700)]);
    assert_eq!(pages(&atlas), [0, 1]);
}

#[test]
fn a_scene_that_overflows_only_for_its_order_ends_up_on_one_page() {
    // The second goes beside the first, and so is in the way of the tall one.
    let sizes = [(800, 800), (700, 600), (900, 2040)];
    let mut atlas = Atlas::default();
    draw_shapes(&mut atlas, 1.0, REPACK_FRAMES + 5, &sizes[..2]);
    let slots = draw_shapes(&mut atlas, 1.0, 8, &sizes);
    assert!(slots.iter().all(|slot| !slot.is_stale));
    assert_eq!(pages(&atlas), [1]);
}

#[test]
fn a_phone_whose_page_is_nearly_full_gets_a_small_one_beside_it_and_is_not_repacked() {
    let sizes = [(2900, 1300), (2900, 1300), (1000, 1000)];
    let mut atlas = Atlas::default();
    draw_shapes(&mut atlas, 1700.0, REPACK_FRAMES + 5, &sizes[..2]);
    draw_shapes(&mut atlas, 1700.0, 3 * REPACK_FRAMES, &sizes);
    let held: Vec<_> = atlas.pages.iter().map(|page| (page.number, page.side)).collect();
    assert_eq!(held, [(0, 2992), (1, SMALL_SIDE)]);
}

#[test]
fn a_slow_painter_is_left_to_finish_a_new_page() {
    let mut atlas = Atlas::default();
    draw(&mut atlas, 500.0, &[sprite(1, 0)]);
    write_all(&mut atlas);
    for _ in 0..3 * REPACK_FRAMES {
        draw(&mut atlas, 2000.0, &[sprite(1, 0)]);
    }
    assert_eq!(pages(&atlas), [0, 1]);
}
