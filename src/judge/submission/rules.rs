//! What each judge asks of a submission.

/// A judge's rules, as plain data. Each problem names its judge's.
#[derive(Clone, Copy, Debug)]
pub struct JudgeRules {
    /// The name that a Java program's class must have.
    pub java_class: &'static str,
    /// Whether it calls `solution(m, n, board)` in place of giving an input.
    pub calls_function: bool,
    /// The year of the newest C++ that it has, if that is an old one.
    pub cpp_standard: Option<u8>,
    /// The newest Java that it has, if that is known.
    pub java_release: Option<u8>,
    /// The modules that Python may not import.
    pub forbidden_imports: &'static [&'static str],
    /// The built-in functions that Python may not call.
    pub forbidden_calls: &'static [&'static str],
    /// Where the problem comes from a contest that uses `NAME.in` and `NAME.out`, that name.
    /// A program that uses them is meant for the contest's own site, which has its own rules for Java.
    pub contest_files: Option<&'static str>,
}

impl JudgeRules {
    /// Standard input and output, and a Java class named `Main`, as on Baekjoon.
    pub const USUAL: Self = Self {
        java_class: "Main",
        calls_function: false,
        cpp_standard: None,
        java_release: Some(15),
        forbidden_imports: &[],
        forbidden_calls: &[],
        contest_files: None,
    };

    /// For a judge that we do not know. Use these to build and run a program, and not to list needed edits.
    pub const UNKNOWN: Self = Self { java_release: None, ..Self::USUAL };

    /// SW Expert Academy.
    pub const SWEA: Self = Self {
        java_class: "Solution",
        cpp_standard: Some(14),
        java_release: Some(8),
        forbidden_imports: &["sys"],
        forbidden_calls: &["open"],
        ..Self::USUAL
    };

    /// Programmers.
    pub const PROGRAMMERS: Self =
        Self { java_class: "Solution", java_release: Some(14), calls_function: true, ..Self::USUAL };

    /// The function that the judge starts.
    pub fn entry(&self) -> &'static str {
        if self.calls_function { "solution" } else { "main" }
    }
}
