//! Sideshow: a night fairground of small games. `docs/architecture.md` is the guide to the code.

mod app;
mod audio;
mod fair;
mod games;
mod gfx;
mod input;
mod json;
mod platform;
mod play;
mod route;
mod save;
mod scene;
mod sim;
mod text;
mod ui;

#[cfg(test)]
#[path = "../tests/headless/mod.rs"]
mod headless;

/// This is the plain loop under macroquad's own, which steps through every sixtieth of a second that the
/// date says has passed, and so stalls when the date jumps.
fn main() {
    let route = app::opening_route();
    macroquad::miniquad::start(app::window(), move || {
        let mut shell = app::Shell::new(&route);
        Box::new(input::Window::new(move |events| shell.frame(events)))
    });
}
