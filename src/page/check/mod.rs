//! The verdict on text that was pasted into the page, or dropped on it.

mod gallery;
mod hints;
mod settings;
pub mod table;

use serde::Serialize;

use self::gallery::{Gallery, Pictures};
use self::hints::Tally;
use self::settings::Settings;
use super::query::Query;
use super::refusal::Refusal;
use super::slip::SlipWords;
use crate::words::printable;
use crate::{Control, Report};

#[derive(Clone, Debug)]
pub struct CheckRequest {
    text: Vec<u8>,
    settings: Settings,
}

#[derive(Clone, Debug, Serialize)]
pub struct DrawnReport {
    right: bool,
    /// The verdict, with its first cause.
    headline: String,
    /// All that is wrong in a few words, if that is more.
    summary: Option<String>,
    slips: Vec<NamedSlip>,
    /// A setting that would change the verdict.
    hint: Option<String>,
    lines: Vec<String>,
    #[serde(flatten)]
    pictures: Pictures,
}

#[derive(Clone, Debug, Serialize)]
struct NamedSlip {
    #[serde(flatten)]
    words: SlipWords,
    /// Where Watch shows it.
    address: String,
}

impl CheckRequest {
    pub fn parse(query: &Query, text: &[u8]) -> Result<Self, Refusal> {
        let (text, settings) = (text.to_vec(), Settings::parse(query)?);
        Ok(Self { text, settings })
    }

    pub fn report(&self, control: &Control) -> Result<DrawnReport, Refusal> {
        let (text, settings) = (&self.text[..], &self.settings);
        let (mut gallery, mut tally) = (Gallery::default(), Tally::default());
        let judged = settings.judge(text, control, &mut |board| {
            tally.add(board);
            gallery.add(board);
        });
        let hint = match &judged {
            Ok(report) if report.is_right() => tally.shortfall(report, settings),
            _ => hints::for_right(settings, text, control),
        };
        let report = match (judged, &hint) {
            (Ok(report), _) => report,
            (Err(error), Some(hint)) => {
                return Err(Refusal::parameter("text", format!("{error}. {hint}")));
            }
            (Err(error), None) => return Err(error.into()),
        };
        let size = gallery.first_wrong_size().or(report.size()).unwrap_or(0);
        let slips = report.slips().iter().map(|slip| NamedSlip {
            words: SlipWords::of(slip),
            address: slip.address(size),
        });
        let (headline, summary) = in_words(&report);
        Ok(DrawnReport {
            right: report.is_right(),
            headline: printable(&headline),
            summary,
            slips: slips.collect(),
            hint,
            lines: (report.lines(None).iter().map(|line| printable(line))).collect(),
            pictures: gallery.pictures(&report),
        })
    }
}

fn in_words(report: &Report) -> (String, Option<String>) {
    let conclusion = report.conclusion();
    match report.faults().first() {
        Some(fault) => (
            format!("Wrong in line {}: {fault}", fault.line),
            (conclusion != "1 fault").then(|| format!("In all: {conclusion}.")),
        ),
        None if report.is_right() => (format!("Right: {conclusion}"), None),
        None => (format!("Wrong: {conclusion}"), None),
    }
}
