//! Publish and subscribe: a devil tells what has happened, and does not know who listens.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spotted,
    Escaped,
    Caught,
}

pub trait Subscriber {
    fn notify(&mut self, event: Event);
}

#[derive(Default)]
pub struct ScoreRecorder {
    pub points: u32,
}

impl Subscriber for ScoreRecorder {
    fn notify(&mut self, event: Event) {
        if event == Event::Escaped {
            self.points += 1;
        }
    }
}
