//! The scene controller: it joins the ruler, the round controller, the factory and the score recorder.

use super::command::Command;
use super::factory::DiskFactory;
use super::rounds::{Due, POINTS_TO_CLEAR, RoundController, TIMED_ROUNDS};
use super::ruler::{Disk, Mode, Ruler};
use super::score::ScoreRecorder;
use crate::engine::Vec3;
use crate::engine::scene::{Outcome, Refused};
use crate::engine::trail::{Station, Trail};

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
            factory: DiskFactory::new(ruler.field()),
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

    pub fn obey(&mut self, command: Command, trail: &mut Trail) -> Result<(), Refused> {
        match (command, self.phase, self.ruler.mode) {
            (Command::Shoot { point, disk }, Phase::Playing, _) => self.shoot(point, disk, trail),
            (Command::Start, Phase::Waiting, _) => {
                trail.note(Station::Command, || "Start".into());
                self.begin_round();
            }
            (Command::NextRound, Phase::Cleared, _) => {
                trail.note(Station::Command, || "NextRound".into());
                self.rounds.next_round();
                self.begin_round();
            }
            (Command::Swarm(size), _, Mode::Swarm(_)) => {
                self.ruler.mode = Mode::Swarm(size);
                self.factory.thin_out(size as usize);
            }
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn shoot(&mut self, point: Vec3, slot: Option<u32>, trail: &mut Trail) {
        trail.note(Station::Command, || format!("Shoot({slot:?})"));
        let disks = &self.factory.disks;
        let named = slot.and_then(|slot| disks.occupant(slot));
        let within_reach = named.filter(|&disk| disks[disk].position.distance(point) <= TOLERANCE);
        let Some(disk) = within_reach.and_then(|disk| self.factory.free(disk).ok()) else {
            self.score.miss();
            return self.notices.push(Notice::Missed(point));
        };
        self.score.hit(disk.worth.points());
        self.notices.push(Notice::Hit(*disk, disk.position));
        trail.note(Station::Factory, || format!("free({})", slot.unwrap_or(0)));
        trail.note(Station::Score, || format!("+{} = {}", disk.worth.points(), self.score.total));
        if self.ruler.mode == Mode::Timed && self.score.this_round >= POINTS_TO_CLEAR {
            let is_last = self.rounds.round == TIMED_ROUNDS;
            self.stop(if is_last { Phase::Over(Outcome::Won) } else { Phase::Cleared }, trail);
        }
    }

    pub fn advance(&mut self, steps: u32, trail: &mut Trail) {
        for _ in 0..steps {
            if self.phase != Phase::Playing {
                break;
            }
            self.step(trail);
        }
    }

    fn step(&mut self, trail: &mut Trail) {
        self.played = self.played.saturating_add(1);
        let splashes_below = self.ruler.field().floor + 0.1;
        self.factory.step(|disk| {
            if disk.worth.points() > 0 && disk.position.y < splashes_below {
                self.notices.push(Notice::Landed(disk.position));
            }
        });
        trail.note_events(self.factory.actions.events());
        if let Mode::Swarm(size) = self.ruler.mode {
            return self.fill_swarm(size);
        }
        match self.rounds.step() {
            Some(Due::Trial(trial)) => {
                let count = self.throw(trial);
                trail.note(Station::Factory, || format!("launch × {count}"));
                self.notices.push(Notice::Launched);
            }
            Some(Due::NextRound) => {
                self.rounds.next_round();
                self.begin_round();
            }
            Some(Due::End) if self.factory.in_the_air() == 0 => {
                self.stop(Phase::Over(Outcome::Finished), trail)
            }
            Some(Due::TimeUp) => self.stop(Phase::Over(Outcome::TimeUp), trail),
            Some(Due::End) | None => {}
        }
    }

    /// Returns how many disks the trial had.
    fn throw(&mut self, trial: u32) -> usize {
        let mut count = 0;
        for throw in self.ruler.trial(self.rounds.round, trial) {
            self.score.possible += throw.disk.worth.points();
            self.factory.launch(throw);
            count += 1;
        }
        count
    }

    fn fill_swarm(&mut self, size: u32) {
        while self.factory.in_the_air() < size as usize {
            self.throw(self.factory.disks.census().taken as u32);
        }
    }

    fn begin_round(&mut self) {
        (self.phase, self.score.this_round) = (Phase::Playing, 0);
        self.notices.push(Notice::RoundBegan);
    }

    fn stop(&mut self, phase: Phase, trail: &mut Trail) {
        trail.note(Station::Judge, || format!("{phase:?}"));
        self.phase = phase;
        self.factory.thin_out(0);
        self.notices.push(Notice::Stopped);
    }
}
