//! The mutants that no legal input tells from their originals.

use std::collections::BTreeSet;
use std::fs;

use super::FOLDER;
use super::program::Mutant;

pub struct Equivalents(BTreeSet<String>);

impl Equivalents {
    pub fn listed() -> Self {
        let list = fs::read_to_string(format!("{FOLDER}/equivalents.txt")).expect("the list of equivalents");
        Self(list.lines().map(String::from).collect())
    }

    pub fn has(&self, mutant: &Mutant) -> bool {
        self.0.contains(&mutant.to_string())
    }
}
