//! What must hold of every screen, at every size.

use super::Player;
use super::languages::{in_every_translation, note_misfits, understudies};
use crate::gfx::{Rect, TextStyle, Viewport, vec2};
use crate::text::{glossary, pseudo};
use crate::ui::theme::LABEL;
use crate::ui::{Label, Layout, Look, Node, Role, slider_label};

/// The first two are the smallest phone, both ways up.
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

/// Plays `tour` at each size, inspecting every screen on the way. Then it does so in each other language on the
/// smallest phone, and plays it once in the pseudo-language.
pub fn at_every_size(route: &str, tour: impl Fn(&mut Player)) {
    at_every_size_from(|| Player::open(route), tour);
}

pub fn at_every_size_from(open: impl Fn() -> Player, tour: impl Fn(&mut Player)) {
    let play = |(width, height)| {
        let mut player = open();
        (player.viewport, player.inspecting) = (Viewport::new(vec2(width, height), 1.0), true);
        player.wait(0.1);
        inspect(&mut player);
        tour(&mut player);
    };
    SIZES.into_iter().for_each(play);
    in_every_translation(|| SIZES[..2].iter().copied().for_each(play));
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
    let picture = player.picture();
    assert!(picture.vertices().iter().all(|(at, _)| at.is_finite()), "on {}", player.heading());
    let overhanging = picture.overhanging.iter().filter(|words| glossary::english_of(words).is_some());
    let mut misfits: Vec<_> = overhanging.map(|words| format!("{words:?} runs off the screen")).collect();
    // Only a line with a long name in it may be cut short, or a row of a top ten, which two names share.
    let has_long_name = player.typed.iter().any(|name| name.len() > 12) || player.heading() == "Scoreboard";
    let may_be_cut =
        |english: &str| has_long_name || english.contains("WWW") || english.starts_with("Player ");
    let cut = glossary::CUT.take().into_iter().filter(|(english, _)| !may_be_cut(english));
    misfits.extend(cut.map(|(english, words)| format!("{words:?}, for {english:?}, is cut short")));
    note_misfits(misfits, &place(player));
}

pub fn inspect_nodes(player: &Player) {
    let nodes = player.nodes_as_shown();
    let mut misfits = Vec::new();
    let mirrored: Vec<&Node> = nodes.iter().filter(|node| node.role != Role::Picture).collect();
    for (index, node) in mirrored.iter().enumerate() {
        if mirrored[..index].iter().any(|other| other.id == node.id) {
            misfits.push(format!("two of {:?}", node.id));
        }
    }
    for node in nodes {
        misfits.extend(
            misfit(node, player).map(|misfit| format!("{} {:?} {misfit}", node.label.id(), node.label)),
        );
    }
    for (node, (room, style)) in nodes.iter().filter_map(|node| Some((node, room_for_words(node)?))) {
        let too_long = understudies(node.label.id())
            .into_iter()
            .filter(|(_, words)| !style.fitted(words, room).holds(words, room));
        misfits.extend(
            too_long
                .map(|(id, words)| format!("{id} {words:?} is too long for {:.0} by {:.0}", room.w, room.h)),
        );
    }
    let takes_room = |node: &&Node| {
        node.role.is_control() || node.role == Role::Text && !matches!(node.look, Look::Unpainted)
    };
    let solid: Vec<&Node> = nodes.iter().filter(takes_room).collect();
    for (index, node) in solid.iter().enumerate() {
        let clash = solid[..index].iter().find(|other| other.rect.overlaps(&node.rect.inset(0.5)));
        misfits.extend(
            clash.map(|other| format!("{} {:?} overlaps {:?}", node.label.id(), node.label, other.label)),
        );
    }
    note_misfits(misfits, &place(player));
}

fn place(player: &Player) -> String {
    format!("on {:?} at {}", player.heading(), player.viewport.pixels)
}

fn misfit(node: &Node, player: &Player) -> Option<String> {
    let screen = player.viewport.screen().inset(-0.5);
    if screen.combine_with(node.rect) != screen {
        return Some("is off the screen".to_owned());
    }
    let least = if matches!(node.look, Look::Cell) { 24.0 } else { 43.9 };
    if node.role.is_control() && node.rect.size().min_element() * player.viewport.zoom <= least {
        return Some(format!("is only {}", node.rect.size()));
    }
    // Languages' own names may be in the system's fonts, whose widths only a browser knows.
    let (room, style) = room_for_words(node).filter(|_| !node.id.starts_with("lang:"))?;
    let style = style.fitted(&node.label, room);
    // Only a name may need the system's fonts.
    let is_name = |letter| player.typed.iter().any(|name| name.contains(letter));
    if style.size * player.viewport.zoom < 14.0 {
        Some("is too small".to_owned())
    } else if !node.label.chars().all(|letter| style.face.has(letter) || is_name(letter)) {
        Some("has a letter that its typeface lacks".to_owned())
    } else if !style.holds(&node.label, room) {
        Some(format!(
            "is {:.0} long, and does not fit {:.0} by {:.0}",
            style.width(&node.label),
            room.w,
            room.h
        ))
    } else {
        None
    }
}

fn room_for_words(node: &Node) -> Option<(Rect, TextStyle)> {
    let rect = node.rect;
    match (node.look, &node.role) {
        (Look::Text(style), _) => Some((rect, style)),
        (Look::Gauge(style, ..), _) => Some((Rect { h: rect.h - 9.0, ..rect }.inset(4.0), style)),
        (Look::Badge(style), _) => Some((rect.inset(6.0), style)),
        (Look::Plain, Role::Checkbox { .. }) => Some((Rect { w: rect.w - 34.0, ..rect }, LABEL)),
        (Look::Plain, Role::Slider { .. }) => Some((slider_label(rect), LABEL)),
        (Look::Primary | Look::Plain, Role::Button | Role::Choice { .. }) => {
            let Label { room, style, .. } = Label::of(node);
            Some((room, style))
        }
        _ => None,
    }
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
