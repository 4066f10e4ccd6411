//! `verify`: finds replay codes in arguments and files, and prints their recomputed results.

use super::{Arguments, Failure};
use crate::engine::texts::Language;
use crate::shell::link::Link;
use crate::shell::problem::printable;
use crate::shell::replay::find_codes;
use crate::shell::verify::{LARGEST_TEXT, Source, Verifier};
use serde_json::{Value, json};
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::ExitCode;

const HEADINGS: [&str; 6] = ["where", "outcome", "result", "seconds", "options", "notes"];

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode, Failure> {
    let usage = |message: &str| Err(Failure::Usage(message.into()));
    if arguments.operands.is_empty() {
        return usage("verify needs a replay code, a file, or - for standard input");
    } else if arguments.link != Link::default() {
        return usage("verify takes the options to expect as a link: --expect \"game=ufo&seed=7\"");
    }
    let mut verifier = Verifier::new(arguments.expect.as_ref(), Language::En)?;
    let rows: Vec<Value> =
        arguments.operands.iter().flat_map(|operand| check(operand, &mut verifier)).collect();
    if arguments.has("json") {
        rows.iter().try_for_each(|row| writeln!(out, "{row}"))?;
    } else {
        table(&rows, out)?;
        let mut played = rows.iter().filter_map(|row| row.get("options"));
        if played.next().is_some_and(|first| played.any(|other| other != first)) {
            writeln!(out, "The games' options differ. --expect LINK holds them to your link.")?;
        }
    }
    Ok(if rows.iter().any(|row| row.get("error").is_some()) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn check(operand: &OsStr, verifier: &mut Verifier) -> Vec<Value> {
    let name = operand.to_string_lossy();
    let failed = |message: String| vec![json!({ "file": name, "error": message })];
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

fn table(rows: &[Value], out: &mut dyn Write) -> io::Result<()> {
    let lines: Vec<[String; 6]> =
        [HEADINGS.map(String::from)].into_iter().chain(rows.iter().map(cells)).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; 6] = std::array::from_fn(width);
    for line in &lines {
        let padded: Vec<String> =
            line.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        writeln!(out, "{}", padded.join("  ").trim_end())?;
    }
    let count = |field: &str| rows.iter().filter(|row| row.get(field).is_some()).count();
    writeln!(out, "\n{} valid, {} invalid, {} repeated", count("outcome"), count("error"), count("repeat_of"))
}

fn cells(row: &Value) -> [String; 6] {
    let mut notes: Vec<String> = row.get("error").map(plain).into_iter().collect();
    notes.extend((row["assisted"] == true).then(|| "assisted".into()));
    notes.extend(row.get("repeat_of").map(|first| format!("REPEAT of {}", place(first))));
    let Some(options) = row["options"].as_object() else {
        return [place(row), "INVALID".into(), String::new(), String::new(), String::new(), notes.join(" ")];
    };
    let result = match row.get("score") {
        Some(score) => {
            format!("score {score}, {} of {} shots hit, round {}", row["hits"], row["shots"], row["round"])
        }
        None => format!(
            "crossings {}, fewest {}",
            row["crossings"],
            row["fewest_crossings"].as_u64().map_or("none".into(), |n| n.to_string())
        ),
    };
    let others = options
        .iter()
        .filter(|(name, _)| *name != "game")
        .map(|(name, value)| format!(" {name}={}", plain(value)));
    let options = plain(&row["game"]) + &others.collect::<String>();
    [place(row), plain(&row["outcome"]), result, plain(&row["seconds"]), options, notes.join("; ")]
}

fn place(row: &Value) -> String {
    match (row.get("file"), row.get("line")) {
        (Some(file), Some(line)) => format!("{}:{line}", plain(file)),
        (Some(file), None) => plain(file),
        _ => "argument".into(),
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| printable(text, 200))
}
