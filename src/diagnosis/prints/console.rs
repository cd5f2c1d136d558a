//! Taking out what a console adds to a program's prints: the echoed input, and tracebacks.

use crate::{Puzzle, Quantity, judge_input};

/// Replaces a line that was taken out. Like any prose, it separates two boards.
const PROSE: &str = "taken out";
const CRASH_WORDS: [&str; 5] = ["Traceback", "Exception", "Error", "Segmentation fault", "core dumped"];

pub(super) struct Console<'a> {
    /// Every line of the text, in its place.
    pub(super) lines: Vec<&'a str>,
    /// The line where the echoed input starts, from 1.
    pub(super) echo: Option<usize>,
    pub(super) has_crash: bool,
}

impl<'a> Console<'a> {
    pub(super) fn read(puzzle: &Puzzle, text: &'a str) -> Self {
        let mut lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
        let mut is_in_traceback = false;
        for line in &mut lines {
            // Its indented lines quote source, such as `board[0][1]`.
            is_in_traceback = line.starts_with("Traceback") || (is_in_traceback && line.starts_with("  "));
            if is_in_traceback {
                *line = PROSE;
            }
        }
        let echo = take_echo(puzzle, &mut lines);
        Self { lines, echo, has_crash: CRASH_WORDS.iter().any(|word| text.contains(word)) }
    }
}

/// The input keeps the judge's layout, whatever the layout of the prints, so it cannot be read with them.
fn take_echo(puzzle: &Puzzle, lines: &mut [&str]) -> Option<usize> {
    let form = puzzle.game().text_form();
    let input = judge_input(std::slice::from_ref(puzzle));
    let case: Vec<&str> = input.lines().skip(usize::from(form.has_case_count)).collect();
    let filled: Vec<usize> = (0..lines.len()).filter(|&at| !lines[at].trim().is_empty()).collect();
    let is_echo = |run: &&[usize]| {
        run.iter().zip(&case).all(|(&at, ours)| lines[at].split_whitespace().eq(ours.split_whitespace()))
    };
    let run = filled.windows(case.len().max(1)).find(is_echo)?;
    for &at in run {
        lines[at] = PROSE;
    }
    if form.has_case_count {
        take_other_cases(puzzle, lines);
    }
    Some(run[0] + 1)
}

fn take_other_cases(puzzle: &Puzzle, lines: &mut [&str]) {
    let header = puzzle.game().text_form().header;
    let rows_after = |lines: &[&str]| {
        let numbers: Vec<usize> = lines[0].split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let fits =
            numbers.len() == header.len() && header.iter().zip(&numbers).all(|((_, allowed), it)| allowed.contains(it));
        let amount = |wanted| numbers.get(header.iter().position(|(quantity, _)| *quantity == wanted)?).copied();
        let (rows, columns) = (amount(Quantity::Rows).filter(|_| fits)?, amount(Quantity::Columns)?);
        lines.get(1..=rows)?.iter().all(|row| row.split_whitespace().count() == columns).then_some(rows)
    };
    // A row of a print can pass for a header, so only cases that follow the count or another case are taken.
    let mut follows_input = false;
    let mut at = 0;
    while at < lines.len() {
        if let Some(rows) = rows_after(&lines[at..]).filter(|_| follows_input) {
            let is_whole = lines.get(at + rows + 1).is_none_or(|next| {
                next.starts_with('#')
                    || next.split_whitespace().count() != header.len()
                    || rows_after(&lines[at + rows + 1..]).is_some()
            });
            if is_whole {
                lines[at..=at + rows].fill(PROSE);
                at += rows;
            }
        }
        let line = lines[at].trim();
        follows_input = line == PROSE || line.parse::<u32>().is_ok() || (follows_input && line.starts_with('#'));
        at += 1;
    }
}
