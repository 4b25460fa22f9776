//! What `/aperioculos` asks of `aperi-report`. Requests, facts and answers are JSON.

use aperi_engine::{Body, Error, Level, Poll};
use aperi_report::capture::blocks_file::PackBlocks;
use aperi_report::command::PendingReport;
use serde_json::{Value, json};

use crate::decode;

/// The report that a session has been asked for, until it is answered.
#[derive(Default)]
pub(crate) struct CurrentReport(Option<PendingReport>);

impl CurrentReport {
    pub fn request(&mut self, request: &[u8]) -> Result<(), Error> {
        self.0 = Some(PendingReport::new(decode::json(request)?));
        Ok(())
    }

    /// `None` while the level waits for its needs.
    pub fn resume(
        &mut self,
        level: &mut Level,
        bodies: &[Body],
        facts: &[u8],
    ) -> Result<Option<Value>, Error> {
        let unasked = || Error::Frame("no report was requested".to_owned());
        let report = self.0.as_mut().ok_or_else(unasked)?;
        let Poll::Done(answer) = report.resume(level, bodies, decode::json(facts)?)? else {
            return Ok(None);
        };
        if answer.wanted.is_none() {
            self.0 = None;
        }
        Ok(Some(json!(answer)))
    }
}

/// A `BlocksFile` for `PackBlocks`.
pub fn blocks_file(blocks: &[u8]) -> Result<String, Error> {
    Ok(json!(decode::json::<PackBlocks>(blocks)?.to_file()).to_string())
}
