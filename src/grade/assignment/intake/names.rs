//! The names that Moodle and Canvas give to students' files.
//!
//! Moodle's are made in `mod/assign/classes/downloader.php` and read back in
//! `mod/assign/feedback/file/importziplib.php`. Canvas's are made in `lib/content_zipper.rb`, and
//! read back by the first two numbers in them.

const MOODLE_PLUGIN: &str = "_assignsubmission_";

/// What the name of an export's entry says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub student: String,
    /// The platform's number for the student.
    pub id: String,
    /// The name that the student gave the file, or nothing for a folder.
    pub file: String,
    pub is_late: bool,
    /// Canvas's number for the file, which is larger for a later one.
    pub upload: Option<u64>,
    /// The entry from which the platform takes this student's feedback.
    pub feedback: Option<String>,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Full Name_ID_assignsubmission_file`: a folder, which before Moodle 4.1 ends in `_`, or the start
/// of a file's name.
pub fn moodle(entry: &str) -> Option<Label> {
    let (owner, rest) = entry.split_once(MOODLE_PLUGIN)?;
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (student, id) = numbered.unwrap_or((owner, ""));
    Some(Label {
        student: student.to_owned(),
        id: id.to_owned(),
        file: rest.split_once('_').map_or("", |(_, file)| file).to_owned(),
        feedback: Some(format!("{owner}{MOODLE_PLUGIN}file_feedback.txt")),
        ..Label::default()
    })
}

/// `lastfirst_LATE_USER_UPLOAD_file`, with `anon_CODE` for the name and the user where marking is
/// anonymous. Typed text and links end in `_text.html` and `_link.html`, with no upload.
pub fn canvas(entry: &str) -> Option<Label> {
    let words: Vec<&str> = entry.split('_').collect();
    let is_anonymous = matches!(words[..], ["anon", _, _, ..] | ["LATE", "anon", _, _, ..]);
    let id_at = match is_anonymous {
        true => 1 + words.iter().position(|&word| word == "anon")?,
        false => 1 + words[1..].iter().position(|word| is_number(word))?,
    };
    let (upload, file) = match words[id_at + 1..] {
        [typed @ ("text.html" | "link.html")] => (None, typed.to_owned()),
        [upload, _, ..] if is_number(upload) => (upload.parse().ok(), words[id_at + 2..].join("_")),
        _ => return None,
    };
    let name = &words[..id_at + usize::from(is_anonymous)];
    let is_late = |word: &str| word.eq_ignore_ascii_case("late");
    let late_at = if is_anonymous { 0 } else { id_at - 1 };
    let is_late = name.len() > 1 && is_late(name[late_at]);
    let kept = (0..name.len()).filter(|&at| !(is_late && at == late_at));
    Some(Label {
        student: kept.map(|at| name[at]).collect::<Vec<_>>().join("_"),
        id: words[id_at].to_owned(),
        file,
        is_late,
        upload,
        feedback: upload.map(|_| entry.to_owned()),
    })
}

/// `queens.pl` for the `queens-1.pl` that Canvas makes of a file that is handed in again.
pub fn before_resubmission(file: &str) -> Option<String> {
    let (stem, ending) = file.rsplit_once('.')?;
    let (stem, _) = stem
        .rsplit_once('-')
        .filter(|(_, count)| is_number(count))?;
    Some(format!("{stem}.{ending}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(label: Option<Label>) -> String {
        let label = label.unwrap();
        format!(
            "{}|{}|{}|{}",
            label.student, label.id, label.file, label.is_late
        )
    }

    #[test]
    fn each_of_moodle_s_layouts_is_read() {
        for (entry, expected) in [
            ("Test One_17_assignsubmission_file", "Test One|17||false"),
            ("Test One_17_assignsubmission_file_", "Test One|17||false"),
            (
                "Test One_17_assignsubmission_file_n_queens.pl",
                "Test One|17|n_queens.pl|false",
            ),
            (
                "Default group_assignsubmission_onlinetext",
                "Default group|||false",
            ),
        ] {
            assert_eq!(said(moodle(entry)), expected);
        }
        assert_eq!(moodle("queens_1.pl"), None);
    }

    #[test]
    fn each_of_canvas_s_layouts_is_read() {
        for (entry, expected) in [
            ("onetest_12_345_8_queens.pl", "onetest|12|8_queens.pl|false"),
            (
                "onetest_LATE_12_345_queens-1.pl",
                "onetest|12|queens-1.pl|true",
            ),
            ("one_test_late_12_345_q.pl", "one_test|12|q.pl|true"),
            ("LATE_anon_aB3xY_345_q.pl", "anon_aB3xY|aB3xY|q.pl|true"),
            ("onetest_12_text.html", "onetest|12|text.html|false"),
        ] {
            assert_eq!(said(canvas(entry)), expected);
        }
        for other in ["queens.pl", "hw_1_test.pl", "anon_x", "a_1_2"] {
            assert_eq!(canvas(other), None);
        }
    }
}
