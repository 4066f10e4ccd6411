//! The scene controller. A command changes the rules' state at once. Actions then move the boat and the figures,
//! and the judge gives a verdict when the boat docks.

use super::actors::{Actors, REWIND_SECONDS, SAILING_SECONDS};
use super::command::Command;
use super::crowd::Crowd;
use super::event::Event;
use super::judge::{HeadCount, Verdict};
use super::layout::Layout;
use super::roster::{Place, Roster};
use super::rules::{Refusal, State};
use super::settings::Settings;
use super::solver::Graph;
use crate::addons::report::Outcome;
use crate::engine::events::{EventReader, Events};

#[derive(Clone, Copy, PartialEq)]
pub enum BoatState {
    Moored,
    /// The boat waits until the figures have stopped moving. Then the boat sails for this many seconds.
    Leaving {
        seconds: f32,
    },
    Sailing,
}

pub struct Controller {
    pub(super) settings: Settings,
    /// Whether the player may use help, such as Undo, Hint and Solve.
    pub(super) help: bool,
    pub(super) graph: Graph,
    pub(super) state: State,
    pub(super) roster: Roster,
    pub(super) boat: BoatState,
    /// The passengers of each crossing so far, oldest first. Undo moves the last entry to `undone`.
    pub(super) history: Vec<Crowd>,
    pub(super) undone: Vec<Crowd>,
    /// The number of fixed steps since the first move. `None` before the first move.
    pub(super) played: Option<u32>,
    /// The number of crossings when the boat last docked.
    pub(super) crossings: u32,
    pub(super) verdict: Verdict,
    pub(super) outcome: Option<Outcome>,
    pub(super) hinting: bool,
    pub(super) solving: bool,
    pub(super) helped: bool,
    pub(super) actors: Actors,
    pub(super) events: Events<Event>,
    action_reader: EventReader,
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
            events: Events::default(),
            action_reader: EventReader::default(),
        }
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.publish(Event::Commanded(command));
        let result = self.check(command).and_then(|()| self.apply(command));
        match result {
            Ok(()) => self.helped |= command.is_help(),
            Err(refusal) => self.publish(Event::Refused(refusal)),
        }
        result
    }

    /// Checks whether this kind of command is allowed now. The rules check the move itself later.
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
                // To undo a crossing, the same passengers sail back. So we do not need to store earlier
                // states.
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
                self.publish(Event::Hinted);
            }
            Command::Solve => {
                self.cross(self.best_load().ok_or(Refusal::NotNow)?)?;
                self.solving = true;
            }
            Command::StopSolving => self.solving = false,
            Command::Graph(_) | Command::OpenLab => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The passengers for the next crossing of a shortest solution. If there are several choices, this
    /// returns the one for which the fewest figures must get on or off the boat.
    pub fn best_load(&self) -> Option<Crowd> {
        let aboard = self.roster.load();
        let loads = self.graph.best_moves(self.graph.find(self.state)?).map(|(load, _)| load);
        loads.min_by_key(|load| load.beyond(aboard).size() + aboard.beyond(*load).size())
    }

    /// Makes a new crossing and adds it to the history. Undo and Redo call `ferry` directly instead.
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
        self.publish(Event::Moved(figure, place));
    }

    /// Runs the game for `steps` fixed steps. When nothing moves, the remaining steps are added to the clock
    /// all at once, so a long wait is fast to simulate.
    pub fn advance(&mut self, mut steps: u32) {
        while steps > 0 && self.is_busy() {
            self.step();
            steps -= 1;
        }
        self.count_time(steps);
    }

    fn step(&mut self) {
        if let BoatState::Leaving { seconds } = self.boat
            && self.actors.is_idle()
        {
            self.actors.sail(self.state.boat, seconds);
            self.boat = BoatState::Sailing;
            self.publish(Event::Departed);
        }
        if self.actors.step() {
            self.dock();
        }
        self.publish_action_events();
        self.count_time(1);
    }

    fn dock(&mut self) {
        self.boat = BoatState::Moored;
        if self.outcome.is_some() {
            return;
        }
        self.verdict = HeadCount::new(self.settings.puzzle, self.state, self.roster.load()).verdict();
        self.crossings = self.history.len() as u32;
        self.publish(Event::Docked(self.state, self.verdict));
        match self.verdict {
            Verdict::Safe if self.solving => self.solving = self.apply(Command::Solve).is_ok(),
            Verdict::Safe => {}
            Verdict::Lost(_) => self.end(Outcome::Lost),
            Verdict::Won => {
                self.end(Outcome::Won);
                self.reload(Crowd::default());
            }
        }
    }

    fn count_time(&mut self, steps: u32) {
        let (Some(played), None) = (&mut self.played, self.outcome) else { return };
        *played = played.saturating_add(steps).min(self.settings.step_limit().unwrap_or(u32::MAX));
        if Some(*played) == self.settings.step_limit() {
            self.publish(Event::TimeUp);
            self.end(Outcome::TimeUp);
        }
    }

    /// Adds an event to the stream. The action manager's waiting events are added first, so that the stream
    /// keeps the order in which things happened.
    fn publish(&mut self, event: Event) {
        self.publish_action_events();
        self.events.push(event);
    }

    fn publish_action_events(&mut self) {
        for event in self.action_reader.read(self.actors.world.actions.events()) {
            self.events.push(Event::Action(event));
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.solving = false;
        self.hinting = false;
    }

    pub fn is_busy(&self) -> bool {
        self.boat != BoatState::Moored || !self.actors.is_idle()
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }
}
