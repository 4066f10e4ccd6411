//! One student, and what they handed in.

use super::cells::key_of_cell;
use crate::addons::game::Catalogue;
use crate::graphics::language::Phrase;
use crate::replay::code::find_codes;
use crate::replay::record::Replay;
use crate::replay::student::id_key;
use crate::replay::verify::MOST_CODES;
use crate::teacher::read::{Content, read_page, unwrap_suspend_data};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct HandIn {
    pub name: String,
    pub id: String,
    /// `id` is the student ID that their codes must have, and not a course site's own number for them.
    pub is_id_sure: bool,
    /// Hand-ins with the same owner are one student, unless their names differ. None if the owner is not known.
    pub owner: Option<String>,
    /// The keys of everything that the student may have typed as their ID, such as their email address.
    pub aliases: BTreeSet<String>,
    /// The file that it came from.
    pub source: String,
    /// The student's rows, if it came from a table. The grade belongs in the first one.
    pub rows: Vec<usize>,
    /// The grade that the table already has. Empty if it has none.
    pub old_grade: String,
    pub codes: BTreeSet<String>,
    /// The student handed in something, with or without a code.
    pub has_text: bool,
    pub unreadable: Option<Phrase>,
    pub is_late: bool,
    pub is_draft: bool,
}

impl HandIn {
    /// Adds the aliases in a label such as `Li Ming (s001@example.edu)`: the whole label, each of its words,
    /// and the part of the address before the `@`.
    pub fn add_aliases(&mut self, label: &str) {
        let words = label.split(|character: char| {
            character.is_whitespace() || ",;:()<>/\\|，：（）、".contains(character)
        });
        for word in words.chain([label]) {
            self.aliases.extend([word, word.split('@').next().unwrap_or(word)].map(key_of_cell));
        }
        // File names join their words in other ways, and Chinese puts nothing between a name and a number.
        self.aliases
            .extend(label.split(|character: char| !character.is_ascii_alphanumeric()).map(key_of_cell));
        self.aliases.remove("");
    }

    /// Adds another row or file of the same student.
    pub fn add(&mut self, other: Self) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        if self.id.is_empty() {
            (self.id, self.is_id_sure) = (other.id, other.is_id_sure);
        }
        // If only the other row has a grade, that row comes first, so that the student does not get a second grade.
        if self.old_grade.is_empty() && !other.old_grade.is_empty() {
            self.old_grade = other.old_grade;
            self.rows.splice(..0, other.rows);
        } else {
            self.rows.extend(other.rows);
        }
        self.aliases.extend(other.aliases);
        self.codes.extend(other.codes);
        self.has_text |= other.has_text;
        self.unreadable = self.unreadable.or(other.unreadable);
        self.is_late |= other.is_late;
        self.is_draft |= other.is_draft;
    }

    /// How the teacher is told who this is.
    pub fn label(&self) -> String {
        format!("{} {}", self.name, self.id).trim().into()
    }
}

/// Joins the hand-ins that belong to one student. One ID with two different names may be a typing mistake,
/// so those stay apart, and the marker flags them.
pub fn join_by_owner(hand_ins: Vec<HandIn>) -> Vec<HandIn> {
    let mut students: Vec<HandIn> = Vec::new();
    // For each owner and each name that they gave: the student's place in `students`.
    let mut places = BTreeMap::<String, BTreeMap<String, usize>>::new();
    for hand_in in hand_ins {
        let Some(owner) = hand_in.owner.clone() else {
            students.push(hand_in);
            continue;
        };
        let names = places.entry(owner).or_default();
        // Only a name in a table is typed by the student. One sender's name may differ from mail to mail.
        let name = if hand_in.rows.is_empty() { String::new() } else { key_of_cell(&hand_in.name) };
        let known = if name.is_empty() {
            names.values().next().copied()
        } else {
            names.remove(&name).or_else(|| names.remove(""))
        };
        let place = known.unwrap_or(students.len());
        match students.get_mut(place) {
            Some(student) => student.add(hand_in),
            None => students.push(hand_in),
        }
        names.insert(key_of_cell(&students[place].name), place);
    }
    students
}

/// The codes in a cell or a file, which may be HTML.
pub fn codes_in(text: &str) -> Vec<String> {
    let find = |text: &str| -> Vec<String> {
        find_codes(&unwrap_suspend_data(text)).map(|(_, code)| code).take(MOST_CODES as usize + 1).collect()
    };
    let codes = find(text);
    if codes.is_empty() || !text.contains("</") && !text.contains("&#") {
        return codes;
    }
    match read_page(text) {
        // A stray `<` can make the rest of the text look like one long tag.
        Content::Page(text, _) => Some(find(&text)).filter(|codes| !codes.is_empty()).unwrap_or(codes),
        _ => Vec::new(),
    }
}

/// The student ID that a code was made with.
pub fn id_in(code: &str, games: Catalogue) -> Option<String> {
    Replay::decode(code, games).ok()?.options.student
}

/// The keys of the IDs that these codes were made with.
pub fn ids_in<'a>(codes: impl IntoIterator<Item = &'a String>, games: Catalogue) -> BTreeSet<String> {
    codes.into_iter().filter_map(|code| Some(id_key(&id_in(code, games)?))).collect()
}
