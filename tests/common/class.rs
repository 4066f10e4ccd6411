//! Makes what a class hands in, and marks it.

use super::GAMES;
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::replay::record::Replay;
use priests_and_ufos::teacher::read::File;
use priests_and_ufos::teacher::{Choices, Flag, Gradebook, Refusal, grade};
use std::io::{Cursor, Write};

/// The assignment that the files in `tests/data/hand-ins` answer.
pub const LINK: &str = "?game=crossing&priests=3&devils=3&seats=2&time=0&seed=7&help=off&menu=off";
pub const WON_IN_11: &str = "pu1.AQAHAwMCAMcHyg_hCOoeoRKHI8sLrA7BD8sdoRLMHecMqAqBDecaigqBDaoZiQ2BEYgcqQrrCIEN6h6BEYocqwrHD6EOzCGhCpWXbS0";

/// A win in 11 that starts `late` steps later, so that each is another code.
pub fn win(late: u32, student: Option<&str>) -> String {
    let mut replay = Replay::decode(WON_IN_11, GAMES).unwrap();
    replay.entries.iter_mut().for_each(|(step, _)| *step += late);
    (replay.pu1_code, replay.options.student) = (None, student.map(String::from));
    replay.encode()
}

pub fn sample(name: &str) -> String {
    format!("{}/tests/data/hand-ins/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn file(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    File { name: name.into(), bytes: bytes.into() }
}

pub fn zip(files: &[File]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        writer.start_file(&file.name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(&file.bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn try_to_mark(files: &[File], choices: &Choices) -> Result<Gradebook, Refusal> {
    grade(files, &Link::parse(LINK, GAMES).unwrap(), choices, GAMES, &mut |_, _| {})
}

pub fn mark(name: &str, bytes: impl Into<Vec<u8>>) -> Gradebook {
    try_to_mark(&[file(name, bytes)], &Choices::default()).unwrap()
}

pub fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// What each student's best code earns.
pub fn grades(book: &Gradebook) -> Vec<&str> {
    book.students.iter().map(|student| student.grade.as_str()).collect()
}

pub fn flags(book: &Gradebook) -> Vec<Vec<Flag>> {
    book.students.iter().map(|student| student.flags.iter().copied().collect()).collect()
}

pub fn names(book: &Gradebook) -> Vec<&str> {
    book.students.iter().map(|student| student.name.as_str()).collect()
}

/// An `.xlsx` file with one sheet. `xml` is the inside of that sheet's `worksheet` element.
pub fn workbook(xml: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zip(&[
        file("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        file(
            "xl/workbook.xml",
            r#"<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#,
        ),
        file("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        file("xl/worksheets/a.xml", format!("<worksheet>{xml}</worksheet>")),
    ])
}

pub fn sheet_data(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
    let row = |row: &&[&str]| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
    format!("<sheetData>{}</sheetData>", rows.iter().map(row).collect::<String>())
}
