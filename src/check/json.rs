//! A report as JSON.

use serde::{Serialize, Serializer};

use super::report::Report;
use crate::base::json::Text;
use crate::base::words::printable;

#[derive(Serialize)]
struct ReportJson {
    verdict: &'static str,
    detail: String,
    read_as: String,
    n: Option<usize>,
    boards: Text<usize>,
    fault_count: Text<u64>,
    faults: Vec<FaultJson>,
    missing_count: Option<Text<u128>>,
    missing: Vec<String>,
    likely_bug: Option<String>,
    likely_bugs: Vec<BugJson>,
    attacking_pairs: Vec<AttacksJson>,
}

#[derive(Serialize)]
struct FaultJson {
    line: usize,
    message: String,
}

#[derive(Serialize)]
struct BugJson {
    bug: String,
    advice: &'static str,
}

#[derive(Serialize)]
struct AttacksJson {
    line: usize,
    position: Option<usize>,
    pairs: Text<u64>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let faults = self.faults().iter().map(|fault| FaultJson {
            line: fault.line,
            message: printable(&fault.to_string()),
        });
        let attacks = self
            .attacking_pairs()
            .iter()
            .map(|&(place, pairs)| AttacksJson {
                line: place.line,
                position: place.position,
                pairs: Text(pairs),
            });
        let bugs = self.slips.iter().map(|slip| BugJson {
            bug: self.worded(slip),
            advice: slip.bug.advice(),
        });
        let json = ReportJson {
            verdict: if self.is_right() { "right" } else { "wrong" },
            detail: printable(&self.detail()),
            read_as: printable(&self.read_as()),
            n: self.size(),
            boards: Text(self.boards()),
            fault_count: Text(self.fault_count()),
            faults: faults.collect(),
            missing_count: self.missing().map(|missing| Text(missing.count)),
            missing: self.missing_in_words(),
            likely_bug: self.bug_in_words(),
            likely_bugs: bugs.collect(),
            attacking_pairs: attacks.collect(),
        };
        json.serialize(serializer)
    }
}
