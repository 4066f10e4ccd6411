//! Who has handed in each code, or each ID, so that students can be told whom they share it with.

use super::roster::HandIn;
use super::words;
use crate::graphics::language::Language;
use crate::replay::problem::printable;
use std::collections::BTreeMap;

/// How many other students a reason names.
const MOST_NAMED: usize = 3;
pub const LONGEST_NAME: usize = 60;

/// For each code or ID: one hand-in of each student who holds it, by the student's key.
#[derive(Default)]
pub struct Holders<'a>(BTreeMap<String, BTreeMap<String, &'a HandIn>>);

impl<'a> Holders<'a> {
    pub fn add(&mut self, held: &str, student_key: &str, hand_in: &'a HandIn) {
        self.0.entry(held.into()).or_default().insert(student_key.into(), hand_in);
    }

    /// The names of the holders other than this student, who is one. None if there are no others.
    pub fn others(&self, held: &str, student_key: &str, language: Language) -> Option<String> {
        let holders = &self.0[held];
        let others = holders.iter().filter(|(key, _)| *key != student_key).take(MOST_NAMED);
        let names: Vec<String> = others.map(|(_, other)| printable(other.label(), LONGEST_NAME)).collect();
        if names.is_empty() {
            return None;
        }
        match holders.len() - 1 - names.len() {
            0 => Some(names.join(", ")),
            more => Some(language.fill(words::AND_MORE.with([more as u32]), &[&names.join(", ")])),
        }
    }
}
