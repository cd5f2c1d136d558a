//! Games and puzzles, described as data.

use serde::Serialize;

use crate::core::board::entry_column;
use crate::core::info::GameInfo;
use crate::core::rule_set::{MoveKind, Solving};
use crate::core::source::Source;
use crate::games::Abilities;
use crate::judge_text::has_judge_input;
use crate::{Game, GroupRules, Measure, Puzzle, Quantity, link};

/// A game, for the page.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameDescription {
    /// The game.
    pub game: Game,
    /// The facts about it.
    pub info: &'static GameInfo,
    /// Where it is set.
    pub source: &'static Source,
    /// Whether its boards have no empty cell at the start.
    pub starts_full: bool,
    /// Whether it runs by itself in stages, with no Play or Build. The module `viewer` cannot run such a problem.
    pub is_simulation: bool,
    /// What its optional parts can do.
    pub abilities: Abilities,
    /// The field of `ReadOptions` that overrides its number, if one does.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "\"shots\" | \"pop\" | null"))]
    pub option: Option<Quantity>,
}

/// Every game, in order.
pub fn games() -> Vec<GameDescription> {
    let described = |&game: &Game| {
        let option = game.info().number.filter(|quantity| matches!(quantity, Quantity::Shots | Quantity::Pop));
        GameDescription {
            game,
            info: game.info(),
            source: &game.info().source,
            starts_full: game.info().starts_full(),
            is_simulation: game.is_simulation(),
            abilities: game.abilities(),
            option,
        }
    };
    Game::ALL.iter().map(described).collect()
}

/// A puzzle, for the page.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleInfo<'a> {
    /// Its game.
    pub game: Game,
    /// What a player does, if anything.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "MoveKind | null"))]
    pub move_kind: Option<MoveKind>,
    /// Where the moves of its answer come from.
    pub solving: Solving,
    /// Whether it has no pairs, goal, garbage or hidden rows, so that the judge's question has an answer.
    pub fits_judge: bool,
    /// Whether the judge's input format can hold all of it, with its size and its K.
    pub has_judge_input: bool,
    /// Whether it is small enough for a link.
    pub fits_link: bool,
    /// Whether it has floating cells that stay where they are until the first fall.
    pub waits_to_fall: bool,
    /// Whether it has no empty cell, and may have none.
    pub is_full: bool,
    /// The filled cells that it may hold.
    pub values: Vec<i32>,
    /// Those of them that a pair or a goal may name.
    pub colours: Vec<i32>,
    /// The number that its game's `info` names.
    pub number: usize,
    /// The cells that wait to fill gaps.
    pub wall: &'a [i32],
    /// What its moves call the first column.
    pub first_column: usize,
    /// The column that a player's aim starts in.
    pub entry_column: usize,
    /// Its group rules, if it has them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GroupRules | null"))]
    pub groups: Option<&'a GroupRules>,
    /// The measures of a goal, each with whether it takes a target. Empty without group rules.
    pub measures: Vec<(Measure, bool)>,
}

/// Describes a puzzle.
pub fn describe(puzzle: &Puzzle) -> PuzzleInfo<'_> {
    let game = puzzle.game();
    let groups = puzzle.rules().groups();
    PuzzleInfo {
        game,
        move_kind: puzzle.move_kind(),
        solving: puzzle.solving(),
        fits_judge: puzzle.fits_judge(),
        has_judge_input: has_judge_input(puzzle),
        fits_link: puzzle.board().cells().len() <= link::MOST_CELLS,
        waits_to_fall: puzzle.waits_to_fall(),
        is_full: game.info().starts_full(),
        values: game.info().values(puzzle.number()).collect(),
        colours: game.info().plain_values().collect(),
        number: puzzle.number(),
        wall: puzzle.wall(),
        first_column: usize::from(puzzle.move_kind() == Some(MoveKind::Place)),
        entry_column: entry_column(puzzle.board().width()),
        groups,
        measures: groups.iter().flat_map(|_| Measure::ALL).map(|measure| (measure, measure.has_target())).collect(),
    }
}
