//! The most recent messages between the parts of a game. The log also collects messages while the X-ray is
//! closed, so that the player can open the X-ray and see what has just happened.

use super::text;
use crate::addons::inspect::{CONTROLLER, DIRECTOR, GUI, Message};
use crate::engine::events::EventReader;
use crate::replay::recorder::Recorder;

use std::collections::VecDeque;

const MESSAGES_KEPT: usize = 500;

/// Messages are numbered from 1.
#[derive(Default)]
pub struct MessageLog {
    kept: VecDeque<Message>,
    count: u32,
    reader: EventReader,
    was_paused: bool,
}

impl MessageLog {
    /// Adds the messages for what has happened since the last call.
    pub fn follow(&mut self, recorder: &Recorder) {
        let (world, inspect) = (recorder.scene.world(), recorder.scene.inspect());
        if self.count == 0 {
            self.push(Message::new(&DIRECTOR, &CONTROLLER, text::LOG_LOAD));
            // Report the objects only for a new game. A saved game has already run, so it may have other
            // objects by now.
            if let (0, created @ 1..) = (recorder.now, world.objects.counts().created) {
                self.push(Message::new(
                    &CONTROLLER,
                    inspect.pool(),
                    text::LOG_CREATED.with([created as u32]),
                ));
            }
        }
        for message in inspect.messages(world, &mut self.reader) {
            self.push(message);
        }
    }

    /// Adds the director's messages if the game has just been paused or resumed.
    pub fn follow_pause(&mut self, is_paused: bool) {
        if self.was_paused != is_paused {
            self.was_paused = is_paused;
            let (request, order) = if is_paused {
                (text::LOG_ASK_PAUSE, text::LOG_PAUSE)
            } else {
                (text::LOG_ASK_RESUME, text::LOG_RESUME)
            };
            self.push(Message::new(&GUI, &DIRECTOR, request));
            self.push(Message::new(&DIRECTOR, &CONTROLLER, order));
        }
    }

    fn push(&mut self, message: Message) {
        if self.kept.len() == MESSAGES_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(message);
        self.count = self.count.saturating_add(1);
    }

    /// The number of the newest message.
    pub fn newest(&self) -> u32 {
        self.count
    }

    /// The number of the oldest message that is still kept.
    pub fn oldest(&self) -> u32 {
        self.count - self.kept.len() as u32 + 1
    }

    pub fn get(&self, number: u32) -> Option<&Message> {
        self.kept.get(number.checked_sub(self.oldest())? as usize)
    }
}
