//! Reads free text with the codes of several students.

use super::cells::is_a_totals_label;
use super::hand_in::{HandIn, id_in};
use crate::addons::game::Catalogue;
use crate::graphics::language::{Language, Phrase};
use crate::replay::code::{locate_codes, tidy};
use crate::replay::student::id_key;
use crate::replay::verify::MOST_CODES;
use crate::teacher::words;
use std::collections::BTreeSet;

const LONGEST_NAME: usize = 80;
/// Takes the place of a code in the text, because a code may be wrapped over several lines.
const CODE: char = '\0';

struct Line {
    number: usize,
    /// The pieces of text before, between and after the codes, without the empty ones.
    texts: Vec<String>,
    codes: Vec<String>,
}

/// Names are taken from the text only if each code has one on its own line. A name on another line could
/// belong to the code above it or below it. So in any other text, only the IDs inside the codes count.
pub fn hand_ins(text: &str, games: Catalogue, language: Language) -> Result<Vec<HandIn>, Phrase> {
    let lines = lines(text);
    let codes: BTreeSet<&String> = lines.iter().flat_map(|line| &line.codes).collect();
    let lines_with_codes = lines.iter().filter(|line| !line.codes.is_empty()).count();
    // The same word before every code, such as "Code:", is not a name.
    let labels: BTreeSet<_> =
        lines.iter().filter(|line| !line.codes.is_empty()).map(|line| &line.texts).collect();
    let has_names = lines.iter().all(|line| line.texts.len() == 1) && (labels.len() > 1 || lines.len() == 1);
    let has_only_codes = lines.iter().all(|line| line.texts.is_empty());
    if codes.is_empty() {
        Err(words::NO_CODES)
    } else if has_names {
        Ok(lines.into_iter().filter(|line| !is_totals(line)).map(by_name).collect())
    } else if has_only_codes
        || codes.len() == 1 && lines_with_codes == 1
        || codes.iter().all(|code| id_in(code, games).is_some())
    {
        let by_id = |line: &Line, code: &String| {
            let id = id_in(code, games).unwrap_or_default();
            let name = if id.is_empty() {
                language.say(words::LINE.with([line.number as u32]))
            } else {
                String::new()
            };
            let owner = (!id.is_empty()).then(|| id_key(&id));
            let aliases = owner.iter().cloned().collect();
            HandIn {
                name,
                id,
                owner,
                aliases,
                codes: [code.clone()].into(),
                has_text: true,
                ..HandIn::default()
            }
        };
        Ok(lines.iter().flat_map(|line| line.codes.iter().map(|code| by_id(line, code))).collect())
    } else {
        Err(words::UNCLEAR_LIST)
    }
}

fn is_totals(line: &Line) -> bool {
    line.codes.is_empty() && is_a_totals_label(&line.texts[0])
}

fn by_name(Line { mut texts, codes, .. }: Line) -> HandIn {
    let name = texts.remove(0);
    let mut hand_in =
        HandIn { has_text: !codes.is_empty(), codes: codes.into_iter().collect(), ..HandIn::default() };
    hand_in.add_aliases(&name);
    HandIn { name, ..hand_in }
}

/// Every line that is not blank.
fn lines(text: &str) -> Vec<Line> {
    let text = tidy(text).replace(CODE, "");
    let (mut marked, mut end, mut codes) = (String::new(), 0, Vec::new());
    for found in locate_codes(text.clone()).take(MOST_CODES as usize + 1) {
        // A damaged code may overlap the next one.
        marked += &text[end.min(found.span.start)..found.span.start];
        marked.push(CODE);
        end = end.max(found.span.end);
        codes.push(found);
    }
    marked += &text[end..];

    let mut codes = codes.into_iter();
    let lines = marked.lines().map(|line| {
        let own: Vec<_> = codes.by_ref().take(line.matches(CODE).count()).collect();
        let number = own.first().map_or(0, |found| found.line);
        let mut own: Vec<String> = own.into_iter().map(|found| found.code).collect();
        own.dedup();
        Line {
            number,
            texts: line.split(CODE).map(name_in).filter(|text| !text.is_empty()).collect(),
            codes: own,
        }
    });
    lines
        .filter(|line| !line.texts.is_empty() || !line.codes.is_empty())
        .take(MOST_CODES as usize + 1)
        .collect()
}

/// Removes the punctuation around a name, and the start of a link to a replay.
fn name_in(text: &str) -> String {
    let text = match text.strip_suffix("replay=") {
        Some(text) => {
            text.trim_end_matches(|character: char| character.is_ascii_graphic() && character != ',')
        }
        None => text,
    };
    text.trim_matches(|character: char| !character.is_alphanumeric()).chars().take(LONGEST_NAME).collect()
}
