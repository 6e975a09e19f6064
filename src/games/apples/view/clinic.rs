//! The pages of the training mode, and the first of them, which sets up a round.

use super::{GREEN, history, profiles, report};
use crate::games::apples::rules::drill::SPEEDS;
use crate::games::apples::save::{Profile, Register};
use crate::gfx::Rect;
use crate::play::Menu;
use crate::scene::Context;
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const COLUMN_HEIGHT: f32 = 3.0 * (TOUCH + GAP);

pub enum Page {
    Setup,
    Profiles(profiles::Form),
    /// On the latest round, with the seconds for which it has been showing.
    Report(f32),
    History(history::Chart),
}

/// Where a page leads.
pub enum Turn {
    To(Page),
    Close,
    Start,
}

pub fn show(page: &mut Option<Page>, register: &mut Register, cx: &mut Context, ui: &mut Ui) -> Menu {
    let Some(open) = page else { return Menu::Start };
    // Nobody should have to fill in a form before a first round.
    if register.profiles.is_empty() && !matches!(open, Page::Profiles(_)) {
        let _ = register.add(cx.fresh_seed(), &cx.settings().player_name(0));
    }
    let turn = match open {
        Page::Setup => setup(register, ui),
        Page::Profiles(form) => profiles::page(form, register, cx, ui),
        Page::Report(age) => register.profile().and_then(|profile| report::page(profile, age, cx, ui)),
        Page::History(chart) => register.profile().and_then(|profile| history::page(profile, chart, cx, ui)),
    };
    match turn {
        Some(Turn::Start) => return Menu::Play,
        Some(Turn::To(next)) => *open = next,
        Some(Turn::Close) => *page = None,
        None => {}
    }
    Menu::Detour
}

fn setup(register: &mut Register, ui: &mut Ui) -> Option<Turn> {
    let (tall, profile) = (ui.screen().is_tall(), register.profile()?);
    let (width, height) = if tall { (310.0, 2.0 * COLUMN_HEIGHT) } else { (590.0, COLUMN_HEIGHT) };
    let mut area = ui.dialog("Training", width, height + GAP + TOUCH, GREEN);
    let foot = area.cut_bottom(TOUCH, GAP);
    let mut left =
        if tall { area.cut_top(COLUMN_HEIGHT, 0.0) } else { area.cut_left(area.w / 2.0, 2.0 * GAP) };
    let who = left.cut_top(TOUCH, GAP);
    let who = Node::button(format!("Profile: {}", profiles::label(register, profile, who.w - 76.0)), who);
    let changes_profile = ui.add(who).then(|| Turn::To(Page::Profiles(Default::default())));

    let mut plan = profile.plan();
    ui.choice(
        left.cut_top(TOUCH, GAP),
        &[("1 minute", 1), ("3 minutes", 3), ("5 minutes", 5)],
        &mut plan.minutes,
    );
    ui.choice(left.cut_top(TOUCH, GAP), &[("Small", 0), ("Medium", 1), ("Large", 2)], &mut plan.size);
    speed(&mut plan.speed, area.cut_top(TOUCH, GAP), ui);
    ui.checkbox("Adapt the speed", area.cut_top(TOUCH, GAP), &mut plan.adaptive);
    let note = if plan.adaptive {
        "Faster after three catches in a row, and slower after a miss."
    } else {
        "The speed stays as you set it."
    };
    ui.add(Node::text(note, area.cut_top(TOUCH, 0.0), SMALL).id("note"));
    if plan != profile.plan() {
        register.change(|profile: &mut Profile| {
            (profile.minutes, profile.speed, profile.adaptive, profile.size) =
                (plan.minutes, plan.speed, plan.adaptive, plan.size);
        });
    }
    let buttons = [
        (Node::button("Back", foot.column(0, 3, GAP)), Turn::Close),
        (Node::button("Progress", foot.column(1, 3, GAP)), Turn::To(Page::History(Default::default()))),
        (Node::primary("Start", foot.column(2, 3, GAP)), Turn::Start),
    ];
    ui.pick(buttons).or(changes_profile).or(ui.back().then_some(Turn::Close))
}

fn speed(speed: &mut u8, row: Rect, ui: &mut Ui) {
    *speed -=
        u8::from(ui.add(Node::button("Slower", row.column(0, 3, GAP)).enabled(*speed > *SPEEDS.start())));
    ui.add(Node::reading("Speed", *speed, row.column(1, 3, GAP), Look::Text(READING.size(18.0))));
    *speed += u8::from(ui.add(Node::button("Faster", row.column(2, 3, GAP)).enabled(*speed < *SPEEDS.end())));
}
