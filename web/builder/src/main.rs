//! `cargo web` builds the game's page and the teacher's into `web/dist/`.
//! `cargo web notices` rewrites `NOTICES.txt`; with `--check` it only fails if that file is stale.

mod files;
mod host;
mod licence;
mod notices;
mod page;
mod payload;
mod project;
mod teacher;
mod texts;
mod toolchain;
mod wasm;

use std::{env, io::Write, process::ExitCode};

use anyhow::{Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::{
    project::{DESKTOP_GAME, Project, STUDENTS_GAME, STUDENTS_PAGE, TEACHERS_MODULE, UNPACKER},
    toolchain::Toolchain,
};

const NOTICES: &str = "NOTICES.txt";
const ONE_FILE: &str = "web/dist/priests-and-ufos.html";
const TEACHER: &str = "web/dist/teacher.html";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        [] => build_page(&Project::find()?),
        ["notices"] => write_notices(&Project::find()?),
        ["notices", "--check"] => check_notices(&Project::find()?),
        _ => bail!("usage: cargo web [notices [--check]]"),
    }
}

fn build_page(project: &Project) -> Result<()> {
    let root = &project.root;
    let texts = texts::load(&root.join("assets/text"));
    let host = host::script(project, &texts)?;
    let notices = notices::compile(project, STUDENTS_PAGE, &[wasm::TARGET])?;
    let toolchain = Toolchain::find(&project.target_dir)?;
    let module = wasm::build(project, &toolchain, STUDENTS_GAME, "priests-and-ufos.wasm")?;
    let unpacker = wasm::build(project, &toolchain, UNPACKER, "unpacker.wasm")?;
    let game = payload::scripts(&unpacker, &module, &notices)?;

    let scripts = [("web/dist/host.js", vec![host]), ("web/dist/game.js", game)];
    let page = page::one_file(&files::read(&root.join("index.html"))?, &scripts, &texts)?;
    for (path, parts) in scripts {
        files::write(&root.join(path), &parts.concat())?;
    }
    files::write(&root.join(ONE_FILE), &page)?;

    let module = wasm::build(project, &toolchain, TEACHERS_MODULE, "teacher_module.wasm")?;
    let notices = notices::compile(project, TEACHERS_MODULE, &[wasm::TARGET])?;
    let teacher = teacher::page(root, &page, &gzip(&module)?, &notices)?;
    files::write(&root.join(TEACHER), &teacher)?;

    println!("Open {} to play.", root.join("index.html").display());
    println!("{ONE_FILE}: {} kB, {} kB gzipped", page.len() / 1000, gzip(page.as_bytes())?.len() / 1000);
    println!("{TEACHER}: {} kB", teacher.len() / 1000);
    Ok(())
}

/// Ordinary gzip, as a web server uses.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?)
}

fn write_notices(project: &Project) -> Result<()> {
    files::write(&project.root.join(NOTICES), &notices::compile(project, DESKTOP_GAME, notices::DESKTOPS)?)
}

fn check_notices(project: &Project) -> Result<()> {
    let fresh = notices::compile(project, DESKTOP_GAME, notices::DESKTOPS)?;
    let committed = files::read(&project.root.join(NOTICES))?;
    ensure!(committed == fresh, "{NOTICES} is stale: run `cargo web notices`");
    Ok(())
}
