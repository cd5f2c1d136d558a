//! Ancient Ruins, Codetree's `ancient-ruin-exploration`.

mod examples;
mod generate;
mod mistakes;
mod promises;
mod ranking;
mod rules;
mod sentences;
mod shrink;
mod test_cases;
mod trace;

use super::parts::{Parts, usual_programs};
use crate::Quantity;
use crate::core::info::{AnswerKind, CellKind, GameInfo, Sizes};
use crate::core::source::{Source, Technique};
use crate::generate::Generator;
use crate::judge::submission::JudgeRules;
use crate::read::TextForm;

pub(super) const PARTS: Parts = Parts {
    generator: Some(Generator::new(generate::puzzle)),
    case_generator: Some(&test_cases::RuinsCases),
    mistakes: Some(&mistakes::RuinsMistakes),
    tracer: Some(trace::trace),
    usual_programs: usual_programs!(),
    judge_rules: &JudgeRules::UNKNOWN,
    clues: &[&["유적"], &["유물"], &["ruins"], &["relic"], &["k,m", "5"], &["k>>m", "5"]],
    ..Parts::new(&INFO, &rules::Ruins, &TEXT, &sentences::RuinsSentences, examples::examples)
};

const SOURCE: Source = Source {
    judge: "Codetree",
    number: None,
    title: "고대 문명 유적 탐사",
    address: "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/ancient-ruin-exploration/description",
    seconds: None,
    megabytes: None,
    techniques: &[Technique::FloodFill, Technique::BruteForce, Technique::TieBreaks],
};

const INFO: GameInfo = GameInfo {
    alphabet: &CellKind::colours::<7>("1234567", 1, &[]),
    empty: ".",
    sizes: Sizes::Side(ranking::SIDE),
    // No two neighbours are equal, so there is no relic.
    filler: Some(|cell| 1 + ((2 * cell.row + cell.col) % 7) as i32),
    number: Some(Quantity::Turns),
    usual_number: 3,
    answer: AnswerKind::Numbers,
    ..GameInfo::new("Ancient Ruins", SOURCE, "a number from 1 to 7")
};

const TEXT: TextForm = TextForm::headed(
    "KM",
    &[(Quantity::Turns, 1..=promises::MOST_TURNS), (Quantity::Wall, promises::SHORTEST_WALL..=promises::LONGEST_WALL)],
)
.lenient();
