//! Quoting the end of what a program printed.

pub const TAIL_LINES: usize = 10;
const MOST_COLUMNS: usize = 200;

/// The end of a program's messages.
pub fn tail(text: &str) -> String {
    last_lines(text, TAIL_LINES)
}

/// The last lines of a program's text, with nothing in them that a terminal would obey.
pub fn last_lines(text: &str, most: usize) -> String {
    let skipped = text.lines().count().saturating_sub(most);
    let mut shown = if skipped > 0 { "...\n".to_owned() } else { String::new() };
    for line in text.lines().skip(skipped) {
        let harmless = |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        shown.extend(line.chars().take(MOST_COLUMNS).map(harmless));
        shown += if line.chars().nth(MOST_COLUMNS).is_some() { "...\n" } else { "\n" };
    }
    shown
}
