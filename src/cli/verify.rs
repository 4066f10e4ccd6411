//! `verify`: finds replay codes in arguments and files, and prints their recomputed results.

use super::arguments::{Arguments, Failure};
use crate::engine::texts::Language;
use crate::shell::catalogue::Catalogue;
use crate::shell::link::Link;
use crate::shell::replay::find_codes;
use crate::shell::table;
use crate::shell::verify::{LARGEST_TEXT, Row, Source, Verifier};
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use tabwriter::TabWriter;

pub(super) fn run(arguments: &Arguments, games: Catalogue, out: &mut dyn Write) -> Result<ExitCode, Failure> {
    let usage = |message: &str| Err(Failure::Usage(message.into()));
    if arguments.operands.is_empty() {
        return usage("verify needs a replay code, a file, or - for standard input");
    } else if arguments.link != Link::default() {
        return usage("verify takes the options to expect as a link: --expect \"game=ufo&seed=7\"");
    }
    let mut verifier = Verifier::new(games, arguments.expect.as_ref(), Language::En)?;
    let rows: Vec<Row> =
        arguments.operands.iter().flat_map(|operand| check(operand, &mut verifier)).collect();
    if arguments.has("json") {
        for row in &rows {
            writeln!(out, "{}", row.to_json())?;
        }
    } else {
        write_table(&rows, out)?;
    }
    Ok(if rows.iter().all(|row| row.result.is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(operand: &OsStr, verifier: &mut Verifier) -> Vec<Row> {
    let name = operand.to_string_lossy();
    let failed = |reason: String| vec![Row::failed(Some(name.to_string()), reason)];
    let rows = match read(operand) {
        Ok(bytes) if bytes.len() > LARGEST_TEXT => {
            return failed(format!("It is over {} MB.", LARGEST_TEXT / 1_000_000));
        }
        // Codes are ASCII, so they come through whatever the encoding of the names around them.
        Ok(bytes) => verifier.rows(&encoding_rs::UTF_8.decode(&bytes).0, Source::File(&name)),
        Err(_) if find_codes(&name).next().is_some() => verifier.rows(&name, Source::Argument),
        Err(error) => return failed(format!("Neither a replay code nor a file that can be read: {error}.")),
    };
    match rows {
        Ok(rows) if rows.is_empty() => {
            failed("No replay code found. Save a spreadsheet as CSV first.".into())
        }
        Ok(rows) => rows,
        Err(problem) => failed(problem.describe(Language::En)),
    }
}

fn read(operand: &OsStr) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if operand == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(operand)?) };
    let mut bytes = Vec::new();
    source.take(LARGEST_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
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
    let mut played =
        rows.iter().flat_map(|row| &row.result).map(|result| (result.game.name, &result.options));
    if played.next().is_some_and(|first| played.any(|other| other != first)) {
        writeln!(out, "The games' options differ. --expect LINK holds them to your link.")?;
    }
    Ok(())
}
