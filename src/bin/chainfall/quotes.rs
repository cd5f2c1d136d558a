//! Windows's `cmd` knows no single quotes, so `-c 'python sol.py'` arrives as `-c`, `'python` and `sol.py'`.

use std::ffi::OsString;

/// Puts a command that was cut in that way together again.
pub fn rejoin(mut args: Vec<OsString>) -> Vec<OsString> {
    let opens =
        |arg: &OsString| arg.to_str().and_then(|arg| arg.strip_prefix('\'')).is_some_and(|it| !it.contains('\''));
    let closes = |arg: &OsString| arg.as_encoded_bytes().ends_with(b"'");
    if let Some(flag) = args.windows(2).position(|pair| (pair[0] == "-c" || pair[0] == "--command") && opens(&pair[1]))
        && let Some(last) = (flag + 2..args.len()).find(|&index| closes(&args[index]))
    {
        // Windows has taken the double quotes off a word with a space in it.
        let requoted = |word: &str| if word.contains(' ') { format!("\"{word}\"") } else { word.to_owned() };
        let words = args[flag + 1..=last].iter().map(|word| requoted(word.to_string_lossy().trim_matches('\'')));
        let command = words.collect::<Vec<_>>().join(" ");
        args.splice(flag + 1..=last, [command.into()]);
    }
    args
}
