//! A finished count, and holding it against what is published.

use super::settings::Settings;
use super::symmetric::Classes;
use super::{published, symmetric};
use crate::board::Puzzle;
use crate::error::{Error, Result};
use crate::runtime::notice::Notice;

/// Symmetric searches that take more seconds than this are announced.
const WORTH_ANNOUNCING: f64 = 10.0;
/// None below this size comes near that, so their time is not even sampled.
const FIRST_SLOW_SIZE: usize = 23;

/// The published number of solutions of the empty board, where there is one: up to N = 29.
///
/// It is for checking a result. Nothing in this library answers with it. That of N = 29 rests
/// on one computation.
pub fn published_count(size: usize) -> Option<u128> {
    published::ALL.get(size).copied()
}

/// A finished count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    size: usize,
    is_empty_board: bool,
    pub(super) all: u128,
    classes: Option<Classes>,
    /// The range that an approximate count allows, if the total is outside it.
    pub(super) missed_range: Option<[u128; 2]>,
}

impl Total {
    pub(crate) fn new(puzzle: &Puzzle, all: u128) -> Self {
        Self {
            size: puzzle.size(),
            is_empty_board: puzzle.is_empty_board(),
            all,
            classes: None,
            missed_range: None,
        }
    }

    /// Runs the searches for symmetric solutions. It first tells how long they take, if that is
    /// long or if `always_announce`.
    pub(crate) fn with_classes(self, settings: &Settings, always_announce: bool) -> Result<Self> {
        let control = &settings.control;
        if control.has_listener() && (always_announce || self.size >= FIRST_SLOW_SIZE) {
            let seconds = symmetric::seconds(self.size, settings)?;
            if always_announce || seconds > WORTH_ANNOUNCING {
                control.tell(Notice::SymmetricSearches { seconds });
            }
        }
        control.next_stage();
        let classes = Some(symmetric::classes(self.size, self.all, settings)?);
        Ok(Self { classes, ..self })
    }

    /// How many solutions there are, or how many distinct ones if those were asked for.
    ///
    /// # Errors
    /// [`Error::WrongCount`], if it contradicts the published count. For N = 29 that is a
    /// disagreement with the one published computation, and [`unchecked`](Self::unchecked) may be right.
    /// [`Error::ImplausibleCount`], if it comes from journals and is far from an approximate count.
    pub fn count(&self) -> Result<u128> {
        if let Some([least, most]) = self.missed_range {
            let counts = Box::new([self.all, least, most]);
            return Err(Error::ImplausibleCount { counts });
        }
        let mut pairs = self.beside_published();
        match pairs.find(|&(counted, known)| known.is_some_and(|known| known != counted)) {
            Some((counted, Some(known))) => Err(Error::WrongCount {
                size: self.size,
                is_published_once: self.size == published::COMPUTED_ONCE,
                counts: Box::new([counted, known]),
            }),
            _ => Ok(self.unchecked()),
        }
    }

    /// The same number, even if it contradicts the published one.
    pub fn unchecked(&self) -> u128 {
        self.classes.map_or(self.all, |classes| classes.unique())
    }

    /// Whether the count has a published value, and equals it.
    pub fn is_confirmed(&self) -> bool {
        let mut pairs = self.beside_published();
        pairs.all(|(counted, known)| known == Some(counted))
    }

    /// The solutions by class, if the distinct ones were asked for.
    pub fn classes(&self) -> Option<Classes> {
        self.classes
    }

    /// All the solutions and then any distinct ones, each with its published value.
    pub(super) fn beside_published(&self) -> impl Iterator<Item = (u128, Option<u128>)> {
        let known = |table: &[u128]| {
            table
                .get(self.size)
                .copied()
                .filter(|_| self.is_empty_board)
        };
        let unique = self
            .classes
            .map(|classes| (classes.unique(), known(&published::UNIQUE)));
        [(self.all, known(&published::ALL))]
            .into_iter()
            .chain(unique)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Total {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        use crate::base::json::Text;

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("n", &self.size)?;
        map.serialize_entry("count", &Text(self.unchecked()))?;
        if let Some(classes) = &self.classes {
            map.serialize_entry("all", &Text(self.all))?;
            map.serialize_entry("classes", classes)?;
        }
        map.end()
    }
}

/// How many classes have 8, 4, 2 and 1 boards.
#[cfg(feature = "serde")]
impl serde::Serialize for Classes {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        use crate::base::json::Text;

        serializer
            .collect_map([8, 4, 2, 1].map(|boards| (Text(boards), Text(self.of_size(boards)))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::square::Square;

    #[test]
    fn a_count_that_contradicts_the_published_one_fails() {
        let total = |size, all| Total::new(&Puzzle::new(size), all);
        assert_eq!(
            (total(8, 92).count(), total(8, 92).is_confirmed()),
            (Ok(92), true)
        );
        assert_eq!(
            (total(31, 1).count(), total(31, 1).is_confirmed()),
            (Ok(1), false)
        );
        let wrong = total(18, 666_090_636);
        assert!(matches!(
            wrong.count(),
            Err(Error::WrongCount { size: 18, .. })
        ));
        assert_eq!(
            (wrong.unchecked(), wrong.is_confirmed()),
            (666_090_636, false)
        );

        let mut puzzle = Puzzle::new(8);
        puzzle.place(Square::new(0, 0)).unwrap();
        assert_eq!(Total::new(&puzzle, 4).count(), Ok(4));
    }

    #[test]
    fn a_count_that_was_computed_once_is_only_disagreed_with() {
        let error = |size| Total::new(&Puzzle::new(size), 8).count().unwrap_err();
        assert!(matches!(error(29), Error::WrongCount { size: 29, .. }));
        assert_eq!(
            error(29).to_string(),
            "this run gave 8, a disagreement with the one published computation, which gave 28898919943828158328. Either may be wrong"
        );
        assert!(error(28).to_string().ends_with("a bug or a hardware fault"));
    }
}
