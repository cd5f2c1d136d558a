//! Reading the answers out of a program's output.

use std::fmt::{self, Write};

use serde::Serialize;

use super::Stop;
use crate::debug::prints::digit_rows;
use crate::{Board, Game, Puzzle, board_text};

const EXCERPT_CHARS: usize = 40;
/// What the runtimes of Python, Java, Node, C++ and Rust, and their shells, say of a crash.
const CRASH_WORDS: [&str; 8] =
    ["Traceback", "Exception", "Error", "Segmentation fault", "Abort", "core dumped", "terminate called", "panicked"];

/// What a program gives for one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Answer {
    /// Bricks left, or rounds.
    Number { value: i32 },
    /// The final Mooyo board.
    Board { board: Board },
    /// Something that is no answer, such as `inf`: a short excerpt of it.
    Text { text: String },
    /// Whatever the minimum started as, such as `INT_MAX`. Only a mistake's result is this.
    Initial,
    /// Nothing, because the program crashed.
    Crash,
    /// Nothing, because the program never ends.
    Hang,
    /// Nothing, for no known reason.
    Missing,
}

impl Answer {
    pub(in crate::debug) fn is_absent(&self) -> bool {
        matches!(self, Answer::Crash | Answer::Hang | Answer::Missing)
    }

    fn read(word: &str) -> Self {
        word.parse().map_or_else(|_| Self::excerpt(word), |value| Answer::Number { value })
    }

    fn excerpt(text: &str) -> Self {
        let shown = text.trim().chars().take(EXCERPT_CHARS).map(|c| if c.is_control() { ' ' } else { c });
        Answer::Text { text: shown.collect() }
    }
}

/// A fault in the form of an output. `Display` gives a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Hint {
    /// Only spaces or line breaks are out of place, as in `# 1 12`.
    Spacing,
    /// The `#1`, `#2` and so on before the answers are missing or misnumbered.
    Labels,
    /// There is more than the answers.
    ExtraText,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Hint::Spacing => "The spacing differs from the judge's: look for extra or missing spaces and line breaks.",
            Hint::Labels => "Each answer needs its case number before it, from 1, as in \"#1 12\".",
            Hint::ExtraText => "The output has more than the answers: remove debug prints and other text.",
        })
    }
}

/// An answer for every case, and what is amiss in their form.
pub(super) fn read_answers(
    puzzles: &[Puzzle],
    expected: &[Answer],
    output: &str,
    stop: Option<Stop>,
) -> (Vec<Answer>, Option<Hint>) {
    let Some(game) = puzzles.first().map(Puzzle::game) else { return (Vec::new(), None) };
    let output = output.trim_start_matches('\u{feff}');
    let absent = match stop {
        Some(Stop::Hang) => Answer::Hang,
        None if !CRASH_WORDS.iter().any(|word| output.contains(word)) => Answer::Missing,
        _ => Answer::Crash,
    };
    let mut is_labelled = true;
    let mut found = match game {
        // A hung program's prints may well end in a number or a board, which is no answer.
        Game::Mooyo | Game::Puyo if stop.is_some() => Vec::new(),
        _ if squeezed(output).eq(squeezed(&written(game, expected))) => expected.to_vec(),
        Game::Bricks => labelled_numbers(output, puzzles.len(), &absent, &mut is_labelled),
        Game::Mooyo => boards(output, puzzles),
        Game::Puyo => last_numbers(output, puzzles.len(), absent == Answer::Missing),
    };
    if found.is_empty() && absent == Answer::Missing && !output.trim().is_empty() {
        found.push(Answer::excerpt(output));
    }
    found.resize(puzzles.len(), absent);

    let proper = written(game, &found);
    let lines = |text| str::lines(str::trim_end(text)).map(str::trim_end);
    let hint = match () {
        () if !is_labelled => Some(Hint::Labels),
        () if found.iter().any(|answer| !matches!(answer, Answer::Number { .. } | Answer::Board { .. })) => None,
        () if lines(output).eq(lines(&proper)) => None,
        () if squeezed(output).eq(squeezed(&proper)) => Some(Hint::Spacing),
        () => Some(Hint::ExtraText),
    };
    (found, hint)
}

fn squeezed(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

/// Answers as the judge wants them.
fn written(game: Game, answers: &[Answer]) -> String {
    let mut text = String::new();
    for (answer, number) in answers.iter().zip(1usize..) {
        let _ = match answer {
            Answer::Number { value } if game == Game::Bricks => writeln!(text, "#{number} {value}"),
            Answer::Number { value } => writeln!(text, "{value}"),
            Answer::Board { board } => text.write_str(&board_text(game, board)),
            _ => Ok(()),
        };
    }
    text
}

/// The answers after each `#`: by their labels if those make sense, or else in order.
fn labelled_numbers(output: &str, cases: usize, absent: &Answer, is_labelled: &mut bool) -> Vec<Answer> {
    let mut labelled: Vec<(usize, Answer)> = Vec::new();
    for piece in output.split('#').skip(1) {
        let line = piece.lines().next().unwrap_or("");
        let mut words = line.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
        let Some(label) = words.next() else { continue };
        let place = labelled.len() + 1;
        labelled.extend(match (label.parse(), words.next()) {
            (Ok(label), Some(word)) => Some((label, Answer::read(word))),
            // The space is missing, as in `#112`.
            (Ok(_), None) => {
                let rest = label.strip_prefix(&place.to_string()).filter(|rest| !rest.is_empty());
                rest.map(|rest| (place, Answer::read(rest)))
            }
            _ => None,
        });
    }
    if labelled.is_empty() {
        let bare = last_numbers(output, cases, false);
        *is_labelled = bare.is_empty();
        return bare;
    }
    let rises = labelled.windows(2).all(|pair| pair[0].0 < pair[1].0);
    *is_labelled = rises && labelled.iter().all(|(label, _)| (1..=cases).contains(label));
    let mut found = Vec::new();
    for (label, answer) in labelled {
        if *is_labelled {
            found.resize(label - 1, absent.clone());
        }
        found.push(answer);
    }
    found
}

/// The last lines that are a number alone, or failing that and if `lenient`, that end in one.
fn last_numbers(output: &str, cases: usize, lenient: bool) -> Vec<Answer> {
    let number = |word: &str| word.parse().ok().map(|value| Answer::Number { value });
    let mut found: Vec<Answer> = output.lines().filter_map(|line| number(line.trim())).collect();
    if found.is_empty() && lenient {
        found.extend(output.lines().filter_map(|line| number(line.split_whitespace().next_back()?)));
    }
    found.split_off(found.len().saturating_sub(cases))
}

/// The last rows of the right width, as boards.
fn boards(output: &str, puzzles: &[Puzzle]) -> Vec<Answer> {
    let rows = digit_rows(output, puzzles[0].board().width());
    let needed: usize = puzzles.iter().map(|puzzle| puzzle.board().height()).sum();
    let mut rows = rows.into_iter().rev().take(needed).rev();
    let board = |puzzle: &Puzzle| {
        let (width, height) = (puzzle.board().width(), puzzle.board().height());
        let board = Board::new(width, height, rows.by_ref().take(height).flatten().collect());
        board.ok().map(|board| Answer::Board { board })
    };
    puzzles.iter().map_while(board).collect()
}
