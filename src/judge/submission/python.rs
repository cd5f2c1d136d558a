//! The imports and calls that a judge forbids. It checks the source text, so even one that never runs is refused.

use super::edit::{EditCode, NeededEdit};
use super::rules::JudgeRules;
use super::source::Source;

pub(super) fn edits(source: &Source, rules: &JudgeRules) -> Vec<NeededEdit> {
    let edit = |at: usize, detail: &str| NeededEdit::new(EditCode::Forbidden, source.tokens[at].line, detail);
    let mut edits = Vec::new();
    for module in rules.forbidden_imports {
        let imports = source.find(module).into_iter().filter(|&at| is_imported(source, at));
        edits.extend(imports.map(|at| edit(at, &format!("import {module}"))));
    }
    for function in rules.forbidden_calls {
        if !source.has_any(&[&format!("def {function}")]) {
            let calls = source.find(&format!("{function} (")).into_iter().filter(|&at| source.before(at) != ".");
            edits.extend(calls.map(|at| edit(at, function)));
        }
    }
    edits
}

/// Whether the name is the module in `from name import …`, or one in the list after `import`.
fn is_imported(source: &Source, mut at: usize) -> bool {
    if source.before(at) == "from" {
        return true;
    }
    while at >= 2 && [",", "as"].contains(&source.before(at)) {
        at -= 2;
    }
    source.before(at) == "import"
}
