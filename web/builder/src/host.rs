//! Makes `host.js`: miniquad's loader, then the modules of `web/host/` joined into one classic script.
//!
//! A `file://` page cannot load modules. Ours follow four rules, so that they can be joined line by line:
//!
//! - An import is one line: `import { a, b } from "./x.js";`.
//! - An export is the word `export` before a declaration.
//! - No two modules have the same top-level name.
//! - A line inside a string needs no indent, and does not look like a comment, an import or an export.

use std::{collections::HashSet, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{files, project::Project, texts::Texts};

/// The page saves under `storage_name`. Pages on one site share their storage, so each program needs its own name.
pub fn script(project: &Project, texts: &Texts, storage_name: &str) -> Result<String> {
    let miniquad =
        project.crates.iter().find(|krate| krate.name == "miniquad").context("miniquad is not used")?;
    let loader = files::read(&miniquad.folder.join("js/gl.js"))?;
    let loader = code_lines(&loader).collect::<Vec<_>>().join("\n");
    let texts = serde_json::to_string(texts)?;
    let storage_name = serde_json::to_string(storage_name)?;
    let code = join_folder(&project.library.join("web/host"))?;
    // The loader needs its globals. Our names stay in a function, where they cannot clash with those.
    Ok(format!(
        "{loader}\n;(() => {{\nconst TEXTS = {texts};\nconst STORAGE_NAME = {storage_name};\n{code}}})();\n"
    ))
}

/// The code of a folder's `main.js`, and of all that it imports.
pub fn join_folder(folder: &Path) -> Result<String> {
    join("main.js", &|name| files::read(&folder.join(name)), &mut HashSet::new())
}

/// The code of module `name`, after that of all it imports, leaving out the modules already `seen`.
fn join(name: &str, read: &impl Fn(&str) -> Result<String>, seen: &mut HashSet<String>) -> Result<String> {
    if !seen.insert(name.to_owned()) {
        return Ok(String::new());
    }
    let (mut imports, mut body) = (String::new(), String::new());
    for line in code_lines(&read(name)?) {
        let unfit = || format!("{name}: cannot join `{line}`; web/builder/src/host.rs has the rules");
        if line.starts_with("import ") {
            imports += &join(imported_file(line).with_context(unfit)?, read, seen)?;
        } else {
            ensure!(
                !["export default ", "export {", "export *"].iter().any(|x| line.starts_with(x)),
                unfit()
            );
            body.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    Ok(imports + &body)
}

/// The `x.js` of `import { a } from "./x.js";`.
fn imported_file(line: &str) -> Option<&str> {
    let (names, file) = line.strip_prefix("import {")?.strip_suffix("\";")?.split_once("} from \"./")?;
    (!names.contains(" as ")).then_some(file)
}

/// The lines of `source`, without their indents and without comments that start a line.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut in_block = false;
    let code = source.lines().map(str::trim).filter_map(move |line| {
        if in_block || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, code)| code);
            in_block = after.is_none();
            after
        } else {
            (!line.starts_with("//")).then_some(line)
        }
    });
    code.filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(main: &str) -> Result<String> {
        let read = |name: &str| match name {
            "a.js" => Ok("import { b } from \"./b.js\";\nexport const a = b;".to_owned()),
            "b.js" => Ok("export const b = 1;".to_owned()),
            _ => Ok(main.to_owned()),
        };
        join("main.js", &read, &mut HashSet::new())
    }

    #[test]
    fn each_module_comes_once_and_before_its_users() {
        let main = "import { a } from \"./a.js\";\nimport { b } from \"./b.js\";\nf(a, b);";
        assert_eq!(joined(main).unwrap(), "const b = 1;\nconst a = b;\nf(a, b);\n");
    }

    #[test]
    fn comments_go_and_code_stays() {
        let main = "// why\n/**\n * import x\n */\nf(\"a://b\")\n  * 2;\n  /** @type {T} */ (x).g();";
        assert_eq!(joined(main).unwrap(), "f(\"a://b\")\n* 2;\n (x).g();\n");
    }

    #[test]
    fn what_cannot_be_joined_is_an_error() {
        for line in ["import {", "import { a as c } from \"./a.js\";", "export default 1;", "export { a };"] {
            assert!(joined(line).is_err(), "{line}");
        }
    }
}
