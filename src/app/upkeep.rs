//! Looks after storage that is failing, or that the browser will not keep.

use crate::platform::Lifespan;
use crate::scene::Context;
use crate::text::{Text, sentences, text};

const RETRY_SECONDS: f32 = 5.0;
/// Stored once the player has been warned. It is no setting, since it must not follow them to another browser.
const WARNED: &str = "warned";

#[derive(Default)]
pub struct Upkeep {
    since_retry: f32,
    /// How long storage lasts, if not for good.
    pub lifespan: Option<Lifespan>,
}

impl Upkeep {
    /// Offers storage what it has refused, now and then and on leaving. In play that would be a stutter.
    pub fn update(&mut self, is_playing: bool, cx: &mut Context) {
        self.since_retry += cx.seconds;
        if cx.focus_lost || self.since_retry >= RETRY_SECONDS && !is_playing {
            self.since_retry = 0.0;
            cx.saves.retry();
        }
    }

    pub fn note_lifespan(&mut self, lifespan: Lifespan, cx: &mut Context) {
        self.lifespan = Some(lifespan);
        if cx.saves.text(WARNED).is_none() {
            cx.saves.replace_all(&[(WARNED, "true".to_owned())]);
            let advice = match lifespan {
                Lifespan::AWeek => text!(saves::install_or_export),
                Lifespan::ThisVisit => text!(saves::export),
            };
            cx.notices.push(sentences([warning(lifespan), advice]));
        }
    }
}

pub fn warning(lifespan: Lifespan) -> Text {
    match lifespan {
        Lifespan::AWeek => text!(saves::last_a_week),
        Lifespan::ThisVisit => text!(saves::last_this_visit),
    }
}
