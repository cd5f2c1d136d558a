//! Decoding source files and what programs print, which on Korean Windows are CP949.

use std::path::Path;
use std::{fs, io};

use chainfall::encoding_of;
use encoding_rs::{Encoding, UTF_8};

pub fn read_source(path: &Path) -> io::Result<String> {
    fs::read(path).map(|bytes| decode(&bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    Encoding::for_label(encoding_of(bytes).as_bytes()).unwrap_or(UTF_8).decode(bytes).0.into_owned()
}
