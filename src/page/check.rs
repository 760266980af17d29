//! The verdict on text that was pasted into the page.

use serde::Serialize;

use super::gallery::{Gallery, Pictures};
use super::query::Query;
use super::refusal::Refusal;
use crate::notation::BoardReader;
use crate::notation::ReadOptions;
use crate::words::grouped;
use crate::{CheckOptions, Control, Doubt, Report, Result, Standing, check_each, published_count};

#[derive(Clone, Debug)]
pub struct CheckRequest {
    text: Vec<u8>,
    options: CheckOptions,
}

#[derive(Clone, Debug, Serialize)]
pub struct DrawnReport {
    right: bool,
    conclusion: String,
    lines: Vec<String>,
    n: Option<usize>,
    total: u64,
    /// That right boards are not all the solutions, where nobody demanded all.
    note: Option<String>,
    #[serde(flatten)]
    pictures: Pictures,
}

impl CheckRequest {
    pub fn parse(query: &Query, text: &[u8]) -> std::result::Result<Self, Refusal> {
        let is_set = |name| query.bit(name).map(|bit| bit == Some(true));
        let size = query.number("size")?;
        let reading = ReadOptions::default()
            .size(size.map(|size| usize::try_from(size).unwrap_or(usize::MAX)))
            .base(query.bit("base")?.map(u32::from));
        let options = CheckOptions::default()
            .reading(reading)
            .complete(is_set("complete")?)
            .ordered(is_set("ordered")?)
            .unique(is_set("unique")?)
            // The other cores stay free for the browser.
            .threads(1);
        let text = text.to_vec();
        Ok(Self { text, options })
    }

    pub fn report(&self, control: &Control) -> Result<DrawnReport> {
        let mut options = self.options.clone().control(control.clone());
        match self.judged(&options) {
            // The menu stays set from one text to the next, and a grid has no numbers to apply it to.
            Err(error) if error.doubt() == Some(Doubt::NeedlessNumbering) => {
                options.reading.base = None;
                self.judged(&options)
            }
            judged => judged,
        }
    }

    fn judged(&self, options: &CheckOptions) -> Result<DrawnReport> {
        let reader = BoardReader::new(&self.text[..], &options.reading)?;
        let size = reader.size();
        let mut gallery = Gallery::new(size);
        let mut solutions = 0;
        let report = check_each(reader, options, &mut |board| {
            // The page draws all its boards at one size.
            if Some(board.size()) == size {
                solutions += u128::from(board.standing == Standing::New);
                gallery.add(board);
            }
        })?;
        Ok(DrawnReport {
            right: report.is_right(),
            conclusion: report.conclusion(),
            lines: report.lines(None),
            n: report.size(),
            total: report.boards() as u64,
            note: shortfall(&report, solutions),
            pictures: gallery.pictures(report.missing()),
        })
    }
}

/// Says so if the different solutions in a text are not all that there are.
fn shortfall(report: &Report, solutions: u128) -> Option<String> {
    let size = report.size()?;
    let all = published_count(size)?;
    if report.missing().is_some() || !(1..all).contains(&solutions) {
        return None;
    }
    let cure = match size {
        ..=CheckOptions::LARGEST_COMPLETE => " Tick “Every solution” to demand them all.",
        _ => "",
    };
    let (solutions, all) = (grouped(solutions), grouped(all));
    Some(format!(
        "The text has {solutions} of the {all} solutions for N = {size}.{cure}"
    ))
}
