//! Gathers the students of all the documents in an export.

use super::files::{Origin, Owner};
use super::hand_in::{HandIn, codes_in};
use super::kind::Kind;
use super::list;
use super::table::Table;
use crate::addons::game::Catalogue;
use crate::graphics::language::Phrase;
use crate::teacher::choices::{Choices, Refusal};
use crate::teacher::read::{Content, Document};
use crate::teacher::words;
use std::collections::BTreeMap;

pub struct Roster {
    pub hand_ins: Vec<HandIn>,
    pub shape: Shape,
    /// What the teacher should know of how it was read.
    pub notes: Vec<String>,
}

/// What the export was, and so what is given back.
pub enum Shape {
    Table(Box<Table>),
    Canvas,
    List,
}

impl Roster {
    pub fn read(mut documents: Vec<Document>, choices: &Choices, games: Catalogue) -> Result<Self, Refusal> {
        let mut roster = Self { hand_ins: Vec::new(), shape: Shape::List, notes: Vec::new() };
        roster.drop_spare_sheets(&mut documents, choices);
        let is_alone = documents.len() == 1;
        let folder = shared_folder(&documents);
        let owners: Vec<Owner> =
            documents.iter().map(|document| Owner::of(document, &document.name[folder..])).collect();
        if owners.iter().any(|owner| owner.origin == Origin::Canvas) {
            roster.shape = Shape::Canvas;
        }
        // Where each student stands in `hand_ins`, since one may have several files.
        let mut places = BTreeMap::new();
        for (document, owner) in documents.iter().zip(owners) {
            let source = &document.name[folder..];
            let refuse = |reason| Refusal::Problem(format!("{source}: {}", choices.language.say(reason)));
            let first = roster.hand_ins.len();
            match Kind::of(document, source, owner.origin, is_alone).map_err(refuse)? {
                Kind::Table(rows) => {
                    let (table, hand_ins) = Table::read(rows, choices, games)?;
                    roster.hand_ins.extend(hand_ins);
                    roster.notes.extend(table.notes(choices.language));
                    if is_alone {
                        roster.shape = Shape::Table(Box::new(table));
                    }
                }
                Kind::List(text) => roster.hand_ins.extend(list::hand_ins(&text, choices.language)),
                Kind::OneStudent => {
                    let place = *places.entry((owner.id.to_lowercase(), owner.name.clone())).or_insert(first);
                    roster.add_file(place, &owner, document.text());
                }
            }
            roster.hand_ins[first..].iter_mut().for_each(|hand_in| hand_in.source = source.into());
        }
        if places.len() > 1 {
            roster.notes.push(choices.language.say(words::ONLY_HAND_INS));
        }
        Ok(roster)
    }

    /// A workbook often has a sheet of notes or of figures beside the class's own.
    fn drop_spare_sheets(&mut self, documents: &mut Vec<Document>, choices: &Choices) {
        let has_codes = |document: &Document| document.text().is_ok_and(|text| !codes_in(&text).is_empty());
        let folder = shared_folder(documents);
        let is_one_workbook = documents.len() > 1
            && documents.iter().all(|document| {
                matches!(document.content, Content::Sheet(_)) && is_a_sheet_name(&document.name[folder..])
            });
        if is_one_workbook && documents.iter().any(has_codes) {
            for spare in documents.extract_if(.., |document| !has_codes(document)) {
                self.notes.push(choices.language.fill(words::SKIPPED_SHEET, &[&spare.name[folder..]]));
            }
        }
    }

    fn add_file(&mut self, place: usize, owner: &Owner, text: Result<String, Phrase>) {
        if place == self.hand_ins.len() {
            let mut hand_in = HandIn { name: owner.name.clone(), id: owner.id.clone(), ..HandIn::default() };
            hand_in.add_aliases(&owner.name);
            // A site's own number could by chance be another student's ID.
            if owner.origin == Origin::Mail {
                hand_in.add_aliases(&owner.id);
            }
            self.hand_ins.push(hand_in);
        }
        let hand_in = &mut self.hand_ins[place];
        hand_in.is_late |= owner.is_late;
        match text {
            Ok(text) => hand_in.add_text(&text),
            Err(reason) => hand_in.unreadable = Some(reason),
        }
    }
}

fn is_a_sheet_name(name: &str) -> bool {
    ![".xls", ".ods"].iter().any(|ending| name.to_ascii_lowercase().contains(ending))
}

/// The length of the folder that every document's name starts with.
fn shared_folder(documents: &[Document]) -> usize {
    let first = documents.first().map_or("", |document| &document.name);
    let mut ends = first.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1);
    ends.find(|&end| documents.iter().all(|document| document.name.starts_with(&first[..end]))).unwrap_or(0)
}
