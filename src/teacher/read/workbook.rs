//! Reads the sheets of an Excel or LibreOffice workbook.

use super::sheet::Sheet;
use crate::graphics::language::Phrase;
use crate::teacher::words;
use calamine::{Data, Reader, SheetVisible, Sheets, Style, Xlsx, XlsxError};
use std::io::Cursor;

/// Every sheet that is not empty.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Phrase> {
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| words::NOT_TEXT)?;
    let mut sheets = Vec::new();
    for about in workbook.sheets_metadata().to_vec() {
        let mut sheet = Sheet::default();
        sheet.name = about.name;
        sheet.is_hidden = about.visible != SheetVisible::Visible;
        match &mut workbook {
            Sheets::Xlsx(workbook) => read_xlsx_cells(workbook, &mut sheet)?,
            workbook => read_cells(workbook, &mut sheet)?,
        }
        let merged_cells = match &mut workbook {
            Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(&sheet.name).unwrap_or_default(),
            Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(&sheet.name).unwrap_or_default(),
            _ => Vec::new(),
        };
        for cell in merged_cells {
            sheet.merged_cells.push((cell.start.1 as usize, cell.start.0 as usize..=cell.end.0 as usize));
        }
        if !sheet.rows.is_empty() {
            sheets.push(sheet);
        }
    }
    if sheets.is_empty() { Err(words::NO_FILES) } else { Ok(sheets) }
}

fn read_cells(workbook: &mut Sheets<Cursor<&[u8]>>, sheet: &mut Sheet) -> Result<(), Phrase> {
    let range = workbook.worksheet_range(&sheet.name).map_err(|_| words::BAD_WORKBOOK)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        sheet.set(top as usize + row, left as usize + column, &cell_text(value, 0))?;
    }
    Ok(())
}

/// Reads cell by cell, so that one cell in a far corner is refused before memory is taken for all the others.
fn read_xlsx_cells(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &mut Sheet) -> Result<(), Phrase> {
    let mut cells = match workbook.worksheet_cells_reader(&sheet.name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
        cells => cells.map_err(|_| words::BAD_WORKBOOK)?,
    };
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| words::BAD_WORKBOOK)? {
        let (row, column) = cell.get_position();
        let digits = cells.styles().get(style).map_or(0, least_digits);
        sheet.set(row as usize, column as usize, &cell_text(&cell.get_value().clone().into(), digits))?;
    }
    Ok(())
}

/// A number format such as `0000000` shows the leading zeros of an ID.
fn least_digits(style: &Style) -> usize {
    let format = style.number_format.as_ref().map_or("", |format| &format.format_code);
    if format.len() < 100 && format.bytes().all(|byte| byte == b'0') { format.len() } else { 0 }
}

fn cell_text(value: &Data, least_digits: usize) -> String {
    match value {
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::Float(number) => format!("{number:0least_digits$}"),
        Data::Int(number) => format!("{number:0least_digits$}"),
        value => value.to_string(),
    }
}
