//! One of a student's files of code: put in a folder with the rest, built, and then called or run.

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::super::definition::Assignment;
use super::super::intake::source::Source;
use super::super::intake::submission::File;
use super::super::language::filled;
use super::super::options::Terms;
use super::super::part::Part;
use super::super::results::{Finding, Outcome};
use super::channel::{Channel, Message};
use super::furnishing::{helpers, put_drivers, put_files};
use super::reply::Reply;
use super::steps::{call_of, reply, split};
use super::toolchain::{BUILD_TIME, Toolchain};
use super::wording::Wording;
use crate::error::{Error, Result};
use crate::grade::quoting::one_line;
use crate::grade::sandbox::cell::Cell;
use crate::grade::sandbox::run::{Ending, Launch, Ran};
use crate::runtime::control::Control;

/// The least room for the answers of a run, and for what a build prints.
const ANSWER_BYTES: usize = 16 << 20;
/// Loading may take so many times as long as a call, since it may run a demonstration.
const LOADING_FACTOR: u32 = 2;

/// What all the students of a class share.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub assignment: &'a Assignment,
    pub terms: &'a Terms,
    pub control: &'a Control,
}

pub struct Workshop<'a> {
    setting: Setting<'a>,
    toolchain: &'a Toolchain,
    source: &'a Source<'a>,
    /// The other files of its language that are no programs themselves.
    helpers: Vec<String>,
    /// It has the student's `files`, and in `work` the drivers and what is built.
    own: TempDir,
    cell: Cell,
    /// Why nothing can be called.
    fatal: Option<Finding>,
    has_run: bool,
    pub notes: Vec<String>,
}

impl<'a> Workshop<'a> {
    pub fn build(
        setting: Setting<'a>,
        toolchain: &'a Toolchain,
        files: &[File],
        sources: &[Source],
        source: &'a Source<'a>,
    ) -> Result<Self> {
        let cell = Cell::new(&toolchain.running)?;
        let own = cell.fresh_folder()?;
        let mut workshop = Self {
            setting,
            toolchain,
            source,
            helpers: helpers(sources, source),
            own,
            cell,
            fatal: None,
            has_run: false,
            notes: Vec::new(),
        };
        if !put_files(&workshop.files(), files, sources, source)? {
            workshop.fatal = Some(Wording::of_unusable_name(&source.path));
        }
        put_drivers(&workshop.work(), source.language)?;
        workshop.cell.hand_over(workshop.own.path())?;
        if toolchain.commands.build.is_empty() || workshop.fatal.is_some() {
            return Ok(workshop);
        }
        let launch = Launch {
            sandbox: &toolchain.building,
            starts_in_own: true,
            writes: Some(workshop.own.path().to_owned()),
            time_limit: BUILD_TIME,
            output_limit: ANSWER_BYTES,
            ..workshop.launch(&toolchain.commands.build, 0)
        };
        let ran = launch.run()?;
        workshop.fatal = workshop.wording().of_build(&ran);
        // A build is not allowed to change a file's mode.
        #[cfg(unix)]
        if workshop
            .program()
            .symlink_metadata()
            .is_ok_and(|about| about.is_file())
        {
            let (program, mode) = (
                workshop.program(),
                std::os::unix::fs::PermissionsExt::from_mode(0o700),
            );
            std::fs::set_permissions(&program, mode).map_err(Error::in_file(&program))?;
        }
        Ok(workshop)
    }

    fn files(&self) -> PathBuf {
        self.own.path().join("files")
    }

    fn work(&self) -> PathBuf {
        self.own.path().join("work")
    }

    fn program(&self) -> PathBuf {
        self.own
            .path()
            .join(format!("program{}", env::consts::EXE_SUFFIX))
    }

    fn wording(&self) -> Wording<'_> {
        Wording {
            folder: self.files(),
            source: self.source,
            terms: self.setting.terms,
        }
    }

    /// The command with its placeholders filled.
    fn words(&self, command: &[String], size: usize) -> Vec<OsString> {
        let calls = self.setting.assignment.calls();
        let text = |path: PathBuf| path.to_string_lossy().into_owned();
        let values = [
            ("{}", size.to_string()),
            ("{{}}", "{}".to_owned()),
            ("{work}", text(self.work())),
            ("{program}", text(self.program())),
            ("{source}", text(self.files().join(&self.source.path))),
            (
                "{calls}",
                calls
                    .iter()
                    .map(|call| format!("QUEENS_CALL({call})"))
                    .collect(),
            ),
        ];
        let mut words = Vec::new();
        for word in command {
            match word.as_str() {
                "{helpers}" => words.extend(
                    self.helpers
                        .iter()
                        .map(|name| self.files().join(name).into()),
                ),
                _ => words.push(filled(word, &values).into()),
            }
        }
        if let Some(first) = words.first_mut() {
            *first = self.toolchain.program(std::mem::take(first));
        }
        words
    }

    fn launch(&self, command: &[String], size: usize) -> Launch<'_> {
        Launch {
            sandbox: &self.toolchain.running,
            cell: &self.cell,
            words: self.words(command, size),
            input: None,
            own: self.own.path(),
            starts_in_own: false,
            writes: None,
            time_limit: self.setting.terms.time(size).saturating_add(self.startup()),
            output_limit: self.setting.terms.output,
            control: self.setting.control,
        }
    }

    fn startup(&self) -> Duration {
        Duration::from_secs(self.source.language.startup.into())
    }

    /// The replies to as many of these requests as one process gets through, which is at least the first.
    /// Nothing that the code says is noted from a process that knows hidden sizes.
    pub fn ask(&mut self, requests: &[(&Part, usize)], are_hidden: bool) -> Result<Vec<Reply>> {
        if let Some(fatal) = &self.fatal {
            return Ok(vec![Reply::failed(fatal.clone()); requests.len()]);
        }
        let replies = match requests[0] {
            (Part { call: None, .. }, size) => self.run_program(size).map(|reply| vec![reply]),
            _ => self.call_functions(requests, are_hidden),
        };
        // Without Landlock a run can remove what was built, which must not stop the class.
        match (replies, std::mem::replace(&mut self.has_run, true)) {
            (
                Err(Error::CannotRun {
                    kind: ErrorKind::NotFound | ErrorKind::PermissionDenied,
                    ..
                }),
                true,
            ) => {
                let cause = "an earlier run has damaged its own program";
                Ok(vec![Reply::failed(Finding::new(
                    Outcome::RaisedError,
                    cause,
                ))])
            }
            (replies, _) => replies,
        }
    }

    pub fn place_at_definition(&self, finding: &mut Finding, part: &Part) {
        self.wording().place_at_definition(finding, part);
    }

    fn run_program(&self, size: usize) -> Result<Reply> {
        let launch = Launch {
            input: Some(size),
            ..self.launch(&self.toolchain.commands.run, size)
        };
        let ran = launch.run()?;
        let has_succeeded = matches!(ran.ending, Ending::Exited(status) if status.success());
        Ok(Reply {
            failure: (!has_succeeded).then(|| self.wording().of_ending(&ran, &ran.output, size)),
            output: ran.output,
            ..Reply::default()
        })
    }

    /// The run, and the messages of each step. The last step is the one that it ended in.
    fn drive(&self, requests: &[(&Part, usize)]) -> Result<(Ran, Vec<Vec<Message>>)> {
        let (answers, terms) = (self.cell.fresh_file()?, self.setting.terms);
        let mut launch = Launch {
            writes: Some(answers.path().to_owned()),
            time_limit: terms
                .usual_time()
                .saturating_mul(LOADING_FACTOR)
                .saturating_add(self.startup()),
            ..self.launch(&self.toolchain.commands.run, 0)
        };
        let parts = self
            .setting
            .assignment
            .parts
            .iter()
            .filter(|part| !part.is_printed);
        let helpers: Vec<&str> = parts.filter_map(|part| part.call.as_deref()).collect();
        let source = self.files().join(&self.source.path);
        launch.words.extend([
            answers.path().into(),
            source.into(),
            helpers.join(",").into(),
        ]);
        launch.words.extend(
            requests
                .iter()
                .map(|&(part, size)| call_of(part, size).into()),
        );

        let mut channel = Channel::new(
            answers.as_file(),
            self.setting.terms.output.max(ANSWER_BYTES),
        );
        let mut ended = 0;
        let mut ran = launch.run_in_steps(&mut || {
            let now = channel.read().min(requests.len() + 1);
            let next = (std::mem::replace(&mut ended, now) < now).then(|| requests.get(now - 1));
            Some(next?.map_or(terms.usual_time(), |&(_, size)| terms.time(size)))
        })?;
        // A step that ended just as it was found too slow must not pass the blame to the next.
        if !matches!(ran.ending, Ending::TooSlow) {
            channel.read();
        }
        if channel.is_full() {
            ran.ending = Ending::TooMuchOutput;
        }
        Ok((ran, channel.into_steps()))
    }

    fn call_functions(
        &mut self,
        requests: &[(&Part, usize)],
        are_hidden: bool,
    ) -> Result<Vec<Reply>> {
        let (ran, steps) = self.drive(requests)?;
        let (wording, mut outputs) = (self.wording(), split(&ran.output).into_iter());
        let notes = steps[0]
            .iter()
            .filter(|message| message.note && !are_hidden);
        let notes: Vec<String> = notes.map(|note| wording.of_note(note)).collect();
        let sizes = [0]
            .into_iter()
            .chain(requests.iter().map(|&(_, size)| size));
        let reply = |(messages, size)| {
            reply(
                messages,
                outputs.next().unwrap_or_default(),
                size,
                &ran,
                &wording,
            )
        };
        let mut replies: Vec<Reply> = steps.into_iter().zip(sizes).map(reply).collect();
        self.notes.extend(notes);
        if let Some(mut failure) = replies.remove(0).failure {
            match failure.outcome {
                Outcome::DoesNotCompile => {}
                Outcome::TooSlow => failure.detail = "the file does not finish loading".to_owned(),
                _ => failure.detail += ", as the file was loaded",
            }
            failure
                .place
                .get_or_insert_with(|| one_line(&self.source.path));
            self.fatal = Some(failure);
            return self.ask(requests, are_hidden);
        }
        Ok(replies)
    }
}
