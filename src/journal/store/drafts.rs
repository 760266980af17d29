//! The sums of units that are begun and not finished.
//!
//! On a large board a kernel works on hundreds of units at once for hours, and ends them together.
//! Their sums change all the time, so they are kept in a file beside the journal that is replaced
//! whole. Without that file nothing is wrong: those units begin again.
//!
//! ```text
//! queens drafts 2
//! join 924 924 2 2 4711:3:86016 4712:2:40320 CHECKSUM
//! sieve 924 924 in rings 4713:500:71424 CHECKSUM
//! ```
//!
//! A line has a route, the even and odd classes, the pieces of each or `in rings`, and then for each
//! unit its number, the slices that are done, and their sum. Format 1 is the same, but has no rings.

use std::collections::HashSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::format::{Checksum, Route, parse_value};
use crate::count::schedule::job::{Job, Slicing, Sum};
use crate::count::settings::Kernel;
use crate::count::units::numbering::Numbering;
use crate::count::units::split::Unit;
use crate::error::{JournalFault, Result};
use crate::runtime::control::Control;
use crate::runtime::notice::Notice;

/// The last is the one that is written.
const HEADINGS: [&[u8]; 2] = [b"queens drafts 1", b"queens drafts 2"];
const ENDING: &str = ".drafts";
const NEW_ENDING: &str = ".drafts-new";

/// Whether a file has the name of some journal's drafts.
pub fn are_in(path: &Path) -> bool {
    let name = path.as_os_str().to_string_lossy();
    name.ends_with(ENDING) || name.ends_with(NEW_ENDING)
}

/// Whether a file's text has drafts, and none of them is of the journal with this key.
pub fn are_foreign(text: &[u8], key: Checksum) -> bool {
    lines(text).next().is_some() && lines(text).all(|(_, line)| key.unseal(line).is_none())
}

/// The lines that are not blank, with their numbers.
fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let lines = text
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

pub fn route(job: &Job) -> Route {
    match job.kernel {
        _ if job.is_mixed => Route::Mixed,
        Kernel::Join => Route::Join,
        Kernel::Sieve => Route::Sieve,
        _ => Route::Search,
    }
}

/// The line for a job's units that are begun and not finished. It is empty if there are none.
pub fn line(job: &Job, numbering: &Numbering, key: Checksum) -> Vec<u8> {
    let begun = || {
        job.finished_and_open()
            .1
            .iter()
            .filter(|sum| sum.slices > 0)
    };
    let text = fmt::from_fn(|f| {
        let Slicing {
            classes: [even, odd],
            pieces: [down, across],
            is_in_rings,
        } = job.slicing;
        write!(f, "{} {even} {odd} ", route(job).name())?;
        match is_in_rings {
            true => write!(f, "in rings")?,
            false => write!(f, "{down} {across}")?,
        }
        begun().try_for_each(|sum| {
            write!(
                f,
                " {}:{}:{}",
                numbering.number(sum.unit),
                sum.slices,
                sum.value
            )
        })
    });
    let mut line = Vec::new();
    if begun().next().is_some() {
        key.seal(text, &mut line);
    }
    line
}

fn parse(text: &str, numbering: &Numbering) -> Option<Job> {
    let mut words = text.split(' ');
    let route = Route::parse(words.next()?)?;
    let mut pair = || Some([words.next()?, words.next()?]);
    let numbers = |[even, odd]: [&str; 2]| Some([even.parse().ok()?, odd.parse().ok()?]);
    let classes = numbers(pair()?)?;
    let slicing = match pair()? {
        // Only the empty board has twins.
        ["in", "rings"] if numbering.split.is_of_empty_board() => Slicing::in_rings(classes),
        pieces => Slicing {
            classes,
            pieces: numbers(pieces)?,
            is_in_rings: false,
        },
    };
    let sum = |word: &str| {
        let (unit, rest) = word.split_once(':')?;
        let (slices, value) = rest.split_once(':')?;
        Some(Sum {
            unit: numbering.unit(unit.parse().ok()?)?,
            slices: slices.parse().ok()?,
            value: parse_value(value)?,
        })
    };
    let sums: Vec<Sum> = words.map(sum).collect::<Option<_>>()?;
    let layer = sums.first()?.unit.layer;
    let fits = |sum: &Sum| {
        let (terms, sets) = (
            numbering.split.terms(sum.unit),
            &numbering.split.layers[layer],
        );
        let side_fits = |p: usize| {
            (terms[p].end..=sets.classes[p].len()).contains(&slicing.classes[p])
                && (1..=slicing.classes[p]).contains(&slicing.pieces[p])
        };
        sum.unit.layer == layer && side_fits(0) && side_fits(1) && sum.slices < slicing.count()
    };
    sums.iter().all(fits).then_some(Job {
        kernel: match route {
            Route::Search => Kernel::Search,
            Route::Sieve => Kernel::Sieve,
            Route::Mixed if slicing.is_in_rings => Kernel::Sieve,
            _ => Kernel::Join,
        },
        is_mixed: route == Route::Mixed,
        slicing,
        sums,
        term_share: 0.0,
    })
}

/// The file of one journal's drafts.
pub struct Drafts {
    pub path: PathBuf,
    new_path: PathBuf,
}

impl Drafts {
    pub fn beside(journal: &Path) -> Self {
        let [path, new_path] = [ENDING, NEW_ENDING].map(|ending| {
            let mut name = journal.as_os_str().to_owned();
            name.push(ending);
            PathBuf::from(name)
        });
        Self { path, new_path }
    }

    pub fn have_folder(&self) -> bool {
        self.path.with_file_name(".").exists()
    }

    /// What the file holds after its heading. Since both files will be replaced, it is an error
    /// if either is someone else's.
    pub fn text(&self) -> Result<Vec<u8>> {
        let [text, new_text] = [&self.path, &self.new_path].map(|path| {
            let text = match path.metadata() {
                Err(_) => return Ok(Vec::new()),
                Ok(metadata) if metadata.is_file() => {
                    fs::read(path).map_err(|error| JournalFault::reading(path, &error))?
                }
                Ok(_) => return Err(JournalFault::NotDrafts.of(path)),
            };
            // An editor may have put a byte-order mark there.
            let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
            let (first, rest) = text.split_at(
                text.iter()
                    .position(|&byte| byte == b'\n')
                    .unwrap_or(text.len()),
            );
            match first.trim_ascii_end() {
                // A crash may have cut a file short, or left it unwritten.
                start if rest.is_empty() && HEADINGS[0].starts_with(start) => Ok(Vec::new()),
                [0, ..] => Ok(Vec::new()),
                heading if HEADINGS.contains(&heading) => Ok(rest.to_vec()),
                other if other.starts_with(b"queens drafts ") => {
                    Err(JournalFault::NewerDrafts.of(path))
                }
                _ => Err(JournalFault::NotDrafts.of(path)),
            }
        });
        new_text.and(text)
    }

    /// The jobs in `text`, with only those units that are wanted. One with a unit that is not the
    /// shard's own is damaged.
    pub fn jobs(
        &self,
        text: &[u8],
        numbering: &Numbering,
        key: Checksum,
        is_own: impl Fn(Unit) -> bool,
        is_wanted: impl Fn(Unit) -> bool,
        control: &Control,
    ) -> Vec<Job> {
        let (mut jobs, mut seen) = (Vec::new(), HashSet::new());
        for (line, text) in lines(text) {
            let Some(mut job) = key
                .unseal(text)
                .and_then(|(text, _)| parse(text, numbering))
                .filter(|job| job.sums.iter().all(|sum| is_own(sum.unit)))
            else {
                control.tell(Notice::DamagedDraft(self.path.clone(), line as u64));
                continue;
            };
            job.sums
                .retain(|sum| is_wanted(sum.unit) && seen.insert(numbering.number(sum.unit)));
            jobs.push(job);
        }
        jobs
    }

    /// Puts these lines in place of the old ones. After a crash the file has the one or the other.
    pub fn replace<'a>(&self, lines: impl ExactSizeIterator<Item = &'a Vec<u8>>) -> io::Result<()> {
        if lines.len() == 0 {
            return [&self.path, &self.new_path]
                .into_iter()
                .try_for_each(|path| match fs::remove_file(path) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                    removed => removed,
                });
        }
        let mut file = File::create(&self.new_path)?;
        file.write_all(&[HEADINGS[1], b"\n"].concat())?;
        for line in lines {
            file.write_all(line)?;
        }
        file.sync_data()?;
        fs::rename(&self.new_path, &self.path)
    }
}
