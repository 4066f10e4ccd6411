//! The feedback that a student may read. It never mentions another student.

use super::read::plain_text;
use super::words;
use crate::graphics::language::{Language, Phrase};
use crate::replay::problem::Problem;
use crate::replay::result::GameResult;
use crate::replay::verify::table::result_cells;
use std::sync::LazyLock;

/// In a pattern, this matches any text.
const ANY: &str = "*";

/// Such as "Won: crossings 13, fewest 11."
pub fn of_result(result: &GameResult, language: Language) -> String {
    let [mut outcome, summary, ..] = result_cells(result, language);
    if let Some(first_letter) = outcome.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    language.fill(words::RESULT, &[&outcome, &summary])
}

pub fn join(sentences: &[String], language: Language) -> String {
    sentences.join(if language == Language::En { " " } else { "" })
}

/// Whether we wrote all of this comment, in an earlier marking. Any other comment is the teacher's, and must stay.
pub fn is_ours(comment: &str) -> bool {
    static PATTERNS: LazyLock<Vec<String>> = LazyLock::new(patterns);
    let is_a_result = |sentence: &str| {
        let (outcome, summary) = sentence.split_once([':', '：']).unwrap_or_default();
        words::OUTCOMES.contains(&outcome) && summary.contains(char::is_numeric)
    };
    let comment = plain_text(comment);
    let ends_as_ours_do = comment.trim_end().ends_with(['.', '。']);
    ends_as_ours_do
        && sentences(&comment)
            .all(|sentence| is_a_result(sentence) || PATTERNS.iter().any(|pattern| fits(sentence, pattern)))
}

/// Each sentence without its full stop.
fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(['。', '\n']).flat_map(|piece| piece.split(". "));
    pieces.map(|sentence| sentence.trim().trim_end_matches('.')).filter(|sentence| !sentence.is_empty())
}

/// Every sentence of feedback, apart from the result, in both languages.
fn patterns() -> Vec<String> {
    let phrases: [Phrase; 6] = [
        words::NOTHING,
        words::NO_CODE,
        words::BEST_OF,
        words::ALSO_REFUSED,
        words::ASSISTED,
        words::NOT_YOUR_ID,
    ];
    let problems = [
        Problem::CodeTooLong(0),
        Problem::CodeDamaged,
        Problem::CodeTooNew,
        Problem::GameTooLong(0),
        Problem::NotAGame,
        Problem::Unexpected { name: ANY, played: ANY.into(), wanted: ANY.into() },
        Problem::PlayedWithout(ANY.into()),
        Problem::PlayedWith(ANY.into()),
    ];
    let mut texts = Vec::new();
    for language in words::BOTH {
        let all_phrases = phrases.iter().chain(&[words::OTHER_ROW]).chain(&words::FIRST_RELEASE);
        texts.extend(all_phrases.map(|&phrase| language.say(phrase).replace('$', ANY)));
        texts.extend(problems.iter().map(|problem| problem.describe(language)));
    }
    // Every number in these texts is 0, so replacing each 0 makes the pattern match any number.
    texts.iter().flat_map(|text| sentences(text)).map(|sentence| sentence.replace('0', ANY)).collect()
}

fn fits(sentence: &str, pattern: &str) -> bool {
    let Some((start, later)) = pattern.split_once(ANY) else { return sentence == pattern };
    let (middle, end) = later.rsplit_once(ANY).unwrap_or(("", later));
    let between = sentence.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    between.is_some_and(|between| middle.split(ANY).all(|piece| between.contains(piece)))
}
