//! Finds out which student a file belongs to, from its sender or its name.

use super::hand_in::{HandIn, codes_in, ids_in};
use crate::addons::game::Catalogue;
use crate::teacher::read::Document;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Canvas,
    /// With anonymous grading, Canvas hides the student's name and number.
    AnonymousCanvas,
    Moodle,
    Mail,
    Unknown,
}

pub struct Owner {
    pub origin: Origin,
    name: String,
    /// The site's own number for the student, or their email address.
    id: String,
    is_late: bool,
}

impl Owner {
    /// `path` is the document's name, without the folders that contain all of the documents.
    pub fn of(document: &Document, path: &str) -> Self {
        let owner =
            |origin, name: &str, id: &str| Self { origin, name: name.into(), id: id.into(), is_late: false };
        let parts = || document.name.split(['/', '\\']);
        // `hw_1_20230001_a.txt` also looks like an upload to Canvas, so uploads must be inside `submissions.zip`.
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

    /// The whole document as this student's hand-in.
    pub fn hand_in(&self, document: &Document) -> HandIn {
        let mut hand_in = HandIn {
            name: self.name.clone(),
            id: self.id.clone(),
            is_late: self.is_late,
            ..HandIn::default()
        };
        hand_in.add_aliases(&self.name);
        // Do not use the site's own number as an alias, because it could by chance be another student's ID.
        if self.origin == Origin::Mail {
            hand_in.add_aliases(&self.id);
        }
        let known_by = if self.id.is_empty() { &self.name } else { &self.id.to_lowercase() };
        hand_in.owner = Some(format!("file of {known_by}"));
        match document.text() {
            Ok(text) => {
                hand_in.has_text = text.contains(char::is_alphanumeric);
                hand_in.codes.extend(codes_in(&text));
            }
            Err(reason) => hand_in.unreadable = Some(reason),
        }
        hand_in
    }
}

/// A folder or a zip inside the export may be one student's, or a whole group's. If all of its codes have one ID,
/// or it has only one code, it is one student's, and its files get the folder's name.
pub fn name_by_folder(hand_ins: &mut [HandIn], games: Catalogue) {
    let mut folders = BTreeMap::<String, Vec<&mut HandIn>>::new();
    for hand_in in hand_ins.iter_mut().filter(|hand_in| hand_in.name == hand_in.source) {
        if let Some((folder, _)) = hand_in.name.split_once(['/', '\\']) {
            folders.entry(folder.into()).or_default().push(hand_in);
        }
    }
    for (folder, files) in folders.into_iter().filter(|(_, files)| files.len() > 1) {
        let codes: BTreeSet<&String> = files.iter().flat_map(|file| &file.codes).collect();
        if codes.len() == 1 || ids_in(codes, games).len() == 1 {
            for file in files {
                file.owner = Some(format!("file of {folder}"));
                file.name.clone_from(&folder);
            }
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

/// `name[_LATE]_5001_text.html` or `…_link.html`. An uploaded file has its own number and name at the end.
/// With anonymous grading, the name is `anon` and the ID may contain letters.
fn from_canvas(file: &str, may_be_an_upload: bool) -> Option<Owner> {
    let parts: Vec<&str> = file.split('_').collect();
    let is_late = |part: &str| part.eq_ignore_ascii_case("late");
    let is_anonymous = parts.iter().find(|part| !is_late(part)) == Some(&"anon");
    let is_the_id =
        |part: &str| if is_anonymous { part != "anon" && !is_late(part) } else { is_a_number(part) };
    let at = (1..parts.len()).find(|&at| is_the_id(parts[at]))?;
    let fits = match parts[at + 1..] {
        ["text.html" | "link.html"] => true,
        // A name such as `export_2026_10_12.csv` must not match.
        [number, _, ..] => may_be_an_upload && is_a_number(number) && number.len() > 2,
        _ => false,
    };
    let name: Vec<&str> = parts[..at].iter().copied().filter(|part| !is_late(part)).collect();
    let origin = if is_anonymous { Origin::AnonymousCanvas } else { Origin::Canvas };
    fits.then(|| Owner { origin, name: name.join("_"), id: parts[at].into(), is_late: name.len() < at })
}
