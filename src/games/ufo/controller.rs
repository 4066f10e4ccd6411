//! The scene controller: it joins the ruler, the round controller, the factory, the action manager and
//! the score recorder.

use super::command::Command;
use super::factory::DiskFactory;
use super::rounds::{Due, POINTS_TO_CLEAR, RoundController, TIMED_ROUNDS};
use super::ruler::{Disk, Ruler, Throw};
use super::score::ScoreRecorder;
use super::settings::Mode;
use crate::engine::Vec3;
use crate::engine::actions::{ActionManager, Fly};
use crate::engine::clock::STEP;
use crate::engine::log::{MessageLog, Sender};
use crate::engine::scene::{Outcome, Refused};

/// How far a shot may be from the middle of the disk that it names: the widest disk's radius, a step
/// of flight, and the rounding of the point.
const TOLERANCE: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Playing,
    /// A timed round is cleared, and the next waits for its button.
    Cleared,
    Over(Outcome),
}

/// What has happened since the last frame, for the view to act out.
#[derive(Clone, Copy)]
pub enum Notice {
    RoundBegan,
    Launched,
    Hit(Disk, Vec3),
    Missed(Vec3),
    Landed(Vec3),
    Stopped,
}

pub struct Controller {
    pub(super) ruler: Ruler,
    pub(super) rounds: RoundController,
    pub(super) factory: DiskFactory,
    /// Each disk in use has one flight here, and gives up its slot and its flight together.
    pub(super) actions: ActionManager,
    pub(super) score: ScoreRecorder,
    pub(super) phase: Phase,
    /// Steps of play.
    pub(super) played: u32,
    pub(super) notices: Vec<Notice>,
}

impl Controller {
    pub fn new(ruler: Ruler) -> Self {
        let mut controller = Self {
            ruler,
            rounds: RoundController::new(ruler.mode),
            factory: DiskFactory::default(),
            actions: ActionManager::default(),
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
            (Command::Shoot { point, disk }, Phase::Playing, _) => self.shoot(point.in_world(), disk, log),
            (Command::Start, Phase::Waiting, _) => {
                log.note(Sender::Command, || "Start".into());
                self.begin_round();
            }
            (Command::NextRound, Phase::Cleared, _) => {
                log.note(Sender::Command, || "NextRound".into());
                self.rounds.next_round();
                self.begin_round();
            }
            (Command::Swarm(size), _, Mode::Swarm(_)) => {
                self.ruler.mode = Mode::Swarm(size);
                self.free_all_but(size as usize);
            }
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn shoot(&mut self, point: Vec3, slot: Option<u32>, log: &mut MessageLog) {
        log.note(Sender::Command, || format!("Shoot({slot:?})"));
        let disks = self.factory.disks();
        let named = slot.and_then(|slot| disks.occupant(slot));
        let within_reach = named.filter(|&disk| disks[disk].position.distance(point) <= TOLERANCE);
        let Some(handle) = within_reach else {
            self.score.miss();
            return self.notices.push(Notice::Missed(point));
        };
        self.actions.cancel(|job| job.target == handle);
        let body = self.factory.free_disk(handle).expect("it is in the air");
        let disk = body.data;
        self.score.hit(disk.worth.points());
        self.notices.push(Notice::Hit(disk, body.position));
        log.note(Sender::Factory, || format!("free({})", slot.unwrap_or(0)));
        log.note(Sender::Score, || format!("+{} = {}", disk.worth.points(), self.score.total));
        if self.ruler.mode == Mode::Timed && self.score.this_round >= POINTS_TO_CLEAR {
            let is_last = self.rounds.round == TIMED_ROUNDS;
            self.stop(if is_last { Phase::Over(Outcome::Won) } else { Phase::Cleared }, log);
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
        log.note_events(self.actions.events());
        if let Mode::Swarm(size) = self.ruler.mode {
            return self.fill_swarm(size);
        }
        match self.rounds.step() {
            Some(Due::Trial(trial)) => {
                let count = self.throw(trial);
                log.note(Sender::Factory, || format!("launch × {count}"));
                self.notices.push(Notice::Launched);
            }
            Some(Due::NextRound) => {
                self.rounds.next_round();
                self.begin_round();
            }
            Some(Due::End) if self.factory.in_use() == 0 => self.stop(Phase::Over(Outcome::Finished), log),
            Some(Due::TimeUp) => self.stop(Phase::Over(Outcome::TimeUp), log),
            Some(Due::End) | None => {}
        }
    }

    /// Returns how many disks the trial had.
    fn throw(&mut self, trial: u32) -> usize {
        let mut count = 0;
        for throw in self.ruler.trial(self.rounds.round, trial) {
            self.score.possible += throw.disk.worth.points();
            self.launch(throw);
            count += 1;
        }
        count
    }

    fn launch(&mut self, Throw { disk, from, velocity }: Throw) {
        let handle = self.factory.get_disk(disk, from);
        self.actions.run(handle, Fly::new(velocity, self.ruler.field().flight_time(from, velocity)));
    }

    /// Flies the disks for a step, and frees each one that has landed or left the field.
    fn fly(&mut self) {
        let splashes_below = self.ruler.field().floor + 0.1;
        self.actions.step(self.factory.disks_mut(), STEP);
        for handle in self.actions.completed() {
            let body = self.factory.free_disk(handle).expect("a flight ends once");
            if body.data.worth.points() > 0 && body.position.y < splashes_below {
                self.notices.push(Notice::Landed(body.position));
            }
        }
    }

    /// Stored results depend on the order in which this frees slots: a replay names a disk by its slot.
    fn free_all_but(&mut self, kept: usize) {
        for job in self.actions.jobs().skip(kept) {
            self.factory.free_disk(job.target).expect("a flight has a disk");
        }
        self.actions.cancel(|job| self.factory.disks().get(job.target).is_none());
    }

    fn fill_swarm(&mut self, size: u32) {
        while self.factory.in_use() < size as usize {
            self.throw(self.factory.disks().counts().handed_out as u32);
        }
    }

    fn begin_round(&mut self) {
        self.phase = Phase::Playing;
        self.score.this_round = 0;
        self.notices.push(Notice::RoundBegan);
    }

    fn stop(&mut self, phase: Phase, log: &mut MessageLog) {
        log.note(Sender::Judge, || format!("{phase:?}"));
        self.phase = phase;
        self.free_all_but(0);
        self.notices.push(Notice::Stopped);
    }
}
