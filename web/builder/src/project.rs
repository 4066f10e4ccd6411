//! What Cargo knows about the game: where it is, and which crates go into it.

use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, from_value};

/// The name of the game's package and of its binary.
pub const GAME: &str = "priests-and-ufos";

pub struct Project {
    pub root: PathBuf,
    pub target_dir: PathBuf,
    /// Every crate that is not ours, for any target, sorted by name.
    pub crates: Vec<Crate>,
}

pub struct Crate {
    pub name: String,
    pub version: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    pub licence: String,
    pub authors: Vec<String>,
    pub folder: PathBuf,
}

impl Project {
    /// The workspace that the current folder is in.
    pub fn find() -> Result<Self> {
        let metadata = output(cargo().args(["metadata", "--format-version", "1"]))?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let packages = metadata["packages"].as_array().context("Cargo lists no packages")?;
        let foreign = packages.iter().filter(|package| !package["source"].is_null());
        let mut crates = foreign.map(Crate::parse).collect::<Result<Vec<_>>>()?;
        crates.sort_by_key(Crate::title);
        Ok(Self {
            root: from_value(metadata["workspace_root"].clone())?,
            target_dir: from_value(metadata["target_directory"].clone())?,
            crates,
        })
    }

    /// The crates whose code ends up in the game on any of `targets`.
    pub fn linked_crates(&self, targets: &[&str]) -> Result<Vec<&Crate>> {
        // Unlike `cargo metadata`, `cargo tree` leaves out what only a build script's features ask for.
        let tree = output(
            cargo()
                .args(["tree", "--package", GAME, "--edges", "normal,no-proc-macro"])
                .args(["--prefix", "none", "--color", "never"])
                .args(targets.iter().flat_map(|target| ["--target", target])),
        )?;
        // A line is `name v1.2.3`, sometimes with a remark in brackets.
        let titles: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
        Ok(self.crates.iter().filter(|krate| titles.contains(krate.title().as_str())).collect())
    }
}

impl Crate {
    fn parse(package: &Value) -> Result<Self> {
        let text = |field: &str| package[field].as_str().unwrap_or_default().to_owned();
        Ok(Self {
            name: text("name"),
            version: text("version"),
            licence: text("license"),
            authors: from_value(package["authors"].clone())?,
            folder: Path::new(&text("manifest_path")).parent().context("a crate has no folder")?.into(),
        })
    }

    /// Its name and version, as Cargo prints them.
    pub fn title(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }
}

/// The Cargo that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a command and returns what it prints. Its complaints go straight to the user.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
