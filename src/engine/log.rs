//! The last few messages that passed through a game, for the X-ray.

use super::actions::{Event, EventKind};
use std::collections::VecDeque;

const LINES_KEPT: usize = 12;

/// Who sent a message, on the way from a press to a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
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
pub struct MessageLog {
    lines: Option<VecDeque<(Sender, String)>>,
}

impl MessageLog {
    pub fn set_recording(&mut self, on: bool) {
        if on != self.lines.is_some() {
            self.lines = on.then(VecDeque::new);
        }
    }

    pub fn note(&mut self, sender: Sender, message: impl FnOnce() -> String) {
        if let Some(lines) = &mut self.lines {
            if lines.len() == LINES_KEPT {
                lines.pop_front();
            }
            lines.push_back((sender, message()));
        }
    }

    pub fn note_events(&mut self, events: &[Event]) {
        for event in &events[events.len().saturating_sub(LINES_KEPT)..] {
            let sender = if event.kind == EventKind::Started { Sender::Action } else { Sender::Event };
            self.note(sender, || format!("{} #{} {:?}", event.action, event.id.0, event.kind));
        }
    }

    /// Oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &(Sender, String)> {
        self.lines.iter().flatten()
    }
}
