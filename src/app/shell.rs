//! Joins the app to the window, the speaker, the gamepad and the page.

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::screen_size;

use super::{App, catalogue};
use crate::audio::Speaker;
use crate::gfx::{Exposure, Gfx, Screen, TEXT_FONT, Viewport};
use crate::input::{Devices, Frame, Signal, WindowEvent};
use crate::platform::{self, DeviceStorage, Host, PageEvent, PageState};
use crate::scene::Picture;
use crate::ui::Mirror;

pub fn opening_route() -> String {
    platform::opening_route(&catalogue::examples(), |fragment| catalogue::find(fragment).is_ok())
}

pub fn window() -> Conf {
    Conf {
        window_title: "Sideshow".to_owned(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        ..Default::default()
    }
}

pub struct Shell {
    app: App,
    host: Host,
    devices: Devices,
    gfx: Gfx,
    screen: Screen,
    exposure: Option<Exposure>,
    speaker: Speaker,
    mirror: Mirror,
    /// As the page was last told it.
    state: PageState,
    can_draw: bool,
    last_frame: f64,
}

impl Shell {
    pub fn new(route: &str) -> Self {
        let host = Host::new(TEXT_FONT);
        let entropy = (host.date() * 1000.0) as u64 as u32;
        Self {
            app: App::new(route, Box::new(DeviceStorage::default()), host.system(), entropy),
            devices: Devices::default(),
            gfx: Gfx::new(),
            screen: Screen::new(),
            exposure: None,
            speaker: Speaker::new(),
            mirror: Mirror::default(),
            state: PageState::default(),
            can_draw: true,
            last_frame: host.clock(),
            host,
        }
    }

    pub fn frame(&mut self, events: Vec<WindowEvent>) {
        let Self { app, host, .. } = self;
        let now = host.clock();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)) as f32;
        let timing_offset = app.cx.settings().timing_offset as f32 / 1000.0;
        self.speaker.listen(&mut app.cx.audio, now, timing_offset);
        let viewport = Viewport::new(screen_size().into(), host.pixel_ratio());

        // The page goes first: it may have moved the focus that a key then acts on.
        let mut signals: Vec<_> = host.page_events().into_iter().map(Signal::Page).collect();
        let keys = app.cx.settings().keys;
        let frame = Frame { pixels_per_unit: viewport.pixels_per_unit, now, seconds };
        signals.extend(self.devices.read(events, &host.pads(), frame, &keys));
        app.cx.now = host.date() as u32;
        app.update(seconds, viewport, &signals);
        for errand in app.cx.errands.drain(..) {
            host.run(errand);
        }
        if let Some(address) = app.address.take() {
            host.show_route(&address.fragment, address.replace);
        }
        self.can_draw &= !signals.contains(&Signal::Page(PageEvent::GraphicsLost));
        if self.can_draw {
            app.draw(&mut self.gfx);
        }
        let state = app.page_state();
        if std::mem::replace(&mut self.state, state) != state {
            host.show_state(state);
        }
        if !self.can_draw {
            return;
        }

        if let Some(picture) = app.take_picture() {
            self.exposure = Some(Exposure::new(picture));
        }
        app.art_is_ready =
            self.screen.show(&mut self.gfx, signals.contains(&Signal::Page(PageEvent::Exposed)));
        if let Some(exposure) = self.exposure.take_if(|_| app.art_is_ready) {
            host.keep_picture(self.screen.develop(exposure));
            app.cx.picture = Picture::Ready;
        }

        let settings = app.cx.settings();
        let volumes = [settings.music_volume, settings.effects_volume];
        let [music, effects] =
            volumes.map(|percent| if settings.muted { 0.0 } else { percent as f32 / 100.0 });
        self.speaker.play(&mut app.cx.audio, music, effects, app.cx.seconds);

        if let Some(json) = self.mirror.update(&app.ui, viewport.zoom, app.cx.seconds) {
            host.show_mirror(&json);
        }
    }
}
