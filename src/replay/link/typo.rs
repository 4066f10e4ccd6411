//! Recognises an option name that has a typing mistake, so that it is not ignored as a name of the host site.

/// Whether `typed` is `name` with one mistake: one letter missing, added or changed, or two letters swapped.
pub fn is_near(typed: &str, name: &str) -> bool {
    // If only the first letter differs, it is probably another word: `name` is not `game`, and `code` is not
    // `mode`.
    let is_another_word = typed.len() == name.len() && typed.get(1..) == name.get(1..);
    typed.len().abs_diff(name.len()) <= 1 && !is_another_word && strsim::osa_distance(typed, name) == 1
}

/// If `typed` is `name` and a value with no `=` between them, returns the value. For example, `help-off`,
/// `help:off` and `helpoff` all give `off`.
pub fn value_without_equals<'a>(typed: &'a str, name: &str) -> Option<&'a str> {
    Some(typed.strip_prefix(name)?.trim_start_matches(['-', '_', ':', ' ', '+']))
}
