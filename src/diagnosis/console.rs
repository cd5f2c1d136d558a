//! Telling what a program printed from what its console added.

use super::output::BadEnding;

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

/// The program's own output in a text copied from a console, and how the text says that it ended.
pub(super) fn own_output(pasted: &str, input: &str) -> (String, Option<BadEnding>) {
    let lines = without_echo(pasted.trim_start_matches('\u{feff}').lines().collect(), input);
    let codes: Vec<i64> = lines.iter().filter_map(|line| exit_code(line)).collect();
    let says = |words: &[&str]| lines.iter().any(|line| has_any(line, words));
    let stop = match codes.last() {
        _ if says(&INTERRUPTION_WORDS) => Some(BadEnding::Hang),
        // An exit code of 0 outweighs a debug print that happens to say "Error".
        Some(0) => None,
        _ if says(&CRASH_WORDS) => Some(BadEnding::Crash),
        Some(code) if INTERRUPTED_CODES.contains(code) => Some(BadEnding::Hang),
        Some(_) => Some(BadEnding::Crash),
        None => None,
    };
    // Dev-C++ prints a line of dashes above the exit code.
    let is_rule_above_code = |index: usize| {
        lines[index].starts_with("-----") && lines.get(index + 1).is_some_and(|next| exit_code(next).is_some())
    };
    let own = (0..lines.len()).filter(|&index| !is_from_console(lines[index]) && !is_rule_above_code(index));
    let own: Vec<&str> = own.map(|index| lines[index]).skip_while(|line| line.trim().is_empty()).collect();
    (own.join("\n"), stop)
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

/// A console shows what is pasted into it, with the program's output between or right after its lines.
fn without_echo<'a>(lines: Vec<&'a str>, input: &str) -> Vec<&'a str> {
    let mut waiting = input.lines().filter(|line| !line.trim().is_empty()).peekable();
    let mut kept = Vec::new();
    for line in &lines {
        match waiting.peek().and_then(|echo| after(line, echo)) {
            Some("") => _ = waiting.next(),
            Some(glued) if waiting.clone().count() == 1 || glued.starts_with('#') => {
                waiting.next();
                kept.push(glued);
            }
            _ => kept.push(line),
        }
    }
    if waiting.peek().is_none() { kept } else { lines }
}

/// What follows `start` in a line, however the two are spaced.
fn after<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    let mut wanted = start.chars().filter(|c| !c.is_whitespace());
    wanted.try_fold(line, |rest, c| rest.trim_start().strip_prefix(c)).map(str::trim)
}
