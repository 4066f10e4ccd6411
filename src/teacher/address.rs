//! Adds an assignment's options to the address at which a teacher has put the game.

use super::words;
use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use crate::replay::link::{Link, is_our_option};

/// The link to the game at `address` with the options in `query`, or why no such link would work.
pub fn link_to(address: &str, query: &str, games: Catalogue, language: Language) -> Result<String, String> {
    let address = address.split('#').next().unwrap_or_default();
    let (path, old_query) = address.split_once('?').unwrap_or((address, ""));
    if is_a_sites_page(path) {
        return Err(language.say(words::NOT_A_FILE));
    }
    // Our options from an earlier link are removed. The site's own stay, because it may need them to serve the file.
    let is_ours =
        |piece: &str| piece.split_once('=').is_some_and(|(name, value)| is_our_option(name, value, games));
    let sites: Vec<&str> =
        old_query.split('&').filter(|piece| !piece.is_empty() && !is_ours(piece)).collect();
    let link = if sites.is_empty() {
        format!("{path}?{query}")
    } else {
        format!("{path}?{}#{query}", sites.join("&"))
    };
    if Link::parse(&link, games).is_ok_and(|parsed| Link::parse(query, games) == Ok(parsed)) {
        Ok(link)
    } else {
        Err(language.say(words::ADDRESS_CLASHES))
    }
}

/// Moodle's `view.php` and Canvas's `/courses/1/files/2` show a file in a frame, without the link's options.
fn is_a_sites_page(path: &str) -> bool {
    let last = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    last == "view.php"
        || path.contains("/courses/") && path.contains("/files/") && last.parse::<u64>().is_ok()
}
