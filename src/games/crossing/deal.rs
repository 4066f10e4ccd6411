//! A deal is a random puzzle that is made from a seed. Links and replay codes hold only the difficulty and
//! the seed, so the same seed must give the same puzzle in every release. Never change the lists in this
//! file, or the order in which the random numbers are used.

use super::problem::fewest_crossings;
use super::rules::Puzzle;
use crc::{CRC_32_ISO_HDLC, Crc};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::ops::RangeInclusive;

/// The difficulty of a dealt puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub band: Band,
    pub seed: u32,
}

/// The numbers of priests, devils and seats. The puzzles of one family differ only in who can row.
pub type Family = (u32, u32, u32);

impl Band {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The length of the shortest solution, in crossings, that a puzzle of this difficulty may have.
    pub fn crossings(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 5..=7,
            Self::Medium => 9..=11,
            Self::Hard => 13..=u32::MAX,
        }
    }

    /// Every family that has a puzzle of this difficulty, with 2 to 6 priests, at least 2 devils, and 2 or 3
    /// seats.
    #[rustfmt::skip]
    pub fn families(self) -> &'static [Family] {
        match self {
            Self::Easy => &[
                (2, 2, 2), (3, 2, 2), (3, 2, 3), (3, 3, 3), (4, 2, 3), (4, 3, 3),
                (5, 2, 3), (5, 3, 3), (5, 4, 3), (6, 2, 3), (6, 3, 3),
            ],
            Self::Medium => &[
                (3, 3, 2), (4, 2, 2), (4, 3, 2), (4, 4, 3), (5, 2, 2),
                (5, 4, 3), (5, 5, 3), (6, 4, 3), (6, 5, 3),
            ],
            Self::Hard => &[
                (3, 3, 2), (5, 3, 2), (5, 4, 2), (5, 5, 3),
                (6, 2, 2), (6, 3, 2), (6, 4, 2), (6, 5, 2),
            ],
        }
    }
}

impl Deal {
    /// A deal whose seed has at most five digits, so that a player can easily tell it to a friend.
    pub fn short(band: Band, seed: u32) -> Self {
        Self { band, seed: seed % 100_000 }
    }

    /// Makes the puzzle. The student's ID is mixed into the seed, so different students usually get different
    /// puzzles. Upper and lower case in the ID count as the same. Pass an empty ID if there is no student.
    pub fn puzzle(self, student: &str) -> Puzzle {
        const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
        let student_hash = CRC.checksum(student.to_ascii_lowercase().as_bytes());
        let mut random =
            Xoshiro256PlusPlus::seed_from_u64(u64::from(student_hash) << 32 | u64::from(self.seed));
        // We do not use `random_range`, because its results may change in a new version of `rand`.
        let mut below = |count: u32| (random.next_u64() % u64::from(count)) as u32;

        // Choose the family first. If all puzzles were equally likely, most students would get one of the
        // largest families, and their puzzles would differ only in who can row.
        let families = self.band.families();
        let (priests, devils, seats) = families[below(families.len() as u32) as usize];
        loop {
            let puzzle =
                Puzzle::new(priests, devils, seats).with_rowers(below(priests + 1), below(devils + 1));
            if fewest_crossings(puzzle).is_some_and(|fewest| self.band.crossings().contains(&fewest)) {
                return puzzle;
            }
        }
    }
}
