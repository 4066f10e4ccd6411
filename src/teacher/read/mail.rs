//! Opens a saved email.

use super::document::{File, Sender};
use crate::graphics::language::Phrase;
use crate::teacher::words;
use mailparse::{MailHeaderMap, ParsedMail};

pub fn is_mail(file: &File) -> bool {
    let has_mail_headers = || {
        let start = &file.bytes[..file.bytes.len().min(100_000)];
        let Ok((headers, _)) = mailparse::parse_headers(start) else { return false };
        ["From", "MIME-Version"].iter().all(|name| headers.get_first_header(name).is_some())
    };
    file.name.to_ascii_lowercase().ends_with(".eml") || has_mail_headers()
}

/// The sender, and the mail's text and attachments. A mail with no sender gets its file's name as the sender's.
pub fn open(file: &File) -> Result<(Sender, Vec<File>), Phrase> {
    let mail = mailparse::parse_mail(&file.bytes).map_err(|_| words::BAD_MAIL)?;
    let from = mail.headers.get_first_header("From").and_then(|from| mailparse::addrparse_header(from).ok());
    let sender =
        from.and_then(|from| from.extract_single_info()).map_or((file.name.clone(), String::new()), |from| {
            (from.display_name.unwrap_or_default(), from.addr)
        });

    let subject = mail.headers.get_first_value("Subject").unwrap_or_default();
    let (mut text, mut attachments) = (String::new(), Vec::new());
    add_parts(&mail, &mut text, &mut attachments).map_err(|_| words::BAD_MAIL)?;
    for attachment in &mut attachments {
        attachment.name = format!("{}/{}", file.name, attachment.name);
    }
    // Some students put their code in the subject.
    attachments
        .insert(0, File { name: format!("{}/text", file.name), bytes: format!("{text}\n{subject}").into() });
    Ok((sender, attachments))
}

fn add_parts(
    part: &ParsedMail,
    text: &mut String,
    attachments: &mut Vec<File>,
) -> Result<(), mailparse::MailParseError> {
    let file_name = part.get_content_disposition().params.remove("filename");
    match (part.ctype.mimetype.as_str(), file_name) {
        // These parts are the same text in several formats. The plainest comes first.
        ("multipart/alternative", _) if !part.subparts.is_empty() => {
            add_parts(&part.subparts[0], text, attachments)?
        }
        _ if !part.subparts.is_empty() => {
            for inner in &part.subparts {
                add_parts(inner, text, attachments)?;
            }
        }
        ("text/plain", None) => *text += &part.get_body()?,
        ("text/html", None) => *text += &super::html::plain_text(&part.get_body()?),
        (_, name) => {
            attachments.push(File { name: name.unwrap_or("attachment".into()), bytes: part.get_body_raw()? })
        }
    }
    Ok(())
}
