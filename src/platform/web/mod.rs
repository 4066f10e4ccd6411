//! The game in a page. The scripts in `web/host` call the functions exported here, and answer [`host::call`].

mod host;

use super::painter::Painter;
use super::sound::SoundBank;
use crate::engine::texts::Language;
use crate::shell::director::{Director, Host, Launch, Output, Wake};
use crate::shell::link::Link;
use macroquad::miniquad::conf::{Conf, Platform, WebGLVersion};
use macroquad::miniquad::{self, EventHandler};
use serde_json::json;
use std::cell::RefCell;

struct Page {
    director: Director,
    painter: Painter,
    sounds: SoundBank,
    /// The fingerprint of what screen readers were last given.
    mirrored: u64,
}

thread_local! {
    /// The one global: the page's calls have no other way to find the game.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// The page's own scripts deliver input and frames, so miniquad's handler has nothing to do.
struct Idle;

impl EventHandler for Idle {
    fn update(&mut self) {}
    fn draw(&mut self) {}
}

pub fn run() {
    let platform = Platform { webgl_version: WebGLVersion::WebGL2, ..Platform::default() };
    miniquad::start(Conf { platform, icon: None, ..Conf::default() }, || {
        std::panic::set_hook(Box::new(|panic| host::call("crash", panic.to_string().into())));
        let (address, locale, host, entropy): (String, String, Host, u64) = host::ask("launch", json!(null));
        let language = Language::of_locale(&locale);
        let storage = Box::new(host::LocalStorage);
        match Link::parse(&address)
            .and_then(|link| Director::new(Launch { link, host, locale, storage, entropy }))
        {
            Ok(director) => {
                PAGE.set(Some(Page {
                    director,
                    painter: Painter::new(),
                    sounds: SoundBank::default(),
                    mirrored: 0,
                }));
            }
            Err(problem) => host::call("refuse", problem.describe(language).into()),
        }
        Box::new(Idle)
    });
}

fn with_page<T: Default>(work: impl FnOnce(&mut Page) -> T) -> T {
    PAGE.with_borrow_mut(|page| {
        let Some(page) = page else { return T::default() };
        let answer = work(page);
        page.pass_on_outputs();
        answer
    })
}

impl Page {
    fn pass_on_outputs(&mut self) {
        for output in self.director.take_outputs() {
            match output {
                Output::Post(message) => host::call("post", message),
                Output::Play(cue) => host::play(&self.sounds.samples(cue)),
                Output::Hush => host::call("hush", json!(null)),
                Output::Announce(words) => host::call("announce", words.into()),
                Output::Copy { code, as_link } => {
                    host::call("copy", json!({ "code": code, "asLink": as_link }))
                }
                Output::Enlarge => host::call("enlarge", json!(null)),
                Output::Quit => {}
            }
        }
    }
}

/// Takes the input that the page holds ready. Returns whether it meant anything.
#[unsafe(no_mangle)]
extern "C" fn game_input(now: f64) -> bool {
    with_page(|page| page.director.input(host::receive(), now))
}

#[unsafe(no_mangle)]
extern "C" fn game_frame(now: f64) {
    with_page(|page| {
        page.painter.paint(page.director.frame(now));
        if let Some(mirror) = page.director.mirror(&mut page.mirrored) {
            host::call("mirror", mirror);
        }
    });
}

/// Seconds until the next frame is wanted; less than 0 if none is.
#[unsafe(no_mangle)]
extern "C" fn game_wake() -> f64 {
    with_page(|page| match page.director.wake() {
        Wake::NextFrame => 0.0,
        Wake::After(seconds) => seconds,
        Wake::OnInput => -1.0,
    })
}

/// The page has a new GL context in place of one that was lost.
#[unsafe(no_mangle)]
extern "C" fn game_new_context() {
    with_page(|page| page.painter = Painter::new());
}
