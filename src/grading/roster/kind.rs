//! Decides what a document is: tables of students, a list of students, or one student's file.

use super::cells::{has_a_long_number, known_headings};
use super::files::Origin;
use super::hand_in::{codes_in, ids_in};
use crate::engine::texts::Phrase;
use crate::grading::read::{Content, Document, Sheet, table_in};
use crate::shell::catalogue::Catalogue;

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
    /// The document `is_alone` if the export has no other.
    pub fn of(document: &Document, origin: Origin, is_alone: bool, games: Catalogue) -> Result<Self, Phrase> {
        let name = document.name.to_ascii_lowercase();
        // The name of a table may look like the name of a student's upload to Canvas.
        let may_be_misnamed = is_alone && origin == Origin::Canvas && !name.ends_with(".html");
        if origin != Origin::Unknown && !may_be_misnamed {
            return Ok(Self::OneStudent);
        }
        let is_named_csv = name.ends_with(".csv") || name.ends_with(".tsv");
        let sheets = match &document.content {
            Content::Text(text) => table_in(text, is_named_csv)?.into_iter().collect(),
            Content::Page(_, sheets) | Content::Workbook(sheets) => sheets.clone(),
            Content::Game(_) | Content::Unreadable(_) => Vec::new(),
        };
        let is_a_spreadsheet = is_named_csv || matches!(document.content, Content::Workbook(_));
        let is_a_class = |sheet: &Sheet| {
            let mut with_codes =
                sheet.rows.iter().filter(|row| row.iter().any(|cell| !codes_in(cell).is_empty()));
            if sheet.is_hidden || with_codes.next().is_none() {
                false
            } else if is_alone && is_a_spreadsheet || has_headings(sheet) {
                true
            } else if is_alone && (name == PASTED || matches!(document.content, Content::Page(..))) {
                with_codes.next().is_some()
            } else {
                has_several_students(&sheet.text(), is_alone, games)
            }
        };
        let (tables, mut others): (Vec<Sheet>, Vec<Sheet>) = sheets.into_iter().partition(is_a_class);
        if !tables.is_empty() {
            others.retain(|sheet| !sheet.name.is_empty());
            return Ok(Self::Tables(tables, others));
        }
        if !is_alone {
            return Ok(Self::OneStudent);
        }
        let text = document.text()?;
        // A table in which nobody has a code is still a table.
        let is_a_table = |sheet: &Sheet| !sheet.is_hidden && (is_a_spreadsheet || has_headings(sheet));
        if let Some(first) =
            others.iter().position(is_a_table).filter(|_| is_a_spreadsheet || codes_in(&text).is_empty())
        {
            let table = others.remove(first);
            others.retain(|sheet| !sheet.name.is_empty());
            Ok(Self::Tables(vec![table], others))
        } else if name == PASTED || has_several_students(&text, is_alone, games) {
            Ok(Self::List(text))
        } else {
            Ok(Self::OneStudent)
        }
    }
}

/// The cover of one student's report may be a table too, but it has the ID next to the word "ID".
fn has_headings(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| known_headings(row) >= 2 && !has_a_long_number(row))
}

fn has_several_students(text: &str, is_alone: bool, games: Catalogue) -> bool {
    let codes = codes_in(text);
    match ids_in(&codes, games).len() {
        0 => is_alone && codes.len() > MOST_TRIES,
        ids => ids > 1,
    }
}
