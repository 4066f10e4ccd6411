//! The last few messages that passed through a game, for the X-ray.

use super::actions::{Event, EventKind};
use std::collections::VecDeque;

const LINES_KEPT: usize = 12;

/// The stations on the way from a press to a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    Input,
    Command,
    Factory,
    Action,
    Event,
    Judge,
    Score,
}

/// Off by default, and then it records nothing.
#[derive(Default)]
pub struct Trail {
    lines: Option<VecDeque<(Station, String)>>,
}

impl Trail {
    pub fn set_recording(&mut self, on: bool) {
        self.lines = on.then(|| self.lines.take().unwrap_or_default());
    }

    pub fn note(&mut self, station: Station, message: impl FnOnce() -> String) {
        if let Some(lines) = &mut self.lines {
            if lines.len() == LINES_KEPT {
                lines.pop_front();
            }
            lines.push_back((station, message()));
        }
    }

    pub fn note_events(&mut self, events: &[Event]) {
        for event in &events[events.len().saturating_sub(LINES_KEPT)..] {
            let station = if event.kind == EventKind::Started { Station::Action } else { Station::Event };
            self.note(station, || format!("{} #{} {:?}", event.action, event.id.0, event.kind));
        }
    }

    /// Oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &(Station, String)> {
        self.lines.iter().flatten()
    }
}
