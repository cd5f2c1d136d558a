//! The envelope of a link, written from `src/link/README.md`, to wrap bodies that the library would not write.

use crc::{CRC_32_ISO_HDLC, Crc};

pub fn digit(value: usize) -> char {
    ('0'..='9').chain('a'..='z').chain('A'..='Z').nth(value % 62).unwrap()
}

pub fn number(mut value: usize) -> String {
    let mut text = digit(value % 31).to_string();
    while value >= 31 {
        value /= 31;
        text.insert(0, digit(31 + value % 31));
    }
    text
}

pub fn seal(body: &str) -> String {
    let text = format!("cf1{}{body}", number(body.len()));
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()) as usize;
    text.chars().chain((0..6).rev().map(|place| digit(checksum / 62usize.pow(place)))).collect()
}
