//! What the page can ask, and the answers.

use base64::prelude::{BASE64_STANDARD, Engine};
use priests_and_ufos::addons::game::Catalogue;
use priests_and_ufos::games::crossing::CROSSING;
use priests_and_ufos::games::ufo::HIT_UFO;
use priests_and_ufos::graphics::language::Language;
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::teacher::assignment::{Assignment, Chosen};
use priests_and_ufos::teacher::read::{File, options_in};
use priests_and_ufos::teacher::{Choices, Refusal, grade, link_to};
use serde::Deserialize;
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

/// The same list as in `src/main.rs`.
const GAMES: Catalogue = Catalogue(&[CROSSING, HIT_UFO]);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Form {
        chosen: Chosen,
        language: Language,
    },
    Link {
        address: String,
        query: String,
        language: Language,
    },
    /// Packs the files of the request into a zip.
    Zip {},
    /// Reads the options inside the request's file, which is a game file or a SCORM package.
    Options {},
    /// Marks the files of the request.
    Grade {
        expect: String,
        choices: Choices,
    },
}

pub fn answer(request: Request, files: &[File], progress: &mut dyn FnMut(usize, usize)) -> Value {
    match request {
        Request::Form { chosen, language } => json!(Assignment::new(&chosen, GAMES, language)),
        Request::Link { address, query, language } => match link_to(&address, &query, GAMES, language) {
            Ok(link) => json!({ "link": link }),
            Err(problem) => json!({ "problem": problem }),
        },
        Request::Zip {} => {
            BASE64_STANDARD.encode(zip(files).expect("writing to a vector cannot fail")).into()
        }
        Request::Options {} => json!(files.first().and_then(options_in)),
        Request::Grade { expect, choices } => {
            let expected = match Link::parse(&expect, GAMES) {
                Ok(link) => link,
                Err(problem) => return json!(Refusal::new(problem.describe(choices.language))),
            };
            match grade(files, &expected, &choices, GAMES, progress) {
                Ok(book) => json!({ "csv": book.csv(), "book": book }),
                Err(refusal) => json!(refusal),
            }
        }
    }
}

fn zip(files: &[File]) -> zip::result::ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        writer.start_file(
            &file.name,
            SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated),
        )?;
        writer.write_all(&file.bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
