//! Marks the tokens of C and C++ that are in a macro, or that the judge may never compile.

use super::tokens::Token;

/// Each judge defines macros of its own, so a branch counts as compiled only if the source itself switches it on.
pub(super) fn mark(tokens: &mut [Token]) {
    let mut defined = Vec::new();
    // For each open `#if`, whether its current branch is sure to be compiled.
    let mut branches: Vec<bool> = Vec::new();
    for line in tokens.chunk_by_mut(|_, next| next.indent.is_none()) {
        let is_compiled = !branches.contains(&false);
        let words: Vec<&str> = line.iter().take(3).map(Token::code).collect();
        let mut in_macro = None;
        match words[..] {
            ["#", "ifdef", name] => branches.push(defined.contains(&name)),
            ["#", "if" | "ifndef", ..] => branches.push(false),
            ["#", "else" | "elif", ..] => {
                branches.pop();
                branches.push(false);
            }
            ["#", "endif", ..] => _ = branches.pop(),
            ["#", "undef", name] => defined.retain(|other| *other != name),
            ["#", "define", name] => {
                if is_compiled {
                    defined.push(name);
                }
                in_macro = Some(name);
            }
            _ => {}
        }
        for token in line {
            token.is_compiled = is_compiled;
            token.in_macro = in_macro;
        }
    }
}
