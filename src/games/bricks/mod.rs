//! Brick Breaker, SWEA 5656.

mod diagnosis;
mod examples;
mod generate;
mod mistakes;
mod random;
mod rules;
mod search;
mod sentences;
mod test_cases;
mod trace;
mod wrong;

use super::parts::{Parts, usual_programs};
use crate::Quantity;
use crate::core::info::{AnswerKind, CellKind, GameInfo, Paint};
use crate::core::source::{Source, Technique};
use crate::generate::Generator;
use crate::judge::submission::JudgeRules;
use crate::read::TextForm;

pub(super) const PARTS: Parts = Parts {
    solver: Some(&search::BrickSolver),
    generator: Some(Generator::new(generate::puzzle)),
    case_generator: Some(&test_cases::BrickCases),
    mistakes: Some(&diagnosis::BrickMistakes),
    tracer: Some(trace::trace),
    judge_rules: &JudgeRules::SWEA,
    usual_programs: usual_programs!(),
    clues: &[&["벽돌"], &["brick"], &["#{"], &["#%"], &["\"#\""], &["'#'"]],
    ..Parts::new(&INFO, &rules::Bricks, &TEXT, &sentences::BrickSentences, examples::examples)
};

const SOURCE: Source = Source {
    judge: "SWEA",
    number: Some(5656),
    title: "벽돌 깨기",
    address: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRQm6qfL0DFAUo",
    seconds: Some(3),
    megabytes: Some(256),
    techniques: &[Technique::BruteForce, Technique::Bfs, Technique::Gravity],
};

const INFO: GameInfo = GameInfo {
    alphabet: &ALPHABET,
    number: Some(Quantity::Shots),
    usual_number: 3,
    answer: AnswerKind::Labelled,
    ..GameInfo::new("Brick Breaker", SOURCE, "one digit from 0 to 9")
};

/// A 1 only breaks. The farther any other brick reaches, the hotter it looks.
const ALPHABET: [CellKind; 9] = [
    CellKind::plain(1, "1", Paint::Stone),
    CellKind::plain(2, "2", Paint::Heat(0)),
    CellKind::plain(3, "3", Paint::Heat(1)),
    CellKind::plain(4, "4", Paint::Heat(2)),
    CellKind::plain(5, "5", Paint::Heat(3)),
    CellKind::plain(6, "6", Paint::Heat(4)),
    CellKind::plain(7, "7", Paint::Heat(5)),
    CellKind::plain(8, "8", Paint::Heat(6)),
    CellKind::plain(9, "9", Paint::Heat(7)),
];

const TEXT: TextForm = TextForm {
    has_case_count: true,
    ..TextForm::headed("NWH", &[(Quantity::Shots, 1..=4), (Quantity::Columns, 2..=12), (Quantity::Rows, 2..=15)])
}
.lenient();
