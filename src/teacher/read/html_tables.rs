//! Collects the tables of a web page or a Word file, while its tags are read one by one.

use super::sheet::{Sheet, check_size};
use crate::graphics::language::Phrase;
use crate::teacher::words;

/// The most columns that one cell may span, by the HTML standard.
const WIDEST_CELL: usize = 1000;
/// A page with more tables inside each other than this is refused.
const DEEPEST: usize = 20;

#[derive(Default)]
pub struct Tables {
    /// The tables that have started but not ended. Each one is inside the one before it.
    open: Vec<OpenTable>,
    finished: Vec<Sheet>,
    /// The limit on a table also applies to all the tables of a page together.
    finished_cells: usize,
}

#[derive(Default)]
struct OpenTable {
    sheet: Sheet,
    row: usize,
    /// The column of the open cell, or of the next cell if none is open.
    column: usize,
    cell: Option<Cell>,
    /// For each column: the first row that no merged cell from above covers.
    free_from: Vec<usize>,
}

struct Cell {
    /// Where its text starts in the text of the page.
    start: usize,
    width: usize,
    height: usize,
}

impl Tables {
    /// `text` is the text of the page up to this tag.
    pub fn start_tag(
        &mut self,
        tag: &str,
        attribute: &dyn Fn(&str) -> Option<String>,
        text: &str,
    ) -> Result<(), Phrase> {
        let span =
            |name| attribute(name).and_then(|value| value.parse().ok()).unwrap_or(1).clamp(1, WIDEST_CELL);
        if tag == "table" || tag == "w:tbl" {
            self.open.push(OpenTable::default());
        }
        if self.open.len() > DEEPEST {
            return Err(words::TOO_DEEP);
        }
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        match (tag, &mut table.cell) {
            ("tr" | "w:tr", _) => table.end_row(text)?,
            ("td" | "th" | "w:tc", _) => {
                table.end_cell(text)?;
                while table.free_from.get(table.column).is_some_and(|&free| table.row < free) {
                    table.column += 1;
                }
                table.cell =
                    Some(Cell { start: text.len(), width: span("colspan"), height: span("rowspan") });
            }
            ("w:gridspan", Some(cell)) => cell.width = span("w:val"),
            // Word keeps an empty cell in each further row of a merged cell.
            ("w:vmerge", _) if attribute("w:val").as_deref() != Some("restart") => {
                table.sheet.merged_cells.push((table.column, table.row.saturating_sub(1)..=table.row));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn end_tag(&mut self, tag: &str, text: &str) -> Result<(), Phrase> {
        if tag == "table" || tag == "w:tbl" { self.end_table(text) } else { Ok(()) }
    }

    pub fn finish(mut self, text: &str) -> Result<Vec<Sheet>, Phrase> {
        while !self.open.is_empty() {
            self.end_table(text)?;
        }
        Ok(self.finished)
    }

    fn end_table(&mut self, text: &str) -> Result<(), Phrase> {
        if let Some(mut table) = self.open.pop() {
            table.end_cell(text)?;
            self.finished_cells += table.sheet.cell_count();
            check_size(self.finished.len(), self.finished_cells)?;
            self.finished.push(table.sheet);
        }
        Ok(())
    }
}

impl OpenTable {
    fn end_row(&mut self, text: &str) -> Result<(), Phrase> {
        self.end_cell(text)?;
        if self.column > 0 {
            self.row += 1;
        }
        self.column = 0;
        Ok(())
    }

    /// HTML may leave out `</td>`, so a cell ends where the next one starts.
    fn end_cell(&mut self, text: &str) -> Result<(), Phrase> {
        let Some(Cell { start, width, height }) = self.cell.take() else { return Ok(()) };
        self.sheet.set(self.row, self.column, text[start..].trim())?;
        if height > 1 && self.column < WIDEST_CELL {
            self.sheet.merged_cells.push((self.column, self.row..=self.row + height - 1));
            self.free_from.resize(self.free_from.len().max(self.column + width), 0);
            self.free_from[self.column..][..width].fill(self.row + height);
        }
        self.column = self.column.saturating_add(width);
        Ok(())
    }
}
