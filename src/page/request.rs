//! What the page can ask, and which view's code answers it.

use serde::Serialize;

use super::check::table::{RowRequest, Spreadsheet};
use super::check::{CheckRequest, DrawnReport};
use super::generate::{GenerateRequest, NewPuzzle};
use super::play;
use super::play::{Advice, Completions, PlayRequest};
use super::query::Query;
use super::race::{Race, RaceRequest};
use super::recording::Recording;
use super::refusal::Refusal;
use super::watch::{NextStep, WatchRequest};
use crate::{Control, FileRow, Puzzle};

/// One kind of question that the page asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Endpoint {
    /// `trace`: the steps of a search around one of them.
    Trace,
    /// `next-solution`: the step at which a search next finds a solution.
    NextSolution,
    /// `race`: several searches to the first solution, on one clock.
    Race,
    /// `play`: whether a board can be completed, and a hint.
    Play,
    /// `count`: in how many ways it can.
    Count,
    /// `check`: the verdict on a program's output.
    Check,
    /// `generate`: a puzzle that has exactly one solution.
    Generate,
    /// `next-slip`: the step at which a slip next makes a search part from the right one.
    NextSlip,
    /// `row`: the verdict on one of many files.
    Row,
    /// `csv`: such rows as a spreadsheet.
    Csv,
}

impl Endpoint {
    /// The one that the page calls by this name.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "trace" => Self::Trace,
            "next-solution" => Self::NextSolution,
            "race" => Self::Race,
            "play" => Self::Play,
            "count" => Self::Count,
            "check" => Self::Check,
            "generate" => Self::Generate,
            "next-slip" => Self::NextSlip,
            "row" => Self::Row,
            "csv" => Self::Csv,
            _ => return None,
        })
    }

    /// Whether a text comes with the question, besides its parameters.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Check | Self::Row | Self::Csv)
    }
}

/// A question from the page, with its parameters read. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Request(RequestKind);

#[derive(Clone, Debug)]
enum RequestKind {
    Trace(WatchRequest),
    NextSolution(WatchRequest),
    Race(RaceRequest),
    Play(PlayRequest),
    Count(Puzzle),
    Check(CheckRequest),
    Generate(GenerateRequest),
    NextSlip(WatchRequest),
    Row(RowRequest),
    Csv(Spreadsheet),
}

/// The answer to a [`Request`]. It is serialised as the JSON that the page expects.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Answer(AnswerKind);

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum AnswerKind {
    Trace(Recording),
    NextStep(NextStep),
    Race(Race),
    Play(Advice),
    Count(Completions),
    Check(DrawnReport),
    Generate(NewPuzzle),
    Row(FileRow),
    Csv(Spreadsheet),
}

impl Request {
    /// Reads a question. `query` is encoded as in an address, such as `n=8&place=1:1`. `text` is
    /// ignored unless the endpoint [takes one](Endpoint::takes_text).
    ///
    /// # Errors
    /// If a parameter is malformed, or the board does not have from 1 to 32 rows.
    pub fn parse(endpoint: Endpoint, query: &str, text: &[u8]) -> Result<Self, Refusal> {
        let query = &Query::new(query);
        Ok(Self(match endpoint {
            Endpoint::Trace => RequestKind::Trace(WatchRequest::parse(query)?),
            Endpoint::NextSolution => RequestKind::NextSolution(WatchRequest::parse(query)?),
            Endpoint::Race => RequestKind::Race(RaceRequest::parse(query)?),
            Endpoint::Play => RequestKind::Play(PlayRequest::parse(query)?),
            Endpoint::Count => RequestKind::Count(query.puzzle()?),
            Endpoint::Check => RequestKind::Check(CheckRequest::parse(query, text)?),
            Endpoint::Generate => RequestKind::Generate(GenerateRequest::parse(query)?),
            Endpoint::NextSlip => RequestKind::NextSlip(WatchRequest::parse(query)?),
            Endpoint::Row => RequestKind::Row(RowRequest::parse(query, text)?),
            Endpoint::Csv => RequestKind::Csv(Spreadsheet::parse(text)?),
        }))
    }

    /// Works out the answer, on this thread alone. Some questions would take years, so give the
    /// control a time limit, or cancel it.
    ///
    /// # Errors
    /// If the options do not suit the algorithm, the text cannot be read, or the control stops the
    /// work. [`Endpoint::Play`], [`Endpoint::Count`] and [`Endpoint::Row`] answer even when their
    /// time runs out: they say that they do not know.
    pub fn answer(&self, control: &Control) -> Result<Answer, Refusal> {
        Ok(Answer(match &self.0 {
            RequestKind::Trace(watch) => AnswerKind::Trace(watch.window(control)?),
            RequestKind::NextSolution(watch) => AnswerKind::NextStep(watch.next_solution(control)?),
            RequestKind::Race(race) => AnswerKind::Race(race.run(control)?),
            RequestKind::Play(play) => AnswerKind::Play(play.advice(control)?),
            RequestKind::Count(puzzle) => AnswerKind::Count(play::count(puzzle, control)?),
            RequestKind::Check(check) => AnswerKind::Check(check.report(control)?),
            RequestKind::Generate(generate) => AnswerKind::Generate(generate.run(control)?),
            RequestKind::NextSlip(watch) => AnswerKind::NextStep(watch.next_slip(control)?),
            RequestKind::Row(file) => AnswerKind::Row(file.row(control)),
            RequestKind::Csv(sheet) => AnswerKind::Csv(sheet.clone()),
        }))
    }
}
