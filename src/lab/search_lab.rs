//! The search lab's scene. It shows any of the four searches, one step at a time. It never ends, and has no result.

use super::command::LabCommand;
use super::stepper::Stepper;
use super::view::LabView;
use super::{frontier, view};
use crate::addons::menu::MenuCommand;
use crate::addons::options::Options;
use crate::addons::report::{Ending, Report, Stats, Status};
use crate::addons::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::games::crossing::plan::Mode;
use crate::games::crossing::search::Strategy;
use crate::games::crossing::settings::{DEAL, Settings};
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;

pub struct SearchLab {
    /// The puzzle that the lab was opened with.
    settings: Settings,
    pub(super) stepper: Stepper,
    view: LabView,
}

impl SearchLab {
    pub fn new(settings: Settings, strategy: Strategy) -> Self {
        Self { settings, stepper: Stepper::new(settings.puzzle, strategy), view: LabView::default() }
    }
}

impl Scene for SearchLab {
    fn world(&self) -> WorldView<'_> {
        self.stepper.ferry.world.view()
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    fn advance(&mut self, steps: u32) {
        self.stepper.advance(steps);
    }

    fn update(&mut self, frame: &mut Frame) {
        self.view.update(&self.stepper, frame);
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw_background(frame);
    }
}

impl UserAction for SearchLab {
    type Command = LabCommand;

    fn execute(&mut self, command: LabCommand) -> Result<(), Refused> {
        let step = self.stepper.search.steps_taken();
        match command {
            LabCommand::GoTo(step) => self.stepper.stop_at(step),
            LabCommand::Next => self.stepper.stop_at(step + 1),
            LabCommand::Back => self.stepper.stop_at(step.saturating_sub(1)),
            LabCommand::Play => self.stepper.play_or_stop(),
            LabCommand::Open(puzzle, strategy) => {
                self.stepper.open(puzzle, strategy);
                self.view.reset();
            }
            LabCommand::Pan(command) => self.view.pan.execute(command),
            LabCommand::ToggleCode => self.view.shows_code = !self.view.shows_code,
            LabCommand::ToggleCompare => self.view.shows_compare = !self.view.shows_compare,
            LabCommand::LeaveForRiver | LabCommand::LeaveForQuiz => return Err(Refused),
        }
        Ok(())
    }

    fn on_gui(&self, ui: &mut Ui<LabCommand>) {
        self.view.on_gui(&self.stepper, ui);
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<LabCommand> {
        if let Gesture::Slide(fraction) = gesture {
            return Some(LabCommand::GoTo((fraction * self.stepper.last_step as f32).round() as usize));
        }
        gesture.as_pan().map(LabCommand::Pan)
    }

    fn menu_command(&self, command: LabCommand) -> Option<MenuCommand> {
        let (puzzle, strategy) = (self.stepper.search.problem, self.stepper.search.strategy);
        match command {
            LabCommand::LeaveForRiver => {
                let settings =
                    if puzzle == self.settings.puzzle { self.settings } else { Settings::of(puzzle) };
                // The player may have left an unfinished game to come here.
                Some(MenuCommand::Continue(settings.options_with_seed()))
            }
            LabCommand::LeaveForQuiz => Some(MenuCommand::Play(
                Mode::Quiz(strategy).write(Options::default().with_word(&DEAL, "easy")),
            )),
            _ => None,
        }
    }
}

impl Report for SearchLab {
    fn ending(&self) -> Option<Ending> {
        None
    }

    fn status(&self) -> Status {
        Status { pace: self.stepper.ferry.pace(), ..Status::default() }
    }

    fn stats(&self) -> Stats {
        frontier::stats(&self.stepper.search)
    }
}
