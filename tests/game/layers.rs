//! The layers of `src/`, as `docs/architecture.md` gives them.

use std::path::Path;

/// Each folder, and what it may use besides itself.
const LAYERS: [(&str, &[&str]); 11] = [
    // A scene is given a frame to draw in.
    ("engine", &["graphics::frame::Frame"]),
    ("graphics", &["engine", "sound"]),
    ("addons", &["engine", "graphics"]),
    // The crossing's options open the lab, and the lab searches the crossing's puzzles.
    ("games/crossing", &["engine", "graphics", "sound", "addons", "lab"]),
    ("lab", &["engine", "graphics", "sound", "addons", "games::crossing"]),
    ("games/ufo", &["engine", "graphics", "sound", "addons"]),
    ("replay", &["engine", "graphics", "addons"]),
    ("xray", &["engine", "graphics", "addons", "replay"]),
    ("shell", &["engine", "graphics", "sound", "addons", "replay", "xray"]),
    ("platform", &["engine", "graphics", "sound", "addons", "replay", "shell"]),
    ("assets", &["engine", "graphics", "sound", "platform"]),
];

/// Every line of code in a folder, without the comments.
fn code(folder: &Path) -> Vec<String> {
    let mut lines = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            lines.extend(code(&path));
        } else {
            let source = std::fs::read_to_string(&path).unwrap();
            lines.extend(source.lines().filter(|line| !line.trim().starts_with("//")).map(String::from));
        }
    }
    lines
}

#[test]
fn each_folder_uses_only_the_folders_under_it() {
    for (folder, lower) in LAYERS {
        let lines = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
        assert!(lines.iter().any(|line| line.contains("crate::")), "{folder}");
        let own = folder.replace('/', "::");
        for line in lines {
            for used in line.split("crate::").skip(1) {
                assert!(
                    used.starts_with(&own) || lower.iter().any(|lower| used.starts_with(lower)),
                    "{folder} has: {line}"
                );
            }
        }
    }
}
