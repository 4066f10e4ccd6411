//! Gathers the licence notices of everything in a build, with each distinct licence text once.

use anyhow::Result;

use crate::{
    files,
    licence::Licence,
    project::{Program, Project},
};

/// The targets that `NOTICES.txt` covers. A fixed list makes it the same on every machine.
pub const DESKTOPS: &[&str] = &[
    "aarch64-apple-darwin",
    "aarch64-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
];

/// Cargo does not list the standard library or the crates inside it, so their notices are kept here.
const STD_HOLDERS: &str = include_str!("../licences/std.txt");
const STD_UNICODE: &str = include_str!("../licences/unicode.txt");

/// The notices for `program` as built for any of `targets`.
pub fn compile(project: &Project, program: Program, targets: &[&str]) -> Result<String> {
    let read = |path| files::read(&project.library.join(path));
    let mut notices = Notices::default();
    notices.add("Priests & UFOs", Licence::mit(&read("LICENSE")?));
    notices.add("The font", Licence::parse(&read("assets/fonts/OFL.txt")?));
    notices.add("Rust's standard library", Licence::mit(STD_HOLDERS));
    notices.add("The Unicode tables in Rust's standard library", Licence::parse(STD_UNICODE));
    for krate in project.linked_crates(program, targets)? {
        for (index, licence) in Licence::of(krate)?.into_iter().enumerate() {
            let part = if index == 0 { "" } else { ", in part" };
            notices.add(&(krate.title() + part), licence);
        }
    }
    Ok(notices.text())
}

#[derive(Default)]
struct Notices(Vec<Section>);

/// One licence text, and the works that it covers.
struct Section {
    works: String,
    terms: String,
}

impl Notices {
    fn add(&mut self, work: &str, licence: Licence) {
        let holders: String = licence.holders.iter().map(|line| format!("    {line}\n")).collect();
        let entry = format!("{work}\n{holders}");
        match self.0.iter_mut().find(|section| licence.has_terms(&section.terms)) {
            Some(section) => section.works += &entry,
            None => self.0.push(Section { works: entry, terms: licence.terms }),
        }
    }

    fn text(&self) -> String {
        let rule = "=".repeat(80);
        let mut text = "Each section lists works, then their licence. The first licence is MIT.\n".to_owned();
        for Section { works, terms } in &self.0 {
            text += &format!("\n{rule}\n\n{works}\n{terms}\n");
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn works_share_terms_that_differ_only_in_wrapping() {
        let mut notices = Notices::default();
        notices.add("a", Licence::parse("Copyright Ann\nUse it freely."));
        notices.add("b", Licence::parse("Copyright Bo\nAsk first."));
        notices.add("c", Licence::parse("Copyright Cy\nUse it\n  freely."));
        let text = notices.text();
        assert!(text.contains("a\n    Copyright Ann\nc\n    Copyright Cy\n\nUse it freely.\n"));
        assert!(text.contains("b\n    Copyright Bo\n\nAsk first.\n"));
        assert_eq!(text.matches("freely").count(), 1);
    }
}
