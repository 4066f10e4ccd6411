//! How Hit UFO looks and sounds. It reads the controller and changes nothing in it.

mod disks;
mod field;
mod hud;
mod picking;
pub mod poster;

use super::command::{Command, GridPoint};
use super::controller::{Controller, Notice, Phase};
use super::ruler::Disk;
use super::sounds;
use crate::engine::actions::{Delay, MoveTo};
use crate::engine::colour::{GOLD, PAPER, WHITE};
use crate::engine::effects::{Effect, Effects};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::scene::Outcome;
use crate::engine::sound;
use crate::engine::texts::Text;
use crate::engine::ui::Ui;
use crate::engine::{Vec2, Vec3};

/// The "Next round" button waits this many seconds, and for the firing to stop, so that a last hasty shot does not press it.
const CARD_DELAY: f32 = 0.6;

#[derive(Default)]
pub struct View {
    effects: Effects,
    /// Exactly where the shots since the last frame went; a command's point is rounded.
    aimed: Vec<Vec3>,
    /// Seconds since a timed round was cleared.
    since_cleared: f32,
}

impl View {
    pub fn draw(&mut self, game: &Controller, ui: &mut Ui<Command>) {
        let frame = &mut *ui.frame;
        field::draw(game.ruler, frame);
        frame.swaying = game.phase == Phase::Playing;
        for &notice in &game.notices {
            self.react(notice, game, frame);
        }
        self.aimed.clear();
        if !frame.info.paused {
            disks::draw(game, frame);
            self.effects.draw(frame);
        }
        self.since_cleared =
            if game.phase == Phase::Cleared { self.since_cleared + frame.info.elapsed } else { 0.0 };
        let is_card_held = game.phase == Phase::Cleared
            && (self.since_cleared < CARD_DELAY || frame.info.is_mashing)
            && frame.info.running;
        frame.animating |= is_card_held;
        hud::draw(game, is_card_held, ui);
    }

    pub fn aim(&mut self, game: &Controller, frame: &mut Frame, at: Vec2, reach: f32) -> Command {
        let (point, disk) = picking::pick(game, frame, at, reach);
        self.aimed.push(point);
        Command::Shoot { point: GridPoint::nearest(point), disk }
    }

    fn react(&mut self, notice: Notice, game: &Controller, frame: &mut Frame) {
        let bloom = |art, size, tint| Effect::Bloom { art, size, tint };
        let sound = match notice {
            Notice::RoundBegan => {
                frame.announcements.push(Text::TitleRound.with([game.rounds.round]));
                sounds::ROUND
            }
            Notice::Launched => sounds::LAUNCH,
            Notice::Hit(disk, at) => {
                self.take_aim();
                self.burst(disk, at, frame.info.reduced_motion);
                frame.sounds.push(sounds::hit(disk.worth.points()));
                sounds::SHOT
            }
            Notice::Missed(rounded) => {
                let at = self.take_aim().unwrap_or(rounded);
                let size = 20.0 / frame.camera.project(at).scale;
                self.effects.add(bloom(Art::IconClose, [1.4 * size, size], PAPER), at, Delay::new(0.7));
                sounds::SHOT
            }
            Notice::Landed(at) => {
                return self.effects.add(bloom(Art::Ripple, [1.0, 6.0], PAPER), at, Delay::new(0.9));
            }
            Notice::Stopped => match game.phase {
                Phase::Over(Outcome::TimeUp) => sound::LOSS,
                Phase::Over(_) => sound::WIN,
                _ => {
                    frame.announcements.push(Text::TitleCleared.with([game.rounds.round]));
                    sounds::ROUND
                }
            },
        };
        frame.sounds.push(sound.into());
    }

    fn take_aim(&mut self) -> Option<Vec3> {
        (!self.aimed.is_empty()).then(|| self.aimed.remove(0))
    }

    fn burst(&mut self, disk: Disk, at: Vec3, reduced_motion: bool) {
        let ring = Effect::Bloom { art: Art::Ring, size: [disk.width * 0.6, disk.width + 2.5], tint: WHITE };
        self.effects.add(ring, at, Delay::new(0.35));
        if !reduced_motion {
            self.effects.burst(
                at,
                14,
                7.0,
                0.35 + 0.12 * disk.width,
                &[disks::tint(disk.colour), PAPER, GOLD],
            );
        }
        if let points @ 1.. = disk.worth.points() {
            let rise = Vec3::Y * if reduced_motion { 0.0 } else { 2.5 };
            self.effects.add(Effect::Points { points, tint: GOLD }, at, MoveTo::new(at + rise, 1.0));
        }
    }
}
