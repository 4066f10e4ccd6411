//! Reads a crate's licence files: who holds the copyright, and on what terms we may pass it on.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{files, project::Crate};

const MIT: &str = include_str!("../licences/mit.txt");

pub struct Licence {
    /// The copyright lines, which differ from work to work.
    pub holders: Vec<String>,
    /// The rest, which many works share.
    pub terms: String,
}

impl Licence {
    /// Splits a licence file into its copyright lines and its terms.
    pub fn parse(text: &str) -> Self {
        let (holders, terms): (Vec<_>, Vec<_>) = text.lines().partition(|line| is_copyright(line.trim()));
        Self {
            holders: holders.iter().map(|line| line.trim().to_owned()).collect(),
            terms: terms.join("\n").replace("\n\n\n", "\n\n").trim().to_owned(),
        }
    }

    /// The MIT licence, with the copyright lines found in `text`.
    pub fn mit(text: &str) -> Self {
        Self { holders: Self::parse(text).holders, ..Self::parse(MIT) }
    }

    /// The licences under which we use a crate: MIT if that is enough, else all that it comes with.
    pub fn of(krate: &Crate) -> Result<Vec<Self>> {
        // The Boost licence asks for no notice in a compiled program, and its crates often carry none.
        if krate.licence == "BSL-1.0" {
            return Ok(Vec::new());
        }
        let mut paths = files::list(&krate.folder)?;
        paths.retain(|path| name_has(path, &["licen", "copying", "copyright"]));
        let (folders, own): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        let mut licences = if mit_is_enough(&krate.licence) {
            vec![Self::mit_of(krate, own)?]
        } else {
            ensure!(!own.is_empty(), "{} is not under MIT and has no licence file", krate.title());
            Self::parse_all(&own)?
        };
        // A folder of licences is for code that the crate took from others, which leaves us no choice.
        licences.extend(Self::parse_all(&files::walk(folders)?)?);
        Ok(licences)
    }

    fn mit_of(krate: &Crate, mut paths: Vec<PathBuf>) -> Result<Self> {
        if paths.iter().any(|path| name_has(path, &["mit"])) {
            paths.retain(|path| name_has(path, &["mit"]));
        }
        let mut holders: Vec<_> =
            Self::parse_all(&paths)?.into_iter().flat_map(|file| file.holders).collect();
        // Some crates have no copyright line. We credit their authors and do not make one up.
        if holders.is_empty() {
            holders = krate.authors.iter().map(|author| format!("By {author}")).collect();
        }
        Ok(Self { holders, ..Self::parse(MIT) })
    }

    fn parse_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        paths.iter().map(|path| Ok(Self::parse(&files::read(path)?))).collect()
    }

    /// Whether the terms are the same word for word, however their lines are wrapped.
    pub fn has_terms(&self, terms: &str) -> bool {
        self.terms.split_whitespace().eq(terms.split_whitespace())
    }
}

fn name_has(path: &Path, words: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// Older crates write `/` for `OR`.
fn mit_is_enough(expression: &str) -> bool {
    !expression.contains(" AND ") && expression.split([' ', '/', '(', ')']).any(|name| name == "MIT")
}

/// Tells a claim of copyright from a blank form, and from terms whose line happens to start with the word.
fn is_copyright(line: &str) -> bool {
    ["Copyright ", "© ", "(C) ", "@ "].iter().any(|start| line.starts_with(start))
        && !["yyyy", "Copyright Holder", "Copyright License"].iter().any(|words| line.contains(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mit_is_chosen_only_where_it_is_a_choice() {
        assert!(["MIT", "MIT/Apache-2.0", "Zlib OR Apache-2.0 OR MIT"].into_iter().all(mit_is_enough));
        assert!(!["Zlib", "MIT-0", "(MIT OR Apache-2.0) AND Unicode-3.0"].into_iter().any(mit_is_enough));
    }

    #[test]
    fn copyright_lines_are_told_from_terms() {
        let terms = "Copyright Holder. This applies\n(c) You must retain\nCopyright [yyyy] [name]";
        let licence = Licence::parse(&format!("  Copyright (c) 2024 Ann\n@ 2019 Bo\n\n{terms}\n"));
        assert_eq!(licence.holders, ["Copyright (c) 2024 Ann", "@ 2019 Bo"]);
        assert_eq!(licence.terms, terms);
    }
}
