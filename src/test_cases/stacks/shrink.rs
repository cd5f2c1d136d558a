//! Ways to make a case of stacks smaller.

use super::case::Stacks;
use crate::judge::ShrinkStep;
use crate::test_cases::generator::halvings;
use crate::{Move, Phase, Puzzle, Quantity, Replay};

/// Above this many filled cells, trying every pair takes too long, and only equal cells are paired.
const FEW_CELLS: usize = 20;

/// The steps worth trying, largest first.
pub(crate) fn shrink_steps(case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
    changes(&Stacks::of(case, case.board())).into_iter().map(Change::step).collect()
}

/// A column, and a level in it from the bottom.
type Place = (usize, usize);

/// One way to make a case smaller.
#[derive(Clone, Copy)]
enum Change {
    /// Keeps this many rows.
    Height(usize),
    /// Starts after this many rounds.
    Rounds(usize),
    /// Starts after a shot in this column.
    Shot(usize),
    /// Takes out this many rows from a level up.
    Rows(usize, usize),
    RemoveColumn(usize),
    EmptyColumn(usize),
    /// Sets N or K.
    Number(usize),
    /// Turns one value into another, where 0 takes the cells out.
    Recolour(i32, i32),
    /// Takes out this many cells from a place up, and may lower N or K by as many.
    Run {
        from: Place,
        length: usize,
        lowers_number: bool,
    },
    /// Takes out two cells, the later one first.
    Pair(Place, Place),
    /// Gives a cell a lower value.
    Value(Place, i32),
}

fn changes(case: &Stacks) -> Vec<Change> {
    let has_shots = case.game.info().number == Some(Quantity::Shots);
    let is_k_free = case.game.text_form().judges(Quantity::Pop).is_some() && case.number > 2;
    let tallest = case.columns.iter().map(Vec::len).max().unwrap_or(0);
    let columns = 0..case.columns.len();
    let mut steps = vec![Change::Height(tallest)];
    steps.extend(halvings(case.height - 1).map(|rows| Change::Height(case.height - rows)));
    if has_shots {
        steps.extend(columns.clone().filter(|_| case.number > 1).map(Change::Shot));
    } else {
        steps.extend(halvings(case.columns.iter().map(Vec::len).sum::<usize>() / case.number).map(Change::Rounds));
    }
    steps.extend(columns.clone().rev().flat_map(|col| [Change::RemoveColumn(col), Change::EmptyColumn(col)]));
    for rows in halvings(tallest.div_ceil(2)) {
        steps.extend((0..tallest).step_by(rows).map(|level| Change::Rows(level, rows)));
    }
    steps.extend(halvings(case.number - 1).map(|less| Change::Number(case.number - less)));
    let values = 1..=case.game.info().highest_value();
    steps.extend(values.clone().map(|value| Change::Recolour(value, 0)));
    for length in halvings(tallest.div_ceil(2)) {
        for col in columns.clone() {
            for level in (0..case.columns[col].len()).step_by(length).rev() {
                steps.push(Change::Run { from: (col, level), length, lowers_number: false });
                if is_k_free {
                    steps.push(Change::Run { from: (col, level), length, lowers_number: true });
                }
            }
        }
    }
    let places: Vec<Place> = columns.flat_map(|col| (0..case.columns[col].len()).map(move |at| (col, at))).collect();
    if has_shots {
        steps.extend(places.iter().map(|&place| Change::Run { from: place, length: 1, lowers_number: true }));
        for &(col, level) in &places {
            let value = case.columns[col][level];
            steps.extend([1, value / 2, value - 1].map(|lower| Change::Value((col, level), lower.max(1))));
        }
    }
    if places.len() <= 2 * FEW_CELLS {
        let value = |(col, level): Place| case.columns[col][level];
        for (index, &later) in places.iter().enumerate() {
            let is_worth_it = |&&earlier: &&Place| places.len() <= FEW_CELLS || value(earlier) == value(later);
            steps.extend(places[..index].iter().filter(is_worth_it).map(|&earlier| Change::Pair(later, earlier)));
        }
    }
    steps.extend(values.flat_map(|from| (1..from.min(4)).map(move |to| Change::Recolour(from, to))));
    steps
}

impl Change {
    fn step(self) -> ShrinkStep<Puzzle> {
        let in_family = |name| ShrinkStep::new(name, move |case| Some(self.apply(case).puzzle()));
        match self {
            // After a pair has gone, any earlier step may work, so pairs are in the first family.
            Change::Height(_) | Change::Pair(..) => in_family("height"),
            Change::Rounds(_) | Change::Shot(_) => in_family("play"),
            Change::Rows(..) => in_family("rows"),
            Change::RemoveColumn(_) | Change::EmptyColumn(_) => in_family("column"),
            Change::Number(_) => in_family("number"),
            Change::Recolour(..) => in_family("recolour"),
            Change::Run { from: (col, _), length, .. } => in_family("run").at(col).at(length),
            Change::Value((col, level), _) => in_family("value").at(col).at(level),
        }
    }

    fn apply(self, case: &Puzzle) -> Stacks {
        let Stacks { game, mut number, mut height, mut columns } = Stacks::of(case, case.board());
        let take = |column: &mut Vec<i32>, level: usize, count: usize| {
            column.drain(level.min(column.len())..(level + count).min(column.len())).count()
        };
        match self {
            Change::Height(rows) => height = rows,
            Change::Rounds(rounds) => columns = played(case, &[], rounds),
            Change::Shot(col) => {
                columns = played(case, &[Move::Shot(col)], usize::MAX);
                number -= 1;
            }
            Change::Rows(level, rows) => {
                for column in &mut columns {
                    take(column, level, rows);
                }
                height -= rows;
            }
            Change::RemoveColumn(col) => _ = columns.remove(col),
            Change::EmptyColumn(col) => columns[col].clear(),
            Change::Number(lower) => number = lower,
            Change::Recolour(from, to) => {
                for column in &mut columns {
                    let recoloured = column.iter().map(|&value| if value == from { to } else { value });
                    *column = recoloured.filter(|&value| value != 0).collect();
                }
            }
            Change::Run { from: (col, level), length, lowers_number } => {
                number = number.saturating_sub(take(&mut columns[col], level, length) * usize::from(lowers_number));
            }
            Change::Pair(later, earlier) => {
                for (col, level) in [later, earlier] {
                    columns[col].remove(level);
                }
            }
            Change::Value((col, level), lower) => columns[col][level] = lower,
        }
        Stacks::new(game, number, height, columns)
    }
}

/// The stacks after some moves, or after `rounds` rounds if there are more than that.
fn played(case: &Puzzle, moves: &[Move], rounds: usize) -> Vec<Vec<i32>> {
    let board = Replay::new(case, moves).ok().and_then(|replay| {
        let stop = replay.steps().iter().position(|step| step.id.phase == Phase::Pop && step.id.round == rounds);
        replay.board_at(stop.unwrap_or(replay.steps().len() - 1))
    });
    Stacks::of(case, board.as_ref().unwrap_or(case.board())).columns
}
