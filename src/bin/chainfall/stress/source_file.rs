//! One of the user's source files.

use std::fs;
use std::path::{Path, PathBuf};

use chainfall::internal::decode;
use chainfall::judge::submission::{Source, SourceLanguage};

use crate::failure::Failure;

#[derive(Clone)]
pub struct SourceFile {
    /// As the user named it.
    pub path: PathBuf,
    pub text: String,
    pub language: SourceLanguage,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let bytes = fs::read(path).map_err(|error| Failure::refused(format!("cannot read {path:?}: {error}")))?;
        let language = language_of(path).ok_or_else(|| {
            Failure::refused(format!(
                "{path:?} does not end in .py, .java, .c, .cpp or .js; the program under test may also be given as a command, with -c"
            ))
        })?;
        Ok(Self { path: path.to_owned(), text: decode(&bytes).into_owned(), language })
    }

    pub fn scan(&self) -> Source<'_> {
        Source::new(&self.text, self.language)
    }
}

pub fn language_of(path: &Path) -> Option<SourceLanguage> {
    SourceLanguage::of_extension(path.extension()?.to_str()?)
}
