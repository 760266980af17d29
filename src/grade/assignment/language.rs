//! How the programs of a language are built and run.

use std::collections::BTreeMap;

use serde::Deserialize;

macro_rules! drivers {
    ($($language:literal: $name:literal,)*) => {
        &[$(($language, $name, include_str!(concat!("drivers/", $name))),)*]
    };
}

/// A language, the name of a file that its commands use, and the file.
const DRIVERS: &[(&str, &str, &str)] = drivers! {
    "prolog": "driver.pl",
    "python": "driver.py",
    "javascript": "driver.cjs",
    "java": "QueensBuild.java",
    "java": "QueensDriver.java",
    "c++": "prelude.hpp",
    "c++": "driver.cpp",
    "clojure": "driver.clj",
    "clojure": "program.clj",
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub name: String,
    pub endings: Vec<String>,
    pub install: Option<String>,
    /// Seconds that a process needs before any of the student's code runs.
    #[serde(default)]
    pub startup: u16,
    #[serde(default)]
    pub probe: Vec<String>,
    #[serde(default)]
    build: Vec<String>,
    run: Vec<String>,
    driver: Option<Commands>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Commands {
    #[serde(default)]
    pub build: Vec<String>,
    pub run: Vec<String>,
}

impl Language {
    pub fn shipped() -> BTreeMap<String, Self> {
        toml::from_str(include_str!("shipped/languages.toml"))
            .expect("every assignment's test reads it")
    }

    /// Those that call functions, or else those for a whole program.
    pub fn commands(&self, calls_functions: bool) -> Option<Commands> {
        match calls_functions {
            true => self.driver.clone(),
            false => Some(Commands {
                build: self.build.clone(),
                run: self.run.clone(),
            }),
        }
    }

    /// The name and the text of each file that its commands use.
    pub fn driver_files(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let own = DRIVERS.iter().filter(|driver| driver.0 == self.name);
        own.map(|&(_, name, text)| (name, text))
    }

    pub fn has_file(&self, name: &str) -> bool {
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        let is_it = |own: &String| own.trim_start_matches('.').eq_ignore_ascii_case(ending);
        self.endings.iter().any(is_it)
    }
}

/// A word of a command with its placeholders filled. That is done in one pass, since a student's file may have a placeholder in its name.
pub fn filled(mut word: &str, values: &[(&str, String)]) -> String {
    let mut filled = String::new();
    while let Some(next) = word.chars().next() {
        let own = &word[..next.len_utf8()];
        let found = values
            .iter()
            .find(|(placeholder, _)| word.starts_with(placeholder));
        let (taken, given) = found.map_or((own, own), |(placeholder, value)| (placeholder, value));
        filled += given;
        word = &word[taken.len()..];
    }
    filled
}
