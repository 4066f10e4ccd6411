//! What the lab's views are given, and how it is put into words.

use crate::engine::search::Strategy;
use crate::engine::texts::{Phrase, Text};
use crate::games::crossing::lab::ferry::Ferry;
use crate::games::crossing::lab::marking::Tally;
use crate::games::crossing::lab::snapshot::{Fate, Snapshot};
use crate::games::crossing::rules::{Puzzle, Side, State};

pub struct Shown<'a> {
    pub snapshot: &'a Snapshot,
    pub ferry: &'a Ferry,
    pub stage: Stage,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Lecture { is_playing: bool, is_sailing_path: bool },
    Quiz { tally: Tally, slip: Option<Phrase> },
}

pub fn name(strategy: Strategy) -> Text {
    [Text::LabBfs, Text::LabDfs, Text::LabGreedy, Text::LabAstar][strategy as usize]
}

impl Shown<'_> {
    pub fn is_quiz(&self) -> bool {
        matches!(self.stage, Stage::Quiz { .. })
    }

    /// Whether the graph is long and thin, as the classic is. It is then laid out to fit a projector from end to end.
    pub fn is_slender(&self) -> bool {
        let Puzzle { everyone, seats } = self.snapshot.puzzle;
        seats <= 2 && everyone.priests == everyone.devils && !self.snapshot.puzzle.oars_matter()
    }

    /// The line under the graph.
    pub fn story(&self) -> Vec<Phrase> {
        let (snapshot, total) = (self.snapshot, self.snapshot.total);
        let mut key = vec![Text::LabKey.into()];
        key.extend(snapshot.puzzle.oars_matter().then_some(Text::LabKeyOars.phrase()));
        match (self.stage, snapshot.step()) {
            (Stage::Quiz { .. }, 0) => [vec![Text::QuizBegin.into()], key].concat(),
            (Stage::Quiz { slip: Some(slip), .. }, _) => vec![slip],
            (_, 0) => key,
            _ if snapshot.is_over() => vec![match total.crossings {
                Some(crossings) => Text::LabFound.with([crossings, total.expanded as u32]),
                None => Text::LabNoPath.with([total.expanded as u32]),
            }],
            (Stage::Quiz { .. }, _) => vec![Text::QuizRight.into(), Text::QuizOrder.into()],
            (Stage::Lecture { .. }, step) => {
                let neighbours = snapshot.neighbours();
                let count = |fate| neighbours.iter().filter(|neighbour| neighbour.2 == fate).count() as u32;
                let [added, seen, fatal] = [Fate::Added, Fate::Seen, Fate::Fatal].map(count);
                vec![Text::LabExpanded.with([step as u32, added, seen, fatal])]
            }
        }
    }

    /// For screen readers: the story, and what the picture adds to it.
    pub fn announcement(&self) -> Vec<Phrase> {
        let mut phrases = self.story();
        if let Some(node) = self.snapshot.in_hand() {
            phrases.push(Text::SayLabInHand.with([node.g, node.h]));
            phrases.extend(self.describe(node.state));
        }
        phrases.push(Text::SayLabFrontier.with([self.snapshot.frontier.len() as u32]));
        phrases
    }

    pub fn describe(&self, State { on_start, boat }: State) -> Vec<Phrase> {
        let text = if boat == Side::Start { Text::SayLabWithBoat } else { Text::SayLabWithoutBoat };
        let rowers = Text::SayLabRowers.with([on_start.priest_rowers, on_start.devil_rowers]);
        let mut phrases = vec![text.with([on_start.priests, on_start.devils])];
        phrases.extend(self.snapshot.puzzle.oars_matter().then_some(rowers));
        phrases
    }
}
