//! The scene controller: it joins the ruler, the round controller, the sky, the gun and the score recorder.
//! It does not know what kind of motion flies its disks.

use super::cloak::Cloaks;
use super::command::Command;
use super::gun::Gun;
use super::judge::{Verdict, judge};
use super::motion::FlightManager;
use super::notice::Notice;
use super::rounds::{Due, POINTS_TO_CLEAR, RoundController, TIMED_ROUNDS};
use super::ruler::Ruler;
use super::score::{Reckoning, ScoreRecorder};
use super::settings::Mode;
use super::sky::Sky;
use super::{cloak, messages, text};
use crate::engine::Vec3;
use crate::engine::pool::{Handle, Slots};
use crate::engine::scene::{Outcome, Refused};
use crate::xray::log::{MessageLog, Part};

/// The X-ray is told of a larger swarm only in sums.
const LARGEST_TOLD_IN_FULL: u32 = 10;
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
    /// On the last shot.
    pub(super) verdict: Option<Verdict>,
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
            verdict: None,
            phase: Phase::Waiting,
            played: 0,
            notices: Vec::new(),
        };
        if let Mode::Swarm(size) = ruler.mode {
            controller.phase = Phase::Playing;
            controller.fill_swarm(size, &mut MessageLog::off());
        }
        controller
    }

    pub fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        messages::command(command, log);
        match (command, self.phase, self.ruler.mode) {
            (Command::Shoot { point, disk }, Phase::Playing, _) => self.shoot(point.in_world(), disk, log)?,
            (Command::Start, Phase::Waiting, _) => self.begin_round(),
            (Command::NextRound, Phase::Cleared, _) => {
                self.score.round = Reckoning::default();
                self.next_round();
            }
            (Command::Swarm(size), _, Mode::Swarm(_)) => {
                self.ruler.mode = Mode::Swarm(size);
                self.tend_swarm(log, |game, log| game.sky.free_all_but(size as usize, log));
            }
            _ => {
                log.note(Part::Controller, Part::Gui, text::REFUSAL_NOT_NOW);
                return Err(Refused);
            }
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
            log.note(Part::Controller, Part::Gui, text::END_OUT_OF_SHOTS);
            return Err(Refused);
        }
        let verdict = judge(point, slot, self.sky.disks(), &self.cloaks);
        self.verdict = Some(verdict);
        log.note(Part::Judge, Part::Controller, messages::verdict(verdict));
        match verdict {
            Verdict::Hit(disk) => self.hit(disk, log),
            Verdict::Cloaked(_) | Verdict::Miss => self.miss(point, log),
        }
        Ok(())
    }

    fn hit(&mut self, handle: Handle, log: &mut MessageLog) {
        let body = self.sky.bring_down(handle, log);
        let points = body.data.worth.points();
        self.notices.push(Notice::Hit(body.data, body.position));
        if self.score.hit(handle, points) {
            self.notices.push(Notice::CleanTrial(body.position));
        }
        if self.score.is_at_a_milestone() {
            self.notices.push(Notice::Streak(self.score.streak, body.position));
        }
        log.note(Part::Controller, Part::Score, text::LOG_RECORD_HIT.with([points, self.score.total]));
        if self.ruler.mode == Mode::Timed && self.score.round.points >= POINTS_TO_CLEAR {
            let is_last = self.rounds.round == TIMED_ROUNDS;
            self.stop(if is_last { Phase::Over(Outcome::Won) } else { Phase::Cleared }, log);
        }
    }

    fn miss(&mut self, point: Vec3, log: &mut MessageLog) {
        self.score.miss();
        log.note(Part::Controller, Part::Score, text::LOG_RECORD_MISS);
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
        if let Mode::Swarm(size) = self.ruler.mode {
            return self.tend_swarm(log, |game, log| {
                game.fly(log);
                game.fill_swarm(size, log);
            });
        }
        self.fly(log);
        self.cloaks.step();
        match self.rounds.step() {
            Some(Due::Trial(trial)) => self.throw(trial, log),
            Some(Due::NextRound) => {
                self.next_round();
                log.note(Part::Rounds, Part::Controller, text::LOG_ROUND_DUE.with([self.rounds.round]));
            }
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
        log.note(Part::Rounds, Part::Controller, text::LOG_TRIAL_DUE.with([self.rounds.round, trial + 1]));
        for throw in self.ruler.trial(self.rounds.round, trial) {
            log.note(Part::Ruler, Part::Controller, text::LOG_THROW.with([throw.disk.worth.points()]));
            let disk = self.sky.launch(throw, log);
            self.score.thrown(disk, throw.disk.worth.points(), self.played);
            if self.gun.is_some() {
                self.cloaks.cover(disk, cloak::AFTER_LAUNCH);
            }
        }
        self.notices.push(Notice::Launched);
    }

    fn fly(&mut self, log: &mut MessageLog) {
        let water = self.ruler.field().floor + SPLASH_HEIGHT;
        let is_scored = !self.ruler.mode.is_swarm();
        self.sky.step(log, |disk, body| {
            if is_scored {
                self.score.got_away(disk);
                let at = body.position;
                self.notices.push(if at.y < water { Notice::Landed(at) } else { Notice::Escaped(at) });
            }
        });
        self.notices.extend(self.sky.flights().impacts().iter().copied().map(Notice::Struck));
    }

    /// Does `work` to the swarm. A large one would flood the log, which is then told only the sums.
    fn tend_swarm(&mut self, log: &mut MessageLog, work: impl FnOnce(&mut Self, &mut MessageLog)) {
        if matches!(self.ruler.mode, Mode::Swarm(..=LARGEST_TOLD_IN_FULL)) {
            return work(self, log);
        }
        let before = self.sky.disks().counts();
        work(self, &mut MessageLog::off());
        messages::swarm_totals(before, self.sky.disks().counts(), self.sky.flights().part(), log);
    }

    fn fill_swarm(&mut self, size: u32, log: &mut MessageLog) {
        while self.sky.count() < size as usize {
            for throw in self.ruler.trial(1, self.sky.disks().counts().handed_out as u32) {
                self.sky.launch(throw, log);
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
        self.phase = phase;
        self.sky.free_all_but(0, log);
        let words = match phase {
            Phase::Over(Outcome::TimeUp) => text::LOG_TIME_UP,
            Phase::Over(_) => text::LOG_GAME_OVER,
            _ => text::LOG_CLEARED,
        };
        log.note(Part::Controller, Part::Gui, words);
        self.notices.push(Notice::Stopped);
    }
}
