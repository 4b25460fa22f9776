//! Why the engine refused its input.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("malformed section: {0}")]
    Section(&'static str),
    #[error("malformed frame: {0}")]
    Frame(String),
    #[error("{what} {id} is not defined")]
    Undefined { what: &'static str, id: u32 },
    #[error("{what} {id} is past the limit of {limit}")]
    PastLimit {
        what: &'static str,
        id: u64,
        limit: u64,
    },
    #[error("bad settings: {0}")]
    Settings(String),
}

impl Error {
    pub(crate) fn check_below(what: &'static str, id: u64, limit: u64) -> Result<(), Self> {
        if id < limit {
            Ok(())
        } else {
            Err(Self::PastLimit { what, id, limit })
        }
    }
}
