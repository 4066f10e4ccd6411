//! What the teacher can choose when marking, and how the marker asks for a choice.

use crate::graphics::language::Language;
use serde::{Deserialize, Serialize};

/// The marker works out whatever is not given. A column is given by its heading, or by its number from 1.
/// Each name here is also a flag of the `grade` command.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Choices {
    pub language: Language,
    /// The row of the headings, counted from 1. It is 0 if the table has no headings.
    pub heading_row: Option<usize>,
    /// `0` means that the table has no IDs.
    pub id_column: Option<String>,
    /// `0` means every column.
    pub code_column: Option<String>,
    /// `0` means a new column.
    pub mark_column: Option<String>,
    /// The full mark, if the table does not give one.
    pub out_of: Option<f64>,
    /// The heading of the column of marks.
    pub title: Option<String>,
    /// Replace the grades that the table already has.
    pub regrade: bool,
    /// Make a table even if most of the class has no mark, or the course site cannot import it.
    pub anyway: bool,
}

impl Choices {
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref().map(str::trim).filter(|title| !title.is_empty())
    }
}

/// Why there is no table, and what the teacher can do about it.
#[derive(Debug, Serialize)]
pub struct Refusal {
    pub problem: String,
    pub remedies: Vec<Remedy>,
}

impl Refusal {
    pub fn new(problem: String) -> Self {
        Self { problem, remedies: Vec::new() }
    }
}

/// A choice that is offered to the teacher: a button in the page, or a flag on the command line.
#[derive(Debug, Serialize)]
pub struct Remedy {
    pub label: String,
    /// One of the [`Choices`], or `expect`.
    pub name: &'static str,
    /// None if the choice is only on or off.
    pub value: Option<String>,
}

impl Remedy {
    pub fn new(label: String, name: &'static str, value: Option<&str>) -> Self {
        Self { label, name, value: value.map(String::from) }
    }
}
