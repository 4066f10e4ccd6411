//! The `verify` command. It finds replay codes in arguments and files, plays them again, and prints the
//! results.

use super::arguments::{Arguments, Failure};
use super::files;
use crate::addons::game::Catalogue;
use crate::addons::options::TRY;
use crate::graphics::language::Language;
use crate::replay::code::find_codes;
use crate::replay::link::Link;
use crate::replay::problem::is_unprintable;
use crate::replay::result::GameResult;
use crate::replay::verify::{Row, Source, Verifier, flag_repeats, table};
use crate::teacher::read::{Document, read_files, unwrap_suspend_data};
use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::ExitCode;
use tabwriter::TabWriter;

pub(super) fn run(arguments: &Arguments, games: Catalogue, out: &mut dyn Write) -> Result<ExitCode, Failure> {
    let usage = |message: &str| Err(Failure::Usage(message.into()));
    if arguments.operands.is_empty() {
        return usage("verify needs a replay code, a file, or - for standard input");
    } else if arguments.link != Link::default() {
        return usage("verify takes the options to expect as a link: --expect \"game=ufo&seed=7\"");
    }
    let verifier = Verifier::new(games, arguments.expect.as_ref(), Language::En)?;
    let mut rows: Vec<Row> =
        arguments.operands.iter().flat_map(|operand| check(operand, &verifier)).collect();
    flag_repeats(&mut rows);
    if arguments.has("json") {
        for row in &rows {
            writeln!(out, "{}", escape_unprintable(&row.to_json().to_string()))?;
        }
    } else {
        write_table(&rows, out)?;
    }
    Ok(if rows.iter().all(|row| row.result.is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(operand: &OsStr, verifier: &Verifier) -> Vec<Row> {
    let name = operand.to_string_lossy();
    let failed = |reason: String| vec![Row::failed(Some(name.to_string()), reason)];
    match files::read(operand).map(|files| read_files(&files)) {
        Ok(Ok(documents)) => {
            documents.iter().flat_map(|document| check_document(document, verifier)).collect()
        }
        Ok(Err(reason)) => failed(Language::En.say(reason)),
        Err(_) if find_codes(&name).next().is_some() => verifier
            .rows(&unwrap_suspend_data(&name), Source::Argument)
            .unwrap_or_else(|problem| failed(problem.describe(Language::En))),
        Err(error) => failed(format!("Neither a replay code nor a file that can be read: {error}.")),
    }
}

fn check_document(document: &Document, verifier: &Verifier) -> Vec<Row> {
    let failed = |name: &str, reason: String| vec![Row::failed(Some(name.into()), reason)];
    let check_text = |(name, text): &(String, String)| match verifier.rows(text, Source::File(name)) {
        Ok(rows) if rows.is_empty() => failed(name, "No replay code found.".into()),
        Ok(rows) => rows,
        Err(problem) => failed(name, problem.describe(Language::En)),
    };
    match document.texts() {
        Ok(texts) => texts.iter().flat_map(check_text).collect(),
        Err(reason) => failed(&document.name, Language::En.say(reason)),
    }
}

/// Escapes the characters that change the direction of text. JSON does not escape them, and they could make a
/// terminal show misleading output.
fn escape_unprintable(json: &str) -> String {
    let escape = |character: char| {
        if is_unprintable(character) { format!("\\u{:04x}", u32::from(character)) } else { character.into() }
    };
    json.chars().map(escape).collect()
}

fn write_table(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let mut columns = TabWriter::new(Vec::new());
    writeln!(columns, "{}", table::headings(Language::En).join("\t"))?;
    for row in rows {
        writeln!(columns, "{}", table::cells(row, Language::En).join("\t"))?;
    }
    let aligned = columns.into_inner().map_err(io::Error::other)?;
    for line in String::from_utf8_lossy(&aligned).lines() {
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out, "\n{}", table::totals(rows, Language::En))?;
    let options_but_the_student = |result: &GameResult| {
        (result.game.name, result.options.clone().without(&TRY).iter().collect::<Vec<_>>())
    };
    let mut played = rows.iter().flat_map(|row| &row.result).map(options_but_the_student);
    if played.next().is_some_and(|first| played.any(|other| other != first)) {
        writeln!(out, "The games' options differ. --expect LINK checks them against your link.")?;
    }
    Ok(())
}
