//! Wiring: which of a stage's inputs each term of its arithmetic reads.

use crate::error::{Error, Result};

#[derive(Clone, Debug)]
pub(crate) struct Gather {
    /// Positions among the stage's inputs. `None` is padding.
    pub picks: Vec<Option<u32>>,
    /// The raw value of padding.
    pub padding: i128,
}

impl Gather {
    pub(super) fn new(picks: impl Iterator<Item = Option<usize>>, padding: i128) -> Self {
        Self { picks: picks.map(|pick| pick.map(|position| position as u32)).collect(), padding }
    }

    pub fn apply<T: Clone>(&self, inputs: &[T], padding: &T) -> Vec<T> {
        self.picks.iter().map(|pick| pick.map_or(padding, |position| &inputs[position as usize]).clone()).collect()
    }
}

/// Refuses a layer that would fill the host's memory once it is unrolled, as it is in io_parallel.
pub(super) fn check_size(outputs: usize, terms_of_each: usize) -> Result<()> {
    const MOST: usize = 1 << 24;
    if outputs.saturating_mul(terms_of_each) > MOST {
        return Err(Error::new(format_args!(
            "{outputs} outputs of {terms_of_each} terms each are not supported; io_parallel layers stop at {MOST} terms"
        )));
    }
    Ok(())
}
