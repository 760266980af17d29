//! Holds the imports of `src/` to the layers that `docs/architecture.md` states.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// A module's path below the crate, which is empty for `lib.rs`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// They import the public names, which `front_ends.rs` checks.
const FRONT_ENDS: [&str; 2] = ["cli", "page"];

fn stated_layers() -> BTreeMap<&'static str, u32> {
    let row = |line: &'static str| {
        let mut cells = line.split('|').map(str::trim).skip(1);
        let layer = cells.next()?.parse().ok()?;
        Some((cells.next()?.trim_matches(['`', '/']), layer))
    };
    let page = include_str!("../../docs/architecture.md");
    page.lines().filter_map(row).collect()
}

/// Each module's code, without its comments and its tests.
fn sources() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for file in WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let name = file.file_name().to_str().unwrap();
        if !name.ends_with(".rs") || name.ends_with("tests.rs") || name == "main.rs" {
            continue;
        }
        let path = file.path().strip_prefix(&root).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = parts.filter(|part| part != "mod" && part != "lib");
        let text = fs::read_to_string(file.path()).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        sources.insert(module.collect(), code.collect::<Vec<_>>().join("\n"));
    }
    sources
}

/// The paths at the start of some code: one, or several for `a::{b, c}`. That of a function which is
/// called ends in `(`, so that `crate::count(…)` is not taken for the module.
fn paths_at(code: &str) -> Vec<String> {
    let is_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let (stem, rest) = code.split_at(code.find(|c| !is_path(c)).unwrap_or(code.len()));
    match rest.strip_prefix('{').filter(|_| stem.ends_with("::")) {
        Some(list) => {
            let names = list[..list.find('}').unwrap()].split(',').map(str::trim);
            let names = names.filter(|name| !name.is_empty());
            names.map(|name| format!("{stem}{name}")).collect()
        }
        None if rest.starts_with('(') => vec![format!("{stem}(")],
        None => vec![stem.to_owned()],
    }
}

fn imports(sources: &BTreeMap<Module, String>) -> Imports {
    let mut imports = Imports::new();
    for (module, code) in sources {
        let found = imports.entry(module.clone()).or_default();
        let children = sources.keys().filter_map(|other| match other.split_last() {
            Some((child, parent)) if parent == module => Some(child.as_str()),
            _ => None,
        });
        for first in ["crate", "super", "self"].into_iter().chain(children) {
            for (at, _) in code.match_indices(&format!("{first}::")) {
                if code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == ':') {
                    continue;
                }
                for path in paths_at(&code[at..]) {
                    let mut target = module.clone();
                    for part in path.split("::") {
                        match part {
                            "crate" => target.clear(),
                            "super" => drop(target.pop()),
                            "self" => {}
                            _ => target.push(part.to_owned()),
                        }
                    }
                    while !sources.contains_key(&target) && target.pop().is_some() {}
                    found.extend((target != *module).then_some(target));
                }
            }
        }
    }
    imports
}

fn breaches(imports: &Imports, layers: &BTreeMap<&str, u32>) -> Vec<String> {
    let layer = |module: &Module| layers[module[0].as_str()];
    let mut breaches = Vec::new();
    for (module, targets) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        for target in targets {
            let is_allowed = match target.first() {
                None => FRONT_ENDS.contains(&module[0].as_str()),
                Some(top) => *top == module[0] || layer(target) > layer(module),
            };
            let names = || [module, target].map(|module| module.join("::"));
            breaches.extend((!is_allowed).then(|| names().join(" imports crate::")));
        }
    }
    breaches
}

/// The modules that are on a circle, or between two.
fn entangled(mut imports: Imports) -> Vec<String> {
    imports.remove(&Module::new());
    loop {
        let left: BTreeSet<Module> = imports.keys().cloned().collect();
        let imported: BTreeSet<Module> = imports.values().flatten().cloned().collect();
        imports.retain(|module, targets| imported.contains(module) && !targets.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.iter().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn imports_run_downwards_and_never_in_a_circle() {
    let (imports, layers) = (imports(&sources()), stated_layers());
    let tops: BTreeSet<&str> = imports
        .keys()
        .filter_map(|module| Some(module.first()?.as_str()))
        .collect();
    assert_eq!(tops, layers.keys().copied().collect());
    assert_eq!(breaches(&imports, &layers), [""; 0]);
    assert_eq!(entangled(imports), [""; 0]);
}

#[test]
fn a_breach_and_a_circle_are_found() {
    let sources = [
        ("", ""),
        ("board", "fn size() { crate::count(8); }"),
        ("count", "use self::{cost, job};"),
        (
            "count/cost",
            "use super::job::Job; use crate::board::Puzzle;",
        ),
        ("count/job", "use super::Kernel;"),
        ("error", "use crate::{\n    board::Square,\n};"),
    ];
    let module = |path: &str| path.split_terminator('/').map(String::from).collect();
    let imports = imports(
        &sources
            .map(|(path, code)| (module(path), code.to_owned()))
            .into(),
    );
    assert_eq!(
        breaches(&imports, &stated_layers()),
        ["board imports crate::", "error imports crate::board"]
    );
    assert_eq!(entangled(imports), ["count", "count::cost", "count::job"]);
}
