//! Choosing which of a student's files to mark.

use std::cmp::Reverse;

use encoding_rs::UTF_8;

use super::super::definition::Assignment;
use super::super::language::Language;
use super::files::File;

/// What the file that starts a whole program is likely to have.
const ENTRY_SIGNS: [&str; 5] = ["main", "__main__", "-main", "argv", "input"];
const COMMENT_STARTS: [&str; 6] = ["%", "#", "//", "/*", "*", ";"];
const DEFINING_WORDS: [&str; 10] = [
    "def", "defn", "function", "var", "let", "const", "public", "static", "int", "vector",
];

/// A file of code.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    /// Within the submission, with `/` between folders.
    pub path: String,
    pub text: String,
    pub language: &'a Language,
}

fn has_word(line: &str, word: &str) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    line.match_indices(word).any(|(at, _)| {
        !line[..at].ends_with(is_letter) && !line[at + word.len()..].starts_with(is_letter)
    })
}

impl Source<'_> {
    fn lines_with(&self, word: &str) -> impl Iterator<Item = (usize, &str)> {
        let is_comment = |line: &str| {
            COMMENT_STARTS
                .iter()
                .any(|start| line.trim_start().starts_with(start))
        };
        (1..)
            .zip(self.text.lines())
            .filter(move |(_, line)| has_word(line, word) && !is_comment(line))
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.lines_with(word).next().is_some()
    }

    /// The line that seems to define a function, or else the first that names it.
    pub fn line_of(&self, function: &str) -> Option<usize> {
        let defines = |(_, line): &(usize, &str)| {
            let before = line.split(function).next().unwrap_or_default();
            before.is_empty() || DEFINING_WORDS.iter().any(|word| has_word(before, word))
        };
        let found = self.lines_with(function).find(defines);
        found
            .or(self.lines_with(function).next())
            .map(|(line, _)| line)
    }

    /// How much of what the assignment asks for it seems to have.
    pub fn likelihood(&self, assignment: &Assignment) -> usize {
        match assignment.calls_functions() {
            true => assignment
                .calls()
                .iter()
                .filter(|call| self.mentions(call))
                .count(),
            false => ENTRY_SIGNS.iter().any(|sign| self.mentions(sign)).into(),
        }
    }
}

/// The files of code among these, the likeliest first.
pub fn sources<'a>(files: &[File], assignment: &'a Assignment) -> Vec<Source<'a>> {
    let source = |file: &File, language| {
        Some(Source {
            path: file.path.join("/"),
            text: UTF_8.decode(file.content.as_ref().ok()?).0.into_owned(),
            language,
        })
    };
    let by_ending = |file: &File| {
        let mut languages = assignment.languages.iter();
        source(
            file,
            languages.find(|language| language.has_file(file.name()))?,
        )
    };
    let mut sources: Vec<Source> = files.iter().filter_map(by_ending).collect();
    if let ([only], true) = (&assignment.languages[..], sources.is_empty()) {
        // With one language, `queens.pl.txt` can only be that.
        let is_text = |file: &&File| file.name().ends_with(".txt") || !file.name().contains('.');
        sources.extend(
            files
                .iter()
                .filter(is_text)
                .filter_map(|file| source(file, only)),
        );
        sources.retain(|source| source.likelihood(assignment) > 0);
    }
    sources.sort_by_cached_key(|source| Reverse(source.likelihood(assignment)));
    sources
}
