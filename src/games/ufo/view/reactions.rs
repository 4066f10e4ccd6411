//! Turns the controller's events into sparks, words and sounds.

use super::disks;
use crate::addons::report::Outcome;
use crate::engine::actions::{Delay, Fly, MoveTo, Sequence};
use crate::engine::{Vec3, vec2, vec3};
use crate::games::ufo::controller::{Controller, Phase};
use crate::games::ufo::event::Event;
use crate::games::ufo::gun::Gun;
use crate::games::ufo::judge::Verdict;
use crate::games::ufo::motion::Impact;
use crate::games::ufo::ruler::Disk;
use crate::games::ufo::settings::Mode;
use crate::games::ufo::{art, sounds, text};
use crate::graphics::colour::{Colour, GOLD, PAPER, WHITE};
use crate::graphics::effects::{Effect, Effects};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::picture::Picture;
use crate::sound;
use crate::sound::Sound;
use quad_rand::gen_range;

const MINT: Colour = Colour::hex(0x9ff0c8);
const ROSE: Colour = Colour::hex(0xff9d8a);

#[derive(Default)]
pub struct Reactions {
    pub effects: Effects,
    /// The exact points of the shots since the last frame. The point in a command is rounded.
    pub aimed: Vec<Vec3>,
}

impl Reactions {
    pub fn react(&mut self, event: Event, game: &Controller, frame: &mut Frame) {
        let sound = match event {
            Event::RoundBegan => {
                frame.announcements.push(text::TITLE_ROUND.with([game.rounds.round]));
                sounds::ROUND
            }
            Event::TrialDue { .. } => sounds::LAUNCH,
            Event::Hit { disk, at, .. } => {
                self.next_aimed_point();
                self.burst(disk, at, frame);
                self.eject_pilot(at, game.ruler.field().floor, frame);
                frame.sounds.push(sounds::hit(disk.worth.points()));
                sounds::SHOT
            }
            Event::Missed(rounded, verdict) => {
                let at = self.next_aimed_point().unwrap_or(rounded);
                let size = 20.0 / frame.camera.project(at).scale;
                self.bloom(art::ICON_CLOSE, [1.4 * size, size], PAPER, at, 0.7);
                if matches!(verdict, Verdict::Cloaked(_)) {
                    self.say(text::TITLE_TOO_EARLY, PAPER, at, 1.0, frame);
                }
                if game.gun.is_some_and(Gun::is_empty) {
                    self.say(text::TITLE_EMPTY, ROSE, at, -1.0, frame);
                }
                sounds::SHOT
            }
            Event::DryFired(rounded) => {
                let at = self.next_aimed_point().unwrap_or(rounded);
                let words = text::TITLE_EMPTY;
                // Without this check, rapid presses would draw the words many times in one place.
                if !self.effects.is_showing(words) {
                    self.effects.add(Effect::Words { words, tint: ROSE }, at, Delay::new(0.4));
                }
                sounds::DRY_CLICK
            }
            Event::Streak(length, at) => {
                self.bloom(art::RING, [2.0, 16.0], GOLD, at, 0.6);
                self.say(text::TITLE_STREAK.with([length]), GOLD, at, 2.0, frame);
                return frame.sounds.push(sounds::streak(length));
            }
            Event::CleanTrial(at) => {
                self.sparks(at, 22, 12.0, 0.4, &[MINT, GOLD, ROSE], frame);
                self.say(text::TITLE_CLEAN, MINT, at, 1.0, frame);
                sounds::CLEAN
            }
            Event::Struck(Impact::Knock(at)) => {
                self.bloom(art::ICON_STAR, [1.0, 3.0], GOLD, at, 0.25);
                self.sparks(at, 6, 6.0, 0.3, &[GOLD, WHITE], frame);
                sounds::KNOCK
            }
            Event::Struck(Impact::Skip(at)) => {
                self.splash(at, frame);
                sounds::SKIP
            }
            Event::Landed(at) => return self.splash(at, frame),
            Event::Escaped(at) => return self.bloom(art::RING, [3.0, 0.2], PAPER, at, 0.3),
            Event::Stopped(_) => ending_sound(game, frame),
            _ => return,
        };
        frame.sounds.push(sound.into());
    }

    fn next_aimed_point(&mut self) -> Option<Vec3> {
        (!self.aimed.is_empty()).then(|| self.aimed.remove(0))
    }

    fn bloom(&mut self, art: Picture, size: [f32; 2], tint: Colour, at: Vec3, seconds: f32) {
        self.effects.add(Effect::Bloom { art, size, tint }, at, Delay::new(seconds));
    }

    fn sparks(&mut self, at: Vec3, count: u32, speed: f32, size: f32, tints: &[Colour], frame: &Frame) {
        if !frame.info.reduced_motion {
            self.effects.burst(at, count, speed, size, tints);
        }
    }

    fn splash(&mut self, at: Vec3, frame: &Frame) {
        self.bloom(art::RIPPLE, [1.0, 6.0], PAPER, at, 0.9);
        self.sparks(at, 7, 4.0, 0.28, &[PAPER], frame);
    }

    fn burst(&mut self, disk: Disk, at: Vec3, frame: &Frame) {
        self.bloom(art::RING, [disk.width * 0.6, disk.width + 2.5], WHITE, at, 0.35);
        self.sparks(at, 14, 7.0, 0.35 + 0.12 * disk.width, &[disks::tint(disk.colour), PAPER, GOLD], frame);
        if let points @ 1.. = disk.worth.points() {
            self.effects.add(Effect::Points { points, tint: GOLD }, at, rising(at, frame));
        }
    }

    /// The pilot jumps out, and floats down to the lake.
    fn eject_pilot(&mut self, at: Vec3, floor: f32, frame: &Frame) {
        if !frame.info.reduced_motion {
            let aside = gen_range(-3.0, 3.0);
            let leap = Fly::new(vec3(aside, 6.0, 0.0), 0.6);
            let descent = MoveTo::new(vec3(at.x + 1.5 * aside, floor, at.z), 1.2 + 0.12 * (at.y - floor));
            let pilot = Effect::Drifter { art: art::PILOT, size: 1.6 };
            self.effects.add(pilot, at, Sequence::new(vec![leap.into(), descent.into()]));
        }
    }

    /// Shows words `lines` lines below `at`, so that they do not cover the points or each other.
    fn say(&mut self, words: Phrase, tint: Colour, at: Vec3, lines: f32, frame: &Frame) {
        const LINE_HEIGHT: f32 = 27.0;
        let spot = frame.camera.project(at);
        let at = frame.camera.unproject(spot.at + vec2(0.0, lines * LINE_HEIGHT), spot.depth);
        self.effects.add(Effect::Words { words, tint }, at, rising(at, frame));
    }
}

fn rising(from: Vec3, frame: &Frame) -> MoveTo {
    let rise = if frame.info.reduced_motion { 0.0 } else { 2.5 };
    MoveTo::new(from + Vec3::Y * rise, 1.0)
}

fn ending_sound(game: &Controller, frame: &mut Frame) -> Sound {
    let is_out_of_shots = game.ruler.mode == Mode::Timed && game.gun.is_some_and(Gun::is_empty);
    match game.phase {
        Phase::Over(outcome) if outcome == Outcome::TimeUp || is_out_of_shots => sound::LOSS,
        Phase::Over(_) => sound::WIN,
        _ => {
            frame.announcements.push(text::TITLE_CLEARED.with([game.rounds.round]));
            sounds::ROUND
        }
    }
}
