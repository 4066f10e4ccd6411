//! The table to upload: the export's own with marks in it, Canvas's gradebook, or a plain list.

use super::choices::Choices;
use super::marks::Marked;
use super::read::Rows;
use super::roster::{Shape, Table, number};
use super::words;
use crate::shell::problem::is_unprintable;

const USUAL_FULL_MARK: f64 = 100.0;
/// Canvas takes the heading as the name of the assignment.
const CANVAS_TITLE: &str = "Priests & UFOs";

/// Each student's mark as the table gives it: scaled to the full mark, or empty.
pub fn grades(shape: &Shape, students: &[Marked], choices: &Choices) -> Vec<String> {
    let grade = |(index, student): (usize, &Marked)| {
        let own_full_mark = match shape {
            Shape::Table(table) => {
                table.columns.full_mark.map(|column| table.rows[table.student_rows[index]][column].as_str())
            }
            _ => None,
        };
        // Moodle skips a grade above its own full mark in silence, so that one comes first.
        let full_mark = own_full_mark.and_then(number).or(choices.out_of).unwrap_or(USUAL_FULL_MARK);
        let grade = ((f64::from(student.mark?) * full_mark).round() / 100.0).min(full_mark).to_string();
        Some(if own_full_mark.is_some_and(|cell| cell.contains(',')) {
            grade.replace('.', ",")
        } else {
            grade
        })
    };
    students.iter().enumerate().map(|student| grade(student).unwrap_or_default()).collect()
}

pub fn rows(shape: &Shape, students: &[Marked], grades: &[String], choices: &Choices) -> Rows {
    let say = |words| choices.language.say(words);
    let title = choices.title.clone().filter(|title| !title.trim().is_empty());
    let graded = students.iter().zip(grades);
    match shape {
        Shape::Table(table) => {
            fill_in(table, students, grades, [title.unwrap_or(say(words::MARK)), say(words::REASON)])
        }
        // Canvas would take a column of reasons for another assignment.
        Shape::Canvas => {
            let headings =
                vec!["Student".into(), "ID".into(), "Section".into(), title.unwrap_or(CANVAS_TITLE.into())];
            let rows = graded.map(|(student, grade)| {
                vec![student.name.clone(), student.id.clone(), String::new(), grade.clone()]
            });
            [headings].into_iter().chain(rows).collect()
        }
        Shape::List => {
            let headings = vec![
                say(words::NAME),
                say(words::ID),
                say(words::SOURCE),
                title.unwrap_or(say(words::MARK)),
                say(words::REASON),
            ];
            let rows = graded.map(|(student, grade)| {
                [&student.name, &student.id, &student.source, grade, &student.reason]
                    .map(String::clone)
                    .into()
            });
            [headings].into_iter().chain(rows).collect()
        }
    }
}

fn fill_in(
    table: &Table,
    students: &[Marked],
    grades: &[String],
    [mark_heading, reason_heading]: [String; 2],
) -> Rows {
    let mut rows = table.rows.clone();
    let mut add_column = |heading: String| {
        for (index, row) in rows.iter_mut().enumerate() {
            row.push(if table.heading_row == Some(index) { heading.clone() } else { String::new() });
        }
        rows[0].len() - 1
    };
    let mark = table.columns.mark.unwrap_or_else(|| add_column(mark_heading));
    let reason = table.columns.reason.unwrap_or_else(|| add_column(reason_heading));
    for ((student, grade), &row) in students.iter().zip(grades).zip(&table.student_rows) {
        // What the teacher has written already stays, unless there is a mark to take its place.
        if !grade.is_empty() {
            rows[row][mark].clone_from(grade);
        }
        // Moodle shows its feedback comments as HTML.
        let is_html = table.columns.reason.is_some();
        let words = if is_html {
            student.reason.replace('&', "&amp;").replace('<', "&lt;")
        } else {
            student.reason.clone()
        };
        let cell = &mut rows[row][reason];
        if !cell.contains(&words) {
            *cell = format!("{cell} {words}").trim().into();
        }
    }
    rows
}

/// It starts with a byte-order mark, without which Excel misreads Chinese.
pub fn csv(rows: &Rows) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| harmless(cell))).expect("the rows are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("a vector takes any write")).into()
}

/// Without what a terminal would obey, and with a `'` before what a spreadsheet would run as a formula.
fn harmless(cell: &str) -> String {
    let cell = cell.replace("\r\n", "\n").replace('\r', "\n");
    let cell = cell.replace(|character| is_unprintable(character) && !"\n\t".contains(character), "");
    let starts_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // A lone dash, a negative number and a phone number are no formulas.
    let is_a_number = cell.chars().all(|character| character.is_ascii_digit() || "+-., ".contains(character))
        && !cell.trim_start().chars().skip(1).any(|character| character == '+');
    if starts_a_formula && !is_a_number { format!("'{cell}") } else { cell }
}
