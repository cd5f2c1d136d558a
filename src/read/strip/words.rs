//! The words of a line, and what they could be in any game.

/// What may stand between two cells. Opening brackets are missing, so that `INPUT()` is no word of letters.
pub(crate) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b'|' | b'\'' | b'"' | b'`' | b']' | b'}' | b')')
}

/// The words of a text. The field is what is left of it.
#[derive(Clone)]
pub(crate) struct Words<'a>(pub(crate) &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        // Nearly every word of a large input is one digit after one space.
        if let [b' ', b'0'..=b'9', b' ', ..] = self.0.as_bytes() {
            let word = &self.0[1..2];
            self.0 = &self.0[2..];
            return Some(word);
        }
        self.next_of_any_kind()
    }
}

impl<'a> Words<'a> {
    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Option<&'a str> {
        let start = self.0.bytes().position(|byte| !is_separator(byte))?;
        let text = &self.0[start..];
        let (word, rest) = text.split_at(text.bytes().position(is_separator).unwrap_or(text.len()));
        self.0 = rest;
        Some(word)
    }
}

/// `Iterator::any` for a long text. It never stops early, which lets the compiler test many bytes at once.
pub(crate) fn any_in_bulk(tests: impl Iterator<Item = bool>) -> bool {
    tests.fold(false, |any, holds| any | holds)
}

/// Splits a text after its first words.
pub(crate) fn split_after(text: &str, words: usize) -> (&str, &str) {
    let mut rest = Words(text);
    rest.by_ref().take(words).count();
    text.split_at(text.len() - rest.0.len())
}

pub(crate) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is a cell, or a row of them: a number, or capitals and dots. A row may also have `#` or `x`.
pub(crate) fn is_data(word: &str) -> bool {
    let signs: &[u8] = if word.len() > 1 { b".#x" } else { b"." };
    is_number(word) || word.bytes().all(|byte| byte.is_ascii_uppercase() || signs.contains(&byte))
}

/// The letters and numbers of `N=6 K=3`, `K, M = 1, 10` or `int n = 4, m = 5;`. The letters are made capitals.
pub(crate) fn named_numbers(text: &str) -> Vec<(char, &str)> {
    if !text.contains(['=', ':']) {
        return Vec::new();
    }
    let mut letters = Vec::new();
    let mut numbers = Vec::new();
    for word in text.split([' ', ',', ';', '(', ')', '[', ']', '=', ':']).filter(|word| !word.is_empty()) {
        match word.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => letters.push(char::from(letter.to_ascii_uppercase())),
            _ if is_number(word) && numbers.len() < letters.len() => numbers.push(word),
            _ if word.starts_with(char::is_alphabetic) && numbers.len() == letters.len() => {}
            _ => return Vec::new(),
        }
    }
    // One letter may be left over: the name of the board that follows.
    if letters.len() > numbers.len() + 1 {
        return Vec::new();
    }
    letters.into_iter().zip(numbers).collect()
}
