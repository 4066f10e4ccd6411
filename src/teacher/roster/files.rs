//! Tells whose a file is, from its sender or its name.

use crate::teacher::read::Document;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Canvas,
    Moodle,
    Mail,
    Unknown,
}

pub struct Owner {
    pub origin: Origin,
    pub name: String,
    /// The site's own number for the student, or their email address.
    pub id: String,
    pub is_late: bool,
}

impl Owner {
    /// `path` is the document's name, without the folders that all of the documents lie in.
    pub fn of(document: &Document, path: &str) -> Self {
        let owner =
            |origin, name: &str, id: &str| Self { origin, name: name.into(), id: id.into(), is_late: false };
        let parts = || document.name.split(['/', '\\']);
        // `hw_1_20230001_a.txt` looks like one of Canvas's uploads too, so those must lie in its `submissions.zip`.
        let may_be_an_upload = parts().any(|part| part.contains("submissions"));
        let canvas = || path.split(['/', '\\']).find_map(|part| from_canvas(part, may_be_an_upload));
        if let Some(owner) = parts().find_map(from_moodle).or_else(canvas) {
            owner
        } else if let Some((name, address)) = &document.sender {
            owner(Origin::Mail, name, address)
        } else {
            owner(Origin::Unknown, path, "")
        }
    }
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Full name_4101_assignsubmission_onlinetext`
fn from_moodle(file: &str) -> Option<Owner> {
    let (name, id) = file.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some(Owner { origin: Origin::Moodle, name: name.into(), id: id.into(), is_late: false })
}

/// `name[_LATE]_5001_text.html` or `…_link.html`; an uploaded file has its own number and name in their place.
fn from_canvas(file: &str, may_be_an_upload: bool) -> Option<Owner> {
    let parts: Vec<&str> = file.split('_').collect();
    let at = (1..parts.len()).find(|&at| is_a_number(parts[at]))?;
    let fits = match parts[at + 1..] {
        ["text.html" | "link.html"] => true,
        // `export_2026_10_12.csv` is not one of these.
        [number, _, ..] => may_be_an_upload && is_a_number(number) && number.len() > 2,
        _ => false,
    };
    let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
    let name = parts[..at - usize::from(is_late)].join("_");
    fits.then(|| Owner { origin: Origin::Canvas, name, id: parts[at].into(), is_late })
}
