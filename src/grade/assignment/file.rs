//! An assignment's TOML, and the mistakes in it.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::language::Language;
use super::part::{Method, Part, Shape, Size, Wanted};
use crate::grade::options::Want;

/// More than this is a slip of the keyboard.
const MOST_SIZES: usize = 1000;
const MOST_POINTS: f64 = 1e6;
const OTHER_COLUMNS: [&str; 3] = ["student", "total", "review"];

/// Where in the text, and what.
pub type Mistake = (Range<usize>, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub title: Option<String>,
    language: Spanned<Names>,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default)]
    languages: BTreeMap<String, Spanned<Language>>,
    #[serde(default)]
    part: Vec<Spanned<PartEntry>>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected the name of a language in quotes, or a list of them"
)]
enum Names {
    One(String),
    Several(Vec<String>),
}

/// In seconds and MiB.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub time: Option<Limit>,
    pub time_below_4: Option<Limit>,
    pub memory: Option<Limit>,
    pub output: Option<Limit>,
    pub files: Option<Limit>,
    pub processes: Option<Limit>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Limit(pub f64);

impl TryFrom<f64> for Limit {
    type Error = &'static str;

    fn try_from(limit: f64) -> Result<Self, Self::Error> {
        let is_usable = limit > 0.0 && limit <= 1e6;
        is_usable
            .then_some(Self(limit))
            .ok_or("a limit is above 0, and at most a million")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartEntry {
    name: Spanned<String>,
    call: Option<Spanned<String>>,
    want: Spanned<Wanted>,
    printed: Option<Spanned<bool>>,
    sizes: Option<Spanned<Sizes>>,
    hidden: Option<Spanned<Sizes>>,
    points: Spanned<f64>,
    #[serde(default)]
    all_or_nothing: bool,
    base: Option<Spanned<u32>>,
    notation: Option<Spanned<Shape>>,
    queen: Option<Spanned<String>>,
    method: Option<Spanned<Method>>,
    times: Option<Spanned<usize>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected sizes such as 8, [4, 6] or \"1..6,8\"")]
enum Sizes {
    One(usize),
    List(Vec<usize>),
    Ranges(String),
}

fn mistake<T, Fine>(at: &Spanned<T>, cause: impl ToString) -> Result<Fine, Mistake> {
    Err((at.span(), cause.to_string()))
}

/// Refuses a key that is there, and for which `is_bad` holds.
fn refuse<T>(
    key: &Option<Spanned<T>>,
    is_bad: impl Fn(&T) -> bool,
    cause: &str,
) -> Result<(), Mistake> {
    match key {
        Some(key) if is_bad(key.get_ref()) => mistake(key, cause),
        _ => Ok(()),
    }
}

fn value<T: Clone>(key: &Option<Spanned<T>>) -> Option<T> {
    key.as_ref().map(|key| key.get_ref().clone())
}

impl File {
    pub fn parts(&self) -> Result<Vec<Part>, Mistake> {
        let mut parts: Vec<Part> = Vec::new();
        for entry in &self.part {
            let (part, name) = (entry.get_ref().part()?, &entry.get_ref().name);
            let is_same = |other: &str| other.eq_ignore_ascii_case(&part.name);
            let is_taken = parts.iter().any(|other| is_same(&other.name))
                || OTHER_COLUMNS.into_iter().any(is_same);
            if part.name.is_empty() || is_taken {
                return mistake(
                    name,
                    "a part needs a name of its own, other than student, total and review",
                );
            }
            if parts
                .first()
                .is_some_and(|first| first.call.is_some() != part.call.is_some())
            {
                return mistake(entry, "either every part has a `call`, or none has");
            }
            parts.push(part);
        }
        match parts.is_empty() {
            true => mistake(&self.language, "an assignment needs at least one [[part]]"),
            false => Ok(parts),
        }
    }

    pub fn languages(&self, calls_functions: bool) -> Result<Vec<Language>, Mistake> {
        let names = match self.language.get_ref() {
            Names::One(name) => std::slice::from_ref(name),
            Names::Several(names) if names.is_empty() => {
                return mistake(&self.language, "name a language");
            }
            Names::Several(names) => names,
        };
        let mut known = Language::shipped();
        for (name, added) in &self.languages {
            let language = added.get_ref();
            let commands = language.commands(calls_functions);
            if language.endings.is_empty()
                || commands.is_some_and(|commands| commands.run.is_empty())
            {
                return mistake(added, "a language needs `endings`, and a command in `run`");
            }
            if !names.iter().any(|named| named.eq_ignore_ascii_case(name)) {
                return mistake(added, format!("'{name}' is not used; add it to `language`"));
            }
            known.insert(name.to_lowercase(), language.clone());
        }
        let choose = |name: &String| {
            let name = name.to_lowercase();
            let Some(mut language) = known.get(&name).cloned() else {
                let choices = known
                    .keys()
                    .map(String::as_str)
                    .collect::<Vec<_>>()
                    .join(", ");
                let cause = format!(
                    "unknown language '{name}'; choose from {choices}, or describe it under [languages.{name}]"
                );
                return mistake(&self.language, cause);
            };
            if language.commands(calls_functions).is_none() {
                let cause = format!(
                    "functions cannot be called in '{name}'; leave out `call`, and mark whole programs"
                );
                return mistake(&self.language, cause);
            }
            language.name = name;
            Ok(language)
        };
        names.iter().map(choose).collect()
    }
}

impl PartEntry {
    fn part(&self) -> Result<Part, Mistake> {
        let (want, points) = (*self.want.get_ref(), *self.points.get_ref());
        let has_times = matches!(want, Wanted::Drawn | Wanted::MatchingCounts);
        let is_count = matches!(want, Wanted::Count | Wanted::MatchingCounts);
        let must_print = has_times || self.call.is_none();
        let is_printed = must_print || value(&self.printed) == Some(true);
        let notation = value(&self.notation);
        if !(0.0..=MOST_POINTS).contains(&points) {
            return mistake(&self.points, "points are from 0 to a million");
        }
        if want == Wanted::First && is_printed {
            return mistake(
                &self.want,
                "\"first\" takes from a sequence that a `call` gives; for what is printed, want \"one\"",
            );
        }
        let is_name = |call: &String| {
            !call.is_empty()
                && call
                    .chars()
                    .all(|c| c.is_alphanumeric() || "_-?!*".contains(c))
        };
        refuse(
            &self.call,
            |call| !is_name(call),
            "`call` is a bare name, such as \"queens\"",
        )?;
        refuse(
            &self.printed,
            |&printed| must_print && !printed,
            "this part's answer is always printed",
        )?;
        refuse(&self.base, |&base| base > 1, "`base` is 0 or 1")?;
        let has_no_numbers = is_count || notation.is_some_and(|shape| shape != Shape::List);
        refuse(
            &self.base,
            |_| has_no_numbers,
            "`base` applies to boards as lists",
        )?;
        refuse(
            &self.notation,
            |_| is_count || has_times,
            "`notation` does not apply to what this part wants",
        )?;
        let has_cells = notation == Some(Shape::Grid) && !is_printed;
        refuse(
            &self.queen,
            |_| !has_cells,
            "`queen` applies to values with the notation \"grid\"",
        )?;
        refuse(&self.times, |&times| times == 0, "`times` is at least 1")?;
        refuse(
            &self.times,
            |_| !has_times,
            "`times` applies to \"drawn\" and \"matching-counts\"",
        )?;
        let searches_all = self.call.is_some() && (is_count || want == Wanted::All);
        refuse(
            &self.method,
            |_| !searches_all,
            "`method` applies to a `call` that finds or counts all solutions",
        )?;
        Ok(Part {
            name: self.name.get_ref().trim().to_owned(),
            call: value(&self.call),
            want,
            is_printed,
            sizes: self.sizes(want)?,
            points,
            is_all_or_nothing: self.all_or_nothing,
            base: value(&self.base),
            notation,
            queen: value(&self.queen),
            method: value(&self.method),
            times: value(&self.times).unwrap_or(1),
        })
    }

    /// One that is in both lists is hidden.
    fn sizes(&self, want: Wanted) -> Result<Vec<Size>, Mistake> {
        let judged_as = match want {
            Wanted::All => Want::All,
            Wanted::Count | Wanted::MatchingCounts => Want::Count,
            Wanted::One | Wanted::First | Wanted::Drawn => Want::One,
        };
        let mut sizes = BTreeMap::new();
        for (key, is_hidden) in [(&self.sizes, false), (&self.hidden, true)] {
            let Some(key) = key else { continue };
            let Some(listed) = key.get_ref().listed() else {
                return mistake(
                    key,
                    format!("expected at most {MOST_SIZES} sizes, as in \"1..6,8\""),
                );
            };
            for n in listed {
                judged_as.accept(n).or_else(|error| mistake(key, error))?;
                sizes.insert(n, Size { n, is_hidden });
            }
        }
        match sizes.is_empty() {
            true => mistake(&self.name, "this part needs `sizes`"),
            false => Ok(sizes.into_values().collect()),
        }
    }
}

impl Sizes {
    fn listed(&self) -> Option<Vec<usize>> {
        let range = |text: &str| {
            let (first, last) = text.split_once("..").unwrap_or((text, text));
            let (first, last): (usize, usize) =
                (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (first <= last).then_some(first..=last)
        };
        let sizes = match self {
            Self::One(size) => vec![*size],
            Self::List(sizes) => sizes.clone(),
            Self::Ranges(text) => {
                let ranges: Vec<_> = text.split(',').map(range).collect::<Option<_>>()?;
                ranges.into_iter().flatten().take(MOST_SIZES + 1).collect()
            }
        };
        (sizes.len() <= MOST_SIZES).then_some(sizes)
    }
}
