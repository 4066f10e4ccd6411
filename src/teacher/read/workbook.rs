//! The sheets of an Excel or LibreOffice workbook.

use super::document::{Rows, check_table_size};
use crate::graphics::language::Phrase;
use crate::teacher::words;
use calamine::{Data, Reader, Sheets};
use std::io::Cursor;

/// Each sheet that has anything in it, with its name.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, Rows)>, Phrase> {
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| words::NOT_TEXT)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let rows = read_sheet(&mut workbook, &name)?;
        if !rows.is_empty() {
            sheets.push((name, rows));
        }
    }
    if sheets.is_empty() { Err(words::NO_FILES) } else { Ok(sheets) }
}

fn read_sheet(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Rows, Phrase> {
    let mut grid = Grid::default();
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell, so that one cell in the far corner is refused before room is made for it.
        let mut cells = match workbook.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Rows::new()),
            cells => cells.map_err(|_| words::BAD_WORKBOOK)?,
        };
        while let Some(cell) = cells.next_cell().map_err(|_| words::BAD_WORKBOOK)? {
            let (row, column) = cell.get_position();
            grid.set(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(|_| words::BAD_WORKBOOK)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(grid.rows)
}

#[derive(Default)]
struct Grid {
    rows: Rows,
    width: usize,
}

impl Grid {
    fn set(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Phrase> {
        let text = spell(value);
        if text.is_empty() {
            return Ok(());
        }
        let height = self.rows.len().max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        check_table_size(height, self.width)?;
        self.rows.resize(height, Vec::new());
        self.rows[row].resize(self.width, String::new());
        self.rows[row][column] = text;
        Ok(())
    }
}

fn spell(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        value => value.to_string(),
    }
}
