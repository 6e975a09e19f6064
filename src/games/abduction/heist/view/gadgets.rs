//! The pages between nights: three gadgets to pick from, and four to give one up from.

use super::{art, words};
use crate::games::abduction::heist::rules::gadget::{Gadget, OFFERS, SLOTS};
use crate::games::abduction::heist::rules::{Command, Heist, Phase};
use crate::games::abduction::view::art::COLOR;
use crate::gfx::palette::{CREAM, DUSK, GOLD, NIGHT};
use crate::gfx::{Align, Rect};
use crate::text::{self, text};
use crate::ui::theme::{BODY, GAP, SMALL, SUBHEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const CARD: f32 = 72.0;
/// Narrow enough to leave the pause button clear.
const WIDTH: f32 = 312.0;

/// Until it `is_listening`, a press that was meant for the ray picks nothing.
pub fn page(heist: &Heist, is_listening: bool, ui: &mut Ui) -> Option<Command> {
    let is_full = heist.kit.0.len() == SLOTS;
    let is_replacing = matches!(heist.phase, Phase::Replacing(_));
    let title = if is_replacing { text!(heist::swap) } else { text!(heist::pick) };
    let foot = if is_full { TOUCH } else { 22.0 };
    let mut area = ui.dialog(title, WIDTH, OFFERS as f32 * (CARD + 4.0) + foot, COLOR);
    let foot = area.cut_bottom(foot, 4.0);
    let mut picked = None;
    // A tile that cannot yet be pressed would be too pale to read.
    let look = if is_listening { Look::Tile(DUSK) } else { Look::Plate(DUSK) };
    let button = |gadget, place, label, rect| {
        let tile = Node::button(label, rect).numbered("gadget", gadget as usize).look(look);
        tile.answer().enabled(is_listening).first_choice(place == 0)
    };
    match heist.phase {
        Phase::Choosing(offers) => {
            for (place, gadget) in offers.into_iter().enumerate() {
                let row = area.row(place, OFFERS, 4.0);
                let words::GadgetWords { name, effect } = words::gadget(gadget);
                if ui.add(button(gadget, place, text::reading(&name, effect), row)) {
                    picked = Some(place);
                }
                card(gadget, row, ui);
            }
        }
        Phase::Replacing(gadget) => {
            let row = area.cut_top(CARD, 4.0);
            ui.add(Node::picture(row, Look::Plate(NIGHT)));
            ui.add(Node::described(text!(heist::swap_for, gadget = words::gadget(gadget).name), row));
            card(gadget, row, ui);
            for (place, held) in heist.kit.0.iter().enumerate() {
                let tile = button(*held, place, words::gadget(*held).name, area.cell(place, (2, 2), 4.0));
                if ui.picture_tile(tile, art::gadget(*held)) {
                    picked = Some(place);
                }
            }
        }
        _ => {}
    }
    if is_full {
        let keep =
            Node::button(text!(heist::keep), foot.centred(220.0, TOUCH)).answer().enabled(is_listening);
        if ui.add(keep) {
            return Some(Command::Decline);
        }
    } else {
        let level = words::night_title(heist.night.number + 1, heist.next_place());
        ui.add(Node::text(text!(abduction::next_level, level), foot, BODY.size(15.0).color(GOLD)));
    }
    picked.map(|place| Command::Choose(place as u8))
}

/// Its picture, its name and what it does.
fn card(gadget: Gadget, area: Rect, ui: &mut Ui) {
    let words::GadgetWords { name, effect } = words::gadget(gadget);
    let mut inside = Rect { h: area.h - 4.0, ..area }.inset(5.0);
    ui.add(Node::art(art::gadget(gadget), inside.cut_left(58.0, GAP / 2.0).inset(3.0)));
    let style = SUBHEADING.size(17.0).align(Align::Left).shrunk_to(&name, inside.w);
    ui.add(Node::caption(name, inside.cut_top(20.0, 0.0), style));
    ui.add(Node::caption(effect, inside, SMALL.color(CREAM).align(Align::Left)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Audio;
    use crate::games::abduction::heist::tests::on_night;
    use crate::headless::languages::{in_every_translation, note_misfits};
    use crate::input::Device;

    #[test]
    fn with_four_in_hand_every_gadget_fits_both_pages_on_a_phone_held_either_way() {
        try_every_gadget();
        in_every_translation(try_every_gadget);
    }

    fn try_every_gadget() {
        let mut heist = on_night(7, 4);
        for (place, gadget) in Gadget::ALL.into_iter().enumerate() {
            let others =
                |from: usize| (from..).map(move |step| Gadget::ALL[(place + step) % Gadget::ALL.len()]);
            heist.kit.0 = others(OFFERS).take(SLOTS).collect();
            let offers = others(0).take(OFFERS).collect::<Vec<_>>().try_into().unwrap();
            for (phase, buttons) in
                [(Phase::Choosing(offers), OFFERS + 1), (Phase::Replacing(gadget), SLOTS + 1)]
            {
                heist.phase = phase;
                for screen in [Rect::new(0.0, 0.0, 360.0, 640.0), Rect::new(0.0, 0.0, 640.0, 360.0)] {
                    let mut ui = Ui::new(Device::Touch);
                    ui.begin(screen, &[], &mut Audio::default());
                    page(&heist, true, &mut ui);
                    let is_pressable = |node: &&Node| node.role.is_control() && node.rect.h >= TOUCH;
                    assert_eq!(ui.nodes().iter().filter(is_pressable).count(), buttons);
                    for node in ui.nodes() {
                        let Look::Text(style) = node.look else { continue };
                        if !style.fitted(&node.label, node.rect).holds(&node.label, node.rect) {
                            note_misfits(
                                vec![format!("{} {:?} is too long", node.label.id(), node.label)],
                                "among the gadgets",
                            );
                        }
                    }
                }
            }
        }
    }
}
