//! The tests that take long: simulations, and checks of every screen and every puzzle.
//! Plain `cargo test` leaves them out. Run them with `cargo test --test slow`.

mod balance;
#[path = "../common/mod.rs"]
mod common;
mod hints;
mod layout;
mod models;
mod monkey;
mod picking;
mod quiz;
mod tabs;
mod xray;
