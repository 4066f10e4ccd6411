//! Options and `solve`, through the real binary.

use crate::common::Player;
use crate::common::binary::{Run, run};

fn typed(line: &str) -> Run {
    run(&line.split(' ').collect::<Vec<_>>(), b"")
}

#[test]
fn the_moves_that_solve_prints_win_the_game() {
    let answer = typed("solve --json").rows().remove(0);
    assert_eq!(["crossings", "solutions", "states"].map(|field| &answer[field]), [11, 4, 16]);
    let load = |load: &serde_json::Value| {
        ["priests", "devils"].map(|kind| load[kind].as_u64().unwrap() as usize).into()
    };
    let mut player = Player::open("game=crossing");
    player.ferry(&answer["moves"].as_array().unwrap().iter().map(load).collect::<Vec<_>>());
    assert_eq!(player.results()[0]["outcome"], "won");
    assert!(
        typed("solve --priests=4 --devils 2 --seats 3").out.contains("crossings: 5. Shortest solutions: 28.")
    );
}

#[test]
fn an_impossible_puzzle_is_an_answer_not_an_error() {
    let words = typed("solve --priests 4 --devils 4");
    assert!(words.exit == 0 && words.out.contains("no solution"));
    let answer = typed("solve --priests 4 --devils 4 --json").rows().remove(0);
    assert!(answer["crossings"].is_null() && answer["solutions"] == 0);
}

#[test]
fn solve_and_the_game_deal_the_same_puzzle() {
    let answer = typed("solve --deal hard --seed 7 --json").rows().remove(0);
    let mut player = Player::open("game=crossing&deal=hard&seed=7");
    assert_eq!(answer["puzzle"]["priests"], player.count("priest", "start"));
    player.press("solve");
    assert_eq!(answer["crossings"], player.finish()["crossings"]);
}

#[test]
fn the_classic_graph_has_16_nodes_and_17_edges() {
    let dot = typed("solve --dot").out;
    assert_eq!((dot.matches("[label=").count(), dot.matches(" -- ").count()), (16 + 17, 17));
}

#[test]
fn a_bad_option_exits_2_with_one_line_that_names_it() {
    for (line, words) in [
        ("--seats 9", "1–6"),
        ("--game", "crossing"),
        ("--colour red", "--colour"),
        ("slove", "slove"),
        ("--replay pu1.AAAAAAAAAAAA", "mistyped"),
        ("solve --priests 2 --devils 3", "devils"),
        ("solve --priest-rowers 4", "priest-rowers allows 0–3"),
        ("solve --devils 1 --devil-rowers 2", "devil-rowers allows 0–1"),
        ("--deal easy --seats 3", "deal chooses the puzzle"),
        ("solve --deal hard", "--seed"),
        ("solve --json --dot", "not both"),
        ("verify", "needs a replay code"),
        ("verify - --seed 7", "--expect"),
        ("verify - --expect index.html", "sets no option"),
        ("verify - --expect ?game=menu&lang=zh&menu=off", "sets no option"),
    ] {
        let Run { exit, out, error } = typed(line);
        assert!(exit == 2 && out.is_empty() && error.lines().count() == 1, "{line}: {error}");
        assert!(error.contains(words), "{line}: {error}");
    }
}

#[test]
fn help_and_version_need_no_display() {
    for line in ["--help", "-h", "verify --help"] {
        assert!(typed(line).out.contains("--expect LINK"), "{line}");
    }
    assert!(
        typed("--help").out.lines().any(|line| line.contains("--devil-rowers") && line.contains("(all)"))
    );
    assert!(typed("--version").out.contains(env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_in_one_line() {
    let Run { exit, error, .. } = typed("--game crossing --help off");
    assert!(exit == 1 && error.lines().count() == 1 && error.contains("no display"), "{error}");
}
