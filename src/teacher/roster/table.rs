//! A table with a row for each student.

use super::cells::{
    has_a_long_number, id_in_cell, is_a_totals_label, is_rounded, key_of_cell, known_headings, number,
};
use super::columns::{Columns, StudentRow};
use super::hand_in::{HandIn, codes_in, ids_in};
use super::moodle;
use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use crate::replay::student::id_key;
use crate::teacher::choices::{Choices, Refusal};
use crate::teacher::read::{Rows, Sheet, plain_text};
use crate::teacher::words;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// How far down the headings may be.
const MOST_TITLE_ROWS: usize = 20;
/// The codes of this many rows are enough to tell which column has the IDs.
const SAMPLE: usize = 100;

pub struct Table {
    /// The rows as they came, but all of one length.
    pub rows: Rows,
    /// The index of the row of headings, counted from 0.
    pub heading_row: Option<usize>,
    pub columns: Columns,
    pub is_plain_csv: bool,
    student_rows: Vec<usize>,
    totals_rows: Vec<usize>,
}

impl Table {
    /// Returns the table and a hand-in for each row. Rows that share a merged cell give one hand-in.
    pub fn read(sheet: Sheet, choices: &Choices, games: Catalogue) -> Result<(Self, Vec<HandIn>), Refusal> {
        let refuse = |reason| Refusal::new(choices.language.say(reason));
        let Sheet { mut rows, merged_cells, is_plain_csv, .. } = sheet;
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
        let filled_rows = (first..rows.len()).filter(|&row| filled_cells(&rows[row]) > 0);
        let is_repeated_heading =
            |row: usize| heading_row.is_some_and(|heading_row| rows[row] == rows[heading_row]);
        let (totals_rows, student_rows): (Vec<usize>, Vec<usize>) = filled_rows
            .filter(|&row| !is_repeated_heading(row))
            .partition(|&row| holds_totals(&rows[row], &codes[row]));
        if student_rows.is_empty() {
            return Err(refuse(words::NO_STUDENTS));
        }
        let student = |(index, &row): (usize, &usize)| StudentRow {
            cells: &rows[row],
            codes: &codes[row],
            ids: ids_in(codes[row].iter().flatten().filter(|_| index < SAMPLE), games),
        };
        let students: Vec<StudentRow> = student_rows.iter().enumerate().map(student).collect();
        let headings = heading_row.map_or(vec![String::new(); width], |row| rows[row].clone());
        let columns = Columns::find(headings, &students, choices)?;

        let merged =
            merged_cells.into_iter().filter(|(column, _)| Some(*column) == columns.id.or(columns.name));
        let continued_rows: BTreeSet<usize> =
            merged.flat_map(|(_, merged)| merged.skip(1).take_while(|&row| row < rows.len())).collect();
        let mut hand_ins: Vec<HandIn> = Vec::new();
        for (student, &row) in students.iter().zip(&student_rows) {
            let hand_in = hand_in(student, row, &columns, games);
            if !continued_rows.contains(&row) {
                hand_ins.push(hand_in);
            } else if let Some(above) = hand_ins.last_mut() {
                above.add(hand_in);
            }
        }
        Ok((Self { rows, heading_row, columns, is_plain_csv, student_rows, totals_rows }, hand_ins))
    }

    /// The cell that gives the full mark. Only Moodle's worksheet has one, right after the grade.
    pub fn full_mark(&self) -> Option<&str> {
        let column = self.columns.worksheet?.full_mark.or(self.columns.mark.map(|grade| grade + 1))?;
        self.cells(column).find(|cell| number(cell).is_some_and(|number| number > 0.0))
    }

    /// Tells the teacher about rows and cells that were not read in the usual way.
    pub fn notes(&self, language: Language) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(row) = self.heading_row.filter(|&row| row > 0) {
            notes.push(language.say(words::HEADING_ROW.with([row as u32 + 1])));
        }
        for &row in &self.totals_rows {
            notes.push(language.say(words::TOTALS_ROW.with([row as u32 + 1])));
        }
        if let Some(cell) =
            self.columns.id.and_then(|column| self.cells(column).find(|cell| is_rounded(cell)))
        {
            notes.push(language.fill(words::ROUNDED_IDS, &[cell]));
        }
        notes
    }

    /// The students' cells in one column.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.student_rows.iter().filter_map(move |&row| Some(self.rows[row].get(column)?.as_str()))
    }
}

/// A row with a code is a student's row, whatever its first cell says.
fn holds_totals(cells: &[String], codes: &[Vec<String>]) -> bool {
    let label = cells.iter().find(|cell| !cell.is_empty());
    label.is_some_and(|label| is_a_totals_label(label)) && codes.iter().all(Vec::is_empty)
}

fn filled_cells(row: &[String]) -> usize {
    row.iter().filter(|cell| cell.contains(char::is_alphanumeric)).count()
}

/// Of the rows above the first code, the one that looks most like headings.
fn find_heading_row(rows: &Rows, codes: &[Vec<Vec<String>>]) -> Option<usize> {
    let first_code = codes
        .iter()
        .enumerate()
        .find_map(|(row, cells)| Some((row, cells.iter().position(|codes| !codes.is_empty())?)));
    let above = 0..first_code.map_or(rows.len(), |(row, _)| row).min(MOST_TITLE_ROWS);
    let could_be_headings = |&row: &usize| {
        let is_above_the_codes = first_code.is_none_or(|(_, column)| !rows[row][column].is_empty());
        let needed = if has_a_long_number(&rows[row]) {
            2
        } else if is_above_the_codes {
            0
        } else {
            1
        };
        known_headings(&rows[row]) >= needed
    };
    // A title has only one cell, so any row with more cells is better.
    let score = |&row: &usize| {
        let filled = filled_cells(&rows[row]);
        (filled > 1, known_headings(&rows[row]).min(2), filled, Reverse(row))
    };
    above.filter(could_be_headings).max_by_key(score)
}

fn hand_in(student: &StudentRow, row: usize, columns: &Columns, games: Catalogue) -> HandIn {
    let cell = |column: Option<usize>| column.map_or("", |column| student.cells[column].trim());
    // A cell with only a dash is empty.
    let filled =
        |column| Some(cell(column)).filter(|cell| cell.contains(char::is_alphanumeric)).unwrap_or_default();
    let mut hand_in = HandIn {
        name: cell(columns.name).into(),
        id: id_in_cell(filled(columns.id)),
        rows: vec![row],
        old_grade: Some(cell(columns.mark)).filter(|&grade| grade != "-").unwrap_or_default().into(),
        has_text: columns.answer.is_none()
            || !filled(columns.answer).is_empty() && !is_empty_html(cell(columns.answer)),
        ..HandIn::default()
    };
    hand_in.is_id_sure = !hand_in.id.is_empty() && !is_rounded(&hand_in.id);
    let mut address = None;
    for (column, (text, codes)) in student.cells.iter().zip(student.codes).enumerate() {
        if columns.code.is_none_or(|chosen| chosen == column) {
            hand_in.codes.extend(codes.iter().cloned());
        }
        if let Some((user, _)) =
            text.split_once('@').filter(|_| columns.answer != Some(column) && codes.is_empty())
        {
            hand_in.aliases.extend([user, text].map(key_of_cell));
            address = address.or(Some(key_of_cell(text)));
        }
    }
    if hand_in.is_id_sure {
        hand_in.aliases.extend([id_key(&hand_in.id), id_key(cell(columns.id)), key_of_cell(&hand_in.name)]);
        hand_in.aliases.remove("");
    } else {
        hand_in.add_aliases(cell(columns.name));
    }

    if let Some(worksheet) = columns.worksheet {
        // Moodle has exactly one row for each student, so these rows need no owner.
        hand_in.is_draft = moodle::is_a_draft(cell(worksheet.status));
        hand_in.is_late = hand_in.has_text && moodle::is_late(cell(worksheet.status));
    } else if hand_in.is_id_sure {
        hand_in.owner = Some(id_key(&hand_in.id));
    } else {
        // Two students may have the same name, so a name alone does not join two rows.
        let id_in_codes = || ids_in(&hand_in.codes, games).pop_first();
        hand_in.owner = address.or_else(id_in_codes);
    }
    hand_in
}

/// Moodle's editor saves an empty answer as `<p></p>`.
fn is_empty_html(cell: &str) -> bool {
    cell.starts_with("<p") && !cell.contains("<img") && plain_text(cell).trim().is_empty()
}
