//! What Check's fields demand, and judging a text by them.

use super::super::query::Query;
use super::super::refusal::Refusal;
use crate::notation::{BoardReader, ReadOptions};
use crate::{CheckOptions, Control, Doubt, JudgedBoard, Report, Result, check_each};

#[derive(Clone, Debug)]
pub struct Settings(pub CheckOptions);

impl Settings {
    pub fn parse(query: &Query) -> std::result::Result<Self, Refusal> {
        let is_set = |name| query.bit(name).map(|bit| bit == Some(true));
        let size = query.number("size")?;
        let reading = ReadOptions::default()
            .size(size.map(|size| usize::try_from(size).unwrap_or(usize::MAX)))
            .base(query.bit("base")?.map(u32::from))
            .by_column(is_set("by-column")?);
        let options = CheckOptions::default()
            .reading(reading)
            .complete(is_set("complete")?)
            .ordered(is_set("ordered")?)
            .unique(is_set("unique")?)
            .count(is_set("count")?)
            .allow_repeats(is_set("allow-repeats")?)
            // The other cores stay free for the browser.
            .threads(1);
        options.accept()?;
        Ok(Self(options))
    }

    pub fn judge(
        &self,
        text: &[u8],
        control: &Control,
        see: &mut dyn FnMut(JudgedBoard<'_>),
    ) -> Result<Report> {
        let mut options = self.0.clone().control(control.clone());
        let mut judge = |options: &CheckOptions| {
            check_each(BoardReader::new(text, &options.reading)?, options, see)
        };
        match judge(&options) {
            // The fields stay set from one text to the next, and a grid has no numbers to apply them to.
            Err(error) if error.doubt() == Some(Doubt::NeedlessNumbering) => {
                options.reading = options.reading.base(None).by_column(false);
                judge(&options)
            }
            judged => judged,
        }
    }
}
