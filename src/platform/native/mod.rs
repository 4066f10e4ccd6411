//! The game in a desktop window.

mod events;
mod folder;
mod keys;

pub use folder::Folder;

use super::painter::Painter;
use super::sound::{SoundBank, Speaker};
use crate::engine::frame::Frame;
use crate::shell::app::{App, Launch};
use crate::shell::catalogue::Catalogue;
use crate::shell::input::Input;
use crate::shell::link::Link;
use crate::shell::messages::Output;
use crate::shell::messages::mirror::Cursor;
use crate::shell::pacing::Wake;
use crate::shell::problem::Problem;
use crate::shell::viewport::Host;
use events::Events;
use macroquad::miniquad::conf::{self, LinuxBackend};
use macroquad::miniquad::{CursorIcon, window};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::{Duration, Instant};

const NO_WINDOW: &str =
    "priests-and-ufos: cannot open a window: no display with OpenGL (solve and verify need none)";
/// The window can sleep until input or until a time, but not both. So a countdown looks for input this often, in seconds.
const LONGEST_NAP: f64 = 0.1;

pub struct Platform {
    events: Events,
    painter: Painter,
    sounds: SoundBank,
    speaker: Speaker,
    /// Unlike macroquad's `get_time`, this never jumps when the computer's clock is set.
    opened: Instant,
    /// How long to wait before the next frame, unless there is input.
    nap: f64,
    is_fullscreen: bool,
}

pub fn open_window(
    games: Catalogue,
    link: Link,
    main_loop: impl AsyncFnOnce(App, Platform) + 'static,
) -> Result<(), Problem> {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let (storage, entropy) = (Box::new(Folder::for_user()), RandomState::new().hash_one(0));
    let app = App::new(Launch { games, link, host: Host::Window, locale, storage, entropy })?;

    // miniquad panics when it finds no display.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {
        eprintln!("{NO_WINDOW}");
        std::process::exit(1);
    }));
    let has_only_wayland =
        std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some();
    let linux_backend = if has_only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    let conf = super::window::conf(conf::Platform {
        blocking_event_loop: true,
        linux_backend,
        ..Default::default()
    });
    macroquad::Window::from_config(conf, async move {
        std::panic::set_hook(usual_hook);
        main_loop(app, Platform::new()).await;
    });
    Ok(())
}

impl Platform {
    fn new() -> Self {
        Self {
            events: Events::subscribe(),
            painter: Painter::new(),
            sounds: SoundBank::default(),
            speaker: Speaker::default(),
            opened: Instant::now(),
            nap: 0.0,
            is_fullscreen: false,
        }
    }

    /// In seconds.
    pub fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    /// What has happened since the last frame, in order.
    pub fn inputs(&mut self) -> Vec<Input> {
        let inputs = self.events.take();
        if inputs.is_empty() {
            std::thread::sleep(Duration::from_secs_f64(self.nap));
        }
        inputs
    }

    /// Always: the window shows a new picture after every turn of the loop.
    pub fn is_frame_due(&self) -> bool {
        true
    }

    pub fn paint(&mut self, frame: &Frame) {
        self.painter.paint(&frame.canvas);
    }

    /// Does what the app has asked for, and asks for the next frame if it wants one.
    pub fn finish_frame(&mut self, app: &mut App) {
        for output in app.take_outputs() {
            self.carry_out(output);
        }
        window::set_mouse_cursor(match app.mirror().cursor {
            Cursor::Arrow => CursorIcon::Default,
            Cursor::Hand => CursorIcon::Pointer,
            Cursor::Crosshair => CursorIcon::Crosshair,
        });
        let wake = if self.events.inputs.is_empty() { app.wake() } else { Wake::NextFrame };
        self.nap = if let Wake::After(seconds) = wake { seconds.min(LONGEST_NAP) } else { 0.0 };
        if wake != Wake::OnInput {
            window::schedule_update();
        }
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Post(message) if message["type"] == "finished" => {
                // Nobody may be reading, and the game goes on regardless.
                writeln!(std::io::stdout(), "{}", message["result"]).ok();
            }
            Output::Post(_) | Output::Announce(_) | Output::KeyUsed => {}
            Output::Play(cue) => self.speaker.play(self.sounds.samples(cue)),
            Output::Silence => self.speaker.silence(),
            Output::Copy { code, as_link } => {
                window::clipboard_set(&if as_link {
                    format!("priests-and-ufos.html#replay={code}")
                } else {
                    code
                });
                self.events.inputs.push(Input::Copied);
            }
            Output::Enlarge => {
                self.is_fullscreen = !self.is_fullscreen;
                window::set_fullscreen(self.is_fullscreen);
            }
            Output::Quit => window::order_quit(),
        }
    }
}
