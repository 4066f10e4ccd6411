//! Decides what a document is: tables of students, a list of students, or one student's file.

use super::cells::{has_a_long_number, known_headings};
use super::files::Origin;
use super::hand_in::{codes_in, ids_in};
use crate::addons::game::Catalogue;
use crate::graphics::language::Phrase;
use crate::teacher::read::{Content, Document, Sheet, is_named_as_a_table, table_in};

/// If codes have no IDs, a file with more codes than this is a class, and not one student's tries.
const MOST_TRIES: usize = 5;
/// The name of standard input, and of text that was pasted.
const PASTED: &str = "-";

pub enum Kind {
    /// The tables to mark, and the sheets that are left out.
    Tables(Vec<Sheet>, Vec<Sheet>),
    List(String),
    OneStudent,
}

impl Kind {
    /// The kind of a document that is the only one in the export.
    pub fn of_only(document: &Document, origin: Origin, games: Catalogue) -> Result<Self, Phrase> {
        let name = document.name.to_ascii_lowercase();
        // The name of a table may look like the name of a student's upload to Canvas.
        let may_be_misnamed = origin == Origin::Canvas && !name.ends_with(".html");
        if origin != Origin::Unknown && !may_be_misnamed {
            return Ok(Self::OneStudent);
        }
        let is_a_spreadsheet = is_named_as_a_table(&name) || matches!(document.content, Content::Workbook(_));
        let may_lack_headings = name == PASTED || matches!(document.content, Content::Page(..));
        let is_a_class = |text: &str| {
            let codes = codes_in(text);
            match ids_in(&codes, games).len() {
                0 => codes.len() > MOST_TRIES,
                ids => ids > 1,
            }
        };
        let is_a_table = |sheet: &Sheet| is_a_spreadsheet || has_headings(sheet);
        let sheets = sheets_in(document)?;
        let has_students = |sheet: &Sheet| {
            has_codes_in(1, sheet)
                && (is_a_table(sheet)
                    || may_lack_headings && has_codes_in(2, sheet)
                    || is_a_class(&sheet.text()))
        };
        if let Some(tables) = Self::tables(&sheets, has_students) {
            return Ok(tables);
        }
        let text = document.text()?;
        // A table in which nobody has a code is still a table.
        let has_no_other_codes = is_a_spreadsheet || codes_in(&text).is_empty();
        let tables = Self::tables(&sheets, |sheet| has_no_other_codes && is_a_table(sheet));
        Ok(tables.unwrap_or_else(|| {
            if name == PASTED || is_a_class(&text) { Self::List(text) } else { Self::OneStudent }
        }))
    }

    /// The kind of a document that is one of several. It is one student's file, unless it is clearly a table
    /// of students.
    pub fn of_one_among_many(document: &Document, origin: Origin, games: Catalogue) -> Self {
        let sheets =
            if origin == Origin::Unknown { sheets_in(document).unwrap_or_default() } else { Vec::new() };
        let has_students = |sheet: &Sheet| {
            has_codes_in(1, sheet)
                && (has_headings(sheet) || ids_in(&codes_in(&sheet.text()), games).len() > 1)
        };
        Self::tables(&sheets, has_students).unwrap_or(Self::OneStudent)
    }

    /// None if no visible sheet has students.
    fn tables(sheets: &[Sheet], has_students: impl Fn(&Sheet) -> bool) -> Option<Self> {
        let (tables, mut others): (Vec<Sheet>, Vec<Sheet>) =
            sheets.iter().cloned().partition(|sheet| !sheet.is_hidden && has_students(sheet));
        // A web page's other tables have no names, and need no note.
        others.retain(|sheet| !sheet.name.is_empty());
        (!tables.is_empty()).then_some(Self::Tables(tables, others))
    }
}

fn sheets_in(document: &Document) -> Result<Vec<Sheet>, Phrase> {
    Ok(match &document.content {
        Content::Text(text) => table_in(&document.name.to_ascii_lowercase(), text)?.into_iter().collect(),
        Content::Page(_, sheets) | Content::Workbook(sheets) => sheets.clone(),
        Content::Game(_) | Content::Unreadable(_) => Vec::new(),
    })
}

/// Whether at least `count` rows have a code.
fn has_codes_in(count: usize, sheet: &Sheet) -> bool {
    let has_a_code = |row: &&Vec<String>| row.iter().any(|cell| !codes_in(cell).is_empty());
    sheet.rows.iter().filter(has_a_code).take(count).count() == count
}

/// Whether the sheet has a row of headings. The cover page of a report may also be a table with the word
/// "ID", but there the ID itself is in the same row.
fn has_headings(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| known_headings(row) >= 2 && !has_a_long_number(row))
}
