//! Text as a table: CSV with any usual separator, or JSON records.

use super::document::{Rows, check_table_size};
use crate::graphics::language::Phrase;
use serde_json::Value;
use std::collections::BTreeSet;

/// How many rows are looked at to find the separator.
const SAMPLE: usize = 200;
/// Whatever its name, a text is a table if this percentage of its rows have the same number of cells.
const REGULAR_ENOUGH: usize = 70;

/// None if the text is no table.
pub fn table_in(name: &str, text: &str) -> Result<Option<Rows>, Phrase> {
    if let Some(records) = json_records(text) {
        return json_table(&records).map(Some);
    }
    // Excel's way to name the separator.
    let text = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.get(1..))
        .map_or(text, |rest| rest.trim_start_matches(['\r', '\n']));
    let name = name.to_ascii_lowercase();
    let (percentage, separator) = best_separator(text);
    if percentage < REGULAR_ENOUGH && !name.ends_with(".csv") && !name.ends_with(".tsv") {
        return Ok(None);
    }
    // A quote that is never closed would swallow every row after it, and this last one too.
    let text = format!("{text}\n\0");
    let mut rows = csv_table(&text, separator, true)?;
    if rows.last().is_none_or(|last| last != &["\0"]) {
        rows = csv_table(&text, separator, false)?;
    }
    rows.pop();
    Ok(Some(rows))
}

fn records(text: &str, separator: u8, has_quotes: bool) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).quoting(has_quotes).has_headers(false).flexible(true);
    // Text in memory, with rows of any length, has no errors.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

fn csv_table(text: &str, separator: u8, has_quotes: bool) -> Result<Rows, Phrase> {
    let (mut rows, mut width) = (Rows::new(), 0);
    for record in records(text, separator, has_quotes) {
        width = width.max(record.len());
        check_table_size(rows.len(), width)?;
        rows.push(record.iter().map(String::from).collect());
    }
    Ok(rows)
}

/// The separator that gives the most regular rows, after the percentage of rows that are regular.
fn best_separator(text: &str) -> (usize, u8) {
    let tried = [b',', b';', b'\t', b'|'].map(|separator| (regularity(text, separator), separator));
    match tried.into_iter().max() {
        Some(((percentage, _), separator)) if percentage > 0 => (percentage, separator),
        _ => (0, b','),
    }
}

/// The percentage of rows that this separator cuts into the usual number of cells, and that number.
fn regularity(text: &str, separator: u8) -> (usize, usize) {
    let widths: Vec<usize> = records(text, separator, true).take(SAMPLE).map(|record| record.len()).collect();
    let rows_of = |width: usize| widths.iter().filter(|&&other| other == width).count();
    let usual = widths.iter().filter(|&&width| width > 1).map(|&width| (rows_of(width), width)).max();
    usual.filter(|_| widths.len() > 1).map_or((0, 0), |(rows, width)| (100 * rows / widths.len(), width))
}

/// A list of objects, or one object on each line.
fn json_records(text: &str) -> Option<Vec<serde_json::Map<String, Value>>> {
    let lines = || serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<_>, _>>();
    serde_json::from_str(text).or_else(|_| lines()).ok().filter(|records| !records.is_empty())
}

fn json_table(records: &[serde_json::Map<String, Value>]) -> Result<Rows, Phrase> {
    let headings: BTreeSet<&String> = records.iter().flat_map(|record| record.keys()).collect();
    check_table_size(records.len(), headings.len())?;
    let cell = |value: Option<&Value>| match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
    };
    let mut rows = vec![headings.iter().map(|&heading| heading.clone()).collect()];
    rows.extend(
        records.iter().map(|record| headings.iter().map(|&heading| cell(record.get(heading))).collect()),
    );
    Ok(rows)
}
