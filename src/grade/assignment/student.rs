//! Marking one submission.

use std::collections::BTreeMap;

use super::calling::toolchain::Toolchain;
use super::calling::workshop::{Setting, Workshop};
use super::definition::Assignment;
use super::intake::source::{Source, sources};
use super::intake::submission::{File, Submission};
use super::judging::judged::Judged;
use super::judging::means;
use super::part::Part;
use super::questioning::question;
use super::results::{Finding, Outcome, PartMarks, SizeMarks, Student, to_hundredths};
use crate::check::{LikelyBug, Slip, name_slips};
use crate::error::Result;
use crate::grade::advice::advice;
use crate::grade::quoting::one_line;
use crate::grade::stubs::{UNEARNED, could_be_stub};

/// A submission with more files of code than this is not tried file by file.
const MOST_SOURCES_TRIED: usize = 8;
const MOST_NOTES: usize = 10;
/// Output for a smaller board is too little to show that the code does anything.
const SMALLEST_WITH_DOUBT: usize = 4;

pub fn mark(
    submission: &Submission,
    setting: Setting,
    toolchains: &BTreeMap<String, Toolchain>,
) -> Result<Student> {
    let (assignment, files) = (setting.assignment, submission.unpacked());
    let sources = sources(&files, assignment);
    let mut student = Student {
        name: submission.name.clone(),
        parts: Vec::new(),
        review: doubts_about(&files, &sources, setting),
        notes: Vec::new(),
        is_late: submission.is_late,
    };
    let mut answers: Vec<Option<Vec<Judged>>> = vec![None; assignment.parts.len()];
    for (rank, source) in tried(&sources, assignment).enumerate() {
        let is_asked = |&index: &usize| match (&assignment.parts[index].call, &answers[index]) {
            (Some(call), Some(sizes)) => {
                source.mentions(call) && is_lacking(call, sizes, &sources[0])
            }
            _ => rank == 0,
        };
        let asked: Vec<usize> = (0..answers.len()).filter(is_asked).collect();
        if asked.is_empty() {
            continue;
        }
        let toolchain = &toolchains[&source.language.name];
        let mut workshop = Workshop::build(setting, toolchain, &files, &sources, source)?;
        let parts: Vec<&Part> = asked
            .iter()
            .map(|&index| &assignment.parts[index])
            .collect();
        for (index, judged) in
            asked
                .into_iter()
                .zip(question(&mut workshop, &parts, setting.control)?)
        {
            answers[index] = Some(judged);
        }
        for note in workshop.notes {
            if student.notes.len() < MOST_NOTES && !student.notes.contains(&note) {
                student.notes.push(note);
            }
        }
    }
    for (part, judged) in assignment.parts.iter().zip(answers) {
        let nothing =
            || vec![Finding::new(Outcome::NotRun, no_file(setting)).into(); part.sizes.len()];
        let mut judged = judged.unwrap_or_else(nothing);
        withhold_from_stub(part, &mut judged);
        student.review.extend(doubts_of_part(part, &judged));
        student.parts.push(marks_of_part(part, judged, setting)?);
    }
    // A syntax error that is a verdict is not told again as a note.
    let findings = student
        .parts
        .iter()
        .flat_map(|part| &part.sizes)
        .map(|size| &size.finding);
    for finding in findings.filter(|finding| finding.outcome == Outcome::DoesNotCompile) {
        let told = format!(
            "({}): {}",
            finding.place.as_deref().unwrap_or_default(),
            finding.detail
        );
        student.notes.retain(|note| !note.contains(&told));
    }
    Ok(student)
}

/// The files that may be built: the likeliest, and others that could have what it lacks.
pub fn tried<'a>(
    sources: &'a [Source<'a>],
    assignment: &Assignment,
) -> impl Iterator<Item = &'a Source<'a>> {
    let could_help =
        |source: &&Source| assignment.calls_functions() && source.likelihood(assignment) > 0;
    let others = sources.iter().skip(1).filter(could_help);
    sources
        .first()
        .into_iter()
        .chain(others)
        .take(MOST_SOURCES_TRIED)
}

/// Whether a function should be looked for beyond the first file.
fn is_lacking(call: &str, sizes: &[Judged], first: &Source) -> bool {
    let outcomes = || sizes.iter().map(|size| size.finding.outcome);
    outcomes().all(|outcome| outcome == Outcome::NotDefined)
        || !first.mentions(call) && !outcomes().any(Outcome::earns)
}

fn no_file(setting: Setting) -> String {
    let languages = setting.assignment.languages.iter();
    let endings =
        languages.map(|language| format!(".{}", language.endings[0].trim_start_matches('.')));
    format!(
        "there is no file that ends in {}",
        endings.collect::<Vec<_>>().join(" or ")
    )
}

fn doubts_about(files: &[File], sources: &[Source], setting: Setting) -> Vec<String> {
    let left_out = files.iter().filter_map(|file| {
        let cause = file.content.as_ref().err()?;
        Some(format!("{} was left out: {cause}", file.path.join("/")))
    });
    let mut doubts: Vec<String> = left_out.take(MOST_NOTES).collect();
    match sources.split_first() {
        None => doubts.push(no_file(setting)),
        Some((first, others)) => {
            let calls = setting.assignment.calls();
            let is_rival = |other: &&Source| {
                other.text != first.text
                    && other.likelihood(setting.assignment) == first.likelihood(setting.assignment)
                    && calls
                        .iter()
                        .all(|call| other.mentions(call) == first.mentions(call))
            };
            let rival = others.iter().find(is_rival);
            doubts.extend(rival.map(|rival| {
                format!(
                    "{} was marked, but {} could be the submission too",
                    first.path, rival.path
                )
            }));
        }
    }
    doubts.iter().map(|doubt| one_line(doubt)).collect()
}

fn withhold_from_stub(part: &Part, judged: &mut [Judged]) {
    let shows_work = |size: usize, outcome| match outcome {
        Outcome::Unsure => size >= SMALLEST_WITH_DOUBT,
        _ => outcome == Outcome::Right,
    };
    let sizes = part.sizes.iter().zip(judged.iter());
    if could_be_stub(
        sizes.map(|(size, judged)| (size.n, shows_work(size.n, judged.finding.outcome))),
    ) {
        for judged in judged
            .iter_mut()
            .filter(|judged| judged.finding.outcome.earns())
        {
            judged.finding = Finding::new(Outcome::Unearned, UNEARNED);
        }
    }
}

fn doubts_of_part(part: &Part, judged: &[Judged]) -> Vec<String> {
    let sizes = || part.sizes.iter().map(|size| size.n).zip(judged);
    let unsure = sizes().find(|(_, judged)| judged.finding.outcome == Outcome::Unsure);
    let unsure = unsure.map(|(size, judged)| {
        format!(
            "unsure of its output, which got its points: for N = {size}, {}",
            judged.finding.detail
        )
    });
    let costs: Vec<(usize, u64)> = sizes()
        .filter_map(|(size, judged)| Some((size, judged.inferences?)))
        .collect();
    let means = part.method.and_then(|method| means::doubt(method, &costs));
    let doubts = unsure.into_iter().chain(means);
    doubts
        .map(|doubt| format!("{}: {doubt}", one_line(&part.name)))
        .collect()
}

fn marks_of_part(part: &Part, judged: Vec<Judged>, setting: Setting) -> Result<PartMarks> {
    let earned = judged
        .iter()
        .filter(|judged| judged.finding.outcome.earns())
        .count();
    let share = match part.is_all_or_nothing && earned < judged.len() {
        true => 0.0,
        false => earned as f64 / judged.len() as f64,
    };
    let reports = judged.iter().filter_map(|judged| judged.report.as_ref());
    let slips = name_slips(reports, &setting.control.without_progress())?;
    let sizes = part
        .sizes
        .iter()
        .zip(judged)
        .map(|(size, judged)| SizeMarks {
            size: size.n,
            is_hidden: size.is_hidden,
            finding: judged.finding,
        });
    let sizes: Vec<SizeMarks> = sizes.collect();
    // A link must not give a hidden size away.
    let is_telling = |size: &&SizeMarks| !size.is_hidden && size.finding.outcome == Outcome::Wrong;
    let told = |slip: &Slip| {
        let wrong = sizes.iter().filter(is_telling).map(|size| size.size);
        let advice = advice(slip, setting.terms.page.as_deref(), wrong);
        (in_words(slip), advice)
    };
    Ok(PartMarks {
        name: one_line(&part.name),
        score: to_hundredths(part.points * share),
        max_score: to_hundredths(part.points),
        is_all_or_nothing: part.is_all_or_nothing,
        likely_bugs: slips.iter().map(told).collect(),
        sizes,
    })
}

fn in_words(slip: &Slip) -> String {
    match slip.bug {
        // With a column too few there is never a solution, and no answer tells that from a stub.
        LikelyBug::EdgeColumnNeverTried => {
            format!("it finds no solution at all: it is a stub, or {slip}")
        }
        _ => slip.to_string(),
    }
}
