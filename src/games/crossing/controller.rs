//! The scene controller. A command changes the rules' state at once; actions then carry the picture
//! there, and the judge rules when the boat docks.

use super::actors::{Actors, REWIND_SECONDS, SAILING_SECONDS};
use super::command::Command;
use super::crowd::Crowd;
use super::judge::{Verdict, judge};
use super::layout::Layout;
use super::roster::{Place, Roster};
use super::rules::{Refusal, State};
use super::settings::Settings;
use super::solver::Graph;
use super::{messages, text};
use crate::engine::scene::Outcome;
use crate::xray::log::{MessageLog, Part};

#[derive(Clone, Copy, PartialEq)]
pub enum BoatState {
    Moored,
    /// It will sail, for this long, once the figures have arrived.
    Leaving {
        seconds: f32,
    },
    Sailing,
}

/// What has happened since the last frame, for the view to act out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Moved(usize, Place),
    Refused(Refusal),
    Hinted,
    Departed,
    Docked(Verdict),
    TimeUp,
}

pub struct Controller {
    pub(super) settings: Settings,
    /// Undo, hints and the like are allowed.
    pub(super) help: bool,
    pub(super) graph: Graph,
    pub(super) state: State,
    pub(super) roster: Roster,
    pub(super) boat: BoatState,
    /// The loads that have crossed, and those that were taken back.
    pub(super) history: Vec<Crowd>,
    pub(super) undone: Vec<Crowd>,
    /// Steps since the first move.
    pub(super) played: Option<u32>,
    /// As they stood when the boat last docked.
    pub(super) crossings: u32,
    pub(super) verdict: Verdict,
    pub(super) outcome: Option<Outcome>,
    pub(super) hinting: bool,
    pub(super) solving: bool,
    pub(super) helped: bool,
    pub(super) notices: Vec<Notice>,
    pub(super) actors: Actors,
}

impl Controller {
    pub fn new(settings: Settings, help: bool) -> Self {
        let roster = Roster::new(settings.puzzle);
        Self {
            settings,
            help,
            graph: Graph::search(settings.puzzle),
            state: settings.puzzle.first_state(),
            actors: Actors::new(Layout(settings.puzzle), &roster),
            roster,
            boat: BoatState::Moored,
            history: Vec::new(),
            undone: Vec::new(),
            played: None,
            crossings: 0,
            verdict: Verdict::Safe,
            outcome: None,
            hinting: false,
            solving: false,
            helped: false,
            notices: Vec::new(),
        }
    }

    pub fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refusal> {
        messages::command(command, &self.roster, log);
        let told = self.actors.actions.events().len();
        let result = self.check(command).and_then(|()| self.apply(command));
        match result {
            Ok(()) => self.helped |= command.is_help(),
            Err(refusal) => {
                self.notices.push(Notice::Refused(refusal));
                log.note(Part::Controller, Part::Gui, messages::complaint(refusal));
            }
        }
        messages::events(told, &self.actors, &self.roster, log);
        result
    }

    /// Whether this is the moment for a command of that kind.
    pub(super) fn check(&self, command: Command) -> Result<(), Refusal> {
        let is_allowed = match (command, self.outcome) {
            _ if command.is_help() && !self.help => false,
            (Command::Undo, None | Some(Outcome::Lost)) => !self.history.is_empty(),
            (_, Some(_)) => false,
            (Command::Redo, _) => !self.undone.is_empty(),
            (Command::Hint | Command::Solve, _) => self.graph.goal.is_some(),
            (Command::StopSolving, _) => self.solving,
            _ => true,
        };
        match self.boat {
            _ if !is_allowed => Err(Refusal::NotNow),
            BoatState::Moored => Ok(()),
            _ if command == Command::StopSolving => Ok(()),
            _ => Err(Refusal::BoatUnderWay),
        }
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Choose(figure) => self.send(figure, self.roster.destination(figure, self.state.boat)?),
            Command::Go => self.cross(self.roster.load())?,
            Command::Ferry(load) => self.cross(load)?,
            Command::Undo => {
                // The same passengers sail back, so no earlier state need be kept.
                let load = self.history.pop().ok_or(Refusal::NotNow)?;
                self.undone.push(load);
                self.outcome = None;
                self.ferry(load, REWIND_SECONDS)?;
            }
            Command::Redo => {
                let load = self.undone.pop().ok_or(Refusal::NotNow)?;
                self.history.push(load);
                self.ferry(load, REWIND_SECONDS)?;
            }
            Command::Hint => {
                self.hinting = true;
                self.notices.push(Notice::Hinted);
            }
            Command::Solve => {
                self.cross(self.best_load().ok_or(Refusal::NotNow)?)?;
                self.solving = true;
            }
            Command::StopSolving => self.solving = false,
            Command::Graph(_) | Command::Lab(_) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Of the crossings that begin a shortest way to the goal, the one that reloads the boat least.
    pub fn best_load(&self) -> Option<Crowd> {
        let aboard = self.roster.load();
        let loads = self.graph.best_moves(self.graph.find(self.state)?).map(|(load, _)| load);
        loads.min_by_key(|load| load.beyond(aboard).size() + aboard.beyond(*load).size())
    }

    /// A new crossing, as against one undone or redone.
    fn cross(&mut self, load: Crowd) -> Result<(), Refusal> {
        self.ferry(load, SAILING_SECONDS)?;
        self.history.push(load);
        self.undone.clear();
        Ok(())
    }

    fn ferry(&mut self, load: Crowd, seconds: f32) -> Result<(), Refusal> {
        let after = self.settings.puzzle.cross(self.state, load)?;
        self.reload(load);
        self.state = after;
        self.boat = BoatState::Leaving { seconds };
        self.hinting = false;
        Ok(())
    }

    fn reload(&mut self, load: Crowd) {
        for (figure, place) in self.roster.moves_to_load(load, self.state.boat) {
            self.send(figure, place);
        }
    }

    fn send(&mut self, figure: usize, place: Place) {
        self.roster.put(figure, place);
        self.actors.send(figure, place, self.state.boat);
        self.played.get_or_insert(0);
        self.notices.push(Notice::Moved(figure, place));
    }

    pub fn advance(&mut self, mut steps: u32, log: &mut MessageLog) {
        while steps > 0 && self.is_busy() {
            self.step(log);
            steps -= 1;
        }
        self.count_time(steps, log);
    }

    fn step(&mut self, log: &mut MessageLog) {
        if let BoatState::Leaving { seconds } = self.boat
            && self.actors.actions.is_idle()
        {
            let told = self.actors.actions.events().len();
            self.actors.sail(self.state.boat, seconds);
            messages::events(told, &self.actors, &self.roster, log);
            self.boat = BoatState::Sailing;
            self.notices.push(Notice::Departed);
        }
        let has_docked = self.actors.step();
        let told = messages::events(0, &self.actors, &self.roster, log);
        if has_docked {
            self.dock(log);
            messages::events(told, &self.actors, &self.roster, log);
        }
        self.count_time(1, log);
    }

    fn dock(&mut self, log: &mut MessageLog) {
        self.boat = BoatState::Moored;
        if self.outcome.is_some() {
            return;
        }
        let verdict = judge(self.settings.puzzle, self.state);
        self.crossings = self.history.len() as u32;
        self.verdict = verdict;
        log.note(Part::Controller, Part::Judge, messages::head_count(self.settings.puzzle, self.state));
        log.note(Part::Judge, Part::Controller, messages::verdict(verdict));
        self.notices.push(Notice::Docked(verdict));
        match verdict {
            Verdict::Safe if self.solving => self.solving = self.apply(Command::Solve).is_ok(),
            Verdict::Safe => {}
            Verdict::Lost(_) => self.end(Outcome::Lost),
            Verdict::Won => {
                self.end(Outcome::Won);
                self.reload(Crowd::default());
            }
        }
    }

    fn count_time(&mut self, steps: u32, log: &mut MessageLog) {
        let (Some(played), None) = (&mut self.played, self.outcome) else { return };
        *played = played.saturating_add(steps).min(self.settings.step_limit().unwrap_or(u32::MAX));
        if Some(*played) == self.settings.step_limit() {
            log.note(Part::Controller, Part::Gui, text::LOG_TIME_UP);
            self.notices.push(Notice::TimeUp);
            self.end(Outcome::TimeUp);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.solving = false;
        self.hinting = false;
    }

    pub fn is_busy(&self) -> bool {
        self.boat != BoatState::Moored || !self.actors.actions.is_idle()
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }
}
