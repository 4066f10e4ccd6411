//! How Hit UFO looks and sounds. It reads the controller and changes nothing in it.

mod banner;
pub mod cards;
mod disks;
mod landscape;
mod lights;
mod picking;
pub mod poster;
mod reactions;
mod scoreboard;
mod sizes;
mod switches;
mod tray;
mod wind;

use super::command::{Command, GridPoint};
use super::controller::{Controller, Phase};
use super::event::Event;
use super::judge::Verdict;
use super::settings::{Mode, Motion};
use super::text;
use crate::engine::clock::STEP;
use crate::engine::events::EventReader;
use crate::engine::{Rect, Vec2};
use crate::graphics::frame::Frame;
use crate::graphics::layout::BAR;
use crate::graphics::style::Style;
use crate::graphics::ui::{Ui, panels};
use lights::Lights;
use reactions::Reactions;

/// After a round is cleared, the last disk bursts for this many seconds before the card appears.
const CARD_DELAY: f32 = 0.6;
/// For how many seconds a notice says that a cloaked disk cannot be hit.
const CLOAK_NOTE: f32 = 2.0;
/// If the last frame is more than this many steps old, a shot is checked against where the disks are now.
/// Otherwise a very low frame rate would give the player targets that do not move.
const OLDEST_PICTURE: u32 = 6;

#[derive(Default)]
pub struct View {
    pub reader: EventReader,
    reactions: Reactions,
    lights: Lights,
    /// Seconds since a timed round was cleared.
    since_cleared: f32,
    /// The seconds until the notice about cloaked disks disappears.
    cloak_note: f32,
    /// The step of play that was last drawn.
    drawn_step: u32,
}

impl View {
    /// Turns the controller's new events into animations and sounds, and advances the animations.
    pub fn update(&mut self, game: &Controller, frame: &mut Frame) {
        self.drawn_step = game.played;
        self.cloak_note -= frame.info.elapsed;
        for event in self.reader.read(&game.events) {
            self.reactions.react(event, game, frame);
            if matches!(event, Event::Cloaked | Event::Missed(_, Verdict::Cloaked(_))) {
                self.cloak_note = CLOAK_NOTE;
            }
        }
        self.reactions.aimed.clear();
        self.reactions.effects.update(frame);
        if !game.ruler.mode.is_swarm() {
            self.lights.update(&game.score, frame);
        }
        let is_cleared = game.phase == Phase::Cleared;
        self.since_cleared = if is_cleared { self.since_cleared + frame.info.elapsed } else { 0.0 };
        frame.animating |= is_cleared && (self.is_card_delayed(frame) || frame.info.is_mashing);
    }

    pub fn draw(&self, game: &Controller, frame: &mut Frame) {
        let lake = landscape::draw(game, frame);
        frame.swaying = game.phase == Phase::Playing;
        if !game.ruler.mode.is_swarm() {
            self.lights.draw(lake, frame);
        }
        if game.flights.feels_wind() {
            wind::draw(game.wind, (game.played as f32 + frame.info.blend) * STEP, frame);
        }
        if !frame.info.paused {
            disks::draw(game, frame);
            self.reactions.effects.draw(frame);
        }
    }

    pub fn on_gui(&self, game: &Controller, motion: Motion, ui: &mut Ui<Command>) {
        let frame = &mut *ui.frame;
        scoreboard::draw(game, frame);
        match (game.phase, game.ruler.mode) {
            _ if frame.info.paused => {}
            (_, Mode::Swarm(size)) if frame.info.free_choice => switches::swarm_bar(size, motion, ui),
            (_, Mode::Swarm(_)) => {}
            (Phase::Waiting, _) if !frame.info.playback => cards::start(game, motion, ui),
            (Phase::Cleared, _) if !frame.info.playback && !self.is_card_delayed(frame) => {
                cards::cleared(game, ui)
            }
            _ => self.draw_hud(game, frame),
        }
    }

    pub fn aim(&mut self, game: &Controller, frame: &mut Frame, at: Vec2, reach: f32) -> Command {
        if game.played > self.drawn_step + OLDEST_PICTURE {
            picking::catch_up(game, frame);
        }
        let (point, disk) = picking::pick(game, frame, at, reach);
        self.reactions.aimed.push(point);
        Command::Shoot { point: GridPoint::nearest(point), disk }
    }

    fn draw_hud(&self, game: &Controller, frame: &mut Frame) {
        tray::draw(game, frame);
        if game.phase != Phase::Playing {
            return;
        }
        banner::draw(game, frame);
        if self.cloak_note > 0.0 {
            let below_bar = Rect { y: frame.stage.y + BAR, ..frame.stage };
            panels::notice(frame, &frame.say(text::UFO_CLOAKED), below_bar, Style::body(13.0));
        }
    }

    /// While the X-ray stops time, the delay would never end, so there is none.
    fn is_card_delayed(&self, frame: &Frame) -> bool {
        self.since_cleared < CARD_DELAY && frame.info.running
    }
}
