//! Bytes as text, and text as a table.

use super::document::{Rows, check_table_size};
use crate::engine::texts::Phrase;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde_json::Value;

/// How many rows are looked at to find the separator.
const SAMPLE: usize = 200;

/// None if it is no text, as a picture is not.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = if std::str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(1_000_000)], false);
        // A few Chinese names are too little to go on without this hint.
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    };
    let text = encoding.decode(bytes).0;
    // A stray zero in one cell must not cost the whole class its marks.
    let is_text = text.matches('\0').count() <= 2 + text.len() / 1000;
    is_text.then(|| text.replace('\0', ""))
}

/// The rows of a text that is CSV, with any usual separator, or JSON records. None for any other text.
pub fn table_in(name: &str, text: &str) -> Result<Option<Rows>, Phrase> {
    if let Some(records) = json_records(text) {
        return json_table(&records).map(Some);
    }
    // Excel's way to name the separator.
    let text = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.get(1..))
        .map_or(text, |rest| rest.trim_start_matches(['\r', '\n']));
    let (regularity, separator) = [b',', b';', b'\t', b'|']
        .map(|separator| (regularity(text, separator), separator))
        .into_iter()
        .max()
        .unwrap_or_default();
    let name = name.to_ascii_lowercase();
    let is_a_table = name.ends_with(".csv") || name.ends_with(".tsv") || regularity.0 >= 70;
    if !is_a_table {
        return Ok(None);
    }
    let separator = if regularity.0 == 0 { b',' } else { separator };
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
    let headings: std::collections::BTreeSet<&String> =
        records.iter().flat_map(|record| record.keys()).collect();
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
