//! Reading and writing that waits even where another program has made the pipe or terminal non-blocking.

#[cfg(unix)]
pub(super) use unix::blocking;

/// Only Unix lets one program change that for another.
#[cfg(not(unix))]
pub(super) fn blocking<Stream>(stream: Stream) -> Stream {
    stream
}

#[cfg(unix)]
mod unix {
    use std::io::{self, ErrorKind, Read, Write};
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, poll};

    pub(in crate::cli) struct Blocking<Stream>(Stream);

    pub(in crate::cli) fn blocking<Stream>(stream: Stream) -> Blocking<Stream> {
        Blocking(stream)
    }

    impl<Stream: AsFd> Blocking<Stream> {
        fn retry<T>(&mut self, ready: PollFlags, mut act: impl FnMut(&mut Stream) -> io::Result<T>) -> io::Result<T> {
            loop {
                match act(&mut self.0) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        let _next_try_tells = poll(&mut [PollFd::new(&self.0, ready)], None);
                    }
                    done => return done,
                }
            }
        }
    }

    impl<Stream: AsFd + Read> Read for Blocking<Stream> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.retry(PollFlags::IN, |stream| stream.read(buffer))
        }
    }

    impl<Stream: AsFd + Write> Write for Blocking<Stream> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.retry(PollFlags::OUT, |stream| stream.write(bytes))
        }

        fn flush(&mut self) -> io::Result<()> {
            self.retry(PollFlags::OUT, Write::flush)
        }
    }
}
