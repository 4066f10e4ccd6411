//! A student's ID, which goes into results and replay codes.

use super::problem::{Problem, is_unprintable};

pub use crate::addons::options::STUDENT;

/// The value that asks the player for an ID.
pub const ASK: &str = "ask";
pub const LONGEST_ID: usize = 40;
/// An ID must be able to stand in a link and in a page as it is.
pub const FORBIDDEN: &str = "&;#?=%<>\"";

/// The ID without the spaces round it, or why it cannot be one.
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

/// Each student has files of their own, so that on a shared computer nobody gets another's game or codes.
/// The ID is in hexadecimal, which any file system takes. `web/scorm/resume.js` spells it the same way.
pub fn file_name(name: &str, student: Option<&str>) -> String {
    let Some(id) = student else { return name.into() };
    let digits: String = id.bytes().map(|byte| format!("{:02x}", byte.to_ascii_lowercase())).collect();
    format!("{name}-{digits}")
}
