//! The last messages that passed between the parts of a game, for the X-ray.
//!
//! It always records, so the X-ray can tell what happened before it was opened. That is cheap: a message is a
//! few numbers in a ring that never grows, and becomes words only when it is shown.

use super::text;
use crate::engine::actions::{Event, EventKind};
use crate::engine::pool::Handle;
use crate::graphics::language::{Language, Phrase};
use std::collections::VecDeque;

const MESSAGES_KEPT: usize = 500;

/// A box of the course's class diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Gui,
    Director,
    Controller,
    Judge,
    Rounds,
    Ruler,
    Score,
    Factory,
    /// Holds the bodies of a game that has no factory.
    Pool,
    Actions,
    /// It stands in place of `Actions`, with the next two behind it.
    Adapter,
    Kinematic,
    Physics,
}

#[derive(Clone, Copy)]
pub struct Message {
    pub from: Part,
    pub to: Part,
    words: Phrase,
    /// These two fill the `$`s of `words`, in this order.
    action: Option<&'static str>,
    subject: Option<Phrase>,
}

/// Messages are numbered from 1.
pub struct MessageLog {
    kept: VecDeque<Message>,
    count: u32,
    is_on: bool,
}

impl Message {
    pub fn say(&self, language: Language) -> String {
        let subject = self.subject.map(|subject| language.say(subject));
        let names: Vec<&str> = [self.action, subject.as_deref()].into_iter().flatten().collect();
        language.fill(self.words, &names)
    }
}

impl Default for MessageLog {
    fn default() -> Self {
        Self { kept: VecDeque::with_capacity(MESSAGES_KEPT), count: 0, is_on: true }
    }
}

impl MessageLog {
    /// One that records nothing, for work that is too much to tell piece by piece.
    pub fn off() -> Self {
        Self { kept: VecDeque::new(), count: 0, is_on: false }
    }

    pub fn note(&mut self, from: Part, to: Part, words: impl Into<Phrase>) {
        self.push(Message { from, to, words: words.into(), action: None, subject: None });
    }

    /// `subject` takes the place of the `$` in `words`.
    pub fn note_about(&mut self, from: Part, to: Part, words: impl Into<Phrase>, subject: Phrase) {
        self.push(Message { from, to, words: words.into(), action: None, subject: Some(subject) });
    }

    /// Tells what `caller` asked of an action `manager`, and what that answered. `name` names an action's target.
    pub fn note_events(
        &mut self,
        events: &[Event],
        caller: Part,
        manager: Part,
        name: &dyn Fn(Handle) -> Phrase,
    ) {
        if !self.is_on {
            return;
        }
        for event in events {
            let (from, to, words) = match event.kind {
                EventKind::Queued => (caller, manager, text::LOG_QUEUED),
                EventKind::Cancelled => (caller, manager, text::LOG_CANCELLED),
                EventKind::Started => (manager, caller, text::LOG_STARTED),
                EventKind::Completed => (manager, caller, text::LOG_COMPLETED),
            };
            let (action, subject) = (Some(event.action), Some(name(event.target)));
            self.push(Message { from, to, words: words.with([event.id.0]), action, subject });
        }
    }

    fn push(&mut self, message: Message) {
        if !self.is_on {
            return;
        }
        if self.kept.len() == MESSAGES_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(message);
        self.count = self.count.saturating_add(1);
    }

    /// The number of the last message.
    pub fn newest(&self) -> u32 {
        self.count
    }

    /// The number of the first message that is still kept.
    pub fn oldest(&self) -> u32 {
        self.count - self.kept.len() as u32 + 1
    }

    pub fn get(&self, number: u32) -> Option<&Message> {
        self.kept.get(number.checked_sub(self.oldest())? as usize)
    }
}
