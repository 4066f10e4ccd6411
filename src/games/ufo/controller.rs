//! The scene controller. It asks the ruler which disks to throw, gets the disks from the factory, and tells a
//! flight manager to move them. The controller does not know whether that manager is kinematic or uses
//! physics.

use super::cloak;
use super::cloak::Cloaks;
use super::command::Command;
use super::event::Event;
use super::factory::DiskFactory;
use super::gun::Gun;
use super::judge::{Verdict, judge};
use super::motion::FlightManager;
use super::rounds::{Due, POINTS_TO_CLEAR, RoundController, TIMED_ROUNDS};
use super::ruler::{Disk, Ruler, Throw};
use super::score::{RoundStats, ScoreRecorder};
use super::settings::Mode;
use crate::addons::report::Outcome;
use crate::addons::user_action::Refused;
use crate::engine::Vec3;
use crate::engine::events::{EventReader, Events};
use crate::engine::object::GameObject;
use crate::engine::pool::Handle;

/// If a flight ends less than this height above the floor, the disk has landed in the water.
const SPLASH_HEIGHT: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Playing,
    /// The player has passed a round of the timed mode, and has not yet pressed "Next round".
    Cleared,
    Over(Outcome),
}

pub struct Controller {
    pub(super) ruler: Ruler,
    pub(super) rounds: RoundController,
    pub(super) factory: DiskFactory,
    pub(super) flights: Box<dyn FlightManager>,
    /// The wind's speed along x. It acts on the disks that are launched from now on.
    pub(super) wind: f32,
    /// Counts the shots that are left. `None` if shots are not limited.
    pub(super) gun: Option<Gun>,
    pub(super) cloaks: Cloaks,
    pub(super) score: ScoreRecorder,
    /// The verdict on the last shot.
    pub(super) verdict: Option<Verdict>,
    pub(super) phase: Phase,
    /// The number of fixed steps played.
    pub(super) played: u32,
    pub(super) events: Events<Event>,
    pub(super) flight_reader: EventReader,
}

impl Controller {
    pub fn new(ruler: Ruler, limits_shots: bool, flights: Box<dyn FlightManager>) -> Self {
        let mut controller = Self {
            ruler,
            rounds: RoundController::new(ruler.mode, limits_shots),
            factory: DiskFactory::default(),
            flights,
            wind: ruler.wind(1),
            gun: limits_shots.then(|| Gun::loaded(ruler.mode, 1)),
            cloaks: Cloaks::default(),
            score: ScoreRecorder::default(),
            verdict: None,
            phase: Phase::Waiting,
            played: 0,
            events: Events::default(),
            flight_reader: EventReader::default(),
        };
        if let Mode::Swarm(size) = ruler.mode {
            controller.start_swarm(size);
        }
        controller
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Refused> {
        self.publish(Event::Commanded(command));
        match (command, self.phase) {
            (Command::Shoot { point, disk }, Phase::Playing) => self.shoot(point.in_world(), disk)?,
            (Command::Start, Phase::Waiting) => self.begin_round(),
            (Command::NextRound, Phase::Cleared) => {
                self.score.round = RoundStats::default();
                self.next_round();
            }
            (Command::Swarm(size), _) if self.ruler.mode.is_swarm() => self.resize_swarm(size),
            _ => {
                self.publish(Event::Refused);
                return Err(Refused);
            }
        }
        Ok(())
    }

    /// Takes one fixed step. Call it only in the `Playing` phase.
    pub fn step(&mut self) {
        self.played = self.played.saturating_add(1);
        if let Mode::Swarm(size) = self.ruler.mode {
            return self.step_swarm(size);
        }
        self.fly();
        self.cloaks.step();
        match self.rounds.step() {
            Some(Due::Trial(trial)) => self.throw(trial),
            Some(Due::NextRound) => {
                self.next_round();
                self.publish(Event::RoundDue(self.rounds.round));
            }
            Some(Due::End) if self.factory.in_use() == 0 => self.stop(Phase::Over(Outcome::Finished)),
            Some(Due::TimeUp) => self.stop(Phase::Over(Outcome::TimeUp)),
            Some(Due::End) | None => {}
        }
        self.publish_flight_events();
    }

    pub fn on_pause(&mut self) {
        if self.ruler.mode.is_swarm() || self.factory.in_use() == 0 {
            return;
        }
        for (disk, _) in self.factory.disks().iter() {
            self.cloaks.cover(disk, cloak::AFTER_PAUSE);
        }
        self.publish(Event::Cloaked);
    }

    fn shoot(&mut self, point: Vec3, slot: Option<u32>) -> Result<(), Refused> {
        if self.gun.is_some_and(Gun::is_empty) {
            self.publish(Event::DryFired(point));
            return Err(Refused);
        }
        let verdict = judge(point, slot, self.factory.disks(), &self.cloaks);
        self.verdict = Some(verdict);
        self.publish(Event::Judged(verdict));
        match verdict {
            Verdict::Hit(disk) => self.hit(disk),
            Verdict::Cloaked(_) | Verdict::Miss => self.miss(point, verdict),
        }
        Ok(())
    }

    fn hit(&mut self, handle: Handle) {
        self.flights.cancel(&|disk| disk == handle);
        let GameObject { data: disk, transform, .. } = self.free(handle);
        let at = transform.position;
        let is_clean_trial = self.score.hit(handle, disk.worth.points());
        self.publish(Event::Hit { disk, at, total: self.score.total });
        if is_clean_trial {
            self.publish(Event::CleanTrial(at));
        }
        if self.score.is_at_a_milestone() {
            self.publish(Event::Streak(self.score.streak, at));
        }
        if self.ruler.mode == Mode::Timed && self.score.round.points >= POINTS_TO_CLEAR {
            let is_last = self.rounds.round == TIMED_ROUNDS;
            self.stop(if is_last { Phase::Over(Outcome::Won) } else { Phase::Cleared });
        }
    }

    fn miss(&mut self, point: Vec3, verdict: Verdict) {
        self.score.miss();
        self.publish(Event::Missed(point, verdict));
        let Some(gun) = &mut self.gun else { return };
        gun.miss();
        // The gun is not reloaded during a timed round, so an empty gun ends the game at once.
        if gun.is_empty() && self.ruler.mode == Mode::Timed {
            self.stop(Phase::Over(Outcome::Finished));
        }
    }

    fn throw(&mut self, trial: u32) {
        if self.ruler.mode != Mode::Timed {
            self.reload();
            // The round's counts are reset only now, because disks from the last round may still fly when a round begins.
            if trial == 0 {
                self.score.round = RoundStats::default();
            }
        }
        self.publish(Event::TrialDue { round: self.rounds.round, trial });
        for throw in self.ruler.trial(self.rounds.round, trial) {
            self.publish(Event::Chosen(throw.disk));
            let disk = self.launch(throw);
            self.score.thrown(disk, throw.disk.worth.points(), self.played);
            if self.gun.is_some() {
                self.cloaks.cover(disk, cloak::AFTER_LAUNCH);
            }
        }
    }

    pub(super) fn launch(&mut self, throw: Throw) -> Handle {
        let disk = self.factory.get_disk(throw.disk, throw.from);
        self.publish(Event::Launched(disk));
        self.flights.launch(disk, throw, self.wind);
        disk
    }

    /// Moves every disk for one step, and frees each disk whose flight has ended.
    pub(super) fn fly(&mut self) {
        self.flights.step(self.factory.disks_mut());
        let water = self.ruler.field().floor + SPLASH_HEIGHT;
        for disk in self.flights.actions().completed() {
            self.publish(Event::FlightEnded(disk));
            let at = self.free(disk).transform.position;
            if !self.ruler.mode.is_swarm() {
                self.score.got_away(disk);
                self.publish(if at.y < water { Event::Landed(at) } else { Event::Escaped(at) });
            }
        }
        for impact in self.flights.impacts().to_vec() {
            self.publish(Event::Struck(impact));
        }
    }

    fn free(&mut self, disk: Handle) -> GameObject<Disk> {
        self.publish(Event::Freed(disk));
        self.factory.free_disk(disk).expect("a disk in the air is in use")
    }

    /// Frees all flying disks except the first `kept`. Do not change the order in which they are freed: the
    /// order decides which pool slots later disks get, and a replay names a disk by its slot.
    pub(super) fn free_all_but(&mut self, kept: usize) {
        let extra: Vec<Handle> = self.flights.actions().jobs().skip(kept).map(|job| job.target).collect();
        for disk in extra {
            self.free(disk);
        }
        self.flights.cancel(&|disk| self.factory.disks().get(disk).is_none());
    }

    fn reload(&mut self) {
        self.gun = self.gun.map(|_| Gun::loaded(self.ruler.mode, self.rounds.round));
    }

    fn next_round(&mut self) {
        self.rounds.next_round();
        self.wind = self.ruler.wind(self.rounds.round);
        self.reload();
        self.begin_round();
    }

    fn begin_round(&mut self) {
        self.phase = Phase::Playing;
        self.publish(Event::RoundBegan);
    }

    fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.free_all_but(0);
        self.publish(Event::Stopped(phase));
    }

    /// Adds an event to the stream. The flight manager's waiting events are added first, so that the stream
    /// keeps the order in which things happened.
    pub(super) fn publish(&mut self, event: Event) {
        self.publish_flight_events();
        let is_about_one_disk = matches!(event, Event::Launched(_) | Event::FlightEnded(_) | Event::Freed(_));
        if !(is_about_one_disk && self.is_large_swarm()) {
            self.events.push(event);
        }
    }

    pub(super) fn publish_flight_events(&mut self) {
        if self.is_large_swarm() {
            return self.flight_reader.skip(self.flights.actions().events());
        }
        for event in self.flight_reader.read(self.flights.actions().events()) {
            self.events.push(Event::Flight(event));
        }
    }
}
