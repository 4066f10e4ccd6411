//! In a page, the game. Otherwise the arguments, then a window or a command.

#[cfg(target_arch = "wasm32")]
fn main() {
    priests_and_ufos::platform::web::run();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    priests_and_ufos::cli::run(std::env::args_os().skip(1).collect())
}
