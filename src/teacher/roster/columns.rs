//! Works out what each column of a table is for.

use super::cells::{CODE_HEADINGS, ID_HEADINGS, NAME_HEADINGS, heading_with, key_of_cell, number, plain};
use super::moodle::Worksheet;
use crate::graphics::language::Language;
use crate::teacher::choices::{Choices, Refusal, Remedy};
use crate::teacher::{feedback, words};
use serde::Serialize;
use std::collections::BTreeSet;

/// The index of each column, counted from 0.
#[derive(Default, Serialize)]
pub struct Columns {
    pub headings: Vec<String>,
    pub name: Option<usize>,
    pub id: Option<usize>,
    /// None if a code may be in any column.
    pub code: Option<usize>,
    /// The column in which most students answered.
    pub answer: Option<usize>,
    /// None if a new column is needed. The same holds for `feedback`.
    pub mark: Option<usize>,
    pub feedback: Option<usize>,
    #[serde(skip)]
    pub worksheet: Option<Worksheet>,
}

/// The columns for the mark and for the feedback.
type Outputs = (Option<usize>, Option<usize>);

pub struct StudentRow<'a> {
    pub cells: &'a [String],
    /// The codes in each cell.
    pub codes: &'a [Vec<String>],
    /// The keys of the IDs in those codes. Only the first rows have them.
    pub ids: BTreeSet<String>,
}

impl Columns {
    pub fn find(headings: Vec<String>, rows: &[StudentRow], choices: &Choices) -> Result<Self, Refusal> {
        let cells: Vec<&[String]> = rows.iter().map(|row| row.cells).collect();
        let mut columns = Self { worksheet: Worksheet::find(&headings, &cells), headings, ..Self::default() };
        match columns.chosen(&choices.code_column, choices.language)? {
            Some(code) => columns.code = code,
            None => columns.refuse_several_code_columns(rows, choices.language)?,
        }
        let fullest = columns.best(|column| rows_with_codes(rows, column));
        columns.answer = columns.code.or(fullest).or(heading_with(CODE_HEADINGS, &columns.headings, &[]));
        columns.id =
            columns.chosen(&choices.id_column, choices.language)?.unwrap_or_else(|| columns.find_id(rows));
        columns.name = columns.find_name(rows);
        (columns.mark, columns.feedback) = match columns.worksheet {
            Some(worksheet) => columns.outputs_of_worksheet(worksheet, rows, choices)?,
            None => columns.outputs_of_table(rows, choices)?,
        };
        Ok(columns)
    }

    /// The outer None means that the teacher did not choose. The inner None means that they chose `0`.
    fn chosen(&self, choice: &Option<String>, language: Language) -> Result<Option<Option<usize>>, Refusal> {
        let Some(name) = choice else { return Ok(None) };
        if let Some(number) = name.parse::<usize>().ok().filter(|&number| number <= self.headings.len()) {
            Ok(Some(number.checked_sub(1)))
        } else if let Some(column) = self.with_heading(name) {
            Ok(Some(Some(column)))
        } else {
            Err(Refusal::new(language.fill(words::NO_SUCH_COLUMN, &[name, &self.headings.join(", ")])))
        }
    }

    fn with_heading(&self, name: &str) -> Option<usize> {
        self.headings.iter().position(|heading| plain(heading) == plain(name))
    }

    /// Offers the teacher `column` as the value of the choice `name`.
    fn remedy(&self, name: &'static str, column: usize) -> Remedy {
        let number = (column + 1).to_string();
        Remedy { label: format!("{number}. {}", self.headings[column]), name, value: Some(number) }
    }

    /// The first column with the highest score, if that score is above 0.
    fn best(&self, score: impl Fn(usize) -> usize) -> Option<usize> {
        let scores = (0..self.headings.len()).map(|column| (column, score(column)));
        scores.filter(|&(_, score)| score > 0).rev().max_by_key(|&(_, score)| score).map(|(column, _)| column)
    }

    /// Stops and asks the teacher if a second column has many other codes. One code in the wrong column is
    /// accepted.
    fn refuse_several_code_columns(&self, rows: &[StudentRow], language: Language) -> Result<(), Refusal> {
        let Some(fullest) = self.best(|column| rows_with_codes(rows, column)) else { return Ok(()) };
        let enough = rows_with_codes(rows, fullest).div_ceil(2).max(2);
        let has_its_own_codes = |&column: &usize| {
            let differs =
                |row: &&StudentRow| !row.codes[column].is_empty() && row.codes[column] != row.codes[fullest];
            column == fullest || rows.iter().filter(differs).count() >= enough
        };
        let columns = (0..self.headings.len()).filter(has_its_own_codes);
        let mut remedies: Vec<Remedy> = columns.map(|column| self.remedy("code-column", column)).collect();
        if remedies.len() < 2 {
            return Ok(());
        }
        remedies.push(Remedy::new(language.say(words::ALL_COLUMNS), "code-column", Some("0")));
        Err(Refusal { problem: language.say(words::WHICH_CODES), remedies })
    }

    /// The column that agrees with most of the IDs in the codes, or else a column whose heading says "ID".
    fn find_id(&self, rows: &[StudentRow]) -> Option<usize> {
        let agreeing = |column: usize| {
            rows.iter()
                .filter(|row| !row.ids.is_empty() && row.ids.contains(&key_of_cell(&row.cells[column])))
                .count()
        };
        let with_ids = rows.iter().filter(|row| !row.ids.is_empty()).count();
        let by_codes = self.best(agreeing).filter(|&column| 2 * agreeing(column) >= with_ids);
        // In Forms and in some languages of Moodle, a column that is called only "ID" holds the site's own numbers.
        let counts_rows = |column: usize| {
            rows.iter().enumerate().all(|(index, row)| row.cells[column] == (index + 1).to_string())
        };
        let bare =
            || self.with_heading("id").filter(|&column| self.worksheet.is_none() && !counts_rows(column));
        by_codes.or_else(|| heading_with(ID_HEADINGS, &self.headings, &[self.answer])).or_else(bare)
    }

    fn find_name(&self, rows: &[StudentRow]) -> Option<usize> {
        let taken = [self.answer, self.id];
        let in_worksheet = self.worksheet.and_then(|worksheet| worksheet.name);
        let has_names = |&column: &usize| {
            let is_a_name = |row: &StudentRow| {
                row.cells[column].contains(char::is_alphabetic) && row.codes[column].is_empty()
            };
            !taken.contains(&Some(column)) && rows.iter().any(is_a_name) && !has_our_feedback(rows, column)
        };
        // If the table has IDs and headings, a column that is not called "Name" is probably something else.
        let may_be_unnamed = self.id.is_none() || !self.has_headings();
        let by_heading = || heading_with(NAME_HEADINGS, &self.headings, &taken);
        in_worksheet
            .or_else(by_heading)
            .or_else(|| (0..self.headings.len()).filter(|_| may_be_unnamed).find(has_names))
    }

    /// The columns for the grade and the feedback. Moodle imports only its own columns.
    fn outputs_of_worksheet(
        &self,
        worksheet: Worksheet,
        rows: &[StudentRow],
        choices: &Choices,
    ) -> Result<Outputs, Refusal> {
        let language = choices.language;
        let new_column = Remedy::new(language.say(words::NEW_COLUMN), "mark-column", Some("0"));
        match self.chosen(&choices.mark_column, language)?.unwrap_or(worksheet.grade) {
            None if choices.mark_column.is_some() => Ok((None, None)),
            Some(grade) if !worksheet.has_a_scale || Some(grade) != worksheet.grade => {
                Ok((Some(grade), worksheet.feedback))
            }
            Some(_) => Err(Refusal { problem: language.say(words::HAS_A_SCALE), remedies: vec![new_column] }),
            None => {
                let columns = (1..self.headings.len())
                    .filter(|&column| Some(column) != self.id && has_only_numbers(rows, column));
                let remedies =
                    columns.map(|column| self.remedy("mark-column", column)).chain([new_column]).collect();
                Err(Refusal { problem: language.say(words::NO_GRADE_COLUMN), remedies })
            }
        }
    }

    /// The columns for the mark and the feedback. A table that was marked before has them already.
    fn outputs_of_table(&self, rows: &[StudentRow], choices: &Choices) -> Result<Outputs, Refusal> {
        let mark = self
            .chosen(&choices.mark_column, choices.language)?
            .unwrap_or_else(|| self.find_mark(rows, choices));
        let Some(mark) = mark else { return Ok((None, None)) };
        let is_feedback = |&column: &usize| {
            let has_our_heading =
                words::BOTH.iter().any(|language| self.headings[column] == language.say(words::REASON));
            column == mark + 1 && has_our_heading || has_our_feedback(rows, column)
        };
        Ok((Some(mark), (mark + 1..self.headings.len()).find(is_feedback)))
    }

    /// The column with the heading that a new column of marks would get, or else the one before our feedback.
    fn find_mark(&self, rows: &[StudentRow], choices: &Choices) -> Option<usize> {
        let column = match choices.title().filter(|_| self.has_headings()) {
            Some(title) => self.with_heading(title),
            None => {
                let by_heading =
                    words::BOTH.iter().find_map(|language| self.with_heading(&language.say(words::MARK)));
                let feedback = (1..self.headings.len()).rfind(|&column| has_our_feedback(rows, column));
                by_heading
                    .or(feedback.map(|column| column - 1).filter(|&column| has_only_numbers(rows, column)))
            }
        };
        column.filter(|&column| ![self.id, self.name, self.answer].contains(&Some(column)))
    }

    fn has_headings(&self) -> bool {
        self.headings.iter().any(|heading| !heading.is_empty())
    }
}

fn rows_with_codes(rows: &[StudentRow], column: usize) -> usize {
    rows.iter().filter(|row| !row.codes[column].is_empty()).count()
}

/// Empty cells are allowed too.
fn has_only_numbers(rows: &[StudentRow], column: usize) -> bool {
    rows.iter().all(|row| row.cells[column].is_empty() || number(&row.cells[column]).is_some())
}

/// Whether we wrote this column when the table was marked before.
fn has_our_feedback(rows: &[StudentRow], column: usize) -> bool {
    /// We check only this many cells.
    const SAMPLE: usize = 20;
    let cells: Vec<&String> =
        rows.iter().map(|row| &row.cells[column]).filter(|cell| !cell.is_empty()).take(SAMPLE).collect();
    !cells.is_empty() && 2 * cells.iter().filter(|cell| feedback::is_ours(cell)).count() >= cells.len()
}
