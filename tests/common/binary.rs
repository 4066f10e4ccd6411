//! Runs the real binary, with no display.

use serde_json::Value;
use std::io::{Seek, Write};
use std::process::Command;

pub struct Run {
    pub exit: i32,
    pub out: String,
    pub error: String,
}

impl Run {
    pub fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(arguments: &[&str], input: &[u8]) -> Run {
    let (home, mut stdin) = (tempfile::tempdir().unwrap(), tempfile::tempfile().unwrap());
    stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_priests-and-ufos"))
        .args(arguments)
        .stdin(stdin)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_CONFIG_HOME", home.path())
        .output()
        .unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { exit: output.status.code().unwrap(), out, error }
}
