//! Makes `teacher.html`: `web/teacher/page.html` with its style, script, guide, game and SCORM launcher inside.

use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::{files, host::join_folder, page::escape_script};

/// `game` is the one-file build, and `module` is the teacher's WebAssembly, gzipped.
pub fn page(root: &Path, game: &str, module: &[u8], notices: &str) -> Result<String> {
    let read = |path: &str| files::read(&root.join("web").join(path));
    let launcher = with_script(&read("scorm/index.html")?, &join_folder(&root.join("web/scorm"))?)?;
    let packed =
        serde_json::json!({ "game": game, "launcher": launcher, "module": BASE64_STANDARD.encode(module) });
    let code = join_folder(&root.join("web/teacher"))?;
    let code = format!("const PACKED = {packed};\n{code}/*\n{}*/\n", notices.replace("*/", "* /"));

    let style = format!("<style>\n{}{}</style>", read("course.css")?, read("teacher/page.css")?);
    let mut page = replace(&read("teacher/page.html")?, "<!-- style -->", &style)?;
    for name in ["teaching.md", "teaching.zh.md"] {
        page = replace(
            &page,
            &format!("<!-- {name} -->"),
            &guide(&files::read(&root.join("docs").join(name))?),
        )?;
    }
    with_script(&page, &code)
}

/// The guide as HTML. The page has its own title and its own language button, so the guide's first two
/// blocks are left out. A link becomes plain text, because the teacher does not have the other docs.
fn guide(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    let body = events.skip_while(|event| *event != Event::End(TagEnd::Paragraph)).skip(1);
    let events = body.filter_map(|event| match event {
        Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => None,
        Event::Start(Tag::Heading { level, .. }) => Some(Event::Html(format!("<h{}>", below(level)).into())),
        Event::End(TagEnd::Heading(level)) => Some(Event::Html(format!("</h{}>", below(level)).into())),
        event => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    // A screen reader would announce an empty heading cell as a heading.
    html.replace("<th></th>", "<td></td>")
}

/// The guide is a section of the page, so its headings are one level lower.
fn below(level: HeadingLevel) -> usize {
    level as usize + 1
}

fn with_script(html: &str, code: &str) -> Result<String> {
    replace(
        html,
        "<!-- script -->",
        &format!("<script>\n(() => {{\n\"use strict\";\n{}}})();\n</script>", escape_script(code)),
    )
}

fn replace(html: &str, marker: &str, with: &str) -> Result<String> {
    ensure!(html.contains(marker), "a page lacks `{marker}`");
    Ok(html.replacen(marker, with, 1))
}
