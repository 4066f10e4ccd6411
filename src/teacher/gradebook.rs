//! Marks a class, from its files to its table.

use super::choices::{Choices, Refusal};
use super::marks::{Marked, Marker, Results};
use super::read::{File, Rows, read_files};
use super::roster::{Columns, Roster, Shape};
use super::{csv_text, export, words};
use crate::addons::game::Catalogue;
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::student::{ASK, STUDENT};
use crate::replay::verify::{MOST_CODES, Verifier};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Gradebook {
    pub students: Vec<Marked>,
    /// Each student's mark as it stands in the table.
    pub grades: Vec<String>,
    pub totals: String,
    /// What the teacher should know of how the export was read.
    pub notes: Vec<String>,
    /// The options that most of the class played, if the link refuses them.
    pub likelier_link: Option<String>,
    /// If the export was one table: the row of its headings from 1, or 0, and what its columns were taken for.
    pub table: Option<(usize, Columns)>,
    #[serde(skip)]
    pub rows: Rows,
}

impl Gradebook {
    pub fn csv(&self) -> String {
        csv_text::write(&self.rows)
    }
}

/// `progress` hears how many students are done, and of how many.
pub fn grade(
    files: &[File],
    expected: &Link,
    choices: &Choices,
    games: Catalogue,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Gradebook, Refusal> {
    let language = choices.language;
    let refuse = |reason| Refusal::Problem(language.say(reason));
    if choices.out_of.is_some_and(|full_mark| !(full_mark > 0.0 && full_mark.is_finite())) {
        return Err(refuse(words::BAD_FULL_MARK));
    }
    let verifier = Verifier::new(games, Some(expected), language)
        .map_err(|problem| Refusal::Problem(problem.describe(language)))?;
    let Roster { hand_ins, shape, mut notes } =
        Roster::read(read_files(files).map_err(refuse)?, choices, games)?;
    if hand_ins.is_empty() {
        return Err(refuse(words::NO_STUDENTS));
    } else if hand_ins.iter().map(|hand_in| hand_in.codes.len().max(1)).sum::<usize>() > MOST_CODES as usize {
        return Err(refuse(words::TOO_MANY_CODES.with([MOST_CODES])));
    }

    let mut results = Results::new();
    for (done, hand_in) in hand_ins.iter().enumerate() {
        progress(done, hand_ins.len());
        for code in &hand_in.codes {
            results.entry(code).or_insert_with(|| verifier.check(code));
        }
    }
    let marker = Marker::new(&hand_ins, &results, language);
    let students: Vec<Marked> =
        hand_ins.iter().enumerate().map(|(row, hand_in)| marker.mark(row, hand_in)).collect();

    let likelier_link = likelier_link(&results, games);
    notes.extend(likelier_link.iter().map(|link| language.fill(words::OTHER_LINK, &[link])));
    let marked = students.iter().filter(|student| student.mark.is_some()).count();
    let flagged = students.iter().filter(|student| !student.flags.is_empty()).count();
    let totals = language.say(
        words::TOTALS
            .with([students.len(), marked, students.len() - marked, flagged].map(|count| count as u32)),
    );
    let grades = export::grades(&shape, &students, choices);
    let rows = export::rows(&shape, &students, &grades, choices);
    let table = match shape {
        Shape::Table(table) => Some((table.heading_row.map_or(0, |row| row + 1), table.columns)),
        _ => None,
    };
    Ok(Gradebook { students, grades, totals, notes, likelier_link, table, rows })
}

/// A wrong link would fail the whole class, and that must not look like the students' fault.
fn likelier_link(results: &Results, games: Catalogue) -> Option<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    for (code, result) in results {
        if let Err(Problem::Unexpected { .. } | Problem::PlayedWith(_) | Problem::PlayedWithout(_)) = result
            && let Ok(mut replay) = Replay::decode(code, games)
        {
            let student =
                replay.options.student.take().map_or(String::new(), |_| format!("&{STUDENT}={ASK}"));
            let link =
                format!("?game={}&{}&menu=off{student}", replay.game.name, replay.options.pairs().join("&"));
            *counts.entry(link).or_default() += 1;
        }
    }
    counts.into_iter().find(|&(_, count)| count > 1 && 2 * count > results.len()).map(|(link, _)| link)
}
