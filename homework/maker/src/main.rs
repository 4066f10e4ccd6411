//! `cargo homework DIR` makes the exercises' project in a new folder.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let folder = match arguments.as_slice() {
        [folder] if !folder.is_empty() && !folder.to_string_lossy().starts_with('-') => Path::new(folder),
        _ => {
            eprintln!("usage: cargo homework DIR\nMakes the exercises' project in the new folder DIR.");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = homework_maker::make(folder) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    println!("The exercises are in {}. Go to that folder, and run `cargo exercise`.", folder.display());
    println!("Its README.md explains the rest.");
    ExitCode::SUCCESS
}
