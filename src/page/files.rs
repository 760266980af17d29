//! The files of `web/page`, built into the library.

use include_dir::{Dir, include_dir};

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

/// One of the page's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PageFile {
    /// Its type, as a browser must be told it.
    pub media_type: &'static str,
    /// What it holds.
    pub text: &'static str,
}

/// The page's file at this path. The page starts at `index.html`.
///
/// ```
/// let start = queens::page::file("index.html").unwrap();
/// assert_eq!(start.media_type, "text/html; charset=utf-8");
/// assert_eq!(queens::page::file("../Cargo.toml"), None);
/// ```
pub fn file(name: &str) -> Option<PageFile> {
    // What an editor leaves in the folder is hidden or of no known type.
    let file = FOLDER
        .get_file(name)
        .filter(|_| !name.split('/').any(|part| part.starts_with('.')))?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => return None,
    };
    Some(PageFile {
        media_type,
        text: file.contents_utf8()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_the_page_is_built_in_with_a_known_type() {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/web/page/");
        for entry in walkdir::WalkDir::new(root).into_iter().map(Result::unwrap) {
            let name = entry
                .path()
                .strip_prefix(root)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/");
            let is_shown = entry.file_type().is_file()
                && !entry.file_name().to_str().unwrap().starts_with('.');
            assert_eq!(file(&name).is_some(), is_shown, "{name}");
        }
    }
}
