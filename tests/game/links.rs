//! Links, as people type them and editors mangle them.

use crate::common::GAMES;
use priests_and_ufos::games::crossing::settings::{SEATS, Settings};
use priests_and_ufos::graphics::language::Language;
use priests_and_ufos::replay::link::{Link, hosts_query};
use proptest::prelude::*;

fn complaint(link: &str) -> String {
    Link::parse(link, GAMES).unwrap_err().describe(Language::En)
}

#[test]
fn a_link_whose_meaning_is_plain_works() {
    let plain = Link::parse("game=crossing&seats=3", GAMES).unwrap();
    assert!(plain.game == Some("crossing") && plain.options.get(&SEATS) == 3);
    for link in [
        "https://example.edu/index.html?game=crossing&seats=3",
        "index.html#game=crossing&seats=3",
        "index.html?game=crossing#seats=3",
        "?Game=CROSSING&amp;amp;Seats=03",
        "?game=crossing&#38;seats=3",
        "?game = crossing & seats = 3 &",
        "?game=crossing?seats=3",
        "?game=crossing/?seats=3",
        "?game=crossing&seats=3&seats=3",
        "<index.html?game=crossing&seats=3>.",
        "?game=“crossing”&seats='3'",
        "index.html？game＝crossing＆seats＝３。",
        "?game=crossing%26seats%3D3%20",
        "index.html%3Fgame%253Dcrossing%2526seats%253D3",
        "?utm_source=lms&game=crossing&id=&seats=3&fbclid=a%3Db",
        "?next=/page?mode=edit&game=crossing&seats=3",
        "?back=%2Fpage%3Fx%3D1%26mode%3Dedit&game=crossing&seats=3",
        "https://example.edu/course=12/index.html?game=crossing&seats=3",
    ] {
        assert_eq!(Link::parse(link, GAMES).as_ref(), Ok(&plain), "{link}");
    }
}

#[test]
fn other_spellings_of_a_value_work() {
    let pairs = [("lang=zh-CN", "lang=zh"), ("help=false", "help=off"), ("time=60s", "time=60")];
    for (typed, meant) in pairs {
        assert_eq!(Link::parse(typed, GAMES).unwrap(), Link::parse(meant, GAMES).unwrap());
    }
}

#[test]
fn a_number_is_allowed_up_to_its_limits_and_a_refusal_names_them() {
    for (name, least, most) in [
        ("seed", 0, 4_294_967_295_i64),
        ("priests", 1, 12),
        ("seats", 1, 6),
        ("time", 0, 3600),
        ("rounds", 1, 5),
        ("disks", 1, 100_000),
    ] {
        assert!([least, most].iter().all(|value| Link::parse(&format!("{name}={value}"), GAMES).is_ok()));
        for value in [(least - 1).to_string(), (most + 1).to_string(), "2.5".into(), String::new()] {
            let message = complaint(&format!("{name}={value}"));
            assert!(message.contains(name) && message.contains(&format!("{least}–{most}")), "{message}");
        }
    }
}

#[test]
fn a_doubtful_link_starts_no_other_game_in_silence() {
    assert!(complaint("game=chess").contains("menu, crossing, ufo"));
    assert!(complaint("seats=2&seats=3").contains("twice"));
    assert!(complaint("priests=2&devils=3").contains("0–2"));
    assert!(complaint("replay=hello").contains("pu1."));
}

#[test]
fn a_near_miss_of_a_name_with_a_value_that_fits_is_named() {
    for (typed, meant) in [
        ("hlep=off", "help=off"),
        ("help-off", "help=off"),
        ("help:off", "help=off"),
        ("elp=off", "help=off"),
        ("priest=5", "priests=5"),
        ("round=1", "rounds=1"),
        ("seets=3", "seats=3"),
        ("studnet=", "student="),
        ("studnet=s1", "student=s1"),
    ] {
        for link in [format!("?game=crossing&{typed}"), format!("?id=3#game=ufo&{typed}")] {
            let message = complaint(&link);
            assert!(message.contains(typed) && message.contains(meant), "{message}");
        }
    }
    assert!(complaint("gmae=ufo").contains("game=ufo"));
}

#[test]
fn a_name_with_no_value_is_never_ignored() {
    let link = |query: &str| Link::parse(&format!("game=crossing&search=bfs&{query}"), GAMES).unwrap();
    for (bare, meant) in
        [("quiz", "quiz=on"), ("xray", "xray=on"), ("student", "student=ask"), ("help=off#help", "help=off")]
    {
        assert_eq!(link(bare), link(meant));
    }
    for name in ["search", "deal", "seats"] {
        assert!(complaint(&format!("game=crossing&{name}")).contains(name));
    }
}

#[test]
fn a_hosts_own_names_and_values_are_left_to_it() {
    let plain = Link::parse("game=ufo&seed=7", GAMES);
    for link in [
        "?name=crossing&code=timed&feed=1&game=ufo&seed=7",
        "?round=final&speed=2&game=ufo&seed=7",
        "/help/timeline/rounds?game=ufo&seed=7",
        "?mode=view&time=1760000000&lang=fr&round=1&replay=yes#game=ufo&seed=7",
        "?mode=view&game=ufo#seed=7",
    ] {
        assert_eq!(Link::parse(link, GAMES), plain, "{link}");
    }
    for link in
        ["?mode=view&game=ufo", "?game=ufo&mode=view#top", "?id=3#mode=view", "?mode=view&#38;game=ufo"]
    {
        assert!(complaint(link).contains("mode cannot be"), "{link}");
    }
}

#[test]
fn a_copied_link_keeps_the_hosts_query_and_opens_its_replay() {
    let code = crate::common::winning_code();
    for (address, kept) in [
        ("?game=ufo&seed=7", ""),
        ("#game=ufo", ""),
        ("?id=3#game=ufo", "?id=3"),
        ("?mode=view#game=ufo", "?mode=view"),
        ("?game=ufo&sig=a%3Db", "?game=ufo&sig=a%3Db"),
        (&format!("?id=3&replay={}", crate::common::recorded()[1]["replay"].as_str().unwrap()), "?id=3"),
    ] {
        assert_eq!(hosts_query(address, GAMES), kept);
        assert_eq!(
            Link::parse(&format!("{kept}#replay={code}"), GAMES).unwrap().replay.as_ref(),
            Some(&code)
        );
    }
}

#[test]
fn there_are_three_devils_unless_there_are_fewer_priests() {
    let devils =
        |link| Settings::read(&Link::parse(link, GAMES).unwrap().options).unwrap().puzzle.everyone.devils;
    assert_eq!(["", "priests=2", "priests=9"].map(devils), [3, 2, 3]);
}

proptest! {
    #![proptest_config(crate::common::seeded(2000))]

    #[test]
    fn any_text_gives_allowed_options_or_a_printable_complaint(
        text in "(game|seats|priests|devils|replay|pu1\\.|ufo|[=&?#;/%＝＆ 0-9]|%25|%3D|%26|%1b|.){0,20}",
    ) {
        match Link::parse(&text, GAMES) {
            Ok(Link { options, .. }) => {
                for game in GAMES.0 {
                    prop_assert!(game.recorded(&options).unwrap().iter().all(|(option, value)| option.allows(value)));
                }
            }
            Err(problem) => prop_assert!(!problem.describe(Language::Zh).contains(char::is_control)),
        }
    }
}
