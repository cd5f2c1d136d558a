//! Which tokens run on the judge.
//!
//! People guard their own files in endless ways: by platform, environment, a flag or a `try`. So no guard is
//! recognised as such. Whatever is under any condition only runs `Sometimes`.

use std::collections::{HashMap, HashSet};

use super::source::Source;
use super::statements::statements;
use super::tokens::{SourceLanguage, Token, TokenKind};

const CONDITIONS: [&str; 15] = [
    "if", "elif", "else", "switch", "case", "try", "catch", "except", "suppress", "and", "or", "lambda", "?", "&", "|",
];
/// Words that start a block which is no function, though it may have parentheses.
const PLAIN_BLOCKS: [&str; 4] = ["for", "while", "with", "class"];
/// Calls are followed this deep from the entry.
const MOST_NESTED_CALLS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Runs {
    /// It may not be compiled, or no call of its function was found.
    PerhapsNever,
    Sometimes,
    Always,
}

/// The function that a token is in, and whether the token runs when that is called.
#[derive(Clone, Copy)]
struct Scope<'a> {
    function: Option<&'a str>,
    runs: Runs,
}

const TOP_LEVEL: Scope = Scope { function: None, runs: Runs::Always };

/// How surely each token runs, when the judge starts the program at the function `entry`.
pub(super) fn analyse(source: &Source, entry: &str) -> Vec<Runs> {
    let (scopes, definitions) = scopes(source, entry);
    let macros = macro_names(source);
    let mut called = HashMap::from([(entry, Runs::Always)]);
    let mut runs = Vec::new();
    for _ in 0..MOST_NESTED_CALLS {
        let of_function = |name| called.get(name).copied().unwrap_or(Runs::PerhapsNever);
        runs = scopes.iter().map(|scope| scope.runs.min(scope.function.map_or(Runs::Always, of_function))).collect();
        for (at, &runs) in runs.iter().enumerate() {
            let name = source.code(at);
            // A call does not show which of several overloads it means.
            if definitions.get(name) == Some(&1) && (source.code(at + 1) == "(" || macros.contains(name)) {
                let known = called.entry(name).or_insert(runs);
                *known = runs.max(*known);
            }
        }
    }
    runs
}

/// The name of the function that a token is in.
pub(super) fn function_at<'a>(source: &Source<'a>, at: usize) -> Option<&'a str> {
    scopes(source, "").0[at].function
}

fn macro_names<'a>(source: &Source<'a>) -> HashSet<&'a str> {
    source.tokens.iter().filter_map(|token| token.in_macro).collect()
}

/// The place of each token, and how many times each function or macro is defined.
fn scopes<'a>(source: &Source<'a>, entry: &str) -> (Vec<Scope<'a>>, HashMap<&'a str, usize>) {
    let macros = macro_names(source);
    let mut scopes = vec![TOP_LEVEL; source.tokens.len()];
    let mut definitions = HashMap::new();
    let mut blocks: Vec<Scope> = Vec::new();
    let mut has_returned = None;
    let statements = statements(source);
    for (index, statement) in statements.iter().enumerate() {
        let tokens = &source.tokens[statement.tokens.clone()];
        let opens_block = statements.get(index + 1).is_some_and(|next| next.depth > statement.depth);
        blocks.truncate(statement.depth);
        let outer = blocks.last().copied().unwrap_or(TOP_LEVEL);
        let mut scope = outer;
        let mut condition = condition_of(tokens, entry);
        // A macro may hide a condition, as in `DEBUG(printf(…))`.
        let starts_with_macro = outer.function.is_some() && macros.contains(tokens[0].code());
        let is_header = (opens_block && condition == Runs::Always && !starts_with_macro) || tokens[0].code() == "def";
        if let Some(name) = tokens[0].in_macro.or_else(|| function_name(tokens).filter(|_| is_header)) {
            *definitions.entry(name).or_insert(0) += 1;
            scope = Scope { function: Some(name), runs: Runs::Always };
        } else if !opens_block && outer.function.is_none() && is_prototype(tokens, source.language) {
            condition = Runs::PerhapsNever;
        }
        // Code after an early return, such as `if (name.empty()) return;`, may not run.
        if scope.function.is_some_and(|name| name != entry && has_returned == Some(name)) {
            condition = condition.min(Runs::Sometimes);
        }
        if tokens.iter().any(|token| token.code() == "return") {
            has_returned = scope.function;
        }

        scope.runs = scope.runs.min(condition);
        for at in statement.tokens.clone() {
            scopes[at] = scope;
            if !source.tokens[at].is_compiled {
                scopes[at].runs = Runs::PerhapsNever;
            }
            if starts_with_macro {
                scope.runs = scope.runs.min(Runs::Sometimes);
            }
        }
        if opens_block {
            blocks.push(scope);
        }
    }
    (scopes, definitions)
}

/// Whether the whole of a statement runs once it is reached, and with it the block that it opens.
fn condition_of(statement: &[Token], entry: &str) -> Runs {
    let has = |word| statement.iter().any(|token| token.code() == word);
    if has("__name__") || (has("require") && has("main") && has("module")) {
        // A judge that calls a function loads the script as a module.
        return if entry == "main" { Runs::Always } else { Runs::PerhapsNever };
    }
    // This is the rest of a statement that had braces in it.
    let is_continued = [")", ",", ":"].contains(&statement[0].code());
    let is_condition = |(at, token): (usize, &Token)| match token.code() {
        "&" | "|" => statement.get(at + 1).is_some_and(|next| next.code() == token.text),
        word => CONDITIONS.contains(&word),
    };
    if is_continued || statement.iter().enumerate().any(is_condition) { Runs::Sometimes } else { Runs::Always }
}

/// The name of the function that a block's header defines. A lambda gets one that nothing calls.
fn function_name<'a>(header: &[Token<'a>]) -> Option<&'a str> {
    let parenthesis = header.iter().position(|token| token.code() == "(")?;
    if header[..parenthesis].iter().any(|token| PLAIN_BLOCKS.contains(&token.code())) {
        return None;
    }
    let name = header[..parenthesis].last().filter(|token| token.kind == TokenKind::Word);
    Some(name.map_or("(lambda)", |token| token.text))
}

/// `void setup(int size);` names a function without calling it. `ifstream in("a.txt");` is no prototype.
fn is_prototype(statement: &[Token], language: SourceLanguage) -> bool {
    language.has_preprocessor()
        && statement.iter().any(|token| token.code() == "(")
        && statement.iter().all(|token| token.kind != TokenKind::Literal && token.text != "=")
}
