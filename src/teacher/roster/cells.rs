//! What the text in a cell means: a heading, a row of totals, an ID or a number.

use crate::replay::link::half_width;
use crate::replay::student::id_key;

/// Parts of headings, in lower case and without spaces. The most reliable come first.
pub const ID_HEADINGS: &[&str] =
    &["idnum", "studentid", "studentn", "学号", "學號", "sisuserid", "matri", "rollnumber", "工号"];
pub const NAME_HEADINGS: &[&str] =
    &["fullname", "姓名", "全名", "name", "名字", "student", "学生", "mail", "邮箱"];
pub const CODE_HEADINGS: &[&str] =
    &["onlinetext", "在线文本", "replay", "回放码", "code", "代码", "answer", "答案", "response"];

/// "Sum" and "Mean" are not here, because they are also people's names.
const TOTALS_LABELS: &[&str] = &[
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "average",
    "overallaverage",
    "groupaverage",
    "pointspossible",
    "合计",
    "总计",
    "共计",
    "小计",
    "平均",
    "平均分",
    "合計",
    "總計",
];

/// Only the letters and digits of the cell, in lower case.
pub fn plain(cell: &str) -> String {
    cell.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "")
}

/// The first column that is not `taken` and has one of `parts` in its heading.
pub fn heading_with(parts: &[&str], headings: &[String], taken: &[Option<usize>]) -> Option<usize> {
    let has =
        |part: &str, column: usize| !taken.contains(&Some(column)) && plain(&headings[column]).contains(part);
    parts.iter().find_map(|part| (0..headings.len()).find(|&column| has(part, column)))
}

/// How many of a row's cells look like headings.
pub fn known_headings(row: &[String]) -> usize {
    let is_known = |cell: &&String| {
        // Forms number their questions, as in "1. Name" or "Q1 Name". But "Student 001" is somebody's name.
        let cell = plain(cell);
        let cell = cell.strip_prefix('q').unwrap_or(&cell).trim_start_matches(char::is_numeric);
        let mut parts = ID_HEADINGS.iter().chain(NAME_HEADINGS).chain(CODE_HEADINGS);
        cell == "id" || !cell.contains(char::is_numeric) && parts.any(|part| cell.contains(part))
    };
    row.iter().filter(|cell| !cell.contains('@')).filter(is_known).count()
}

/// A row with a number of three digits or more is probably a student's row, and not the headings.
pub fn has_a_long_number(row: &[String]) -> bool {
    row.iter().any(|cell| cell.chars().filter(char::is_ascii_digit).count() >= 3)
}

/// Such as `Total`, `Total: 30 students` or `合计 30 人`.
pub fn is_a_totals_label(cell: &str) -> bool {
    let letters = plain(cell).replace(char::is_numeric, "");
    TOTALS_LABELS.contains(&letters.trim_end_matches("students").trim_end_matches('人'))
}

/// A number with a point or a comma before its decimals.
pub fn number(cell: &str) -> Option<f64> {
    half_width(cell).trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The ID in a cell, without what a spreadsheet adds to it: `="007"`, `'007`, `7.0` or `20,230,007`.
pub fn id_in_cell(cell: &str) -> String {
    let cell = half_width(cell);
    let id = cell.trim().trim_matches(['\'', '=', '"']);
    let is_digits = |text: &&str| text.parse::<u64>().is_ok();
    let groups: Vec<&str> = id.split([',', '.']).collect();
    match groups[..] {
        [whole, "0" | "00"] if is_digits(&whole) => whole.into(),
        [first, ..]
            if first.len() <= 3
                && groups.iter().all(is_digits)
                && groups[1..].iter().all(|group| group.len() == 3) =>
        {
            groups.concat()
        }
        _ => id.into(),
    }
}

/// The key by which a cell is compared with the ID in a code.
pub fn key_of_cell(cell: &str) -> String {
    id_key(&id_in_cell(cell))
}

/// A spreadsheet saves a long number as `2.02311E+11`, and its last digits are then lost.
pub fn is_rounded(cell: &str) -> bool {
    number(cell).is_some() && cell.to_ascii_uppercase().contains("E+")
}
