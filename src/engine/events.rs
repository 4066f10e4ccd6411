//! A stream of events: the observer pattern, without callbacks.
//!
//! A controller pushes events, and does not know who reads them. Each reader keeps its own place in the stream.

use std::collections::VecDeque;

/// Older events are dropped, so a long game uses no more memory than a short one.
const EVENTS_KEPT: usize = 1000;

/// ```
/// use priests_and_ufos::engine::events::{EventReader, Events};
///
/// let (mut events, mut sound, mut score) = (Events::default(), EventReader::default(), EventReader::default());
/// events.push("hit");
/// assert!(sound.read(&events).eq(["hit"]));
/// events.push("miss");
/// assert!(sound.read(&events).eq(["miss"]));
/// assert!(score.read(&events).eq(["hit", "miss"]));
/// ```
pub struct Events<E> {
    /// Oldest first.
    recent: VecDeque<E>,
    /// How many events were ever pushed.
    count: u64,
}

/// One reader's place in a stream.
#[derive(Default)]
pub struct EventReader {
    count: u64,
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self { recent: VecDeque::new(), count: 0 }
    }
}

impl<E> Events<E> {
    pub fn push(&mut self, event: E) {
        if self.recent.len() == EVENTS_KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back(event);
        self.count += 1;
    }
}

impl EventReader {
    /// The events that were pushed since this reader last read or skipped, oldest first.
    pub fn read<'a, E: Copy>(&mut self, events: &'a Events<E>) -> impl Iterator<Item = E> + use<'a, E> {
        let unread = (events.count - self.count).min(events.recent.len() as u64) as usize;
        self.skip(events);
        events.recent.range(events.recent.len() - unread..).copied()
    }

    /// Counts every event so far as read.
    pub fn skip<E>(&mut self, events: &Events<E>) {
        self.count = events.count;
    }
}
