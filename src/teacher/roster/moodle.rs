//! Finds the columns of Moodle's grading worksheet.

use super::cells::{number, plain};

/// Each column counts from 0.
pub struct Worksheet {
    pub mark: usize,
    pub full_mark: usize,
    /// The feedback comments, if the assignment has them.
    pub reason: Option<usize>,
}

impl Worksheet {
    /// None for any other table. `rows` are the students', and there is at least one.
    pub fn find(headings: &[String], rows: &[&[String]]) -> Option<Self> {
        Self::by_english_headings(headings).or_else(|| Self::by_shape(headings, rows))
    }

    fn by_english_headings(headings: &[String]) -> Option<Self> {
        let column = |heading: &str| headings.iter().position(|other| plain(other) == plain(heading));
        Some(Self {
            mark: column("Grade")?,
            full_mark: column("Maximum Grade")?,
            reason: column("Feedback comments"),
        })
    }

    /// The headings are in the teacher's language, but their order and their brackets are the same in each.
    fn by_shape(headings: &[String], rows: &[&[String]]) -> Option<Self> {
        if headings.len() < 9 || !rows.iter().all(|row| is_a_participant(&row[0])) {
            return None;
        }
        let last = headings.len() - 1;
        let full_mark = (4..last - 2).rev().find(|&column| is_a_full_mark(rows, column))?;
        // Such as "Last modified (submission)" and "Last modified (grade)". Only the feedback comes after that.
        let is_a_date = |column: usize| headings[column].contains(['(', '（']);
        let has_feedback = is_a_date(last - 1) && !is_a_date(last);
        is_a_date(full_mark + 2).then_some(Self {
            mark: full_mark - 1,
            full_mark,
            reason: has_feedback.then_some(last),
        })
    }
}

/// Such as `Participant 4101`.
fn is_a_participant(cell: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    !cell.starts_with(is_digit) && cell.ends_with(is_digit)
}

/// Every row has the same number there, such as `10.00`.
fn is_a_full_mark(rows: &[&[String]], column: usize) -> bool {
    let first = &rows[0][column];
    first.contains(['.', ',']) && number(first).is_some() && rows.iter().all(|row| row[column] == *first)
}
