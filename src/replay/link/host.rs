//! The host is the web site that serves the game. This file tells its part of an address from our options.

use super::parse::Link;
use super::pieces::pieces;
use crate::addons::game::Catalogue;
use crate::replay::code::find_codes;

/// Whether `name=value` is a valid option of the game.
pub fn is_our_option(name: &str, value: &str, games: Catalogue) -> bool {
    Link::default().set(name, value, games) == Ok(true)
}

/// The query (the part after `?`) that a link to a replay must keep from `address`, because the host may need
/// it to serve the page. Empty if the query has only our own options.
pub fn hosts_query(address: &str, games: Catalogue) -> String {
    let query = address.split('#').next().unwrap_or_default().trim_start_matches('?');
    let is_ours = |(name, value): &(String, Option<String>)| {
        name.is_empty() || value.as_ref().is_some_and(|value| is_our_option(name, value, games))
    };
    if pieces(query, games).iter().all(is_ours) {
        return String::new();
    }
    // Remove replay codes and the student's ID. Someone who opens the copied link must not play as this
    // student.
    let is_kept = |piece: &&str| find_codes(piece).next().is_none() && !piece.starts_with("student=");
    let kept: Vec<&str> = query.split('&').filter(is_kept).collect();
    format!("?{}", kept.join("&"))
}
