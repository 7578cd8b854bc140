//! A file that was handed in, or those in a zip, which is only ever read into memory.

use std::io::{self, Read, Seek};

use zip::ZipArchive;

use crate::notation::TextReader;
use crate::words::Lang;

const MOST_MEMBERS: usize = 10_000;
/// For a zip together with those in it.
const MOST_UNPACKED_BYTES: u64 = 256 << 20;
/// A class's zip often holds each student's own.
const MOST_NESTED_ZIPS: usize = 2;

pub struct HandedIn {
    pub file: String,
    /// Or why it cannot be read.
    pub text: Result<String, String>,
}

/// What a zip may still unpack to.
struct Room {
    members: usize,
    bytes: u64,
    /// What is read of one member.
    member_bytes: usize,
}

pub fn is_zip(file: &str) -> bool {
    file.to_ascii_lowercase().ends_with(".zip")
}

impl HandedIn {
    /// Of a text that is longer than `most_bytes`, only enough is kept to show that.
    pub fn read(file: String, bytes: impl Read, most_bytes: usize, say: Lang) -> Self {
        let mut text = Vec::new();
        let text = match TextReader::new(bytes).take(most_bytes as u64 + 1).read_to_end(&mut text) {
            Ok(_) => Ok(String::from_utf8_lossy(&text).into_owned()),
            Err(error) => Err(say.file_not_read(error)),
        };
        Self { file, text }
    }

    /// The files in a zip, each [read](Self::read) so; or the zip itself, with why it cannot be read.
    pub fn unzip(file: String, zip: impl Read + Seek, most_bytes: usize, say: Lang) -> Vec<Self> {
        let mut room = Room { members: MOST_MEMBERS, bytes: MOST_UNPACKED_BYTES, member_bytes: most_bytes };
        unpack(zip, &file, 1, &mut room, say)
            .unwrap_or_else(|why| vec![Self { file, text: Err(say.zip_not_read(why)) }])
    }
}

/// Windows writes names in the system's code page, and a name is too short to tell which. It is taken to be GBK.
fn member_name(raw: &[u8]) -> String {
    str::from_utf8(raw)
        .map_or_else(|_| encoding_rs::GB18030.decode_without_bom_handling(raw).0, Into::into)
        .replace('\\', "/")
}

fn unpack(
    zip: impl Read + Seek,
    file: &str,
    depth: usize,
    room: &mut Room,
    say: Lang,
) -> Result<Vec<HandedIn>, String> {
    let too_large = || say.zip_too_large(MOST_MEMBERS, MOST_UNPACKED_BYTES >> 20);
    let mut archive = ZipArchive::new(zip).map_err(|_| say.zip_is_broken())?;
    room.members = room.members.checked_sub(archive.len()).ok_or_else(too_large)?;
    let mut wanted = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index).map_err(|_| say.zip_is_broken())?;
        let name = member_name(member.name_raw());
        room.bytes = room.bytes.checked_sub(member.size()).ok_or_else(too_large)?;
        let is_hidden =
            name.split('/').any(|part| part == "__MACOSX" || (part.starts_with('.') && !matches!(part, "." | "..")));
        wanted.extend((!is_hidden && !name.ends_with('/')).then(|| (index, format!("{file}/{name}"), member.size())));
    }
    let mut found = Vec::new();
    for (index, file, size) in wanted {
        // A member is held to the size that it declares.
        match archive.by_index(index).map(|member| member.take(size + 1)) {
            Err(_) => found.push(HandedIn { file, text: Err(say.member_not_read()) }),
            Ok(mut member) if is_zip(&file) && depth < MOST_NESTED_ZIPS => {
                let mut bytes = Vec::new();
                let inner = member.read_to_end(&mut bytes).map_err(|_| say.zip_is_broken());
                let members = inner.and_then(|_| unpack(io::Cursor::new(bytes), &file, depth + 1, room, say));
                found.extend(members.unwrap_or_else(|why| vec![HandedIn { file, text: Err(say.zip_not_read(why)) }]));
            }
            Ok(member) => found.push(HandedIn::read(file, member, room.member_bytes, say)),
        }
    }
    if found.is_empty() { Err(say.zip_is_empty()) } else { Ok(found) }
}
