//! Reads the older `pu1.` codes. They store the game and its options as numbers in a fixed order, with no
//! names.

use super::bytes::{CHECKSUM, read_entries, read_number, read_value, strip_checksum};
use crate::addons::game::{Catalogue, Game};
use crate::addons::options::Options;
use crate::replay::problem::Problem;
use crate::replay::record::{Entry, Replay};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

pub const PREFIX: &str = "pu1.";

/// A code stores its game as a position in this list, counted from 1.
const GAMES: [&str; 2] = ["crossing", "ufo"];
/// These options were added after the `pu1.` format. Every `pu1.` code was played with these values.
const ASSUMED: [(&str, &str); 2] = [("ammo", "off"), ("motion", "kinematic")];

/// The options of `game` that a `pu1.` code cannot store, with the values that such a code was played with.
pub fn assumed_options(game: &Game) -> Options {
    let mut options = Options::default();
    for (name, word) in ASSUMED {
        if let Some(option) = game.options.list().iter().find(|option| option.name == name) {
            options = options.with_word(option, word);
        }
    }
    options
}

pub fn decode(code: &str, games: Catalogue) -> Result<Replay, Problem> {
    let mut bytes = &checked_bytes(code).ok_or(Problem::CodeDamaged)?[..];
    let game = read_game(&mut bytes, games).ok_or(Problem::NotAGame)?;
    let options = read_options(&mut bytes, game).ok_or(Problem::NotAGame)?;
    let entries = read_entries(bytes)?;
    if entries.iter().any(|&(_, entry)| entry == Entry::Pause) {
        return Err(Problem::NotAGame);
    }
    Ok(Replay { game, options, entries, pu1_code: Some(code.into()) })
}

/// The bytes of a code without its checksum. `None` if the code is damaged.
pub fn checked_bytes(code: &str) -> Option<Vec<u8>> {
    strip_checksum(URL_SAFE_NO_PAD.decode(code.strip_prefix(PREFIX)?).ok()?)
}

/// Cuts `text` at each of `lengths` in turn, and finds the first cut that gives a code with a correct
/// checksum. Returns its index in `lengths`, which must be in increasing order. For speed, `text` is read
/// only once.
pub fn first_valid_length(text: &str, mut lengths: impl Iterator<Item = usize>) -> Option<usize> {
    /// If bytes end with their own CRC-32, then the CRC-32 of all of them is always this number.
    const CRC_RESIDUE: u32 = 0x2144_df1c;
    let digits = text.strip_prefix(PREFIX)?;
    // Base64 is decoded in groups of four characters, so fill the last group with `A`, which means zero.
    let bytes = URL_SAFE_NO_PAD.decode([digits, &"AAAA"[digits.len() % 4..]].concat()).ok()?;
    let (mut sum, mut summed) = (CHECKSUM.digest(), 0);
    lengths.position(|length| {
        let end = (length - PREFIX.len()) * 3 / 4;
        sum.update(&bytes[summed..end]);
        summed = end;
        sum.clone().finalize() == CRC_RESIDUE
    })
}

fn read_game(bytes: &mut &[u8], games: Catalogue) -> Option<&'static Game> {
    let number = usize::try_from(read_number(bytes)?).ok()?;
    games.game(GAMES.get(number.checked_sub(1)?)?)
}

fn read_options(bytes: &mut &[u8], game: &Game) -> Option<Options> {
    let mut options = assumed_options(game);
    // Which option comes next depends on the options that have been read so far.
    loop {
        let recorded = game.recorded(&options).ok()?;
        let Some((next, _)) = recorded.iter().find(|(option, _)| options.given(option).is_none()) else {
            return Some(recorded);
        };
        options.set(next, read_value(bytes, next)?);
    }
}
