//! Finds students who got another puzzle by typing their ID in another way.
//!
//! A new game removes the spaces and leading zeros of an ID. But the first release dealt a puzzle for the ID as
//! it was typed, and any release deals another puzzle to a student who types their name or email address.

use super::roster::HandIn;
use crate::replay::result::GameResult;
use crate::replay::student::{id_key, normal_id};
use std::collections::BTreeMap;

/// How the ID in a code relates to the ID in the student's row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spelling {
    /// It is the same ID, with no spaces, and has this many characters.
    Length(usize),
    WithSpaces,
    /// It is something else that the student is known by.
    Alias,
}

/// The spelling that most of the class used, if there is one. It is not suspicious: a spreadsheet may have
/// dropped everyone's leading zeros, or the teacher may have asked for email addresses.
pub struct UsualSpelling(Option<Spelling>);

impl UsualSpelling {
    /// Takes each student with the ID in their best code.
    pub fn of<'a>(class: impl Iterator<Item = (&'a HandIn, &'a String)>) -> Self {
        let mut counts = BTreeMap::<Spelling, usize>::new();
        for (hand_in, id) in class {
            *counts.entry(spelling(hand_in, id)).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        Self(counts.into_iter().find(|&(_, count)| count > 1 && 2 * count > total).map(|(usual, _)| usual))
    }

    /// The student's real ID, if that would have given another puzzle than the one in `result`.
    pub fn real_id(&self, hand_in: &HandIn, result: &GameResult) -> Option<String> {
        let typed = result.options.student.as_ref()?;
        let spelling = spelling(hand_in, typed);
        let is_as_listed =
            [&hand_in.id, &hand_in.name].iter().any(|listed| listed.eq_ignore_ascii_case(typed));
        let is_expected = match spelling {
            Spelling::Length(_) => is_as_listed || !hand_in.is_id_sure || self.0 == Some(spelling),
            Spelling::WithSpaces => is_as_listed,
            Spelling::Alias => self.0 == Some(spelling),
        };
        let real_id = if hand_in.is_id_sure { hand_in.id.clone() } else { normal_id(typed) };
        (!is_expected && has_another_puzzle(result, &normal_id(&real_id))).then_some(real_id)
    }
}

fn spelling(hand_in: &HandIn, typed: &str) -> Spelling {
    if hand_in.is_id_sure && id_key(typed) != id_key(&hand_in.id) {
        Spelling::Alias
    } else if !typed.ends_with(&normal_id(typed)) || typed.contains(char::is_whitespace) {
        Spelling::WithSpaces
    } else {
        Spelling::Length(typed.len())
    }
}

fn has_another_puzzle(result: &GameResult, id: &str) -> bool {
    let mut options = result.options.clone();
    options.student = Some(id.into());
    // A best score is stored under the puzzle itself, however it was dealt.
    let puzzle = |options| result.game.options.best_options(options);
    puzzle(&options) != puzzle(&result.options)
}
