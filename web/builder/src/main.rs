//! `cargo web` builds the game's page and the teacher's into `web/dist/`.
//! In a student's own project, it builds `dist/NAME.html` instead.
//! `cargo new-game DIR` makes such a project.
//! `cargo web --example NAME` builds one example into `web/dist/NAME.html`.
//! `cargo web notices` rewrites `NOTICES.txt`; with `--check` it only fails if that file is stale.

mod assets;
mod files;
mod host;
mod licence;
mod new_game;
mod notices;
mod page;
mod payload;
mod project;
mod teacher;
mod texts;
mod toolchain;
mod wasm;

use std::{env, io::Write, path::Path, process::ExitCode};

use anyhow::{Result, bail, ensure};
use flate2::{Compression, Crc, write::GzEncoder};

use crate::{
    project::{DESKTOP_GAME, GAME, Project, STUDENTS_GAME, TEACHERS_MODULE, UNPACKER},
    texts::Texts,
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
        [] => match Project::find()? {
            project if project.name == GAME => build_pages(&project),
            project => build_own_game(&project),
        },
        ["new-game", folder] if !folder.starts_with('-') => {
            new_game::create(&Project::find()?.library, Path::new(folder))
        }
        ["new-game", ..] => bail!("usage: cargo new-game DIR, such as `cargo new-game ../archery`"),
        ["--example", name] => build_example(&Project::find()?, name),
        ["notices"] => write_notices(&Project::find()?),
        ["notices", "--check"] => check_notices(&Project::find()?),
        _ => bail!("usage: cargo web [--example NAME | notices [--check]]"),
    }
}

/// Builds the games' page, in both of its forms, and the teacher's page.
fn build_pages(project: &Project) -> Result<()> {
    let root = &project.root;
    let texts = texts::load(&root.join("assets/text"));
    let module = wasm::build(project, STUDENTS_GAME, "priests-and-ufos.wasm")?;
    let scripts = page_scripts(project, &module, &texts, GAME)?;
    for (path, parts) in &scripts {
        files::write(&root.join(path), &parts.concat())?;
    }
    let page = page::one_file(&files::read(&root.join("index.html"))?, &scripts, &texts)?;
    write_page(project, ONE_FILE, &page)?;

    let module = wasm::build(project, TEACHERS_MODULE, "teacher_module.wasm")?;
    let notices = notices::compile(project, TEACHERS_MODULE, &[wasm::TARGET])?;
    write_page(project, TEACHER, &teacher::page(root, &page, &gzip(&module)?, &notices)?)?;
    println!("Open {} to play.", root.join("index.html").display());
    Ok(())
}

fn build_example(project: &Project, name: &str) -> Result<()> {
    let program = ["--package", &project.name, "--no-default-features", "--example", name];
    let module = wasm::build(project, &program, &format!("examples/{name}.wasm"))?;
    let page = small_page(project, name, &module, &project.root.join("examples").join(name))?;
    let folder = if project.name == GAME { "web/dist" } else { "dist" };
    write_small_page(project, &format!("{folder}/{name}.html"), &page)
}

/// Builds the game of a student's own project.
fn build_own_game(project: &Project) -> Result<()> {
    let name = &project.name;
    let module = wasm::build(project, &["--bin", name], &format!("{name}.wasm"))?;
    let page = small_page(project, name, &module, &project.root)?;
    write_small_page(project, &format!("dist/{name}.html"), &page)
}

/// One file that holds one game, and the `assets` folder that is in `game_folder`.
fn small_page(project: &Project, name: &str, module: &[u8], game_folder: &Path) -> Result<String> {
    // The page has this title until the game starts and gives its own.
    let mut texts = texts::load(&project.library.join("assets/text"));
    for language in texts.values_mut() {
        language.insert("title".into(), name.into());
    }
    let index = files::read(&project.library.join("index.html"))?.replace("Priests &amp; UFOs", name);
    // A teacher may open many pages with the same name. Each build keeps its own saves, because its rules may differ.
    let mut checksum = Crc::new();
    checksum.update(module);
    let storage_name = format!("{GAME}-{name}-{:08x}", checksum.sum());

    let mut scripts = page_scripts(project, module, &texts, &storage_name)?;
    let [(_, host), _] = &mut scripts;
    host.extend(assets::scripts(game_folder)?);
    page::one_file(&index, &scripts, &texts)
}

fn write_small_page(project: &Project, path: &str, html: &str) -> Result<()> {
    write_page(project, path, html)?;
    println!("Open {} to play.", project.root.join(path).display());
    Ok(())
}

/// The two scripts that `index.html` loads, each with its path.
fn page_scripts(
    project: &Project,
    module: &[u8],
    texts: &Texts,
    storage_name: &str,
) -> Result<[(&'static str, Vec<String>); 2]> {
    let host = host::script(project, texts, storage_name)?;
    let unpacker = wasm::build(project, UNPACKER, "unpacker.wasm")?;
    // Our games and the lab use no library that the engine lacks.
    let both_modules = ["--package", &project.name, "--package", "unpacker", "--no-default-features"];
    let notices = notices::compile(project, &both_modules, &[wasm::TARGET])?;
    let game = payload::scripts(&unpacker, module, &notices)?;
    Ok([("web/dist/host.js", vec![host]), ("web/dist/game.js", game)])
}

fn write_page(project: &Project, path: &str, html: &str) -> Result<()> {
    files::write(&project.root.join(path), html)?;
    println!("{path}: {} kB, {} kB gzipped", html.len() / 1000, gzip(html.as_bytes())?.len() / 1000);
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
