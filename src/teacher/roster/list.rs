//! Free text that lists several students, with each name before or after its code.

use super::cells::is_a_totals_label;
use super::hand_in::HandIn;
use crate::graphics::language::Language;
use crate::replay::code::{Found, locate_codes, tidy};
use crate::replay::verify::MOST_CODES;
use crate::teacher::words;

const LONGEST_NAME: usize = 80;
/// Stands where a code stood.
const CODE: char = '\0';

/// A line, with the names that stand between its codes. So it has one more name than codes; most are empty.
struct Line<'a> {
    names: Vec<String>,
    codes: &'a [Found],
}

/// A line with no code, which is not the name of one, is a student who gave none.
pub fn hand_ins(text: &str, language: Language) -> Vec<HandIn> {
    let text = tidy(text).replace(CODE, "");
    let codes = codes_apart(&text);
    let mut lines = lines(&text, &codes);
    join_lone_names(&mut lines);

    let mut hand_ins: Vec<HandIn> = Vec::new();
    for Line { names, codes } in lines {
        if codes.is_empty() && !names[0].is_empty() {
            hand_ins.push(named(&names[0]));
        }
        let are_names_after = names[0].is_empty();
        for (index, found) in codes.iter().enumerate() {
            let name = &names[index + usize::from(are_names_after)];
            // A further code with no name of its own is the same student's.
            if index == 0 || !name.is_empty() {
                let line = language.say(words::LINE.with([found.line as u32]));
                hand_ins.push(named(if name.is_empty() { &line } else { name }));
            }
            if let Some(hand_in) = hand_ins.last_mut() {
                hand_in.codes.insert(found.code.clone());
            }
        }
    }
    hand_ins
}

fn named(name: &str) -> HandIn {
    let mut hand_in = HandIn { name: name.into(), has_text: true, ..HandIn::default() };
    hand_in.add_aliases(name);
    hand_in
}

/// The codes of `text`. Where a damaged one runs into the next, it ends there.
fn codes_apart(text: &str) -> Vec<Found> {
    let mut codes: Vec<Found> = locate_codes(text.into()).take(MOST_CODES as usize + 1).collect();
    for index in 1..codes.len() {
        codes[index - 1].span.end = codes[index - 1].span.end.min(codes[index].span.start);
    }
    codes
}

fn lines<'a>(text: &str, mut codes: &'a [Found]) -> Vec<Line<'a>> {
    let (mut marked, mut end) = (String::new(), 0);
    for found in codes {
        marked += &text[end..found.span.start];
        marked.push(CODE);
        end = found.span.end;
    }
    marked += &text[end..];

    let mut lines = Vec::new();
    for line in marked.lines() {
        let names: Vec<String> = line.split(CODE).map(name_in).collect();
        let own;
        (own, codes) = codes.split_at(names.len() - 1);
        let is_a_name = !names[0].is_empty() && !is_a_totals_label(&names[0]);
        if !own.is_empty() || is_a_name {
            lines.push(Line { names, codes: own });
        }
        if lines.len() > 2 * MOST_CODES as usize {
            break;
        }
    }
    lines
}

/// Without the punctuation round it, and without the start of a link to a replay.
fn name_in(text: &str) -> String {
    let text = match text.strip_suffix("replay=") {
        Some(text) => {
            text.trim_end_matches(|character: char| character.is_ascii_graphic() && character != ',')
        }
        None => text,
    };
    text.trim_matches(|character: char| !character.is_alphanumeric()).chars().take(LONGEST_NAME).collect()
}

/// Gives a line of codes with no name the line above it; or the one below, if the text starts with such codes.
fn join_lone_names(lines: &mut [Line]) {
    let is_nameless = |line: &Line| !line.codes.is_empty() && line.names.iter().all(String::is_empty);
    let are_names_below =
        lines.first().is_some_and(is_nameless) && lines.last().is_some_and(|line| line.codes.is_empty());
    for index in 0..lines.len() {
        let neighbour = if are_names_below { index + 1 } else { index.wrapping_sub(1) };
        if is_nameless(&lines[index]) && lines.get(neighbour).is_some_and(|line| line.codes.is_empty()) {
            lines[index].names[0] = std::mem::take(&mut lines[neighbour].names[0]);
        }
    }
}
