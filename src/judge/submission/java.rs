//! The package and classes of a Java source.

use super::edit::{EditCode, NeededEdit};
use super::rules::JudgeRules;
use super::source::Source;
use super::tokens::{Token, TokenKind};

const TYPE_WORDS: [&str; 4] = ["class", "interface", "enum", "record"];

/// The names that it takes to compile and start a Java program.
#[derive(Default)]
pub struct JavaOutline {
    /// Such as `day1.search`.
    pub package: Option<String>,
    /// The public class, which the file must be named after.
    pub public_class: Option<String>,
    /// The class that declares the entry method, as the launcher names it. The public one, if several do.
    pub entry_class: Option<String>,
    /// The classes that are inside no other, each with its line.
    classes: Vec<(String, usize)>,
}

impl JavaOutline {
    /// `entry` is the name of the method to start.
    pub fn of(source: &Source, entry: &str) -> Self {
        let mut outline = Self::default();
        // For each open brace, the class that it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        let is_word = |at: usize| source.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Word);
        for (at, token) in source.tokens.iter().enumerate() {
            match token.code() {
                "{" => open.push(declared.take()),
                "}" => _ = open.pop(),
                "package" => outline.package = Some(source.expression(at + 1, false).iter().map(Token::code).collect()),
                "public" if open.is_empty() => is_public = true,
                word if TYPE_WORDS.contains(&word) && source.before(at) != "." && is_word(at + 1) => {
                    let name = source.code(at + 1);
                    declared = Some(name);
                    if open.is_empty() {
                        outline.classes.push((name.to_owned(), token.line));
                    }
                    if std::mem::take(&mut is_public) {
                        outline.public_class = Some(name.to_owned());
                    }
                }
                word if word == entry && source.code(at + 1) == "(" && at > 0 && is_word(at - 1) => {
                    let classes: Option<Vec<&str>> = open.iter().copied().collect();
                    let class = classes.map(|classes| classes.join("$"));
                    if class.is_some() && (outline.entry_class.is_none() || class == outline.public_class) {
                        outline.entry_class = class;
                    }
                }
                _ => {}
            }
        }
        outline
    }

    /// The entry class with its package, such as `day1.search.Main`.
    pub fn qualified_entry_class(&self) -> Option<String> {
        let class = self.entry_class.as_ref()?;
        Some(self.package.as_ref().map_or_else(|| class.clone(), |package| format!("{package}.{class}")))
    }

    /// The line of the class that a judge would refuse, if it saves the source under the name `required`.
    fn misnamed_line(&self, required: &str) -> Option<usize> {
        let line_of = |wanted: &str| self.classes.iter().find(|(name, _)| name == wanted).map(|(_, line)| *line);
        match &self.public_class {
            Some(public) if public != required => line_of(public),
            _ if line_of(required).is_some() => None,
            _ => line_of(self.entry_class.as_ref()?.split('$').next()?),
        }
    }
}

fn is_for_contest(source: &Source, rules: &JudgeRules) -> bool {
    rules.contest_files.is_some_and(|name| source.mentions(name))
}

/// The newest Java of the judge that the source is meant for, if that is known.
pub fn java_release(source: &Source, rules: &JudgeRules) -> Option<u8> {
    rules.java_release.filter(|_| !is_for_contest(source, rules))
}

pub(super) fn edits(source: &Source, rules: &JudgeRules) -> Vec<NeededEdit> {
    let package = source.find("package").into_iter().take(1);
    let mut edits: Vec<_> =
        package.map(|at| NeededEdit::new(EditCode::PackageLine, source.tokens[at].line, "")).collect();
    if !is_for_contest(source, rules)
        && let Some(line) = JavaOutline::of(source, rules.entry()).misnamed_line(rules.java_class)
    {
        edits.push(NeededEdit::new(EditCode::ClassName, line, rules.java_class));
    }
    edits
}
