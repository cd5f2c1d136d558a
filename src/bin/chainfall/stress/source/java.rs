//! Java, whatever its file, class and package are called.

use std::path::Path;

use super::tool::{ANSWER_FILE, Build, Launch, find_tool};
use crate::failure::Failure;

const DRIVER: &str = "ChainfallDriver";
const TYPE_WORDS: [&str; 4] = ["class", "interface", "enum", "record"];

pub fn compile(build: &Build) -> Result<Launch, Failure> {
    let (javac, java) = (find_tool(&["javac"], "-version")?, find_tool(&["java"], "-version")?);
    let method = if build.parameters.is_some() { "solution" } else { "main" };
    let outline = Outline::of(build.text, method);
    // A public class must be in a file of its name.
    let name = outline
        .public
        .as_deref()
        .map_or_else(|| build.path.file_stem().unwrap_or_default().to_string_lossy(), Into::into);
    let mut files = vec![build.write(&format!("{name}.java"), build.text)?];
    if build.parameters.is_some() {
        files.push(build.write(&format!("{DRIVER}.java"), include_str!("drivers/ChainfallDriver.java"))?);
    }
    let classes = build.place("");
    let way = |others: &Path| {
        let flags = Launch::new(javac).with(["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
        flags
            .with(["-d"])
            .with([&classes])
            .with(["-cp"])
            .with([&classes])
            .with(["-sourcepath"])
            .with([others])
            .with(&files)
    };
    // Alone first: a folder of solutions is full of other problems' classes called `Point` or `Queue`.
    let root = build.copy.ancestors().nth(1 + outline.package.matches('.').count());
    build.compile(&files[0], [classes.as_path()].into_iter().chain(root).map(way))?;

    let Some(owner) = outline.owner else {
        return Err(Failure::refused(format_args!("{:?} has no class with a method called {method}", build.path)));
    };
    let class = outline.package + &owner;
    let launch = Launch::new(java).with(["-Xss64m", "-XX:+UseSerialGC", "-cp"]).with([&classes]);
    Ok(if build.parameters.is_some() { launch.with([DRIVER, &class, ANSWER_FILE]) } else { launch.with([class]) })
}

#[derive(Default)]
struct Outline {
    /// With a dot after each part.
    package: String,
    public: Option<String>,
    /// The class that declares the wanted method, as the launcher names it. The public one, if several do.
    owner: Option<String>,
}

impl Outline {
    fn of(text: &str, method: &str) -> Self {
        let words = words(text);
        let mut outline = Self::default();
        // For each open brace, the class that it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (at, &word) in words.iter().enumerate() {
            let (before, next) =
                (at.checked_sub(1).map_or("", |it| words[it]), words.get(at + 1).copied().unwrap_or(""));
            match word {
                "{" => open.push(declared.take()),
                "}" => _ = open.pop(),
                "package" => {
                    outline.package = words[at + 1..].split(|&it| it == ";").next().unwrap_or_default().concat() + "."
                }
                "public" => is_public |= open.is_empty(),
                _ if TYPE_WORDS.contains(&word) && before != "." && next.starts_with(is_in_name) => {
                    declared = Some(next);
                    if std::mem::take(&mut is_public) {
                        outline.public = Some(next.to_owned());
                    }
                }
                _ if word == method && next == "(" && before.starts_with(is_in_name) => {
                    let classes: Option<Vec<&str>> = open.iter().copied().collect();
                    let owner = classes.map(|classes| classes.join("$"));
                    if owner.is_some() && (outline.owner.is_none() || owner == outline.public) {
                        outline.owner = owner;
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

/// The names and signs of the code, without its comments and literals.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let after = |start: usize, end: &str| text[start..].find(end).map_or(text.len(), |at| start + at + end.len());
        let length = match first {
            _ if text.starts_with("//") => after(2, "\n"),
            _ if text.starts_with("/*") => after(2, "*/"),
            _ if text.starts_with("\"\"\"") => after(3, "\"\"\""),
            '"' | '\'' => {
                let mut is_escaped = false;
                let ends = |symbol: char| {
                    let was_escaped = is_escaped;
                    is_escaped = symbol == '\\' && !was_escaped;
                    symbol == first && !was_escaped
                };
                text[1..].find(ends).map_or(text.len(), |at| at + 2)
            }
            _ => {
                let length = if is_in_name(first) {
                    text.find(|it| !is_in_name(it)).unwrap_or(text.len())
                } else {
                    first.len_utf8()
                };
                words.extend((!first.is_whitespace()).then(|| &text[..length]));
                length
            }
        };
        text = &text[length..];
    }
    words
}
