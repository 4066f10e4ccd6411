//! The search lab's scene: any of four searches, a step at a time. It never ends, and has no result.

use super::ferry::Ferry;
use super::frontier;
use super::view::{Activity, LabView, Shown};
use crate::addons::inspect::Inspect;
use crate::engine::scene::{Ending, Gesture, Refused, Scene, Stats, Status};
use crate::games::crossing::command::{Command, LabCommand};
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;
use crate::xray::log::MessageLog;

pub struct Lecture {
    search: Search,
    /// How many steps the whole search takes.
    last_step: usize,
    ferry: Ferry,
    /// It takes the next step by itself.
    is_playing: bool,
    /// Once the boat sails the path found: the place in it of the node that it is bound for.
    bound_for: Option<usize>,
    view: LabView,
}

impl Lecture {
    pub fn new(puzzle: Puzzle, strategy: Strategy) -> Self {
        Self {
            search: new_search(puzzle, strategy),
            last_step: new_search(puzzle, strategy).finished().steps_taken(),
            ferry: Ferry::moored(puzzle.first_state()),
            is_playing: false,
            bound_for: None,
            view: LabView::default(),
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.is_playing = false;
        if step != self.search.steps_taken() && step <= self.last_step {
            self.go_to(step);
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
        self.ferry = self.search.in_hand().map_or(Ferry::moored(puzzle.first_state()), Ferry::sailing_to);
        if self.search.is_over() {
            self.is_playing = false;
        }
        self.bound_for = None;
        self.view.follow();
    }

    /// Decides what the boat acts out next, if anything.
    fn go_on(&mut self) {
        if self.search.has_found_goal() {
            let next = self.bound_for.map_or(0, |place| place + 1);
            if let Some(&node) = self.search.path().get(next) {
                self.ferry = Ferry::sailing_to(node);
                self.bound_for = Some(next);
                self.view.look_at(node.state);
            }
        } else if self.is_playing {
            self.go_to(self.search.steps_taken() + 1);
        }
    }
}

impl Scene for Lecture {
    type Command = Command;

    fn execute(&mut self, command: Command, _: &mut MessageLog) -> Result<(), Refused> {
        let Command::Lab(command) = command else { return Err(Refused) };
        match command {
            LabCommand::GoTo(step) => self.stop_at(step),
            LabCommand::Next => self.stop_at(self.search.steps_taken() + 1),
            LabCommand::Back => self.stop_at(self.search.steps_taken().saturating_sub(1)),
            LabCommand::Play if self.is_playing => self.is_playing = false,
            LabCommand::Play => {
                self.is_playing = true;
                self.go_to(if self.search.is_over() { 1 } else { self.search.steps_taken() + 1 });
            }
            LabCommand::Open(puzzle, strategy) => {
                *self = Self { view: self.view.afresh(), ..Self::new(puzzle, strategy) };
            }
            LabCommand::View(command) => self.view.execute(command),
            LabCommand::Answer { .. } | LabCommand::Leave(..) => return Err(Refused),
        }
        Ok(())
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        for _ in 0..steps {
            if self.ferry.is_idle() {
                return;
            }
            self.ferry.step(log);
            if self.ferry.is_idle() {
                self.go_on();
            }
        }
    }

    fn status(&self) -> Status {
        Status { pace: self.ferry.pace(), ..Status::default() }
    }

    fn ending(&self) -> Option<Ending> {
        None
    }

    fn draw(&mut self, ui: &mut Ui<Command>) {
        let activity = Activity::Lecture {
            is_playing: self.is_playing,
            is_sailing_path: self.bound_for.is_some(),
            last_step: self.last_step,
        };
        let shown = Shown { search: &self.search, ferry: &self.ferry, activity };
        ui.nest(Command::Lab, |ui| self.view.draw(&shown, ui));
    }

    fn inspect(&self) -> &dyn Inspect {
        &self.ferry
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Command> {
        Some(Command::Lab(match gesture {
            Gesture::Slide(share) => LabCommand::GoTo((share * self.last_step as f32).round() as usize),
            _ => LabCommand::View(LabView::read_gesture(gesture)?),
        }))
    }

    fn stats(&self) -> Stats {
        frontier::stats(&self.search)
    }
}
