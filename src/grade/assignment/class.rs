//! Marking a class, several students at a time.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;
use std::sync::OnceLock;

use super::calling::toolchain::Toolchain;
use super::calling::workshop::Setting;
use super::definition::Assignment;
use super::intake::source::sources;
use super::intake::submission::{Submission, gather};
use super::options::MarkOptions;
use super::output::folder::{Folder, Marked};
use super::results::{Class, Student};
use super::student;
use crate::error::{Error, Result};
use crate::grade::advice::accept_page;
use crate::grade::quoting::one_line;
use crate::grade::sandbox::setup::Sandbox;
use crate::runtime::parallel;

/// Marks the submissions at a path: one file, a folder with a file or folder for each student, or
/// the zip that Moodle or Canvas exports. Their code is [confined](crate::Confinement).
///
/// # Errors
/// Before anything runs: if the submissions cannot be read, a compiler is missing, the code cannot be
/// confined, or a file in [`out`](MarkOptions#structfield.out) was edited and would be overwritten.
/// Later, if the control stops the marking or a disk fails. A student's failure is not an error.
pub fn mark(
    assignment: &Assignment,
    submissions: impl AsRef<Path>,
    options: &MarkOptions,
) -> Result<Class> {
    accept_page(options.page.as_deref())?;
    let (path, terms) = (submissions.as_ref(), options.terms(assignment.limits));
    let setting = Setting {
        assignment,
        terms: &terms,
        control: &options.control,
    };
    let sandbox = Sandbox::new(&terms.confinement)?;
    let (submissions, is_single) = gather(path, options.single)?;
    if let Some(out) = options
        .out
        .as_deref()
        .filter(|out| out.canonicalize().ok() == path.canonicalize().ok() && out.exists())
    {
        return Err(Error::in_file(out)(io::Error::other(
            "the marks need a folder of their own",
        )));
    }
    let mut folder = options.out.as_deref().map(Folder::open).transpose()?;
    let _strays = options.end_strays.then(Sandbox::adopt_strays);
    let toolchains = toolchains(&submissions, setting, &sandbox)?;
    folder.as_mut().map(Folder::create).transpose()?;
    let private = [Some(path), options.out.as_deref()].into_iter().flatten();
    let _hidden = private
        .map(|path| sandbox.hide(path))
        .collect::<Result<Vec<_>>>()?;

    let keys: Vec<u64> = submissions
        .iter()
        .map(|submission| key(submission, setting))
        .collect();
    let marked: Vec<OnceLock<Student>> = keys.iter().map(|_| OnceLock::new()).collect();
    let mark_one = |(): &mut (), index: usize| {
        options.control.check()?;
        let student = match folder
            .as_ref()
            .and_then(|folder| folder.resumed(keys[index]))
        {
            Some(student) => student,
            None => student::mark(&submissions[index], setting, &toolchains)?,
        };
        marked[index].get_or_init(|| student);
        options.control.advance(1.0 / keys.len() as f64);
        Ok(())
    };
    let ended = parallel::for_each(options.threads.get(), keys.len(), || (), mark_one);

    let marked = (marked.into_iter().zip(keys).zip(submissions)).filter_map(
        |((student, key), submission)| {
            Some(Marked {
                key,
                student: student.into_inner()?,
                entry: submission.feedback_entry,
            })
        },
    );
    let (marked, title): (Vec<Marked>, _) = (marked.collect(), one_line(&assignment.title));
    if let Some(folder) = &mut folder {
        folder.write(&title, &marked, ended.is_ok())?;
    }
    ended?;
    let students = marked.into_iter().map(|marked| marked.student).collect();
    Ok(Class {
        title,
        students,
        is_single,
    })
}

/// Those of the languages that the class has used.
fn toolchains(
    submissions: &[Submission],
    setting: Setting,
    sandbox: &Sandbox,
) -> Result<BTreeMap<String, Toolchain>> {
    let Setting {
        assignment,
        terms,
        control,
    } = setting;
    let mut found = BTreeMap::new();
    for submission in submissions {
        control.check()?;
        for source in student::tried(&sources(&submission.unpacked(), assignment), assignment) {
            let language = source.language;
            if !found.contains_key(&language.name) {
                let toolchain = Toolchain::find(
                    language,
                    assignment.calls_functions(),
                    sandbox,
                    terms,
                    control,
                )?;
                found.insert(language.name.clone(), toolchain);
            }
        }
    }
    Ok(found)
}

/// It changes with anything that could change a student's marks.
fn key(submission: &Submission, setting: Setting) -> u64 {
    let mut hasher = DefaultHasher::new();
    let terms = format!("{:?} {:?}", setting.assignment, setting.terms);
    (env!("CARGO_PKG_VERSION"), terms, submission).hash(&mut hasher);
    hasher.finish()
}
