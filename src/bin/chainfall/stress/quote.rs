//! Quoting a part of what a program printed, with nothing in it that a terminal would obey.

pub const TAIL_LINES: usize = 10;
const MOST_COLUMNS: usize = 200;

/// The end of a program's messages.
pub fn tail(text: &str) -> String {
    last_lines(text, TAIL_LINES)
}

pub fn last_lines(text: &str, most: usize) -> String {
    lines(text, text.lines().count().saturating_sub(most), most)
}

/// At most `most` lines, after the first `skipped`. Dots stand for whatever is left out.
pub fn lines(text: &str, skipped: usize, most: usize) -> String {
    let mut shown = if skipped > 0 { "...\n".to_owned() } else { String::new() };
    let mut rest = text.lines().skip(skipped);
    for line in rest.by_ref().take(most) {
        let harmless = |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        shown.extend(line.chars().take(MOST_COLUMNS).map(harmless));
        shown += if line.chars().nth(MOST_COLUMNS).is_some() { "...\n" } else { "\n" };
    }
    if rest.next().is_some() {
        shown += "...\n";
    }
    shown
}
