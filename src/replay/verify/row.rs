//! The report on one code: where it was found, its result, and whether it was also found elsewhere.

use crate::replay::result::GameResult;
use serde_json::{Value, json};
use std::collections::HashMap;

/// Where a code was found. A code that was given as a command-line argument has no file and no line.
#[derive(Clone, Default)]
pub struct Place {
    pub file: Option<String>,
    pub line: Option<u32>,
}

/// The report on one code, or on a text that has no code.
pub struct Row {
    pub place: Place,
    /// The error is the reason why there is no result.
    pub result: Result<GameResult, String>,
    /// Where the same code was first found, if this is not the first time. [`flag_repeats`] sets it.
    pub repeat_of: Option<Place>,
    /// Whether the same code was also found elsewhere. [`flag_repeats`] sets it.
    pub is_shared: bool,
    /// The replay code. Empty if the row is about a text that has no code.
    code: String,
}

impl Place {
    fn add_to(&self, mut json: Value) -> Value {
        if let Some(file) = &self.file {
            json["file"] = file.as_str().into();
        }
        if let Some(line) = self.line {
            json["line"] = line.into();
        }
        json
    }
}

impl Row {
    pub fn new(place: Place, code: String, result: Result<GameResult, String>) -> Self {
        Self { place, result, repeat_of: None, is_shared: false, code }
    }

    /// A row for a text from which no code could be read.
    pub fn failed(file: Option<String>, reason: String) -> Self {
        Self::new(Place { file, line: None }, String::new(), Err(reason))
    }

    pub fn to_json(&self) -> Value {
        let mut json = match &self.result {
            Ok(result) => result.to_json(),
            Err(reason) => json!({ "error": reason }),
        };
        if let Some(first) = &self.repeat_of {
            json["repeat_of"] = first.add_to(json!({}));
        }
        if self.is_shared {
            json["shared"] = true.into();
        }
        self.place.add_to(json)
    }
}

/// Marks every row of a repeated code. The first row is marked too, because it may be the copy.
pub fn flag_repeats(rows: &mut [Row]) {
    let mut first_rows = HashMap::<String, usize>::new();
    for index in 0..rows.len() {
        let code = &rows[index].code;
        if let Some(&first) = first_rows.get(code) {
            rows[index].repeat_of = Some(rows[first].place.clone());
            rows[index].is_shared = true;
            rows[first].is_shared = true;
        } else if !code.is_empty() {
            first_rows.insert(code.clone(), index);
        }
    }
}
