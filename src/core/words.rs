//! The bits of English that messages share.

/// How much of a user's text a message quotes.
const EXCERPT_CHARS: usize = 24;
/// A sentence lists this many things, and counts the rest.
const MOST_LISTED: usize = 6;

/// Enough of the user's text to find it by.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let mut start: String = characters.by_ref().take(EXCERPT_CHARS).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn listed<T>(items: &[T], between: &str, name: impl Fn(&T) -> String) -> String {
    let mut names: Vec<String> = items.iter().take(MOST_LISTED).map(name).collect();
    if items.len() > MOST_LISTED {
        names.push(format!("and {} more", items.len() - MOST_LISTED));
    }
    names.join(between)
}

/// A place as in a solution's array.
pub(crate) fn place(row: usize, col: usize) -> String {
    format!("[{row}][{col}]")
}
