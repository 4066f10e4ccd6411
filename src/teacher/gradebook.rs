//! Marks a class, from its files to its table.

use super::choices::{Choices, Refusal, Remedy};
use super::common_failure::common_failure;
use super::marks::{Flag, Marked, Results, mark_class};
use super::read::{File, Rows, read_files};
use super::roster::{Columns, Roster, Shape};
use super::{csv_text, export, words};
use crate::addons::game::Catalogue;
use crate::replay::link::Link;
use crate::replay::verify::{MOST_CODES, Verifier};
use serde::Serialize;

#[derive(Serialize)]
pub struct Gradebook {
    pub students: Vec<Marked>,
    pub totals: String,
    /// What the teacher should know about how the export was read.
    pub notes: Vec<String>,
    /// Other ways to mark this export that the teacher may want.
    pub remedies: Vec<Remedy>,
    /// If the export was one table: its row of headings (from 1, or 0 if it has none), and how its columns were read.
    pub table: Option<(usize, Columns)>,
    /// The export was one CSV table, and [`Self::csv`] gives the same table in the same format.
    #[serde(skip)]
    pub is_same_format: bool,
    #[serde(skip)]
    pub rows: Rows,
}

impl Gradebook {
    pub fn csv(&self) -> String {
        csv_text::write(&self.rows)
    }
}

/// `progress` is called with the number of students that are done, and the number of all students.
pub fn grade(
    files: &[File],
    expected: &Link,
    choices: &Choices,
    games: Catalogue,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Gradebook, Refusal> {
    let language = choices.language;
    let refuse = |reason| Refusal::new(language.say(reason));
    if choices.out_of.is_some_and(|full_mark| !(full_mark > 0.0 && full_mark.is_finite())) {
        return Err(refuse(words::BAD_FULL_MARK));
    }
    let verifier = Verifier::new(games, Some(expected), language)
        .map_err(|problem| Refusal::new(problem.describe(language)))?;
    let roster = Roster::read(read_files(files).map_err(refuse)?, choices, games)?;
    let class = &roster.hand_ins;
    if class.is_empty() {
        return Err(refuse(words::NO_STUDENTS));
    } else if class.iter().map(|hand_in| hand_in.codes.len().max(1)).sum::<usize>() > MOST_CODES as usize {
        return Err(refuse(words::TOO_MANY_CODES.with([MOST_CODES])));
    }

    let mut results = Results::new();
    for (done, hand_in) in class.iter().enumerate() {
        progress(done, class.len());
        for code in &hand_in.codes {
            results.entry(code).or_insert_with(|| verifier.check(code));
        }
    }
    let mut students = mark_class(class, &results, language);
    export::set_grades(&mut students, &roster.shape, choices);
    let rows = export::rows(&roster, &students, choices);
    let failure = common_failure(&roster, &students, &results, games, language);

    let mut book = Gradebook {
        totals: totals(&students, choices),
        students,
        notes: roster.notes,
        remedies: Vec::new(),
        table: None,
        is_same_format: false,
        rows,
    };
    if let Some(failure) = failure {
        book.stop_or_offer(failure, choices)?;
    }
    book.offer_to_regrade(choices);
    match roster.shape {
        Shape::Table(table) => {
            book.is_same_format = table.is_plain_csv;
            book.table = Some((table.heading_row.map_or(0, |row| row + 1), table.columns));
        }
        Shape::Canvas => book.notes.push(language.say(words::CANVAS_IMPORT)),
        Shape::List => {}
    }
    Ok(book)
}

impl Gradebook {
    /// Stops marking with this failure. If only one student handed something in, or the teacher chose
    /// `anyway`, marking continues and the remedies are only offered.
    fn stop_or_offer(&mut self, mut failure: Refusal, choices: &Choices) -> Result<(), Refusal> {
        let handed_in =
            self.students.iter().filter(|student| !student.flags.contains(&Flag::Nothing)).count();
        if handed_in != 1 && !choices.anyway {
            failure.remedies.push(Remedy::new(choices.language.say(words::MARK_ANYWAY), "anyway", None));
            return Err(failure);
        }
        if !failure.remedies.is_empty() {
            self.notes.push(failure.problem);
            self.remedies.extend(failure.remedies);
        }
        Ok(())
    }

    fn offer_to_regrade(&mut self, choices: &Choices) {
        let differs = |student: &&Marked| student.flags.contains(&Flag::Kept) && student.mark.is_some();
        let count = self.students.iter().filter(differs).count() as u32;
        if count > 0 {
            self.notes.push(choices.language.say(words::GRADES_KEPT.with([count])));
            self.remedies.push(Remedy::new(
                choices.language.say(words::REGRADE.with([count])),
                "regrade",
                None,
            ));
        }
    }
}

fn totals(students: &[Marked], choices: &Choices) -> String {
    let marked = students.iter().filter(|student| student.mark.is_some()).count();
    let flagged = students.iter().filter(|student| !student.flags.is_empty()).count();
    let counts = [students.len(), marked, students.len() - marked, flagged];
    choices.language.say(words::TOTALS.with(counts.map(|count| count as u32)))
}
