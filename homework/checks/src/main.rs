//! `checker NUMBER` checks one exercise. `cargo exercise` builds and runs it.

fn main() {
    homework_checks::run(&std::env::args().nth(1).expect("usage: checker NUMBER"));
}
