//! One page about a class, which needs no other file and runs no script.

use std::collections::{BTreeMap, BTreeSet};

use super::super::results::{Class, Outcome, PartMarks, Student, to_hundredths};
use super::feedback::{Teller, in_short};
use crate::base::words::counted;

/// Tenths of the points, and full marks.
const BANDS: usize = 11;
const TALLEST_BAR_PIXELS: usize = 90;

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace('>', "&gt;").replace('"', "&quot;")
}

fn link(index: usize, student: &Student) -> String {
    format!("<a href=\"#s{index}\">{}</a>", escaped(&student.name))
}

/// The cells are HTML.
fn table(class: &str, heading: &[String], rows: impl Iterator<Item = Vec<String>>) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cells: String = cells
            .iter()
            .map(|cell| format!("<{tag}>{cell}</{tag}>"))
            .collect();
        format!("<tr>{cells}</tr>\n")
    };
    let rows: String = rows.map(|cells| row("td", &cells)).collect();
    match rows.is_empty() {
        true => "<p>None.</p>\n".to_owned(),
        false => format!(
            "<div class=\"wide\"><table class=\"{class}\">\n{}{rows}</table></div>\n",
            row("th", heading)
        ),
    }
}

impl Class {
    /// `report.html`: the spread of marks, the class by slip, what needs review, and all the feedback.
    pub fn report(&self) -> String {
        let title = escaped(&self.title);
        let sections = [
            ("Spread of marks", self.spread()),
            ("For review", self.for_review()),
            ("By slip", self.by_slip()),
            ("Marks", self.marks()),
            (
                "Feedback",
                self.students.iter().enumerate().map(feedback).collect(),
            ),
        ];
        let sections = sections
            .map(|(name, html)| format!("<h2>{name}</h2>\n{html}"))
            .concat();
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
            <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n<p>{}</p>\n{sections}</html>\n",
            include_str!("report.css"),
            self.summary(),
        )
    }

    /// How many were marked, how they did, and how many need review, in a sentence or two.
    pub fn summary(&self) -> String {
        let mut scores: Vec<f64> = self.students.iter().map(Student::score).collect();
        scores.sort_by(f64::total_cmp);
        let (Some(first), count) = (self.students.first(), scores.len()) else {
            return "No student is marked.".to_owned();
        };
        let mean = to_hundredths(scores.iter().sum::<f64>() / count as f64);
        let median = to_hundredths(scores[(count - 1) / 2].midpoint(scores[count / 2]));
        let doubtful = self
            .students
            .iter()
            .filter(|student| !student.review.is_empty())
            .count();
        let (students, most) = (counted(count as u128, "student"), first.max_score());
        format!("{students}: mean {mean} and median {median} of {most}. {doubtful} for review.")
    }

    fn spread(&self) -> String {
        let mut counts = [0; BANDS];
        for student in &self.students {
            let tenths = (10.0 * student.score() / student.max_score()) as usize;
            counts[if student.is_full() {
                BANDS - 1
            } else {
                tenths.min(BANDS - 2)
            }] += 1;
        }
        let most = counts.into_iter().max().unwrap_or(0).max(1);
        let bar = |(band, count): (usize, usize)| {
            let (height, from) = (TALLEST_BAR_PIXELS * count / most, 10 * band);
            let label = if band == BANDS - 1 {
                "100%".to_owned()
            } else {
                format!("{from}–{}", from + 9)
            };
            format!("<li><b>{count}</b><div style=\"height: {height}px\"></div>{label}</li>\n")
        };
        let bars: String = counts.into_iter().enumerate().map(bar).collect();
        format!("<ol class=\"spread\">\n{bars}</ol>\n")
    }

    fn for_review(&self) -> String {
        let doubtful = self
            .students
            .iter()
            .enumerate()
            .filter(|(_, student)| !student.review.is_empty());
        let rows = doubtful.map(|(index, student)| {
            let doubts: Vec<String> = student.review.iter().map(|doubt| escaped(doubt)).collect();
            vec![link(index, student), doubts.join("<br>")]
        });
        table("", &["Student", "What to decide"].map(String::from), rows)
    }

    fn by_slip(&self) -> String {
        let mut groups: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (index, student) in self.students.iter().enumerate() {
            for cause in causes(student) {
                groups.entry(cause).or_default().push(link(index, student));
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
        let rows = groups.into_iter().map(|(cause, members)| {
            vec![
                escaped(&cause),
                members.len().to_string(),
                members.join(", "),
            ]
        });
        table("", &["Slip", "Students", "Who"].map(String::from), rows)
    }

    fn marks(&self) -> String {
        let mut rows = self.rows().into_iter().map(|row| {
            let without_review = &row[..row.len() - 1];
            without_review
                .iter()
                .map(|cell| escaped(cell))
                .collect::<Vec<_>>()
        });
        let heading = rows.next().unwrap_or_default();
        let rows = rows
            .zip(&self.students)
            .enumerate()
            .map(|(index, (mut row, student))| {
                row[0] = link(index, student) + if student.is_late { " (late)" } else { "" };
                row
            });
        table("figures", &heading, rows)
    }
}

/// The slips that its most telling parts name, and the other verdicts that cost points.
fn causes(student: &Student) -> BTreeSet<String> {
    let named = student
        .parts
        .iter()
        .map(|part| &part.likely_bugs)
        .filter(|bugs| !bugs.is_empty());
    let fewest = named.clone().map(Vec::len).min();
    let slips = named.filter(|bugs| Some(bugs.len()) == fewest).map(|bugs| {
        let each: Vec<&str> = bugs.iter().map(|(bug, _)| in_short(bug)).collect();
        each.join("; or ")
    });
    let verdict = |part: &PartMarks| {
        let mut outcomes = part.sizes.iter().map(|size| size.finding.outcome);
        match outcomes.find(|&outcome| !outcome.earns() && outcome != Outcome::Unearned)? {
            Outcome::Wrong => fewest
                .is_none()
                .then(|| "wrong, by no known slip".to_owned()),
            outcome => Some(outcome.to_string()),
        }
    };
    slips
        .chain(student.parts.iter().filter_map(verdict))
        .collect()
}

fn feedback((index, student): (usize, &Student)) -> String {
    let mut text = student.to_string();
    for part in student
        .parts
        .iter()
        .filter(|part| part.score < part.max_score)
    {
        let lines = Teller::default().sizes(part, true);
        if !lines.is_empty() {
            text += &format!(
                "\nHidden from the student, in {}:\n  {}",
                part.name,
                lines.join("\n  ")
            );
        }
    }
    let (name, text) = (escaped(&student.name), escaped(text.trim_end()));
    format!("<h3 id=\"s{index}\">{name}</h3>\n<pre>{text}</pre>\n")
}
