//! The quiz's scene: the player is the search, and says which state is expanded next.

use super::ferry::Ferry;
use super::marking::{Tally, allowed};
use super::view::{Activity, LabView, Shown};
use super::{frontier, text};
use crate::addons::inspect::Inspect;
use crate::engine::scene::{Ending, Gesture, Outcome, Rating, Refused, Scene, Stats, Status};
use crate::games::crossing::command::{Command, LabCommand};
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::ui::Ui;
use crate::xray::log::MessageLog;

pub struct Quiz {
    search: Search,
    tally: Tally,
    /// Why the last answer was wrong, if it was.
    slip: Option<Phrase>,
    /// Game time from the first answer to the last.
    played: u32,
    ferry: Ferry,
    view: LabView,
}

impl Quiz {
    pub fn new(puzzle: Puzzle, strategy: Strategy) -> Self {
        Self {
            search: new_search(puzzle, strategy),
            tally: Tally::default(),
            slip: None,
            played: 0,
            ferry: Ferry::moored(puzzle.first_state()),
            view: LabView::default(),
        }
    }

    /// A wrong answer is counted, and then the search takes the right one.
    fn answer(&mut self, place: usize) -> Result<(), Refused> {
        let (strategy, frontier) = (self.search.strategy, &self.search.frontier);
        if place >= frontier.len() || self.search.is_over() {
            return Err(Refused);
        }
        let is_right = allowed(&self.search).contains(&place);
        let choice = if is_right { place } else { strategy.pick(frontier) };
        let node = frontier[choice];
        self.tally.count(&self.search, place);
        self.slip = (!is_right).then(|| self.explain(place, choice));
        self.search.expand(choice);
        self.ferry = Ferry::sailing_to(node);
        self.view.follow();
        Ok(())
    }

    fn explain(&self, wrong: usize, right: usize) -> Phrase {
        let (strategy, frontier) = (self.search.strategy, &self.search.frontier);
        let costs = [wrong, right].map(|place| strategy.cost(&frontier[place]).unwrap_or(0));
        let places_apart = [wrong.abs_diff(right) as u32];
        match strategy {
            Strategy::BreadthFirst => text::QUIZ_SLIP_BFS.with(places_apart),
            Strategy::DepthFirst => text::QUIZ_SLIP_DFS.with(places_apart),
            Strategy::Greedy => text::QUIZ_SLIP_GREEDY.with(costs),
            Strategy::AStar => text::QUIZ_SLIP_ASTAR.with(costs),
        }
    }

    fn tally_stats(&self) -> Stats {
        vec![("right", Some(self.tally.right)), ("marked", Some(self.tally.marked))]
    }
}

impl Scene for Quiz {
    type Command = Command;

    fn execute(&mut self, command: Command, _: &mut MessageLog) -> Result<(), Refused> {
        match command {
            // Both halves of a double click may come before the next frame.
            Command::Lab(LabCommand::Answer { seen: Some(step), .. })
                if step != self.search.steps_taken() =>
            {
                return Err(Refused);
            }
            Command::Lab(LabCommand::Answer { place, .. }) => return self.answer(place),
            Command::Lab(LabCommand::View(command)) => self.view.execute(command),
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        if self.search.steps_taken() > 0 && !self.search.is_over() {
            self.played = self.played.saturating_add(steps);
        }
        for _ in 0..steps {
            if self.ferry.is_idle() {
                return;
            }
            self.ferry.step(log);
        }
    }

    fn status(&self) -> Status {
        Status {
            pace: self.ferry.pace(),
            waiting: self.search.steps_taken() == 0,
            steps: self.played,
            ..Status::default()
        }
    }

    fn ending(&self) -> Option<Ending> {
        let (tally, mark) = (self.tally, self.tally.mark());
        self.search.is_over().then(|| Ending {
            outcome: Outcome::Finished,
            steps: self.played,
            stats: [self.tally_stats(), vec![("mark", Some(mark))]].concat(),
            lines: self
                .slip
                .into_iter()
                .chain([text::QUIZ_END.with([tally.right, tally.marked, mark])])
                .collect(),
            summary: text::QUIZ_TALLY.with([tally.right, tally.marked]),
            rating: Some(Rating { stars: tally.stars(), rank: mark as i32 }),
            can_undo: false,
        })
    }

    fn draw(&mut self, ui: &mut Ui<Command>) {
        let activity = Activity::Quiz { tally: self.tally, slip: self.slip };
        let shown = Shown { search: &self.search, ferry: &self.ferry, activity };
        ui.nest(Command::Lab, |ui| self.view.draw(&shown, ui));
    }

    fn inspect(&self) -> &dyn Inspect {
        &self.ferry
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Command> {
        Some(Command::Lab(LabCommand::View(LabView::read_gesture(gesture)?)))
    }

    fn stats(&self) -> Stats {
        [frontier::stats(&self.search), self.tally_stats()].concat()
    }
}
