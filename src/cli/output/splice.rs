//! Writing to a pipe on Linux by handing it pages.
//!
//! A block that will come again is put in a file in memory once. `splice` then hands the pipe references to those
//! pages, so the only copy left is the reader's. The pipe may hold the references for any time; so the file is only
//! ever appended to, and when it is full a new one takes its place.
//!
//! Any other block must be copied once. A plain write would copy it under the pipe's lock, and keep the reader out
//! meanwhile. So it is written to a pipe of our own, whose pages are then handed over, and both copy at once.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, IoSlice, PipeReader, PipeWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileExt, FileTypeExt};

use rustix::fs::{MemfdFlags, OFlags, fcntl_setfl, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};

use crate::cli::blocking::blocking;
use crate::notation::Blocks;

/// The most that Linux gives any user by default. A larger pipe means fewer switches between writer and reader.
const PIPE_BYTES: usize = 1 << 20;

/// Holds the longest block.
const RELAY_BYTES: usize = 512 << 10;

const STORE_BYTES: u64 = 12 << 20;
const PAGE_BYTES: u64 = 4096;

pub(super) struct Pipe {
    pipe: File,
    /// Each is `None` where splicing does not work, and plain writes take over.
    store: Option<Store>,
    relay: Option<Relay>,
}

struct Relay {
    inlet: PipeWriter,
    outlet: PipeReader,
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
        Self { pipe, store: Store::new(), relay: Relay::new() }
    }

    pub(super) fn stream(mut self, mut blocks: Blocks) -> io::Result<()> {
        // A few bytes alone would wake the reader for nothing, so they wait for the next block.
        let mut waiting = Vec::new();
        while let Some(block) = blocks.next_block() {
            if waiting.len() + block.bytes.len() < PAGE_BYTES as usize {
                waiting.extend_from_slice(block.bytes);
                continue;
            }
            let sent = match block.repeat {
                Some(number) => {
                    blocking(&self.pipe).write_all(&std::mem::take(&mut waiting))?;
                    self.send_stored(number, block.bytes)
                }
                None => self.send_relayed([&waiting, block.bytes]),
            };
            // Whatever stopped the splice, a real error comes again here.
            blocking(&self.pipe).write_all(waiting.get(sent..).unwrap_or_default())?;
            blocking(&self.pipe).write_all(&block.bytes[sent.saturating_sub(waiting.len())..])?;
            waiting.clear();
        }
        blocking(&self.pipe).write_all(&waiting)
    }

    /// Returns how much of the block was sent.
    fn send_stored(&mut self, number: u64, bytes: &[u8]) -> usize {
        let Some(store) = &mut self.store else { return 0 };
        let offset = store.place(number, bytes);
        let sent = offset.map_or(0, |offset| splice_all(&store.file, Some(offset), &self.pipe, bytes.len()));
        if sent < bytes.len() {
            self.store = None;
        }
        sent
    }

    /// Returns how much of the two parts was sent.
    fn send_relayed(&mut self, parts: [&[u8]; 2]) -> usize {
        let Some(relay) = &mut self.relay else { return 0 };
        let taken = relay.inlet.write_vectored(&parts.map(IoSlice::new)).unwrap_or(0);
        let sent = splice_all(&relay.outlet, None, &self.pipe, taken);
        if sent < taken {
            self.relay = None;
        }
        sent
    }
}

/// Returns how many bytes were sent before any error.
fn splice_all(source: impl AsFd, mut offset: Option<u64>, pipe: &File, length: usize) -> usize {
    let mut sent = 0;
    while sent < length
        && let Ok(more @ 1..) = splice(&source, offset.as_mut(), pipe, None, length - sent, SpliceFlags::empty())
    {
        sent += more;
    }
    sent
}

impl Relay {
    fn new() -> Option<Self> {
        let (outlet, inlet) = io::pipe().ok()?;
        fcntl_setpipe_size(&inlet, RELAY_BYTES).ok()?;
        // Only this thread empties the relay, so a write that waited for room would wait for ever.
        fcntl_setfl(&inlet, OFlags::NONBLOCK).ok()?;
        Some(Self { inlet, outlet })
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
    use std::path::Path;

    use crate::notation::{Format, Listing, Names};
    use crate::puzzle::Puzzle;
    use crate::solution::Solver;

    use super::*;

    /// Streams a tower to a file, without and with step numbers, and compares it with moves formatted one by one.
    fn assert_writes_every_move(open: impl Fn(&Path) -> Pipe) {
        let solution = Solver::new().solve(&Puzzle::tower(18, 3).unwrap()).unwrap();
        let names = Names::standard(3);
        for template in ["{from}->{to}", "{step} {from}->{to}"] {
            let format: Format = template.parse().unwrap();
            let file = tempfile::NamedTempFile::new().unwrap();
            open(file.path()).stream(Listing::new(&solution, &format, &names, ..).blocks()).unwrap();

            let lines = (1..).zip(solution.moves()).map(|(step, made)| {
                let label = if template.contains("step") { format!("{step} ") } else { String::new() };
                format!("{label}{}->{}\n", &names[made.from], &names[made.to])
            });
            assert!(std::fs::read_to_string(file.path()).unwrap() == lines.collect::<String>(), "{template}");
        }
    }

    #[test]
    fn plain_writes_take_over_where_splice_fails() {
        // Nothing can be spliced to a file that is open for appending.
        assert_writes_every_move(|path| Pipe::new(File::options().append(true).open(path).unwrap()));
    }

    #[test]
    fn plain_writes_finish_a_block_that_overflows_the_relay() {
        assert_writes_every_move(|path| {
            let pipe = Pipe::new(File::create(path).unwrap());
            if let Some(relay) = &pipe.relay {
                fcntl_setpipe_size(&relay.inlet, PAGE_BYTES as usize).unwrap();
            }
            pipe
        });
    }
}
