//! How Hit UFO looks and sounds. It reads the controller and changes nothing in it.

mod disks;
mod field;
mod hud;
mod picking;
pub mod poster;

use super::command::Command;
use super::controller::{Controller, Notice, Phase};
use super::ruler::Disk;
use crate::engine::actions::{Delay, MoveTo};
use crate::engine::colour::{GOLD, PAPER, WHITE};
use crate::engine::effects::{Effect, Effects};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::scene::Outcome;
use crate::engine::sound::Sound;
use crate::engine::texts::Text;
use crate::engine::{Vec2, Vec3};

/// The "Next round" button waits this many seconds, so that a last hasty shot does not press it.
const BREATHER: f32 = 0.6;

#[derive(Default)]
pub struct View {
    effects: Effects,
    /// Exactly where the shots since the last frame went; a command's point is rounded.
    aimed: Vec<Vec3>,
    /// Seconds since a timed round was cleared.
    breather: f32,
}

impl View {
    pub fn draw(&mut self, game: &Controller, frame: &mut Frame) {
        field::draw(game.ruler, frame);
        frame.swaying = game.phase == Phase::Playing;
        for &notice in &game.notices {
            self.react(notice, game, frame);
        }
        self.aimed.clear();
        if !frame.moment.paused {
            disks::draw(game, frame);
            self.effects.draw(frame);
        }
        self.breather = if game.phase == Phase::Cleared { self.breather + frame.moment.elapsed } else { 0.0 };
        let is_breathing = game.phase == Phase::Cleared && self.breather < BREATHER && frame.moment.running;
        frame.animating |= is_breathing;
        hud::draw(game, is_breathing, frame);
    }

    pub fn aim(&mut self, game: &Controller, frame: &mut Frame, at: Vec2, reach: f32) -> Command {
        let (point, disk) = picking::pick(game, frame, at, reach);
        self.aimed.push(point);
        Command::Shoot { point, disk }
    }

    fn react(&mut self, notice: Notice, game: &Controller, frame: &mut Frame) {
        let bloom = |art, size, tint| Effect::Bloom { art, size, tint };
        let sound = match notice {
            Notice::RoundBegan => {
                frame.announcements.push(Text::TitleRound.with([game.rounds.round]));
                Sound::Round
            }
            Notice::Launched => Sound::Launch,
            Notice::Hit(disk, at) => {
                self.take_aim();
                self.burst(disk, at, frame.moment.calm);
                frame.cues.push(Sound::Shot.into());
                Sound::Hit { points: disk.worth.points() }
            }
            Notice::Missed(rounded) => {
                let at = self.take_aim().unwrap_or(rounded);
                let size = 20.0 / frame.camera.project(at).scale;
                self.effects.add(bloom(Art::IconClose, [1.4 * size, size], PAPER), at, Delay::new(0.7));
                Sound::Shot
            }
            Notice::Landed(at) => {
                return self.effects.add(bloom(Art::Ripple, [1.0, 6.0], PAPER), at, Delay::new(0.9));
            }
            Notice::Stopped => match game.phase {
                Phase::Over(Outcome::TimeUp) => Sound::Loss,
                Phase::Over(_) => Sound::Win,
                _ => {
                    frame.announcements.push(Text::TitleCleared.with([game.rounds.round]));
                    Sound::Round
                }
            },
        };
        frame.cues.push(sound.into());
    }

    fn take_aim(&mut self) -> Option<Vec3> {
        (!self.aimed.is_empty()).then(|| self.aimed.remove(0))
    }

    fn burst(&mut self, disk: Disk, at: Vec3, calm: bool) {
        let ring = Effect::Bloom { art: Art::Ring, size: [disk.width * 0.6, disk.width + 2.5], tint: WHITE };
        self.effects.add(ring, at, Delay::new(0.35));
        if !calm {
            self.effects.burst(
                at,
                14,
                7.0,
                0.35 + 0.12 * disk.width,
                &[disks::colour(disk.livery), PAPER, GOLD],
            );
        }
        if let points @ 1.. = disk.worth.points() {
            let rise = Vec3::Y * if calm { 0.0 } else { 2.5 };
            self.effects.add(Effect::Points { points, tint: GOLD }, at, MoveTo::new(at + rise, 1.0));
        }
    }
}
