//! One student, and what they handed in.

use crate::graphics::language::Phrase;
use crate::replay::code::find_codes;
use crate::replay::link::half_width;
use crate::replay::verify::MOST_CODES;
use crate::teacher::read::plain_text;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct HandIn {
    pub name: String,
    pub id: String,
    /// `id` is the student ID that their codes must bear, and not only the site's own number for them.
    pub is_id_sure: bool,
    /// What else they are known by, such as an email address. Each is [`comparable`].
    pub aliases: BTreeSet<String>,
    /// The file that it came from.
    pub source: String,
    pub codes: BTreeSet<String>,
    /// There was something, whether or not it held a code.
    pub has_text: bool,
    pub unreadable: Option<Phrase>,
    pub is_late: bool,
}

impl HandIn {
    pub fn add_text(&mut self, text: &str) {
        self.has_text |= text.chars().any(char::is_alphanumeric);
        self.codes.extend(codes_in(text));
    }

    /// A label such as `Li Ming (s001@example.edu)` gives itself, each of its words, and the address's first part.
    pub fn add_aliases(&mut self, label: &str) {
        let words = label.split(|character: char| {
            character.is_whitespace() || ",;:()<>/\\|，：（）、".contains(character)
        });
        for word in words.chain([label]) {
            self.aliases.extend([word, word.split('@').next().unwrap_or(word)].map(comparable));
        }
        // File names join their words in other ways, and Chinese puts nothing between a name and a number.
        self.aliases
            .extend(label.split(|character: char| !character.is_ascii_alphanumeric()).map(comparable));
        self.aliases.remove("");
    }

    /// What to call them in another student's reason.
    pub fn label(&self) -> &str {
        if self.name.is_empty() || self.is_id_sure { &self.id } else { &self.name }
    }
}

/// The codes in a cell or a file, which may be HTML.
pub fn codes_in(text: &str) -> Vec<String> {
    let find =
        |text: &str| find_codes(text).map(|(_, code)| code).take(MOST_CODES as usize + 1).collect::<Vec<_>>();
    let codes = find(text);
    if codes.is_empty() || !text.contains("</") && !text.contains("&#") {
        return codes;
    }
    // A stray `<` can make the rest look like one long tag.
    Some(find(&plain_text(text))).filter(|codes| !codes.is_empty()).unwrap_or(codes)
}

/// An ID without what people and spreadsheets change: capitals, spaces, full-width letters, leading zeros,
/// Excel's `="007"`, and the `.0` of a number.
pub fn comparable(id: &str) -> String {
    let id: String = half_width(id).trim_matches(['\'', '=', '"']).split_whitespace().collect();
    let is_a_number = |text: &&str| text.parse::<u64>().is_ok();
    let id = id.strip_suffix(".0").or(id.strip_suffix(".00")).filter(is_a_number).unwrap_or(&id);
    let short = id.trim_start_matches('0');
    if short.is_empty() { id.into() } else { short.to_lowercase() }
}
