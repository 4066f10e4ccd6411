//! Changes one function's body in a Rust file. The rest of the file stays exactly as it is.

use anyhow::{Context, Result, bail};
use std::fs;
use std::ops::Range;
use std::path::Path;
use syn::{ImplItem, Item};

pub fn edit_file(file: &Path, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let apply = || -> Result<()> { Ok(fs::write(file, edit(&fs::read_to_string(file)?)?)?) };
    apply().with_context(|| format!("cannot change {}", file.display()))
}

/// `edit` is given the code between the function's braces, and returns the new code.
pub fn edit_body(file: &Path, function: &str, edit: impl FnOnce(&str) -> String) -> Result<()> {
    edit_file(file, |source| {
        let between_braces = find_body(source, function)?;
        let body = &source[between_braces.clone()];
        // The white space next to the braces is kept, so the new code is indented correctly.
        let start = between_braces.end - body.trim_start().len();
        let end = start + body.trim().len();
        Ok(format!("{}{}{}", &source[..start], edit(&source[start..end]), &source[end..]))
    })
}

/// The bytes between the braces of the one function or method that is called `name`.
pub fn find_body(source: &str, name: &str) -> Result<Range<usize>> {
    let mut bodies = Vec::new();
    for item in syn::parse_file(source)?.items {
        match item {
            Item::Fn(function) if function.sig.ident == name => bodies.push(function.block.brace_token),
            Item::Impl(methods) => bodies.extend(methods.items.into_iter().filter_map(|item| match item {
                ImplItem::Fn(method) if method.sig.ident == name => Some(method.block.brace_token),
                _ => None,
            })),
            _ => {}
        }
    }
    let [braces] = &bodies[..] else {
        bail!("it has {} functions called `{name}` instead of 1", bodies.len())
    };
    Ok(braces.span.open().byte_range().end..braces.span.close().byte_range().start)
}
