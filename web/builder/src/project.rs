//! What Cargo knows about the game: where it is, and which crates go into it.

use std::{
    collections::BTreeSet,
    env,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package};

/// The name of the game's package and of its binary.
pub const GAME: &str = "priests-and-ufos";

/// The arguments that tell Cargo which program to build.
pub type Program<'a> = &'a [&'a str];
pub const STUDENTS_GAME: Program = &["--package", GAME, "--no-default-features", "--features", "games"];
pub const UNPACKER: Program = &["--package", "unpacker"];
pub const TEACHERS_MODULE: Program = &["--package", "teacher-module"];
pub const DESKTOP_GAME: Program = &["--package", GAME];

pub struct Project {
    /// The workspace: our repository, or a student's own project.
    pub root: PathBuf,
    /// The name of the package in `root`.
    pub name: String,
    /// The folder of our package. In our repository it is the same as `root`.
    pub library: PathBuf,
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
        let metadata = MetadataCommand::new().exec()?;
        let name = metadata.root_package().context("this workspace has no game")?.name.to_string();
        let ours = metadata.packages.iter().find(|package| package.name == GAME);
        let library =
            Crate::from(ours.with_context(|| format!("{name} does not use {GAME}"))?.clone()).folder;
        let foreign = metadata.packages.into_iter().filter(|package| package.source.is_some());
        let mut crates: Vec<Crate> = foreign.map(Crate::from).collect();
        crates.sort_by_key(Crate::title);
        Ok(Self {
            root: metadata.workspace_root.into(),
            name,
            library,
            target_dir: metadata.target_directory.into(),
            crates,
        })
    }

    /// The crates whose code ends up in `program` on any of `targets`.
    pub fn linked_crates(&self, program: Program, targets: &[&str]) -> Result<Vec<&Crate>> {
        // Unlike `cargo metadata`, `cargo tree` leaves out what only a build script's features ask for.
        let tree = output(
            cargo()
                .args(["tree", "--edges", "normal,no-proc-macro"])
                .args(program)
                .args(["--prefix", "none", "--color", "never"])
                .args(targets.iter().flat_map(|target| ["--target", target])),
        )?;
        // A line is `name v1.2.3`, sometimes with a remark in brackets.
        let titles: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
        Ok(self.crates.iter().filter(|krate| titles.contains(krate.title().as_str())).collect())
    }
}

impl From<Package> for Crate {
    fn from(mut package: Package) -> Self {
        package.manifest_path.pop();
        Self {
            name: package.name.to_string(),
            version: package.version.to_string(),
            licence: package.license.unwrap_or_default(),
            authors: package.authors,
            folder: package.manifest_path.into(),
        }
    }
}

impl Crate {
    /// Its name and version, as Cargo prints them.
    pub fn title(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }
}

/// The Cargo that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a command and returns its output. Its error messages go straight to the user.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
