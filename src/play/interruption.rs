//! A run that was left half way, kept as its recording, and how it is taken up again.

use super::driver::Driver;
use crate::save::Interrupted;
use crate::sim::Status;
use crate::sim::link::{Header, Link};

/// How a run that was interrupted can go on.
#[derive(Clone)]
pub struct Comeback {
    /// With no recording if it has to go back to the start of a level.
    pub link: Link,
    /// What to tell the player.
    pub words: String,
}

/// `memo` is what the view wants back. There is nothing to keep of a run that has not begun.
pub fn note(driver: &dyn Driver, mut link: Link, memo: Vec<u8>, assisted: bool) -> Option<Interrupted> {
    if link.recording == Some(Default::default()) {
        return None;
    }
    (link.header.assisted, link.extra) = (assisted, memo);
    if !link.is_within_limits() {
        link.recording = None;
    }
    let (options, milestone) = driver.milestone().unzip();
    Some(Interrupted { code: link.code(), options: options.unwrap_or(link.header.options), milestone })
}

pub fn comeback(interrupted: &Interrupted, driver: &dyn Driver) -> Option<Comeback> {
    let (link, mut trial) = (Link::read(&interrupted.code).ok()?, driver.stranger());
    if link.header.revision == driver.revision()
        && trial.skip_to_end_of(&link).is_some()
        && !matches!(trial.status(), Status::Over(_))
    {
        return Some(Comeback { link, words: "You left in the middle of a run.".to_owned() });
    }
    let cause = if link.recording.is_some() {
        "The rules have changed since you left your run"
    } else {
        "Your run was too long to keep"
    };
    let place = interrupted.milestone.as_deref().unwrap_or("the beginning");
    let link = Link {
        header: Header { options: interrupted.options, assisted: false, ..link.header },
        ..Link::default()
    };
    trial.rewind_to(&link).then(|| Comeback { link, words: format!("{cause}, so it goes back to {place}.") })
}

impl Comeback {
    pub fn take_up(&self, driver: &mut dyn Driver) {
        if driver.skip_to_end_of(&self.link).is_some() || driver.rewind_to(&self.link) {
            driver.resume(&self.link.extra);
        }
    }
}
