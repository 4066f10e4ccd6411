use super::{Action, Progress};
use crate::engine::events::Events;
use crate::engine::object::Objects;
use crate::engine::pool::Handle;
use std::collections::VecDeque;

/// How many completed or cancelled actions are kept for the X-ray to show.
const FINISHED_KEPT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionId(pub u32);

/// An action in the queue, and the object that it moves.
pub struct Job {
    pub id: ActionId,
    pub target: Handle,
    pub action: Box<dyn Action>,
    pub suspended: bool,
    pub cancelled: bool,
    /// A copy of `action.name()`, which is slow to work out for every event.
    name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Queued,
    Started,
    Completed,
    Cancelled,
}

/// The course's `ISSActionCallback`, as data. A controller reads these events after the step,
/// so nothing can change the manager's lists while the manager loops over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionEvent {
    pub kind: EventKind,
    pub id: ActionId,
    pub target: Handle,
    /// The action's name.
    pub action: &'static str,
}

/// The course's `SSActionManager`. `run` queues an action, the next step starts it, and it leaves when it is done.
#[derive(Default)]
pub struct ActionManager {
    waiting: Vec<Job>,
    running: Vec<Job>,
    finished: VecDeque<Job>,
    /// The targets of the actions that completed in the last step.
    completed: Vec<Handle>,
    events: Events<ActionEvent>,
    last_id: u32,
}

impl Job {
    fn event(&self, kind: EventKind) -> ActionEvent {
        ActionEvent { kind, id: self.id, target: self.target, action: self.name }
    }
}

impl ActionManager {
    pub fn run(&mut self, target: Handle, action: impl Action) -> ActionId {
        self.last_id = self.last_id.wrapping_add(1);
        let (id, name) = (ActionId(self.last_id), action.name());
        let job = Job { id, target, action: Box::new(action), suspended: false, cancelled: false, name };
        self.events.push(job.event(EventKind::Queued));
        self.waiting.push(job);
        id
    }

    /// Lets `seconds` pass for all the actions.
    pub fn step<T>(&mut self, objects: &mut Objects<T>, seconds: f32) {
        objects.remember_transforms();
        self.completed.clear();
        self.update(objects, seconds);
    }

    /// The course's `SSActionManager.Update`.
    ///
    /// - First, every job in `waiting` moves to `running`, and its `Started` event is pushed to `events`.
    /// - Then every running job that is not suspended advances once, and moves the transform of its target.
    /// - A job whose action is done leaves `running`, and is given to `complete`.
    /// - A job whose target is no longer in `objects` leaves `running`, with no event.
    fn update<T>(&mut self, objects: &mut Objects<T>, seconds: f32) {
        for job in self.waiting.drain(..) {
            self.events.push(job.event(EventKind::Started));
            self.running.push(job);
        }
        // Do not replace `swap_remove`. It decides the order in which disks go back to the pool,
        // and a replay names a disk by its slot in the pool.
        let mut index = 0;
        while let Some(job) = self.running.get_mut(index) {
            let Some(object) = objects.get_mut(job.target) else {
                // The object is gone, and its old action must not move the next object in that slot.
                self.running.swap_remove(index);
                continue;
            };
            if job.suspended || job.action.advance(&mut object.transform, seconds) == Progress::Running {
                index += 1;
            } else {
                let job = self.running.swap_remove(index);
                self.complete(job);
            }
        }
    }

    /// Reports an action that has run to its end.
    fn complete(&mut self, job: Job) {
        self.completed.push(job.target);
        self.events.push(job.event(EventKind::Completed));
        keep_finished(job, &mut self.finished);
    }

    /// A suspended action stays in the queue, but does not advance.
    pub fn set_suspended(&mut self, id: ActionId, suspended: bool) {
        let mut jobs = self.waiting.iter_mut().chain(&mut self.running);
        if let Some(job) = jobs.find(|job| job.id == id) {
            job.suspended = suspended;
        }
    }

    /// Removes every action for which `is_unwanted` is true. A cancelled action never completes.
    pub fn cancel(&mut self, is_unwanted: impl Fn(&Job) -> bool) {
        for list in [&mut self.waiting, &mut self.running] {
            for job in list.extract_if(.., |job| is_unwanted(job)) {
                self.events.push(job.event(EventKind::Cancelled));
                keep_finished(Job { cancelled: true, ..job }, &mut self.finished);
            }
        }
    }

    pub fn events(&self) -> &Events<ActionEvent> {
        &self.events
    }

    /// The objects whose actions completed in the last step.
    pub fn completed(&self) -> Vec<Handle> {
        self.completed.clone()
    }

    pub fn waiting(&self) -> &[Job] {
        &self.waiting
    }

    pub fn running(&self) -> &[Job] {
        &self.running
    }

    /// For rules that change several actions at once, such as a collision.
    pub fn running_mut(&mut self) -> &mut [Job] {
        &mut self.running
    }

    /// The last few actions that completed or were cancelled, newest first.
    pub fn finished(&self) -> impl ExactSizeIterator<Item = &Job> {
        self.finished.iter()
    }

    /// The running actions, then the waiting actions.
    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.running.iter().chain(&self.waiting)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty() && self.waiting.is_empty()
    }
}

fn keep_finished(job: Job, finished: &mut VecDeque<Job>) {
    finished.truncate(FINISHED_KEPT - 1);
    finished.push_front(job);
}
