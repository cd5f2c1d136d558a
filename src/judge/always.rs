//! Noticing that a program fails in the same way on every input.

use serde::Serialize;

use super::attempt::Fault;
use super::protocol::{Ending, Ran};

/// A failure that has nothing to do with the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Always {
    /// It ends with an error.
    Crashes,
    /// It has to be stopped.
    Hangs,
    /// It ends with no output.
    PrintsNothing,
    /// It prints one and the same thing.
    PrintsTheSame,
}

/// With fewer runs than this, "on every input" would say too much.
const FEWEST_FOR_ALWAYS: usize = 4;

/// What all the runs of a program have in common.
#[derive(Default)]
pub(crate) struct CommonBehaviour {
    runs: usize,
    /// `None` once two runs have differed in it.
    ending: Option<Ending>,
    output: Option<String>,
}

impl CommonBehaviour {
    pub(crate) fn add(&mut self, ran: &Ran) {
        if self.runs == 0 {
            self.ending = Some(ran.ending);
            self.output = Some(ran.output.clone());
        }
        self.runs += 1;
        self.ending.take_if(|ending| *ending != ran.ending);
        self.output.take_if(|output| *output != ran.output);
    }

    /// `fault` is that of one of the runs.
    pub(crate) fn always(&self, fault: Fault) -> Option<Always> {
        if self.runs < FEWEST_FOR_ALWAYS || self.ending.is_none() {
            return None;
        }
        match (fault, &self.output) {
            (Fault::Crash, _) => Some(Always::Crashes),
            (Fault::Timeout, _) => Some(Always::Hangs),
            (_, Some(output)) if output.trim().is_empty() => Some(Always::PrintsNothing),
            (_, Some(_)) => Some(Always::PrintsTheSame),
            (_, None) => None,
        }
    }
}
