//! Publish and subscribe: a devil tells what has happened, and does not know who listens.

use priests_and_ufos::graphics::language::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spotted,
    Escaped,
    Caught,
}

impl Event {
    /// For the X-ray.
    pub fn words(self) -> Phrase {
        Phrase::new(match self {
            Self::Spotted => &["A devil has spotted the priest", "魔鬼看到了牧师"],
            Self::Escaped => &["The priest has escaped", "魔鬼看不到牧师了"],
            Self::Caught => &["The priest is caught", "魔鬼得手了"],
        })
    }
}

/// A subscriber.
#[derive(Default)]
pub struct ScoreRecorder {
    pub points: u32,
}

impl ScoreRecorder {
    pub fn notify(&mut self, event: Event) {
        if event == Event::Escaped {
            self.points += 1;
        }
    }
}
