use super::{Action, Progress};
use crate::engine::transform::Transform;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Times(u32),
    Forever,
}

/// Runs its children one after another: the course's `CCSequenceAction`. One pass through the children is a lap.
///
/// The time that one child leaves over goes to the next child, so the result is the same at any frame rate.
#[derive(Clone)]
pub struct Sequence {
    /// The children as they were given. Each lap runs fresh copies of them.
    originals: Vec<Box<dyn Action>>,
    children: Vec<Box<dyn Action>>,
    /// The index of the child that is running.
    current: usize,
    repeat: Repeat,
    laps_done: u32,
}

impl Sequence {
    pub fn new(children: Vec<Box<dyn Action>>) -> Self {
        Self { originals: children.clone(), children, current: 0, repeat: Repeat::Times(1), laps_done: 0 }
    }

    pub fn repeated(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    /// Whether all the laps are done. A sequence with no children, or with 0 laps, is over from the start.
    fn is_over(&self) -> bool {
        self.children.is_empty() || self.repeat == Repeat::Times(self.laps_done)
    }

    /// Counts the lap that has just ended, and prepares the next lap if there is one.
    fn end_lap(&mut self) {
        self.laps_done = self.laps_done.wrapping_add(1);
        if !self.is_over() {
            self.current = 0;
            self.children = self.originals.clone();
        }
    }
}

impl Action for Sequence {
    /// Gives `seconds` to the child at `current`. When a child is done, the next child gets the time left over.
    ///
    /// - After the last child, `end_lap` counts the lap. One step can hold several laps.
    /// - As soon as `is_over` is true, the result is `Done`, with the seconds left over. That may be at the start.
    /// - If a lap takes no time and repeats for ever, the step ends with `Running`.
    fn advance(&mut self, transform: &mut Transform, mut seconds: f32) -> Progress {
        let mut seconds_at_last_lap = f32::INFINITY;
        while !self.is_over() {
            while let Some(child) = self.children.get_mut(self.current) {
                match child.advance(transform, seconds) {
                    Progress::Running => return Progress::Running,
                    Progress::Done { time_left } => seconds = time_left,
                }
                self.current += 1;
            }
            self.end_lap();
            // If a lap takes no time and repeats for ever, this loop would never end.
            if self.repeat == Repeat::Forever && seconds >= seconds_at_last_lap {
                return Progress::Running;
            }
            seconds_at_last_lap = seconds;
        }
        Progress::Done { time_left: seconds }
    }

    fn fraction_done(&self) -> f32 {
        if self.is_over() {
            return 1.0;
        }
        let of_child = self.children.get(self.current).map_or(0.0, |child| child.fraction_done());
        let children_done = self.current as f32 + of_child;
        let of_lap = children_done / self.children.len() as f32;
        match self.repeat {
            Repeat::Times(laps) => (self.laps_done as f32 + of_lap) / laps as f32,
            Repeat::Forever => of_lap,
        }
    }

    fn children(&self) -> &[Box<dyn Action>] {
        &self.children
    }
}
