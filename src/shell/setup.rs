//! The options that the next game opens with: the link's, under whatever the player has chosen since.

use crate::addons::game::GameEntry;
use crate::addons::options::{HELP, MENU, Options, SEED};
use crate::replay::record::Replay;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Setup {
    linked: Options,
    /// They have a seed only if the link or the player gave one.
    pub options: Options,
    /// The seed of a game that is given none.
    pub fresh_seed: u32,
    pub todays_seed: u32,
    seeds: Xoshiro256PlusPlus,
}

impl Setup {
    /// Seeds are drawn from `entropy`. `today` counts days.
    pub fn new(linked: &Options, entropy: u64, today: u32) -> Self {
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(entropy);
        Self {
            linked: linked.clone(),
            options: linked.clone(),
            fresh_seed: seeds.random(),
            todays_seed: today,
            seeds,
        }
    }

    /// Goes back to the link's options.
    pub fn reset(&mut self) {
        self.options = self.linked.clone();
    }

    /// Puts `chosen` in the place of all of `game`'s own options, and takes its seed if it has one.
    pub fn choose(&mut self, game: &GameEntry, chosen: &Options) {
        for &option in game.options {
            self.options = self.options.clone().without(option);
        }
        for (option, value) in
            chosen.iter().filter(|&(option, _)| game.options.contains(&option) || *option == SEED)
        {
            self.options.set(option, value);
        }
    }

    /// Takes the options of a game that was kept under `key`.
    pub fn follow(&mut self, record: &Replay, key: &str) {
        self.choose(record.game, &record.options);
        if self.key(record.game) != key {
            // Its seed was drawn, not given.
            self.options = self.options.clone().without(&SEED);
        }
    }

    /// The options with a seed: the one that was given, or else `seed`, or else a fresh one.
    pub fn with_seed(&self, seed: Option<u32>) -> Options {
        self.options.clone().with(&SEED, self.options.given(&SEED).or(seed).unwrap_or(self.fresh_seed))
    }

    pub fn draw_seed(&mut self) {
        self.fresh_seed = self.seeds.random();
    }

    /// What a game in progress is kept under: all that decides it, but for a seed that was drawn.
    pub fn key(&self, game: &GameEntry) -> String {
        let mut recorded = game.recorded(&self.options).unwrap_or_default();
        // Each student's games are kept apart already.
        recorded.student = None;
        if self.options.given(&SEED).is_none() {
            recorded = recorded.without(&SEED);
        }
        format!("{} {}", game.name, recorded.describe())
    }

    pub fn allows_help(&self) -> bool {
        self.options.is(&HELP, "on")
    }

    pub fn allows_menu(&self) -> bool {
        self.options.is(&MENU, "on")
    }
}
