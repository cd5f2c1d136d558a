//! One tokeniser for all five languages. Any text gives tokens, however broken it is.

use serde::Deserialize;

/// A language that a program can be judged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum SourceLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl SourceLanguage {
    /// The language of files with this extension.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "h" | "hpp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub(super) fn has_preprocessor(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A name, keyword or number.
    Word,
    /// A string, character or regular expression. Its text has no quotes.
    Literal,
    /// Any other single character.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Where the text starts, in bytes.
    pub offset: usize,
    pub line: usize,
    /// For the first token of a line, how many characters are before it.
    pub indent: Option<usize>,
    /// False in a branch of `#if` that the judge may skip.
    pub is_compiled: bool,
    /// The macro whose definition it is in.
    pub in_macro: Option<&'a str>,
}

impl<'a> Token<'a> {
    /// The text of a word or symbol. A literal has none, so that it never matches a keyword.
    pub fn code(&self) -> &'a str {
        if self.kind == TokenKind::Literal { "" } else { self.text }
    }

    /// 1 for an opening bracket of any kind, -1 for a closing one, and otherwise 0.
    pub fn nesting(&self) -> isize {
        match self.code() {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// The tokens of a source, without its comments.
pub(super) fn tokenise(text: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut offset = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut line = 1;
    let mut indent = Some(0);
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let length = if let Some(length) = ignored_length(rest, language) {
            indent = if first == '\n' { Some(0) } else { indent.map(|width| width + 1) };
            length
        } else {
            let (kind, opening, inside, closing) = measure(rest, first, language, tokens.last());
            let text = &rest[opening..opening + inside];
            let indent = indent.take();
            tokens.push(Token {
                kind,
                text,
                offset: offset + opening,
                line,
                indent,
                is_compiled: true,
                in_macro: None,
            });
            opening + inside + closing
        };
        line += rest[..length].matches('\n').count();
        offset += length;
    }
    tokens
}

/// The length of the space, comment or line continuation that `rest` starts with.
fn ignored_length(rest: &str, language: SourceLanguage) -> Option<usize> {
    let is_python = language == SourceLanguage::Python;
    let first = rest.chars().next()?;
    // Only JavaScript takes every Unicode space. Elsewhere such a space is a token, and an error.
    if first.is_whitespace() && (first.is_ascii() || language == SourceLanguage::JavaScript) {
        Some(first.len_utf8())
    } else if rest.starts_with(if is_python { "#" } else { "//" }) || rest.starts_with("#!") {
        Some(rest.find('\n').unwrap_or(rest.len()))
    } else if rest.starts_with("/*") && !is_python {
        Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else {
        ["\\\n", "\\\r\n"].into_iter().find(|continuation| rest.starts_with(continuation)).map(str::len)
    }
}

/// The kind of the token that `rest` starts with, and the lengths of its opening quote, text and closing quote.
fn measure(
    rest: &str,
    first: char,
    language: SourceLanguage,
    previous: Option<&Token>,
) -> (TokenKind, usize, usize, usize) {
    let is_javascript = language == SourceLanguage::JavaScript;
    let quoted = |opening: usize, quote: &str| {
        let inside = literal_length(&rest[opening..], quote);
        let closing = if rest[opening + inside..].starts_with(quote) { quote.len() } else { 0 };
        (TokenKind::Literal, opening, inside, closing)
    };
    let word = word_length(rest, language);

    if language.has_preprocessor()
        && let Some((delimiter, inside)) = rest.strip_prefix("R\"").and_then(|raw| raw.split_once('('))
        && let Some(length) = inside.find(&format!("){delimiter}\""))
    {
        return (TokenKind::Literal, delimiter.len() + 3, length, delimiter.len() + 2);
    }
    let is_prefix = language == SourceLanguage::Python && rest[..word].chars().all(|c| "rbfuRBFU".contains(c));
    let prefix = if is_prefix { word } else { 0 };
    let quotes: &[&str] = match language {
        SourceLanguage::Python | SourceLanguage::Java => &["\"\"\"", "'''", "\"", "'"],
        SourceLanguage::JavaScript => &["\"", "'", "`"],
        SourceLanguage::C | SourceLanguage::Cpp => &["\"", "'"],
    };
    if let Some(quote) = quotes.iter().find(|quote| rest[prefix..].starts_with(**quote)) {
        quoted(prefix + quote.len(), quote)
    } else if is_javascript && first == '/' && previous.is_none_or(comes_before_a_value) {
        quoted(1, "/")
    } else if word > 0 {
        (TokenKind::Word, 0, word, 0)
    } else {
        (TokenKind::Symbol, 0, first.len_utf8(), 0)
    }
}

/// After such a token, a slash starts a regular expression and is no division.
fn comes_before_a_value(token: &Token) -> bool {
    token.code() == "return" || (token.kind == TokenKind::Symbol && !")]+-".contains(token.text))
}

fn word_length(rest: &str, language: SourceLanguage) -> usize {
    // C++ allows 1'000'000.
    let takes_apostrophes = language.has_preprocessor() && rest.starts_with(|c: char| c.is_ascii_digit());
    let is_in_word = |c: char| match c {
        '_' | '$' => true,
        '\'' => takes_apostrophes,
        _ => c.is_ascii_alphanumeric() || !(c.is_ascii() || c.is_whitespace()),
    };
    rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
}

/// How far a literal's text goes. One that cannot span lines ends with its line at the latest.
fn literal_length(text: &str, quote: &str) -> usize {
    let spans_lines = quote.len() == 3 || quote == "`";
    let mut is_escaped = false;
    for (at, c) in text.char_indices() {
        if !is_escaped && (text[at..].starts_with(quote) || (c == '\n' && !spans_lines)) {
            return at;
        }
        is_escaped = if is_escaped { c == '\r' } else { c == '\\' };
    }
    text.len()
}
