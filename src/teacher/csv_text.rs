//! Writes a table as CSV that is safe to print, and safe to open in a spreadsheet.

use super::read::Rows;
use crate::replay::problem::is_unprintable;

/// The text starts with a byte-order mark. Without one, Excel misreads Chinese.
pub fn write(rows: &Rows) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| harmless(cell))).expect("the rows are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("a vector takes any write")).into()
}

/// Removes control characters, and puts a `'` before text that a spreadsheet would run as a formula.
fn harmless(cell: &str) -> String {
    let cell = cell.replace("\r\n", "\n").replace('\r', "\n");
    let cell = cell.replace(|character| is_unprintable(character) && !"\n\t".contains(character), "");
    let starts_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // A lone dash, a negative number and a phone number are not formulas.
    let is_a_number = cell.chars().all(|character| character.is_ascii_digit() || "+-., ".contains(character))
        && !cell.trim_start().chars().skip(1).any(|character| character == '+');
    if starts_a_formula && !is_a_number { format!("'{cell}") } else { cell }
}
