//! The part of an address that belongs to the site which serves the game.

use super::parse::Link;
use super::pieces::pieces;
use crate::addons::game::Catalogue;
use crate::replay::code::find_codes;

/// Whether the game would take `name=value` as one of its own options.
pub fn is_our_option(name: &str, value: &str, games: Catalogue) -> bool {
    Link::default().set(name, value, games) == Ok(true)
}

/// The query that a link to a replay must keep from `address`, since the host may need it to serve the page.
/// Empty if it holds only our own options.
pub fn hosts_query(address: &str, games: Catalogue) -> String {
    let query = address.split('#').next().unwrap_or_default().trim_start_matches('?');
    let is_ours = |(name, value): &(String, Option<String>)| {
        name.is_empty() || value.as_ref().is_some_and(|value| is_our_option(name, value, games))
    };
    if pieces(query, games).iter().all(is_ours) {
        return String::new();
    }
    // Whoever opens the copied link must not become this student.
    let is_kept = |piece: &&str| find_codes(piece).next().is_none() && !piece.starts_with("student=");
    let kept: Vec<&str> = query.split('&').filter(is_kept).collect();
    format!("?{}", kept.join("&"))
}
