//! Makes the table to upload: the teacher's own table with grades in it, an import for Canvas, or a plain list.

use super::choices::Choices;
use super::marks::{Flag, Marked};
use super::read::Rows;
use super::roster::{HandIn, Roster, Shape, Table, number};
use super::{feedback, words};

const USUAL_FULL_MARK: f64 = 100.0;
/// Canvas takes the heading as the name of the assignment.
const CANVAS_TITLE: &str = "Priests & UFOs";

/// Scales each mark to the full mark, and flags the students for whom the table already has another grade.
pub fn set_grades(students: &mut [Marked], shape: &Shape, choices: &Choices) {
    let cell = match shape {
        Shape::Table(table) => table.full_mark(),
        _ => None,
    };
    // Moodle silently skips a grade above its own full mark, so the table's full mark comes first.
    let full_mark = cell.and_then(number).or(choices.out_of).unwrap_or(USUAL_FULL_MARK);
    let decimal_point = if cell.is_some_and(|cell| cell.contains(',')) { "," } else { "." };
    for student in students {
        let grade = student.mark.map(|mark| ((f64::from(mark) * full_mark).round() / 100.0).min(full_mark));
        student.grade = grade.map(|grade| grade.to_string().replace('.', decimal_point)).unwrap_or_default();
        if student.old_grade.is_empty() || grade.is_some() && grade == number(&student.old_grade) {
            continue;
        }
        let (flag, remark) = match grade {
            None => (Flag::Kept, words::KEPT_WITHOUT_CODE),
            Some(_) if choices.regrade => (Flag::Regraded, words::REGRADED),
            Some(_) => (Flag::Kept, words::KEPT),
        };
        student.flag(flag, choices.language.fill(remark, &[&student.old_grade, &student.grade]));
    }
}

pub fn rows(roster: &Roster, students: &[Marked], choices: &Choices) -> Rows {
    let say = |words| choices.language.say(words);
    let title = choices.title().map_or(say(words::MARK), String::from);
    match &roster.shape {
        Shape::Table(table) => {
            let mut rows = table.rows.clone();
            let mark = table.columns.mark.unwrap_or_else(|| add_column(&mut rows, table, &title));
            let feedback =
                table.columns.feedback.unwrap_or_else(|| add_column(&mut rows, table, &say(words::REASON)));
            for (hand_in, student) in roster.hand_ins.iter().zip(students) {
                fill_in(&mut rows, [mark, feedback], hand_in, student, choices);
            }
            rows
        }
        // Canvas would read a column of feedback as another assignment, and a blank grade would erase the
        // teacher's grade.
        Shape::Canvas => {
            let headings = ["Student", "ID", "Section", choices.title().unwrap_or(CANVAS_TITLE)];
            let marked = students.iter().filter(|student| student.mark.is_some() && !student.id.is_empty());
            let rows = marked.map(|student| [&student.name, &student.id, "", &student.grade]);
            [headings].into_iter().chain(rows).map(|row| row.map(String::from).into()).collect()
        }
        Shape::List => {
            let headings = vec![
                say(words::NAME),
                say(words::ID),
                say(words::SOURCE),
                title,
                say(words::REASON),
                say(words::CODES_ID),
            ];
            let rows = students.iter().map(|student| {
                let grade = if keeps_old_grade(student) { &student.old_grade } else { &student.grade };
                let id_in_code = student.id_in_code.clone().unwrap_or_default();
                [&student.name, &student.id, &student.source, grade, &student.feedback, &id_in_code]
                    .map(String::clone)
                    .into()
            });
            [headings].into_iter().chain(rows).collect()
        }
    }
}

fn keeps_old_grade(student: &Marked) -> bool {
    !student.old_grade.is_empty() && !student.flags.contains(&Flag::Regraded)
}

fn add_column(rows: &mut Rows, table: &Table, heading: &str) -> usize {
    for (index, row) in rows.iter_mut().enumerate() {
        row.push(if table.heading_row == Some(index) { heading.into() } else { String::new() });
    }
    rows[0].len() - 1
}

/// The teacher's grade and comment stay, unless the teacher asked to replace that grade.
fn fill_in(
    rows: &mut Rows,
    [mark, feedback]: [usize; 2],
    hand_in: &HandIn,
    student: &Marked,
    choices: &Choices,
) {
    let is_regraded = student.flags.contains(&Flag::Regraded);
    let is_free = |comment: &str| is_regraded || comment.is_empty() || feedback::is_ours(comment);
    let Some((&first, others)) = hand_in.rows.split_first() else { return };
    if !keeps_old_grade(student) && student.mark.is_some() {
        rows[first][mark].clone_from(&student.grade);
    }
    // Our feedback would not explain a grade that the teacher gave.
    let is_teachers_grade =
        student.flags.contains(&Flag::Kept) || keeps_old_grade(student) && rows[first][feedback].is_empty();
    if !is_teachers_grade && is_free(&rows[first][feedback]) {
        rows[first][feedback].clone_from(&student.feedback);
    }
    for &row in others {
        if is_regraded {
            rows[row][mark].clear();
        }
        if rows[row][mark].is_empty() && is_free(&rows[row][feedback]) {
            rows[row][feedback] = choices.language.say(words::OTHER_ROW.with([first as u32 + 1]));
        }
    }
}
