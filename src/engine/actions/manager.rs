use super::{Act, Action, Progress};
use crate::engine::body::Bodies;
use crate::engine::pool::Handle;
use std::collections::VecDeque;

/// How many completed or cancelled actions stay on show before they are deleted.
const FINISHED_KEPT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionId(pub u32);

/// An action and the body that it moves.
pub struct Job {
    pub id: ActionId,
    pub target: Handle,
    pub action: Action,
    pub suspended: bool,
    pub cancelled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Queued,
    Started,
    Completed,
    Cancelled,
}

/// The course's `ISSActionCallback`, as data: the controller reads these after the step, so
/// nothing changes the lists while the manager walks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub id: ActionId,
    pub target: Handle,
    pub action: &'static str,
}

/// The course's `SSActionManager`: `run` queues, the next step starts, finished actions leave.
#[derive(Default)]
pub struct ActionManager {
    waiting: Vec<Job>,
    running: Vec<Job>,
    finished: VecDeque<Job>,
    events: Vec<Event>,
    last_id: u32,
}

impl Job {
    fn event(&self, kind: EventKind) -> Event {
        Event { kind, id: self.id, target: self.target, action: self.action.name() }
    }
}

impl ActionManager {
    pub fn run(&mut self, target: Handle, action: impl Into<Action>) -> ActionId {
        self.last_id = self.last_id.wrapping_add(1);
        let id = ActionId(self.last_id);
        let job = Job { id, target, action: action.into(), suspended: false, cancelled: false };
        self.events.push(job.event(EventKind::Queued));
        self.waiting.push(job);
        id
    }

    /// Holds an action where it is, or lets it go on.
    pub fn set_suspended(&mut self, id: ActionId, suspended: bool) {
        let mut jobs = self.waiting.iter_mut().chain(&mut self.running);
        if let Some(job) = jobs.find(|job| job.id == id) {
            job.suspended = suspended;
        }
    }

    /// Drops the actions that `unwanted` picks. They never complete.
    pub fn cancel(&mut self, unwanted: impl Fn(&Job) -> bool) {
        for list in [&mut self.waiting, &mut self.running] {
            for job in list.extract_if(.., |job| unwanted(job)) {
                self.events.push(job.event(EventKind::Cancelled));
                keep_on_show(Job { cancelled: true, ..job }, &mut self.finished);
            }
        }
    }

    /// Starts what waits and advances what runs. An action whose target is gone is dropped.
    pub fn step<T>(&mut self, bodies: &mut Bodies<T>, seconds: f32) {
        bodies.settle();
        self.events.clear();
        self.events.extend(self.waiting.iter().map(|job| job.event(EventKind::Started)));
        self.running.append(&mut self.waiting);

        let mut index = 0;
        while let Some(job) = self.running.get_mut(index) {
            let Some(body) = bodies.get_mut(job.target) else {
                self.running.swap_remove(index);
                continue;
            };
            if job.suspended || job.action.advance(&mut body.position, seconds) == Progress::Running {
                index += 1;
            } else {
                self.complete(index);
            }
        }
    }

    /// Stored results depend on this `swap_remove`. It decides the order of the events, so the order in which
    /// slots of the pool are freed, and a replay names a disk by its slot.
    fn complete(&mut self, index: usize) {
        let job = self.running.swap_remove(index);
        self.events.push(job.event(EventKind::Completed));
        keep_on_show(job, &mut self.finished);
    }

    /// What happened in the last step, and what has been queued or cancelled since.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The targets whose actions completed in the last step.
    pub fn completed(&self) -> impl Iterator<Item = Handle> {
        self.events.iter().filter(|event| event.kind == EventKind::Completed).map(|event| event.target)
    }

    pub fn waiting(&self) -> &[Job] {
        &self.waiting
    }

    pub fn running(&self) -> &[Job] {
        &self.running
    }

    /// For what acts on several at once, such as a collision.
    pub fn running_mut(&mut self) -> &mut [Job] {
        &mut self.running
    }

    /// The last few to complete or be cancelled, newest first.
    pub fn finished(&self) -> impl ExactSizeIterator<Item = &Job> {
        self.finished.iter()
    }

    /// What is running or waiting.
    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.running.iter().chain(&self.waiting)
    }

    pub fn is_idle(&self) -> bool {
        self.jobs().next().is_none()
    }
}

fn keep_on_show(job: Job, finished: &mut VecDeque<Job>) {
    finished.truncate(FINISHED_KEPT - 1);
    finished.push_front(job);
}
