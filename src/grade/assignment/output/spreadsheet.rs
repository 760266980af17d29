//! The marks as a table.

use super::super::results::{Class, Student};

impl Class {
    /// The cells of `marks.csv`: a heading, and a row for each student.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let parts = self
            .students
            .iter()
            .take(1)
            .flat_map(|student| &student.parts);
        let names = parts.map(|part| part.name.as_str());
        let heading = ["student"]
            .into_iter()
            .chain(names)
            .chain(["total", "review"]);
        let row = |student: &Student| {
            let scores = student
                .parts
                .iter()
                .map(|part| part.score)
                .chain([student.score()]);
            let cells = [student.name.clone()]
                .into_iter()
                .chain(scores.map(|score| score.to_string()));
            cells.chain([student.review.join(" | ")]).collect()
        };
        let heading = heading.map(String::from).collect();
        [heading]
            .into_iter()
            .chain(self.students.iter().map(row))
            .collect()
    }
}
