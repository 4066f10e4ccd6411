//! Records which students handed in each code or each ID, so that the teacher can be told who shares one.

use super::roster::HandIn;
use super::words;
use crate::graphics::language::Language;
use crate::replay::problem::printable;
use std::collections::{BTreeMap, BTreeSet};

/// How many other students a remark names.
const MOST_NAMED: usize = 3;
const LONGEST_NAME: usize = 60;

pub struct Holders<'a> {
    class: &'a [HandIn],
    /// For each code or ID: the indices in `class` of the students who have it.
    places: BTreeMap<String, BTreeSet<usize>>,
}

impl<'a> Holders<'a> {
    pub fn new(class: &'a [HandIn]) -> Self {
        Self { class, places: BTreeMap::new() }
    }

    pub fn add(&mut self, held: &str, place: usize) {
        self.places.entry(held.into()).or_default().insert(place);
    }

    /// The names of the other students who have `held`, apart from the student at index `place`. None if
    /// there are none.
    pub fn others(&self, held: &str, place: usize, language: Language) -> Option<String> {
        let holders = self.places.get(held)?;
        let others = holders.iter().filter(|&&other| other != place).take(MOST_NAMED);
        let names: Vec<String> =
            others.map(|&other| printable(&self.class[other].label(), LONGEST_NAME)).collect();
        match holders.len() - usize::from(holders.contains(&place)) - names.len() {
            _ if names.is_empty() => None,
            0 => Some(names.join(", ")),
            more => Some(language.fill(words::AND_MORE.with([more as u32]), &[&names.join(", ")])),
        }
    }
}
