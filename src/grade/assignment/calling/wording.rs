//! Why a build or a call failed, in words that have the student's own file and line.

use std::path::{MAIN_SEPARATOR, PathBuf};

use super::super::intake::source::Source;
use super::super::judging::values::written;
use super::super::options::Terms;
use super::super::part::Part;
use super::super::results::{Finding, Outcome};
use super::channel::{End, Message};
use crate::grade::quoting::{last_lines, one_line};
use crate::grade::sandbox::denial::{amount, rule_behind};
use crate::grade::sandbox::run::{Ending, Ran};

const COMPILER_LINES_SHOWN: usize = 10;

pub struct Wording<'a> {
    /// Where the student's files were put.
    pub folder: PathBuf,
    pub source: &'a Source<'a>,
    pub terms: &'a Terms,
}

impl Wording<'_> {
    /// The text without the names of the grader's folders, which differ from run to run.
    fn tidy(&self, text: &str) -> String {
        let prefixes = self
            .folder
            .ancestors()
            .take(3)
            .map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
        prefixes.fold(text.to_owned(), |text, prefix| text.replace(&prefix, ""))
    }

    fn place(&self, message: &Message) -> Option<String> {
        Some(one_line(&format!(
            "{}:{}",
            self.tidy(message.file.as_ref()?),
            message.line?
        )))
    }

    /// The line of the student's file that a compiler or a stack trace blames.
    fn place_in(&self, errors: &str) -> Option<String> {
        let name = self.source.path.rsplit('/').next()?;
        let line_after = |mark: &str, text: &str| {
            let rest = text.split_once(&format!("{name}{mark}"))?.1;
            rest.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse::<usize>()
                .ok()
        };
        // Python names the innermost call last, and the others first.
        let in_python = errors
            .lines()
            .rev()
            .find_map(|line| line_after("\", line ", line));
        let in_error = errors
            .lines()
            .filter(|line| line.contains("error"))
            .find_map(|line| line_after(":", line));
        let line = in_python
            .or(in_error)
            .or(errors.lines().find_map(|line| line_after(":", line)))?;
        Some(one_line(&format!("{}:{line}", self.source.path)))
    }

    /// For a failure that has no line of its own.
    pub fn place_at_definition(&self, finding: &mut Finding, part: &Part) {
        use Outcome::{OverLimit, RaisedError, TooSlow, WrongType};
        if finding.place.is_none()
            && matches!(
                finding.outcome,
                OverLimit | RaisedError | TooSlow | WrongType
            )
        {
            let line = part
                .call
                .as_ref()
                .and_then(|call| self.source.line_of(call));
            let line = line.map_or(String::new(), |line| format!(":{line}"));
            finding.place = Some(one_line(&format!("{}{line}", self.source.path)));
        }
    }

    fn explained(&self, finding: Finding, message: &str) -> Finding {
        let rule = rule_behind(message, &self.terms.confinement);
        finding.showing(rule.map(|rule| format!("Note: {rule}.")))
    }

    fn of_message(&self, outcome: Outcome, message: &Message) -> Finding {
        let mut finding = Finding::new(outcome, self.tidy(&message.message));
        finding.place = self.place(message);
        self.explained(finding, &message.message)
    }

    pub fn of_unusable_name(name: &str) -> Finding {
        Finding::new(Outcome::NotRun, format!("no file can have the name {name}"))
    }

    pub fn of_syntax(&self, message: &Message) -> Finding {
        self.of_message(Outcome::DoesNotCompile, message)
    }

    pub fn of_note(&self, message: &Message) -> String {
        let finding = self.of_message(Outcome::RaisedError, message);
        let place = finding
            .place
            .map_or(String::new(), |place| format!(" ({place})"));
        let said = format!("An error as the file was loaded{place}: {}", finding.detail);
        [said]
            .into_iter()
            .chain(finding.evidence)
            .collect::<Vec<_>>()
            .join(". ")
    }

    /// Of a step that the driver saw to its end, unless that went well.
    pub fn of_end(&self, last: &Message, printed: &[u8]) -> Option<Finding> {
        Some(match last.end? {
            End::Returned | End::Failed => return None,
            End::NoSequence => {
                let given = last.answer.as_ref().map_or("nothing".to_owned(), written);
                Finding::new(
                    Outcome::WrongType,
                    format!("expected a sequence of boards, and got {given}"),
                )
            }
            End::Undefined => self.of_message(Outcome::NotDefined, last),
            End::Syntax => self.of_syntax(last),
            End::Error => self.with_output(self.of_message(Outcome::RaisedError, last), printed),
        })
    }

    /// Of a process that ended, or was ended, before it had answered.
    pub fn of_ending(&self, ran: &Ran, printed: &[u8], size: usize) -> Finding {
        let over = |rule: &str| Finding::new(Outcome::OverLimit, rule);
        let finding = match &ran.ending {
            Ending::TooSlow => {
                let seconds = self.terms.time(size).as_secs_f64();
                Finding::new(Outcome::TooSlow, format!("the limit is {seconds} s"))
            }
            Ending::TooMuchOutput => over(&format!(
                "a run may print or answer {}",
                amount(self.terms.output)
            )),
            Ending::OverLimit(rule) => over(rule),
            Ending::Exited(status) => {
                let errors = self.tidy(&ran.errors);
                let how = if status.success() {
                    "it exited before it had answered"
                } else {
                    "it ended"
                };
                let mut finding = Finding::new(Outcome::RaisedError, format!("{how} ({status})"));
                finding.place = self.place_in(&errors);
                let finding = finding.showing(last_lines(errors.as_bytes()));
                self.explained(finding, &format!("{status} {errors}"))
            }
        };
        self.with_output(finding, printed)
    }

    fn with_output(&self, finding: Finding, printed: &[u8]) -> Finding {
        let lines = last_lines(printed);
        let heading = (!lines.is_empty()).then(|| "The last that it printed:".to_owned());
        finding.showing(
            heading
                .into_iter()
                .chain(lines.iter().map(|line| format!("  {}", self.tidy(line)))),
        )
    }

    /// Unless it succeeded.
    pub fn of_build(&self, ran: &Ran) -> Option<Finding> {
        let said = self.tidy(&format!(
            "{}\n{}",
            ran.errors,
            String::from_utf8_lossy(&ran.output)
        ));
        let lines = said
            .lines()
            .filter(|line| !line.trim().is_empty() && !line.starts_with("In file included"));
        let is_cause = |line: &&str| line.to_lowercase().contains("error");
        let cause = match &ran.ending {
            Ending::Exited(status) if status.success() => return None,
            Ending::Exited(_) => {
                let line = lines.clone().find(is_cause).unwrap_or_default();
                line.split_once("error: ").map_or(line, |(_, cause)| cause)
            }
            Ending::TooSlow => "the build takes too long",
            Ending::TooMuchOutput => "the build prints too much",
            Ending::OverLimit(rule) => rule,
        };
        let mut finding = Finding::new(Outcome::DoesNotCompile, cause.trim());
        finding.place = self.place_in(&said);
        let shown = lines
            .take_while(|line| !line.starts_with("    at "))
            .take(COMPILER_LINES_SHOWN);
        Some(self.explained(finding.showing(shown), &said))
    }
}
