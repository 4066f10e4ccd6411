//! What the words in a cell stand for: a heading, a row of totals, or a number.

use crate::replay::link::half_width;

/// Parts of headings, in lower case and without spaces, the surest first.
pub const ID_HEADINGS: &[&str] =
    &["idnumber", "studentid", "studentn", "学号", "學號", "sisuserid", "matri", "rollnumber", "工号"];
pub const NAME_HEADINGS: &[&str] =
    &["fullname", "姓名", "全名", "name", "名字", "student", "学生", "mail", "邮箱"];
pub const CODE_HEADINGS: &[&str] =
    &["onlinetext", "在线文本", "replay", "回放码", "code", "代码", "answer", "答案", "response"];

/// Not "sum" or "mean", which are names too.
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

/// In lower case, with only its letters and digits.
pub fn plain(cell: &str) -> String {
    cell.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "")
}

/// The first column that is not `taken` and has one of `parts` in its heading.
pub fn heading_with(parts: &[&str], headings: &[String], taken: &[Option<usize>]) -> Option<usize> {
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

/// Such as `Total`, `Total: 30 students` or `合计 30 人`.
pub fn is_a_totals_label(cell: &str) -> bool {
    let letters = plain(cell).replace(char::is_numeric, "");
    TOTALS_LABELS.contains(&letters.trim_end_matches("students").trim_end_matches('人'))
}

/// A number above 0, with a point or a comma before its decimals.
pub fn number(cell: &str) -> Option<f64> {
    let number: f64 = half_width(cell).trim().replace(',', ".").parse().ok()?;
    (number.is_finite() && number > 0.0).then_some(number)
}
