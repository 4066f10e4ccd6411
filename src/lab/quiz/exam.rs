//! Makes the questions of one try, and marks the answers.
//!
//! A replay code holds only the try's random number and the answers. So the same number must give the same
//! questions in every release: the order of the random draws never changes.

use super::marking::{Score, wrong_answers};
use crate::addons::user_action::Refused;
use crate::games::crossing::deal::Deal;
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::{Puzzle, State};
use crate::games::crossing::search::{Problem, Strategy};
use crate::games::crossing::settings::Source;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub const QUESTIONS: u32 = 10;
const WRONG_CHOICES: usize = 3;
/// A puzzle that the link names may be too small to give three wrong choices.
pub const LEAST_WRONG_CHOICES: usize = 2;
/// The search of a named puzzle starts fewer than this many random crossings from the usual start.
const LONGEST_WALK: usize = 24;

/// "Which of these states does the search expand next?"
#[derive(Clone)]
pub struct Question {
    pub search: Search,
    /// Indexes into the frontier, in random order. Exactly one is right.
    pub choices: Vec<usize>,
}

/// A question after it has been answered. `chosen` and `right` are indexes into its frontier.
pub struct Feedback {
    pub question: Question,
    pub chosen: usize,
    pub right: usize,
}

pub struct Exam {
    /// Where new searches come from. It is `None` for a code with no `try`, which asks every step of one search.
    source: Option<Source>,
    random: Random,
    pub question: Question,
    pub score: Score,
}

impl Exam {
    /// Ten questions, all drawn from `try_number`.
    pub fn new(source: Source, strategy: Strategy, try_number: u32) -> Self {
        let mut random = Random::new(try_number);
        let search = random.search(source, strategy);
        Self::start(Some(source), random, search)
    }

    /// The quiz of a code or a saved game that has no `try`.
    pub fn of_whole_search(puzzle: Puzzle, strategy: Strategy) -> Self {
        Self::start(None, Random::new(0), new_search(puzzle, strategy))
    }

    fn start(source: Option<Source>, random: Random, search: Search) -> Self {
        let question = Question { search, choices: Vec::new() };
        let mut exam = Self { source, random, question, score: Score::default() };
        exam.ask();
        exam
    }

    pub fn has_ten_questions(&self) -> bool {
        self.source.is_some()
    }

    pub fn is_over(&self) -> bool {
        if self.has_ten_questions() { self.score.marked == QUESTIONS } else { self.question.search.is_over() }
    }

    /// Marks an answer. The search then expands the right state, so one mistake does not cause another.
    pub fn answer(&mut self, chosen: usize) -> Result<Feedback, Refused> {
        let mut question = self.question.clone();
        let Search { strategy, frontier, .. } = &question.search;
        // In a whole search, any state of the frontier is an answer.
        if !self.has_ten_questions() && chosen < frontier.len() && !question.choices.contains(&chosen) {
            question.choices.push(chosen);
        }
        if self.is_over() || !question.choices.contains(&chosen) {
            return Err(Refused);
        }
        let wrong = wrong_answers(&question.search);
        let right = if wrong.contains(&chosen) { strategy.pick(frontier) } else { chosen };
        if !wrong.is_empty() {
            self.score.marked += 1;
            self.score.right += u32::from(chosen == right);
        }
        self.expand(right);
        if !self.is_over() {
            self.ask();
        }
        Ok(Feedback { question, chosen, right })
    }

    fn ask(&mut self) {
        if let Some(source) = self.source {
            self.skip_easy_steps(source);
        }
        let search = &self.question.search;
        let mut choices = wrong_answers(search);
        self.random.shuffle(&mut choices);
        choices.truncate(WRONG_CHOICES);
        choices.push(search.strategy.pick(&search.frontier));
        self.random.shuffle(&mut choices);
        self.question.choices = choices;
    }

    /// Goes on to a step that has enough wrong choices. If the search ends first, a new search begins.
    fn skip_easy_steps(&mut self, source: Source) {
        let least = if matches!(source, Source::Deal(_)) { WRONG_CHOICES } else { LEAST_WRONG_CHOICES };
        loop {
            let search = &self.question.search;
            if search.is_over() {
                self.question.search = self.random.search(source, search.strategy);
            } else if wrong_answers(search).len() < least {
                self.expand(search.strategy.pick(&search.frontier));
            } else {
                return;
            }
        }
    }

    /// Whether h is lowered by a random amount. With the usual h, a named puzzle would have the same best
    /// states in every try. A lower h still never overestimates.
    pub fn has_random_estimates(&self) -> bool {
        let uses_h = matches!(self.question.search.strategy, Strategy::Greedy | Strategy::AStar);
        uses_h && matches!(self.source, Some(Source::Numbers(_)))
    }

    /// Neighbours are added in random order, so that the same puzzle has different answers in each try.
    fn expand(&mut self, index: usize) {
        if !self.has_ten_questions() {
            return self.question.search.expand(index);
        }
        let has_random_estimates = self.has_random_estimates();
        let search = &mut self.question.search;
        let parent = search.steps_taken();
        search.expand_in_order(index, |neighbours| self.random.shuffle(neighbours));
        for node in &mut search.frontier {
            let is_new = node.parent.is_some_and(|(other, _)| other == parent);
            if has_random_estimates && is_new && node.h > 0 {
                node.h -= self.random.below(node.h as usize) as u32;
            }
        }
    }
}

/// This does not use `rand`'s ranges or its shuffle, because their results may change with its version.
struct Random(Xoshiro256PlusPlus);

impl Random {
    fn new(seed: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A search of a newly dealt puzzle, or of the named puzzle from a random state.
    fn search(&mut self, source: Source, strategy: Strategy) -> Search {
        match source {
            Source::Deal(deal) => new_search(Deal { seed: self.0.next_u32(), ..deal }.puzzle(""), strategy),
            Source::Numbers(puzzle) => {
                let mut start = puzzle.first_state();
                for _ in 0..self.below(LONGEST_WALK) {
                    let neighbours = puzzle.neighbours(start);
                    (_, start) = neighbours[self.below(neighbours.len())];
                }
                Search::new(puzzle, strategy, start, Some(State::GOAL))
            }
        }
    }
}
