//! Collects the students from all the documents of an export.

use super::files::{Origin, Owner, name_by_folder};
use super::hand_in::{HandIn, join_by_owner};
use super::kind::Kind;
use super::list;
use super::table::Table;
use crate::addons::game::Catalogue;
use crate::teacher::choices::{Choices, Refusal, Remedy};
use crate::teacher::read::{Content, Document, Sheet};
use crate::teacher::words;

#[derive(Default)]
pub struct Roster {
    /// One for each student.
    pub hand_ins: Vec<HandIn>,
    pub shape: Shape,
    /// What the teacher should know about how the export was read.
    pub notes: Vec<String>,
}

/// What the export was. This decides what kind of table the teacher gets back.
#[derive(Default)]
pub enum Shape {
    Table(Box<Table>),
    Canvas,
    #[default]
    List,
}

impl Roster {
    pub fn read(mut documents: Vec<Document>, choices: &Choices, games: Catalogue) -> Result<Self, Refusal> {
        let language = choices.language;
        let mut roster = Self::default();
        roster.leave_out_game_files(&mut documents, choices);
        let (is_alone, folder) = (documents.len() == 1, shared_folder(&documents));
        let (mut tables, mut origins) = (Vec::new(), Vec::new());
        for document in &documents {
            let source = &document.name[folder..];
            let refuse = |reason| {
                let reason = language.say(reason);
                Refusal::new(if source == "-" { reason } else { format!("{source}: {reason}") })
            };
            let owner = Owner::of(document, source);
            let kind = if is_alone {
                Kind::of_only(document, owner.origin, games).map_err(refuse)?
            } else {
                Kind::of_one_among_many(document, owner.origin, games)
            };
            match kind {
                Kind::Tables(sheets, left_out) => {
                    for sheet in left_out {
                        let note =
                            if sheet.is_hidden { words::HIDDEN_SHEET } else { words::SHEET_WITHOUT_CODES };
                        roster.notes.push(language.fill(note, &[&sheet.name]));
                    }
                    for sheet in sheets {
                        tables.push(roster.add_table(sheet, source, choices, games)?);
                    }
                }
                Kind::List(text) => {
                    roster.add(list::hand_ins(&text, games, language).map_err(refuse)?, source)
                }
                Kind::OneStudent => {
                    roster.add(vec![owner.hand_in(document)], source);
                    origins.push(owner.origin);
                }
            }
        }
        roster.shape = shape_of(tables, &origins, choices)?;
        name_by_folder(&mut roster.hand_ins, games);
        roster.hand_ins = join_by_owner(roster.hand_ins);
        for hand_in in roster.hand_ins.iter_mut().filter(|hand_in| hand_in.label().is_empty()) {
            hand_in.name =
                language.say(words::LINE.with([hand_in.rows.first().map_or(1, |&row| row as u32 + 1)]));
        }
        match &roster.hand_ins[..] {
            _ if origins.is_empty() => {}
            [only] if only.codes.len() > 1 => roster.notes.push(language.say(words::ONE_STUDENT)),
            [_] => {}
            _ => roster.notes.push(language.say(words::ONLY_HAND_INS)),
        }
        Ok(roster)
    }

    /// The teacher's own game file is often in the same folder as the hand-ins. It is not a student.
    fn leave_out_game_files(&mut self, documents: &mut Vec<Document>, choices: &Choices) {
        let folder = shared_folder(documents);
        let is_stray = |document: &Document| {
            let path = &document.name[folder..];
            let is_a_students =
                Owner::of(document, path).origin != Origin::Unknown || path.contains(['/', '\\']);
            matches!(document.content, Content::Game(_)) && !is_a_students
        };
        if !documents.iter().all(is_stray) {
            for game in documents.extract_if(.., |document| is_stray(document)) {
                self.notes.push(choices.language.fill(words::GAME_LEFT_OUT, &[&game.name[folder..]]));
            }
        }
    }

    fn add(&mut self, hand_ins: Vec<HandIn>, source: &str) {
        self.hand_ins.extend(hand_ins.into_iter().map(|hand_in| HandIn { source: source.into(), ..hand_in }));
    }

    fn add_table(
        &mut self,
        sheet: Sheet,
        file: &str,
        choices: &Choices,
        games: Catalogue,
    ) -> Result<Table, Refusal> {
        let source = if sheet.name.is_empty() { file.into() } else { format!("{file}/{}", sheet.name) };
        let (table, hand_ins) = Table::read(sheet, choices, games)?;
        self.add(hand_ins, &source);
        self.notes.extend(table.notes(choices.language));
        Ok(table)
    }
}

/// `origins` has an entry for each file that is one student's. It stops if the site could not import the result.
fn shape_of(mut tables: Vec<Table>, origins: &[Origin], choices: &Choices) -> Result<Shape, Refusal> {
    let language = choices.language;
    let as_a_list = |problem| {
        let remedies = vec![Remedy::new(language.say(words::MAKE_A_LIST), "anyway", None)];
        if choices.anyway {
            Ok(Shape::List)
        } else {
            Err(Refusal { problem: language.say(problem), remedies })
        }
    };
    if tables.len() == 1 && origins.is_empty() {
        Ok(Shape::Table(Box::new(tables.remove(0))))
    } else if tables.iter().any(|table| table.columns.worksheet.is_some()) {
        as_a_list(words::WORKSHEET_NOT_ALONE)
    } else if origins.contains(&Origin::AnonymousCanvas) {
        as_a_list(words::ANONYMOUS_CANVAS)
    } else if tables.is_empty() && origins.contains(&Origin::Canvas) {
        Ok(Shape::Canvas)
    } else {
        Ok(Shape::List)
    }
}

/// The length of the folder name that every document's name starts with.
fn shared_folder(documents: &[Document]) -> usize {
    let first = documents.first().map_or("", |document| &document.name);
    let mut ends = first.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1);
    ends.find(|&end| documents.iter().all(|document| document.name.starts_with(&first[..end]))).unwrap_or(0)
}
