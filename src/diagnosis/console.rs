//! Telling what a program printed from what its console added.

use crate::judge::Ending;
use crate::{Puzzle, Quantity, judge_input};

/// Stands in for a line that the console added. Like any prose, it separates two printed boards.
const REMOVED: &str = "taken out";
/// What the runtimes of Python, Java, Node, C++ and Rust, and their shells, say of a crash.
const CRASH_WORDS: [&str; 11] = [
    "Traceback",
    "Exception",
    "Error",
    "Segmentation fault",
    "segmentation fault",
    "세그멘테이션",
    "Abort",
    "core dumped",
    "terminate called",
    "stack smashing",
    "panicked",
];
/// What they say when the user ends a program.
const INTERRUPTION_WORDS: [&str; 4] = ["KeyboardInterrupt", "^C", "SIGINT", "SIGKILL"];
/// What IDEs say when a program has ended, just before its exit code.
const BEFORE_EXIT_CODE: [&str; 7] =
    ["exit code", "exited with code", "return value", "Process returned", "종료 코드", "(코드:", "이(가)"];
/// The exit codes of a program that was ended with Ctrl-C or an IDE's stop button.
const INTERRUPTED_CODES: [i64; 5] = [-1, 130, 137, 143, -1_073_741_510];
/// Other things that consoles say.
const CHATTER: [&str; 8] = [
    "Press any key",
    "Press ENTER",
    "아무 키나",
    "디버깅이 중지",
    "debugging stops",
    "[Running]",
    "[Finished in",
    "Picked up _JAVA",
];

/// A text that was copied from a console.
pub(super) struct Console<'a> {
    /// Every line in its place, with those that the program did not print replaced.
    pub(super) lines: Vec<&'a str>,
    /// The line where the echoed input starts, from 1.
    pub(super) echo: Option<usize>,
    /// How the text says that the program ended.
    pub(super) ending: Ending,
}

impl<'a> Console<'a> {
    /// The program was given these `cases`, and perhaps others.
    pub(super) fn read(text: &'a str, cases: &[Puzzle]) -> Self {
        let mut lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
        let ending = ending_of(&lines);
        let echo = remove_echo(&mut lines, cases);
        remove_messages(&mut lines);
        Self { lines, echo, ending }
    }

    /// What the program printed.
    pub(super) fn output(&self) -> String {
        let own = self.lines.iter().copied().filter(|&line| line != REMOVED);
        own.skip_while(|line| line.trim().is_empty()).collect::<Vec<_>>().join("\n")
    }
}

fn ending_of(lines: &[&str]) -> Ending {
    let says = |words: &[&str]| lines.iter().any(|line| has_any(line, words));
    match lines.iter().rev().find_map(|line| exit_code(line)) {
        _ if says(&INTERRUPTION_WORDS) => Ending::TimedOut,
        // An exit code of 0 outweighs a debug print that happens to say "Error".
        Some(0) => Ending::Done,
        _ if says(&CRASH_WORDS) => Ending::Crashed,
        Some(code) if INTERRUPTED_CODES.contains(&code) => Ending::TimedOut,
        Some(_) => Ending::Crashed,
        None => Ending::Done,
    }
}

/// Removes prompts, tracebacks and what an IDE says.
fn remove_messages(lines: &mut [&str]) {
    let mut is_in_traceback = false;
    for at in 0..lines.len() {
        let line = lines[at];
        // Its indented lines quote source, such as `board[0][1]`.
        is_in_traceback = line.starts_with("Traceback") || (is_in_traceback && line.starts_with("  "));
        // Dev-C++ prints a line of dashes above the exit code.
        let is_rule = line.starts_with("-----") && lines.get(at + 1).is_some_and(|next| exit_code(next).is_some());
        if is_in_traceback || is_rule || is_from_console(line) {
            lines[at] = REMOVED;
        }
    }
}

fn has_any(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.contains(word))
}

fn exit_code(line: &str) -> Option<i64> {
    BEFORE_EXIT_CODE.iter().find_map(|words| {
        let rest = line.split_once(words)?.1.trim_start_matches([' ', ':', '=']);
        rest.split(|c: char| !c.is_ascii_digit() && c != '-').next()?.parse().ok()
    })
}

fn is_from_console(line: &str) -> bool {
    let start = line.trim_start_matches(['"', '&', ' ']);
    let has_windows_path = start.trim_start_matches("PS ").get(1..3) == Some(":\\");
    let has_unix_path = start.starts_with('/') && start[1..].contains('/');
    let is_prompt =
        line.trim_end() == "$" || line.starts_with("$ ") || (line.contains('@') && line.contains(['$', '%']));
    has_windows_path || has_unix_path || is_prompt || exit_code(line).is_some() || has_any(line, &CHATTER)
}

/// A console shows what is pasted into it, with the program's output between the cases or right after them. Gives the
/// line of the first case, from 1.
fn remove_echo(lines: &mut [&str], cases: &[Puzzle]) -> Option<usize> {
    let has_count = cases.first()?.game().text_form().has_case_count;
    let may_be_input = |line: &str| !line.trim().is_empty() && !is_labelled_answer(line, has_count);
    let filled: Vec<usize> = (0..lines.len()).filter(|&at| may_be_input(lines[at])).collect();
    let mut rest = &filled[..];
    let mut first = None;
    for case in cases {
        let input = judge_input(std::slice::from_ref(case));
        let echo: Vec<&str> = input.lines().skip(usize::from(has_count)).collect();
        let Some(start) = find_echo(lines, rest, &echo, has_count) else { break };
        let (found, later) = rest[start..].split_at(echo.len());
        for (&at, echoed) in found.iter().zip(&echo) {
            lines[at] = after(lines[at], echoed).filter(|output| !output.is_empty()).unwrap_or(REMOVED);
        }
        first.get_or_insert(found[0]);
        rest = later;
    }
    let first = first?;
    if has_count {
        remove_other_cases(&cases[0], lines);
        let above = lines[..first].iter_mut().rfind(|line| !line.trim().is_empty());
        if let Some(count) = above.filter(|line| line.trim().parse() == Ok(cases.len())) {
            *count = REMOVED;
        }
    }
    Some(first + 1)
}

/// Such an answer, as in `#1 12`, may be printed while a later case is still being echoed.
fn is_labelled_answer(text: &str, has_count: bool) -> bool {
    has_count && text.starts_with('#')
}

/// Where an echo starts among the `places` of some lines. Any output may follow on its last line.
fn find_echo(lines: &[&str], places: &[usize], echo: &[&str], has_count: bool) -> Option<usize> {
    let (last, earlier) = echo.split_last()?;
    let may_follow = |output: &str| output.is_empty() || is_labelled_answer(output, has_count);
    places.windows(echo.len()).position(|run| {
        let is_echoed = earlier.iter().zip(run).all(|(line, &at)| after(lines[at], line).is_some_and(may_follow));
        is_echoed && after(lines[run[earlier.len()]], last).is_some()
    })
}

/// What follows the words of `start` in a line, however they are spaced.
fn after<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    start.split_whitespace().try_fold(line, |rest, word| rest.trim_start().strip_prefix(word)).map(str::trim)
}

/// Removes the echo of cases that are not known, by the header and the size of each.
fn remove_other_cases(puzzle: &Puzzle, lines: &mut [&str]) {
    let header = puzzle.game().text_form().header;
    let rows_after = |lines: &[&str]| {
        let numbers: Vec<usize> = lines[0].split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let fits =
            numbers.len() == header.len() && header.iter().zip(&numbers).all(|((_, allowed), it)| allowed.contains(it));
        let amount = |wanted| numbers.get(header.iter().position(|(quantity, _)| *quantity == wanted)?).copied();
        let (rows, columns) = (amount(Quantity::Rows).filter(|_| fits)?, amount(Quantity::Columns)?);
        let is_row = |row: &&str| !row.starts_with('#') && row.split_whitespace().count() == columns;
        lines.get(1..=rows)?.iter().all(is_row).then_some(rows)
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
                lines[at..=at + rows].fill(REMOVED);
                at += rows;
            }
        }
        let line = lines[at].trim();
        follows_input = line == REMOVED || line.parse::<u32>().is_ok() || (follows_input && line.starts_with('#'));
        at += 1;
    }
}
