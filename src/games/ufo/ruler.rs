//! The course's `Ruler`: what is thrown in each trial, and what it is worth.
//!
//! Each trial is drawn from (seed, round, trial) alone, so nothing that the player does changes the disks.

use crate::engine::ballistics::Field;
use crate::engine::{Vec3, vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;

pub const MOST_DISKS: u32 = 100_000;
const COUNT: [u32; 10] = [1, 1, 2, 2, 2, 3, 3, 3, 4, 5];
const SPEED: [u32; 10] = [4, 5, 5, 6, 6, 6, 7, 7, 8, 8];

/// The kinds of the rounds mode: colour, width and base points.
pub const KINDS: [(Livery, f32, u32); 3] =
    [(Livery::Blue, 3.0, 1), (Livery::Green, 2.0, 2), (Livery::Red, 1.0, 3)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Rounds(u32),
    Timed,
    /// So many disks at once.
    Swarm(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Livery {
    Blue,
    Green,
    Red,
    White,
}

/// The numbers that a disk's points come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    Rounds { base: u32, across: u32, up: u32 },
    Timed { factor: f32, size: u32 },
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disk {
    pub livery: Livery,
    pub width: f32,
    pub worth: Worth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub disk: Disk,
    pub from: Vec3,
    pub velocity: Vec3,
}

#[derive(Clone, Copy)]
pub struct Ruler {
    pub mode: Mode,
    pub seed: u32,
}

type Dice = Xoshiro256PlusPlus;

impl Worth {
    pub fn points(self) -> u32 {
        match self {
            Self::Rounds { base, across, up } => base * ((across + up) / 2),
            Self::Timed { factor, size } => (5.0 * factor / size as f32) as u32,
            Self::Nothing => 0,
        }
    }
}

impl Ruler {
    pub fn field(self) -> Field {
        match self.mode {
            Mode::Rounds(_) => Field { floor: -2.0, half_width: 20.0, half_depth: 3.0 },
            Mode::Timed => Field { floor: 0.0, half_width: 17.0, half_depth: 11.0 },
            Mode::Swarm(_) => Field { floor: -2.0, half_width: f32::MAX, half_depth: f32::MAX },
        }
    }

    /// The throws of a trial. Rounds count from 1, and trials from 0.
    pub fn trial(self, round: u32, trial: u32) -> impl Iterator<Item = Throw> {
        let mut dice = Dice::seed_from_u64(u64::from(self.seed) << 32 | u64::from(round << 24 ^ trial));
        let count = dice.random_range(self.count(round, trial));
        (0..count).map(move |_| match self.mode {
            Mode::Rounds(_) => from_a_side(&mut dice, round, trial),
            Mode::Timed => from_a_corner(&mut dice, round),
            Mode::Swarm(_) => into_the_swarm(&mut dice),
        })
    }

    /// How many disks a trial may have.
    pub fn count(self, round: u32, trial: u32) -> RangeInclusive<u32> {
        match self.mode {
            Mode::Rounds(_) => round..=COUNT[trial as usize] + round - 1,
            Mode::Timed => 1..=4,
            Mode::Swarm(_) => 1..=1,
        }
    }
}

/// The speeds of the rounds mode: across, and up.
pub fn speeds(round: u32, trial: u32) -> [RangeInclusive<u32>; 2] {
    [round + 10, round - 1].map(|more| 4 + more..=SPEED[trial as usize] + more)
}

/// The speed factor of the timed mode.
pub fn factors(round: u32) -> RangeInclusive<f32> {
    1.0 + (0.5 * round as f32).min(3.5)..=5.0
}

/// The chances in 30 of sizes 2, 3 and 4 in the timed mode: even in round 1, then ever smaller.
pub fn size_odds(round: u32) -> [u32; 3] {
    [9 + round, 10, 11 - round]
}

fn either_way(dice: &mut Dice) -> f32 {
    if dice.random() { 1.0 } else { -1.0 }
}

fn one_of<T: Copy>(dice: &mut Dice, choices: [T; 3]) -> T {
    choices[dice.random_range(0..3_u32) as usize]
}

fn from_a_side(dice: &mut Dice, round: u32, trial: u32) -> Throw {
    let side = either_way(dice);
    let from = vec3(18.0 * side, dice.random_range(6..=9_u32) as f32, dice.random_range(-2.5..=2.5));
    let [across, up] = speeds(round, trial).map(|range| dice.random_range(range));
    let (livery, width, base) = one_of(dice, KINDS);
    let disk = Disk { livery, width, worth: Worth::Rounds { base, across, up } };
    Throw { disk, from, velocity: vec3(-side * across as f32, up as f32, 0.0) }
}

fn from_a_corner(dice: &mut Dice, round: u32) -> Throw {
    let corner = vec3(either_way(dice), 0.0, either_way(dice));
    let factor = dice.random_range(factors(round));
    let ([small, middling, _], roll) = (size_odds(round), dice.random_range(0..30));
    let size = 2 + u32::from(roll >= small) + u32::from(roll >= small + middling);
    let livery = one_of(dice, [Livery::Red, Livery::Blue, Livery::White]);
    let [x, z] = [(); 2].map(|()| factor * dice.random_range(1..=3_u32) as f32);
    let velocity = vec3(-corner.x * x, dice.random_range(11.0..=16.0), -corner.z * z);
    let disk = Disk { livery, width: size as f32, worth: Worth::Timed { factor, size } };
    Throw { disk, from: corner * vec3(15.0, 0.0, 9.0) + Vec3::Y * 0.5, velocity }
}

fn into_the_swarm(dice: &mut Dice) -> Throw {
    let side = either_way(dice);
    let disk = Disk { livery: one_of(dice, KINDS).0, width: 0.56, worth: Worth::Nothing };
    let mut between = |low: f32, high: f32| dice.random_range(low..=high);
    let from = vec3(18.0 * side, between(6.0, 10.0), between(-18.0, 18.0));
    Throw { disk, from, velocity: vec3(-side * between(15.0, 21.0), between(4.0, 10.0), between(-2.0, 2.0)) }
}
