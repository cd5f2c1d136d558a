//! One line, and the marks that may stand around it: bullets, comments and labels.

use super::words::{Words, is_data, is_number};

const BULLETS: [&str; 7] = ["- ", "+", "/*", "*/", "*", "<!--", ">"];
const BULLET_SIGNS: &str = "•·◦▪‣∙●○▶ㆍ※";
const FENCES: [&str; 2] = ["```", "~~~"];
/// Bullets and comment marks before one line. The limit keeps the time linear.
const MOST_MARKS: usize = 16;
const COMMENTS_AFTER: [&str; 6] = ["//", "/*", "*/", " #", "<-", "-->"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LineKind {
    #[default]
    Plain,
    /// A list of numbers in code.
    List,
    /// A string, or a list of characters, in code.
    Quoted,
    /// `#t n`.
    Answer,
}

/// A line without its decoration.
#[derive(Clone, Copy, Default)]
pub(crate) struct Line<'a> {
    /// Its place in the text, from 1. The rows of a nested list share one.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
    pub(crate) kind: LineKind,
    /// The blank lines and closed lists since the line before.
    pub(crate) gap: usize,
    /// The `/` or `#` that comments it out.
    pub(crate) comment_mark: Option<char>,
    /// What stood before it: a sender, a caption or a variable.
    pub(crate) label: &'a str,
    /// Whether a comment stood after it.
    pub(crate) has_comment: bool,
}

impl<'a> Line<'a> {
    /// Takes the bullets and comments off a line of the text.
    pub(super) fn new(number: usize, text: &'a str, hash_is_cell: bool) -> Self {
        let mut line = Line { number, text: text.trim_ascii(), ..Line::default() };
        // Where `#` is a cell, it starts a comment only before a space and then a number or a whole row.
        let is_comment = |rest: &&str| {
            let is_no_cell = |word: &str| word.len() > 1 || is_number(word);
            !hash_is_cell || (rest.starts_with(' ') && rest.split_whitespace().next().is_some_and(is_no_cell))
        };
        for _ in 0..MOST_MARKS {
            if is_answer(line.text) {
                return Line { kind: LineKind::Answer, ..line };
            }
            if let Some(rest) = line.text.strip_prefix("//").or(line.text.strip_prefix('#').filter(is_comment)) {
                line.comment_mark = line.text.chars().next();
                line.text = rest.trim_start_matches('/').trim_ascii_start();
            } else if let Some(rest) = after_bullet(line.text) {
                line.text = rest.trim_ascii_start();
            } else {
                break;
            }
        }
        let (text, comment) = split_at_comment(line.text, hash_is_cell);
        Line { text, has_comment: !matches!(comment, "" | "*/" | "-->"), ..line }
    }

    pub(crate) fn words(&self) -> Words<'a> {
        Words(self.text)
    }

    pub(crate) fn starts_with_data(&self) -> bool {
        self.words().next().is_some_and(is_data)
    }

    /// Whether it has two words or more.
    pub(crate) fn is_spaced(&self) -> bool {
        self.words().nth(1).is_some()
    }

    pub(crate) fn is_numbers(&self) -> bool {
        self.words().all(is_number)
    }

    /// Whether it is commented out, and `other` is not in the same kind of comment.
    pub(crate) fn is_comment_beside(&self, other: &Line) -> bool {
        self.comment_mark.is_some() && self.comment_mark != other.comment_mark
    }

    /// Whether it has a comment mark or a label that `other` lacks.
    pub(crate) fn is_aside_from(&self, other: &Line) -> bool {
        let has_own_label = !self.label.is_empty() && self.number != other.number && self.label != other.label;
        has_own_label || self.is_comment_beside(other)
    }
}

fn is_answer(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) else {
        return false;
    };
    let words = Words(split_at_comment(rest, false).0);
    words.clone().count() == 2 && words.clone().all(is_number)
}

/// The text after a bullet, a list's number, a code fence, or a short comment such as `/* top */`.
fn after_bullet(text: &str) -> Option<&str> {
    if let Some(rest) = FENCES.iter().find_map(|fence| text.strip_prefix(fence)) {
        let is_language = rest.starts_with(|c: char| c.is_ascii_lowercase()) && !rest.contains('.');
        return Some(if is_language { "" } else { rest });
    }
    let after_comment = || {
        let inside = text.strip_prefix("/*")?;
        let rest = inside[inside.find('*')?..].strip_prefix("*/")?;
        Words(rest).next().map(|_| rest)
    };
    let after_number = || {
        let numbered = text.strip_prefix(['(', '[']).unwrap_or(text);
        let after_digits = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = after_digits.strip_prefix(['.', ')', ']', '행'])?.strip_prefix(' ')?;
        (after_digits.len() < numbered.len()).then_some(rest)
    };
    after_comment()
        .or_else(|| BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet)))
        .or_else(|| text.strip_prefix(|c| BULLET_SIGNS.contains(c) || ('①'..='⑳').contains(&c)))
        .or_else(after_number)
}

fn split_at_comment(text: &str, hash_is_cell: bool) -> (&str, &str) {
    let bytes = text.as_bytes();
    let starts_comment = |&at: &usize| {
        // The second byte of a mark is rare, and so a quick first test.
        matches!(bytes.get(at + 1), Some(b'/' | b'*' | b'#' | b'-'))
            && COMMENTS_AFTER.iter().any(|mark| bytes[at..].starts_with(mark.as_bytes()))
            && !(hash_is_cell
                && bytes[at + 1] == b'#'
                && Words(&text[at..]).all(|word| word == "#" || word == "/" || is_data(word)))
    };
    let (text, comment) = text.split_at((0..bytes.len()).find(starts_comment).unwrap_or(bytes.len()));
    (text.trim_ascii_end(), comment)
}

/// Splits `Input: 4 3`, `[min] [10:15] 4 3` or `@min 4 3` into the label and the rest.
pub(super) fn split_at_label(text: &str) -> Option<(&str, &str)> {
    let end = text.rfind([':', ']', '>']).or(text.find(' ').filter(|_| text.starts_with('@')))?;
    let (label, rest) = (&text[..end], &text[end + 1..]);
    let is_time = text[end..].starts_with(':') && is_number(Words(label).last()?) && !rest.starts_with(' ');
    // In `RRYGG. answer: 3`, the row is what comes first.
    let leading: usize =
        Words(label.split(|c: char| !c.is_ascii()).next()?).take_while(|word| is_data(word)).map(str::len).sum();
    let follows_row = leading >= rest.trim_ascii().len() && !Words(label).all(is_data);
    let has_data = Words(rest).next().is_some_and(|word| is_data(&word.to_ascii_uppercase()));
    (has_data && !is_time && !follows_row).then(|| (&text[..=end], rest.trim_ascii()))
}

/// Whether a line is the rule of a table, or one between two parts of a text.
pub(super) fn is_rule(text: &str) -> bool {
    text.chars().all(|c| "-=_ |+:".contains(c)) && text.matches(['-', '=', '_']).count() >= 2
}
