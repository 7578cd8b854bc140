//! Which files are whose. In a folder or a zip each entry is a student, unless it only wraps the class.

use std::path::is_separator;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::handed_in::{HandedIn, is_zip};
use super::names::Owner;
use super::programs::{File, programs};
use crate::homework::source::{Source, extension, has_source_name, is_header};
use crate::words::Lang;

const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];
const MOST_NAMED_FILES: usize = 3;
/// Deeper folders wrap no class.
const MOST_WRAPPERS: usize = 16;

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Student {
    pub name: String,
    pub id: Option<String>,
    /// One who has none gets one without files, which says why.
    pub programs: Vec<Source>,
    /// What such a student handed in.
    pub others: Vec<String>,
}

/// A file, or a folder or a zip with all that is in it.
#[derive(Clone)]
struct Entry<'a> {
    path: &'a str,
    files: &'a [HandedIn],
    owner: Owner,
}

/// Each path that was given comes with its files, or with itself. The students are in order of path.
pub fn students(mut given: Vec<(String, Vec<HandedIn>)>, say: Lang) -> Vec<Student> {
    given.iter_mut().for_each(|(_, files)| files.sort_by(|first, second| first.file.cmp(&second.file)));
    let roots = given.iter().map(|(path, files)| Entry::new(path.trim_end_matches(is_separator), files));
    let (of_site, roots): (Vec<_>, Vec<_>) = roots.partition(|root| root.owner.is_from_site);
    let mut groups = grouped(of_site);
    for root in roots {
        groups.extend(if root.is_file() { vec![vec![root]] } else { root.class(0) });
    }
    groups.sort_by_key(|entries| entries[0].path);
    groups.iter().map(|entries| student(entries, say)).collect()
}

impl<'a> Entry<'a> {
    fn new(path: &'a str, files: &'a [HandedIn]) -> Self {
        let name = path.rsplit(is_separator).next().unwrap_or_default();
        let has_extension = is_zip(name) || files.iter().all(|own| own.file == path);
        let stem = name.rsplit_once('.').filter(|_| has_extension).map_or(name, |(stem, _)| stem);
        Self { path, files, owner: Owner::of(name, stem) }
    }

    fn is_file(&self) -> bool {
        self.files.iter().all(|own| own.file == self.path)
    }

    fn has_source(&self) -> bool {
        self.files.iter().any(|own| has_source_name(&own.file))
    }

    fn children(&self) -> Vec<Self> {
        let chunks = self.files.chunk_by(|first, second| self.child_with(first) == self.child_with(second));
        chunks.filter_map(|files| Some(Self::new(self.child_with(&files[0])?, files))).collect()
    }

    /// The path of the entry directly within it that is or holds a file.
    fn child_with<'file>(&self, HandedIn { file, .. }: &'file HandedIn) -> Option<&'file str> {
        let below = file.get(self.path.len()..)?.trim_start_matches(is_separator);
        (!below.is_empty()).then(|| &file[..file.len() - below.len() + below.find(is_separator).unwrap_or(below.len())])
    }

    /// The entries of each student in it.
    fn class(&self, depth: usize) -> Vec<Vec<Self>> {
        let is_notice = |entry: &Self| {
            entry.is_file() && !entry.has_source() && ["readme", "license"].contains(&&*entry.owner.name.to_lowercase())
        };
        let entries = self.children().into_iter().filter(|entry| !is_notice(entry)).collect_vec();
        // The files of one project may lie where a class would.
        let is_project = entries.iter().all(|entry| !entry.owner.is_person()) && {
            let found = programs(&entries.iter().flat_map(Self::own_files).collect_vec());
            matches!(&found[..], [only] if only.files.len() > 1)
        };
        if is_project || entries.is_empty() {
            return vec![vec![self.clone()]];
        }
        let (count, with_source) = (entries.len(), entries.iter().filter(|entry| entry.has_source()).count());
        let is_wrapper = |entry: &Self| depth < MOST_WRAPPERS && entry.wraps(count == 1, with_source == 1);
        let (wrappers, own): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_wrapper);
        let mut groups = grouped(own);
        groups.extend(wrappers.iter().flat_map(|wrapper| wrapper.class(depth + 1)));
        match &groups[..] {
            [only] if self.owner.is_person() && !only[0].owner.is_person() => vec![vec![self.clone()]],
            _ => groups,
        }
    }

    /// Where that is in doubt it does: two marks for one student do less harm than one for two.
    fn wraps(&self, is_alone: bool, has_all_source: bool) -> bool {
        let children = self.children();
        let people =
            children.iter().filter(|child| child.owner.is_person()).unique_by(|child| &child.owner.name).count();
        let name = self.path.rsplit(is_separator).next().unwrap_or_default();
        let is_named_by_rule = self.owner.is_person()
            && self
                .owner
                .id
                .as_ref()
                .is_some_and(|id| name.strip_prefix(id).is_some_and(|rest| rest.starts_with(['_', '-', '+', ' '])));
        match () {
            () if self.is_file() || self.owner.is_from_site || children.is_empty() => false,
            () if people > 1 || children.iter().any(|child| child.owner.is_from_site) => true,
            () if is_named_by_rule => false,
            () => {
                is_alone
                    || (has_all_source
                        && children.iter().filter(|child| !child.is_file() && child.has_source()).count() > 1)
            }
        }
    }

    /// Without folders, and under the names that the student gave them.
    fn own_files(&self) -> impl Iterator<Item = File<'a>> + use<'a> {
        let prefix = if self.is_file() { self.owner.prefix } else { 0 };
        let file = move |handed_in: &'a HandedIn| File {
            handed_in,
            name: &handed_in.file.rsplit(is_separator).next().unwrap_or_default()[prefix..],
        };
        self.files.iter().filter(|own| !own.file.ends_with('/')).map(file)
    }
}

/// Entries are one student's if they have one name and number. A report needs only the number.
fn grouped(entries: Vec<Entry<'_>>) -> Vec<Vec<Entry<'_>>> {
    let mut groups = Vec::<Vec<Entry>>::new();
    let mut places = std::collections::HashMap::new();
    for entry in entries.into_iter().sorted_by_key(|entry| !entry.has_source()) {
        let (whole, by_id) = ((entry.owner.id.clone(), Some(entry.owner.name.clone())), (entry.owner.id.clone(), None));
        let known =
            places.get(&whole).or(places.get(&by_id).filter(|_| entry.owner.id.is_some() && !entry.has_source()));
        let place = known.copied().unwrap_or(groups.len());
        places.extend([(whole, place), (by_id, place)]);
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(entry);
    }
    groups
}

fn student(entries: &[Entry], say: Lang) -> Student {
    let (Owner { name, id, .. }, files) =
        (entries[0].owner.clone(), entries.iter().flat_map(Entry::own_files).collect_vec());
    let programs = programs(&files);
    if !programs.is_empty() {
        return Student { name, id, programs, others: Vec::new() };
    }
    let is_archive = |file: &&File| OTHER_ARCHIVES.contains(&&*extension(file.name));
    let unopened = files
        .iter()
        .filter(|file| is_zip(file.name) || is_header(file.name))
        .find_map(|file| file.handed_in.text.clone().err());
    let why = match (files.iter().find(is_archive), &files[..]) {
        (Some(archive), _) => say.archive_is_unopened(archive.name, extension(archive.name)),
        _ if let Some(why) = unopened => why,
        (_, []) => say.handed_in_nothing(),
        (_, [only]) if entries[0].is_file() => only.handed_in.text.clone().err().unwrap_or_else(|| say.is_no_program()),
        _ => {
            let more = (files.len() > MOST_NAMED_FILES).then_some("…");
            say.handed_in_no_program(
                files.iter().take(MOST_NAMED_FILES).map(|file| file.name).chain(more).join(&say.comma()),
            )
        }
    };
    let lack = Source { file: entries[0].path.into(), files: Vec::new(), text: Err(why) };
    Student { name, id, programs: vec![lack], others: files.iter().map(|file| file.handed_in.file.clone()).collect() }
}
