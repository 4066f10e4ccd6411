//! Patrol: `cargo run --example patrol`.
//!
//! It shows a sequence that repeats and is suspended, devils that report events, and three add-ons.

mod patrol;

use priests_and_ufos::addons::game::Catalogue;
use std::process::ExitCode;

fn main() -> ExitCode {
    priests_and_ufos::run(Catalogue(&[patrol::PATROL]))
}
