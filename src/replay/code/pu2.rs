//! Writes and reads `pu2` codes. They have only letters and digits, contain their own length, and store the
//! game and its options by name.

use super::base62;
use super::bytes::{
    add_checksum, read_entries, read_number, read_value, strip_checksum, write_entries, write_number,
};
use crate::addons::game::{Catalogue, Game};
use crate::addons::options::{Opt, Options, TRY};
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::student::{STUDENT, read_id};

pub const PREFIX: &str = "pu2";
/// The number of digits after the prefix that give the number of bytes in the code.
const LENGTH_DIGITS: usize = 3;
/// The number of characters at the start of a code that [`length`] needs.
pub const HEAD: usize = PREFIX.len() + LENGTH_DIGITS + base62::BLOCK_DIGITS;

pub fn encode(replay: &Replay) -> String {
    let mut bytes = Vec::new();
    write_name(&mut bytes, replay.game.name);
    for (option, value) in replay.options.iter().filter(|&(option, _)| !can_be_left_out(option, replay)) {
        write_name(&mut bytes, option.name);
        write_number(&mut bytes, value.into());
    }
    if let Some(id) = &replay.options.student {
        write_name(&mut bytes, STUDENT);
        write_name(&mut bytes, id);
    }
    write_name(&mut bytes, "");
    write_entries(&mut bytes, &replay.entries);
    add_checksum(&mut bytes);
    format!("{PREFIX}{}{}", base62::write_number(bytes.len() as u64, LENGTH_DIGITS), base62::encode(&bytes))
}

/// An option that has its default value is left out of the code. So stored results depend on the default
/// values, and a default must never change.
fn can_be_left_out(option: Opt, Replay { game, options, .. }: &Replay) -> bool {
    options.get(option) == option.default
        && game.recorded(&options.clone().without(option)).as_ref() == Ok(options)
}

pub fn decode(code: &str, games: Catalogue) -> Result<Replay, Problem> {
    let mut bytes = &checked_bytes(code).ok_or(Problem::CodeDamaged)?[..];
    let game = games.game(read_name(&mut bytes)?).ok_or(Problem::CodeTooNew)?;
    let options = read_options(&mut bytes, game, games)?;
    let replay = Replay { game, options, entries: read_entries(bytes)?, pu1_code: None };
    // Accept only the exact code that `encode` writes for this game. Otherwise a student could copy a code,
    // write it in another way, and hand it in as a different game.
    if encode(&replay) == code { Ok(replay) } else { Err(Problem::NotAGame) }
}

/// The length of the whole code that starts with `head`. `None` if no code can start like that.
pub fn length(head: &str) -> Option<usize> {
    let (count, first_block) = head.as_bytes().get(PREFIX.len()..HEAD)?.split_at(LENGTH_DIGITS);
    let first_bytes = base62::decode(first_block)?;
    let (&name_length, name) = first_bytes.split_first()?;
    let is_a_name =
        (1..=20).contains(&name_length) && name.iter().take(name_length.into()).all(u8::is_ascii_graphic);
    is_a_name.then_some(PREFIX.len() + LENGTH_DIGITS + base62::length(base62::read_number(count)? as usize))
}

/// The bytes of a code without its checksum. `None` if the code is damaged.
pub fn checked_bytes(code: &str) -> Option<Vec<u8>> {
    let digits =
        code.as_bytes().get(PREFIX.len() + LENGTH_DIGITS..).filter(|_| length(code) == Some(code.len()))?;
    strip_checksum(base62::decode(digits)?)
}

fn read_options(bytes: &mut &[u8], game: &Game, games: Catalogue) -> Result<Options, Problem> {
    let mut options = Options::default();
    loop {
        let name = read_name(bytes)?;
        if name.is_empty() {
            return game.recorded(&options).map_err(|_| Problem::NotAGame);
        }
        if name == STUDENT {
            options.student = Some(read_id(read_name(bytes)?).map_err(|_| Problem::NotAGame)?.into());
            continue;
        }
        // A name or a value that is not known here may be known to a later release.
        let option = if name == TRY.name { &TRY } else { games.option(name).ok_or(Problem::CodeTooNew)? };
        options.set(option, read_value(bytes, option).ok_or(Problem::CodeTooNew)?);
    }
}

fn write_name(bytes: &mut Vec<u8>, name: &str) {
    write_number(bytes, name.len() as u64);
    bytes.extend(name.as_bytes());
}

fn read_name<'a>(bytes: &mut &'a [u8]) -> Result<&'a str, Problem> {
    let length = read_number(bytes).and_then(|length| usize::try_from(length).ok());
    let name = length.and_then(|length| bytes.split_off(..length));
    name.and_then(|name| std::str::from_utf8(name).ok()).ok_or(Problem::NotAGame)
}
