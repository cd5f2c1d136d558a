//! An input of the user's own problem, and where it came from.

use serde::{Deserialize, Serialize};

use crate::judge::Input;

/// An input that the user has given.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwnSample {
    /// What a program reads.
    pub input: String,
    /// What it should print, if the user has said.
    #[serde(default)]
    pub expected: Option<String>,
}

/// Where an input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum InputOrigin {
    /// One of the samples.
    Sample {
        /// Its place among them, from 0.
        index: usize,
    },
    /// A run of the generator.
    Generator {
        /// Its argument.
        seed: u32,
        /// False if the generator has printed two different inputs for one seed.
        is_repeatable: bool,
    },
}

/// It has no shrink steps, since any cut could break the problem's promises.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OwnInput {
    pub(super) text: String,
    pub(super) origin: InputOrigin,
    /// A sample's expected output.
    pub(super) expected: Option<String>,
}

impl OwnInput {
    pub(super) fn is_sample(&self) -> bool {
        matches!(self.origin, InputOrigin::Sample { .. })
    }
}

impl Input for OwnInput {
    fn text(&self) -> String {
        self.text.clone()
    }

    /// A text's length says nothing about the work that it takes, so no input is skipped as too heavy.
    fn work(&self) -> usize {
        0
    }
}
