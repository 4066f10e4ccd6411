//! The text of the table of checked codes. The `verify` command prints this table, and the lesson page shows
//! it.

use super::{Place, Row};
use crate::addons::report::Outcome;
use crate::graphics::language::{Language, Phrase};
use crate::replay::problem::printable;
use crate::replay::result::GameResult;
use crate::replay::text;

const HEADINGS: [Phrase; 6] = [
    text::TABLE_WHERE,
    text::TABLE_OUTCOME,
    text::TABLE_RESULT,
    text::TABLE_SECONDS,
    text::TABLE_OPTIONS,
    text::TABLE_NOTES,
];
/// A cell shows at most this many characters of a file name or a message.
const LONGEST_TEXT: usize = 200;

pub fn headings(language: Language) -> [String; 6] {
    HEADINGS.map(|heading| language.say(heading))
}

pub fn cells(row: &Row, language: Language) -> [String; 6] {
    let [outcome, summary, seconds, options] = match &row.result {
        Ok(result) => result_cells(result, language),
        Err(_) => [language.say(text::TABLE_INVALID), String::new(), String::new(), String::new()],
    };
    let mut notes = Vec::new();
    match &row.result {
        Ok(result) if result.assisted => notes.push(language.say(text::TABLE_ASSISTED)),
        Ok(_) => {}
        Err(reason) => notes.push(printable(reason, LONGEST_TEXT)),
    }
    if let Some(first) = &row.repeat_of {
        notes.push(language.fill(text::TABLE_REPEAT, &[&place(first, language)]));
    } else if row.is_shared {
        notes.push(language.say(text::TABLE_SHARED));
    }
    let notes = notes.join(if row.result.is_ok() { "; " } else { " " });
    [place(&row.place, language), outcome, summary, seconds, options, notes]
}

/// How many rows are valid, invalid and repeated.
pub fn totals(rows: &[Row], language: Language) -> String {
    let valid = rows.iter().filter(|row| row.result.is_ok()).count();
    let repeated = rows.iter().filter(|row| row.repeat_of.is_some()).count();
    language.say(text::TABLE_SUMMARY.with([valid as u32, (rows.len() - valid) as u32, repeated as u32]))
}

/// The outcome, the summary, the seconds and the options.
pub fn result_cells(result: &GameResult, language: Language) -> [String; 4] {
    let outcome = match result.ending.outcome {
        Outcome::Won => text::TABLE_WON,
        Outcome::Lost => text::TABLE_LOST,
        Outcome::TimeUp => text::TABLE_TIME_UP,
        Outcome::Finished => text::TABLE_FINISHED,
    };
    let mut pairs = result.options.pairs();
    pairs.sort_unstable();
    let options = format!("{} {}", result.game.name, pairs.join(" "));
    let seconds = format!("{:?}", result.seconds());
    [language.say(outcome), language.say(result.ending.summary), seconds, options]
}

fn place(place: &Place, language: Language) -> String {
    match (&place.file, place.line) {
        (Some(file), Some(line)) => format!("{}:{line}", printable(file, LONGEST_TEXT)),
        (Some(file), None) => printable(file, LONGEST_TEXT),
        (None, Some(line)) => language.say(text::TABLE_LINE.with([line])),
        (None, None) => language.say(text::TABLE_ARGUMENT),
    }
}
