//! Standard output and error. All that `aperi` prints passes here, so users' text is escaped once.

use std::io::{self, BufWriter, ErrorKind, Write};

use aperi_engine::config::{escape, escape_lines};

/// Standard output that carries on when its reader has left, so that the exit status still counts.
pub struct Output(BufWriter<io::Stdout>);

impl Output {
    pub fn stdout() -> Self {
        Self(BufWriter::new(io::stdout()))
    }
}

fn ignore_broken_pipe(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

impl Write for Output {
    /// Formatting hands over whole strings, so no character is split between two calls.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes);
        ignore_broken_pipe(self.0.write_all(escape_lines(&text).as_bytes()))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        ignore_broken_pipe(self.0.flush())
    }
}

/// Prints each message as one line.
pub fn report(kind: &str, messages: &[String]) {
    for message in messages {
        report_lines(&format!("{kind}: {}\n", escape(message)));
    }
}

/// Prints text whose line breaks are our own.
pub fn report_lines(text: &str) {
    // There is nowhere left to complain of a closed standard error.
    _ = io::stderr().write_all(escape_lines(text).as_bytes());
}
