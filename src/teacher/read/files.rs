//! Tells what each file is, and opens the files inside it.

use super::document::{Budget, Content, Document, File, LARGEST_FILE, MEGABYTE};
use super::{archive, html, mail, text, workbook};
use crate::graphics::language::Phrase;
use crate::teacher::words;

/// A student's zip, in a mail, in the class's zip.
const MOST_NESTING: usize = 4;
/// How an `.xls` or a `.doc` starts.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A file that cannot be read is a document too, with the reason, so that its owner is not passed over.
pub fn read_files(files: &[File]) -> Result<Vec<Document>, Phrase> {
    let mut budget = Budget::FULL;
    budget.take(files.iter().map(|file| file.bytes.len()).sum(), files.len())?;
    let documents = read_all(files, 0, &mut budget);
    if documents.is_empty() { Err(words::NO_FILES) } else { Ok(documents) }
}

fn read_all(files: &[File], depth: usize, budget: &mut Budget) -> Vec<Document> {
    let mut documents = Vec::new();
    for file in files.iter().filter(|file| !is_clutter(&file.name)) {
        match read(file, depth, budget) {
            Ok(inside) => documents.extend(inside),
            Err(reason) => documents.push(document(&file.name, Content::Unreadable(reason))),
        }
    }
    documents
}

/// What an operating system leaves in a folder.
fn is_clutter(name: &str) -> bool {
    let is_clutter = |part: &str| {
        part.starts_with("._") || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    name.split(['/', '\\']).any(is_clutter)
}

fn document(name: &str, content: Content) -> Document {
    Document { name: name.into(), sender: None, content }
}

fn read(file: &File, depth: usize, budget: &mut Budget) -> Result<Vec<Document>, Phrase> {
    let File { name, bytes } = file;
    if bytes.len() > LARGEST_FILE {
        Err(words::FILE_TOO_LARGE.with([(LARGEST_FILE / MEGABYTE) as u32]))
    } else if depth > MOST_NESTING {
        Err(words::TOO_DEEP)
    } else if bytes.starts_with(b"%PDF-") {
        Err(words::IS_A_PDF)
    } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        read_zip(file, depth, budget)
    } else if bytes.starts_with(OLD_OFFICE) {
        read_workbook(file)
    } else if mail::is_mail(file) {
        let (sender, parts) = mail::open(file)?;
        let mut documents = read_all(&parts, depth + 1, budget);
        for document in &mut documents {
            document.sender = document.sender.take().or(sender.clone());
        }
        Ok(documents)
    } else {
        let text = text::decode(bytes).ok_or(words::NOT_TEXT)?;
        let text = if html::is_a_page(name, &text) { html::plain_text(&text) } else { text };
        Ok(vec![document(name, Content::Text(text))])
    }
}

fn read_zip(file: &File, depth: usize, budget: &mut Budget) -> Result<Vec<Document>, Phrase> {
    // Workbooks and Word files are zips too. Unpacking them here first holds them to the same limit.
    let files = archive::unzip(file, budget)?;
    let part = |path: &str| files.iter().find(|part| part.name == format!("{}/{path}", file.name));
    if let Some(part) = part("word/document.xml") {
        let text = html::plain_text(&String::from_utf8_lossy(&part.bytes));
        Ok(vec![document(&file.name, Content::Text(text))])
    } else if part("[Content_Types].xml").or(part("mimetype")).or(part("xl/workbook.xml")).is_some() {
        read_workbook(file)
    } else {
        let documents = read_all(&files, depth + 1, budget);
        if documents.is_empty() { Err(words::NO_FILES) } else { Ok(documents) }
    }
}

fn read_workbook(file: &File) -> Result<Vec<Document>, Phrase> {
    let sheets = workbook::sheets(&file.bytes)?;
    let has_several = sheets.len() > 1;
    let named = |(sheet, rows)| {
        let name = if has_several { format!("{}/{sheet}", file.name) } else { file.name.clone() };
        document(&name, Content::Sheet(rows))
    };
    Ok(sheets.into_iter().map(named).collect())
}
