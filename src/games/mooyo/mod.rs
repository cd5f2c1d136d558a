//! Mooyo Mooyo, BOJ 16768.

mod examples;
mod generate;
mod test_cases;
mod weave;

use super::groups::mistakes::{GROUP_MISTAKES, LARGE_BOARD_MISTAKES};
use super::groups::rules::{GroupGame, NUISANCE};
use super::groups::search::PairSolver;
use super::groups::sentences::GroupSentences;
use super::groups::wrong::GroupMistakes;
use super::parts::{Parts, usual_programs};
use crate::core::info::{AnswerKind, CellKind, GameInfo, Shape};
use crate::core::source::{Source, Technique};
use crate::diagnosis::wrong::GRAVITY_AND_BOUNDS;
use crate::judge::submission::JudgeRules;
use crate::read::TextForm;
use crate::{Quantity, Rules};

pub(super) const PARTS: Parts = Parts {
    link: &RULES,
    editing: &RULES,
    solver: Some(&PairSolver),
    generator: Some(generate::GENERATOR),
    case_generator: Some(&test_cases::MooyoCases),
    mistakes: Some(&MISTAKES),
    tracer: Some(super::groups::trace::trace),
    judge_rules: &JudgeRules { contest_files: Some("mooyomooyo"), ..JudgeRules::USUAL },
    usual_programs: usual_programs!(),
    clues: &[&["mooyo"], &["무요"], &["n,k", "10"], &["n>>k", "10"]],
    ..Parts::new(&INFO, &RULES, &TEXT, &GroupSentences(&[]), examples::examples)
};

const RULES: GroupGame = GroupGame(Rules::Mooyo);

const SOURCE: Source =
    Source::baekjoon(16768, "Mooyo Mooyo", 2, 512).solved_by(&[Technique::FloodFill, Technique::Gravity]);

const INFO: GameInfo = GameInfo {
    alphabet: &CellKind::colours::<11>("123456789", 1, &NUISANCE),
    is_spaced: false,
    shape: Shape::Rounded,
    number: Some(Quantity::Pop),
    usual_number: 4,
    answer: AnswerKind::Board,
    ..GameInfo::new("Mooyo Mooyo", SOURCE, "one digit from 0 to 9")
};

const TEXT: TextForm =
    TextForm { width: Some(10), ..TextForm::headed("NK", &[(Quantity::Rows, 1..=100), (Quantity::Pop, 1..=1000)]) }
        .lenient();

const MISTAKES: GroupMistakes = GroupMistakes(&[GRAVITY_AND_BOUNDS, GROUP_MISTAKES, LARGE_BOARD_MISTAKES]);
