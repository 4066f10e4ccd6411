//! `verify`, through the real binary, on what a teacher has.

use crate::common::binary::run;
use crate::common::{Player, recorded, winning_code};
use priests_and_ufos::shell::input::Input;

fn code(index: usize) -> String {
    recorded()[index]["replay"].as_str().unwrap().into()
}

#[test]
fn a_code_or_a_link_gives_its_result() {
    for argument in [code(4), format!("https://example.edu/game.html#replay={}", code(4))] {
        let checked = run(&["verify", &argument, "--json"], b"");
        assert_eq!((checked.exit, checked.rows()), (0, vec![recorded().remove(4)]));
    }
}

#[test]
fn a_class_export_is_read_however_it_was_saved() {
    let (won, shot) = (code(0), code(4));
    let csv = format!(
        "3D游戏编程 作业三\n\n姓名,代码 (starts with pu1.)\n\"张, 三\",\"{won}\"\n李四,\"晚了\n{shot}\"\n王五,\n"
    );
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", csv.replace(',', "\t")).encode_utf16().flat_map(bytes).collect()
    };
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("plain", csv.clone().into_bytes()),
        ("Excel", format!("\u{feff}{}", csv.replace('\n', "\r\n").replace(',', ";")).into_bytes()),
        ("old Mac", csv.replace('\n', "\r").into_bytes()),
        ("国标", encoding_rs::GBK.encode(&csv).0.into_owned()),
        ("UTF-16LE", utf_16(u16::to_le_bytes)),
        ("UTF-16BE", utf_16(u16::to_be_bytes)),
    ] {
        let file = folder.path().join(name).to_str().unwrap().to_owned();
        std::fs::write(&file, bytes).unwrap();
        let expected = [(0, 4), (4, 6)].map(|(index, line)| {
            let mut row = recorded().remove(index);
            (row["file"], row["line"]) = (file.as_str().into(), line.into());
            row
        });
        let checked = run(&["verify", &file, "--json"], b"");
        assert_eq!((checked.exit, checked.rows()), (0, expected.into()), "{name}");
    }
}

#[test]
fn the_table_shows_options_help_and_repeats_and_an_invalid_code_fails_the_run() {
    let text = [code(0), code(3), code(0)].join("\n");
    assert_eq!(run(&["verify", "-"], text.as_bytes()).exit, 0);
    let checked = run(&["verify", "-"], format!("{text}\n{}", &code(4)[..50]).as_bytes());
    let lines: Vec<&str> = checked.out.lines().collect();
    for (line, words) in
        [(1, "crossings 11"), (2, "priests=12"), (2, "assisted"), (3, "REPEAT of -:1"), (4, "cut short")]
    {
        assert!(
            lines[line].starts_with(&format!("-:{line}")) && lines[line].contains(words),
            "{}",
            lines[line]
        );
    }
    assert!(lines[7].contains("options differ"));
    assert_eq!((checked.exit, lines[6]), (1, "3 valid, 1 invalid, 1 repeated"));
}

#[test]
fn finding_no_code_fails_the_run() {
    for operand in ["-", "no-such-file.csv"] {
        let checked = run(&["verify", operand, "--json"], b"name,code\n");
        assert!(checked.exit == 1 && checked.rows()[0]["error"].is_string());
    }
}

#[test]
fn a_flood_of_stubs_is_refused_in_one_row() {
    let rows = run(&["verify", "-", "--json"], "pu1.A\n".repeat(100_001).as_bytes()).rows();
    assert!(rows.len() == 1 && rows[0]["error"].as_str().unwrap().contains("100000 codes"));
}

#[test]
fn expect_holds_games_to_what_the_link_sets() {
    for (index, link, complaint) in [
        (4, "index.html?game=ufo&seed=7&lang=zh&menu=off", None),
        (4, "game=menu&seed=7", None),
        (4, "game=ufo&seed=8", Some("seed=7")),
        (4, "game=ufo&help=off", Some("help=on")),
        (0, "game=ufo", Some("game=crossing")),
        (3, "game=crossing", None),
        (3, "game=crossing&menu=off", Some("priests=12")),
        (5, "game=ufo&menu=off", Some("mode=timed")),
    ] {
        let checked = run(&["verify", &code(index), "--expect", link], b"");
        assert_eq!(checked.exit, i32::from(complaint.is_some()), "{link}");
        assert!(checked.out.contains(complaint.unwrap_or("1 valid")), "{}", checked.out);
    }
}

#[test]
fn the_verify_message_gives_the_same_rows() {
    let mut player = Player::open("");
    player.input(Input::Verify { text: format!("name\n{}", winning_code()), expect: String::new() });
    let mut row = recorded().remove(0);
    row["line"] = 2.into();
    assert_eq!(player.messages("verified")[0]["results"], serde_json::json!([row]));
}
