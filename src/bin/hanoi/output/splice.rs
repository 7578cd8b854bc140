//! Writing to a pipe on Linux without copying.
//!
//! A block that will come again is put in a file in memory once. `splice` then hands the pipe references to those
//! pages, so the only copy left is the reader's. The pipe may hold the references for any time; so the file is only
//! ever appended to, and when it is full a new one takes its place.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, IoSlice, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileExt, FileTypeExt};

use hanoi::Blocks;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};

/// The most that Linux gives any user by default. A larger pipe means fewer switches between writer and reader.
const PIPE_BYTES: usize = 1 << 20;

const STORE_BYTES: u64 = 12 << 20;
const PAGE_BYTES: u64 = 4096;

pub(super) struct Pipe {
    pipe: File,
    /// `None` where splicing does not work, and plain writes take over.
    store: Option<Store>,
}

struct Store {
    file: File,
    offsets: HashMap<u64, u64>,
    end: u64,
}

impl Pipe {
    /// Standard output, if it is a pipe.
    pub(super) fn stdout() -> Option<Self> {
        let file = File::from(io::stdout().as_fd().try_clone_to_owned().ok()?);
        file.metadata().ok()?.file_type().is_fifo().then(|| Self::new(file))
    }

    fn new(pipe: File) -> Self {
        let _may_stay_small = fcntl_setpipe_size(&pipe, PIPE_BYTES);
        Self { pipe, store: Store::new() }
    }

    pub(super) fn stream(mut self, mut blocks: Blocks) -> io::Result<()> {
        // A few bytes alone would wake the reader for nothing, so they wait for the next block.
        let mut waiting = Vec::new();
        while let Some(block) = blocks.next_block() {
            if waiting.len() + block.bytes.len() < PAGE_BYTES as usize {
                waiting.extend_from_slice(block.bytes);
                continue;
            }
            let mut sent = 0;
            if let Some(number) = block.repeat {
                self.pipe.write_all(&std::mem::take(&mut waiting))?;
                sent = self.splice(number, block.bytes);
            }
            // Whatever stopped the splice, a real error comes again here.
            self.write_both(&waiting, &block.bytes[sent..])?;
            waiting.clear();
        }
        self.pipe.write_all(&waiting)
    }

    fn write_both(&mut self, first: &[u8], second: &[u8]) -> io::Result<()> {
        let sent = if first.is_empty() {
            0
        } else {
            self.pipe.write_vectored(&[first, second].map(IoSlice::new)).unwrap_or(0)
        };
        self.pipe.write_all(first.get(sent..).unwrap_or_default())?;
        self.pipe.write_all(&second[sent.saturating_sub(first.len())..])
    }

    /// Returns how much of the block was sent.
    fn splice(&mut self, number: u64, bytes: &[u8]) -> usize {
        let mut sent = 0;
        if let Some(store) = &mut self.store
            && let Some(mut offset) = store.place(number, bytes)
        {
            while sent < bytes.len()
                && let Ok(more @ 1..) =
                    splice(&store.file, Some(&mut offset), &self.pipe, None, bytes.len() - sent, SpliceFlags::empty())
            {
                sent += more;
            }
        }
        if sent < bytes.len() {
            self.store = None;
        }
        sent
    }
}

impl Store {
    fn new() -> Option<Self> {
        let is_allowed = super::room::largest_file().is_none_or(|largest| largest >= STORE_BYTES);
        let file = is_allowed.then(|| memfd_create("hanoi-blocks", MemfdFlags::CLOEXEC).ok())??.into();
        Some(Self { file, offsets: HashMap::new(), end: 0 })
    }

    /// Where the block is in the file, after adding it if it is new.
    fn place(&mut self, number: u64, bytes: &[u8]) -> Option<u64> {
        if let Some(&offset) = self.offsets.get(&number) {
            return Some(offset);
        }
        // From the start of a page, the reader's copy would often be a few bytes out of step, which slows AMD processors.
        let size = (PAGE_BYTES / 2 + bytes.len() as u64).next_multiple_of(PAGE_BYTES);
        if self.end + size > STORE_BYTES {
            *self = Self::new()?;
        }
        let offset = self.end + PAGE_BYTES / 2;
        self.file.write_all_at(bytes, offset).ok()?;
        self.offsets.insert(number, offset);
        self.end += size;
        Some(offset)
    }
}

#[cfg(test)]
mod tests {
    use hanoi::{Format, Listing, Names, Puzzle, Solver};

    use super::*;

    #[test]
    fn plain_writes_take_over_where_splice_fails() {
        let solution = Solver::new().solve(&Puzzle::tower(18, 3).unwrap()).unwrap();
        let (format, names) = (Format::default(), Names::standard(3));
        let not_a_pipe = tempfile::NamedTempFile::new().unwrap();
        Pipe::new(not_a_pipe.reopen().unwrap()).stream(Listing::new(&solution, &format, &names, ..).blocks()).unwrap();

        let expected: String =
            solution.moves().map(|made| format!("{}->{}\n", &names[made.from], &names[made.to])).collect();
        assert!(std::fs::read_to_string(not_a_pipe.path()).unwrap() == expected);
    }
}
