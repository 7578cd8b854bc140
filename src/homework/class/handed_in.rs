//! A file that was handed in, or those in a zip, which is only ever read into memory.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufReader, Cursor, Read, Seek};

use itertools::Itertools;
use zip::ZipReadOptions;
use zip::read::{Config, ZipFileEntry};
use zip::unstable::format::flags::ZipFlags;
use zip::unstable::read::ZipIterable;

use crate::check::CheckError;
use crate::check::not_output::peek_at_text;
use crate::homework::source::{extension, has_source_name, is_header};
use crate::notation::TextReader;
use crate::words::Lang;

/// A course site's zip holds each student's own, which may hold that of a project.
const MOST_NESTED_ZIPS: usize = 4;
const MOST_INNER_ZIP_BYTES: u64 = 256 << 20;

/// A file, or with `/` at the end of its path a folder.
#[derive(Clone)]
pub struct HandedIn {
    pub file: String,
    /// Or why it cannot be read.
    pub text: Result<String, String>,
}

/// What a zip and those in it may still unpack to. Nothing else takes the room of the programs.
struct Unpacking {
    files: usize,
    source_bytes: u64,
    other_bytes: u64,
    zip_bytes: u64,
    /// What is read of one member.
    member_bytes: usize,
    say: Lang,
}

pub fn is_zip(file: &str) -> bool {
    extension(file) == "zip"
}

/// Whether a file or folder of this name is a tool's, and not a student's.
pub fn is_generated(name: &str) -> bool {
    let tools =
        ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv", "Thumbs.db", "desktop.ini"];
    (name.starts_with('.') && !matches!(name, "." | "..")) || name.starts_with("cmake-build-") || tools.contains(&name)
}

impl HandedIn {
    /// Of a text that is longer than `most_bytes`, only enough is kept to show that.
    pub fn read(file: String, bytes: impl Read, most_bytes: usize, say: Lang) -> Self {
        let (mut bytes, mut text) = (BufReader::new(bytes), Vec::new());
        let read = peek_at_text(&mut bytes)
            .and_then(|_| Ok(TextReader::new(bytes).take(most_bytes as u64 + 1).read_to_end(&mut text)?));
        let text = match read {
            Ok(_) => Ok(String::from_utf8_lossy(&text).into_owned()),
            Err(CheckError::Io(error)) => Err(say.file_not_read(error)),
            Err(_) => Err(say.is_no_program()),
        };
        Self { file, text }
    }

    pub fn folder(path: &str) -> Self {
        Self { file: format!("{}/", path.trim_end_matches('/')), text: Ok(String::new()) }
    }

    /// The files in a zip, each [read](Self::read) so; or the zip itself, with why it cannot be read.
    pub fn unzip(file: String, zip: impl Read + Seek, most_bytes: usize, say: Lang) -> Vec<Self> {
        let mut unpacking = Unpacking {
            files: 500_000,
            source_bytes: 256 << 20,
            other_bytes: 256 << 20,
            zip_bytes: 4 << 30,
            member_bytes: most_bytes,
            say,
        };
        unpacking.archive(zip, &file, 1).unwrap_or_else(|why| vec![Self { file, text: Err(say.zip_not_read(why)) }])
    }
}

/// Windows writes names in the system's code page. One name is too short to tell which, so all are decoded together.
fn names(members: &[ZipFileEntry]) -> io::Result<Vec<String>> {
    let is_utf8 = |member: &ZipFileEntry| member.flags().matching(ZipFlags::LanguageEncoding);
    let parts = members
        .iter()
        .filter(|member| !is_utf8(member))
        .flat_map(|member| member.name_raw().split(|&byte| byte == b'/'))
        .unique()
        .collect_vec();
    let text = io::read_to_string(TextReader::new(&parts.join(&b'/')[..]))?;
    let decoded: HashMap<_, _> = parts.into_iter().zip(text.split('/')).collect();
    let name = |member: &ZipFileEntry| match is_utf8(member) {
        true => String::from_utf8_lossy(member.name_raw()).into_owned(),
        false => member
            .name_raw()
            .split(|&byte| byte == b'/')
            .map(|part| decoded.get(part).copied().unwrap_or("?"))
            .join("/"),
    };
    Ok(members.iter().map(|member| name(member).replace('\\', "/")).collect())
}

/// `hanoi (2).c`, for the second `hanoi.c`.
fn numbered(name: &str, nth: usize) -> String {
    let dot = name.rfind('.').filter(|&dot| !name[dot..].contains('/')).unwrap_or(name.len());
    if nth == 1 { name.into() } else { format!("{} ({nth}){}", &name[..dot], &name[dot..]) }
}

impl Unpacking {
    fn archive(&mut self, mut zip: impl Read + Seek, path: &str, depth: usize) -> Result<Vec<HandedIn>, String> {
        let say = self.say;
        let mut archive = ZipIterable::try_new(&mut zip, Config::default()).map_err(|_| say.zip_is_broken())?;
        self.files = self.files.checked_sub(archive.len()).ok_or_else(|| say.zip_too_large())?;
        let members: Vec<_> = archive.files().and_then(|members| members.collect()).map_err(|_| say.zip_is_broken())?;
        let names = names(&members).map_err(|_| say.zip_is_broken())?;
        let (mut found, mut folders, mut namesakes) = (vec![HandedIn::folder(path)], HashSet::new(), HashMap::new());
        for (member, name) in members.into_iter().zip(names) {
            let parts = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect_vec();
            let own = parts.iter().take_while(|part| !is_generated(part)).count();
            let file = [path].iter().chain(&parts[..own]).join("/");
            if own < parts.len() || parts.is_empty() || name.ends_with('/') {
                found.extend(folders.insert(file.clone()).then(|| HandedIn::folder(&file)));
                continue;
            }
            let (file, size) = (
                numbered(&file, *namesakes.entry(file.clone()).and_modify(|nth| *nth += 1).or_insert(1)),
                member.size(),
            );
            // A member is held to the size that it declares.
            match member.with_reader(&mut zip, ZipReadOptions::new()).map(|member| member.take(size.saturating_add(1)))
            {
                Err(_) => found.push(HandedIn { file, text: Err(say.file_not_read(say.member_not_read())) }),
                Ok(member) if is_zip(&file) => match self.inner(member, size, &file, depth) {
                    Ok(members) => found.extend(members),
                    Err(why) => found.push(HandedIn { file, text: Err(say.zip_not_read(why)) }),
                },
                Ok(member) => found.push(self.member(member, file)),
            }
        }
        Ok(found)
    }

    fn inner(&mut self, mut member: impl Read, size: u64, path: &str, depth: usize) -> Result<Vec<HandedIn>, String> {
        let (say, mut bytes) = (self.say, Vec::new());
        (depth < MOST_NESTED_ZIPS).then_some(()).ok_or_else(|| say.zip_too_deep(MOST_NESTED_ZIPS))?;
        self.zip_bytes = self
            .zip_bytes
            .checked_sub(size)
            .filter(|_| size <= MOST_INNER_ZIP_BYTES)
            .ok_or_else(|| say.zip_too_large())?;
        member.read_to_end(&mut bytes).map_err(|_| say.zip_is_broken())?;
        self.archive(Cursor::new(bytes), path, depth + 1)
    }

    fn member(&mut self, member: impl Read, file: String) -> HandedIn {
        let room =
            if has_source_name(&file) || is_header(&file) { &mut self.source_bytes } else { &mut self.other_bytes };
        if *room == 0 {
            return HandedIn { file, text: Err(self.say.file_not_read(self.say.zip_too_large())) };
        }
        let read = HandedIn::read(file, member, self.member_bytes, self.say);
        *room = room.saturating_sub(read.text.as_ref().map_or(0, String::len) as u64);
        read
    }
}
