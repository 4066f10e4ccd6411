//! The scene controller: it joins the ruler, the round controller, the sky, the gun and the score recorder.
//! It does not know what kind of motion flies its disks.

use super::cloak::{self, Cloaks};
use super::command::Command;
use super::gun::Gun;
use super::motion::FlightManager;
use super::notice::Notice;
use super::rounds::{Due, POINTS_TO_CLEAR, RoundController, TIMED_ROUNDS};
use super::ruler::Ruler;
use super::score::{Reckoning, ScoreRecorder};
use super::settings::Mode;
use super::sky::Sky;
use crate::engine::Vec3;
use crate::engine::log::{MessageLog, Sender};
use crate::engine::pool::Handle;
use crate::engine::scene::{Outcome, Refused};

/// How far a shot may be from the middle of the disk that it names: the widest disk's radius, a step
/// of flight, and the rounding of the point.
const TOLERANCE: f32 = 3.0;
/// A flight that ends this near the floor ends in the water.
const SPLASH_HEIGHT: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Playing,
    /// A timed round is cleared, and the next waits for its button.
    Cleared,
    Over(Outcome),
}

pub struct Controller {
    pub(super) ruler: Ruler,
    pub(super) rounds: RoundController,
    pub(super) sky: Sky,
    /// None if shots are not limited.
    pub(super) gun: Option<Gun>,
    pub(super) cloaks: Cloaks,
    pub(super) score: ScoreRecorder,
    pub(super) phase: Phase,
    /// Steps of play.
    pub(super) played: u32,
    pub(super) notices: Vec<Notice>,
}

impl Controller {
    pub fn new(ruler: Ruler, limits_shots: bool, flights: Box<dyn FlightManager>) -> Self {
        let mut controller = Self {
            ruler,
            rounds: RoundController::new(ruler.mode, limits_shots),
            sky: Sky::new(flights, ruler.wind(1)),
            gun: limits_shots.then(|| Gun::loaded(ruler.mode, 1)),
            cloaks: Cloaks::default(),
            score: ScoreRecorder::default(),
            phase: Phase::Waiting,
            played: 0,
            notices: Vec::new(),
        };
        if let Mode::Swarm(size) = ruler.mode {
            controller.phase = Phase::Playing;
            controller.fill_swarm(size);
        }
        controller
    }

    pub fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        match (command, self.phase, self.ruler.mode) {
            (Command::Shoot { point, disk }, Phase::Playing, _) => self.shoot(point.in_world(), disk, log)?,
            (Command::Start, Phase::Waiting, _) => {
                log.note(Sender::Command, || "Start".into());
                self.begin_round();
            }
            (Command::NextRound, Phase::Cleared, _) => {
                log.note(Sender::Command, || "NextRound".into());
                self.score.round = Reckoning::default();
                self.next_round();
            }
            (Command::Swarm(size), _, Mode::Swarm(_)) => {
                self.ruler.mode = Mode::Swarm(size);
                self.sky.free_all_but(size as usize);
            }
            _ => return Err(Refused),
        }
        Ok(())
    }

    pub fn note_pause(&mut self) {
        if self.ruler.mode.is_swarm() || self.sky.count() == 0 {
            return;
        }
        for (disk, _) in self.sky.disks().iter() {
            self.cloaks.cover(disk, cloak::AFTER_PAUSE);
        }
        self.notices.push(Notice::Cloaked);
    }

    fn shoot(&mut self, point: Vec3, slot: Option<u32>, log: &mut MessageLog) -> Result<(), Refused> {
        if self.gun.is_some_and(Gun::is_empty) {
            self.notices.push(Notice::DryFired(point));
            return Err(Refused);
        }
        log.note(Sender::Command, || format!("Shoot({slot:?})"));
        let disks = self.sky.disks();
        let is_near = |disk| disks[disk].position.distance(point) <= TOLERANCE;
        match slot.and_then(|slot| disks.occupant(slot)) {
            Some(disk) if is_near(disk) && self.cloaks.steps_left(disk).is_none() => self.hit(disk, log),
            _ => self.miss(point, log),
        }
        Ok(())
    }

    fn hit(&mut self, handle: Handle, log: &mut MessageLog) {
        let body = self.sky.bring_down(handle);
        let points = body.data.worth.points();
        self.notices.push(Notice::Hit(body.data, body.position));
        if self.score.hit(handle, points) {
            self.notices.push(Notice::CleanTrial(body.position));
        }
        if self.score.is_at_a_milestone() {
            self.notices.push(Notice::Streak(self.score.streak, body.position));
        }
        log.note(Sender::Factory, || format!("free({})", handle.slot));
        log.note(Sender::Score, || format!("+{points} = {}", self.score.total));
        if self.ruler.mode == Mode::Timed && self.score.round.points >= POINTS_TO_CLEAR {
            let is_last = self.rounds.round == TIMED_ROUNDS;
            self.stop(if is_last { Phase::Over(Outcome::Won) } else { Phase::Cleared }, log);
        }
    }

    fn miss(&mut self, point: Vec3, log: &mut MessageLog) {
        self.score.miss();
        self.notices.push(Notice::Missed(point));
        let Some(gun) = &mut self.gun else { return };
        gun.miss();
        // No reload comes in a timed round, so there is nothing to wait for.
        if gun.is_empty() && self.ruler.mode == Mode::Timed {
            self.stop(Phase::Over(Outcome::Finished), log);
        }
    }

    pub fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        for _ in 0..steps {
            if self.phase != Phase::Playing {
                break;
            }
            self.step(log);
        }
    }

    fn step(&mut self, log: &mut MessageLog) {
        self.played = self.played.saturating_add(1);
        self.fly();
        log.note_events(self.sky.flights().actions().events());
        if let Mode::Swarm(size) = self.ruler.mode {
            return self.fill_swarm(size);
        }
        self.cloaks.step();
        match self.rounds.step() {
            Some(Due::Trial(trial)) => self.throw(trial, log),
            Some(Due::NextRound) => self.next_round(),
            Some(Due::End) if self.sky.count() == 0 => self.stop(Phase::Over(Outcome::Finished), log),
            Some(Due::TimeUp) => self.stop(Phase::Over(Outcome::TimeUp), log),
            Some(Due::End) | None => {}
        }
    }

    fn throw(&mut self, trial: u32, log: &mut MessageLog) {
        if self.ruler.mode != Mode::Timed {
            self.reload();
            // Only now, since the last disks of a round are still flying when the next begins.
            if trial == 0 {
                self.score.round = Reckoning::default();
            }
        }
        let before = self.sky.count();
        for throw in self.ruler.trial(self.rounds.round, trial) {
            let disk = self.sky.launch(throw);
            self.score.thrown(disk, throw.disk.worth.points(), self.played);
            if self.gun.is_some() {
                self.cloaks.cover(disk, cloak::AFTER_LAUNCH);
            }
        }
        log.note(Sender::Factory, || format!("launch × {}", self.sky.count() - before));
        self.notices.push(Notice::Launched);
    }

    fn fly(&mut self) {
        let water = self.ruler.field().floor + SPLASH_HEIGHT;
        let is_scored = !self.ruler.mode.is_swarm();
        self.sky.step(|disk, body| {
            if is_scored {
                self.score.got_away(disk);
                let at = body.position;
                self.notices.push(if at.y < water { Notice::Landed(at) } else { Notice::Escaped(at) });
            }
        });
        self.notices.extend(self.sky.flights().impacts().iter().copied().map(Notice::Struck));
    }

    fn fill_swarm(&mut self, size: u32) {
        while self.sky.count() < size as usize {
            for throw in self.ruler.trial(1, self.sky.disks().counts().handed_out as u32) {
                self.sky.launch(throw);
            }
        }
    }

    fn reload(&mut self) {
        self.gun = self.gun.map(|_| Gun::loaded(self.ruler.mode, self.rounds.round));
    }

    fn next_round(&mut self) {
        self.rounds.next_round();
        self.sky.wind = self.ruler.wind(self.rounds.round);
        self.reload();
        self.begin_round();
    }

    fn begin_round(&mut self) {
        self.phase = Phase::Playing;
        self.notices.push(Notice::RoundBegan);
    }

    fn stop(&mut self, phase: Phase, log: &mut MessageLog) {
        log.note(Sender::Judge, || format!("{phase:?}"));
        self.phase = phase;
        self.sky.free_all_but(0);
        self.notices.push(Notice::Stopped);
    }
}
