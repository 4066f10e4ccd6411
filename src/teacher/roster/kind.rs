//! Decides what a document is: a table, a list, or one student's file.

use super::files::Origin;
use super::hand_in::codes_in;
use crate::graphics::language::Phrase;
use crate::teacher::read::{Content, Document, Rows, table_in};

/// Among several files, a text with more codes than this lists a class. With fewer, it is one student's tries.
const MOST_TRIES: usize = 5;
/// The name of standard input, and of text that was pasted.
const PASTED: &str = "-";

pub enum Kind {
    Table(Rows),
    List(String),
    OneStudent,
}

impl Kind {
    /// `source` is the document's short name. It `is_alone` if the export has no other.
    pub fn of(document: &Document, source: &str, origin: Origin, is_alone: bool) -> Result<Self, Phrase> {
        // A table's name may look like that of a student's upload to Canvas.
        let may_be_misnamed = is_alone && origin == Origin::Canvas && !source.ends_with(".html");
        if origin != Origin::Unknown && !may_be_misnamed {
            return Ok(Self::OneStudent);
        }
        let text = match document.text() {
            Ok(text) => text,
            Err(reason) if is_alone => return Err(reason),
            Err(_) => return Ok(Self::OneStudent),
        };
        // Counted only if need be, since a class's table is large.
        let codes = || codes_in(&text).len();
        if (is_alone || codes() > 1)
            && let Some(rows) = rows_of(document)?
        {
            return Ok(Self::Table(rows));
        }
        let is_a_list = if is_alone { source == PASTED || codes() != 1 } else { codes() > MOST_TRIES };
        Ok(if is_a_list { Self::List(text) } else { Self::OneStudent })
    }
}

fn rows_of(document: &Document) -> Result<Option<Rows>, Phrase> {
    match &document.content {
        Content::Sheet(rows) => Ok(Some(rows.clone())),
        Content::Text(text) => table_in(&document.name, text),
        Content::Unreadable(_) => Ok(None),
    }
}
