//! Recognises Moodle's grading worksheet. Its headings are in the teacher's language,
//! but their order and their brackets are the same in every language.

use super::cells::{number, plain};

const FEWEST_COLUMNS: usize = 8;
const STATUS_HEADINGS: [&str; 6] = ["status", "statut", "estado", "状态", "狀態", "ステータス"];

/// The index of each column, counted from 0.
#[derive(Clone, Copy, Default)]
pub struct Worksheet {
    pub name: Option<usize>,
    /// None if it was not found.
    pub grade: Option<usize>,
    /// The assignment is graded by a scale, such as "Fail" and "Pass", and not by points.
    pub has_a_scale: bool,
    pub full_mark: Option<usize>,
    pub status: Option<usize>,
    /// None if the assignment has no feedback comments.
    pub feedback: Option<usize>,
}

impl Worksheet {
    /// None for any other table. `rows` are the students' rows, and there is at least one.
    pub fn find(headings: &[String], rows: &[&[String]]) -> Option<Self> {
        let named = |heading: &str| headings.iter().position(|other| plain(other) == heading);
        // Such as "Last modified (submission)" and "Last modified (grade)".
        let dates: Vec<usize> =
            (0..headings.len()).filter(|&column| headings[column].contains(['(', '（'])).collect();
        let has_participants = |column: usize| {
            headings.len() >= FEWEST_COLUMNS && most(rows, |row| is_a_participant(&row[column]))
        };
        let is_in_order = has_participants(0) && dates.len() > 1 && dates[0] >= 4;

        // The grade is followed by its maximum or its scale, then by one or two other columns, and then by a date.
        let by_order = dates
            .iter()
            .filter(|_| is_in_order)
            .flat_map(|date| [date - 2, date - 3])
            .find(|&column| is_a_maximum(rows, column) || is_a_scale(rows, column));
        let by_name = named("grade").zip(named("maximumgrade").or(named("identifier").and(named("scale"))));
        let (grade, maximum) = by_name.or(by_order.map(|maximum| (maximum - 1, maximum))).unzip();
        let has_moodles_headings = named("identifier").is_some() || are_alike(headings, &dates);
        if grade.is_none() && !(has_moodles_headings && (0..headings.len()).any(has_participants)) {
            return None;
        }
        let has_a_scale =
            maximum.is_some_and(|column| named("scale") == Some(column) || is_a_scale(rows, column));
        let status = STATUS_HEADINGS
            .into_iter()
            .find_map(named)
            .or(by_order.and_then(|maximum| maximum.checked_sub(2)));
        // Only the feedback comes after the last date.
        let after_the_dates =
            dates.last().map(|date| date + 1).filter(|&column| is_in_order && column + 1 == headings.len());
        Some(Self {
            // With anonymous submissions, the worksheet has no names.
            name: (is_in_order && status != Some(1)).then_some(1),
            grade,
            has_a_scale,
            full_mark: maximum.filter(|_| !has_a_scale),
            status,
            feedback: named("feedbackcomments").or(after_the_dates),
        })
    }
}

/// A status such as `Draft (not submitted)`. No other first part of a status has brackets.
pub fn is_a_draft(status: &str) -> bool {
    status.split(" - ").next().is_some_and(|first| first.contains(['(', '（']))
}

/// A status such as `Submitted for grading - 2 days 3 hours late`. An extension also has numbers, but with a colon.
pub fn is_late(status: &str) -> bool {
    status.split(" - ").skip(1).any(|part| part.contains(char::is_numeric) && !part.contains([':', '：']))
}

/// Such as `Participant 4101`.
fn is_a_participant(cell: &str) -> bool {
    let word = cell.trim().trim_end_matches(|character: char| character.is_ascii_digit());
    word.chars().count() > 1 && word != cell.trim() && !word.contains(char::is_numeric)
}

/// Whether the headings of two of these columns start with the same words.
fn are_alike(headings: &[String], columns: &[usize]) -> bool {
    let start = |column: usize| headings[column].split(['(', '（']).next();
    columns.windows(2).any(|pair| start(pair[0]) == start(pair[1]))
}

/// Most rows have the same number, such as `10.00`.
fn is_a_maximum(rows: &[&[String]], column: usize) -> bool {
    let first = rows.iter().find_map(|row| number(&row[column]));
    first.is_some() && most(rows, |row| number(&row[column]) == first)
}

/// Most rows have the same words, one on each line.
fn is_a_scale(rows: &[&[String]], column: usize) -> bool {
    rows[0][column].trim().contains('\n') && most(rows, |row| row[column] == rows[0][column])
}

fn most(rows: &[&[String]], fits: impl Fn(&[String]) -> bool) -> bool {
    2 * rows.iter().filter(|row| fits(row)).count() > rows.len()
}
