//! The quiz's scene: the player is the search, and says which state is expanded next.

use super::command::LabCommand;
use super::ferry::Ferry;
use super::marking::{Tally, allowed};
use super::view::{Activity, LabView, Shown};
use super::{frontier, text};
use crate::addons::replayable::{Replayable, StoredCommand};
use crate::addons::report::{Ending, Outcome, Rating, Report, Stats, Status};
use crate::addons::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::games::crossing::stored::FIRST_ANSWER;
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::ui::Ui;

pub struct Quiz {
    search: Search,
    tally: Tally,
    /// Why the last answer was wrong, if it was.
    slip: Option<Phrase>,
    /// Game time from the first answer to the last.
    played: u32,
    pub(super) ferry: Ferry,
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
        self.ferry.sail_to(node);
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

    fn activity(&self) -> Activity {
        Activity::Quiz { tally: self.tally, slip: self.slip }
    }

    fn tally_stats(&self) -> Stats {
        vec![("right", Some(self.tally.right)), ("marked", Some(self.tally.marked))]
    }
}

impl Scene for Quiz {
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
        if self.search.steps_taken() > 0 && !self.search.is_over() {
            self.played = self.played.saturating_add(steps);
        }
        for _ in 0..steps {
            if self.ferry.is_idle() {
                return;
            }
            self.ferry.step();
        }
    }
}

impl UserAction for Quiz {
    type Command = LabCommand;

    fn execute(&mut self, command: LabCommand) -> Result<(), Refused> {
        match command {
            // Both halves of a double click may come before the next frame.
            LabCommand::Answer { seen: Some(step), .. } if step != self.search.steps_taken() => {
                return Err(Refused);
            }
            LabCommand::Answer { place, .. } => return self.answer(place),
            LabCommand::View(command) => self.view.execute(command),
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn on_gui(&self, ui: &mut Ui<LabCommand>) {
        self.view.on_gui(&Shown { search: &self.search, ferry: &self.ferry, activity: self.activity() }, ui);
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<LabCommand> {
        LabView::read_gesture(gesture).map(LabCommand::View)
    }
}

impl Report for Quiz {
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

    fn stats(&self) -> Stats {
        [frontier::stats(&self.search), self.tally_stats()].concat()
    }
}

impl Replayable for Quiz {
    fn store(command: LabCommand) -> Option<StoredCommand> {
        let LabCommand::Answer { place, .. } = command else { return None };
        Some(StoredCommand { number: FIRST_ANSWER + place as u32, point: None })
    }

    fn load(stored: StoredCommand) -> Option<LabCommand> {
        let place = stored.number.checked_sub(FIRST_ANSWER)? as usize;
        stored.point.is_none().then_some(LabCommand::Answer { place, seen: None })
    }
}
