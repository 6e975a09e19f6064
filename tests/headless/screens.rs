//! What must hold of every screen, at every size.

use super::Player;
use crate::gfx::{Rect, TextStyle, Viewport, vec2};
use crate::text::pseudo;
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Role};

pub const SIZES: [(f32, f32); 8] = [
    (360., 640.),
    (640., 360.),
    (390., 844.),
    (844., 390.),
    (700., 700.),
    (768., 1024.),
    (1280., 720.),
    (3840., 2160.),
];

/// Plays `tour` at each size, inspecting every screen on the way, and then once in the pseudo-language.
pub fn at_every_size(route: &str, tour: impl Fn(&mut Player)) {
    at_every_size_from(|| Player::open(route), tour);
}

pub fn at_every_size_from(open: impl Fn() -> Player, tour: impl Fn(&mut Player)) {
    for (width, height) in SIZES {
        let mut player = open();
        (player.viewport, player.inspecting) = (Viewport::new(vec2(width, height), 1.0), true);
        player.wait(0.1);
        inspect(&mut player);
        tour(&mut player);
    }
    pseudo::speak(true);
    let mut player = open();
    player.wait(0.1);
    tour(&mut player);
    pseudo::speak(false);
}

/// A newcomer's first run as it holds still, and then this many turns through its lessons.
pub fn inspect_lessons(route: &str, turns: usize) {
    at_every_size(route, |player| {
        player.heeds_first_hold = true;
        player.click("Play");
        player.wait(0.8);
        inspect(player);
        player.click_at(player.viewport.screen().center());
        player.click_each(&["Pause", "How to play"]);
        for _ in 0..turns {
            player.click("Next");
        }
    });
}

pub fn inspect(player: &mut Player) {
    inspect_nodes(player);
    assert!(player.picture().vertices().iter().all(|(at, _)| at.is_finite()), "on {}", player.heading());
}

pub fn inspect_nodes(player: &Player) {
    let place = format!("on {:?} at {}", player.heading(), player.viewport.pixels);
    let (screen, zoom) = (player.viewport.screen(), player.viewport.zoom);
    let nodes = player.app.ui.nodes();
    let mirrored: Vec<&Node> = nodes.iter().filter(|node| node.role != Role::Picture).collect();
    for (index, node) in mirrored.iter().enumerate() {
        assert!(mirrored[..index].iter().all(|other| other.id != node.id), "two of {:?} {place}", node.id);
    }
    for node in nodes {
        let Node { label, rect, .. } = node;
        assert_eq!(
            screen.inset(-0.5).combine_with(*rect),
            screen.inset(-0.5),
            "{label:?} is off the screen {place}"
        );
        if node.role.is_control() {
            let least = if matches!(node.look, Look::Cell) { 24.0 } else { 43.9 };
            assert!(rect.size().min_element() * zoom > least, "{label:?} is only {} {place}", rect.size());
        }
        match node.look {
            Look::Text(style) => check_text(label, *rect, style, player, &place),
            Look::Gauge(style, ..) => {
                check_text(label, Rect { h: rect.h - 9.0, ..*rect }.inset(4.0), style, player, &place)
            }
            Look::Badge(style) => check_text(label, rect.inset(6.0), style, player, &place),
            Look::Primary | Look::Plain if matches!(node.role, Role::Button | Role::Choice { .. }) => {
                check_text(label, rect.inset(3.0), READING.size(TextStyle::SMALLEST), player, &place);
            }
            _ => {}
        }
    }
    let takes_room = |node: &&Node| {
        node.role.is_control() || node.role == Role::Text && !matches!(node.look, Look::Unpainted)
    };
    let solid: Vec<&Node> = nodes.iter().filter(takes_room).collect();
    for (index, node) in solid.iter().enumerate() {
        let clash = solid[..index].iter().find(|other| other.rect.overlaps(&node.rect.inset(0.5)));
        assert!(clash.is_none(), "{:?} overlaps {:?} {place}", node.label, clash.unwrap().label);
    }
}

fn check_text(text: &str, room: Rect, style: TextStyle, player: &Player, place: &str) {
    let zoom = player.viewport.zoom;
    assert!(style.size * zoom >= 14.0, "{text:?} is too small {place}");
    // Only a name may need the system's fonts.
    let is_typed = |letter| player.typed.iter().any(|name| name.contains(letter));
    assert!(
        text.chars().all(|letter| style.face.has(letter) || is_typed(letter)),
        "{text:?} has a letter that its typeface lacks"
    );
    let lines = style.wrap(text, room.w);
    let height = (lines.len() - 1) as f32 * style.line_height() + 0.9 * style.size;
    assert!(height <= room.h + 0.5, "{text:?} needs {height} of {} {place}", room.h);
    assert!(lines.iter().all(|line| style.width(line) <= room.w + 0.5), "{text:?} is too wide {place}");
}

/// Inspects a game's demo every few frames, which brings up whatever its HUD can show.
pub fn watch_demo(game: &str, seconds: u32) {
    at_every_size(&format!("#/{game}/demo?seed=7"), |player| {
        for _ in 0..4 * seconds {
            player.wait(0.25);
            inspect_nodes(player);
        }
        inspect(player);
    });
}
