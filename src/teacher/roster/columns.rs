//! Works out what each column of a table is for.

use super::cells::{CODE_HEADINGS, ID_HEADINGS, NAME_HEADINGS, heading_with, plain};
use super::hand_in::comparable;
use super::moodle::Worksheet;
use crate::graphics::language::Language;
use crate::teacher::choices::{Choices, Refusal};
use crate::teacher::words;
use serde::Serialize;

/// Each counts from 0.
#[derive(Default, Serialize)]
pub struct Columns {
    pub headings: Vec<String>,
    pub name: Option<usize>,
    pub id: Option<usize>,
    /// None if a code may stand in any column.
    pub code: Option<usize>,
    /// Where most students answered.
    pub answer: Option<usize>,
    /// None if a column is to be added, here and for `reason`.
    pub mark: Option<usize>,
    pub reason: Option<usize>,
    /// Only Moodle's grading worksheet has this.
    pub full_mark: Option<usize>,
}

pub struct StudentRow<'a> {
    pub cells: &'a [String],
    /// For each cell.
    pub codes: &'a [Vec<String>],
    /// The IDs in those codes, for the first rows only.
    pub ids: Vec<String>,
}

impl Columns {
    pub fn find(headings: Vec<String>, rows: &[StudentRow], choices: &Choices) -> Result<Self, Refusal> {
        let mut columns = Self { headings, ..Self::default() };
        let chosen = |columns: &Self, choice: &Option<String>| {
            choice.as_ref().map(|name| columns.named(name, choices.language)).transpose()
        };
        let cells: Vec<&[String]> = rows.iter().map(|row| row.cells).collect();
        if let Some(Worksheet { mark, full_mark, reason }) = Worksheet::find(&columns.headings, &cells) {
            (columns.mark, columns.full_mark, columns.reason) = (Some(mark), Some(full_mark), reason);
        }
        if let Some(mark) = chosen(&columns, &choices.mark_column)? {
            columns.mark = mark;
        }
        match chosen(&columns, &choices.code_column)? {
            Some(code) => columns.code = code,
            None => columns.refuse_rival_codes(rows, choices.language)?,
        }
        let fullest = columns.best(|column| rows_with_codes(rows, column));
        columns.answer = columns.code.or(fullest).or(heading_with(CODE_HEADINGS, &columns.headings, &[]));
        columns.id = chosen(&columns, &choices.id_column)?.unwrap_or_else(|| columns.find_id(rows));
        let is_free = |column: &usize| ![columns.answer, columns.id].contains(&Some(*column));
        let first_free = (0..columns.headings.len())
            .filter(is_free)
            .find(|&column| rows.iter().any(|row| !row.cells[column].is_empty()));
        columns.name = heading_with(NAME_HEADINGS, &columns.headings, &[columns.answer, columns.id])
            .or(first_free.filter(|_| columns.id.is_none()));
        Ok(columns)
    }

    /// None for `0`.
    fn named(&self, name: &str, language: Language) -> Result<Option<usize>, Refusal> {
        let number = name.parse::<usize>().ok().filter(|&number| number <= self.headings.len());
        let by_heading = || self.headings.iter().position(|heading| plain(heading) == plain(name));
        let missing =
            || Refusal::Problem(language.fill(words::NO_SUCH_COLUMN, &[name, &self.headings.join(", ")]));
        number.map(|number| number.checked_sub(1)).or_else(|| by_heading().map(Some)).ok_or_else(missing)
    }

    /// The first column with the highest score, if that is above 0.
    fn best(&self, score: impl Fn(usize) -> usize) -> Option<usize> {
        let scores = (0..self.headings.len()).map(|column| (column, score(column)));
        scores.filter(|&(_, score)| score > 0).rev().max_by_key(|&(_, score)| score).map(|(column, _)| column)
    }

    /// One code in the wrong box is no reason to ask. A second column that is full of other codes is.
    fn refuse_rival_codes(&self, rows: &[StudentRow], language: Language) -> Result<(), Refusal> {
        let Some(fullest) = self.best(|column| rows_with_codes(rows, column)) else { return Ok(()) };
        let enough = rows_with_codes(rows, fullest).div_ceil(2).max(2);
        let is_a_rival = |&column: &usize| {
            let differs =
                |row: &&StudentRow| !row.codes[column].is_empty() && row.codes[column] != row.codes[fullest];
            column == fullest || rows.iter().filter(differs).count() >= enough
        };
        let rivals = (0..self.headings.len()).filter(is_a_rival);
        let columns: Vec<_> = rivals.map(|column| (column + 1, self.headings[column].clone())).collect();
        if columns.len() < 2 {
            return Ok(());
        }
        let names: Vec<_> =
            columns.iter().map(|(number, heading)| format!("{number} \"{heading}\"")).collect();
        Err(Refusal::Question { words: language.fill(words::WHICH_CODES, &[&names.join(", ")]), columns })
    }

    /// The column that most of the IDs in the codes agree with, or else one whose heading says so.
    fn find_id(&self, rows: &[StudentRow]) -> Option<usize> {
        let agreeing = |column: usize| {
            rows.iter()
                .filter(|row| !row.ids.is_empty() && row.ids.contains(&comparable(&row.cells[column])))
                .count()
        };
        let with_ids = rows.iter().filter(|row| !row.ids.is_empty()).count();
        let by_codes = self.best(agreeing).filter(|&column| 2 * agreeing(column) >= with_ids);
        // Forms numbers its answers in a column that is called only "ID".
        let counts_rows = |column: usize| {
            rows.iter().enumerate().all(|(index, row)| row.cells[column] == (index + 1).to_string())
        };
        let bare = || {
            self.headings
                .iter()
                .position(|heading| plain(heading) == "id")
                .filter(|&column| !counts_rows(column))
        };
        by_codes.or_else(|| heading_with(ID_HEADINGS, &self.headings, &[self.answer])).or_else(bare)
    }
}

fn rows_with_codes(rows: &[StudentRow], column: usize) -> usize {
    rows.iter().filter(|row| !row.codes[column].is_empty()).count()
}
