//! Reads text as a table: CSV with any usual separator, or JSON records.

use super::sheet::Sheet;
use crate::graphics::language::Phrase;
use crate::teacher::words;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

/// How many rows are used to find the separator.
const SAMPLE: usize = 200;
/// A text is a table if this percentage of its rows have the same number of cells.
const REGULAR_ENOUGH: usize = 70;
/// We add this as a last row. If it is missing after parsing, a quote was never closed, and has hidden the
/// later rows.
const END: &str = "\0";

/// Whether the file's name says that it is a table. `name` is in lower case.
pub fn is_named_as_a_table(name: &str) -> bool {
    [".csv", ".tsv", ".json"].iter().any(|ending| name.ends_with(ending))
}

/// None if the text is not a table. `name` is the file's name, in lower case.
pub fn table_in(name: &str, text: &str) -> Result<Option<Sheet>, Phrase> {
    if let Some(records) = json_records(text) {
        return json_table(&records).map(Some);
    } else if name.ends_with(".json") {
        return if text.contains('"') { Err(words::BAD_JSON) } else { Ok(None) };
    }
    // Excel may name the separator on the first line.
    let text = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.get(1..))
        .map_or(text, |rest| rest.trim_start_matches(['\r', '\n']));
    let (percentage, separator) = best_separator(text);
    if percentage < REGULAR_ENOUGH && !is_named_as_a_table(name) {
        return Ok(None);
    }
    let with_end = format!("{text}\n{END}");
    let are_quotes_closed = records(&with_end, separator, true).last().is_some_and(|last| last == [END][..]);
    let mut sheet = Sheet::default();
    sheet.is_plain_csv = separator == b',';
    for (row, record) in records(text, separator, are_quotes_closed).enumerate() {
        for (column, cell) in record.iter().enumerate() {
            sheet.set(row, column, cell)?;
        }
    }
    Ok(Some(sheet))
}

fn records(text: &str, separator: u8, has_quotes: bool) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).quoting(has_quotes).has_headers(false).flexible(true);
    // Reading cannot fail: the text is in memory, and rows may have any length.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// The percentage of rows that are regular, and the separator that makes it highest.
fn best_separator(text: &str) -> (usize, u8) {
    let tried = b",;\t|".map(|separator| (regularity(text, separator), separator));
    match tried.into_iter().max() {
        Some(((percentage, _), separator)) if percentage > 0 => (percentage, separator),
        _ => (0, b','),
    }
}

/// The percentage of rows that this separator cuts into the most common number of cells, and that number.
fn regularity(text: &str, separator: u8) -> (usize, usize) {
    let widths: Vec<usize> = records(text, separator, true).take(SAMPLE).map(|record| record.len()).collect();
    let rows_of = |width: usize| widths.iter().filter(|&&other| other == width).count();
    let usual = widths.iter().filter(|&&width| width > 1).map(|&width| (rows_of(width), width)).max();
    usual.filter(|_| widths.len() > 1).map_or((0, 0), |(rows, width)| (100 * rows / widths.len(), width))
}

/// A list of objects, or one object on each line.
fn json_records(text: &str) -> Option<Vec<Map<String, Value>>> {
    let lines = || serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<_>, _>>();
    let records: Vec<Map<String, Value>> = serde_json::from_str(text).or_else(|_| lines()).ok()?;
    records.iter().any(|record| !record.is_empty()).then_some(records)
}

fn json_table(records: &[Map<String, Value>]) -> Result<Sheet, Phrase> {
    let headings: BTreeSet<&String> = records.iter().flat_map(|record| record.keys()).collect();
    let headings: Vec<&String> = headings.into_iter().collect();
    let mut sheet = Sheet::default();
    for (column, heading) in headings.iter().enumerate() {
        sheet.set(0, column, heading)?;
    }
    for (index, record) in records.iter().enumerate() {
        for (heading, value) in record {
            let column = headings.partition_point(|&other| other < heading);
            match value {
                Value::Null => {}
                Value::String(text) => sheet.set(index + 1, column, text)?,
                other => sheet.set(index + 1, column, &other.to_string())?,
            }
        }
    }
    Ok(sheet)
}
