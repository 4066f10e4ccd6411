//! A student's ID, which goes into results and replay codes.

use super::problem::{Problem, is_unprintable};

pub use crate::addons::options::STUDENT;

/// With `student=ask` in a link, the game asks the player for an ID.
pub const ASK: &str = "ask";
pub const LONGEST_ID: usize = 40;
/// These characters have a meaning in a link or in a page, so an ID may not contain them.
pub const FORBIDDEN: &str = "&;#?=%<>\"";

/// Returns the ID without the spaces around it, or the reason why it is not a valid ID.
pub fn read_id(given: &str) -> Result<&str, Problem> {
    let id = given.trim();
    let is_forbidden = |character| is_unprintable(character) || FORBIDDEN.contains(character);
    let has_a_good_length = (1..=LONGEST_ID).contains(&id.chars().count());
    if has_a_good_length && !id.contains(is_forbidden) && !id.eq_ignore_ascii_case(ASK) {
        Ok(id)
    } else {
        Err(Problem::BadStudent { longest: LONGEST_ID as u32, forbidden: FORBIDDEN })
    }
}

/// The ID without spaces, invisible characters and leading zeros. Every new game uses this form, so that a
/// student cannot get another puzzle by typing the same ID in another way. Upper case is kept, because deals
/// and file names already ignore case.
///
/// A replay code keeps the form of the ID that it was made with, because its puzzle depends on that form.
pub fn normal_id(id: &str) -> String {
    let is_invisible =
        |character| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
    let id = id.replace(|character: char| character.is_whitespace() || is_invisible(character), "");
    match id.trim_start_matches('0') {
        "" if !id.is_empty() => "0".into(),
        short => short.into(),
    }
}

/// The form in which IDs are compared. Two IDs are the same if they have the same key.
pub fn id_key(id: &str) -> String {
    normal_id(id).to_ascii_lowercase()
}

/// Each student has their own files, so that on a shared computer nobody gets another student's game or codes.
/// The ID is written in hexadecimal, which every file system accepts. `web/scorm/saved-game.js` does the same.
pub fn file_name(name: &str, student: Option<&str>) -> String {
    let Some(id) = student else { return name.into() };
    let digits: String = id.bytes().map(|byte| format!("{:02x}", byte.to_ascii_lowercase())).collect();
    format!("{name}-{digits}")
}
