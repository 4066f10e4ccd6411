//! Tells a mistyped option from a name that belongs to the host site.

/// Whether `typed` is `name` with one slip: a letter left out, added or changed, or two swapped.
pub fn is_near(typed: &str, name: &str) -> bool {
    // With another first letter it is another word, such as `name` or `code`.
    let is_another_word = typed.len() == name.len() && typed.get(1..) == name.get(1..);
    typed.len().abs_diff(name.len()) <= 1 && !is_another_word && strsim::osa_distance(typed, name) == 1
}

/// The value in `help-off`, `help:off` or `helpoff`, if `typed` is `name` with no `=` after it.
pub fn value_without_equals<'a>(typed: &'a str, name: &str) -> Option<&'a str> {
    Some(typed.strip_prefix(name)?.trim_start_matches(['-', '_', ':', ' ', '+']))
}
