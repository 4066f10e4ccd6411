//! How far the X-ray has read the history, and which message is on its way along an arrow.

use super::log::MessageLog;

/// The seconds that a message takes to travel. It hurries while others wait behind it.
const TRAVEL_SECONDS: f32 = 0.5;
const MOST_HURRY: u32 = 3;
/// The diagram skips messages rather than fall further behind the game than this.
const MOST_BEHIND: u32 = 8;

#[derive(Default)]
pub struct Cursor {
    /// The number of the last message that has been read.
    pub read: u32,
    /// The newest message at the last look.
    known: u32,
    /// The message that the diagram shows, which follows `read`. 0 before the first frame.
    pub shown: u32,
    /// How far that one has travelled, from 0 to 1.
    pub travelled: f32,
}

impl Cursor {
    pub fn catch_up(&mut self, log: &MessageLog) {
        self.read = log.newest();
        self.known = log.newest();
    }

    /// While time is frozen, only the first of several new messages is read. The others wait for their step.
    pub fn follow(&mut self, log: &MessageLog, is_frozen: bool) {
        if !is_frozen || self.known == 0 {
            return self.catch_up(log);
        }
        if self.read == self.known {
            self.read += 1;
        }
        self.known = log.newest();
        self.read = self.read.max(log.oldest()).min(log.newest());
    }

    /// Goes to this message, or as near as the log reaches, and sends it along its arrow at once.
    pub fn go_to(&mut self, number: u32, log: &MessageLog) {
        self.known = log.newest();
        self.read = number.max(log.oldest()).min(log.newest());
        self.shown = self.read;
        self.travelled = 0.0;
    }

    pub fn has_unread(&self, log: &MessageLog) -> bool {
        self.read < log.newest()
    }

    /// Ends all travel at once.
    pub fn arrive(&mut self) {
        self.shown = self.read;
        self.travelled = 1.0;
    }

    /// Returns whether a message is still on its way.
    pub fn travel(&mut self, seconds: f32) -> bool {
        if self.shown == 0 {
            self.arrive();
        }
        let behind = self.read.saturating_sub(self.shown);
        self.travelled =
            (self.travelled + seconds * (1 + behind).min(MOST_HURRY) as f32 / TRAVEL_SECONDS).min(1.0);
        if self.shown > self.read || (behind > 0 && self.travelled == 1.0) {
            self.shown = (self.shown + 1).clamp(self.read.saturating_sub(MOST_BEHIND), self.read);
            self.travelled = 0.0;
        }
        self.travelled < 1.0
    }
}
