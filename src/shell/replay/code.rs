//! A replay as text. `docs/commands.md` gives the format; released codes must open for ever.

use super::{Deed, Entry, LONGEST_GAME, Replay};
use crate::engine::scene::Order;
use crate::shell::options::{Name, Options};
use crate::shell::problem::Problem;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use std::io::Read;

pub const LONGEST_CODE: usize = 65_536;
const PREFIX: &str = "pu1.";
const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

// An entry begins with one number: the steps since the last entry, then these five bits.
const TAG_BITS: u32 = 5;
const HAS_POINT: u64 = 0b1_0000;
/// 0 is `Assist`, and any other is an order's code plus one. The highest says that the rest follows.
const VERB: u64 = 0b1111;

impl Replay {
    pub fn encode(&self) -> String {
        let mut bytes = Vec::new();
        for name in self.options.recorded() {
            write(&mut bytes, self.options.get(name).into());
        }
        let mut last_step = 0;
        for &Entry { step, deed } in &self.entries {
            let (verb, point) = match deed {
                Deed::Assist => (0, None),
                Deed::Order(Order { code, point }) => (u64::from(code) + 1, point),
            };
            let tag = verb.min(VERB) | point.map_or(0, |_| HAS_POINT);
            write(&mut bytes, u64::from(step - last_step) << TAG_BITS | tag);
            if verb >= VERB {
                write(&mut bytes, verb - VERB);
            }
            bytes.extend(point.into_iter().flatten().map(i8::cast_unsigned));
            last_step = step;
        }
        seal(bytes)
    }

    pub fn decode(code: &str) -> Result<Self, Problem> {
        let mut bytes = &unseal(code)?[..];
        let options = read_options(&mut bytes).ok_or(Problem::NotAGame)?;
        let (mut entries, mut step) = (Vec::new(), 0);
        while !bytes.is_empty() {
            let (wait, deed) = read_entry(&mut bytes).ok_or(Problem::NotAGame)?;
            step += wait;
            if step > LONGEST_GAME.into() {
                return Err(Problem::GameTooLong);
            }
            entries.push(Entry { step: step as u32, deed });
        }
        Ok(Self { options, entries })
    }
}

fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(super) fn unseal(code: &str) -> Result<Vec<u8>, Problem> {
    if code.len() > LONGEST_CODE {
        return Err(Problem::CodeTooLong);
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

fn read_options(bytes: &mut &[u8]) -> Option<Options> {
    let mut options = Options::default();
    // Which options follow depends on those read so far.
    while let Some(name) = options.recorded().into_iter().find(|&name| options.given(name).is_none()) {
        let value = u32::try_from(read(bytes)?).ok().filter(|&value| name.allows(value))?;
        options = options.with(name, value);
    }
    // The swarm never ends, so no code holds one.
    options.checked().ok().filter(|options| !options.is(Name::Mode, "swarm"))
}

/// The steps since the last entry, and what was done.
fn read_entry(bytes: &mut &[u8]) -> Option<(u64, Deed)> {
    let head = read(bytes)?;
    let verb = if head & VERB == VERB { read(bytes)?.checked_add(VERB)? } else { head & VERB };
    let mut point = None;
    if head & HAS_POINT != 0 {
        bytes.read_exact(point.insert([0; 3])).ok()?;
    }
    let deed = match verb.checked_sub(1) {
        None => point.is_none().then_some(Deed::Assist)?,
        Some(code) => Deed::Order(Order {
            code: code.try_into().ok()?,
            point: point.map(|point| point.map(u8::cast_signed)),
        }),
    };
    Some((head >> TAG_BITS, deed))
}
