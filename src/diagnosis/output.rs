//! Reading the answers out of a program's output.

use std::fmt;

use serde::Serialize;

use super::answer::Answer;
use super::prints::rows::rows_of_width;
use crate::core::info::AnswerKind;
use crate::core::words::excerpt;
use crate::judge::{Ending, is_same_output};
use crate::{Board, EMPTY, Game, Puzzle, board_text};

fn answer_in(word: &str) -> Answer {
    word.parse().map_or_else(|_| no_answer(word), |value| Answer::Number { value })
}

fn no_answer(text: &str) -> Answer {
    Answer::Text { text: excerpt(text.trim()).replace(char::is_control, " ") }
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
    /// There are more answers than cases.
    ExtraAnswers,
    /// There is more than the answers.
    ExtraText,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Hint::Spacing => "The spacing differs from the judge's: look for extra or missing spaces and line breaks.",
            Hint::Labels => "Each answer needs its case number before it, from 1, as in \"#1 12\".",
            Hint::ExtraAnswers => "The output has more answers than the input has cases.",
            Hint::ExtraText => "The output has more than the answers: remove debug prints and other text.",
        })
    }
}

/// An answer for every case, and what is amiss in their form.
pub(super) fn read_answers(
    puzzles: &[Puzzle],
    expected: &[Answer],
    output: &str,
    ending: Ending,
) -> (Vec<Answer>, Option<Hint>) {
    let Some(game) = puzzles.first().map(Puzzle::game) else { return (Vec::new(), None) };
    let output = output.trim_start_matches('\u{feff}');
    let absent = match ending {
        Ending::TimedOut | Ending::Flooded => Answer::Hang,
        Ending::Crashed => Answer::Crash,
        Ending::Done => Answer::Missing,
    };
    let mut label_hint = None;
    let kind = game.info().answer;
    // Where the answer is bare numbers, spaces separate them, and so cannot be ignored.
    let is_alike = |one: &str, other: &str| match kind {
        AnswerKind::Number | AnswerKind::Numbers | AnswerKind::Lines => {
            one.split_whitespace().eq(other.split_whitespace())
        }
        _ => squeezed(one).eq(squeezed(other)),
    };
    let mut found = match kind {
        // A hung program's prints may well end in a number or a board, which is no answer.
        _ if ending != Ending::Done && kind != AnswerKind::Labelled => Vec::new(),
        _ if is_alike(output, &written(game, expected)) => expected.to_vec(),
        AnswerKind::Labelled => labelled_numbers(output, puzzles.len(), &absent, &mut label_hint),
        AnswerKind::Board => boards(output, puzzles),
        AnswerKind::Number => last_numbers(output, puzzles.len(), absent == Answer::Missing),
        AnswerKind::Numbers => last_lists(output, puzzles.len()),
        AnswerKind::Lines => last_lines(output, expected),
    };
    if found.is_empty() && absent == Answer::Missing && !output.trim().is_empty() {
        found.push(no_answer(output));
    }
    found.resize(puzzles.len(), absent);

    let proper = written(game, &found);
    let is_answer = |it: &Answer| matches!(it, Answer::Number { .. } | Answer::Numbers { .. } | Answer::Board { .. });
    let hint = if label_hint.is_some() {
        label_hint
    } else if !found.iter().all(is_answer) || is_same_output(&proper, output) {
        None
    } else if is_alike(output, &proper) {
        Some(Hint::Spacing)
    } else {
        Some(Hint::ExtraText)
    };
    (found, hint)
}

fn squeezed(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

/// Answers as the judge wants them.
pub fn written(game: Game, answers: &[Answer]) -> String {
    let text_of = |(answer, number): (&Answer, usize)| match answer {
        Answer::Number { value } if game.info().answer == AnswerKind::Labelled => format!("#{number} {value}\n"),
        Answer::Number { value } => format!("{value}\n"),
        Answer::Numbers { values } => {
            let gap = if game.info().answer == AnswerKind::Lines { "\n" } else { " " };
            values.iter().map(i32::to_string).collect::<Vec<_>>().join(gap) + "\n"
        }
        Answer::Board { board } => board_text(game, board),
        _ => String::new(),
    };
    answers.iter().zip(1..).map(text_of).collect()
}

/// The answers after each `#`: by their labels if those make sense, or else in order.
fn labelled_numbers(output: &str, cases: usize, absent: &Answer, hint: &mut Option<Hint>) -> Vec<Answer> {
    let mut labelled: Vec<(usize, Answer)> = Vec::new();
    for piece in output.split('#').skip(1) {
        let line = piece.lines().next().unwrap_or("");
        let mut words = line.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
        let Some(label) = words.next() else { continue };
        let place = labelled.len() + 1;
        labelled.extend(match (label.parse(), words.next()) {
            (Ok(label), Some(word)) => Some((label, answer_in(word))),
            // The space is missing, as in `#112`.
            (Ok(_), None) => {
                let rest = label.strip_prefix(&place.to_string()).filter(|rest| !rest.is_empty());
                rest.map(|rest| (place, answer_in(rest)))
            }
            _ => None,
        });
    }
    if labelled.is_empty() {
        let bare = last_numbers(output, cases, false);
        *hint = (!bare.is_empty()).then_some(Hint::Labels);
        return bare;
    }
    let rises = labelled.windows(2).all(|pair| pair[0].0 < pair[1].0);
    let is_labelled = rises && labelled.iter().all(|(label, _)| (1..=cases).contains(label));
    if labelled.len() > cases {
        *hint = Some(Hint::ExtraAnswers);
    } else if !is_labelled {
        *hint = Some(Hint::Labels);
    }
    let mut found = Vec::new();
    for (label, answer) in labelled {
        if is_labelled {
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

/// The last lines that are only numbers. One case may have a number a line instead.
fn last_lists(output: &str, cases: usize) -> Vec<Answer> {
    let numbers = |line: &str| {
        let words = line.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty());
        words.map(|word| word.parse().ok()).collect::<Option<Vec<i32>>>().filter(|values| !values.is_empty())
    };
    let mut lists: Vec<Vec<i32>> = output.lines().filter_map(numbers).collect();
    if cases == 1 && !lists.is_empty() && lists.iter().all(|list| list.len() == 1) {
        lists = vec![lists.concat()];
    }
    lists.split_off(lists.len().saturating_sub(cases)).into_iter().map(|values| Answer::Numbers { values }).collect()
}

/// The last numbers that stand alone on a line, as many for each case as its right answer has.
fn last_lines(output: &str, expected: &[Answer]) -> Vec<Answer> {
    let Some(Answer::Numbers { values: right }) = expected.first() else { return Vec::new() };
    let numbers: Vec<i32> = output.lines().filter_map(|line| line.trim().parse().ok()).collect();
    let last = &numbers[numbers.len().saturating_sub(right.len() * expected.len())..];
    last.chunks(right.len()).map(|values| Answer::Numbers { values: values.to_vec() }).collect()
}

/// The lines that are `width` cells of one character each, whatever spaces part them.
fn packed_rows(game: Game, output: &str, width: usize) -> Vec<Vec<i32>> {
    let info = game.info();
    let row = |line: &str| {
        let cells = line.split_inclusive(|_| true).filter(|cell| !cell.trim().is_empty());
        cells.map(|cell| if cell == info.empty { Some(EMPTY) } else { info.value_of(cell) }).collect::<Option<Vec<_>>>()
    };
    output.lines().filter_map(row).filter(|row| row.len() == width).collect()
}

/// The last rows of the right width, as boards.
fn boards(output: &str, puzzles: &[Puzzle]) -> Vec<Answer> {
    let (game, width) = (puzzles[0].game(), puzzles[0].board().width());
    let rows = if game.is_simulation() { packed_rows(game, output, width) } else { rows_of_width(game, output, width) };
    let needed: usize = puzzles.iter().map(|puzzle| puzzle.board().height()).sum();
    let mut rows = rows.into_iter().rev().take(needed).rev();
    let board = |puzzle: &Puzzle| {
        let (width, height) = (puzzle.board().width(), puzzle.board().height());
        let board = Board::new(width, height, rows.by_ref().take(height).flatten().collect());
        board.ok().map(|board| Answer::Board { board })
    };
    puzzles.iter().map_while(board).collect()
}
