//! Makes the one-file build: `index.html` with its scripts inside.

use anyhow::{Context, Result};

use crate::texts::Texts;

/// `scripts` holds the path by which `index` loads each script, and that script's code in parts.
/// Each part gets a tag of its own, so that it runs as soon as it has arrived.
pub fn one_file(index: &str, scripts: &[(&str, Vec<String>)], texts: &Texts) -> Result<String> {
    // What `index.html` shows until its scripts run is "build me". Here it can only mean a cut-short file.
    let (before, rest) = split(index, "<!-- unbuilt -->")?;
    let (_, after) = split(rest, "<!-- /unbuilt -->")?;
    let page = format!("{before}{}{after}", in_each_language("cut-short", texts)?);
    // Only a whole file has this, and it is seen only if no script may run.
    let (before, after) = split(&page, "<!-- whole -->")?;
    let mut page = format!(
        "{before}<div id=\"blocked\" class=\"waiting\">{}</div>{after}",
        in_each_language("blocked", texts)?
    );
    for (path, parts) in scripts {
        let (before, after) = split(&page, &format!("<script src=\"{path}\"></script>"))?;
        let tags: String =
            parts.iter().map(|code| format!("<script>\n{}</script>", escape_script(code))).collect();
        page = format!("{before}{tags}{after}");
    }
    Ok(page)
}

fn split<'a>(html: &'a str, marker: &str) -> Result<(&'a str, &'a str)> {
    html.split_once(marker).with_context(|| format!("index.html lacks `{marker}`"))
}

fn in_each_language(key: &str, texts: &Texts) -> Result<String> {
    let paragraphs = texts.iter().map(|(language, table)| {
        let text = table.get(key).with_context(|| format!("{language}/page.txt lacks `page.{key}`"))?;
        Ok(format!("<p lang=\"{language}\">{}</p>", text.replace('&', "&amp;").replace('<', "&lt;")))
    });
    paragraphs.collect()
}

/// Hides what would mislead HTML about where the script ends, as the HTML standard advises.
/// `\x3C` means `<` in strings and regular expressions alike.
pub fn escape_script(code: &str) -> String {
    let mut escaped = code.to_owned();
    let lowercase = code.to_ascii_lowercase();
    // Backwards, so that the places still to come do not move.
    for (at, _) in lowercase.rmatch_indices('<') {
        if ["<!--", "<script", "</script"].iter().any(|tag| lowercase[at..].starts_with(tag)) {
            escaped.replace_range(at..=at, "\\x3C");
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    const INDEX: &str =
        "<!-- unbuilt -->build me<!-- /unbuilt --><script src=\"a.js\"></script><!-- whole -->";

    fn build(index: &str) -> Result<String> {
        let texts =
            [("en".into(), [("cut-short".into(), "a < b".into()), ("blocked".into(), "c".into())].into())]
                .into();
        one_file(index, &[("a.js", vec!["f();".into(), "g();".into()])], &texts)
    }

    #[test]
    fn scripts_and_the_message_go_inside() {
        assert_eq!(
            build(INDEX).unwrap(),
            "<p lang=\"en\">a &lt; b</p><script>\nf();</script><script>\ng();</script><div id=\"blocked\" class=\"waiting\"><p lang=\"en\">c</p></div>"
        );
    }

    #[test]
    fn a_missing_marker_is_an_error() {
        for marker in ["<!-- unbuilt -->", "<!-- /unbuilt -->", "<!-- whole -->", "a.js"] {
            assert!(build(&INDEX.replace(marker, "")).is_err(), "{marker}");
        }
    }

    #[test]
    fn a_script_cannot_end_its_own_tag() {
        assert_eq!(escape_script("a < '魔<!--</SCRIPT>'"), r"a < '魔\x3C!--\x3C/SCRIPT>'");
    }
}
