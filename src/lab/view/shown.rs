//! What the lab's views are given, and how it is put into words.

use crate::games::crossing::problem::Search;
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::search::Strategy;
use crate::graphics::language::Phrase;
use crate::lab::ferry::Ferry;
use crate::lab::frontier::Fate;
use crate::lab::marking::Tally;
use crate::lab::{frontier, text};

pub struct Shown<'a> {
    pub search: &'a Search,
    pub ferry: &'a Ferry,
    pub activity: Activity,
}

#[derive(Clone, Copy)]
pub enum Activity {
    Lecture { is_playing: bool, is_sailing_path: bool, last_step: usize },
    Quiz { tally: Tally, slip: Option<Phrase> },
}

pub fn name(strategy: Strategy) -> Phrase {
    [text::LAB_BFS, text::LAB_DFS, text::LAB_GREEDY, text::LAB_ASTAR][strategy as usize]
}

impl Shown<'_> {
    pub fn is_quiz(&self) -> bool {
        matches!(self.activity, Activity::Quiz { .. })
    }

    /// Whether the graph is long and thin, as the classic is. It is then laid out to fit a projector from end to end.
    pub fn is_slender(&self) -> bool {
        let Puzzle { everyone, seats } = self.search.problem;
        seats <= 2 && everyone.priests == everyone.devils && !self.search.problem.oars_matter()
    }

    /// The line under the graph.
    pub fn story(&self) -> Vec<Phrase> {
        let search = self.search;
        let mut key = vec![text::LAB_KEY];
        key.extend(search.problem.oars_matter().then_some(text::LAB_KEY_OARS));
        match (self.activity, search.steps_taken()) {
            (Activity::Quiz { .. }, 0) => [vec![text::QUIZ_BEGIN], key].concat(),
            (Activity::Quiz { slip: Some(slip), .. }, _) => vec![slip],
            (_, 0) => key,
            (_, steps) if search.is_over() => vec![match search.moves_to_goal() {
                Some(crossings) => text::LAB_FOUND.with([crossings, steps as u32]),
                None => text::LAB_NO_PATH.with([steps as u32]),
            }],
            (Activity::Quiz { .. }, _) => vec![text::QUIZ_RIGHT, text::QUIZ_ORDER],
            (Activity::Lecture { .. }, step) => {
                let neighbours = frontier::neighbours(search);
                let count =
                    |fate| neighbours.iter().filter(|neighbour| neighbour.fate == fate).count() as u32;
                let [added, seen, fatal] = [Fate::Added, Fate::Seen, Fate::Fatal].map(count);
                vec![text::LAB_EXPANDED.with([step as u32, added, seen, fatal])]
            }
        }
    }

    /// For screen readers: the story, and what the picture adds to it.
    pub fn announcement(&self) -> Vec<Phrase> {
        let mut phrases = self.story();
        if let Some(node) = self.search.in_hand() {
            phrases.push(text::SAY_LAB_IN_HAND.with([node.g, node.h]));
            phrases.extend(self.describe(node.state));
        }
        phrases.push(text::SAY_LAB_FRONTIER.with([self.search.frontier.len() as u32]));
        phrases
    }

    pub fn describe(&self, State { on_start, boat }: State) -> Vec<Phrase> {
        let text = if boat == Side::Start { text::SAY_LAB_WITH_BOAT } else { text::SAY_LAB_WITHOUT_BOAT };
        let rowers = text::SAY_LAB_ROWERS.with([on_start.priest_rowers, on_start.devil_rowers]);
        let mut phrases = vec![text.with([on_start.priests, on_start.devils])];
        phrases.extend(self.search.problem.oars_matter().then_some(rowers));
        phrases
    }
}
