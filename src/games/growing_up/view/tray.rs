//! The activities on offer in the planner, each with what it would do.

use super::forecast::Forecast;
use super::handling::{Handling, Source, TILE};
use super::sheet::Sheet;
use super::{art, gauges, wording};
use crate::games::growing_up::rules::teaching::Change;
use crate::gfx::palette::{CREAM, INK};
use crate::gfx::{Align, Rect, vec2};
use crate::text::{Text, list, sentences, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Role};

const BADGE: f32 = 22.0;

pub fn effects(forecast: &Forecast, activity: usize) -> Text {
    let life = forecast.life;
    let about = life.activity(activity);
    let name = wording::activity(about);
    let changes = wording::all_changes(forecast.offer(activity));
    let partner =
        life.content.activity_index(&about.partner).map(|index| wording::activity(life.activity(index)));
    let partner = partner.unwrap_or_default();
    if about.kinds.is_empty() {
        return text!(growing_up::effects, activity = name, changes, partner);
    }
    let kinds = list(about.kinds.iter().copied().map(wording::cue));
    sentences([
        text!(growing_up::kinds_and_effects, activity = name, kinds, changes, partner),
        if life.leads_to_dream(activity) { text!(growing_up::leads_to_dream) } else { Text::default() },
    ])
}

pub fn tile(sheet: &mut Sheet, forecast: &Forecast, handling: &Handling, activity: usize, rect: Rect) {
    let life = sheet.life;
    let about = life.activity(activity);
    let name = wording::activity(about);
    let on = handling.chosen() == Some(Source::Tile(activity));
    let tile = Node::new(Role::Choice { on }, name.clone(), rect, Look::Tile(CREAM));
    sheet.ui.add(tile.numbered(TILE, activity).enabled(!life.timetable.is_full()));
    sheet.ui.add(Node::described(effects(forecast, activity), rect).numbered("effects", activity));

    let offer = forecast.offer(activity);
    let mut face = Rect { h: rect.h - 4.0, ..rect }.inset(5.0);
    let chips = face.cut_bottom(20.0, 0.0);
    sheet.ui.add(Node::art(art::icon(about), face.cut_left(face.w * 0.36, 2.0)));
    let name_style = READING.size(19.0).color(INK).shrunk_to(&name, face.w);
    sheet.ui.add(Node::caption(name, face, name_style));
    numbers(sheet, offer, chips);
    let badges = [(&art::DREAM, life.leads_to_dream(activity)), (&art::CLOSENESS, offer.closeness > 0)];
    let mut corner = Rect { h: BADGE, ..rect }.offset(vec2(1.0, -4.0));
    for (sprite, _) in badges.into_iter().filter(|(_, applies)| *applies) {
        sheet.ui.add(Node::art(sprite, corner.cut_right(BADGE, 0.0)));
    }
}

/// Each gain and the change of mood, as an icon and a number.
fn numbers(sheet: &mut Sheet, offer: Change, mut row: Rect) {
    let gains = offer.stats.changes().map(|(stat, gain)| (&art::STATS[stat as usize], gain));
    let all: Vec<_> = gains.chain([(art::mood(if offer.mood < 0 { 0 } else { 100 }), offer.mood)]).collect();
    let style = READING.size(14.0).color(INK).align(Align::Left);
    let icon = (row.w / 7.2).min(20.0);
    let width = |change: i32| style.width(&gauges::signed(change)) + 1.0;
    row = row.centred(all.iter().map(|(_, change)| 1.3 * icon + width(*change)).sum(), row.h);
    let spare = (row.w - all.iter().map(|(_, change)| icon + width(*change)).sum::<f32>()) / all.len() as f32;
    for (sprite, change) in all {
        sheet.ui.add(Node::art(sprite, row.cut_left(icon, 0.0)));
        sheet.ui.add(Node::caption(gauges::signed(change), row.cut_left(width(change), spare), style));
    }
}
