//! A source as tokens, and the ways to search them.

use std::ops::Range;

use super::preprocessor;
use super::tokens::{SourceLanguage, Token, TokenKind, tokenise};
use crate::core::sort::sort;

/// No expression that matters here has more tokens.
const LONGEST_EXPRESSION: usize = 100;

/// A program's source, ready to be scanned.
pub struct Source<'a> {
    pub(super) language: SourceLanguage,
    pub(super) tokens: Vec<Token<'a>>,
}

/// A string in a source.
pub struct Literal {
    /// Its text, with `\\` as one backslash. Other escapes are as written.
    pub text: String,
    /// Counted from 1.
    pub line: usize,
    /// Where it is in the source, without its quotes.
    pub bytes: Range<usize>,
    /// Whether it follows a `+`, and so is only the end of a longer string.
    pub is_appended: bool,
    /// Whether it names code to import, or a folder to look for that in.
    pub is_module: bool,
}

impl<'a> Source<'a> {
    /// Any text is accepted.
    pub fn new(text: &'a str, language: SourceLanguage) -> Self {
        let mut tokens = tokenise(text, language);
        if language.has_preprocessor() {
            preprocessor::mark(&mut tokens);
        }
        Self { language, tokens }
    }

    /// Every string, compiled or not.
    pub fn literals(&self) -> impl Iterator<Item = Literal> {
        let literals = self.tokens.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Literal);
        literals.map(|(at, token)| Literal {
            text: token.text.replace(r"\\", r"\"),
            line: token.line,
            bytes: token.offset..token.offset + token.text.len(),
            is_appended: self.before(at) == "+",
            is_module: self.names_module(at),
        })
    }

    fn names_module(&self, at: usize) -> bool {
        // Enough for `sys.path.insert(0, `.
        let before: Vec<&str> = (at.saturating_sub(8)..at).map(|before| self.code(before)).collect();
        matches!(before[..], [.., "include" | "from" | "import"] | [.., "require" | "import", "("])
            || before.windows(3).any(|words| words == ["sys", ".", "path"])
    }

    /// Whether any string has this text in it.
    pub(super) fn mentions(&self, text: &str) -> bool {
        self.tokens.iter().any(|token| token.kind == TokenKind::Literal && token.text.contains(text))
    }

    /// The word or symbol at an index, or nothing.
    pub(super) fn code(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", Token::code)
    }

    pub(super) fn before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |before| self.code(before))
    }

    /// The indices at which these words and symbols follow each other. They are separated by spaces in `pattern`.
    pub(super) fn find(&self, pattern: &str) -> Vec<usize> {
        let words: Vec<&str> = pattern.split(' ').collect();
        let matches = |&start: &usize| words.iter().zip(start..).all(|(word, at)| self.code(at) == *word);
        (0..self.tokens.len()).filter(matches).collect()
    }

    pub(super) fn find_any(&self, patterns: &[&str]) -> Vec<usize> {
        let mut found: Vec<usize> = patterns.iter().flat_map(|pattern| self.find(pattern)).collect();
        sort(&mut found);
        found
    }

    pub(super) fn has_any(&self, patterns: &[&str]) -> bool {
        !self.find_any(patterns).is_empty()
    }

    /// The arguments, if the name at this index is called.
    pub(super) fn call(&self, at: usize) -> Option<Vec<&[Token<'a>]>> {
        (self.code(at + 1) == "(").then(|| self.arguments(at + 1))
    }

    /// The arguments in the brackets that open at an index.
    pub(super) fn arguments(&self, opening: usize) -> Vec<&[Token<'a>]> {
        let mut arguments = Vec::new();
        let mut start = opening + 1;
        while ["(", ",", "{"].contains(&self.before(start)) && start < opening + LONGEST_EXPRESSION {
            let argument = self.expression(start, false);
            if !argument.is_empty() {
                arguments.push(argument);
            }
            start += argument.len() + 1;
        }
        arguments
    }

    /// The tokens from `start` to the next comma, semicolon or closing bracket of its own level.
    /// With `ends_with_line`, a line that starts with a word ends it too.
    pub(super) fn expression(&self, start: usize, ends_with_line: bool) -> &[Token<'a>] {
        let rest = self.tokens.get(start..).unwrap_or_default();
        let rest = &rest[..rest.len().min(LONGEST_EXPRESSION)];
        let mut depth = 0;
        for (length, token) in rest.iter().enumerate() {
            let starts_line = ends_with_line && length > 0 && token.indent.is_some();
            let is_next_statement = starts_line && (token.kind == TokenKind::Word || token.text == "#");
            if depth == 0 && (is_next_statement || token.nesting() < 0 || [",", ";"].contains(&token.code())) {
                return &rest[..length];
            }
            depth += token.nesting();
        }
        rest
    }

    /// The line of the first space that is not ASCII. Code copied from a web page is often indented with them.
    pub(super) fn first_odd_space(&self) -> Option<usize> {
        let is_odd_space = |token: &&Token| token.code().starts_with(char::is_whitespace);
        self.tokens.iter().filter(|token| token.is_compiled).find(is_odd_space).map(|token| token.line)
    }
}
