//! Lists and strings in source code.

use super::words::{Words, is_data, is_separator, named_numbers};

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// The function that a judge calls with the numbers of a header, and then the board.
const SOLUTION_CALL: &str = "solution(";

/// Whether a text is source code: two of its lines call or define a function.
pub(crate) fn is_program(text: &str) -> bool {
    // A call such as `array([` only wraps a list.
    let is_call = |three: &[u8]| three[0].is_ascii_alphabetic() && three[1] == b'(' && three[2] != b'[';
    let has_call = |line: &&str| line.as_bytes().windows(3).any(is_call);
    text.contains('(') && text.lines().filter(has_call).nth(1).is_some()
}

/// Splits a line such as `int[][] a = {{1}}`, `array([1, 2],` or `0: [1, 2]` into its code and its literal.
pub(super) fn split_at_literal(text: &str) -> Option<(&str, &str)> {
    let starts_literal = |&(at, opener): &(usize, &str)| {
        let is_call_or_index = text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']');
        match opener {
            "[" | "(" if is_call_or_index => false,
            "[" | "(" | "{" => !starts_with_name(&text[at + 1..]),
            _ => true,
        }
    };
    let (at, _) = text.match_indices(|c| OPENERS.contains(&c) || QUOTES.contains(&c)).find(starts_literal)?;
    let code = text[..at].trim_ascii_end();
    let is_input_string = !Words(code).all(is_data) && text.contains("\\n");
    if code.contains(['=', '(']) || code.ends_with([']', '!', ':', '>']) || code == "return" || is_input_string {
        return Some((code, &text[at..]));
    }
    Words(code).all(is_data).then_some(("", text))
}

/// Whether brackets hold a name, a word or a time, and so no cells.
fn starts_with_name(inside: &str) -> bool {
    let word = inside.trim_ascii_start().split(|c: char| !c.is_alphanumeric() && c != ':').next().unwrap_or("");
    word.chars().count() > 1 && !is_data(word)
}

/// The header in the code before a board, as in `solution(4, 5, [` or `m = 4; n = 5; board = [`.
pub(super) fn header_in(code: &str) -> Option<&str> {
    if !named_numbers(code).is_empty() {
        return Some(code);
    }
    let (_, arguments) = code.rsplit_once(SOLUTION_CALL)?;
    arguments.split(char::is_alphabetic).next()
}

/// One part of a line that holds several rows.
pub(super) struct Segment<'a> {
    pub(super) text: &'a str,
    pub(super) closes_list: bool,
    pub(super) rest: &'a str,
}

/// The first list, string, or line of a string, in a literal. Code between them gives an empty piece.
pub(super) fn first_segment(literal: &str) -> Segment<'_> {
    let literal = literal.trim_start_matches([' ', ',']);
    // Check the second string too, in case the first cell of a list is mistyped.
    let after_first =
        literal.strip_prefix(QUOTES).and_then(|rest| rest.split_once(QUOTES)).map_or("", |(_, rest)| rest);
    let ends_at_quote =
        !starts_with_quoted_cell(literal) && !starts_with_quoted_cell(after_first.trim_start_matches([' ', ',']));
    let is_end =
        |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '\\' || (ends_at_quote && QUOTES.contains(&c));
    let (text, end) = literal.split_at(literal.find(is_end).unwrap_or(literal.len()));
    let rest = ["\\r\\n", "\\n"].iter().find_map(|newline| end.strip_prefix(newline)).or(end.get(1..)).unwrap_or("");
    let is_call = end.starts_with(OPENERS) && text.ends_with(|c: char| c.is_ascii_lowercase() || c == '!');
    let is_code = is_call || text.contains('=') || text.trim_ascii() == "+";
    Segment { text: if is_code { "" } else { text.trim_ascii() }, closes_list: end.starts_with(CLOSERS), rest }
}

/// Whether a text starts as `'R'` or `"-1"` does. Such strings are the cells of one row.
fn starts_with_quoted_cell(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(QUOTES) else { return false };
    let mut characters = inside.strip_prefix('-').unwrap_or(inside).chars();
    let is_cell = characters.next().is_some_and(|cell| !cell.is_ascii() || !is_separator(cell as u8));
    is_cell && characters.as_str().starts_with(QUOTES)
}
