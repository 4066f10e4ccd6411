//! The table to upload: the export's own with marks in it, Canvas's gradebook, or a plain list.

use super::choices::Choices;
use super::marks::Marked;
use super::read::Rows;
use super::roster::{Shape, Table, number};
use super::words;

const USUAL_FULL_MARK: f64 = 100.0;
/// Canvas takes the heading as the name of the assignment.
const CANVAS_TITLE: &str = "Priests & UFOs";

/// Each student's mark as the table gives it: scaled to the full mark, or empty.
pub fn grades(shape: &Shape, students: &[Marked], choices: &Choices) -> Vec<String> {
    let cell = match shape {
        Shape::Table(table) => table.full_mark(),
        _ => None,
    };
    // Moodle skips a grade above its own full mark in silence, so that one comes first.
    let full_mark = cell.and_then(number).or(choices.out_of).unwrap_or(USUAL_FULL_MARK);
    let decimal_point = if cell.is_some_and(|cell| cell.contains(',')) { "," } else { "." };
    let scale = |mark: u32| {
        let grade = (f64::from(mark) * full_mark).round() / 100.0;
        grade.min(full_mark).to_string().replace('.', decimal_point)
    };
    students.iter().map(|student| student.mark.map(scale).unwrap_or_default()).collect()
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
