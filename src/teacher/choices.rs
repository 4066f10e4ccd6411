//! What the teacher may say about an export, and what may be asked of them.

use crate::graphics::language::Language;
use serde::{Deserialize, Serialize};

/// What is left out is worked out from the export. A column is given by its heading, or by its number from 1.
#[derive(Default, Deserialize)]
pub struct Choices {
    pub language: Language,
    /// From 1; 0 if the table has no headings.
    pub heading_row: Option<usize>,
    /// `0` if it has no IDs.
    pub id_column: Option<String>,
    /// `0` for all of them.
    pub code_column: Option<String>,
    /// `0` for a new one.
    pub mark_column: Option<String>,
    /// The full mark. Otherwise it is the table's own, or 100.
    pub out_of: Option<f64>,
    /// The heading of a new column of marks.
    pub title: Option<String>,
}

/// Why there is no table.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Problem(String),
    /// Which of these columns, by number and heading, holds the codes?
    Question {
        words: String,
        columns: Vec<(usize, String)>,
    },
}
