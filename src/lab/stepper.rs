//! The lab's controller. It moves one search forward and back, and tells the boat which crossing to show.

use super::ferry::Ferry;
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;

pub struct Stepper {
    pub search: Search,
    /// How many steps the whole search takes.
    pub last_step: usize,
    pub ferry: Ferry,
    /// The next step is taken automatically.
    pub is_playing: bool,
    /// When the goal is found, the boat sails the whole path. This is how far along the path it is.
    pub path_index: Option<usize>,
}

impl Stepper {
    pub fn new(puzzle: Puzzle, strategy: Strategy) -> Self {
        Self {
            search: new_search(puzzle, strategy),
            last_step: new_search(puzzle, strategy).finished().steps_taken(),
            ferry: Ferry::moored(puzzle.first_state()),
            is_playing: false,
            path_index: None,
        }
    }

    /// Starts again with another puzzle or search. The ferry is kept, because the X-ray is reading its events.
    pub fn open(&mut self, puzzle: Puzzle, strategy: Strategy) {
        self.search = new_search(puzzle, strategy);
        self.last_step = self.search.clone().finished().steps_taken();
        self.is_playing = false;
        self.go_to(0);
    }

    pub fn stop_at(&mut self, step: usize) {
        self.is_playing = false;
        if step != self.search.steps_taken() && step <= self.last_step {
            self.go_to(step);
        }
    }

    pub fn play_or_stop(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing {
            self.go_to(if self.search.is_over() { 1 } else { self.search.steps_taken() + 1 });
        }
    }

    /// Takes fixed steps of the game's clock.
    pub fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            if self.ferry.is_idle() {
                return;
            }
            self.ferry.step();
            if self.ferry.is_idle() {
                self.on_ferry_idle();
            }
        }
    }

    fn go_to(&mut self, step: usize) {
        let puzzle = self.search.problem;
        // A search cannot step back, so it starts again.
        if step < self.search.steps_taken() {
            self.search = new_search(puzzle, self.search.strategy);
        }
        while self.search.steps_taken() < step {
            self.search.step();
        }
        match self.search.current() {
            Some(node) => self.ferry.sail_to(node),
            None => self.ferry.moor(puzzle.first_state()),
        }
        if self.search.is_over() {
            self.is_playing = false;
        }
        self.path_index = None;
    }

    fn on_ferry_idle(&mut self) {
        if self.search.has_found_goal() {
            let next = self.path_index.map_or(0, |index| index + 1);
            if let Some(&node) = self.search.path().get(next) {
                self.ferry.sail_to(node);
                self.path_index = Some(next);
            }
        } else if self.is_playing {
            self.go_to(self.search.steps_taken() + 1);
        }
    }
}
