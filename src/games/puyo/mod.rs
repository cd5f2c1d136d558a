//! Puyo Puyo, BOJ 11559.

mod examples;
mod generate;
mod pair_puzzles;
mod test_cases;

use super::groups::mistakes::{COUNTING_MISTAKES, GROUP_MISTAKES};
use super::groups::rules::{GroupGame, NUISANCE};
use super::groups::search::PairSolver;
use super::groups::sentences::GroupSentences;
use super::groups::wrong::GroupMistakes;
use super::parts::{Parts, usual_programs};
use crate::core::info::{CellKind, GameInfo, Shape};
use crate::core::source::{Source, Technique};
use crate::diagnosis::wrong::GRAVITY_AND_BOUNDS;
use crate::read::TextForm;
use crate::{Quantity, Rules};

pub(super) const PARTS: Parts = Parts {
    link: &RULES,
    editing: &RULES,
    solver: Some(&PairSolver),
    generator: Some(generate::GENERATOR),
    case_generator: Some(&test_cases::PuyoCases),
    mistakes: Some(&MISTAKES),
    tracer: Some(super::groups::trace::trace),
    usual_programs: usual_programs!(),
    clues: &[&["puyo"], &["뿌요"], &["12", "6", "'.'"], &["12", "6", "\".\""]],
    ..Parts::new(
        &INFO,
        &RULES,
        &TEXT,
        &GroupSentences(&["red", "green", "blue", "yellow", "purple"]),
        examples::examples,
    )
};

const RULES: GroupGame = GroupGame(Rules::Puyo);

const SOURCE: Source =
    Source::baekjoon(11559, "Puyo Puyo", 1, 256).solved_by(&[Technique::FloodFill, Technique::Gravity]);

const INFO: GameInfo = GameInfo {
    alphabet: &CellKind::colours::<7>("RGBYP", 1, &NUISANCE),
    empty: ".",
    is_spaced: false,
    shape: Shape::Round,
    number: Some(Quantity::Pop),
    usual_number: 4,
    ..GameInfo::new("Puyo Puyo", SOURCE, "one of . R G B P Y")
};

const TEXT: TextForm = TextForm { width: Some(6), height: Some(12), ..TextForm::headed("", &[]) }.lenient();

const MISTAKES: GroupMistakes = GroupMistakes(&[GRAVITY_AND_BOUNDS, GROUP_MISTAKES, COUNTING_MISTAKES]);
