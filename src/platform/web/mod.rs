//! The game in a web page. This code talks to the scripts in `web/host`.

pub(crate) mod files;
mod fonts;
mod host;
pub(crate) mod svg;
mod turns;

use super::painter::Painter;
use super::sound::SoundBank;
use crate::addons::game::Catalogue;
use crate::graphics::frame::Frame;
use crate::graphics::language::Language;
use crate::graphics::picture::DEVICE_FONTS;
use crate::replay::link::{Link, hosts_query};
use crate::shell::app::{App, Launch};
use crate::shell::input::Input;
use crate::shell::messages::Output;
use crate::shell::pacing::Wake;
use crate::shell::viewport::Host;
use macroquad::miniquad::conf::{self, WebGLVersion};
use serde_json::Value;
use std::process::ExitCode;
use std::rc::Rc;

pub struct Platform {
    painter: Painter,
    sounds: SoundBank,
    is_frame_due: bool,
    /// The fingerprint of the mirror that was last sent to the page.
    mirrored: u64,
    /// The part of this page's query that a copied link must keep.
    query: String,
}

/// Runs `main_loop` in the page. If the page's link has an error, the page shows the error instead.
pub fn start(games: Catalogue, main_loop: impl AsyncFnOnce(App, Platform) + 'static) -> ExitCode {
    report_panics();
    DEVICE_FONTS.get_or_init(|| fonts::find_glyph);
    let (address, locale, host, entropy): (String, String, Host, u64) = host::ask("launch", Value::Null);
    let language = Language::of_locale(&locale);
    if let Some(game) = games.only_game() {
        host::call("setTitle", game.heading(language).into());
    }
    let Some(link) = read_link(&address, games, language) else { return ExitCode::SUCCESS };
    let (date, query) = (macroquad::miniquad::date::now, hosts_query(&address, games));
    let storage = Rc::new(host::BrowserStorage("localStorage"));
    let tab_storage = Some(Rc::new(host::BrowserStorage("sessionStorage")) as _);
    match App::new(Launch { games, link, host, locale, storage, tab_storage, entropy, date }) {
        Ok(app) => {
            let conf = super::window::conf(
                games,
                conf::Platform { webgl_version: WebGLVersion::WebGL2, ..Default::default() },
            );
            turns::start(conf, async move { main_loop(app, Platform::new(query)).await });
            // miniquad has just replaced our panic hook with its own.
            report_panics();
        }
        Err(problem) => host::call("refuse", problem.describe(language).into()),
    }
    ExitCode::SUCCESS
}

/// None if the game cannot start yet. The page then shows the problem, or asks for an ID and starts again.
fn read_link(address: &str, games: Catalogue, language: Language) -> Option<Link> {
    let locked: String = host::ask("lockedOptions", Value::Null);
    let link = if locked.is_empty() {
        Link::parse(address, games)
    } else {
        Link::parse_locked(&locked, address, games)
    };
    let link = link.map_err(|problem| host::call("refuse", problem.describe(language).into())).ok()?;
    if !link.needs_student() {
        return Some(link);
    }
    let typed: String = host::ask("typedStudent", Value::Null);
    link.with_typed_student(&typed)
        .map_err(|problem| host::call("askStudent", problem.describe(language).into()))
        .ok()
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| host::call("crash", panic.to_string().into())));
}

impl Platform {
    fn new(query: String) -> Self {
        Self {
            painter: Painter::new(),
            sounds: SoundBank::default(),
            is_frame_due: false,
            mirrored: 0,
            query,
        }
    }

    /// The time in seconds.
    pub fn now(&self) -> f64 {
        host::host_now()
    }

    /// Each turn of the main loop either handles one input or draws one frame.
    pub fn inputs(&mut self) -> Vec<Input> {
        self.is_frame_due = host::host_held_length() == 0;
        if self.is_frame_due { Vec::new() } else { vec![host::receive()] }
    }

    pub fn is_frame_due(&self) -> bool {
        self.is_frame_due
    }

    pub fn paint(&mut self, frame: &Frame) {
        self.painter.paint(&frame.canvas);
    }

    /// Does what the app has asked for, and asks for the next frame if it wants one.
    pub fn finish_frame(&mut self, app: &mut App) {
        if self.is_frame_due {
            let mirror = app.mirror();
            let fingerprint = mirror.fingerprint();
            if self.mirrored != fingerprint {
                self.mirrored = fingerprint;
                host::call("mirror", mirror.to_json());
            }
        }
        for output in app.take_outputs() {
            self.carry_out(output);
        }
        host::host_wake(match app.wake() {
            Wake::NextFrame => 0.0,
            Wake::After(seconds) => seconds,
            Wake::OnInput => app.seconds_until_the_date_changes().unwrap_or(f64::INFINITY),
        });
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Post(message) => host::call("post", message),
            Output::Play(cue) => host::play(&self.sounds.samples(cue)),
            Output::Silence => host::call("silence", Value::Null),
            Output::Announce(words) => host::call("announce", words.into()),
            Output::KeyUsed => host::call("keyUsed", Value::Null),
            Output::Copy { code, as_link: false } => host::call("copy", code.into()),
            Output::Copy { code, as_link: true } => {
                host::call("copyLink", format!("{}#replay={code}", self.query).into())
            }
            Output::Enlarge => host::call("enlarge", Value::Null),
            Output::AskStudent => host::call("changeStudent", Value::Null),
            Output::Quit => {}
        }
    }
}
