use super::{Act, Action, Progress};
use crate::engine::Vec3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Times(u32),
    Forever,
}

/// Runs its children one after another: the course's `CCSequenceAction`.
///
/// Time that one child leaves over goes to the next, so it ends the same however time is sliced.
#[derive(Clone)]
pub struct Sequence {
    children: Vec<Action>,
    current: usize,
    repeat: Repeat,
    laps_done: u32,
}

impl Sequence {
    pub fn new(children: Vec<Action>) -> Self {
        Self { children, current: 0, repeat: Repeat::Times(1), laps_done: 0 }
    }

    pub fn repeated(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    pub fn children(&self) -> &[Action] {
        &self.children
    }

    /// Whose turn it is, as an index into the children.
    pub fn current(&self) -> usize {
        self.current
    }

    fn is_over(&self) -> bool {
        self.children.is_empty() || self.repeat == Repeat::Times(self.laps_done)
    }

    fn begin_lap(&mut self) {
        self.current = 0;
        self.children.iter_mut().for_each(Action::rewind);
    }
}

impl Act for Sequence {
    fn name(&self) -> &'static str {
        "Sequence"
    }

    fn advance(&mut self, position: &mut Vec3, mut seconds: f32) -> Progress {
        let mut lap_began_with = f32::INFINITY;
        while !self.is_over() {
            while let Some(child) = self.children.get_mut(self.current) {
                let Progress::Done { spare } = child.advance(position, seconds) else {
                    return Progress::Running;
                };
                seconds = spare;
                self.current += 1;
            }
            self.laps_done = self.laps_done.wrapping_add(1);
            if !self.is_over() {
                self.begin_lap();
            }
            // Endless laps that take no time would never give the frame back.
            if self.repeat == Repeat::Forever && seconds >= lap_began_with {
                return Progress::Running;
            }
            lap_began_with = seconds;
        }
        Progress::Done { spare: seconds }
    }

    fn rewind(&mut self) {
        self.laps_done = 0;
        self.begin_lap();
    }

    fn fraction_done(&self) -> f32 {
        let Some(child) = self.children.get(self.current).filter(|_| !self.is_over()) else { return 1.0 };
        let of_lap = (self.current as f32 + child.fraction_done()) / self.children.len() as f32;
        match self.repeat {
            Repeat::Times(laps) => (self.laps_done as f32 + of_lap) / laps as f32,
            Repeat::Forever => of_lap,
        }
    }
}
