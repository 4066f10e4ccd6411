//! Replay codes: old ones keep their results, and no other can do harm.

use crate::common::GAMES;
use crate::common::{
    CLASSIC, Player, RULES_CHANGED, recomputed, recorded, results_in, seal, still_holds, winning_code,
};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use priests_and_ufos::addons::replayable::StoredCommand;
use priests_and_ufos::replay::code::find_codes;
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::replay::problem::Problem;
use priests_and_ufos::replay::record::{Entry, Replay};
use priests_and_ufos::replay::recorder::Recorder;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Teachers have marked these results, so our own releases must never change them.
#[test]
fn released_codes_give_all_that_they_gave() {
    let results = results_in("released.jsonl");
    assert_eq!(results.len(), 7);
    for released in results {
        assert!(still_holds(&released), "{released}{RULES_CHANGED}");
    }
}

#[test]
fn recorded_codes_give_their_recorded_results() {
    recorded().iter().for_each(|result| assert_eq!(&recomputed(result), result));
}

#[test]
fn a_thoughtful_classic_fits_in_150_characters_and_200_shots_in_1500() {
    let mut player = Player::open("game=crossing&seed=4294967295");
    for (&load, bank) in CLASSIC.iter().zip(["start", "goal"].into_iter().cycle()) {
        player.draw_after(30.0);
        player.load(load, bank);
        player.press("go");
        player.settle();
    }
    assert!(player.finish()["replay"].as_str().unwrap().len() <= 150);

    let mut player = Player::open("game=ufo&ammo=off&seed=4294967295");
    player.press("start");
    for _ in 0..200 {
        player.wait(0.3);
        let at = player.targets("disk", None).first().copied().unwrap_or([480.0, 500.0]);
        player.click(at);
    }
    let result = player.finish();
    assert!(result["shots"] == 200 && result["replay"].as_str().unwrap().len() <= 1500);
}

#[test]
fn a_code_cut_short_or_with_one_wrong_character_is_refused() {
    let code = winning_code();
    for index in 4..code.len() {
        let (before, after) = (&code[..index], &code[index + 1..]);
        let wrong = if code[index..].starts_with('A') { 'B' } else { 'A' };
        assert_eq!(Replay::decode(before, GAMES), Err(Problem::CodeDamaged));
        assert_eq!(Replay::decode(&format!("{before}{wrong}{after}"), GAMES), Err(Problem::CodeDamaged));
    }
}

#[test]
fn codes_past_the_limits_or_of_no_finished_game_are_refused() {
    let refusal =
        |code: &str| Replay::decode(code, GAMES).and_then(|replay| Recorder::play_out(&replay)).err();
    assert_eq!(refusal(&seal(&[0; 50_000])), Some(Problem::CodeTooLong(65_536)));
    assert_eq!(refusal(&winning_code().replacen("pu1", "pu3", 1)), Some(Problem::CodeTooNew));
    assert_eq!(refusal(&seal(&[2, 1, 7, 2, 100])), Some(Problem::NotAGame), "a swarm never ends");
    let altered = |alter: fn(&mut Replay)| {
        let mut replay = Replay::decode(&winning_code(), GAMES).unwrap();
        replay.pu1_code = None;
        alter(&mut replay);
        refusal(&replay.encode())
    };
    assert_eq!(
        altered(|replay| replay.entries.last_mut().unwrap().0 = u32::MAX),
        Some(Problem::GameTooLong(31))
    );
    assert_eq!(altered(|replay| replay.entries.truncate(9)), Some(Problem::NotAGame));
    let hint_with_help_off = |replay: &mut Replay| {
        replay.entries.insert(0, (0, Entry::Command(StoredCommand { number: 3, point: None })));
    };
    assert_eq!(altered(hint_with_help_off), Some(Problem::NotAGame));
}

#[test]
fn a_game_left_open_for_a_year_still_verifies() {
    let mut player = Player::open("game=crossing");
    player.load((0, 1), "start");
    player.draw_after(365.0 * 86_400.0);
    player.ferry(&CLASSIC);
    assert_eq!(recomputed(&player.finish()), player.finish());
}

#[test]
fn a_code_is_found_however_it_was_pasted() {
    let found = |text: &str| find_codes(text).collect::<Vec<_>>();
    let code = winning_code();
    let (head, tail) = code.split_at(30);
    for text in [
        format!("我的代码是{code}。"),
        format!("mine is {code} thanks"),
        format!("game.html%23replay%3D{}", code.replace('.', "%2E")),
        format!("{code},game.html#replay={code}"),
        code.replacen('p', "P", 1),
        format!("{head}\r\n  {tail}\r\nBye"),
        format!("{head}<wbr>\u{200b}{tail}"),
        format!("Paste the code that starts with pu1. (GPU1.5 or better): {code}"),
    ] {
        assert_eq!(found(&text), [(1, code.clone())], "{text}");
    }
    let other = recorded()[1]["replay"].as_str().unwrap().to_owned();
    assert_eq!(found(&format!("{code},{other},#replay={code},#replay={other}")).len(), 2);
    assert_eq!(found("Li,pu1.AQ"), [(1, "pu1.AQ".into())], "a stub is reported, not passed over");
}

proptest! {
    #![proptest_config(crate::common::seeded(2000))]

    #[test]
    fn a_replay_comes_back_from_its_code(
        link in "game=(crossing&priests=[3-9]&seats=[1-6]|ufo&mode=timed|ufo&rounds=[1-5])&seed=[0-9]{1,9}",
        entries in vec((0..100_000_u32, any::<Option<(u32, Option<[i8; 3]>)>>(), 0..32_u32), 0..30),
    ) {
        let mut step = 0;
        let entries = entries.into_iter().map(|(wait, command, shift)| {
            step += wait >> shift;
            let command = command.map(|(number, point)| StoredCommand { number: number >> shift, point });
            (step, command.map_or(Entry::Help, Entry::Command))
        });
        let link = Link::parse(&link, GAMES).unwrap();
        let game = link.game(GAMES).unwrap();
        let replay = Replay { game, options: game.recorded(&link.options).unwrap(), entries: entries.collect(), pu1_code: None };
        prop_assert_eq!(Replay::decode(&replay.encode(), GAMES), Ok(replay));
    }

    #[test]
    fn an_altered_code_with_a_valid_checksum_is_refused_or_is_a_true_game(
        result in select(recorded()[..7].to_vec()),
        changes in vec(any::<(Index, u8)>(), 1..4),
        noise in prop::option::weighted(0.2, vec(any::<u8>(), 0..60)),
    ) {
        let mut bytes = BASE64_URL_SAFE_NO_PAD.decode(&result["replay"].as_str().unwrap()[4..]).unwrap();
        bytes.truncate(bytes.len() - 4);
        changes.into_iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = byte);
        if let Some(noise) = noise {
            bytes.splice(2.., noise);
        }
        if let Ok(recorder) = Replay::decode(&seal(&bytes), GAMES).and_then(|replay| Recorder::play_out(&replay)) {
            let result = recorder.result().unwrap().to_json();
            prop_assert_eq!(recomputed(&result), result);
        }
    }
}
