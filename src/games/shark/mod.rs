//! Shark Middle School, BOJ 21609.

mod examples;
mod generate;
mod mistakes;
mod rules;
mod sentences;
mod test_cases;
mod trace;

use super::parts::{Parts, usual_programs};
use crate::core::info::{CellKind, GameInfo, Paint, Sizes};
use crate::core::source::{Source, Technique};
use crate::generate::Generator;
use crate::read::TextForm;
use crate::{BLACK, Quantity, RAINBOW};

pub(super) const PARTS: Parts = Parts {
    generator: Some(Generator::new(generate::puzzle)),
    case_generator: Some(&test_cases::SharkCases),
    mistakes: Some(&mistakes::SharkMistakes),
    tracer: Some(trace::trace),
    usual_programs: usual_programs!(),
    clues: &[&["상어"], &["shark"], &["rainbow"], &["무지개"]],
    ..Parts::new(&INFO, &rules::Shark, &TEXT, &sentences::SharkSentences, examples::examples)
};

const SOURCE: Source = Source::baekjoon(21609, "상어 중학교", 1, 1024).solved_by(&[
    Technique::FloodFill,
    Technique::TieBreaks,
    Technique::Gravity,
]);

const INFO: GameInfo = GameInfo {
    alphabet: &ALPHABET,
    empty: ".",
    sizes: Sizes::Square,
    filler: Some(|_| BLACK),
    number: Some(Quantity::Colours),
    usual_number: 5,
    ..GameInfo::new("Shark Middle School", SOURCE, "-1 for black, 0 for a rainbow, or a colour from 1 to 5")
};

/// Black comes first, since the shrinker turns cells into earlier ones, and black ones do least.
const ALPHABET: [CellKind; 7] = [
    CellKind::special(BLACK, "-1", Paint::Black),
    CellKind::plain(1, "1", Paint::Colour(0)),
    CellKind::plain(2, "2", Paint::Colour(1)),
    CellKind::plain(3, "3", Paint::Colour(2)),
    CellKind::plain(4, "4", Paint::Colour(3)),
    CellKind::plain(5, "5", Paint::Colour(4)),
    CellKind::special(RAINBOW, "0", Paint::Rainbow),
];

const TEXT: TextForm = TextForm::headed("NM", &[(Quantity::Rows, 1..=20), (Quantity::Colours, 1..=5)]).lenient();
