//! Cutting a failing input down, within the judge's limits.

use super::sketch::Sketch;
use crate::{Game, Move, Phase, Replay};

/// Above this many filled cells, trying every pair takes too long, and only equal cells are paired.
const FEW_CELLS: usize = 20;

/// Shrinks `cases` for as long as `fails` accepts a smaller input.
pub(super) fn shrink(cases: &mut Vec<Sketch>, fails: &mut dyn FnMut(&[Sketch]) -> bool) {
    loop {
        let before = cases.clone();
        drop_cases(cases, fails);
        for index in (0..cases.len()).rev() {
            shrink_case(cases, index, fails);
        }
        if *cases == before {
            return;
        }
    }
}

/// Drops runs of cases, halving their length. Two cases that only fail together both stay.
fn drop_cases(cases: &mut Vec<Sketch>, fails: &mut dyn FnMut(&[Sketch]) -> bool) {
    for length in halvings(cases.len() / 2) {
        let mut start = cases.len();
        while start > 0 {
            let end = start;
            start = start.saturating_sub(length);
            let rest = [&cases[..start], &cases[end..]].concat();
            if !rest.is_empty() && fails(&rest) {
                *cases = rest;
            }
        }
    }
}

fn shrink_case(cases: &mut [Sketch], index: usize, fails: &mut dyn FnMut(&[Sketch]) -> bool) {
    let mut cuts = cuts_of(&cases[index]);
    let mut next = 0;
    while let Some(&cut) = cuts.get(next) {
        let smaller = cut.apply(&cases[index]);
        if smaller.size() < cases[index].size() {
            let kept = std::mem::replace(&mut cases[index], smaller);
            if fails(cases) {
                cuts = cuts_of(&cases[index]);
                // Cheap, large cuts may work again now. The caller's next pass retries the others.
                next = cuts.iter().position(|other| other.is_like(cut)).unwrap_or(0).min(next);
                continue;
            }
            cases[index] = kept;
        }
        next += 1;
    }
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |length| Some(length / 2)).take_while(|&length| length > 0)
}

/// A column, and a level in it from the bottom.
type Place = (usize, usize);

/// One way to make a case smaller.
#[derive(Clone, Copy)]
enum Cut {
    /// Keeps this many rows.
    Height(usize),
    /// Starts after this many rounds.
    Rounds(usize),
    /// Starts after a shot in this column.
    Shot(usize),
    /// Takes out this many rows from a level up.
    Rows(usize, usize),
    /// Takes out a column, or with `false` only empties it.
    Column(usize, bool),
    /// Sets N or K.
    Number(usize),
    /// Turns one value into another, where 0 takes the cells out.
    Recolour(u8, u8),
    /// Takes out this many cells from a place up, and with `true` lowers N or K by as many.
    Run(Place, usize, bool),
    /// Takes out two cells, the later one first.
    Pair(Place, Place),
    /// Gives a cell a lower value.
    Value(Place, u8),
}

/// The cuts worth trying, largest first.
fn cuts_of(case: &Sketch) -> Vec<Cut> {
    let tallest = case.columns.iter().map(Vec::len).max().unwrap_or(0);
    let columns = 0..case.columns.len();
    let mut cuts = vec![Cut::Height(tallest)];
    cuts.extend(halvings(case.height - 1).map(|rows| Cut::Height(case.height - rows)));
    if case.game == Game::Bricks {
        cuts.extend(columns.clone().filter(|_| case.number > 1).map(Cut::Shot));
    } else {
        cuts.extend(halvings(case.filled() / case.number).map(Cut::Rounds));
    }
    cuts.extend(columns.clone().rev().flat_map(|col| [Cut::Column(col, true), Cut::Column(col, false)]));
    for rows in halvings(tallest.div_ceil(2)) {
        cuts.extend((0..tallest).step_by(rows).map(|level| Cut::Rows(level, rows)));
    }
    cuts.extend(halvings(case.number - 1).map(|less| Cut::Number(case.number - less)));
    let values = 1..=case.game.highest_value();
    cuts.extend(values.clone().map(|value| Cut::Recolour(value, 0)));
    for length in halvings(tallest.div_ceil(2)) {
        for col in columns.clone() {
            for level in (0..case.columns[col].len()).step_by(length).rev() {
                cuts.push(Cut::Run((col, level), length, false));
                cuts.extend((case.game == Game::Mooyo && case.number > 2).then_some(Cut::Run(
                    (col, level),
                    length,
                    true,
                )));
            }
        }
    }
    let places: Vec<Place> = columns.flat_map(|col| (0..case.columns[col].len()).map(move |at| (col, at))).collect();
    if case.game == Game::Bricks {
        cuts.extend(places.iter().map(|&place| Cut::Run(place, 1, true)));
        for &(col, level) in &places {
            let value = case.columns[col][level];
            cuts.extend([1, value / 2, value - 1].map(|lower| Cut::Value((col, level), lower.max(1))));
        }
    }
    if places.len() <= 2 * FEW_CELLS {
        let value = |(col, level): Place| case.columns[col][level];
        for (index, &later) in places.iter().enumerate() {
            let is_worth_it = |&&earlier: &&Place| places.len() <= FEW_CELLS || value(earlier) == value(later);
            cuts.extend(places[..index].iter().filter(is_worth_it).map(|&earlier| Cut::Pair(later, earlier)));
        }
    }
    cuts.extend(values.flat_map(|from| (1..from.min(4)).map(move |to| Cut::Recolour(from, to))));
    cuts
}

impl Cut {
    fn is_like(self, other: Cut) -> bool {
        match (self, other) {
            (Cut::Run((col, _), length, _), Cut::Run((other, _), same, _)) => col == other && length == same,
            (Cut::Value(place, _), Cut::Value(other, _)) => place == other,
            (Cut::Pair(..), _) => false,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    fn apply(self, case: &Sketch) -> Sketch {
        let Sketch { game, mut number, mut height, mut columns } = case.clone();
        let take = |column: &mut Vec<u8>, level: usize, count: usize| {
            column.drain(level.min(column.len())..(level + count).min(column.len())).count()
        };
        match self {
            Cut::Height(rows) => height = rows,
            Cut::Rounds(rounds) => columns = played(case, &[], rounds),
            Cut::Shot(col) => (columns, number) = (played(case, &[Move::Shot(col)], usize::MAX), number - 1),
            Cut::Rows(level, rows) => {
                columns.iter_mut().for_each(|column| _ = take(column, level, rows));
                height -= rows;
            }
            Cut::Column(col, true) => _ = columns.remove(col),
            Cut::Column(col, false) => columns[col].clear(),
            Cut::Number(lower) => number = lower,
            Cut::Recolour(from, to) => {
                columns.iter_mut().flatten().filter(|value| **value == from).for_each(|value| *value = to);
                columns.iter_mut().for_each(|column| column.retain(|&value| value != 0));
            }
            Cut::Run((col, level), count, lowers) => {
                number = number.saturating_sub(take(&mut columns[col], level, count) * usize::from(lowers));
            }
            Cut::Pair(later, earlier) => {
                [later, earlier].into_iter().for_each(|(col, level)| _ = columns[col].remove(level));
            }
            Cut::Value((col, level), lower) => columns[col][level] = lower,
        }
        Sketch::new(game, number, height, columns)
    }
}

/// The stacks after some moves, or after `rounds` rounds if there are more than that.
fn played(case: &Sketch, moves: &[Move], rounds: usize) -> Vec<Vec<u8>> {
    let Ok(replay) = Replay::new(&case.puzzle(), moves) else { return case.columns.clone() };
    let stop = replay.steps().iter().position(|step| step.id.phase == Phase::Pop && step.id.round == rounds);
    let board = stop.and_then(|index| replay.board_at(index));
    case.with_board(board.as_ref().unwrap_or(replay.final_board())).columns
}
