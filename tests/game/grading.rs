//! Reading a class's export: every student is found, in every kind of file. `marking.rs` tests the marker's rules.

use crate::common::binary::run;
use crate::common::class::{
    LINK, WON_IN_11, csv_rows, file, flags, grades, mark, names, sample, sheet_data, try_to_mark, win,
    workbook, zip,
};
use priests_and_ufos::teacher::read::File;
use priests_and_ufos::teacher::{Choices, Flag, Gradebook};
use proptest::collection::vec;
use proptest::prelude::*;

fn mark_sample(name: &str) -> Gradebook {
    mark(name, std::fs::read(sample(name)).unwrap())
}

fn refusal(files: &[File]) -> String {
    format!("{:?}", try_to_mark(files, &Choices::default()).err().expect("a refusal"))
}

#[test]
fn moodles_worksheet_comes_back_with_only_its_grades_and_comments_changed() {
    let path = sample("moodle-worksheet.csv");
    let graded = run(&["grade", &path, "--expect", LINK], b"");
    let (before, mut after) = (csv_rows(&std::fs::read_to_string(path).unwrap()), csv_rows(&graded.out));
    let mut take =
        |column: usize| after[1..].iter_mut().map(|row| std::mem::take(&mut row[column])).collect::<Vec<_>>();
    assert_eq!(take(5), ["10", "8.4", "", "10", "10", ""]);
    for (comment, words) in
        take(11).iter().zip(["Won", "crossings 13", "Nothing", "Won", "best of 2", "help=on"])
    {
        assert!(comment.contains(words), "{comment}");
    }
    assert_eq!((graded.exit, after), (0, before));
}

#[test]
fn moodles_worksheet_is_known_in_another_language() {
    let english = std::fs::read_to_string(sample("moodle-worksheet.csv")).unwrap();
    let headings = "标识符,全名,学号,电子邮件地址,状态,成绩,最高成绩,成绩可以更改,最后修改（提交）,在线文本,最后修改（成绩）,反馈评语";
    let book = mark(
        "a.csv",
        format!("{headings}\n{}", english.split_once('\n').unwrap().1.replace("10.00", "\"5,00\"")),
    );
    assert_eq!((book.rows[0].len(), book.rows[2][5].as_str()), (12, "4,2"));
    assert!(book.rows[3][11].contains("Nothing"));
}

#[test]
fn canvas_gets_its_gradebooks_columns() {
    let book = mark_sample("canvas-submissions.zip");
    let table = "\u{feff}Student,ID,Section,Priests & UFOs\nstudent001,5001,,100\nstudent002,5002,,84\n";
    assert_eq!(
        (book.csv().as_str(), flags(&book)),
        (table, vec![vec![], vec![Flag::Late], vec![Flag::NoCode]])
    );
}

#[test]
fn files_are_joined_under_one_student_only_where_a_site_named_them() {
    let files = [file("hw_1_20230001_a.txt", win(1, None)), file("hw_1_20230002_b.txt", "sorry")];
    assert_eq!(grades(&mark("class_2026_1012_hw.zip", zip(&files))), ["100", ""]);
    assert_eq!(grades(&mark("submissions.zip", zip(&files))), ["100"]);
    let files = ["file_/a.txt", "onlinetext_/b.html"]
        .map(|end| file(&format!("Li_4101_assignsubmission_{end}"), WON_IN_11));
    assert_eq!(names(&mark("a.zip", zip(&files))), ["Li"]);
}

#[test]
fn mangled_codes_are_mended() {
    for name in ["mail.eml", "quoted-reply.txt", "broken-by-tags.html", "escaped.md"] {
        assert_eq!(grades(&mark_sample(name)), ["100"], "{name}");
        let checked = run(&["verify", &sample(name), "--json"], b"");
        assert_eq!((checked.exit, checked.rows().len()), (0, 1), "{name}");
    }
    assert_eq!(grades(&mark_sample("first-letter-lost.csv")), ["100", "100", "0"]);
    assert_eq!(grades(&mark("a.csv", format!("id,code\nA,{}\n", &win(1, None)[1..]))), ["100"]);
}

#[test]
fn every_holder_of_a_shared_code_is_flagged() {
    assert_eq!(flags(&mark_sample("one-line.json")), [vec![Flag::Shared], vec![Flag::Shared], vec![]]);
    let rows =
        run(&["verify", "-", "--json"], [WON_IN_11, &win(1, None), WON_IN_11].join("\n").as_bytes()).rows();
    assert_eq!(rows.iter().map(|row| row["shared"] == true).collect::<Vec<_>>(), [true, false, true]);
    let twice = mark("a.csv", format!("Student ID,Code\nS1,{WON_IN_11}\ns1,{WON_IN_11}\n"));
    assert_eq!(flags(&twice), [[]], "nobody shares with themselves");
}

#[test]
fn a_code_counts_only_for_the_student_whose_id_it_bears() {
    let [own, friends, mistyped] = [(1, "007"), (2, "007"), (3, "090")].map(|(late, id)| win(late, Some(id)));
    let other = win(4, Some("10"));
    let book = mark("a.csv", format!("学号,答案\n7,{own}\n008,{friends}\n009,{mistyped}\n010,{other}\n"));
    assert_eq!(grades(&book), ["100", "", "", "100"]);
    assert_eq!(flags(&book), [vec![], vec![Flag::OtherId], vec![Flag::OtherId], vec![]]);
    assert_eq!(book.students[1].remarks, ["That ID belongs to 7."]);
    assert_eq!(book.students[2].remarks, ["The ID in the code is 090."]);
    // Canvas does not say whose an ID is, so both keep their marks, and both are flagged.
    let book = mark("a.zip", zip(&[file("a_1_text.html", own), file("b_2_text.html", friends)]));
    assert_eq!((flags(&book), grades(&book)), (vec![vec![Flag::OtherId]; 2], vec!["100"; 2]));
}

#[test]
fn an_id_is_known_as_a_spreadsheet_or_a_chinese_keyboard_spells_it() {
    let code = win(1, Some("2023001"));
    for (id, grade) in [
        ("2023001.0", "100"),
        ("\"2,023,001\"", "100"),
        ("2.023.001", "100"),
        ("２０２３００１", "100"),
        ("2023001.5", ""),
        ("20230010", ""),
    ] {
        assert_eq!(grades(&mark("a.csv", format!("学号,答案\n{id},{code}\n"))), [grade], "{id}");
    }
}

#[test]
fn a_row_of_totals_is_no_student_but_stays_in_the_table() {
    let [a, b] = [1, 2].map(|late| win(late, None));
    for totals in ["Total,,2", ",合计：4 人,", "Overall average,,"] {
        let book = mark(
            "a.csv",
            format!("Student ID,Name,Code\n1001,Ann,{a}\n,Sum,\n,Total,{b}\n1004,Total,\n{totals}\n"),
        );
        assert_eq!(names(&book), ["Ann", "Sum", "Total", "Total"], "{totals}");
        assert_eq!(book.notes, ["Row 6 was read as totals, not as a student."]);
        assert_eq!(book.rows[5].join(","), format!("{totals},,"));
    }
    assert_eq!(names(&mark("-", format!("Ann {a}\nBo {b}\nTotal: 2 students"))), ["Ann", "Bo"]);
}

#[test]
fn one_spoilt_cell_does_not_change_the_full_mark() {
    let worksheet = std::fs::read_to_string(sample("moodle-worksheet.csv")).unwrap();
    assert_eq!(grades(&mark("a.csv", worksheet.replacen("10.00", "#VALUE!", 1)))[..2], ["10", "8.4"]);
}

#[test]
fn a_pasted_name_counts_only_on_the_line_of_its_code() {
    let [a, b] = [1, 2].map(|late| win(late, None));
    for text in [
        format!("Ann {a}\n李四：{b}"),
        format!("{a} Ann\n{b} - 李四"),
        format!("Ann\t{a}\n李四\t{b}"),
        format!("Ann https://example.edu/game.html#replay={a}\n李四 {}\n{}", &b[..60], &b[60..]),
    ] {
        let book = mark("-", text.as_str());
        assert_eq!((names(&book), grades(&book)), (vec!["Ann", "李四"], vec!["100"; 2]), "{text}");
    }
    assert_eq!(grades(&mark("-", format!("Ann {a}\nBo\n李四 {b}"))), ["100", "", "100"]);
    assert_eq!(names(&mark("-", format!("{a}\n{b}"))), ["line 1", "line 2"]);
    assert_eq!(grades(&mark("-", format!("Dear teacher,\nhere it is, {a}\nThank you"))), ["100"]);

    let unclear = |a: &str, b: &str| {
        [
            format!("Ann\n{a}\n\n李四\n{b}\n"),
            format!("{a}\nAnn\n{b}\n李四"),
            format!("Ann: {a}; 李四: {b}"),
            format!("Name: Ann\nCode: {a}\nName: 李四\nCode: {b}"),
        ]
    };
    for text in unclear(&a, &b) {
        assert!(refusal(&[file("-", text)]).contains("Put each student on one line"));
    }
    for text in unclear(&win(1, Some("S1")), &win(2, Some("S2"))) {
        let book = mark("-", text);
        let students: Vec<_> =
            book.students.iter().map(|student| (&*student.name, &*student.id, student.mark)).collect();
        assert_eq!(students, [("", "S1", Some(100)), ("", "S2", Some(100))]);
    }
}

#[test]
fn a_workbook_comes_back_with_its_title_rows_and_leading_zeros() {
    let rows = [&["作业三"][..], &["姓名", "学号", "答案"], &["张三", "0012"], &["李四", "0013", WON_IN_11]];
    let book = mark("a.xlsx", workbook(&sheet_data(&rows)));
    assert_eq!(
        book.rows[..3],
        [
            ["作业三", "", "", "", ""],
            ["姓名", "学号", "答案", "Mark", "Reason"],
            ["张三", "0012", "", "", "Nothing was handed in."]
        ]
    );
    assert_eq!(grades(&book), ["", "100"]);
    let far_corner =
        workbook(r#"<sheetData><row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>"#);
    assert!(refusal(&[file("a.xlsx", far_corner)]).contains("100000 rows"));
}

#[test]
fn a_file_that_cannot_be_read_costs_only_its_owner_and_is_named() {
    let (head, tail) = WON_IN_11.split_at(40);
    let word = zip(&[file("word/document.xml", format!("<w:p><w:t>{head}</w:t><w:t>{tail}</w:t></w:p>"))]);
    let class = [
        file("Ann.docx", word),
        file("Bo.pdf", "%PDF-1.7"),
        file("Cy.png", *b"\x89PNG\0\0\0a"),
        file("Di.zip", "PK\x03\x04"),
        file("__MACOSX/._Bo.pdf", "\0a"),
    ];
    let book = mark("class.zip", zip(&class));
    assert_eq!(names(&book), ["Ann.docx", "Bo.pdf", "Cy.png", "Di.zip"]);
    for (student, words) in book.students.iter().zip(["Won", "PDF", "picture", "damaged"]) {
        assert!(student.feedback.contains(words), "{}", student.feedback);
    }
}

#[test]
fn a_zip_is_held_to_the_limit_and_to_the_sizes_that_it_declares() {
    for (declared, words) in [(300_000_000_u32, "256 MB"), (5, "damaged")] {
        let mut bytes = zip(&[file("a.txt", [b'a'; 1000])]);
        let listing = bytes.windows(4).rposition(|four| four == b"PK\x01\x02").unwrap();
        bytes[listing + 24..][..4].copy_from_slice(&declared.to_le_bytes());
        assert!(refusal(&[file("a.zip", bytes)]).contains(words));
    }
}

#[test]
fn two_columns_of_codes_are_asked_about_but_one_stray_code_is_not() {
    let [a, b, c, d] = [1, 2, 3, 4].map(|late| win(late, None));
    let files = [file("a.csv", format!("Name,Week 1,Week 2\nAnn,{a},{b}\nBo,{c},{d}\nCy,{WON_IN_11},\n"))];
    assert!(refusal(&files).contains("3. Week 2"));
    let choices = Choices { code_column: Some("week 2".into()), out_of: Some(5.0), ..Choices::default() };
    assert_eq!(grades(&try_to_mark(&files, &choices).unwrap()), ["5", "5", ""]);
    assert_eq!(grades(&mark("a.csv", format!("Name,Code,Remarks\nAnn,{a},\nBo,,{b}\n"))), ["100", "100"]);
}

#[test]
fn damaged_json_is_not_taken_for_one_student() {
    let json = std::fs::read_to_string(sample("one-line.json")).unwrap();
    for damaged in [
        json.replace("}]", "},]"),
        json.replace("}, ", "},\n").replace("}]", "},]"),
        format!("```\n{json}```"),
    ] {
        assert!(refusal(&[file("a.json", damaged)]).contains("not valid JSON"));
    }
    let class = zip(&[file("Ann.txt", WON_IN_11), file("Bo.json", "{\"a")]);
    assert_eq!(grades(&mark("a.zip", class)), ["100", ""], "among other files, it costs only its owner");
}

#[test]
fn an_unclosed_quote_or_a_stray_zero_costs_nobody_else() {
    assert_eq!(grades(&mark("a.csv", format!("Name,Code\nAnn,\"sor\0ry\nBo,{WON_IN_11}\n"))), ["", "100"]);
}

#[test]
fn a_stray_zero_in_a_word_file_costs_nobody() {
    let list = format!("<w:p>A\0nn {}</w:p><w:p>Bo {}</w:p>", win(1, Some("S1")), win(2, Some("S2")));
    assert_eq!(names(&mark("a.docx", zip(&[file("word/document.xml", list)]))), ["Ann", "Bo"]);
}

#[test]
fn a_folder_is_read_and_its_names_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a\u{202e}b.txt"), "nothing").unwrap();
    std::fs::write(folder.path().join("c.txt"), WON_IN_11).unwrap();
    let path = folder.path().to_str().unwrap();
    for words in [&["verify", path][..], &["verify", path, "--json"], &["grade", path, "--expect", LINK]] {
        let printed = run(words, b"");
        assert!(printed.out.contains("b.txt") && printed.out.contains("c.txt"));
        assert!(!(printed.out + &printed.error).contains('\u{202e}'));
    }
}

#[test]
fn a_refused_export_leaves_the_old_table_alone() {
    let old = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&old, "marks").unwrap();
    let grade =
        |input: &[u8]| run(&["grade", "-", "--expect", LINK, "--out", old.path().to_str().unwrap()], input);
    let refused = grade(b"%PDF-1.7");
    assert!(refused.exit == 2 && refused.error.contains("PDF"));
    assert_eq!(std::fs::read_to_string(&old).unwrap(), "marks");
    assert_eq!(grade(WON_IN_11.as_bytes()).exit, 0);
    assert!(std::fs::read_to_string(&old).unwrap().contains(",100,"));
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn every_row_comes_back_marked_by_its_own_code_and_as_plain_text(
        class in vec(("[=+@a-z张\"\n,;<\u{1b}\u{202e} ]{0,8}", any::<bool>()), 1..12),
        separator in prop::sample::select(&b",;\t"[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["Student ID", "Name", "Code"]).unwrap();
        for (index, (name, has_played)) in class.iter().enumerate() {
            let id = format!("S{index}");
            writer.write_record([&id, name, &if *has_played { win(0, Some(&id)) } else { String::new() }]).unwrap();
        }
        let choices = Choices { anyway: true, ..Choices::default() };
        let rows = csv_rows(&try_to_mark(&[file("a.csv", writer.into_inner().unwrap())], &choices).unwrap().csv());
        prop_assert_eq!(rows.len(), class.len() + 1);
        for (row, (_, has_played)) in rows[1..].iter().zip(&class) {
            prop_assert_eq!(&row[3], if *has_played { "100" } else { "" });
            let is_obeyed = row[1].trim_start().starts_with(['=', '@']) || row[1].contains(['\u{1b}', '\u{202e}']);
            prop_assert!(!is_obeyed);
        }
    }

    #[test]
    fn any_text_gives_a_table_or_a_refusal(text in "(pu1\\.|pu2|u1\\.|AQAH|<p>|<table>|<tr>|<td rowspan=2>|<a href=|</a>|\\{\"mark\":|[,;\t\n\"\\\\<>= 张0a]){0,60}", name in "-|a\\.(csv|eml|html)") {
        if let Ok(book) = try_to_mark(&[file(&name, text)], &Choices { anyway: true, ..Choices::default() }) {
            prop_assert!(book.students.iter().all(|student| student.mark.is_none() && !student.feedback.is_empty()));
            prop_assert_eq!(csv_rows(&book.csv()).len(), book.rows.len());
        }
    }
}
