//! The course's `Ruler`. It decides which disks are thrown in each trial, and how many points each disk
//! gives.
//!
//! The random numbers of a trial depend only on the seed, the round and the trial, so nothing that the player
//! does changes the disks. Stored results depend on every number in this file, and on the order in which the
//! random numbers are used.

pub use super::disk::{Disk, DiskColour, Throw, Worth};
use super::field::Field;
use super::settings::Mode;
use crate::engine::ballistics::GRAVITY;
use crate::engine::{Vec3, vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;

/// For each trial of round 1 in the rounds mode: the largest number of disks, and the highest speed.
const COUNT: [u32; 10] = [1, 1, 2, 2, 2, 3, 3, 3, 4, 5];
const SPEED: [u32; 10] = [4, 5, 5, 6, 6, 6, 7, 7, 8, 8];
const LOWEST_SPEED: u32 = 4;
/// The horizontal speed of a disk is chosen from a range that is this much higher than that of its upward
/// speed.
const EXTRA_ACROSS: u32 = 11;
/// Where disks start in the rounds mode: the distance to the side, the height, and the depth.
const SIDE: f32 = 18.0;
const START_HEIGHTS: RangeInclusive<u32> = 6..=9;
const START_DEPTHS: RangeInclusive<f32> = -2.5..=2.5;

/// The timed mode: disks start at this corner, or at one of its mirror images in x and z.
const CORNER: Vec3 = Vec3::new(15.0, 0.5, 9.0);
const TIMED_COUNTS: RangeInclusive<u32> = 1..=4;
const HIGHEST_FACTOR: f32 = 5.0;
/// The timed mode: the lowest speed factor is 1 plus this much for each round. `MOST_FACTOR_RISE` limits the
/// rise.
const FACTOR_RISE: f32 = 0.5;
const MOST_FACTOR_RISE: f32 = 3.5;
/// The timed mode: the speeds along x and z are each the speed factor times a number from this range.
const FACTOR_MULTIPLES: RangeInclusive<u32> = 1..=3;
const TIMED_UP_SPEEDS: RangeInclusive<f32> = 11.0..=16.0;
const SMALLEST_SIZE: u32 = 2;

/// The swarm uses the same numbers as the benchmark in `bench/peers/swarm.js`.
const SWARM_WIDTH: f32 = 0.56;
const SWARM_HEIGHTS: RangeInclusive<f32> = 6.0..=10.0;
const SWARM_DEPTHS: RangeInclusive<f32> = -18.0..=18.0;
const SWARM_SPEEDS: [RangeInclusive<f32>; 3] = [15.0..=21.0, 4.0..=10.0, -2.0..=2.0];

const WIND_SPEEDS: RangeInclusive<u32> = 6..=16;
/// The gap between the top of the highest throw and the ceiling.
const HEADROOM: f32 = 0.3;

/// The kinds of disk in the rounds mode: colour, width and base points. `docs/changing-the-games.md` adds one.
pub const KINDS: &[(DiskColour, f32, u32)] =
    &[(DiskColour::Blue, 3.0, 1), (DiskColour::Green, 2.0, 2), (DiskColour::Red, 1.0, 3)];

#[derive(Clone, Copy)]
pub struct Ruler {
    pub mode: Mode,
    pub seed: u32,
}

type Random = Xoshiro256PlusPlus;

impl Ruler {
    pub fn field(self) -> Field {
        match self.mode {
            Mode::Rounds(last) => {
                let [_, up] = speeds(last, COUNT.len() as u32 - 1);
                let ceiling = ceiling_over(*START_HEIGHTS.end() as f32, *up.end() as f32);
                Field { floor: -2.0, ceiling, half_width: 20.0, half_depth: 3.0 }
            }
            Mode::Timed => {
                let ceiling = ceiling_over(CORNER.y, *TIMED_UP_SPEEDS.end());
                Field { floor: 0.0, ceiling, half_width: 17.0, half_depth: 11.0 }
            }
            Mode::Swarm(_) => {
                Field { floor: -2.0, ceiling: f32::MAX, half_width: f32::MAX, half_depth: f32::MAX }
            }
        }
    }

    /// The wind's speed along x. It changes direction in each round, so that rounds feel different.
    pub fn wind(self, round: u32) -> f32 {
        let first_way = either_way(&mut self.dice(0, 0));
        let way = if round % 2 == 1 { first_way } else { -first_way };
        way * self.dice(0, round).random_range(WIND_SPEEDS) as f32
    }

    /// The random generator for one trial. No trial is in round 0, so the wind uses that round.
    fn dice(self, round: u32, trial: u32) -> Random {
        // One number holds all three: the seed in its top 32 bits, the round in the next 8, and the trial in the rest.
        let seed_bits = u64::from(self.seed) << 32;
        let round_bits = u64::from(round) << 24;
        Random::seed_from_u64(seed_bits | round_bits | u64::from(trial))
    }

    /// The disks to throw in a trial. Rounds count from 1, and trials from 0.
    pub fn trial(self, round: u32, trial: u32) -> impl Iterator<Item = Throw> {
        let mut rng = self.dice(round, trial);
        let count = rng.random_range(self.count(round, trial));
        (0..count).map(move |_| match self.mode {
            Mode::Rounds(_) => from_a_side(&mut rng, round, trial),
            Mode::Timed => from_a_corner(&mut rng, round),
            Mode::Swarm(_) => into_the_swarm(&mut rng),
        })
    }

    /// The smallest and largest number of disks in a trial.
    pub fn count(self, round: u32, trial: u32) -> RangeInclusive<u32> {
        match self.mode {
            Mode::Rounds(_) => round..=COUNT[trial as usize] + round - 1,
            Mode::Timed => TIMED_COUNTS,
            Mode::Swarm(_) => 1..=1,
        }
    }
}

/// The ranges of the horizontal speed and the upward speed in the rounds mode.
pub fn speeds(round: u32, trial: u32) -> [RangeInclusive<u32>; 2] {
    let faster_by = |more: u32| LOWEST_SPEED + more..=SPEED[trial as usize] + more;
    [faster_by(round - 1 + EXTRA_ACROSS), faster_by(round - 1)]
}

/// The range of the speed factor in the timed mode.
pub fn factors(round: u32) -> RangeInclusive<f32> {
    1.0 + (FACTOR_RISE * round as f32).min(MOST_FACTOR_RISE)..=HIGHEST_FACTOR
}

/// The chances, out of 30, of sizes 2, 3 and 4 in the timed mode. They are equal in round 1. Later rounds have
/// more small disks.
pub fn size_odds(round: u32) -> [u32; 3] {
    [9 + round, 10, 11 - round]
}

fn ceiling_over(height: f32, up: f32) -> f32 {
    height + up * up / (2.0 * GRAVITY) + HEADROOM
}

fn either_way(rng: &mut Random) -> f32 {
    if rng.random() { 1.0 } else { -1.0 }
}

fn one_of<T: Copy>(rng: &mut Random, choices: &[T]) -> T {
    // A `u32` gives the same number on every computer. A `usize` might not.
    choices[rng.random_range(0..choices.len() as u32) as usize]
}

fn from_a_side(rng: &mut Random, round: u32, trial: u32) -> Throw {
    let side = either_way(rng);
    let from = vec3(SIDE * side, rng.random_range(START_HEIGHTS) as f32, rng.random_range(START_DEPTHS));
    let [across, up] = speeds(round, trial).map(|range| rng.random_range(range));
    let (colour, width, base) = one_of(rng, KINDS);
    let disk = Disk { colour, width, worth: Worth::Rounds { base, across, up } };
    Throw { disk, from, velocity: vec3(-side * across as f32, up as f32, 0.0) }
}

fn from_a_corner(rng: &mut Random, round: u32) -> Throw {
    let corner = vec3(either_way(rng), 1.0, either_way(rng));
    let factor = rng.random_range(factors(round));
    let size = timed_size(rng, round);
    let colour = one_of(rng, &[DiskColour::Red, DiskColour::Blue, DiskColour::White]);
    let x = factor * rng.random_range(FACTOR_MULTIPLES) as f32;
    let z = factor * rng.random_range(FACTOR_MULTIPLES) as f32;
    let velocity = vec3(-corner.x * x, rng.random_range(TIMED_UP_SPEEDS), -corner.z * z);
    let disk = Disk { colour, width: size as f32, worth: Worth::Timed { factor, size } };
    Throw { disk, from: corner * CORNER, velocity }
}

fn timed_size(rng: &mut Random, round: u32) -> u32 {
    let [small, medium, large] = size_odds(round);
    let roll = rng.random_range(0..small + medium + large);
    if roll < small {
        SMALLEST_SIZE
    } else if roll < small + medium {
        SMALLEST_SIZE + 1
    } else {
        SMALLEST_SIZE + 2
    }
}

fn into_the_swarm(rng: &mut Random) -> Throw {
    let side = either_way(rng);
    let (colour, _, _) = one_of(rng, KINDS);
    let from = vec3(SIDE * side, rng.random_range(SWARM_HEIGHTS), rng.random_range(SWARM_DEPTHS));
    let [across, up, away] = SWARM_SPEEDS.map(|speeds| rng.random_range(speeds));
    let disk = Disk { colour, width: SWARM_WIDTH, worth: Worth::Nothing };
    Throw { disk, from, velocity: vec3(-side * across, up, away) }
}
