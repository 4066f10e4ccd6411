//! `grade`: writes the class's table with marks. What the teacher should look at goes to standard error.

use super::arguments::{Arguments, Failure};
use super::files;
use crate::addons::game::Catalogue;
use crate::addons::options::LANG;
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::problem::printable;
use crate::teacher::{Choices, Gradebook, Refusal, grade};
use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

pub const FLAGS: &[&str] =
    &["out=", "heading-row=", "id-column=", "code-column=", "mark-column=", "out-of=", "title="];

pub(super) fn run(arguments: &Arguments, games: Catalogue, out: &mut dyn Write) -> Result<(), Failure> {
    let mut others = arguments.link.clone();
    others.options = others.options.without(&LANG);
    let Some(expected) =
        arguments.expect.as_ref().filter(|_| !arguments.operands.is_empty() && others == Link::default())
    else {
        return Err(usage(
            "grade needs the class's export, and the assignment's options as a link: --expect \"LINK\"",
        ));
    };
    let mut files = Vec::new();
    for operand in &arguments.operands {
        let cannot_read = |error| usage(&format!("cannot read {}: {error}", operand.to_string_lossy()));
        files.extend(files::read(operand).map_err(cannot_read)?);
    }
    let book = match grade(&files, expected, &choices(arguments)?, games, &mut |_, _| {}) {
        Ok(book) => book,
        Err(Refusal::Problem(words)) => return Err(usage(&words)),
        Err(Refusal::Question { words, .. }) => return Err(usage(&format!("{words} (--code-column NAME)"))),
    };
    match arguments.value("out") {
        Some(path) => write_file(path.as_ref(), &book.csv())?,
        None => write!(out, "{}", book.csv().trim_start_matches('\u{feff}'))?,
    }
    Ok(report(&book)?)
}

fn usage(message: &str) -> Failure {
    Failure::Usage(printable(message, 600))
}

fn choices(arguments: &Arguments) -> Result<Choices, Failure> {
    let text = |flag| arguments.value(flag).map(String::from);
    Ok(Choices {
        language: Language::of_locale(&LANG.spell(arguments.link.options.get(&LANG))),
        heading_row: number(arguments, "heading-row")?,
        id_column: text("id-column"),
        code_column: text("code-column"),
        mark_column: text("mark-column"),
        out_of: number(arguments, "out-of")?,
        title: text("title"),
    })
}

fn number<T: FromStr>(arguments: &Arguments, flag: &str) -> Result<Option<T>, Failure> {
    arguments.value(flag).map(str::parse).transpose().map_err(|_| usage(&format!("--{flag} needs a number")))
}

/// Writes all of it or none, since `path` may be the export itself.
fn write_file(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return std::fs::write(path, text);
    }
    let mut draft = tempfile::NamedTempFile::new_in(std::path::absolute(path)?.parent().unwrap_or(path))?;
    draft.write_all(text.as_bytes())?;
    draft.persist(path)?;
    Ok(())
}

fn report(book: &Gradebook) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stderr());
    for student in book.students.iter().filter(|student| !student.flags.is_empty()) {
        let who = format!("{} {}", student.name, student.id);
        writeln!(out, "{}: {}", printable(who.trim(), 100), printable(&student.reason, 600))?;
    }
    for note in book.notes.iter().chain([&book.totals]) {
        writeln!(out, "{}", printable(note, 600))?;
    }
    out.flush()
}
