//! Puts a search into words, for the screen and for screen readers.

use crate::games::crossing::problem::{Node, Search};
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::search::Strategy;
use crate::graphics::language::Phrase;
use crate::lab::frontier::Outcome;
use crate::lab::quiz::exam::Feedback;
use crate::lab::{frontier, text};

pub fn name(strategy: Strategy) -> Phrase {
    [text::LAB_BFS, text::LAB_DFS, text::LAB_GREEDY, text::LAB_ASTAR][strategy as usize]
}

/// The numbers that a strategy compares.
pub fn costs(strategy: Strategy, Node { g, h, .. }: Node) -> String {
    match strategy {
        Strategy::BreadthFirst | Strategy::DepthFirst => format!("g={g}"),
        Strategy::Greedy => format!("h={h}"),
        Strategy::AStar => format!("{g}+{h}={}", g + h),
    }
}

/// How to read a tile.
pub fn tile_key(puzzle: Puzzle) -> Vec<Phrase> {
    if puzzle.limits_rowers() { vec![text::LAB_KEY, text::LAB_KEY_OARS] } else { vec![text::LAB_KEY] }
}

/// The text under the lab's tree.
pub fn describe_step(search: &Search) -> Vec<Phrase> {
    let step = search.steps_taken() as u32;
    if step == 0 {
        tile_key(search.problem)
    } else if let Some(crossings) = search.moves_to_goal() {
        vec![text::LAB_FOUND.with([crossings, step])]
    } else if search.is_over() {
        vec![text::LAB_NO_PATH.with([step])]
    } else {
        let neighbours = frontier::neighbours(search);
        let count =
            |outcome| neighbours.iter().filter(|neighbour| neighbour.outcome == outcome).count() as u32;
        let [added, seen, fatal] = [Outcome::Added, Outcome::Seen, Outcome::Fatal].map(count);
        vec![text::LAB_EXPANDED.with([step, added, seen, fatal])]
    }
}

/// For screen readers: the text under the tree, and what the picture shows.
pub fn announce_step(search: &Search) -> Vec<Phrase> {
    let mut phrases = describe_step(search);
    if let Some(node) = search.current() {
        phrases.push(text::SAY_LAB_CURRENT.with([node.g, node.h]));
        phrases.extend(describe_state(search.problem, node.state));
    }
    phrases.push(text::SAY_LAB_FRONTIER.with([search.frontier.len() as u32]));
    phrases
}

/// For screen readers: what the quiz's card shows for the frontier's state at `index`.
pub fn describe_choice(search: &Search, index: usize) -> Vec<Phrase> {
    let node = search.frontier[index];
    let numbers = text::SAY_QUIZ_CHOICE.with([node.number, node.g, node.h]);
    [vec![numbers], describe_state(search.problem, node.state)].concat()
}

fn describe_state(puzzle: Puzzle, State { on_start, boat }: State) -> Vec<Phrase> {
    let bank = if boat == Side::Start { text::SAY_LAB_WITH_BOAT } else { text::SAY_LAB_WITHOUT_BOAT };
    let mut phrases = vec![bank.with([on_start.priests, on_start.devils])];
    if puzzle.limits_rowers() {
        phrases.push(text::SAY_LAB_ROWERS.with([on_start.priest_rowers, on_start.devil_rowers]));
    }
    phrases
}

/// Says that the answer was right, or why it was wrong.
pub fn verdict(feedback: &Feedback) -> Phrase {
    mistake(feedback).unwrap_or(text::QUIZ_RIGHT)
}

/// Why the answer was wrong. `None` if it was right.
pub fn mistake(feedback: &Feedback) -> Option<Phrase> {
    let Search { strategy, frontier, .. } = &feedback.question.search;
    let reasons =
        [text::QUIZ_WRONG_BFS, text::QUIZ_WRONG_DFS, text::QUIZ_WRONG_GREEDY, text::QUIZ_WRONG_ASTAR];
    let number = |index: usize| strategy.cost(&frontier[index]).unwrap_or(frontier[index].number);
    let reason = reasons[*strategy as usize].with([number(feedback.chosen), number(feedback.right)]);
    (feedback.chosen != feedback.right).then_some(reason)
}
