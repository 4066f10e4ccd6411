//! Makes `teacher.html`: `web/teacher/page.html` with its style, its script, the game and the SCORM launcher inside.

use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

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
    with_script(&replace(&read("teacher/page.html")?, "<!-- style -->", &style)?, &code)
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
