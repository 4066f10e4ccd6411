//! A table with a row for each student.

use super::cells::{is_a_totals_label, known_headings, number};
use super::columns::{Columns, StudentRow};
use super::hand_in::{HandIn, codes_in, comparable};
use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use crate::replay::record::Replay;
use crate::teacher::choices::{Choices, Refusal};
use crate::teacher::read::Rows;
use crate::teacher::words;
use std::cmp::Reverse;

/// How far down the headings may be.
const MOST_TITLE_ROWS: usize = 20;
/// The codes of this many rows are enough to tell which column has the IDs.
const SAMPLE: usize = 100;

pub struct Table {
    /// As they came, but all of one length.
    pub rows: Rows,
    /// From 0.
    pub heading_row: Option<usize>,
    pub columns: Columns,
    /// The row of each student.
    pub student_rows: Vec<usize>,
    totals_rows: Vec<usize>,
}

impl Table {
    pub fn read(mut rows: Rows, choices: &Choices, games: Catalogue) -> Result<(Self, Vec<HandIn>), Refusal> {
        let refuse = |reason| Refusal::Problem(choices.language.say(reason));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        let codes: Vec<Vec<Vec<String>>> =
            rows.iter().map(|row| row.iter().map(|cell| codes_in(cell)).collect()).collect();

        let heading_row = match choices.heading_row {
            Some(number) if number > rows.len() => {
                return Err(refuse(words::NO_SUCH_ROW.with([number as u32])));
            }
            Some(number) => number.checked_sub(1),
            None => find_heading_row(&rows, &codes),
        };
        let first = heading_row.map_or(0, |row| row + 1);
        let filled_rows = (first..rows.len()).filter(|&row| filled(&rows[row]) > 0);
        let (totals_rows, student_rows): (Vec<usize>, Vec<usize>) =
            filled_rows.partition(|&row| holds_totals(&rows[row], &codes[row]));
        if student_rows.is_empty() {
            return Err(refuse(words::NO_STUDENTS));
        }
        let id_in = |code: &String| Some(comparable(&Replay::decode(code, games).ok()?.options.student?));
        let student = |&row: &usize| StudentRow {
            cells: &rows[row],
            codes: &codes[row],
            ids: codes[row].iter().flatten().filter(|_| row < SAMPLE).filter_map(id_in).collect(),
        };
        let students: Vec<StudentRow> = student_rows.iter().map(student).collect();
        let headings = heading_row.map_or(vec![String::new(); width], |row| rows[row].clone());
        let columns = Columns::find(headings, &students, choices)?;
        let hand_ins = students
            .iter()
            .zip(&student_rows)
            .map(|(row, index)| hand_in(row, index + 1, &columns, choices))
            .collect();
        Ok((Self { rows, heading_row, columns, student_rows, totals_rows }, hand_ins))
    }

    /// The cell that gives the full mark, if the table has a column for that.
    pub fn full_mark(&self) -> Option<&str> {
        let column = self.columns.full_mark?;
        let mut cells = self.student_rows.iter().map(|&row| self.rows[row][column].as_str());
        cells.find(|cell| number(cell).is_some())
    }

    /// Tells of the rows that might be a student's, but were not read as one.
    pub fn notes(&self, language: Language) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(row) = self.heading_row.filter(|&row| row > 0) {
            notes.push(language.say(words::HEADING_ROW.with([row as u32 + 1])));
        }
        for &row in &self.totals_rows {
            notes.push(language.say(words::TOTALS_ROW.with([row as u32 + 1])));
        }
        notes
    }
}

/// A row with a code is a student's, whatever it is called.
fn holds_totals(cells: &[String], codes: &[Vec<String>]) -> bool {
    let label = cells.iter().find(|cell| !cell.trim().is_empty());
    label.is_some_and(|label| is_a_totals_label(label)) && codes.iter().all(Vec::is_empty)
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| cell.contains(char::is_alphanumeric)).count()
}

/// Of the rows above the first code, the one that is most like headings. A title does not reach the codes' column.
fn find_heading_row(rows: &Rows, codes: &[Vec<Vec<String>>]) -> Option<usize> {
    let first_code = codes
        .iter()
        .enumerate()
        .find_map(|(row, cells)| Some((row, cells.iter().position(|codes| !codes.is_empty())?)));
    let above = 0..first_code.map_or(rows.len(), |(row, _)| row).min(MOST_TITLE_ROWS);
    let could_be = |&row: &usize| {
        let heads_the_codes = first_code.is_none_or(|(_, column)| !rows[row][column].trim().is_empty());
        let has_an_id = rows[row].iter().any(|cell| cell.chars().filter(char::is_ascii_digit).count() >= 3);
        known_headings(&rows[row]) > usize::from(has_an_id) || heads_the_codes && !has_an_id
    };
    above
        .filter(could_be)
        .max_by_key(|&row| (known_headings(&rows[row]).min(2), filled(&rows[row]), Reverse(row)))
}

fn hand_in(row: &StudentRow, line: usize, columns: &Columns, choices: &Choices) -> HandIn {
    let cell = |column: Option<usize>| column.map_or("", |column| row.cells[column].trim());
    let mut hand_in =
        HandIn { name: cell(columns.name).into(), id: cell(columns.id).into(), ..HandIn::default() };
    hand_in.is_id_sure = !hand_in.id.is_empty();
    hand_in.aliases.extend([comparable(&hand_in.id), comparable(&hand_in.name)]);
    for (column, (text, codes)) in row.cells.iter().zip(row.codes).enumerate() {
        if columns.code.is_none_or(|chosen| chosen == column) {
            hand_in.codes.extend(codes.iter().cloned());
        }
        let address =
            text.trim().split_once('@').filter(|_| columns.answer != Some(column) && codes.is_empty());
        hand_in
            .aliases
            .extend(address.into_iter().flat_map(|(user, _)| [comparable(user), comparable(text)]));
    }
    if columns.id.is_none() {
        hand_in.add_aliases(cell(columns.name));
    }
    hand_in.aliases.remove("");
    hand_in.has_text = columns.answer.is_none() || cell(columns.answer).contains(char::is_alphanumeric);
    if hand_in.label().is_empty() {
        hand_in.name = choices.language.say(words::LINE.with([line as u32]));
    }
    hand_in
}
