//! Sideshow: a night fairground of small games. `docs/architecture.md` is the guide to the code.

mod app;
mod audio;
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
mod ui;

#[cfg(test)]
#[path = "../tests/headless/mod.rs"]
mod headless;

fn main() {
    let route = app::opening_route();
    macroquad::Window::from_config(app::window(), async move {
        let mut shell = app::Shell::new(&route);
        loop {
            shell.frame();
            macroquad::window::next_frame().await;
        }
    });
}
