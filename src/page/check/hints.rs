//! Hints about Check's fields, each given only where it would change the verdict. They quote the
//! labels of `web/page/views/check/settings.js`.

use std::collections::BTreeMap;

use super::settings::Settings;
use crate::notation::ReadOptions;
use crate::words::grouped;
use crate::{CheckOptions, Control, JudgedBoard, Report, Standing, published_count};

/// How many different solutions a text has for each size.
#[derive(Default)]
pub struct Tally(BTreeMap<usize, u128>);

impl Tally {
    pub fn add(&mut self, board: JudgedBoard<'_>) {
        *self.0.entry(board.size()).or_default() += u128::from(board.standing == Standing::New);
    }

    /// Says so if right boards are not all that there are, and neither all nor their number was demanded.
    pub fn shortfall(&self, report: &Report, settings: &Settings) -> Option<String> {
        let is_open = report.missing().is_none() && !settings.0.count;
        let sizes = self.0.iter().filter(|_| is_open);
        let mut counts =
            sizes.filter_map(|(&size, &some)| Some((size, some, published_count(size)?)));
        let (size, solutions, all) = counts.find(|&(_, some, all)| some < all)?;
        let cure = match size {
            ..=CheckOptions::LARGEST_COMPLETE => " Tick “Every solution” to demand them all.",
            _ => "",
        };
        let (solutions, all) = (grouped(solutions), grouped(all));
        Some(format!(
            "The text has {solutions} of the {all} solutions for N = {size}.{cure}"
        ))
    }
}

/// Another way to read a text, if that makes it right. A field may be left over from an earlier text.
pub fn for_right(settings: &Settings, text: &[u8], control: &Control) -> Option<String> {
    let (options, reading) = (&settings.0, || settings.0.reading.clone());
    let ReadOptions {
        size,
        base,
        by_column,
        ..
    } = reading();
    let others = [
        size.map(|_| (reading().size(None), "“Size N” empty")),
        base.map(|_| (reading().base(None), "“Numbering” at “Work it out”")),
        // A transposed solution is a solution, so only the order can tell.
        options.ordered.then(|| match by_column {
            true => (reading().by_column(false), "“Lists go by column” unticked"),
            false => (reading().by_column(true), "“Lists go by column” ticked"),
        }),
    ];
    others.into_iter().flatten().find_map(|(other, change)| {
        let (other, mut tally) = (Settings(options.clone().reading(other)), Tally::default());
        let report = other.judge(text, control, &mut |board| tally.add(board));
        report.ok().filter(Report::is_right)?;
        let sizes: Vec<String> = tally.0.keys().map(usize::to_string).collect();
        Some(match sizes.is_empty() {
            true => format!("With {change}, it is right for any N that it states."),
            false => format!("With {change}, it is right for N = {}.", sizes.join(", ")),
        })
    })
}
