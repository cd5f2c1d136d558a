//! From saved bytes to plain text: one kind of space, one kind of newline, nothing invisible.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

/// How far a full-width character is from its ASCII twin.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The encoding that [`read`](crate::read) takes a file to have, as a label for JavaScript's
/// `TextDecoder`: `utf-8`, `utf-16le`, `utf-16be` or `euc-kr`.
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    // With no byte-order mark, UTF-16 shows as a zero in the high half of most characters.
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |half: usize| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let is_high_half = |half: usize| zeros(half) > start.len() / 8 + zeros(1 - half);
    match bytes {
        [0xFF, 0xFE, ..] => "utf-16le",
        [0xFE, 0xFF, ..] => "utf-16be",
        [0xEF, 0xBB, 0xBF, ..] => "utf-8",
        _ if is_high_half(1) => "utf-16le",
        _ if is_high_half(0) => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "euc-kr",
    }
}

pub(super) fn clean_text(bytes: &[u8]) -> Cow<'_, str> {
    let is_plain = |byte: &u8| matches!(byte, b'\n' | b' '..=b'~');
    if bytes.iter().all(is_plain) {
        return String::from_utf8_lossy(bytes);
    }
    let mut text = Cleaner { text: String::with_capacity(bytes.len()), after_return: false };
    match encoding_of(bytes) {
        "utf-16le" => text.push_utf16(bytes, u16::from_le_bytes),
        "utf-16be" => text.push_utf16(bytes, u16::from_be_bytes),
        "euc-kr" => text.push_cp949(bytes),
        _ => String::from_utf8_lossy(bytes).chars().for_each(|c| text.push(c)),
    }
    Cow::Owned(text.text)
}

struct Cleaner {
    text: String,
    after_return: bool,
}

impl Cleaner {
    fn push_utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16) {
        for c in char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))) {
            self.push(c.unwrap_or(REPLACEMENT_CHARACTER));
        }
    }

    /// Korean only ever stands in notes, so it needs no table: any mark that is not a cell will do.
    fn push_cp949(&mut self, mut bytes: &[u8]) {
        while let Some((&first, rest)) = bytes.split_first() {
            let (c, length) = match (first, rest.first()) {
                (..=0x7F, _) => (char::from(first), 1),
                (0xA1, Some(0xA1)) => (' ', 2),
                (0xA1, Some(0xA6)) => ('…', 2),
                (0xA1, Some(0xAE..=0xB1)) => ('"', 2),
                (0xA3, Some(&second @ 0xA1..=0xFE)) => (char::from(second - 0x80), 2),
                (0x81..=0xFE, Some(b'A'..=b'Z' | b'a'..=b'z' | 0x81..=0xFE)) => (REPLACEMENT_CHARACTER, 2),
                // Not Korean after all, but a Western non-breaking space.
                (0xA0, _) => (' ', 1),
                _ => (REPLACEMENT_CHARACTER, 1),
            };
            self.push(c);
            bytes = &bytes[length..];
        }
    }

    fn push(&mut self, c: char) {
        let after_return = std::mem::replace(&mut self.after_return, c == '\r');
        match c {
            ' '..='~' => self.text.push(c),
            '\n' if after_return => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.text.push('\n'),
            // The end-of-file marks of old editors, soft hyphens, zero widths and direction marks.
            '\0' | '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
            '\u{2060}'..='\u{2069}' | '\u{FEFF}' => {}
            '！'..='～' => self.text.extend(char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)),
            // Blog editors set dots and quotes in type.
            '…' => self.text.push_str("..."),
            '‘' | '’' | '“' | '”' => self.text.push('"'),
            // One mark for a run, or a binary file would grow threefold.
            REPLACEMENT_CHARACTER if self.text.ends_with(c) => {}
            '、' => self.text.push(','),
            '←' => self.text.push_str("<-"),
            // Korean writers indent with the Hangul filler.
            _ if c.is_whitespace() || c == '\u{3164}' => self.text.push(' '),
            _ => self.text.push(c),
        }
    }
}
