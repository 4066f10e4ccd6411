//! A replay as text. `docs/commands.md` gives the format; released codes must open for ever.

use super::{Entry, LONGEST_DAYS, LONGEST_GAME, Replay};
use crate::engine::game::StoredCommand;
use crate::engine::options::Options;
use crate::shell::catalogue::{Catalogue, GameEntry};
use crate::shell::problem::Problem;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

pub const LONGEST_CODE: usize = 65_536;
const PREFIX: &str = "pu1.";
const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

// An entry begins with one number: the steps since the last entry, then these five bits.
const TAG_BITS: u32 = 5;
const HAS_POINT: u64 = 0b1_0000;
/// 0 is help, and any other is a command's number plus one. The highest says that the rest follows.
const VERB: u64 = 0b1111;

impl Replay {
    pub fn encode(&self, games: Catalogue) -> String {
        let mut bytes = Vec::new();
        let place = games.0.iter().position(|game| game == self.game).expect("a game from the catalogue");
        write(&mut bytes, place as u64 + 1);
        for (_, value) in self.options.iter() {
            write(&mut bytes, value.into());
        }
        let mut last_step = 0;
        for &(step, entry) in &self.entries {
            write_entry(&mut bytes, step - last_step, entry);
            last_step = step;
        }
        seal(bytes)
    }

    pub fn decode(code: &str, games: Catalogue) -> Result<Self, Problem> {
        let mut bytes = &unseal(code)?[..];
        let game = read_game(&mut bytes, games).ok_or(Problem::NotAGame)?;
        let options = read_options(&mut bytes, game).ok_or(Problem::NotAGame)?;
        let (mut entries, mut step) = (Vec::new(), 0);
        while !bytes.is_empty() {
            let (wait, entry) = read_entry(&mut bytes).ok_or(Problem::NotAGame)?;
            step += wait;
            if step > LONGEST_GAME.into() {
                return Err(Problem::GameTooLong(LONGEST_DAYS));
            }
            entries.push((step as u32, entry));
        }
        Ok(Self { game, options, entries })
    }
}

fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(super) fn unseal(code: &str) -> Result<Vec<u8>, Problem> {
    if code.len() > LONGEST_CODE {
        return Err(Problem::CodeTooLong(LONGEST_CODE as u32));
    }
    let text = code.strip_prefix(PREFIX).ok_or(Problem::CodeTooNew)?;
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| Problem::CodeDamaged)?;
    match bytes.split_last_chunk() {
        Some((body, sum)) if CHECKSUM.checksum(body).to_le_bytes() == *sum => Ok(body.to_vec()),
        _ => Err(Problem::CodeDamaged),
    }
}

fn write(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("a vector takes any write");
}

fn read(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read::unsigned(bytes).ok()
}

fn read_game(bytes: &mut &[u8], games: Catalogue) -> Option<&'static GameEntry> {
    let number = usize::try_from(read(bytes)?).ok()?;
    games.0.get(number.checked_sub(1)?)
}

fn read_options(bytes: &mut &[u8], game: &GameEntry) -> Option<Options> {
    let mut options = Options::default();
    // Which options follow depends on those read so far.
    while let Some((option, _)) =
        game.recorded(&options).ok()?.iter().find(|(option, _)| options.given(option).is_none())
    {
        let value = u32::try_from(read(bytes)?).ok().filter(|&value| option.allows(value))?;
        options.set(option, value);
    }
    // No code holds a game that never ends.
    (!(game.is_endless)(&options)).then_some(options)
}

/// `wait` is the steps since the last entry.
fn write_entry(bytes: &mut Vec<u8>, wait: u32, entry: Entry) {
    let (verb, point) = match entry {
        Entry::Help => (0, None),
        Entry::Command(StoredCommand { number, point }) => (u64::from(number) + 1, point),
    };
    let tag = verb.min(VERB) | if point.is_some() { HAS_POINT } else { 0 };
    write(bytes, (u64::from(wait) << TAG_BITS) | tag);
    if verb >= VERB {
        write(bytes, verb - VERB);
    }
    if let Some(point) = point {
        bytes.extend(point.map(i8::cast_unsigned));
    }
}

fn read_entry(bytes: &mut &[u8]) -> Option<(u64, Entry)> {
    let head = read(bytes)?;
    let mut verb = head & VERB;
    if verb == VERB {
        verb = read(bytes)?.checked_add(VERB)?;
    }
    let mut point = None;
    if head & HAS_POINT != 0 {
        let (three, rest) = bytes.split_first_chunk()?;
        point = Some(three.map(u8::cast_signed));
        *bytes = rest;
    }
    let entry = match (verb, point) {
        (0, None) => Entry::Help,
        (0, Some(_)) => return None,
        _ => Entry::Command(StoredCommand { number: (verb - 1).try_into().ok()?, point }),
    };
    Some((head >> TAG_BITS, entry))
}
