//! Where the boards of two recorded programs part, when nothing is known of their problem.
//!
//! Two right programs share only some of their boards, such as those that end a round. So a board of the right program
//! is a checkpoint only if the other has been seen to share the boards from that place in its code.

mod alignment;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::analysis::FaultLocation;
use crate::core::sort::sort_by_key;
use crate::judge::compare::{Checkpoint, Checkpoints, Recording, StageEnd, compare, distance, lines_that_wrote};
use alignment::{Alignment, alignments};

/// What the recorder wrote for each program, on one input.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "their names say whose they are")]
pub struct RecordingPair {
    pub right: String,
    pub theirs: String,
}

/// The runs to compare.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RunsToCompare {
    /// On an input where the outputs differ.
    pub differing: RecordingPair,
    /// On one where they are the same, which shows what boards the two programs share.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "RecordingPair | null"))]
    pub agreeing: Option<RecordingPair>,
}

/// What [`compare_runs`] finds. The names are those of the variables that were compared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "the enum describes the names")]
pub enum Parting {
    /// The two have no board in common.
    NoGrid,
    /// They share boards, and none that they should share is missing.
    SameBoards { right_name: String, their_name: String },
    /// A board of the right program is never reached.
    Parted {
        right_name: String,
        their_name: String,
        /// Whether the cells are the codes of characters.
        is_text: bool,
        /// Whether they are truth values.
        is_boolean: bool,
        /// Whether the two have been seen to share the boards from that place.
        is_confirmed: bool,
        /// The lines with which the right program made it.
        right_lines: Vec<u32>,
        finding: Box<FaultLocation>,
    },
}

/// Finds the first board of the right program that the other should have had, and never has.
pub fn compare_runs(runs: &RunsToCompare) -> Parting {
    let read = |pair: &RecordingPair| [&pair.right, &pair.theirs].map(|text| Recording::read(text));
    let (differing, agreeing) = (read(&runs.differing), runs.agreeing.as_ref().map(read));
    let agreeing_grids = agreeing.as_ref().map(alignments).unwrap_or_default();
    let agreeing_grid = |grid: &Alignment| {
        agreeing_grids.iter().find(|it| it.variable == grid.variable && it.merges_marks == grid.merges_marks)
    };
    let mut grids = alignments(&differing);
    for test in [Alignment::changes, Alignment::shares_a_finished_board] {
        grids.retain(|grid| test(grid) || agreeing_grid(grid).is_some_and(test));
    }
    // Marks are merged only if that helps where the two programs agree, or if nothing is known of that.
    grids.retain(|grid| {
        let plain = agreeing_grids.iter().find(|it| it.variable == grid.variable && !it.merges_marks && it.changes());
        !grid.merges_marks
            || plain.zip(agreeing_grid(grid)).is_none_or(|(plain, merged)| merged.score() > plain.score())
    });
    let score = |grid: &Alignment| grid.score() + agreeing_grid(grid).map_or(0, Alignment::score);
    sort_by_key(&mut grids, |grid| Reverse(score(grid)));
    let mut names = HashSet::new();
    let least = grids.first().map_or(0, |best| score(best) / 4);
    grids.retain(|grid| score(grid) >= least && names.insert(&grid.variable.name));

    let partings = grids.iter().filter_map(|grid| compare_grid(grid, agreeing_grid(grid)));
    let doubt = |parting: &Parting| match parting {
        Parting::Parted { is_confirmed, .. } => usize::from(!is_confirmed),
        _ => 2,
    };
    partings.min_by_key(doubt).unwrap_or(Parting::NoGrid)
}

/// `agreeing_grid` is the same variable on an input where the outputs agree.
fn compare_grid(grid: &Alignment, agreeing_grid: Option<&Alignment>) -> Option<Parting> {
    // How often the boards of each place were missed and shared, where the two programs are known to agree.
    let last_shared = grid.last_shared();
    let mut counts: HashMap<u32, [usize; 2]> = HashMap::new();
    let whole_agreeing = agreeing_grid.filter(|it| !it.other.is_cut).map(|it| (it, usize::MAX));
    for (run, until) in whole_agreeing.into_iter().chain([(grid, last_shared)]) {
        for end in run.right_stage_ends().into_iter().filter(|end| end.board <= until) {
            counts.entry(end.line).or_default()[usize::from(run.is_shared[end.board])] += 1;
        }
    }
    // Boards that neither run shares count only if they end a round, after the last shared one.
    let is_trusted = |end: &StageEnd| counts.get(&end.line).map(|[missed, shared]| shared >= missed);
    let may_be_shared = |end: &StageEnd| {
        grid.is_shared[end.board] || is_trusted(end) != Some(false) || (end.ends_round && end.board > last_shared)
    };
    let ends: Vec<StageEnd> = grid.right_stage_ends().into_iter().filter(may_be_shared).collect();
    let missing = ends.iter().position(|end| !grid.is_shared[end.board]);
    let is_confirmed = missing.is_some_and(|missing| is_trusted(&ends[missing]) == Some(true));
    let same =
        || Parting::SameBoards { right_name: grid.variable.name.clone(), their_name: grid.other_name(last_shared) };
    parting(grid, &ends, missing, is_confirmed).or_else(|| missing.is_none().then(same))
}

/// What the other program has in place of the stage end that is `missing` or, with none, after the last.
fn parting(grid: &Alignment, ends: &[StageEnd], missing: Option<usize>, is_confirmed: bool) -> Option<Parting> {
    let place = missing.or(ends.len().checked_sub(1))?;
    let wanted = &grid.right[ends[place].board];
    // The checkpoints are the last shared board, of the same copy if there is one, and that copy's next round.
    let is_same_copy = |board: usize| grid.right[board].holder == wanted.holder;
    let earlier = (0..=ends[place].board).filter(|&board| grid.is_shared[board]);
    let end_at = |board: usize| ends.iter().find(|end| end.board == board);
    let start = earlier.max_by_key(|&board| (is_same_copy(board), end_at(board).is_some()))?;
    let cells = &grid.right[start].cells;
    // A search comes back to a board after each try.
    let is_search = grid.right[ends[place].board + 1..].iter().any(|board| board.cells == *cells && !board.is_passing);
    let mut checkpoints = Checkpoints::new(cells.clone(), is_search);
    checkpoints.list[0].ends_round = is_search || end_at(start).is_none_or(|end| end.ends_round);
    for end in ends[missing.unwrap_or(ends.len())..].iter().filter(|end| is_same_copy(end.board)) {
        let (cells, ends_round) = (grid.right[end.board].cells.clone(), is_search || end.ends_round);
        checkpoints.push(checkpoints.list.len() - 1, Checkpoint { cells, ends_round, ..Checkpoint::default() });
        if ends_round {
            break;
        }
    }

    let differences = compare(&checkpoints, &grid.theirs, grid.other, !grid.other.is_cut).differences;
    let found = differences.into_iter().min_by_key(|it| distance(&grid.theirs[it.to.board].cells, &wanted.cells))?;
    let right = &checkpoints[found.to.checkpoint].cells;
    let shown = (start..grid.right.len()).find(|&board| grid.right[board].cells == *right)?;
    let made_from = if shown == start { start.saturating_sub(1) } else { start };
    let mut finding = FaultLocation::of(&found, &checkpoints, &grid.theirs, grid.other, &grid.blank);
    for board in [&mut finding.before, &mut finding.theirs, &mut finding.right].into_iter().flatten() {
        grid.spell_digits(board);
    }
    Some(Parting::Parted {
        right_name: grid.variable.name.clone(),
        their_name: grid.other_name(start),
        is_text: grid.variable.is_text,
        is_boolean: grid.variable.is_boolean,
        is_confirmed,
        right_lines: lines_that_wrote(
            grid.recording,
            &grid.right[made_from..=shown],
            &grid.theirs[found.to.board].cells,
        ),
        finding: Box::new(finding),
    })
}
