//! A game as the shared screens see it, with its types erased, so that they are compiled only once.

use super::view::{Ending, Game, Menu, Overtaken, Reset};
use crate::gfx::{Gfx, Rect};
use crate::save::{Entry, Standings};
use crate::scene::Context;
use crate::sim::link::Link;
use crate::sim::{Reel, Status};
use crate::ui::Ui;

/// Who gives the commands in a run that is only being watched.
pub enum StandIn {
    Bot,
    /// With the ticks for which it has dwelt on a screen that the player stopped at.
    Recording(Reel, u32),
}

/// Which options a run has.
#[derive(Clone, Copy)]
pub enum Terms {
    /// Those chosen on the start screen.
    Chosen,
    Standard,
    Liveliest,
    Coded(u32),
    /// Those of a link, for one player.
    Challenge(u32),
}

/// Where a method is named after one of [`View`](super::View), it does the same.
pub trait Driver {
    fn game(&self) -> &'static Game;
    fn revision(&self) -> u16;
    /// Another of the same game, which knows nothing of the player.
    fn stranger(&self) -> Box<dyn Driver>;

    /// Reads the save, and takes up the player's progress.
    fn load(&mut self, cx: &mut Context) -> Standings;
    /// Stores a change to the standings, along with any to the progress, and takes up what other tabs have stored.
    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) -> Standings;
    fn has_unsaved_progress(&self) -> bool;

    /// The top ten that a run on these terms plays for, if they make sense and are scored.
    fn board(&self, terms: Terms) -> Option<&'static str>;
    /// Starts a run with a new view, and with any help that the settings ask for.
    fn begin(&mut self, terms: Terms, seed: u32, cx: &Context);
    /// Starts a link's run, with none of its commands given yet. Says whether it could.
    fn rewind_to(&mut self, link: &Link) -> bool;
    /// Goes to the end of a link's recording, and gives its checksum if the rules accept all of it.
    fn skip_to_end_of(&mut self, link: &Link) -> Option<u32>;
    fn add_ghost(&mut self, link: &Link);

    fn status(&self) -> Status;
    /// The run so far, with nobody's name or score on it.
    fn link(&self) -> Link;
    fn link_to(&self, entry: &Entry) -> Link;
    /// Whether the run is on these terms, help aside.
    fn is_on(&self, terms: Terms, cx: &Context) -> bool;
    fn caption(&self, terms: Terms) -> Option<(&'static str, String)>;
    fn can_score(&self, link: &Link) -> bool;
    fn stake(&self) -> String;
    fn is_against_the_clock(&self) -> bool;
    fn milestone(&self) -> Option<(u32, String)>;

    fn choose(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) -> bool;
    fn detour(&mut self, cx: &mut Context, ui: &mut Ui) -> Menu;
    /// Declares the interface and carries out the player's commands. Gives any request for a new run.
    fn take_input(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Reset>;
    /// Runs this frame's ticks, `haste` times as fast as the player's game speed.
    fn advance(&mut self, haste: f32, stand_in: Option<&mut StandIn>, cx: &mut Context, ui: &mut Ui);
    /// The label of the button that plays on after the results.
    fn encore(&self) -> Option<&'static str>;
    fn play_encore(&mut self, cx: &mut Context, ui: &mut Ui);
    /// Also packs the ending's details for a link.
    fn conclude(&mut self, cx: &mut Context) -> Option<(Ending, Vec<u8>)>;
    fn unpack_details(&self, bytes: &[u8]) -> Option<Vec<String>>;
    fn assisted(&self) -> bool;
    fn note_assisted(&mut self, speed: u32);
    fn saved_seed(&self) -> Option<u32>;
    fn take_overtaken(&mut self) -> Option<Overtaken>;
    /// Says whether there was a round to start again.
    fn restart_round(&mut self, cx: &mut Context, ui: &mut Ui) -> bool;
    fn abandon(&mut self);
    fn checkpoint(&mut self) -> Vec<u8>;
    fn resume(&mut self, memo: &[u8]);

    fn animate(&mut self, seconds: f32);
    fn play_music(&self, cx: &mut Context);
    fn draw(&self, gfx: &mut Gfx);
    fn draw_over_panel(&self, gfx: &mut Gfx);
    fn draw_cover(&self, terms: Terms, clear: Rect, gfx: &mut Gfx);
}

/// A frame of a run that someone else is playing. Whatever the person watching asks for is dropped.
pub fn spectate(driver: &mut dyn Driver, haste: f32, stand_in: &mut StandIn, cx: &mut Context, ui: &mut Ui) {
    ui.spectating = true;
    driver.take_input(cx, ui);
    driver.advance(haste, Some(stand_in), cx, ui);
    ui.spectating = false;
    driver.play_music(cx);
}
