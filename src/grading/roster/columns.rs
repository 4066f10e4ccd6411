//! Works out what each column of a table is for.

use super::hand_in::comparable;
use crate::engine::texts::Language;
use crate::grading::choices::{Choices, Refusal};
use crate::grading::words;
use serde::Serialize;

/// Parts of headings, in lower case and without spaces, the surest first.
const ID_HEADINGS: &[&str] =
    &["idnumber", "studentid", "studentn", "学号", "學號", "sisuserid", "matri", "rollnumber", "工号"];
const NAME_HEADINGS: &[&str] =
    &["fullname", "姓名", "全名", "name", "名字", "student", "学生", "mail", "邮箱"];
const CODE_HEADINGS: &[&str] =
    &["onlinetext", "在线文本", "replay", "回放码", "code", "代码", "answer", "答案", "response"];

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

/// A student's row.
pub struct Row<'a> {
    pub cells: &'a [String],
    /// For each cell.
    pub codes: &'a [Vec<String>],
    /// The IDs in those codes, for the first rows only.
    pub ids: Vec<String>,
}

impl Columns {
    pub fn find(headings: Vec<String>, rows: &[Row], choices: &Choices) -> Result<Self, Refusal> {
        let mut columns = Self { headings, ..Self::default() };
        let chosen = |columns: &Self, choice: &Option<String>| {
            choice.as_ref().map(|name| columns.named(name, choices.language)).transpose()
        };
        columns.find_moodles(rows);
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

    /// Moodle's headings are in the teacher's language, so its worksheet is also known by its cells.
    fn find_moodles(&mut self, rows: &[Row]) {
        let exactly = |heading: &str| self.headings.iter().position(|other| plain(other) == plain(heading));
        let is_a_participant = |cell: &str| {
            !cell.starts_with(|c: char| c.is_ascii_digit()) && cell.ends_with(|c: char| c.is_ascii_digit())
        };
        let is_a_full_mark = |&column: &usize| {
            let first = &rows[0].cells[column];
            first.contains(['.', ','])
                && number(first).is_some()
                && rows.iter().all(|row| row.cells[column] == *first)
        };
        let last = self.headings.len() - 1;
        if let (Some(mark), Some(full_mark)) = (exactly("Grade"), exactly("Maximum Grade")) {
            (self.mark, self.full_mark, self.reason) =
                (Some(mark), Some(full_mark), exactly("Feedback comments"));
        } else if last >= 8
            && rows.iter().all(|row| is_a_participant(&row.cells[0]))
            && let Some(full_mark) = (4..last - 2).rev().find(is_a_full_mark)
        {
            // Without feedback comments, the last heading is "Last modified (grade)".
            let has_feedback =
                !self.headings[last].contains(['(', '（']) && self.headings[last - 1].contains(['(', '（']);
            if self.headings[full_mark + 2].contains(['(', '（']) {
                (self.mark, self.full_mark, self.reason) =
                    (Some(full_mark - 1), Some(full_mark), has_feedback.then_some(last));
            }
        }
    }

    /// One code in the wrong box is no reason to ask. A second column that is full of other codes is.
    fn refuse_rival_codes(&self, rows: &[Row], language: Language) -> Result<(), Refusal> {
        let Some(fullest) = self.best(|column| rows_with_codes(rows, column)) else { return Ok(()) };
        let enough = rows_with_codes(rows, fullest).div_ceil(2).max(2);
        let is_a_rival = |&column: &usize| {
            let differs =
                |row: &&Row| !row.codes[column].is_empty() && row.codes[column] != row.codes[fullest];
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
    fn find_id(&self, rows: &[Row]) -> Option<usize> {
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

fn rows_with_codes(rows: &[Row], column: usize) -> usize {
    rows.iter().filter(|row| !row.codes[column].is_empty()).count()
}

fn plain(heading: &str) -> String {
    heading.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "")
}

fn heading_with(parts: &[&str], headings: &[String], taken: &[Option<usize>]) -> Option<usize> {
    let has =
        |part: &str, column: usize| !taken.contains(&Some(column)) && plain(&headings[column]).contains(part);
    parts.iter().find_map(|part| (0..headings.len()).find(|&column| has(part, column)))
}

/// How many of a row's cells read like headings.
pub fn known_headings(row: &[String]) -> usize {
    let is_known = |cell: &&String| {
        let cell = plain(cell);
        // "Student 001" is somebody's name.
        let is_wordy = !cell.contains(|character: char| character.is_ascii_digit());
        cell == "id"
            || is_wordy
                && [ID_HEADINGS, NAME_HEADINGS, CODE_HEADINGS].concat().iter().any(|part| cell.contains(part))
    };
    row.iter().filter(|cell| !cell.contains('@')).filter(is_known).count()
}

/// With a point or a comma before its decimals.
pub fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}
