//! A model of a player who looks: it picks a disk, takes time to reach it, and is a little off.

use super::seat::{Seat, Tally};
use priests_and_ufos::engine::pool::Handle;
use priests_and_ufos::engine::{Vec2, vec2};
use priests_and_ufos::shell::input::Input;

#[derive(Clone, Copy)]
pub struct Aimer {
    pub name: &'static str,
    /// Seconds from seeing a disk to moving.
    pub reaction: f32,
    /// Fitts's law: the move takes this many seconds for each bit of log2(1 + distance / width).
    pub seconds_a_bit: f32,
    /// How far off the pointer lands, in CSS pixels. This and the next are standard deviations.
    pub hand_error: f32,
    /// How early or late the press comes, in seconds. So a fast disk is harder to hit.
    pub timing_error: f32,
    pub habit: Habit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    Fair,
    /// Is called away once in so many shots, and has to find the disk again.
    Interrupted(u32),
    /// Pauses, moves the pointer at leisure, resumes, and fires as soon as it can.
    PausesToAim,
    /// Has so few frames a second that the disks stand still, and fires at them as they are drawn.
    SlowFrames(f32),
}

const fn aimer(
    name: &'static str,
    reaction: f32,
    seconds_a_bit: f32,
    hand_error: f32,
    timing_error: f32,
) -> Aimer {
    Aimer { name, reaction, seconds_a_bit, hand_error, timing_error, habit: Habit::Fair }
}

pub const CARELESS: Aimer = aimer("careless", 0.38, 0.14, 12.0, 0.11);
pub const ORDINARY: Aimer = aimer("ordinary", 0.3, 0.11, 7.5, 0.072);
pub const SHARP: Aimer = aimer("sharp", 0.22, 0.07, 4.0, 0.04);
/// It takes a model to the round that is to be measured.
pub const FLAWLESS: Aimer = aimer("flawless", 0.45, 0.0, 0.0, 0.0);

/// A finger lands this many times as far off as a mouse.
const FINGER_ERROR: f32 = 1.3;
/// Seconds between looks at an empty sky.
const GLANCE: f32 = 0.1;
/// Seconds that even a ready hand needs to answer a new picture.
const QUICKEST_PRESS: f32 = 0.25;

/// A disk as the eye follows it, in the frame's pixels.
struct Sighting {
    disk: Handle,
    at: Vec2,
    velocity: Vec2,
    scale: f32,
}

impl Aimer {
    pub fn play(self, mut seat: Seat) -> Tally {
        self.play_until(&mut seat, u32::MAX);
        seat.tally()
    }

    /// Plays until the game ends, or `round` begins.
    pub fn play_until(self, seat: &mut Seat, round: u32) {
        let mut pointer = seat.player.frame().stage.center();
        while seat.plays_on() && seat.round() < round {
            let nearest =
                sightings(seat).min_by(|a, b| a.at.distance(pointer).total_cmp(&b.at.distance(pointer)));
            match nearest.filter(|_| seat.stat("ammo") != Some(0)) {
                Some(target) => pointer = self.shoot_at(&target, pointer, seat).unwrap_or(pointer),
                None => seat.wait(GLANCE),
            }
        }
    }

    /// Returns where it fired. None if the disk went first.
    fn shoot_at(self, target: &Sighting, pointer: Vec2, seat: &mut Seat) -> Option<Vec2> {
        const USUAL_WIDTH: f32 = 3.0;
        let bits = (1.0 + target.at.distance(pointer) / (USUAL_WIDTH * target.scale)).log2();
        let reaching = (self.reaction + self.seconds_a_bit * bits) * (1.0 + 0.15 * seat.slip());
        let began = seat.player.now;
        match self.habit {
            Habit::PausesToAim if seat.hitbox(target.disk.slot).is_some() => pause(seat),
            Habit::Interrupted(shots) if seat.stat("shots")? % shots == shots - 1 => {
                pause(seat);
                seat.wait(reaching + self.reaction);
            }
            Habit::SlowFrames(rate) => seat.wait(((reaching - QUICKEST_PRESS) * rate).ceil() / rate),
            _ => seat.wait(reaching),
        }
        let hitbox = loop {
            sightings(seat).find(|seen| seen.disk == target.disk)?;
            match seat.hitbox(target.disk.slot) {
                Some(hitbox) => break hitbox,
                None => seat.wait(GLANCE / 2.0),
            }
        };
        // Timing goes wrong only with a disk that has been moving.
        let mut timing_error =
            self.timing_error * ((seat.player.now - began) as f32 / self.reaction).min(1.0);
        if let Habit::SlowFrames(_) = self.habit {
            seat.player.now += f64::from(QUICKEST_PRESS);
            timing_error = 0.0;
        }
        let velocity = sightings(seat).find(|seen| seen.disk == target.disk)?.velocity;
        let hand_error =
            self.hand_error * if seat.device.is_finger { FINGER_ERROR } else { 1.0 } / seat.zoom();
        let at =
            hitbox.at + velocity * timing_error * seat.slip() + vec2(seat.slip(), seat.slip()) * hand_error;
        seat.fire(at);
        Some(at)
    }
}

fn pause(seat: &mut Seat) {
    seat.player.input(Input::Pause);
    seat.player.input(Input::Resume);
    seat.wait(0.0);
}

/// Cloaked disks too, since they show faintly.
fn sightings(seat: &Seat) -> impl Iterator<Item = Sighting> {
    const MOMENT: f32 = 0.01;
    let (world, camera) = (seat.player.recorder().scene.world(), seat.player.frame().camera);
    world.actions.jobs().map(move |job| {
        let place = world.objects.info(job.target).unwrap().transform.position;
        let [now, soon] =
            [place, place + job.action.velocity().unwrap() * MOMENT].map(|at| camera.project(at));
        Sighting { disk: job.target, at: now.at, velocity: (soon.at - now.at) / MOMENT, scale: now.scale }
    })
}
