//! The page of `web/page`, built into the binary: file by file for the server, and as one file to
//! hand out.

mod files;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

use self::files::FILES;

/// On a larger board the squares would be too small to see.
pub const LARGEST_BOARD: usize = 32;

/// What would end a `data:` address early, or the script element that holds it.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<').add(b'"').add(b'\\');

/// A file's media type and text.
pub fn file(name: &str) -> Option<(&'static str, &'static str)> {
    let &(_, text) = FILES.iter().find(|&&(other, _)| other == name)?;
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}

/// The player and one recording, as a page that needs no other file.
pub fn handout(recording: &Value) -> String {
    let of_kind = |ending| FILES.iter().filter(move |(name, _)| name.ends_with(ending));
    let style: String = of_kind(".css").map(|&(_, text)| text).collect();
    // A module at a `data:` address has no folder to import from, so an import map names them all.
    let module = |&(name, text): &(&str, &str)| {
        let text = text.replace("from \"./", "from \"queens/");
        let text = utf8_percent_encode(&text, ESCAPED);
        (
            format!("queens/{name}"),
            format!("data:text/javascript;charset=utf-8,{text}"),
        )
    };
    let map = json!({ "imports": of_kind(".js").map(module).collect::<Value>() });
    let modules = format!(
        "<script type=\"importmap\">{map}</script>\n<script type=\"module\">import \"queens/handout.js\";</script>"
    );
    let recording = recording.to_string().replace('<', "\\u003c");
    let recording =
        format!("<script type=\"application/json\" id=\"recording\">{recording}</script>");
    let (_, template) = file("handout.html").unwrap_or_default();
    template
        .replace("<!--style-->", &format!("<style>{style}</style>"))
        .replace("<!--modules-->", &modules)
        .replace("<!--recording-->", &recording)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_the_page_is_built_in() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page")).unwrap();
        for entry in folder {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert!(
                name.starts_with('.') || file(&name).is_some(),
                "{name} is missing"
            );
        }
    }
}
