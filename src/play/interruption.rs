//! A run that was left half way, kept as its recording, and how it is taken up again.

use super::session::Session;
use super::view::{OptionsOf, View};
use crate::save::Interrupted;
use crate::sim::link::Link;
use crate::sim::{Code, Rules, Run, Status};

/// How a run that was interrupted can go on.
pub struct Comeback<V: View> {
    pub run: Run<V::Rules>,
    pub assisted: bool,
    /// What to tell the player.
    pub words: String,
}

pub fn note<V: View>(session: &Session<V>, assisted: bool) -> Interrupted {
    let mut link = session.link();
    link.header.assisted = assisted;
    if !link.is_within_limits() {
        link.recording = None;
    }
    let milestone = V::milestone(session.run.rules());
    let options = milestone.as_ref().map_or(link.header.options, |(options, _)| options.code());
    Interrupted { code: link.code(), options, milestone: milestone.map(|(_, name)| name) }
}

/// `seed` is the one that the route asks for, if any.
pub fn comeback<V: View>(interrupted: &Interrupted, seed: Option<u32>) -> Option<Comeback<V>> {
    let Link { header, recording, .. } = Link::read(&interrupted.code).ok()?;
    if seed.is_some_and(|seed| seed != header.seed) {
        return None;
    }
    let replayed = recording
        .as_ref()
        .filter(|_| header.revision == V::Rules::REVISION)
        .and_then(|recording| Run::<V::Rules>::replay(header.options, header.seed, recording).ok());
    if let Some((run, _)) = replayed.filter(|(run, _)| !matches!(run.rules().status(), Status::Over(_))) {
        return Some(Comeback {
            run,
            assisted: header.assisted,
            words: "You left in the middle of a run.".to_owned(),
        });
    }
    let cause = if recording.is_some() {
        "The rules have changed since you left your run"
    } else {
        "Your run was too long to keep"
    };
    let place = interrupted.milestone.as_deref().unwrap_or("the beginning");
    let run = Run::new(&OptionsOf::<V>::from_code(interrupted.options)?, header.seed);
    Some(Comeback { run, assisted: false, words: format!("{cause}, so it goes back to {place}.") })
}
