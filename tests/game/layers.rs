//! The layers of `src/`, as `docs/architecture.md` gives them, read from what each file really names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::Visit;

/// A module's path from the crate's root, such as `["engine", "pool"]`.
type Module = Vec<String>;

/// What one file names.
#[derive(Default)]
struct Names {
    paths: Vec<Vec<String>>,
    /// What it only passes on with `pub use`, by name. That is no import of its own.
    passed_on: BTreeMap<String, Vec<String>>,
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for path in flatten(&item.tree) {
            if matches!(item.vis, syn::Visibility::Public(_)) {
                self.passed_on.insert(path[path.len() - 1].clone(), path);
            } else {
                self.paths.push(path);
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// A module inside a file holds its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn flatten(tree: &syn::UseTree) -> Vec<Vec<String>> {
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree)
            .into_iter()
            .map(|rest| [vec![path.ident.to_string()], rest].concat())
            .collect(),
        syn::UseTree::Group(group) => group.items.iter().flat_map(flatten).collect(),
        syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![vec![ident.to_string()]]
        }
        syn::UseTree::Glob(_) => vec![Vec::new()],
    }
}

fn read(folder: &Path, module: &Module, files: &mut BTreeMap<Module, Names>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [&module[..], std::slice::from_ref(&name)].concat();
        if path.is_dir() {
            read(&path, &inner, files);
        } else {
            let mut names = Names::default();
            names.visit_file(&syn::parse_file(&std::fs::read_to_string(&path).unwrap()).unwrap());
            files.insert(if name == "mod" || name == "lib" { module.clone() } else { inner }, names);
        }
    }
}

/// The file that defines what `path` names in `from`. It is `from` itself for what lies outside the crate.
fn resolve(from: &Module, path: &[String], files: &BTreeMap<Module, Names>) -> Module {
    let mut module = from.clone();
    for name in path {
        let inner = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if files.contains_key(&inner) => module = inner,
            _ => {
                return files[&module]
                    .passed_on
                    .get(name)
                    .map_or(module.clone(), |path| resolve(&module, path, files));
            }
        }
    }
    module
}

/// Each file with those that it imports, as `engine::pool`.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut files = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut files);
    let imported = |(from, names): (&Module, &Names)| {
        let others = names.paths.iter().map(|path| resolve(from, path, &files)).filter(|other| other != from);
        (from.join("::"), others.map(|other| other.join("::")).collect())
    };
    files.iter().map(imported).collect()
}

#[test]
fn each_layer_imports_only_what_lies_under_it() {
    let allowed = [
        ("engine", &["engine"][..]),
        ("games::crossing", &["engine", "games::crossing"]),
        ("games::ufo", &["engine", "games::ufo"]),
        ("shell", &["engine", "shell"]),
        ("grading", &["engine", "shell", "grading"]),
        ("platform", &["engine", "shell", "platform"]),
    ];
    let imports = imports();
    assert!(imports["shell::director"].contains("shell::replay::record"), "a name is followed to its file");
    for (file, imported) in &imports {
        for (_, lower) in allowed.iter().filter(|(layer, _)| file.starts_with(layer)) {
            for other in imported {
                assert!(lower.iter().any(|layer| other.starts_with(layer)), "{file} imports {other}");
            }
        }
    }
}

#[test]
fn no_screen_is_given_the_director() {
    for (file, imported) in imports() {
        let is_a_screen = file.starts_with("shell::screens") || file.starts_with("shell::xray");
        assert!(!is_a_screen || !imported.contains("shell::director"), "{file}");
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let mut imports = imports();
    // The one exception: a sequence is an action that holds actions.
    assert!(imports.get_mut("engine::actions::sequence").unwrap().remove("engine::actions::action"));
    // Takes away the files that import nothing which is left, until only rings remain.
    while let Some(file) =
        imports.keys().find(|file| imports[*file].iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&file.clone());
    }
    assert_eq!(imports.keys().collect::<Vec<_>>(), [""; 0]);
}
