//! The compilers and interpreters that a class needs, found and tried before any student's code runs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::super::language::{Commands, Language};
use super::super::options::Terms;
use crate::error::{Error, Result};
use crate::grade::quoting::last_lines;
use crate::grade::sandbox::cell::Cell;
use crate::grade::sandbox::confinement::Confinement;
use crate::grade::sandbox::run::{Ending, Launch};
use crate::grade::sandbox::setup::Sandbox;
use crate::runtime::control::Control;

/// Of processor time, for a build or a probe.
pub const BUILD_TIME: Duration = Duration::from_secs(60);

pub struct Toolchain {
    pub commands: Commands,
    pub running: Sandbox,
    /// A compiler has the usual room, however little the runs have.
    pub building: Sandbox,
    programs: BTreeMap<String, PathBuf>,
}

impl Toolchain {
    pub fn find(
        language: &Language,
        calls_functions: bool,
        sandbox: &Sandbox,
        terms: &Terms,
        control: &Control,
    ) -> Result<Self> {
        let commands = language
            .commands(calls_functions)
            .expect("the assignment was refused without them");
        let (mut running, mut programs) = (sandbox.clone(), BTreeMap::new());
        let firsts = [&language.probe, &commands.build, &commands.run].map(|words| words.first());
        for name in firsts
            .into_iter()
            .flatten()
            .filter(|name| !name.contains('{'))
        {
            let found = running
                .admit_program(name.as_ref())
                .filter(|program| program.exists());
            let program = found.and_then(|program| std::path::absolute(program).ok());
            let missing = || {
                unusable(
                    language,
                    name,
                    io::ErrorKind::NotFound,
                    "it is not installed",
                )
            };
            programs.insert(name.clone(), program.ok_or_else(missing)?);
        }
        // Clojure's command is a script that starts it.
        running.admit_on_path("java");
        let (mut building, usual) = (running.clone(), Confinement::default());
        building.rules.memory_limit = Some(usual.memory().max(running.rules.memory()));
        building.rules.file_limit = Some(usual.file_bytes().max(running.rules.file_bytes()));
        building.rules.process_limit = Some(usual.processes().max(running.rules.processes()));
        let toolchain = Self {
            commands,
            running,
            building,
            programs,
        };
        toolchain.probe(language, terms, control)?;
        Ok(toolchain)
    }

    /// The word, or the program that it names.
    pub fn program(&self, word: OsString) -> OsString {
        let found = word.to_str().and_then(|name| self.programs.get(name));
        found.map_or(word, Into::into)
    }

    fn probe(&self, language: &Language, terms: &Terms, control: &Control) -> Result<()> {
        let Some((name, arguments)) = language.probe.split_first() else {
            return Ok(());
        };
        let cell = Cell::new(&self.running)?;
        let own = cell.fresh_folder()?;
        let program = self.program(name.into());
        let launch = Launch {
            sandbox: &self.running,
            cell: &cell,
            words: [program]
                .into_iter()
                .chain(arguments.iter().map(Into::into))
                .collect(),
            input: None,
            own: own.path(),
            starts_in_own: false,
            writes: None,
            time_limit: BUILD_TIME,
            output_limit: terms.output.max(1 << 20),
            control,
        };
        let ran = launch.run()?;
        let cause = match ran.ending {
            Ending::Exited(status) if status.success() => return Ok(()),
            Ending::OverLimit(rule) => rule,
            _ => last_lines(&[&ran.output, ran.errors.as_bytes()].concat()).join(" "),
        };
        let cause = format!("it does not work within the limits and the confinement ({cause})");
        Err(unusable(language, name, io::ErrorKind::Other, &cause))
    }
}

fn unusable(language: &Language, program: &str, kind: io::ErrorKind, cause: &str) -> Error {
    let cure = language
        .install
        .as_ref()
        .map_or(String::new(), |cure| format!("; {cure}"));
    Error::CannotRun {
        program: program.into(),
        kind,
        message: format!("{cause}, so nothing was marked{cure}"),
    }
}
