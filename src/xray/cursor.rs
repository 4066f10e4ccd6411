//! The X-ray's position in the history of messages, and the animation of a message along its arrow.

use super::log::MessageLog;

/// The seconds that a message takes to move along its arrow. It moves faster while other messages are
/// waiting.
const TRAVEL_SECONDS: f32 = 0.5;
const MAX_SPEED_UP: u32 = 3;
/// If the diagram is more than this many messages behind the game, it skips messages.
const MAX_MESSAGES_BEHIND: u32 = 8;

#[derive(Default)]
pub struct Cursor {
    /// The number of the last message that the player has seen in the history.
    pub read: u32,
    /// The number of the newest message when the cursor last checked the log.
    known: u32,
    /// The number of the message that the diagram shows. It may be behind `read`. It is 0 before the first
    /// frame.
    pub shown: u32,
    /// How far the shown message has moved along its arrow, from 0 to 1.
    pub travelled: f32,
}

impl Cursor {
    pub fn catch_up(&mut self, log: &MessageLog) {
        self.read = log.newest();
        self.known = log.newest();
    }

    /// Moves the cursor when new messages arrive. While the game is frozen, it moves only to the first new
    /// message, so that the player can step through the others one at a time.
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

    /// Goes to the message with this number, or to the nearest one in the log, and restarts its animation.
    pub fn go_to(&mut self, number: u32, log: &MessageLog) {
        self.known = log.newest();
        self.read = number.max(log.oldest()).min(log.newest());
        self.shown = self.read;
        self.travelled = 0.0;
    }

    pub fn has_unread(&self, log: &MessageLog) -> bool {
        self.read < log.newest()
    }

    /// Ends the animation at once.
    pub fn arrive(&mut self) {
        self.shown = self.read;
        self.travelled = 1.0;
    }

    /// Advances the animation. Returns whether a message is still moving.
    pub fn travel(&mut self, seconds: f32) -> bool {
        if self.shown == 0 {
            self.arrive();
        }
        let behind = self.read.saturating_sub(self.shown);
        self.travelled =
            (self.travelled + seconds * (1 + behind).min(MAX_SPEED_UP) as f32 / TRAVEL_SECONDS).min(1.0);
        if self.shown > self.read || (behind > 0 && self.travelled == 1.0) {
            self.shown = (self.shown + 1).clamp(self.read.saturating_sub(MAX_MESSAGES_BEHIND), self.read);
            self.travelled = 0.0;
        }
        self.travelled < 1.0
    }
}
