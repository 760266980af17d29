//! What a student is told: each cause once, and nothing of the hidden sizes but how many are right.

use std::fmt;

use super::super::results::{Finding, Outcome, PartMarks, SizeMarks, Student};

/// A fault is seen best on a board of at least this size.
const SMALLEST_SHOWN: usize = 4;

/// The sizes that have one verdict for one cause.
struct Group<'a>(Vec<&'a SizeMarks>);

impl<'a> Group<'a> {
    fn takes(&self, finding: &Finding) -> bool {
        let own = &self.0[0].finding;
        (own.outcome, &own.place) == (finding.outcome, &finding.place)
    }

    /// The smallest usual size that has a board to draw, or failing that any other evidence.
    fn example(&self) -> &'a SizeMarks {
        let has_drawing = |size: &SizeMarks| {
            size.finding
                .evidence
                .iter()
                .any(|line| line.starts_with("  "))
        };
        let worth = |size: &&&SizeMarks| (size.size < SMALLEST_SHOWN, !has_drawing(size));
        self.0.iter().min_by_key(worth).unwrap_or(&self.0[0])
    }
}

fn groups<'a>(sizes: impl Iterator<Item = &'a SizeMarks>) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    for size in sizes {
        match groups.iter_mut().find(|group| group.takes(&size.finding)) {
            Some(group) => group.0.push(size),
            None => groups.push(Group(vec![size])),
        }
    }
    groups
}

/// A slip without the details, which boards show and counts do not.
pub fn in_short(slip: &str) -> &str {
    let head = slip.split(':').next().unwrap_or(slip);
    head.split(" (with ").next().unwrap_or(head)
}

/// The lines of feedback, part after part.
#[derive(Default)]
pub struct Teller<'a> {
    /// The evidence and the slips that have been given, each with its part.
    shown: Vec<(&'a [String], &'a str)>,
    named: Vec<(&'a [(String, String)], &'a str)>,
}

impl<'a> Teller<'a> {
    /// About the hidden sizes of a part, or about its others.
    pub fn sizes(&mut self, part: &'a PartMarks, are_hidden: bool) -> Vec<String> {
        let mut lines = Vec::new();
        for group in groups(
            part.sizes
                .iter()
                .filter(|size| size.is_hidden == are_hidden),
        ) {
            let SizeMarks {
                size: example,
                finding,
                ..
            } = group.example();
            let sizes: Vec<String> = group.0.iter().map(|size| size.size.to_string()).collect();
            let mut said = finding.clone();
            if group
                .0
                .iter()
                .any(|size| size.finding.detail != finding.detail)
            {
                said.detail = format!("for N = {example}, {}", finding.detail);
            }
            if finding.outcome == Outcome::Unsure {
                said.detail += "; a person will look at it";
            }
            lines.push(format!("N = {}: {said}", sizes.join(", ")));
            match self
                .shown
                .iter()
                .find(|(evidence, _)| *evidence == finding.evidence)
            {
                _ if finding.evidence.is_empty() => {}
                Some((_, earlier)) => lines.push(format!("    As under {earlier}.")),
                None => {
                    lines.extend(finding.evidence.iter().map(|line| format!("    {line}")));
                    self.shown.push((&finding.evidence, &part.name));
                }
            }
        }
        lines
    }

    /// All that the student may know of a part.
    pub fn part(&mut self, part: &'a PartMarks) -> Vec<String> {
        let mut lines = self.sizes(part, false);
        let hidden = part.sizes.iter().filter(|size| size.is_hidden);
        let (all, right) = (
            hidden.clone().count(),
            hidden.filter(|size| size.finding.outcome.earns()).count(),
        );
        lines.extend((all > 0).then(|| format!("Hidden sizes: {right} of {all} right")));
        lines.extend(self.causes(part));
        lines
    }

    pub fn causes(&mut self, part: &'a PartMarks) -> Vec<String> {
        let mut lines = Vec::new();
        if part.is_all_or_nothing && part.score < part.max_score {
            lines.push("This part earns its points only if every size is right.".to_owned());
        }
        let bugs = &part.likely_bugs[..];
        let is_among_bugs = |(named, _): &(String, String)| {
            bugs.iter().any(|(bug, _)| in_short(bug) == in_short(named))
        };
        match self
            .named
            .iter()
            .find(|(named, _)| named.iter().any(is_among_bugs))
        {
            Some((_, earlier)) => lines.push(format!("Likely bug: as under {earlier}.")),
            None => {
                let openings = ["Likely bug"]
                    .into_iter()
                    .chain(std::iter::repeat("Or else"));
                let told = openings
                    .zip(bugs)
                    .map(|(opening, (bug, advice))| format!("{opening}: {bug}. {advice}"));
                lines.extend(told);
                self.named.push((bugs, &part.name));
            }
        }
        lines
    }
}

impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut teller = Teller::default();
        for part in &self.parts {
            writeln!(f, "{}: {} of {}", part.name, part.score, part.max_score)?;
            for line in teller.part(part) {
                writeln!(f, "  {line}")?;
            }
        }
        for note in &self.notes {
            writeln!(f, "Note: {}.", note.trim_end_matches('.'))?;
        }
        writeln!(f, "Score: {} of {}.", self.score(), self.max_score())
    }
}
