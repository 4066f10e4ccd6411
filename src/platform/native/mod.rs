//! The game in a desktop window.

#[cfg_attr(not(feature = "clipboard"), path = "no_clipboard.rs")]
mod clipboard;
mod events;
pub(crate) mod files;
mod folder;
mod fonts;
mod keys;
mod size;
mod start;
#[cfg_attr(not(feature = "svg"), path = "no_svg.rs")]
pub(crate) mod svg;
mod waiting;

pub use folder::Folder;
pub use start::start;

use super::painter::Painter;
use super::sound::{SoundBank, Speaker};
use crate::addons::game::Catalogue;
use crate::graphics::frame::Frame;
use crate::graphics::picture::DEVICE_FONTS;
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::shell::app::{App, Launch};
use crate::shell::input::Input;
use crate::shell::messages::Output;
use crate::shell::messages::mirror::Cursor;
use crate::shell::viewport::Host;
use clipboard::Clipboard;
use events::Events;
use macroquad::miniquad::conf::{self, LinuxBackend};
use macroquad::miniquad::{CursorIcon, date, window};
use size::Size;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::rc::Rc;
use std::time::Instant;
use waiting::Waiting;

const NO_WINDOW: &str = if cfg!(feature = "cli") {
    "priests-and-ufos: cannot open a window: no display with OpenGL (solve, verify and grade need none)"
} else {
    "error: cannot open a window: no display with OpenGL (`cargo web` makes a page, which needs none)"
};

pub struct Platform {
    events: Events,
    painter: Painter,
    sounds: SoundBank,
    speaker: Speaker,
    /// Unlike macroquad's `get_time`, this never jumps when the computer's clock is set.
    opened: Instant,
    waiting: Waiting,
    clipboard: Clipboard,
    size: Size,
    program: String,
}

pub fn open_window(
    games: Catalogue,
    link: Link,
    main_loop: impl AsyncFnOnce(App, Platform) + 'static,
) -> Result<(), Problem> {
    let program = program_name(games);
    DEVICE_FONTS.get_or_init(|| fonts::find_glyph);
    let locale = sys_locale::get_locale().unwrap_or_default();
    let (storage, entropy) = (Rc::new(Folder::for_user(&program)), RandomState::new().hash_one(0));
    let app = App::new(Launch {
        games,
        link,
        host: Host::Window,
        locale,
        storage,
        tab_storage: None,
        entropy,
        date: date::now,
    })?;

    // miniquad panics when it finds no display.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {
        eprintln!("{NO_WINDOW}");
        std::process::exit(1);
    }));
    let has_only_wayland =
        std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some();
    let linux_backend = if has_only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    let conf = super::window::conf(
        games,
        conf::Platform { blocking_event_loop: true, linux_backend, ..Default::default() },
    );
    macroquad::Window::from_config(conf, async move {
        std::panic::set_hook(usual_hook);
        main_loop(app, Platform::new(program)).await;
    });
    Ok(())
}

/// A student's own game is named after its program's file, so that it never touches the saves of another game.
fn program_name(games: Catalogue) -> String {
    let file = std::env::current_exe().unwrap_or_default();
    match file.file_stem().filter(|_| games.only_game().is_some()) {
        Some(name) => name.to_string_lossy().into_owned(),
        None => folder::OUR_PROGRAM.into(),
    }
}

impl Platform {
    fn new(program: String) -> Self {
        // An input method (IME) would take the letter keys before the game gets them.
        window::set_ime_enabled(false);
        macroquad::file::set_pc_assets_folder(&files::root().to_string_lossy());
        Self {
            events: Events::subscribe(),
            painter: Painter::new(),
            sounds: SoundBank::default(),
            speaker: Speaker::default(),
            opened: Instant::now(),
            waiting: Waiting::default(),
            clipboard: Clipboard::default(),
            size: Size::at_start(),
            program,
        }
    }

    /// The seconds since the window opened.
    pub fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    /// What has happened since the last frame, in order.
    pub fn inputs(&mut self) -> Vec<Input> {
        let inputs = self.events.take();
        self.waiting.begin_frame(self.events.has_any);
        inputs
    }

    /// Always true, because the window shows a new picture after every turn of the main loop.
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
        self.events.is_typing = app.is_typing();
        self.waiting.end_frame(app.wake());
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Post(message) if message["type"] == "finished" => {
                // Ignore errors, so that the game continues if standard output is closed.
                writeln!(std::io::stdout(), "{}", message["result"]).ok();
            }
            Output::Post(_) | Output::Announce(_) | Output::KeyUsed | Output::AskStudent => {}
            Output::Play(cue) => self.speaker.play(self.sounds.samples(cue)),
            Output::Silence => self.speaker.silence(),
            Output::Copy { code, as_link } => {
                let text = if as_link { format!("{}.html#replay={code}", self.program) } else { code };
                self.events.inputs.push(self.clipboard.copy(text));
            }
            Output::Enlarge => self.size.toggle_fullscreen(),
            Output::Quit => window::order_quit(),
        }
    }
}
