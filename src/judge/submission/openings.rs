//! The calls that open a file, in each language.

use super::source::Source;
use super::tokens::{SourceLanguage, Token, TokenKind};

/// Each takes a search of the whole source.
const MOST_OPENINGS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Read,
    Write,
}

/// A call that opens a file.
pub(super) struct FileOpening {
    pub at: usize,
    pub direction: Direction,
    /// Whether a missing input ends the program, or the file takes the place of a standard stream.
    /// Any other file may be a mere log, or never be used.
    pub is_binding: bool,
    pub path: FilePath,
    /// Where each string starts that the path may be made of.
    pub strings: Vec<usize>,
}

impl FileOpening {
    fn new(source: &Source, at: usize, direction: Direction, is_binding: bool, path: &[Token]) -> Self {
        let value = value_of(source, path);
        let strings = value.iter().filter(|token| token.kind == TokenKind::Literal).map(|token| token.offset).collect();
        Self { at, direction, is_binding, path: path_of(source, &value), strings }
    }
}

#[derive(PartialEq, Eq)]
pub(super) enum FilePath {
    Named(String),
    Computed,
    /// It is, or may be, a standard stream: `0`, `"/dev/stdin"`, or a choice between two names.
    Standard,
}

pub(super) fn openings(source: &Source) -> Vec<FileOpening> {
    let opening_at = match source.language {
        SourceLanguage::Python => python_opening,
        SourceLanguage::JavaScript => node_opening,
        SourceLanguage::Java => java_opening,
        SourceLanguage::C | SourceLanguage::Cpp => c_opening,
    };
    (0..source.tokens.len()).filter_map(|at| opening_at(source, at)).take(MOST_OPENINGS).collect()
}

fn python_opening(source: &Source, at: usize) -> Option<FileOpening> {
    let arguments = source.call(at)?;
    let path = arguments.first()?;
    let is_builtin = match source.before(at) {
        "." => ["io", "codecs"].contains(&source.before(at - 1)),
        before => before != "def",
    };
    let is_mode = |argument: &&&[Token]| argument.len() == 1 || argument[0].code() == "mode";
    let direction = match (source.code(at), source.code(at + path.len() + 4)) {
        ("open", _) if is_builtin => {
            arguments.iter().skip(1).find(is_mode).map_or(Direction::Read, |mode| direction_of(mode))
        }
        ("Path", "read_text") => Direction::Read,
        ("Path", "write_text") => Direction::Write,
        _ => return None,
    };
    Some(throwing_opening(source, at, direction, path))
}

fn node_opening(source: &Source, at: usize) -> Option<FileOpening> {
    let arguments = source.call(at)?;
    let direction = match source.code(at) {
        "readFileSync" | "readFile" | "createReadStream" => Direction::Read,
        "writeFileSync" | "writeFile" | "appendFileSync" | "createWriteStream" => Direction::Write,
        "openSync" => arguments.get(1).map_or(Direction::Read, |mode| direction_of(mode)),
        _ => return None,
    };
    Some(throwing_opening(source, at, direction, arguments.first()?))
}

fn java_opening(source: &Source, at: usize) -> Option<FileOpening> {
    let path = *source.call(at)?.first()?;
    let is_of_files = source.before(at) == "." && source.before(at - 1) == "Files";
    // Some classes also take a stream, and `Scanner` takes a string as its text.
    let is_file = || value_of(source, path).iter().any(|token| ["File", "Paths"].contains(&token.code()));
    let direction = match source.code(at) {
        "FileInputStream" | "FileReader" => Direction::Read,
        "FileOutputStream" | "FileWriter" => Direction::Write,
        "readAllLines" | "readAllBytes" | "readString" | "lines" | "newBufferedReader" if is_of_files => {
            Direction::Read
        }
        "write" | "writeString" | "newBufferedWriter" if is_of_files => Direction::Write,
        "Scanner" if is_file() => Direction::Read,
        "PrintWriter" | "PrintStream" if path[0].kind == TokenKind::Literal || is_file() => Direction::Write,
        _ => return None,
    };
    Some(throwing_opening(source, at, direction, path))
}

/// In a language where a missing input is an exception. An output binds where it is made the standard one.
fn throwing_opening(source: &Source, at: usize, direction: Direction, path: &[Token]) -> FileOpening {
    let takes_this_file = |&redirect: &usize| {
        let value = value_of(source, source.expression(redirect + 2, true));
        value.iter().any(|token| token.offset == source.tokens[at].offset)
    };
    let redirect = source.find_any(&["stdout =", "setOut ("]).into_iter().find(takes_this_file);
    FileOpening::new(
        source,
        redirect.unwrap_or(at),
        direction,
        direction == Direction::Read || redirect.is_some(),
        path,
    )
}

fn c_opening(source: &Source, at: usize) -> Option<FileOpening> {
    match source.code(at) {
        name @ ("fopen" | "freopen" | "fopen_s" | "freopen_s") => {
            // Visual Studio's take one more argument first.
            let arguments = source.call(at)?;
            let [path, mode, stream @ ..] = arguments.get(usize::from(name.ends_with("_s"))..)? else { return None };
            let is_binding = stream.first().is_some_and(|stream| ["stdin", "stdout"].contains(&stream[0].code()));
            Some(FileOpening::new(source, at, direction_of(mode), is_binding, path))
        }
        "ifstream" | "ofstream" | "fstream" => stream_opening(source, at),
        _ => None,
    }
}

/// `ifstream in("a.txt")`, or `ifstream in` and a later `in.open("a.txt")`.
fn stream_opening(source: &Source, declared: usize) -> Option<FileOpening> {
    let name = source.tokens.get(declared + 1).filter(|token| token.kind == TokenKind::Word)?.text;
    let at = match source.code(declared + 2) {
        "(" | "{" => declared + 1,
        _ => source.find(&format!("{name} . open (")).first()? + 2,
    };
    let arguments = source.arguments(at + 1);
    let has_out_mode = arguments.get(1).is_some_and(|mode| mode.iter().any(|token| token.code() == "out"));
    let is_output = source.code(declared) == "ofstream" || has_out_mode;
    let direction = if is_output { Direction::Write } else { Direction::Read };
    // The stream binds where it hides `cin` or `cout`, or lends them its buffer.
    let standard = if is_output { "cout" } else { "cin" };
    let hides = name == standard || source.has_any(&[&format!("define {standard} {name}")]);
    let lends = source.find(&format!("{standard} . rdbuf ( {name}")).first().copied();
    Some(FileOpening::new(source, lends.unwrap_or(at), direction, hides || lends.is_some(), arguments.first()?))
}

fn direction_of(mode: &[Token]) -> Direction {
    let writes = mode.iter().any(|token| token.kind == TokenKind::Literal && token.text.contains(['w', 'a', 'x']));
    if writes { Direction::Write } else { Direction::Read }
}

fn path_of(source: &Source, value: &[&Token]) -> FilePath {
    let may_be_standard = |token: &&Token| match token.kind {
        TokenKind::Literal => {
            ["dev/std", "dev/fd/", "self/fd/", "dev/null"].iter().any(|name| token.text.contains(name))
        }
        _ => ["stdin", "stdout", "stderr", "FileDescriptor", "NULL", "nullptr", "?", "|", "if", "or"]
            .contains(&token.text),
    };
    let literals: Vec<&str> =
        value.iter().filter(|token| token.kind == TokenKind::Literal).map(|token| token.text).collect();
    let is_descriptor = value.iter().any(|token| ["0", "1", "2"].contains(&token.code()));
    // A parameter is taken for a file's name only if the source names a file, and no stream.
    let names_file =
        [".txt", ".in", ".out"].iter().any(|ending| source.mentions(ending)) && !source.mentions("dev/std");
    if (literals.is_empty() && (is_descriptor || !names_file)) || value.iter().any(may_be_standard) {
        return FilePath::Standard;
    }
    let is_joined = value.iter().any(|token| ["+", "%", ","].contains(&token.code()));
    match literals[..] {
        [name] if !is_joined && !name.contains('{') => FilePath::Named(name.replace(r"\\", r"\")),
        _ => FilePath::Computed,
    }
}

/// The tokens of an expression, and of whatever is assigned to the names in it.
fn value_of<'a, 'b>(source: &'b Source<'a>, expression: &'b [Token<'a>]) -> Vec<&'b Token<'a>> {
    let mut value: Vec<&Token> = expression.iter().collect();
    for name in expression.iter().filter(|token| token.kind == TokenKind::Word).map(|token| token.text) {
        for at in source.find_any(&[&format!("{name} ="), &format!("define {name}")]) {
            value.extend(source.expression(at + 2, true));
        }
    }
    value
}
