//! The quiz's scene. The student says which state a search expands next, and then sees the right answer.

pub mod exam;
pub mod marking;
pub mod puzzles;

use super::command::QuizCommand;
use super::ferry::Ferry;
use super::view::{QuizView, words};
use super::{frontier, text, view};
use crate::addons::replayable::{Replayable, StoredCommand};
use crate::addons::report::{Ending, Outcome, Rating, Report, Stats, Status};
use crate::addons::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::games::crossing::rules::State;
use crate::games::crossing::stored::FIRST_ANSWER;
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;
use exam::{Exam, Feedback};

pub struct Quiz {
    exam: Exam,
    /// The last answer. It stays on the screen until the student presses Next.
    feedback: Option<Feedback>,
    has_begun: bool,
    /// The game time from the first answer to the last.
    steps_played: u32,
    pub(super) ferry: Ferry,
    view: QuizView,
}

impl Quiz {
    pub fn new(exam: Exam) -> Self {
        let ferry = Ferry::moored(current_state(&exam));
        Self { exam, feedback: None, has_begun: false, steps_played: 0, ferry, view: QuizView::default() }
    }

    fn answer(&mut self, index: usize) -> Result<(), Refused> {
        let feedback = self.exam.answer(index)?;
        self.ferry.sail_to(feedback.question.search.frontier[feedback.right]);
        self.feedback = Some(feedback);
        self.has_begun = true;
        self.view.is_up_to_date = false;
        Ok(())
    }

    fn show_next_question(&mut self) {
        self.feedback = None;
        self.ferry.moor(current_state(&self.exam));
        self.view.is_up_to_date = false;
    }

    fn score_stats(&self) -> Stats {
        vec![("right", Some(self.exam.score.right)), ("marked", Some(self.exam.score.marked))]
    }
}

fn current_state(exam: &Exam) -> State {
    let search = &exam.question.search;
    search.current().map_or(search.problem.first_state(), |node| node.state)
}

impl Scene for Quiz {
    fn world(&self) -> WorldView<'_> {
        self.ferry.world.view()
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    fn advance(&mut self, steps: u32) {
        if self.has_begun && !self.exam.is_over() {
            self.steps_played = self.steps_played.saturating_add(steps);
        }
        for _ in 0..steps {
            if self.ferry.is_idle() {
                return;
            }
            self.ferry.step();
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.view.update(&self.exam, self.feedback.as_ref(), frame);
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw_background(frame);
    }
}

impl UserAction for Quiz {
    type Command = QuizCommand;

    fn execute(&mut self, command: QuizCommand) -> Result<(), Refused> {
        match command {
            // Both clicks of a double click may come before the choices have left the screen.
            QuizCommand::Answer(_) if self.feedback.is_some() => return Err(Refused),
            QuizCommand::Answer(index) | QuizCommand::ReplayAnswer(index) => self.answer(index)?,
            QuizCommand::Next => self.show_next_question(),
            QuizCommand::Pan(command) => self.view.pan.execute(command),
        }
        Ok(())
    }

    fn on_gui(&self, ui: &mut Ui<QuizCommand>) {
        self.view.on_gui(&self.exam, self.feedback.as_ref(), &self.ferry, ui);
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<QuizCommand> {
        gesture.as_pan().map(QuizCommand::Pan)
    }
}

impl Report for Quiz {
    fn status(&self) -> Status {
        Status {
            pace: self.ferry.pace(),
            waiting: !self.has_begun,
            steps: self.steps_played,
            ..Status::default()
        }
    }

    fn ending(&self) -> Option<Ending> {
        if !self.exam.is_over() {
            return None;
        }
        let (score, mark) = (self.exam.score, self.exam.score.mark());
        // The end card covers the explanation of the last answer, so the card repeats it.
        let last_mistake = self.feedback.as_ref().and_then(words::mistake);
        Some(Ending {
            outcome: Outcome::Finished,
            steps: self.steps_played,
            stats: [self.score_stats(), vec![("mark", Some(mark))]].concat(),
            lines: last_mistake
                .into_iter()
                .chain([text::QUIZ_END.with([score.right, score.marked, mark])])
                .collect(),
            summary: text::QUIZ_SCORE.with([score.right, score.marked]),
            rating: Some(Rating { stars: score.stars(), rank: mark as i32 }),
            can_undo: false,
        })
    }

    fn stats(&self) -> Stats {
        [frontier::stats(&self.exam.question.search), self.score_stats()].concat()
    }
}

impl Replayable for Quiz {
    fn store(command: QuizCommand) -> Option<StoredCommand> {
        let QuizCommand::Answer(index) = command else { return None };
        Some(StoredCommand { number: FIRST_ANSWER + index as u32, point: None })
    }

    fn load(stored: StoredCommand) -> Option<QuizCommand> {
        let index = stored.number.checked_sub(FIRST_ANSWER)? as usize;
        stored.point.is_none().then_some(QuizCommand::ReplayAnswer(index))
    }
}
