//! The long simulations. Plain `cargo test` leaves them out. Run them with `cargo test --test slow`.

mod balance;
#[path = "../common/mod.rs"]
mod common;
mod models;
mod monkey;
mod quiz;
