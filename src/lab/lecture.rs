//! The search lab's scene: any of four searches, a step at a time. It never ends, and has no result.

use super::command::{Exit, LabCommand};
use super::ferry::Ferry;
use super::frontier;
use super::view::{Activity, LabView, Shown};
use crate::addons::menu::MenuCommand;
use crate::addons::options::Options;
use crate::addons::report::{Ending, Report, Stats, Status};
use crate::addons::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::games::crossing::plan::Mode;
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::games::crossing::settings::{DEAL, Settings};
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;

pub struct Lecture {
    /// The puzzle that the lab was opened with.
    settings: Settings,
    search: Search,
    /// How many steps the whole search takes.
    last_step: usize,
    pub(super) ferry: Ferry,
    /// It takes the next step by itself.
    is_playing: bool,
    /// Once the boat sails the path found: the place in it of the node that it is bound for.
    bound_for: Option<usize>,
    view: LabView,
}

impl Lecture {
    pub fn new(settings: Settings, strategy: Strategy) -> Self {
        let puzzle = settings.puzzle;
        Self {
            settings,
            search: new_search(puzzle, strategy),
            last_step: new_search(puzzle, strategy).finished().steps_taken(),
            ferry: Ferry::moored(puzzle.first_state()),
            is_playing: false,
            bound_for: None,
            view: LabView::default(),
        }
    }

    fn open(&mut self, puzzle: Puzzle, strategy: Strategy) {
        self.search = new_search(puzzle, strategy);
        self.last_step = new_search(puzzle, strategy).finished().steps_taken();
        self.is_playing = false;
        self.view = self.view.afresh();
        self.go_to(0);
    }

    fn activity(&self) -> Activity {
        Activity::Lecture {
            is_playing: self.is_playing,
            is_sailing_path: self.bound_for.is_some(),
            last_step: self.last_step,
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
        match self.search.in_hand() {
            Some(node) => self.ferry.sail_to(node),
            None => self.ferry.moor(puzzle.first_state()),
        }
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
                self.ferry.sail_to(node);
                self.bound_for = Some(next);
                self.view.look_at(node.state);
            }
        } else if self.is_playing {
            self.go_to(self.search.steps_taken() + 1);
        }
    }
}

impl Scene for Lecture {
    fn world(&self) -> WorldView<'_> {
        self.ferry.world.view()
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    fn update(&mut self, frame: &mut Frame) {
        self.view
            .update(&Shown { search: &self.search, ferry: &self.ferry, activity: self.activity() }, frame);
    }

    fn draw(&self, frame: &mut Frame) {
        LabView::draw_paper(frame);
    }

    fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            if self.ferry.is_idle() {
                return;
            }
            self.ferry.step();
            if self.ferry.is_idle() {
                self.go_on();
            }
        }
    }
}

impl UserAction for Lecture {
    type Command = LabCommand;

    fn execute(&mut self, command: LabCommand) -> Result<(), Refused> {
        match command {
            LabCommand::GoTo(step) => self.stop_at(step),
            LabCommand::Next => self.stop_at(self.search.steps_taken() + 1),
            LabCommand::Back => self.stop_at(self.search.steps_taken().saturating_sub(1)),
            LabCommand::Play if self.is_playing => self.is_playing = false,
            LabCommand::Play => {
                self.is_playing = true;
                self.go_to(if self.search.is_over() { 1 } else { self.search.steps_taken() + 1 });
            }
            LabCommand::Open(puzzle, strategy) => self.open(puzzle, strategy),
            LabCommand::View(command) => self.view.execute(command),
            LabCommand::Answer { .. } | LabCommand::Leave(..) => return Err(Refused),
        }
        Ok(())
    }

    fn on_gui(&self, ui: &mut Ui<LabCommand>) {
        self.view.on_gui(&Shown { search: &self.search, ferry: &self.ferry, activity: self.activity() }, ui);
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<LabCommand> {
        Some(match gesture {
            Gesture::Slide(fraction) => LabCommand::GoTo((fraction * self.last_step as f32).round() as usize),
            _ => LabCommand::View(LabView::read_gesture(gesture)?),
        })
    }

    fn menu_command(&self, command: LabCommand) -> Option<MenuCommand> {
        let LabCommand::Leave(exit) = command else { return None };
        Some(match exit {
            // The player may have left an unfinished game to come here.
            Exit::River(puzzle) if puzzle == self.settings.puzzle => {
                MenuCommand::Continue(self.settings.options_with_seed())
            }
            Exit::River(puzzle) => MenuCommand::Continue(Settings::of(puzzle).options()),
            Exit::Quiz(strategy) => {
                MenuCommand::Play(Mode::Quiz(strategy).write(Options::default().with_word(&DEAL, "easy")))
            }
        })
    }
}

impl Report for Lecture {
    fn ending(&self) -> Option<Ending> {
        None
    }

    fn status(&self) -> Status {
        Status { pace: self.ferry.pace(), ..Status::default() }
    }

    fn stats(&self) -> Stats {
        frontier::stats(&self.search)
    }
}
