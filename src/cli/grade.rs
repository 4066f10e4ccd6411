//! The `grade` command. It writes the class's table with marks, and prints notes for the teacher to standard
//! error.

use super::arguments::{Arguments, Failure};
use super::files;
use crate::addons::game::Catalogue;
use crate::addons::options::LANG;
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::problem::printable;
use crate::teacher::read::{File, options_in};
use crate::teacher::{Choices, Gradebook, Refusal, Remedy, grade};
use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

pub const FLAGS: &[&str] = &[
    "out=",
    "heading-row=",
    "id-column=",
    "code-column=",
    "mark-column=",
    "out-of=",
    "title=",
    "regrade",
    "anyway",
];
const LONGEST_LINE: usize = 600;

pub(super) fn run(arguments: &Arguments, games: Catalogue, out: &mut dyn Write) -> Result<(), Failure> {
    let mut others = arguments.link.clone();
    others.options = others.options.without(&LANG);
    let Some(expected) =
        arguments.expect.as_ref().filter(|_| !arguments.operands.is_empty() && others == Link::default())
    else {
        return Err(usage(
            "grade needs the class's export, and the assignment: --expect \"LINK\" or --expect GAME_FILE",
        ));
    };
    let mut files = Vec::new();
    for operand in &arguments.operands {
        let cannot_read = |error| usage(&format!("cannot read {}: {error}", operand.to_string_lossy()));
        files.extend(files::read(operand).map_err(cannot_read)?);
    }
    let book = grade(&files, expected, &choices(arguments)?, games, &mut |_, _| {}).map_err(refusal)?;
    match arguments.value("out") {
        Some(path) if would_destroy_input(path.as_ref(), &files, &book) => {
            return Err(usage(&format!(
                "--out would replace {path} with a CSV table of another format. Give a new name, such as marks.csv."
            )));
        }
        Some(path) => write_file(path.as_ref(), &book.csv())?,
        None => write!(out, "{}", book.csv().trim_start_matches('\u{feff}'))?,
    }
    Ok(report(&book)?)
}

fn usage(message: &str) -> Failure {
    Failure::Usage(printable(message, LONGEST_LINE))
}

fn refusal(Refusal { problem, remedies }: Refusal) -> Failure {
    let lines: Vec<String> = [problem]
        .into_iter()
        .chain(remedies.iter().map(as_flag))
        .map(|line| printable(&line, LONGEST_LINE))
        .collect();
    Failure::Usage(lines.join("\n"))
}

/// Formats a suggested fix as a flag, such as `--id-column 0 (Mark without checking the IDs)`.
fn as_flag(Remedy { label, name, value }: &Remedy) -> String {
    let value = match value {
        Some(link) if link.contains('&') => format!(" \"{link}\""),
        Some(value) => format!(" {value}"),
        None => String::new(),
    };
    format!("  --{name}{value}  ({label})")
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
        regrade: arguments.has("regrade"),
        anyway: arguments.has("anyway"),
    })
}

fn number<T: FromStr>(arguments: &Arguments, flag: &str) -> Result<Option<T>, Failure> {
    arguments.value(flag).map(str::parse).transpose().map_err(|_| usage(&format!("--{flag} needs a number")))
}

/// Whether writing to `path` would destroy an input file or the game file. Only a CSV table may be replaced,
/// by the same table with marks. Files are compared by their contents, because one file can have many names.
fn would_destroy_input(path: &Path, inputs: &[File], book: &Gradebook) -> bool {
    if !path.is_file() {
        return false;
    }
    let Some(old) = files::read(path.as_os_str()).unwrap_or_default().pop() else { return false };
    let is_an_input = inputs.iter().any(|input| input.bytes == old.bytes);
    let is_the_table = book.is_same_format && inputs.len() == 1 && !old.bytes.starts_with(b"PK\x03\x04");
    let is_a_game_file = options_in(&old).is_some();
    (is_an_input && !is_the_table) || is_a_game_file
}

/// Writes to a temporary file and then renames it. `path` may be the teacher's export, so it must never be
/// left half written.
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
        let why = format!("{} {}", student.feedback, student.remarks.join(" "));
        writeln!(out, "{}: {}", printable(who.trim(), 100), printable(why.trim(), LONGEST_LINE))?;
    }
    let remedies: Vec<String> = book.remedies.iter().map(as_flag).collect();
    for line in book.notes.iter().chain(&remedies).chain([&book.totals]) {
        writeln!(out, "{}", printable(line, LONGEST_LINE))?;
    }
    out.flush()
}
