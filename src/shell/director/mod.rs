//! The course's `SSDirector`. It owns the scene that is playing and the stack of cards over it, takes
//! input in order, and describes each frame.

mod drawing;
mod input;
mod keyboard;
mod messages;
mod pacing;
mod play;
mod requests;

pub use input::{Input, Key};
pub use messages::Output;
pub use pacing::Wake;
pub(super) use play::Play;
pub(super) use requests::{Overlay, Request};

use super::link::Link;
use super::options::{Name, Options};
use super::problem::Problem;
use super::replay::Replay;
use super::save::{Saves, Storage};
use super::session::Session;
use super::xray::Xray;
use crate::engine::Vec2;
use crate::engine::frame::Frame;
use crate::engine::texts::Language;
use input::Hands;
use pacing::Pacing;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// What the game runs in.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub enum Host {
    Window,
    Page,
    /// A frame that may not go fullscreen.
    Frame,
    /// A page of its own with no fullscreen, as on an iPhone.
    PlainPage,
}

/// What the platform knows at the start.
pub struct Launch {
    pub link: Link,
    pub host: Host,
    pub locale: String,
    pub storage: Box<dyn Storage>,
    /// Where random seeds come from.
    pub entropy: u64,
}

pub struct Director {
    /// What is playing or was last chosen. It has a seed only if the link gave one.
    pub(super) options: Options,
    pub(super) host: Host,
    pub(super) saves: Saves,
    pub(super) language: Language,
    pub(super) muted: bool,
    pub(super) slow: bool,
    /// None at the menu.
    pub(super) play: Option<Play>,
    /// The game is paused while there are any.
    pub(super) overlays: Vec<Overlay>,
    pub(super) xray: Option<Xray>,
    dice: Xoshiro256PlusPlus,
    hands: Hands,
    pacing: Pacing,
    viewport: Viewport,
    frame: Frame,
    outputs: Vec<Output>,
}

/// The window, in CSS pixels.
#[derive(Clone, Copy, Default)]
struct Viewport {
    size: Vec2,
    /// Screen pixels to a CSS pixel.
    density: f32,
    calm: bool,
}

impl Viewport {
    /// CSS pixels to a layout pixel: everything grows on a large screen, and shrinks only where it must.
    fn zoom(self) -> f32 {
        let roomy = (self.size / Vec2::new(1050.0, 620.0)).min_element();
        let upright = (self.size / Vec2::new(320.0, 470.0)).min_element();
        let level = (self.size / Vec2::new(470.0, 320.0)).min_element();
        roomy.max(upright.max(level).min(1.0)).max(0.01)
    }
}

impl Director {
    pub fn new(launch: Launch) -> Result<Self, Problem> {
        let Launch { link: Link { options, replay }, host, locale, storage, entropy } = launch;
        let saves = Saves::open(storage);
        let linked = options.given(Name::Lang).map(|lang| Language::of_locale(&Name::Lang.spell(lang)));
        quad_rand::srand(entropy);
        let mut director = Self {
            options,
            host,
            language: linked.or(saves.current.language).unwrap_or(Language::of_locale(&locale)),
            muted: saves.current.muted || !options.is(Name::Sound, "on"),
            saves,
            slow: false,
            play: None,
            overlays: Vec::new(),
            xray: (options.is(Name::Xray, "on") && options.is(Name::Help, "on")).then(Xray::default),
            dice: Xoshiro256PlusPlus::seed_from_u64(entropy),
            hands: Hands::default(),
            pacing: Pacing::default(),
            viewport: Viewport::default(),
            frame: Frame::default(),
            outputs: Vec::new(),
        };
        match replay {
            Some(code) => director.play = Some(Play::watch(Replay::decode(&code)?)?),
            None => director.open(options),
        }
        director.follow_up();
        Ok(director)
    }

    /// Replaces whatever is playing with a new scene, or with the menu.
    fn open(&mut self, options: Options) {
        let seed = options.given(Name::Seed).unwrap_or_else(|| self.dice.random());
        self.options = options;
        self.play = Session::open(options.with(Name::Seed, seed)).map(Play::new);
    }

    /// After anything that may have changed the game: records help, and reports a start or an ending.
    fn follow_up(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.session.trail.set_recording(self.xray.is_some());
        if play.is_playback() {
            play.notice_ending();
            return;
        }
        let status = play.session.scene.status();
        if play.ending.is_none() && (self.xray.is_some() || status.helped || self.slow && status.aiming) {
            play.session.assist();
        }
        if !status.waiting && !std::mem::replace(&mut play.has_started, true) {
            self.outputs.push(messages::started(play.session.game.name));
        }
        if let Some(ending) = play.notice_ending() {
            if let Some(merit) = ending.merit.filter(|_| !play.session.is_assisted()) {
                let key = play.session.record.options.record_key();
                self.saves.change(&|save| save.record(&key, merit));
            }
            self.outputs.extend(play.session.result().map(messages::finished));
        }
    }

    pub(super) fn has_help(&self) -> bool {
        self.options.is(Name::Help, "on")
    }

    /// Whether the player may leave this game and these options.
    pub(super) fn has_free_choice(&self) -> bool {
        self.options.is(Name::Menu, "on") || self.play.is_none()
    }

    pub(super) fn is_playback(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_playback)
    }

    pub fn session(&self) -> Option<&Session> {
        self.play.as_ref().map(|play| &play.session)
    }

    /// The frame as last described.
    pub fn last_frame(&self) -> &Frame {
        &self.frame
    }

    /// What the platform is to do, in order.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }
}
