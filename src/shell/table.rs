//! Verified rows in words: the one table that the `verify` command prints and the lesson shows.

use super::problem::printable;
use super::result::GameResult;
use super::verify::{Place, Row};
use crate::engine::scene::Outcome;
use crate::engine::texts::{Language, Text};

const HEADINGS: [Text; 6] = [
    Text::TableWhere,
    Text::TableOutcome,
    Text::TableResult,
    Text::TableSeconds,
    Text::TableOptions,
    Text::TableNotes,
];
/// The most that a cell shows of a file's name or a message.
const LONGEST_TEXT: usize = 200;

pub fn headings(language: Language) -> [String; 6] {
    HEADINGS.map(|heading| language.say(heading))
}

pub fn cells(row: &Row, language: Language) -> [String; 6] {
    let [outcome, summary, seconds, options] = match &row.result {
        Ok(result) => result_cells(result, language),
        Err(_) => [language.say(Text::TableInvalid), String::new(), String::new(), String::new()],
    };
    let mut notes = Vec::new();
    match &row.result {
        Ok(result) if result.assisted => notes.push(language.say(Text::TableAssisted)),
        Ok(_) => {}
        Err(reason) => notes.push(printable(reason, LONGEST_TEXT)),
    }
    if let Some(first) = &row.repeat_of {
        notes.push(language.fill(Text::TableRepeat, &[&place(first, language)]));
    } else if row.is_shared {
        notes.push(language.say(Text::TableShared));
    }
    let notes = notes.join(if row.result.is_ok() { "; " } else { " " });
    [place(&row.place, language), outcome, summary, seconds, options, notes]
}

/// How many rows are valid, invalid and repeated.
pub fn totals(rows: &[Row], language: Language) -> String {
    let valid = rows.iter().filter(|row| row.result.is_ok()).count();
    let repeated = rows.iter().filter(|row| row.repeat_of.is_some()).count();
    language.say(Text::TableSummary.with([valid as u32, (rows.len() - valid) as u32, repeated as u32]))
}

/// The outcome, the summary, the seconds and the options.
pub fn result_cells(result: &GameResult, language: Language) -> [String; 4] {
    let outcome = match result.ending.outcome {
        Outcome::Won => Text::TableWon,
        Outcome::Lost => Text::TableLost,
        Outcome::TimeUp => Text::TableTimeUp,
        Outcome::Finished => Text::TableFinished,
    };
    let options = format!("{} {}", result.game.name, sorted(result.options.pairs()).join(" "));
    let seconds = serde_json::Value::from(result.seconds()).to_string();
    [language.say(outcome), language.say(result.ending.summary), seconds, options]
}

/// An insertion sort, which is enough for a few words. The standard sort would make the page larger.
fn sorted(words: Vec<String>) -> Vec<String> {
    let mut sorted = Vec::new();
    for word in words {
        let index = sorted.partition_point(|other| *other < word);
        sorted.insert(index, word);
    }
    sorted
}

fn place(place: &Place, language: Language) -> String {
    match (&place.file, place.line) {
        (Some(file), Some(line)) => format!("{}:{line}", printable(file, LONGEST_TEXT)),
        (Some(file), None) => printable(file, LONGEST_TEXT),
        (None, Some(line)) => language.say(Text::TableLine.with([line])),
        (None, None) => language.say(Text::TableArgument),
    }
}
