//! The parts that both code formats share: numbers, entries and the checksum.

use crate::addons::options::Opt;
use crate::addons::replayable::StoredCommand;
use crate::replay::problem::Problem;
use crate::replay::record::{Entry, LONGEST_DAYS, LONGEST_GAME};

pub const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

// An entry begins with one number. Its lowest five bits are a tag, and its other bits are the number of steps
// since the previous entry.
const TAG_BITS: u32 = 5;
const HAS_POINT: u64 = 0b1_0000;
/// The bits of the tag that hold the verb, which is the command's number plus one. If all four bits are set,
/// the verb did not fit, and the rest of it follows as another number.
const VERB: u64 = 0b1111;
/// If the verb is 0, the entry is not a command, and the tag is one of these two values.
const HELP: u64 = 0;
const PAUSE: u64 = HAS_POINT;

pub fn add_checksum(bytes: &mut Vec<u8>) {
    bytes.extend(CHECKSUM.checksum(bytes).to_le_bytes());
}

/// Removes the checksum from the end of `bytes`. Returns `None` if the checksum is wrong.
pub fn strip_checksum(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let (body, sum) = bytes.split_last_chunk()?;
    let length = (CHECKSUM.checksum(body).to_le_bytes() == *sum).then_some(body.len())?;
    bytes.truncate(length);
    Some(bytes)
}

pub fn write_number(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("writing to a vector cannot fail");
}

pub fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read::unsigned(bytes).ok()
}

pub fn read_value(bytes: &mut &[u8], option: Opt) -> Option<u32> {
    u32::try_from(read_number(bytes)?).ok().filter(|&value| option.allows(value))
}

pub fn write_entries(bytes: &mut Vec<u8>, entries: &[(u32, Entry)]) {
    let mut last_step = 0;
    for &(step, entry) in entries {
        let wait = u64::from(step - last_step) << TAG_BITS;
        match entry {
            Entry::Help => write_number(bytes, wait | HELP),
            Entry::Pause => write_number(bytes, wait | PAUSE),
            Entry::Command(command) => write_command(bytes, wait, command),
        }
        last_step = step;
    }
}

fn write_command(bytes: &mut Vec<u8>, wait: u64, StoredCommand { number, point }: StoredCommand) {
    let verb = u64::from(number) + 1;
    let has_point = if point.is_some() { HAS_POINT } else { 0 };
    write_number(bytes, wait | has_point | verb.min(VERB));
    if verb >= VERB {
        write_number(bytes, verb - VERB);
    }
    if let Some(point) = point {
        bytes.extend(point.map(i8::cast_unsigned));
    }
}

pub fn read_entries(mut bytes: &[u8]) -> Result<Vec<(u32, Entry)>, Problem> {
    let (mut entries, mut step) = (Vec::new(), 0);
    while !bytes.is_empty() {
        let head = read_number(&mut bytes).ok_or(Problem::NotAGame)?;
        let entry = match head & (HAS_POINT | VERB) {
            HELP => Entry::Help,
            PAUSE => Entry::Pause,
            tag => Entry::Command(read_command(&mut bytes, tag).ok_or(Problem::NotAGame)?),
        };
        step += head >> TAG_BITS;
        if step > LONGEST_GAME.into() {
            return Err(Problem::GameTooLong(LONGEST_DAYS));
        }
        entries.push((step as u32, entry));
    }
    Ok(entries)
}

fn read_command(bytes: &mut &[u8], tag: u64) -> Option<StoredCommand> {
    let mut verb = tag & VERB;
    if verb == VERB {
        verb = read_number(bytes)?.checked_add(VERB)?;
    }
    let mut point = None;
    if tag & HAS_POINT != 0 {
        let (three, rest) = bytes.split_first_chunk()?;
        point = Some(three.map(u8::cast_signed));
        *bytes = rest;
    }
    Some(StoredCommand { number: (verb - 1).try_into().ok()?, point })
}
