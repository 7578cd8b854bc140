//! Blocks of moves to standard output, by the fastest way that the system has.

use std::io::{self, Write};

use crate::notation::Blocks;

pub(crate) fn stream_to_stdout(blocks: Blocks) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if let Some(pipe) = super::splice::Pipe::stdout() {
        return pipe.stream(blocks);
    }
    copy(blocks, super::blocking(io::stdout().lock()))
}

fn copy(mut blocks: Blocks, mut out: impl Write) -> io::Result<()> {
    while let Some(block) = blocks.next_block() {
        out.write_all(block.bytes)?;
    }
    out.flush()
}
