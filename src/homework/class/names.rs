//! Whose a file or a folder is, by its name.

use itertools::Itertools;

/// A shorter number within a word is that of a class or an exercise.
const FEWEST_DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Owner {
    pub(super) name: String,
    pub(super) id: Option<String>,
    /// Whether a course site wrote the name, so that it is surely a student's.
    pub(super) is_from_site: bool,
    /// The length of what the site put before the student's own name for the file.
    pub(super) prefix: usize,
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Letters may lead or end a student's number, as in `B20230101`.
fn is_id(word: &str) -> bool {
    let digits = word.trim_matches(|letter: char| letter.is_ascii_alphabetic());
    is_number(digits) && digits.len() >= FEWEST_DIGITS && word.len() - digits.len() <= 2
}

impl Owner {
    /// `stem` is `entry` without the extension of a file.
    pub(super) fn of(entry: &str, stem: &str) -> Self {
        Self::on_moodle(entry).or_else(|| Self::on_canvas(entry)).unwrap_or_else(|| Self::by_hand(stem))
    }

    /// `Name_ID_assignsubmission_file`, as a folder or before the name of a file.
    fn on_moodle(entry: &str) -> Option<Self> {
        let (before, after) = entry.split_once("_assignsubmission_")?;
        let (name, id) = before.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        let prefix = entry.len() - after.split_once('_').map_or(0, |(_, own)| own.len());
        Some(Self { name: name.into(), id: Some(id.into()), is_from_site: true, prefix })
    }

    /// `name_LATE_ID_FILEID_original`, or `name_ID_text.html`. Anonymous work has `anon_ID` and no name.
    fn on_canvas(entry: &str) -> Option<Self> {
        let words = entry.split('_').collect_vec();
        let at = (1..words.len()).find(|&at| is_number(words[at]) || words[at - 1] == "anon")?;
        let is_upload =
            words.len() > at + 2 && is_number(words[at + 1]) && words[at].len().max(words[at + 1].len()) > 1;
        let name = words[..at].iter().filter(|&&word| word != "LATE").join("_");
        let is_its_spelling =
            name.chars().all(|letter| letter == '_' || (letter.is_alphanumeric() && !letter.is_uppercase()));
        let has_its_shape = is_upload || matches!(words[at + 1..], ["text.html" | "link.html"]);
        let prefix = words[..at + 1 + usize::from(is_upload)].iter().map(|word| word.len() + 1).sum();
        (has_its_shape && is_its_spelling).then(|| Self {
            name,
            id: Some(words[at].into()),
            is_from_site: true,
            prefix,
        })
    }

    /// A number and a name in either order, as Chaoxing and teachers ask for them.
    fn by_hand(stem: &str) -> Self {
        let mut words = Vec::<String>::new();
        for word in stem.split(['_', '-', '+', ' ', '—', '－', '　', '，', '、']).filter(|word| !word.is_empty())
        {
            let runs =
                word.chars().chunk_by(char::is_ascii).into_iter().map(|(_, run)| run.collect::<String>()).collect_vec();
            words.extend(if runs.iter().any(|run| is_id(run)) { runs } else { vec![word.into()] });
        }
        let longest = words.iter().positions(|word| is_id(word)).rev().max_by_key(|&at| words[at].len());
        let Some(at) = longest.or((words.len() > 1 && is_number(&words[0])).then_some(0)) else {
            return Self { name: stem.into(), id: None, is_from_site: false, prefix: 0 };
        };
        // A Chinese name is one word, and the title of the exercise may stand beside it.
        let is_chinese_name = |word: &&String| {
            !word.is_ascii()
                && word.chars().count() <= 4
                && !["班", "汉诺塔", "作业", "实验"].iter().any(|title| word.contains(title))
        };
        let chinese = words[at + 1..].iter().chain(words[..at].iter().rev()).find(is_chinese_name).cloned();
        let name = chinese.unwrap_or_else(|| words[..at].iter().chain(&words[at + 1..]).join(" "));
        Self {
            name: if name.is_empty() { stem.into() } else { name },
            id: Some(words[at].clone()),
            is_from_site: false,
            prefix: 0,
        }
    }

    /// Whether it has both a name and a number that is no year or date.
    pub(super) fn is_person(&self) -> bool {
        let is_date =
            |id: &str| id.starts_with("20") && (id.len() == 4 || (id.len() == 8 && ("01"..="12").contains(&&id[4..6])));
        self.is_from_site || self.id.as_ref().is_some_and(|id| is_id(id) && *id != self.name && !is_date(id))
    }
}

#[cfg(test)]
mod tests {
    use super::Owner;

    #[test]
    fn names_and_numbers_are_found_as_sites_and_people_write_them() {
        for (entry, name, id, own) in [
            ("First Pupil_71_assignsubmission_file", "First Pupil", "71", ""),
            ("First Pupil_71_assignsubmission_file_", "First Pupil", "71", ""),
            ("First Pupil_71_assignsubmission_file_my_hanoi.c", "First Pupil", "71", "my_hanoi.c"),
            ("pupilsecond_LATE_72_9001_hanoi.c", "pupilsecond", "72", "hanoi.c"),
            ("pupilsecond_72_9001_2_hanoi.c", "pupilsecond", "72", "2_hanoi.c"),
            ("pupilthird_73_text.html", "pupilthird", "73", "text.html"),
            ("anon_x7Yq2_9003_hanoi.py", "anon", "x7Yq2", "hanoi.py"),
            ("2303-丙", "丙", "2303", "2303-丙"),
            ("丙2303", "丙", "2303", "丙2303"),
            ("计科1班_B20230101_丙_汉诺塔", "丙", "B20230101", "计科1班_B20230101_丙_汉诺塔"),
            ("07 First Pupil", "First Pupil", "07", "07 First Pupil"),
            ("hanoi2", "hanoi2", "", "hanoi2"),
            ("hanoi_1_2_final", "hanoi_1_2_final", "", "hanoi_1_2_final"),
        ] {
            let owner = Owner::of(entry, entry);
            assert_eq!((&*owner.name, owner.id.as_deref().unwrap_or(""), &entry[owner.prefix..]), (name, id, own));
        }
    }
}
