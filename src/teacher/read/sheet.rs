//! A table of text, from any kind of file.

use crate::graphics::language::Phrase;
use crate::teacher::words;
use std::ops::RangeInclusive;

const MOST_ROWS: usize = 100_000;
const MOST_CELLS: usize = 5_000_000;

pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Default)]
pub struct Sheet {
    /// Only the sheets of a workbook have names.
    pub name: String,
    pub is_hidden: bool,
    /// It was read from CSV with commas, which is also the format that we write.
    pub is_plain_csv: bool,
    /// The rows may differ in length.
    pub rows: Rows,
    /// The column and the rows of each merged cell. Its text is in the first of those rows.
    pub merged_cells: Vec<(usize, RangeInclusive<usize>)>,
    width: usize,
}

impl Sheet {
    /// A blank cell takes no room, so any number of empty rows may follow a table.
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), Phrase> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let height = self.rows.len().max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        check_size(height, height.saturating_mul(self.width))?;
        self.rows.resize(height, Vec::new());
        self.rows[row].resize(self.width, String::new());
        self.rows[row][column] = text.into();
        Ok(())
    }

    pub fn cell_count(&self) -> usize {
        self.rows.len() * self.width
    }

    /// One line for each row.
    pub fn text(&self) -> String {
        self.rows.iter().map(|row| row.join(" | ").replace(['\r', '\n'], " ") + "\n").collect()
    }
}

pub fn check_size(rows: usize, cells: usize) -> Result<(), Phrase> {
    if rows > MOST_ROWS || cells > MOST_CELLS {
        return Err(words::TABLE_TOO_LARGE.with([MOST_ROWS as u32, MOST_CELLS as u32]));
    }
    Ok(())
}
