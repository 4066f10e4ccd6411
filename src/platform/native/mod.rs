//! The game in a desktop window.

mod folder;
mod keys;
mod wait;

pub use folder::Folder;

use super::painter::Painter;
use super::sound::{SoundBank, Speaker};
use crate::shell::director::{Director, Host, Input, Launch, Output, Wake};
use crate::shell::link::Link;
use crate::shell::problem::Problem;
use macroquad::miniquad::conf::{Conf, LinuxBackend, Platform};
use macroquad::miniquad::{self, CursorIcon, EventHandler, KeyCode, KeyMods, MouseButton, window};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::{Duration, Instant};

const NO_WINDOW: &str =
    "priests-and-ufos: cannot open a window: no display with OpenGL (solve and verify need none)";

struct Window {
    director: Director,
    painter: Painter,
    sounds: SoundBank,
    speaker: Speaker,
    opened: Instant,
    is_fullscreen: bool,
}

pub fn run(link: Link) -> Result<(), Problem> {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let (storage, entropy) = (Box::new(Folder::for_user()), RandomState::new().hash_one(0));
    let director = Director::new(Launch { link, host: Host::Window, locale, storage, entropy })?;

    // miniquad panics when it finds no display.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {
        eprintln!("{NO_WINDOW}");
        std::process::exit(1);
    }));
    let has_only_wayland =
        std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some();
    let linux_backend = if has_only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    let conf = Conf {
        window_title: "Priests & UFOs".into(),
        window_width: 960,
        window_height: 540,
        high_dpi: true,
        icon: None,
        platform: Platform { blocking_event_loop: true, linux_backend, ..Platform::default() },
        ..Conf::default()
    };
    miniquad::start(conf, || {
        std::panic::set_hook(usual_hook);
        let (sounds, speaker) = Default::default();
        let (painter, opened) = (Painter::new(), Instant::now());
        let mut game = Window { director, painter, sounds, speaker, opened, is_fullscreen: false };
        let (width, height) = window::screen_size();
        game.resize_event(width, height);
        Box::new(game)
    });
    Ok(())
}

impl Window {
    fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    fn send(&mut self, input: Input) {
        self.director.input(input, self.now());
        self.follow_up();
    }

    fn follow_up(&mut self) {
        for output in self.director.take_outputs() {
            match output {
                Output::Post(message) if message["type"] == "finished" => {
                    // Nobody may be reading, and the game goes on regardless.
                    writeln!(std::io::stdout(), "{}", message["result"]).ok();
                }
                Output::Post(_) | Output::Announce(_) => {}
                Output::Play(cue) => self.speaker.play(self.sounds.samples(cue)),
                Output::Hush => self.speaker.hush(),
                Output::Copy { code, as_link } => {
                    window::clipboard_set(&if as_link {
                        format!("priests-and-ufos.html#replay={code}")
                    } else {
                        code
                    });
                    self.send(Input::Copied);
                }
                Output::Enlarge => {
                    self.is_fullscreen = !self.is_fullscreen;
                    window::set_fullscreen(self.is_fullscreen);
                }
                Output::Quit => window::order_quit(),
            }
        }
        if self.director.wake() != Wake::OnInput {
            window::schedule_update();
        }
    }
}

fn in_css_pixels(x: f32, y: f32) -> [f32; 2] {
    [x, y].map(|length| length / window::dpi_scale())
}

impl EventHandler for Window {
    fn update(&mut self) {
        if let Wake::After(seconds) = self.director.wake() {
            wait::wait_for_input(Duration::from_secs_f64(seconds));
        }
    }

    fn draw(&mut self) {
        let now = self.now();
        self.painter.paint(self.director.frame(now));
        window::set_mouse_cursor(match self.director.hovered() {
            Some(_) => CursorIcon::Pointer,
            None if self.director.is_aiming() => CursorIcon::Crosshair,
            None => CursorIcon::Default,
        });
        self.follow_up();
    }

    fn resize_event(&mut self, width: f32, height: f32) {
        self.send(Input::Resize { size: in_css_pixels(width, height), density: window::dpi_scale() });
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.send(Input::Move(in_css_pixels(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.send(Input::Down { at: in_css_pixels(x, y), finger: false });
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.send(Input::Up(in_css_pixels(x, y)));
        }
    }

    fn mouse_leave_event(&mut self) {
        self.send(Input::Leave);
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let is_shortcut = modifiers.ctrl || modifiers.alt || modifiers.logo;
        if let Some(key) = keys::translate(code, modifiers.shift).filter(|_| !is_repeat && !is_shortcut) {
            self.send(Input::KeyDown(key));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        if let Some(key) = keys::translate(code, modifiers.shift) {
            self.send(Input::KeyUp(key));
        }
    }

    /// X11 says this of a window that has only lost the focus, so the stop is shown as a pause.
    fn window_minimized_event(&mut self) {
        self.send(Input::Leave);
        if self.director.is_racing() {
            self.send(Input::Pause);
        }
    }

    fn window_restored_event(&mut self) {
        self.send(Input::Visible(true));
    }
}
