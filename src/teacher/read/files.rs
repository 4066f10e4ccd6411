//! Finds out what each file is, and opens the files inside it.

use super::document::{
    Budget, Content, Document, File, LARGEST_FILE, MEGABYTE, MOST_BYTES, MOST_FILES, media_reason,
};
use super::suspend_data::unwrap_suspend_data;
use super::{archive, html, mail, text, workbook};
use crate::graphics::language::Phrase;
use crate::teacher::words;

/// How deeply files may be packed inside each other. This allows a student's zip, in a mail, in the class's
/// zip.
const MOST_NESTING: usize = 4;
/// The first bytes of an `.xls` or a `.doc`.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
/// Every SCORM package contains this file.
const SCORM_MANIFEST: &str = "imsmanifest.xml";

/// A file that cannot be read also becomes a document, with the reason, so that its owner still gets a row.
pub fn read_files(files: &[File]) -> Result<Vec<Document>, Phrase> {
    if files.len() > MOST_FILES || files.iter().map(|file| file.bytes.len()).sum::<usize>() > MOST_BYTES {
        return Err(words::TOO_MUCH.with([(MOST_BYTES / MEGABYTE) as u32, MOST_FILES as u32]));
    }
    let mut budget = Budget::FULL;
    let documents = read_all(files, 0, &mut budget);
    if documents.is_empty() { Err(words::NO_FILES) } else { Ok(documents) }
}

/// The options that are locked inside a game file or a SCORM package. None for any other file.
pub fn options_in(file: &File) -> Option<String> {
    if archive::is_a_zip(&file.bytes) && !archive::contains(file, SCORM_MANIFEST) {
        return None;
    }
    match &read_files(std::slice::from_ref(file)).ok()?[..] {
        [Document { content: Content::Game(options), .. }] if !options.is_empty() => Some(options.clone()),
        _ => None,
    }
}

fn read_all(files: &[File], depth: usize, budget: &mut Budget) -> Vec<Document> {
    let mut documents = Vec::new();
    for file in files.iter().filter(|file| !is_clutter(&file.name)) {
        match read(file, depth, budget) {
            Ok(inside) => documents.extend(inside),
            Err(reason) => documents.push(document(file, Content::Unreadable(reason))),
        }
    }
    documents
}

/// Whether this is one of the files that an operating system or Office leaves in a folder.
fn is_clutter(name: &str) -> bool {
    let is_clutter = |part: &str| {
        part.starts_with("._")
            || part.starts_with("~$")
            || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    name.split(['/', '\\']).any(is_clutter)
}

fn document(file: &File, content: Content) -> Document {
    Document { name: file.name.clone(), sender: None, content }
}

fn read(file: &File, depth: usize, budget: &mut Budget) -> Result<Vec<Document>, Phrase> {
    let File { name, bytes } = file;
    if let Some(reason) = media_reason(name) {
        Err(reason)
    } else if depth > MOST_NESTING {
        Err(words::TOO_DEEP)
    } else if archive::is_a_zip(bytes) {
        read_zip(file, depth, budget)
    } else if bytes.len() > LARGEST_FILE {
        Err(words::FILE_TOO_LARGE.with([(LARGEST_FILE / MEGABYTE) as u32]))
    } else if bytes.starts_with(b"%PDF-") {
        Err(words::IS_A_PDF)
    } else if bytes.starts_with(OLD_OFFICE) {
        Ok(vec![document(file, Content::Workbook(workbook::sheets(bytes)?))])
    } else if mail::is_mail(file) {
        let (sender, parts) = mail::open(file)?;
        let mut documents = read_all(&parts, depth + 1, budget);
        for document in &mut documents {
            document.sender.get_or_insert_with(|| sender.clone());
        }
        Ok(documents)
    } else {
        let text = text::decode(bytes).ok_or(words::NOT_TEXT)?;
        let content = if html::is_a_page(name, &text) {
            html::read_page(&text)
        } else {
            Content::Text(unwrap_suspend_data(&text))
        };
        Ok(vec![document(file, content)])
    }
}

fn read_zip(file: &File, depth: usize, budget: &mut Budget) -> Result<Vec<Document>, Phrase> {
    // Workbooks and Word files are zips too. They are unpacked here first, so that the same limit applies to them.
    let files = archive::unzip(file, budget)?;
    let part = |path: &str| files.iter().find(|part| part.name == format!("{}/{path}", file.name));
    if let Some(part) = part("word/document.xml") {
        return Ok(vec![document(file, html::read_page(&String::from_utf8_lossy(&part.bytes)))]);
    }
    if part("[Content_Types].xml").or(part("mimetype")).or(part("xl/workbook.xml")).is_some() {
        return Ok(vec![document(file, Content::Workbook(workbook::sheets(&file.bytes)?))]);
    }
    let mut documents = read_all(&files, depth + 1, budget);
    let game = documents.iter().position(|document| matches!(document.content, Content::Game(_)));
    match game {
        Some(game) if part(SCORM_MANIFEST).is_some() => {
            Ok(vec![document(file, documents.remove(game).content)])
        }
        _ if documents.is_empty() => Err(words::NO_FILES),
        _ => Ok(documents),
    }
}
