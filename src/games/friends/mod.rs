//! Friends 4 Block, Programmers 17679.

mod examples;
mod generate;
mod mistakes;
mod rules;
mod sentences;
mod test_cases;
mod trace;

use super::parts::{Parts, usual_programs};
use crate::core::info::{CellKind, GameInfo, Shape};
use crate::core::source::{Source, Technique};
use crate::judge::submission::JudgeRules;
use crate::read::TextForm;
use crate::{LETTER_A, Quantity};

pub(super) const PARTS: Parts = Parts {
    generator: Some(generate::GENERATOR),
    case_generator: Some(&test_cases::FriendsCases),
    mistakes: Some(&mistakes::FriendsMistakes),
    tracer: Some(trace::trace),
    judge_rules: &JudgeRules::PROGRAMMERS,
    usual_programs: usual_programs!(),
    clues: &[&["프렌즈"], &["solution(m,n"], &["solution(intm,intn"]],
    ..Parts::new(&INFO, &rules::Friends, &TEXT, &sentences::FriendsSentences, examples::examples)
};

const SOURCE: Source = Source {
    judge: "Programmers",
    number: Some(17679),
    title: "프렌즈4블록",
    address: "https://school.programmers.co.kr/learn/courses/30/lessons/{number}",
    seconds: None,
    megabytes: None,
    techniques: &[Technique::Simulation, Technique::Gravity],
};

const INFO: GameInfo = GameInfo {
    alphabet: &CellKind::colours::<26>("ABCDEFGHIJKLMNOPQRSTUVWXYZ", LETTER_A, &[]),
    empty: ".",
    is_spaced: false,
    shape: Shape::Rounded,
    // A chessboard has no square of one letter.
    filler: Some(|cell| LETTER_A + ((cell.row + cell.col) % 2) as i32),
    ..GameInfo::new("Friends 4 Block", SOURCE, "a letter from A to Z")
};

/// The judge calls a function, so this is our own form of its arguments.
const TEXT: TextForm = TextForm::headed("MN", &[(Quantity::Rows, 2..=30), (Quantity::Columns, 2..=30)]).lenient();
