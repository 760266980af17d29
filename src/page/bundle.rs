//! Putting a page, with its styles and modules, into one file: the handout, and the whole page.
//!
//! It needs only the standard library, so that `scripts/site.sh` can compile it alone in a second.

use std::collections::BTreeMap;

/// Where a page takes its data, such as a recording.
const DATA_MARK: &str = "<!--data-->";
const IMPORT: &str = "from \"";

/// The page of this name, with each file that it refers to in the place of the reference, and
/// `data` at its mark. `read` gives a file's text by its path in `web/page`.
pub fn bundle(page: &str, data: &str, read: &dyn Fn(&str) -> String) -> String {
    let inlined = |line: &str| {
        if let Some(sheet) = quoted_after("<link rel=\"stylesheet\" href=\"", line) {
            format!("<style>{}</style>\n", read(sheet))
        } else if let Some(module) = quoted_after("<script type=\"module\" src=\"", line) {
            let map = import_map(module, read);
            format!("{map}\n<script type=\"module\">import \"queens/{module}\";</script>\n")
        } else {
            line.replace(DATA_MARK, data)
        }
    };
    read(page).split_inclusive('\n').map(inlined).collect()
}

fn quoted_after<'a>(start: &str, line: &'a str) -> Option<&'a str> {
    Some(line.split_once(start)?.1.split_once('"')?.0)
}

/// A module at a `data:` address has no folder to import from, so an import map names them all.
fn import_map(entry: &str, read: &dyn Fn(&str) -> String) -> String {
    let (mut modules, mut wanted) = (BTreeMap::new(), vec![entry.to_owned()]);
    while let Some(module) = wanted.pop() {
        if modules.contains_key(&module) {
            continue;
        }
        let mut text = String::new();
        for line in read(&module).split_inclusive('\n') {
            // A comment imports only types.
            let is_code = line.starts_with(['i', 'e', '}']);
            match quoted_after(IMPORT, line).filter(|_| is_code) {
                Some(relative) => {
                    let path = resolved(&module, relative);
                    text += &line.replace(relative, &format!("queens/{path}"));
                    wanted.push(path);
                }
                None => text += line,
            }
        }
        modules.insert(module, escaped(&text));
    }
    let import =
        |(name, text)| format!("\"queens/{name}\": \"data:text/javascript;charset=utf-8,{text}\"");
    let imports: Vec<String> = modules.into_iter().map(import).collect();
    format!(
        "<script type=\"importmap\">{{\"imports\": {{\n{}\n}}}}</script>",
        imports.join(",\n")
    )
}

fn resolved(module: &str, relative: &str) -> String {
    let mut path: Vec<&str> = module.split('/').collect();
    path.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(path.pop()),
            _ => path.push(part),
        }
    }
    path.join("/")
}

/// Percent-encodes what would end a `data:` address early, or the JSON or the element that holds it.
fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for byte in text.bytes() {
        match byte {
            b' '..=b'~' if !br#"%#<"\"#.contains(&byte) => escaped.push(byte.into()),
            _ => escaped += &format!("%{byte:02X}"),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_gets_the_modules_that_it_reaches_and_no_others() {
        let read = |name: &str| {
            match name {
                "page.html" => "<script type=\"module\" src=\"a/one.js\"></script>\n<!--data-->",
                "a/one.js" => {
                    "import { b } from \"../b/two.js\";\n/** @import { T } from \"./types.js\" */"
                }
                "b/two.js" => "import {\n  a,\n} from \"../a/one.js\";\nconst end = '</script>é';",
                _ => panic!("{name} is not needed"),
            }
            .to_owned()
        };
        let page = bundle("page.html", "the data", &read);
        assert!(page.contains("import { b } from %22queens/b/two.js%22;"));
        assert!(page.contains("} from %22queens/a/one.js%22;%0Aconst end = '%3C/script>%C3%A9';"));
        assert!(page.ends_with("import \"queens/a/one.js\";</script>\nthe data"));
    }
}
