//! The `student` option, locked options, and the links that the teacher's form writes.

use crate::common::binary::run;
use crate::common::class::{LINK, WON_IN_11, sample, win};
use crate::common::{CLASSIC, GAMES, Memory, Player, recomputed, seal};
use priests_and_ufos::games::crossing::plan::Plan;
use priests_and_ufos::graphics::language::Language;
use priests_and_ufos::replay::code::find_codes;
use priests_and_ufos::replay::link::{Link, hosts_query};
use priests_and_ufos::replay::record::Replay;
use priests_and_ufos::teacher::assignment::Assignment;
use priests_and_ufos::teacher::link_to;
use proptest::prelude::*;

fn link(address: &str) -> Link {
    Link::parse(address, GAMES).unwrap()
}

fn form(query: &str) -> Assignment {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    Assignment::new(&pairs.map(|(name, value)| (name.into(), value.into())).collect(), GAMES, Language::En)
}

/// How many results the player sees, and whether an unfinished game was waiting.
fn kept(mut player: Player) -> (usize, bool) {
    let is_paused = player.app.director.is_paused();
    player.input(priests_and_ufos::shell::input::Input::Pause);
    player.wait(0.0);
    player.press("results");
    (player.targets("copy-result", None).len(), is_paused)
}

#[test]
fn the_id_and_the_mark_are_in_the_result_and_in_its_code() {
    let mut player = Player::open("game=crossing&student=%E5%BC%A0%E4%B8%89%2007");
    player.ferry(&CLASSIC);
    let result = player.finish();
    assert_eq!((result["options"]["student"].as_str(), result["mark"].as_u64()), (Some("张三07"), Some(100)));
    assert_eq!(recomputed(&result), result);
}

#[test]
fn a_student_is_dealt_their_own_puzzle_and_is_marked_by_it() {
    let solve = |id: &str| {
        run(&["solve", "--deal", "easy", "--seed", "7", "--student", id, "--json"], b"").rows().remove(0)
    };
    assert_eq!(solve("S1"), solve("s1"));
    assert_ne!(solve("S1")["puzzle"], solve("S2")["puzzle"]);
    let assignment = form("game=crossing&deal=easy&priests=5&seed=7&menu=off&student=ask").query;
    let mut player = Player::open(&format!("{assignment}&student=S1"));
    player.press("solve");
    let result = player.finish();
    assert_eq!(result["crossings"], solve("S1")["crossings"]);
    let checked =
        run(&["verify", result["replay"].as_str().unwrap(), "--expect", &assignment, "--json"], b"");
    assert_eq!((checked.exit, checked.rows()), (0, vec![result]));
}

#[test]
fn every_spelling_of_an_id_is_dealt_the_same_puzzle() {
    let puzzle = |id: &str| {
        let options = link(&format!("deal=medium&seed=7&student={id}")).options;
        Plan::read(&options).unwrap().settings().puzzle
    };
    for number in 20_230_001..20_230_041 {
        let id = number.to_string();
        let (head, tail) = id.split_at(6);
        for spelling in
            [format!("{head}%20{tail}"), format!("00{id}"), format!("０{head}\u{200b}\u{3000}{tail}")]
        {
            assert_eq!(puzzle(&spelling), puzzle(&id), "{spelling}");
        }
    }
    assert_ne!(puzzle("20230016"), puzzle("20230017"));
    assert!(Link::parse("student=0a%20sk", GAMES).is_err());
}

#[test]
fn a_released_code_keeps_its_spelling_and_its_puzzle() {
    let table = std::fs::read_to_string(sample("respelled.csv")).unwrap();
    let (_, code) = find_codes(&table).next().unwrap();
    let row = run(&["verify", &code, "--expect", "student=20230016", "--json"], b"").rows().remove(0);
    assert_eq!((row["options"]["student"].as_str(), row["mark"].as_u64()), (Some("202300 16"), Some(100)));
}

#[test]
fn games_that_were_stored_under_the_typed_id_are_found_under_every_spelling() {
    let storage = Memory::default();
    let open =
        |id: &str| Player::open_with(&format!("game=crossing&student={id}"), [960.0, 540.0], storage.clone());
    let finish_a_game = |id: &str, crossings: &[(usize, usize)]| {
        let mut player = open(id);
        player.ferry(crossings);
        player.finish();
    };
    // The files of the ID `07`, as the first release named them.
    finish_a_game("7", &CLASSIC);
    open("7").ferry(&CLASSIC[..1]);
    let files = storage.0.take().into_iter().map(|(name, bytes)| (name.replace("-37.", "-3037."), bytes));
    storage.0.replace(files.collect());
    finish_a_game("7", &[(1, 0)]);

    for id in ["07", "07", "7", "007"] {
        assert_eq!(kept(open(id)), (2, true), "{id}");
    }
}

#[test]
fn a_quiz_is_dealt_by_student_too() {
    let settings = |query: &str| Plan::read(&link(query).options).unwrap().settings();
    let quiz = "deal=medium&seed=7&search=bfs&quiz=on";
    assert_ne!(settings(&format!("{quiz}&student=S1")), settings(&format!("{quiz}&student=S2")));
}

#[test]
fn on_a_shared_computer_nobody_gets_another_students_game_or_codes() {
    let storage = Memory::default();
    let open = |student: &str| {
        Player::open_with(&format!("game=crossing{student}"), [960.0, 540.0], storage.clone())
    };
    let mut first = open("&student=S1");
    first.ferry(&CLASSIC);
    first.finish();
    open("&student=S1").ferry(&CLASSIC[..1]);
    assert_eq!(
        ["&student=S2", "", "&student=s1"].map(|student| kept(open(student))),
        [(0, false), (0, false), (1, true)]
    );
    assert_eq!(hosts_query("?token=a&student=S1", GAMES), "?token=a");
}

#[test]
fn a_bad_id_is_refused_and_an_empty_one_is_asked_for() {
    for id in ["x".repeat(41).as_str(), "a%1bb", "a%E2%80%AEb", "a<b"] {
        assert!(Link::parse(&format!("student={id}"), GAMES).is_err(), "{id}");
    }
    assert_eq!(
        ["student=ask", "student=", "student=ask&student=S1", "students=40"]
            .map(|query| link(query).needs_student()),
        [true, true, false, false]
    );
}

#[test]
fn expect_holds_a_code_to_the_links_student() {
    let own = win(0, Some("S1"));
    for (code, student, exit) in [
        (&*own, "", 0),
        (&own, "&student=ask", 0),
        (&own, "&student=s1", 0),
        (&own, "&student=S2", 1),
        (WON_IN_11, "&student=ask", 1),
    ] {
        assert_eq!(
            run(&["verify", code, "--expect", &format!("{LINK}{student}")], b"").exit,
            exit,
            "{student}"
        );
    }
}

#[test]
fn an_address_cannot_change_locked_options() {
    let locked = Link::parse_locked(
        "game=crossing&help=off&student=ask",
        "?help=on&seats=6&hlep=on&lang=fr#student=S1",
        GAMES,
    );
    assert_eq!(locked, Ok(link("game=crossing&help=off&student=ask&student=S1")));
}

#[test]
fn a_long_code_is_found_when_it_is_wrapped() {
    let code = seal(&(0..6000).map(|index| (index * 7) as u8).collect::<Vec<_>>());
    let lines: Vec<_> = code.as_bytes().chunks(76).map(String::from_utf8_lossy).collect();
    assert_eq!(find_codes(&(lines.join("\n> ") + "\nThank you")).collect::<Vec<_>>(), [(1, code)]);
}

#[test]
fn the_form_offers_only_what_applies_and_names_what_is_wrong() {
    let offers = |query, name| form(query).fields.iter().any(|field| field.name == name);
    assert!(
        offers("game=ufo", "rounds")
            && !offers("game=ufo&mode=timed", "rounds")
            && !offers("game=ufo", "seats")
    );
    assert!(!form("game=ufo&mode=swarm").has_mark);
    for query in ["game=crossing&priests=2&devils=3", "game=crossing&seats=9"] {
        assert!(form(query).problem.is_some() && form(query).query.is_empty());
    }
}

#[test]
fn the_form_refuses_a_game_that_some_student_cannot_win() {
    for (options, problem) in [
        ("priests=4&devils=4&seats=2", Some("no solution")),
        ("priest-rowers=0&devil-rowers=0", Some("no solution")),
        ("time=10", Some("10")),
        ("time=22", Some("23")),
        ("time=23", None),
        ("deal=medium", Some("needs the student ID")),
        ("deal=medium&student=ask&time=22", Some("23")),
        ("deal=medium&student=ask&time=23", None),
        ("priests=4&devils=4&seats=2&search=bfs", None),
    ] {
        let form = form(&format!("game=crossing&{options}"));
        assert_eq!(form.query.is_empty(), problem.is_some(), "{options}");
        assert!(form.problem.unwrap_or_default().contains(problem.unwrap_or_default()), "{options}");
    }
}

#[test]
fn a_link_keeps_the_sites_query_and_drops_old_options() {
    let to = |address: &str| link_to(address, "game=ufo&seed=7", GAMES, Language::En);
    assert_eq!(
        to("https://a.edu/g.html?game=crossing&seed=1#help=off").unwrap(),
        "https://a.edu/g.html?game=ufo&seed=7"
    );
    assert_eq!(
        to("https://a.edu/g.html?token=x&seed=1&mode=view").unwrap(),
        "https://a.edu/g.html?token=x&mode=view#game=ufo&seed=7"
    );
    assert!(
        to("https://a.edu/mod/resource/view.php?id=3").is_err()
            && to("https://a.edu/courses/1/files/2").is_err()
    );
    assert_eq!(
        link(r#"<iframe src="g.html?game=ufo&amp;seed=7" title="Hit UFO" width="960"></iframe>"#),
        link("game=ufo&seed=7")
    );
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn any_id_that_a_link_takes_comes_back_from_the_code(id in "[a-zA-Z0-9张@._ -]{1,40}") {
        if let Some(id) = link(&format!("student={id}")).options.student {
            prop_assert_eq!(Replay::decode(&win(0, Some(&id)), GAMES).unwrap().options.student, Some(id));
        }
    }

    #[test]
    fn whatever_is_chosen_the_form_has_a_problem_or_a_link_that_opens(game in "crossing|ufo", values in prop::collection::vec(prop::option::weighted(0.3, 0..4_u32), 40)) {
        let chosen = GAMES.options().zip(values).filter_map(|(option, value)| Some((option, value.filter(|&value| option.allows(value))?)));
        let query: String = chosen.map(|(option, value)| format!("&{}={}", option.name, option.spell(value))).collect();
        let assignment = form(&format!("game={game}{query}"));
        prop_assert_eq!(assignment.problem.is_some(), assignment.query.is_empty());
        if assignment.problem.is_none() {
            prop_assert_eq!(link(&assignment.query).game, Some(game.as_str()));
            prop_assert_eq!(link(&form(&assignment.query).query), link(&assignment.query));
        }
    }
}
