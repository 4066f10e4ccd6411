//! The marker's rules. The files in `tests/data/hand-ins` are made up, and each stands for one kind of fault.

use crate::common::binary::run;
use crate::common::class::{
    LINK, WON_IN_11, csv_rows, file, flags, grades, mark, names, sample, sheet_data, try_to_mark, win,
    workbook, zip,
};
use crate::common::{GAMES, Player};
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::replay::record::Replay;
use priests_and_ufos::replay::recorder::Recorder;
use priests_and_ufos::teacher::read::File;
use priests_and_ufos::teacher::{Choices, Flag, Gradebook, Refusal, grade};
use proptest::prelude::*;

const WITH_IDS: &str = "?game=crossing&seed=7&help=off&menu=off&student=ask";
const DEALT: &str = "?game=crossing&seed=7&help=off&menu=off&student=ask&deal=medium";
const LOST: &str = "pu1.AQAHAwMCAMcHqBLBC1CBxQc";

fn text_of(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

fn mark_by(link: &str, file: File, choices: &Choices) -> Result<Gradebook, Refusal> {
    grade(&[file], &Link::parse(link, GAMES).unwrap(), choices, GAMES, &mut |_, _| {})
}

fn mark_sample(name: &str, link: &str) -> Gradebook {
    mark_by(link, file(name, std::fs::read(sample(name)).unwrap()), &Choices::default()).unwrap()
}

/// The problem, and each remedy as `name=value`.
fn stop(files: &[File]) -> (String, Vec<String>) {
    let Refusal { problem, remedies } = try_to_mark(files, &Choices::default()).err().expect("a refusal");
    (
        problem,
        remedies
            .into_iter()
            .map(|remedy| format!("{}={}", remedy.name, remedy.value.unwrap_or_default()))
            .collect(),
    )
}

fn ids(book: &Gradebook) -> Vec<&str> {
    book.students.iter().map(|student| student.id.as_str()).collect()
}

/// The cells under a heading, in the table that the teacher gets.
fn column<'a>(book: &'a Gradebook, heading: &str) -> Vec<&'a str> {
    let mut rows = book.rows.iter();
    let column = rows.find_map(|row| row.iter().position(|cell| cell == heading)).unwrap();
    rows.map(|row| row[column].as_str()).collect()
}

/// A game file. Its script contains text that looks like a code, as the real one does.
fn game_file(options: &str) -> String {
    let options = options.replace('&', "&#38;");
    format!(
        "<!doctype html><meta name=\"options\" content=\"{options}\"><script>'+pu2abcdefghijklmnopqr'</script>"
    )
}

#[test]
fn the_teachers_grades_and_comments_stay() {
    let book = mark_sample("graded-by-hand.csv", WITH_IDS);
    let won = "Won: crossings 11, fewest 11.";
    assert_eq!(column(&book, "Grade"), ["5.00", "6.00", "10", "10"]);
    assert_eq!(column(&book, "Feedback comments"), ["Late: half marks", "Oral exam", won, won]);
    assert_eq!(book.students[0].remarks, ["The table keeps its grade of 5.00. The code earns 10."]);
    assert_eq!(flags(&book), [vec![Flag::Kept], vec![Flag::Nothing, Flag::Kept], vec![], vec![Flag::Draft]]);

    let regraded = run(&["grade", &sample("graded-by-hand.csv"), "--expect", WITH_IDS, "--regrade"], b"");
    let rows = csv_rows(&regraded.out);
    assert_eq!([&rows[1][5], &rows[1][11], &rows[2][5], &rows[2][11]], ["10", won, "6.00", "Oral exam"]);
    assert!(regraded.error.contains("5.00 is replaced by 10"));
}

#[test]
fn only_a_comment_that_is_wholly_ours_is_replaced() {
    for (comment, is_ours) in [
        ("<p>Nothing was handed in.</p>", true),
        ("没有提交。", true),
        ("Nothing was handed in. The replay code was cut short or mistyped.", true),
        ("Played with seed=8, but the link sets 7. The same code is shared with S1, S2.", true),
        ("Nothing was handed in. Come and see me.", false),
        ("Finished: well done.", false),
        ("The replay code is not yours.", false),
    ] {
        let table =
            text_of("graded-by-hand.csv").replace("Nothing was handed in.", &format!("\"{comment}\""));
        let book = mark("a.csv", table);
        assert_eq!((book.rows[3][5].as_str(), book.rows[3][11] != comment), ("10", is_ours), "{comment}");
    }
}

#[test]
fn our_old_feedback_is_updated_beside_a_grade_that_is_still_right() {
    let old = "10.00,\"Won: crossings 11, fewest 11. The same code is shared with S2.\"";
    let book =
        mark("a.csv", format!("Name,Code,Maximum Grade,Grade,Feedback comments\nAnn,{WON_IN_11},10,{old}\n"));
    assert_eq!(book.rows[1][3..], ["10.00", "Won: crossings 11, fewest 11."]);
}

#[test]
fn marking_a_table_twice_changes_nothing() {
    let headless =
        file("headless.csv", format!("Ann,{WON_IN_11}\nBo,\nCy,{LOST}\nDi,pu1.AQAHAwMCAMcHyg_hCOoe\n"));
    let samples = [
        "graded-by-hand.csv",
        "moodle-worksheet.csv",
        "german.csv",
        "saved-again.csv",
        "html-table.xls",
        "title-and-zeros.xlsx",
        "rounded-ids.csv",
        "one-line.json",
    ];
    for export in
        samples.map(|name| file(name, std::fs::read(sample(name)).unwrap())).into_iter().chain([headless])
    {
        for title in [None, Some("Week 3".into())] {
            let choices = Choices { title, ..Choices::default() };
            let once = try_to_mark(std::slice::from_ref(&export), &choices).unwrap().csv();
            for choices in [choices, Choices::default()] {
                assert_eq!(
                    try_to_mark(&[file("marks.csv", once.clone())], &choices).unwrap().csv(),
                    once,
                    "{}",
                    export.name
                );
            }
        }
    }
}

#[test]
fn out_replaces_its_input_only_with_the_same_table() {
    let folder = tempfile::tempdir().unwrap();
    let semicolons = format!("Name;Code\nAnn;{WON_IN_11}\n").into_bytes();
    let read = |name| std::fs::read(sample(name)).unwrap();
    for (name, bytes, exit) in [
        ("a.xlsx", read("two-sheets.xlsx"), 2),
        ("a.xls", read("html-table.xls"), 2),
        ("a.zip", read("tries.zip"), 2),
        ("a.json", read("one-line.json"), 2),
        ("b.csv", semicolons, 2),
        ("a.csv", read("german.csv"), 0),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, &bytes).unwrap();
        let other_spelling = format!("{}/./{name}", folder.path().display());
        let graded = run(&["grade", path.to_str().unwrap(), "--expect", LINK, "--out", &other_spelling], b"");
        assert_eq!((graded.exit, std::fs::read(&path).unwrap() == bytes), (exit, exit == 2), "{name}");
    }
}

#[test]
fn feedback_mentions_no_other_student() {
    let book = mark_sample("copied.csv", LINK);
    assert_eq!(column(&book, "Grade"), ["10", "10", "", "10"]);
    assert_eq!(flags(&book), [vec![Flag::Shared], vec![Flag::Shared], vec![Flag::OtherId], vec![]]);
    assert_eq!(book.students[0].remarks, ["The same code was handed in by Student 002 20230002."]);
    assert_eq!(book.students[2].remarks, ["That ID belongs to Student 004 20230004."]);
    let won = "Won: crossings 11, fewest 11.";
    assert_eq!(
        column(&book, "Feedback comments"),
        [won, won, "The code was made with a different student ID.", won]
    );
}

#[test]
fn moodles_worksheet_is_filled_in_whatever_its_language_and_settings() {
    assert_eq!(column(&mark_sample("german.csv", WITH_IDS), "Bewertung"), ["10"; 3]);
    assert_eq!(column(&mark_sample("saved-again.csv", WITH_IDS), "成绩"), ["10"; 3]);
    let with_workflow = text_of("german.csv")
        .replace("Bestwertung,", "Bestwertung,Workflow,")
        .replace(",Ja,", ",Freigegeben,Ja,");
    let book = mark("a.csv", with_workflow);
    assert_eq!((column(&book, "Bewertung"), book.rows[0].len()), (vec!["10"; 3], 12));
    assert_eq!(names(&book), ["Student 001", "Student 002", "Student 003"]);
}

#[test]
fn moodles_late_and_draft_rows_are_flagged_in_any_language() {
    for (status, flag) in [
        ("Zur Bewertung abgegeben - 2 Tage 3 Stunden später", Some(Flag::Late)),
        ("Submitted for grading - 5 mins late - Graded - ", Some(Flag::Late)),
        ("Entwurf (nicht abgegeben)", Some(Flag::Draft)),
        ("草稿（未提交）", Some(Flag::Draft)),
        ("Submitted for grading - Extension granted until: 2 May 9:00", None),
    ] {
        let book = mark("a.csv", text_of("german.csv").replacen("Zur Bewertung abgegeben", status, 1));
        assert_eq!(flags(&book), [Vec::from_iter(flag), vec![], vec![]], "{status}");
    }
}

#[test]
fn it_stops_when_the_site_could_not_import_the_result() {
    let german_scale = text_of("german.csv").replace("Bestwertung", "Skala").replace("10,00", "Nein\nJa");
    for table in [text_of("scale.csv"), german_scale] {
        let (problem, remedies) = stop(&[file("a.csv", table)]);
        assert!(problem.contains("graded by a scale") && remedies == ["mark-column=0"], "{problem}");
    }
    let in_a_new_column =
        run(&["grade", &sample("scale.csv"), "--expect", WITH_IDS, "--mark-column", "0"], b"");
    let row = csv_rows(&in_a_new_column.out).remove(1);
    assert_eq!([&row[5], &row[12]], ["", "100"]);

    let no_maximum = text_of("german.csv").replace("Bestwertung,", "").replace("\"10,00\",", "");
    let (problem, remedies) = stop(&[file("a.csv", no_maximum)]);
    assert!(
        problem.contains("grade column was not found") && remedies.contains(&"mark-column=5".into()),
        "{problem}"
    );

    let reverse =
        |row: Vec<String>| row.iter().rev().map(|cell| format!("\"{cell}\",")).collect::<String>() + "\n";
    let reversed: String = csv_rows(&text_of("german.csv")).into_iter().map(reverse).collect();
    assert!(stop(&[file("a.csv", reversed)]).0.contains("grade column was not found"));

    let anonymous = [file("anon_aB3dE_text.html", win(1, None)), file("anon_12345_text.html", win(2, None))];
    let (problem, remedies) = stop(&[file("submissions.zip", zip(&anonymous))]);
    assert!(problem.contains("anonymous") && remedies == ["anyway="], "{problem}");
    assert!(
        stop(&[file("a.csv", text_of("german.csv")), file("b.txt", WON_IN_11)])
            .0
            .contains("one worksheet alone")
    );
}

#[test]
fn it_stops_when_most_of_the_class_fails_for_one_reason() {
    let table = |answers: [String; 3]| {
        format!("Student ID,Code\nA1,{}\nA2,{}\nA3,{}\nA4,\n", answers[0], answers[1], answers[2])
    };
    let stop_for = |answers| stop(&[file("a.csv", table(answers))]);
    let (problem, remedies) = stop_for([1, 2, 3].map(|late| win(late, Some(&format!("B{late}")))));
    assert!(
        problem.starts_with("For 3 of 3 students, the ID") && remedies == ["id-column=0", "anyway="],
        "{problem}"
    );
    let (problem, _) = stop_for([win(1, None)[..50].into(), win(2, None)[..50].into(), win(3, None)]);
    assert!(problem.starts_with("2 of 3") && problem.contains("cut short"), "{problem}");
    assert!(stop_for([const { String::new() }; 3]).0.starts_with("No replay codes"));

    let class = table([1, 2, 3].map(|late| win(late, None)));
    let grade = |flags: &[&str]| run(&[&["grade", "-"], flags].concat(), class.as_bytes());
    let stopped = grade(&["--expect", "game=crossing&seed=8"]);
    assert_eq!((stopped.exit, stopped.out.as_str()), (2, ""));
    let their_link = stopped.error.split('"').nth(1).unwrap();
    assert!(grade(&["--expect", their_link]).error.contains("3 marked"));
    assert!(grade(&["--expect", "game=crossing&seed=8", "--anyway"]).error.contains("0 marked"));
}

#[test]
fn one_late_hand_in_gets_a_row_and_the_offer_of_its_options() {
    let book = mark_by("game=ufo", file("Ann.txt", win(1, Some("S1"))), &Choices::default()).unwrap();
    assert_eq!(grades(&book), [""]);
    let link = book.remedies[0].value.as_ref().unwrap();
    assert_eq!(
        grades(&mark_by(link, file("Ann.txt", win(1, Some("S1"))), &Choices::default()).unwrap()),
        ["100"]
    );
}

#[test]
fn rounded_ids_are_named_and_do_not_join_students() {
    let book = mark_sample("rounded-ids.csv", WITH_IDS);
    assert_eq!((grades(&book), flags(&book)), (vec!["100"; 3], vec![vec![]; 3]));
    assert!(book.notes[0].contains("rounded the IDs, as in 2.02311E+11"));
}

#[test]
fn workbooks_and_html_tables_give_one_mark_to_each_student() {
    let book = mark_sample("html-table.xls", WITH_IDS);
    assert_eq!(
        (names(&book), column(&book, "Mark")),
        (vec!["学生001", "学生002", "学生003"], vec!["100", "", "100"])
    );

    let book = mark_sample("two-sheets.xlsx", WITH_IDS);
    assert_eq!(column(&book, "Mark"), ["100", "", "100", "", "100", ""]);
    assert_eq!(ids(&book), ["20230001", "20230002", "20230003", "20230004", "20230005", "20230006"]);
    assert_eq!(book.notes, ["The sheet \"备份\" is hidden, and was left out."]);

    let book = mark_sample("title-and-zeros.xlsx", WITH_IDS);
    assert_eq!((names(&book), ids(&book)), (vec!["学生001", "学生002"], vec!["0231001", "0231002"]));
    assert_eq!((book.rows[1][3].as_str(), column(&book, "Mark")), ("Mark", vec!["100", "100", ""]));
    assert_eq!(book.rows[4][4], "This student is marked in row 4.");
}

#[test]
fn merged_cells_are_one_student_in_every_format() {
    let (won, other) = (WON_IN_11, &win(1, None));
    let rows = sheet_data(&[&["Name", "Code"], &["Ann", LOST], &["", won], &["Bo", ""], &["Cy", other]]);
    let excel = workbook(&format!(r#"{rows}<mergeCells count="1"><mergeCell ref="A2:A3"/></mergeCells>"#));
    let html = format!(
        "<table><tr><th>Name<th>Code<tr><td rowspan=2>Ann<td>{LOST}<tr><td>{won}<tr><td>Bo<td><tr><td>Cy<td>{other}</table>"
    );
    let row = |merge: &str, name: &str, code: &str| {
        format!(
            "<w:tr><w:tc><w:tcPr>{merge}</w:tcPr><w:p><w:t>{name}</w:t></w:p></w:tc><w:tc><w:p><w:t>{code}</w:t></w:p></w:tc></w:tr>"
        )
    };
    let rows = [
        row("", "Name", "Code"),
        row(r#"<w:vMerge w:val="restart"/>"#, "Ann", LOST),
        row("<w:vMerge/>", "", won),
        row("", "Bo", ""),
        row("", "Cy", other),
    ];
    let word = zip(&[file("word/document.xml", format!("<w:tbl>{}</w:tbl>", rows.concat()))]);
    for (name, bytes) in [("a.xlsx", excel), ("a.html", html.into_bytes()), ("a.docx", word)] {
        let book = mark(name, bytes);
        assert_eq!(
            (names(&book), column(&book, "Mark")),
            (vec!["Ann", "Bo", "Cy"], vec!["100", "", "", "100"]),
            "{name}"
        );
    }
}

#[test]
fn rows_that_may_be_two_people_stay_apart_and_are_flagged() {
    let [a, b] = [1, 2].map(|late| win(late, None));
    for table in
        [format!("Student ID,Name,Code\n7,Ann,{a}\n7,Bo,{b}\n"), format!("Name,Code\nAnn,{a}\nAnn,{b}\n")]
    {
        assert_eq!(flags(&mark("a.csv", table)), [[Flag::Twice], [Flag::Twice]]);
    }
    assert_eq!(flags(&mark("a.csv", format!("Student ID,Name,Code\n-,Ann,{a}\n-,Bo,{b}\n"))), [[], []]);
}

#[test]
fn one_file_or_mail_is_one_student() {
    let book = mark_sample("tries.zip", WITH_IDS);
    assert_eq!(
        (names(&book), grades(&book), flags(&book)),
        (vec!["s001.txt", "s002.html"], vec!["100"; 2], vec![vec![]; 2])
    );

    let [a, b, c] = [(1, "S1"), (2, "S1"), (3, "S2")].map(|(late, id)| win(late, Some(id)));
    let cover = format!("<table><tr><td>姓名<td>张三<td>学号<td>20230001<tr><td>回放码<td>{a}</table>");
    let mail = format!("From: ann@example.edu\nMIME-Version: 1.0\n\nfirst, {a}\nsecond, {b}\n");
    for (name, text) in [("a.txt", format!("first, {a}\nsecond, {b}")), ("a.html", cover), ("a.eml", mail)] {
        assert_eq!(grades(&mark(name, text)), ["100"], "{name}");
    }
    let mails = [("Ann", &a), ("Ann Lee", &b)].map(|(name, code)| {
        file(&format!("{name}.eml"), format!("From: {name} <ann@example.edu>\n\n{code}"))
    });
    assert_eq!(ids(&mark("a.zip", zip(&mails))), ["ann@example.edu"]);
    let folders = [
        file("Ann/1.txt", a.clone()),
        file("Ann/2.txt", b),
        file("Ann/shot.png", ""),
        file("Bo.txt", c.clone()),
    ];
    assert_eq!(names(&mark("a.zip", zip(&folders))), ["Ann", "Bo.txt"]);
    let groups = [file("Monday/Ann.txt", a), file("Monday/Bo.txt", c), file("Cy.txt", "ill")];
    assert_eq!(names(&mark("a.zip", zip(&groups))), ["Monday/Ann.txt", "Monday/Bo.txt", "Cy.txt"]);
}

#[test]
fn the_assignment_may_be_given_as_its_game_file_or_its_package() {
    let folder = tempfile::tempdir().unwrap();
    let package = |options| {
        zip(&[
            file("imsmanifest.xml", "<manifest/>"),
            file("index.html", "<p>"),
            file("game.html", game_file(options)),
        ])
    };
    for (name, bytes, exits) in [
        ("a.html", game_file(WITH_IDS).into_bytes(), [0, 0]),
        ("a.zip", package(WITH_IDS), [0, 0]),
        ("b.zip", package("game=ufo"), [2, 1]),
        ("plain.html", game_file("").into_bytes(), [2, 2]),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let exit =
            |command| run(&[command, &sample("german.csv"), "--expect", path.to_str().unwrap()], b"").exit;
        assert_eq!(["grade", "verify"].map(exit), exits, "{name}");
    }
}

#[test]
fn the_game_file_is_never_read_as_codes() {
    let game = || game_file(LINK);
    let canvas = [
        file("ann_1_901_game.html", game()),
        file("ann_1_902_code.txt", WON_IN_11),
        file("bo_2_903_game.html", game()),
    ];
    let book = mark("submissions.zip", zip(&canvas));
    assert_eq!(flags(&book), [vec![], vec![Flag::NoCode]]);
    assert!(book.students[1].feedback.contains("the game itself"));

    let book =
        try_to_mark(&[file("game.html", game()), file("a.csv", text_of("german.csv"))], &Choices::default())
            .unwrap();
    assert_eq!(column(&book, "Bewertung"), ["10"; 3]);
    assert!(stop(&[file("game.html", game())]).0.contains("the game itself"));
}

#[test]
fn only_the_best_game_in_a_suspend_data_counts() {
    let data = |code: &str| {
        format!(
            r#"{{"mark":100,"code":"{code}","game":{{"key":"a b","code":"{}","step":9}}}}"#,
            &win(5, None)[..40]
        )
    };
    let in_a_cell = format!("Name,Data\nAnn,\"{}\"\n", data(LOST).replace('"', "\"\""));
    for (name, text) in [("-", data(LOST)), ("-", format!("Ann {}", data(LOST))), ("a.csv", in_a_cell)] {
        let book = mark(name, text.as_str());
        assert_eq!((grades(&book), flags(&book)), (vec!["0"], vec![vec![]]), "{text}");
    }
    let checked = run(&["verify", &data(WON_IN_11), "--json"], b"");
    assert_eq!((checked.exit, checked.rows().len()), (0, 1));
}

#[test]
fn a_links_address_and_its_text_are_one_code_but_two_links_are_two() {
    let address = format!("https://example.edu/g.html#replay={WON_IN_11}");
    let link = format!("<a href=\"{address}\">\n{address}</a>");
    for text in [
        format!("<html>{link}"),
        link.clone(),
        format!("{address}\n<{address}>"),
        format!("[{WON_IN_11}\n]({address})"),
    ] {
        let shared = |text: &str| -> Vec<bool> {
            run(&["verify", "-", "--json"], text.as_bytes())
                .rows()
                .iter()
                .map(|row| row["shared"] == true)
                .collect()
        };
        assert_eq!(
            (shared(&text), shared(&format!("{text}\n{text}"))),
            (vec![false], vec![true; 2]),
            "{text}"
        );
    }
}

#[test]
fn photos_and_empty_rows_do_not_count_towards_the_limits() {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in [("ann_1_text.html", WON_IN_11.into()), ("bo_2_901_photo.JPG", vec![0; 70_000_000])]
    {
        writer.start_file(name, stored).unwrap();
        std::io::Write::write_all(&mut writer, &bytes).unwrap();
    }
    assert_eq!(grades(&mark("submissions.zip", writer.finish().unwrap().into_inner())), ["100", ""]);

    let book = mark("a.csv", format!("Name,Code\nAnn,{WON_IN_11}\n{}", ", \n".repeat(100_001)));
    assert_eq!((grades(&book), book.rows.len()), (vec!["100"], 2));
    let rows = [&[&["Name", "Code"][..], &["Ann", WON_IN_11]][..], &vec![&[" "][..]; 100_001]].concat();
    assert_eq!(grades(&mark("a.xlsx", workbook(&sheet_data(&rows)))), ["100"]);
}

#[test]
fn a_page_with_too_many_tables_is_refused() {
    let wide = format!("<table>{}</table>", "<tr><td colspan=999><td>a".repeat(3000));
    for (page, words) in
        [("<table><tr><td>".repeat(100), "inside each other"), (wide.repeat(2), "5000000 cells")]
    {
        assert!(stop(&[file("a.html", page)]).0.contains(words));
    }
}

/// A win of the puzzle that the first release dealt to an ID, exactly as it was typed.
fn released_win(typed: &str) -> String {
    let mut player = Player::open("game=crossing&seed=7&deal=medium");
    player.press("solve");
    let mut replay = Replay::decode(player.finish()["replay"].as_str().unwrap(), GAMES).unwrap();
    replay.options.student = Some(typed.into());
    Recorder::play_out(&replay).unwrap().result().unwrap().code
}

#[test]
fn an_id_that_was_respelled_to_get_another_puzzle_is_flagged() {
    let book = mark_sample("respelled.csv", DEALT);
    assert_eq!(flags(&book), [vec![Flag::Respelled], vec![]]);
    assert!(book.students[0].remarks[0].contains("\"202300 16\", which dealt another puzzle"));

    let flagged = |class: &[(&str, &str)]| -> Vec<bool> {
        let rows = class.iter().map(|(id, typed)| format!("{id},Ann{id},{}\n", released_win(typed)));
        let table = file("a.csv", format!("Student ID,Name,Code\n{}", rows.collect::<String>()));
        let book = mark_by("deal=medium&student=ask", table, &Choices::default()).unwrap();
        assert!(book.students.iter().all(|student| student.mark == Some(100)));
        book.students.iter().map(|student| !student.flags.is_empty()).collect()
    };
    assert_eq!(
        flagged(&[("20230016", "020230016"), ("20230017", "20230017"), ("20230018", "Ann20230018")]),
        [true, false, true]
    );
    assert_eq!(
        flagged(&[("0231001", "0231001"), ("0231002", "231002"), ("ab12", "AB12"), ("AB 13", "AB 13")]),
        [false; 4]
    );
    // A spreadsheet has dropped the zeros of the whole class.
    assert_eq!(
        flagged(&[("231001", "0231001"), ("231002", "0231002"), ("231003", "00231003")]),
        [false, false, true]
    );
    assert_eq!(
        flags(&mark("a.csv", format!("Student ID,Code\n77,{}\n", win(0, Some("07 7"))))),
        [[]],
        "no deal, no gain"
    );
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn whatever_the_rows_each_student_has_one_grade_and_the_teachers_stay(
        rows in prop::collection::vec((0..4_usize, 0..3_usize, any::<bool>()), 1..10),
    ) {
        let mut table = String::from("Student ID,Code,Mark\n");
        for &(student, answer, is_graded) in &rows {
            table += &format!("S{student},{},{}\n", ["", LOST, WON_IN_11][answer], if is_graded { "55" } else { "" });
        }
        let choices = Choices { anyway: true, ..Choices::default() };
        let book = try_to_mark(&[file("a.csv", table)], &choices).unwrap();
        for student in 0..4 {
            let own = || rows.iter().zip(column(&book, "Mark")).filter(|(row, _)| row.0 == student);
            let written: Vec<&str> = own().map(|(_, grade)| grade).filter(|grade| !grade.is_empty()).collect();
            let expected = match (own().filter(|(row, _)| row.2).count(), own().map(|(row, _)| row.1).max()) {
                (0, Some(1)) => vec!["0"],
                (0, Some(2)) => vec!["100"],
                (graded, _) => vec!["55"; graded],
            };
            prop_assert_eq!(written, expected);
        }
        prop_assert_eq!(try_to_mark(&[file("a.csv", book.csv())], &choices).unwrap().csv(), book.csv());
    }
}
