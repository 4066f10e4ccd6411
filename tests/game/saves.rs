//! Settings and bests last, and play goes on whatever the storage does.

use crate::common::{CLASSIC, Memory, Player};
use priests_and_ufos::addons::report::Rating;
use priests_and_ufos::platform::native::Folder;
use priests_and_ufos::shell::input::Key;
use priests_and_ufos::shell::saves::{Contents, Save, Storage, StoredFile, Unavailable};
use std::collections::BTreeMap;
use std::rc::Rc;

const EASY: &str = "game=crossing&priests=1";
const VERSION_1: &str = r#"{"version":1,"language":"zh","muted":true,
    "bests":{"game=crossing priests=1 devils=1 seats=2 time=0":{"stars":3,"rank":-1}}}"#;

fn open(link: &str, storage: &Memory) -> Player {
    Player::open_with(link, [960.0, 540.0], storage.clone())
}

fn holding(bytes: &[u8]) -> Memory {
    let storage = Memory::default();
    storage.write("save.json", bytes).unwrap();
    storage
}

fn stored(storage: &dyn Storage) -> Save {
    Save::parse(&storage.read("save.json").unwrap().unwrap()).unwrap()
}

#[test]
fn language_and_sound_last() {
    let storage = Memory::default();
    let mut player = open("", &storage);
    ["language", "sound"].into_iter().for_each(|button| player.press(button));
    assert!(open("", &storage).shows("牧师") && stored(&storage).muted);
}

#[test]
fn a_version_1_file_opens_and_neither_a_link_nor_a_worse_game_changes_it() {
    let storage = holding(VERSION_1.as_bytes());
    assert!(open("", &storage).shows("牧师"));
    let mut player = open(&format!("{EASY}&lang=en&sound=on"), &storage);
    player.ferry(&[(0, 1), (0, 1), (1, 1)]);
    player.wait(2.0);
    assert!(player.shows("Your best: 1 crossing."));
    assert_eq!(Some(stored(&storage)), Save::parse(VERSION_1.as_bytes()));
}

#[test]
fn a_game_played_with_help_sets_no_best() {
    let storage = Memory::default();
    let mut player = open(EASY, &storage);
    player.press("solve");
    player.finish();
    assert_eq!((stored(&storage).bests.len(), stored(&storage).helped.len()), (0, 1));
}

#[test]
fn two_copies_lose_none_of_each_others_bests_or_settings() {
    let storage = Memory::default();
    let [mut first, mut second] = [EASY, "game=ufo&rounds=1"].map(|link| open(link, &storage));
    first.key(Key::Char('m'));
    first.ferry(&[(1, 1)]);
    second.hunt();
    assert_eq!((stored(&storage).bests.len(), stored(&storage).muted), (2, true));
}

#[test]
fn a_damaged_or_newer_save_is_kept_aside() {
    let storage = Memory::default();
    let newer = VERSION_1.replace("\"version\":1", "\"version\":2");
    let strangers = [&VERSION_1.as_bytes()[..40], newer.as_bytes(), b"", b"\xff\0"];
    for bytes in strangers {
        storage.write("save.json", bytes).unwrap();
        open(EASY, &storage).ferry(&[(1, 1)]);
        assert_eq!(stored(&storage).bests.len(), 1);
    }
    assert!(strangers.iter().all(|bytes| storage.0.borrow().values().any(|kept| kept == bytes)));
}

/// Refuses to write under one name.
struct Refusing(Memory, &'static str);

impl Storage for Refusing {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
        if name == self.1 { Err(Unavailable) } else { self.0.write(name, bytes) }
    }
}

#[test]
fn failed_writes_neither_lose_a_damaged_save_nor_pile_up_copies_of_it() {
    for (refused, files) in [("save-kept-1.json", 1), ("save.json", 2)] {
        let storage = holding(b"damaged");
        let mut saves = StoredFile::<Save>::open(Rc::new(Refusing(storage.clone(), refused)), "save");
        (0..3).for_each(|_| saves.change(|save| save.muted = true));
        assert_eq!(storage.0.borrow().values().collect::<Vec<_>>(), vec![b"damaged"; files]);
    }
}

#[test]
fn with_no_storage_the_best_lasts_until_the_game_closes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(file.path().join("under-a-file"))] {
        let mut player = Player::open_with(EASY, [960.0, 540.0], Folder(folder));
        player.ferry(&[(1, 1)]);
        player.key(Key::Char('r'));
        player.ferry(&[(0, 1), (0, 1), (1, 1)]);
        player.wait(2.0);
        assert!(player.shows("Your best: 1 crossing."));
    }
}

#[test]
fn copies_racing_in_a_real_folder_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let folder = || Folder(Some(home.path().join("not/made/yet")));
    std::thread::scope(|scope| {
        for copy in 0..4 {
            scope.spawn(move || {
                for game in 0..10 {
                    let record = |save: &mut Save| {
                        save.record(&format!("{copy} {game}"), Rating { stars: 1, rank: 1 })
                    };
                    StoredFile::open(Rc::new(folder()), "save").change(record);
                }
            });
        }
    });
    assert_eq!(stored(&folder()).bests.len(), 40);
}

fn win_and_see_the_card(mut player: Player) -> Player {
    player.ferry(&[(1, 1)]);
    player.wait(4.0);
    player
}

#[test]
fn a_best_keeps_its_code_through_any_number_of_losses() {
    let storage = Memory::default();
    let mut player = open("game=crossing", &storage);
    player.ferry(&CLASSIC);
    let winning_code = player.finish()["replay"].as_str().unwrap().to_owned();
    for _ in 0..55 {
        let mut player = open("game=crossing", &storage);
        player.ferry(&[(1, 0)]);
        player.finish();
    }
    let results = String::from_utf8(storage.read("results.json").unwrap().unwrap()).unwrap();
    assert!(results.contains(&winning_code));
    assert_eq!(results.matches("pu2").count(), 51);
}

#[test]
fn the_end_card_says_when_the_result_was_not_saved() {
    for (refused, is_warned) in [("nothing", false), ("save.json", true), ("results.json", true)] {
        let storage = Refusing(Memory::default(), refused);
        let player = win_and_see_the_card(Player::open_with(EASY, [960.0, 540.0], storage));
        assert_eq!(player.shows("could not save"), is_warned, "{refused}");
    }
}

#[test]
fn each_student_has_their_own_best() {
    let storage = Memory::default();
    for (student, is_new_best) in [("S1", true), ("S2", true), ("s1", false)] {
        let player = win_and_see_the_card(open(&format!("{EASY}&student={student}"), &storage));
        assert_eq!(player.shows("A new best!"), is_new_best, "{student}");
    }
}

#[test]
fn the_files_of_the_first_release_open_whole() {
    let files: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/released-storage.json")).unwrap();
    let storage = Memory::default();
    for (name, text) in files {
        storage.write(&name, text.as_bytes()).unwrap();
    }
    // The second visit reads what the first one has written.
    for _ in 0..2 {
        for (link, crossings) in
            [("game=crossing", 3), ("game=crossing&seats=3", 2), ("game=crossing&student=S1", 1)]
        {
            let state = open(link, &storage).state();
            assert!(state["phase"] == "paused" && state["crossings"] == crossings, "{link}");
        }
        let mut player = open("menu=on", &storage);
        player.press("results");
        assert_eq!(player.targets("copy-result", None).len(), 2);
    }
    let player = win_and_see_the_card(open(&format!("{EASY}&student=S1"), &storage));
    assert!(!player.shows("A new best!"), "the student's best comes from their old result");
}
