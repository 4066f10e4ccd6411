//! The `pu2` format: its spelling, and finding it in whatever it was pasted into.

use crate::common::{CLASSIC, GAMES, Player};
use priests_and_ufos::replay::code::find_codes;
use priests_and_ufos::replay::problem::Problem;
use priests_and_ufos::replay::record::Replay;
use proptest::prelude::*;
use std::sync::LazyLock;

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Spells any bytes as a code, by `docs/commands.md`. It shares no code with the game.
fn spell(bytes: &[u8]) -> String {
    let digits = |number: u128, width: u32| {
        (0..width).rev().map(move |place| DIGITS[(number / 62_u128.pow(place) % 62) as usize] as char)
    };
    let bytes = [bytes, &crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes()].concat();
    let blocks = bytes.chunks(8).flat_map(|block| {
        let number = block.iter().fold(0, |number, &byte| number << 8 | u128::from(byte));
        digits(number, [0, 2, 3, 5, 6, 7, 9, 10, 11][block.len()])
    });
    "pu2".chars().chain(digits(bytes.len() as u128, 3)).chain(blocks).collect()
}

fn played(loads: &[(usize, usize)]) -> String {
    let mut player = Player::open("game=crossing&seed=7");
    player.ferry(loads);
    player.finish()["replay"].as_str().unwrap().into()
}

static CODES: LazyLock<[String; 2]> = LazyLock::new(|| [played(&CLASSIC), played(&[(1, 0)])]);

fn found(text: &str) -> Vec<String> {
    find_codes(text).map(|(_, code)| code).collect()
}

#[test]
fn a_code_is_spelled_as_the_docs_say_and_in_no_other_way() {
    let decode = |bytes: &[u8]| Replay::decode(&spell(bytes), GAMES);
    let replay = decode(b"\x08crossing\x04seed\x07\x05seats\x03\0\x07\x30\x21").unwrap();
    assert_eq!(replay.options.describe(), "help=on seed=7 priests=3 devils=3 seats=3 time=0");
    assert_eq!(replay.entries.iter().map(|(step, _)| *step).collect::<Vec<_>>(), [0, 1, 2]);
    for other_spelling in [
        &b"\x08crossing\x05seats\x03\x04seed\x07\0"[..],
        b"\x08crossing\x04seed\x07\x05seats\x02\0",
        b"\x08crossing\x04seed\x87\0\0",
        b"\x08crossing\x04SEED\x07\0",
        b"\x08crossing\x06rounds\x01\0",
    ] {
        assert_eq!(decode(other_spelling), Err(Problem::NotAGame), "{other_spelling:?}");
    }
    for newer in [&b"\x05chess\0\0\0"[..], b"\x08crossing\x04tide\x01\0", b"\x03ufo\x04mode\x09\0"] {
        assert_eq!(decode(newer), Err(Problem::CodeTooNew));
    }
}

#[test]
fn a_code_cut_short_or_with_one_wrong_character_is_found_and_refused() {
    let code = played(&CLASSIC);
    for index in 4..code.len() {
        let wrong = if code[index..].starts_with('A') { 'B' } else { 'A' };
        for damaged in [code[..index].to_owned(), format!("{}{wrong}{}", &code[..index], &code[index + 1..])]
        {
            assert_eq!(Replay::decode(&damaged, GAMES), Err(Problem::CodeDamaged));
            let found = found(&format!("Li {damaged}\n{code}"));
            assert!(found.len() == 2 && found[1] == code || index < 8, "{damaged}: {found:?}");
        }
    }
}

#[test]
fn prose_holds_no_code() {
    assert_eq!(
        found("A code starts with pu2, or pu2. My GPU2080 and CPU2006benchmarkresults; see PU2027."),
        [""; 0]
    );
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn a_code_is_found_whatever_touches_or_wraps_it(
        before in "[a-zA-Z0-9我_*`]{0,5}",
        after in "[a-zA-Z0-9。_*`]{0,5}",
        width in 20..80_usize,
        line_break in "(\n|\r\n|\n> |=\r\n|<wbr>| |)",
    ) {
        let [code, other] = CODES.clone();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let text = format!("{before}{}{after}{}", lines.join(&line_break), other.replacen('p', "P", 1));
        prop_assert_eq!(found(&text), [code, other]);
    }

    #[test]
    fn any_bytes_with_a_valid_checksum_are_refused_or_come_back_the_same(
        head in prop::sample::select(vec![&b"\x08crossing"[..], b"\x08crossing\0", b"\x03ufo\0", b"\x03ufo\x04mode"]),
        rest in prop::collection::vec(any::<u8>(), 4..40),
    ) {
        let code = spell(&[head, &rest].concat());
        if let Ok(replay) = Replay::decode(&code, GAMES) {
            prop_assert_eq!(replay.encode(), code);
        }
    }
}

#[test]
fn a_long_code_wrapped_for_mail_is_found() {
    let mut player = Player { frame_rate: 20.0, ..Player::open("game=ufo&ammo=off&rounds=5") };
    player.press("start");
    player.wait_until(|player| {
        player.click([100.0, 530.0]);
        player.recorder().scene.ending().is_some()
    });
    let code = player.finish()["replay"].as_str().unwrap().to_owned();
    let lines: Vec<_> = code.as_bytes().chunks(76).map(String::from_utf8_lossy).collect();
    assert!(lines.len() > 100 && found(&lines.join("\n")) == [code]);
}
