//! Puyo Puyo Tsu puzzles with exactly one solution.
//!
//! A chain is built to meet a goal, and pairs are taken off its top to make the queue. That gives
//! a likely solution; the solver then tells whether it is the only one.

use super::rewind::{Pop, Rewinder};
use super::{Dice, Difficulty};
use crate::search::{self, Aim, Search};
use crate::{Board, Condition, EMPTY, GARBAGE, Goal, GroupRules, Measure, Piece, Puzzle, Rules, Target};

pub(super) const MAX_CHAIN: usize = 12;
/// Attempts to take one pair off a board before giving the board up.
const TRIES: usize = 20;

/// The kinds of goal, as what to count and what to clear. Those about the chain come first.
const KINDS: [(Option<Measure>, Option<Target>); 8] = [
    (Some(Measure::Chain), None),
    (Some(Measure::Chain), Some(Target::All)),
    (None, Some(Target::All)),
    (None, Some(Target::Garbage)),
    (Some(Measure::Colours), None),
    (Some(Measure::Cells), None),
    (Some(Measure::Groups), None),
    (Some(Measure::GroupSize), None),
];

/// A goal, and a chain that meets it.
struct Sketch {
    goal: Goal,
    /// The last round first.
    rounds: Vec<Pop>,
    leftovers: usize,
}

pub(super) fn puzzle(dice: &mut Dice, difficulty: Difficulty, chain: Option<usize>) -> Puzzle {
    // Chosen once, or the kinds that are easiest to make unique would crowd out the others.
    let kind = dice.pick(if chain.is_some() { &KINDS[..2] } else { &KINDS });
    let chain = chain.unwrap_or(difficulty.select([3, 4, 6]));
    // A short chain has no work for many pairs, and an idle pair can go anywhere.
    let pairs = difficulty.select([2, 3, 4]).min(chain.max(2) - 1);
    let rewinder = Rewinder { width: 6, height: 13, colours: 5, rules: GroupRules::tsu() };
    loop {
        let Sketch { goal, rounds, leftovers } = sketch(dice, kind, chain);
        let mut board = rewinder.build(dice, leftovers, &rounds);
        let taken: Option<Vec<Piece>> = (0..pairs).map(|_| take_pair(dice, &rewinder, &mut board)).collect();
        let Some(mut queue) = taken else { continue };
        queue.reverse();
        let puzzle = Puzzle::new(board, Rules::Puyo(GroupRules { queue, goal: Some(goal), ..GroupRules::tsu() }));
        if let Some(puzzle) = puzzle.ok().filter(|puzzle| has_one_solution(puzzle, pairs)) {
            return puzzle;
        }
    }
}

fn sketch(dice: &mut Dice, (measure, clear): (Option<Measure>, Option<Target>), chain: usize) -> Sketch {
    let groups = if chain > 4 { 3 } else { 2 };
    let (length, last) = match measure {
        // A small board can be cleared in too many ways.
        None => (chain + 2, Pop::single(4)),
        Some(Measure::Chain) => (chain, Pop::single(4)),
        Some(Measure::GroupSize) => (chain, Pop::single(4 + groups)),
        Some(Measure::Cells) if groups == 2 => (chain - 1, Pop { groups, ..Pop::single(5) }),
        Some(_) => (chain - 1, Pop { groups, ..Pop::single(4) }),
    };
    let count = match measure {
        Some(Measure::Colours | Measure::Groups) => last.groups,
        Some(Measure::Cells | Measure::GroupSize) => last.groups * last.size,
        _ => length,
    };
    let mut rounds = vec![Pop::single(4); length];
    rounds[0] = last;
    if clear == Some(Target::Garbage) {
        rounds.iter_mut().for_each(|round| round.garbage = 1);
    }
    let main = measure.map(|measure| Condition { measure, target: Target::All, count, exact: false });
    let leftovers = if clear == Some(Target::All) { 0 } else { dice.below(4) };
    Sketch { goal: Goal { main, clear }, rounds, leftovers }
}

/// Takes off two cells that one placement could have put there, leaving a board where nothing pops.
fn take_pair(dice: &mut Dice, rewinder: &Rewinder, board: &mut Board) -> Option<Piece> {
    (0..TRIES).find_map(|_| {
        let mut before = board.clone();
        let col = dice.below(board.width());
        let mut take = |col: usize| {
            let top = before.top(col.min(board.width() - 1))?;
            let colour = before.get(top);
            before.set(top, EMPTY);
            (colour != GARBAGE).then_some(colour)
        };
        let mut colours = [take(col)?, take(col + dice.below(2))?];
        // Otherwise every solution would have its children above or to the right.
        colours.rotate_left(dice.below(2));
        rewinder.is_stable(&before).then(|| {
            *board = before;
            Piece::Pair(colours)
        })
    })
}

fn has_one_solution(puzzle: &Puzzle, pairs: usize) -> bool {
    let may_be_unique = |search: &Search| search.progress().solutions.len() < 2;
    let found = search::solve(puzzle, &[], Aim::All, may_be_unique);
    found.is_ok_and(|found| matches!(&found.solutions[..], [only] if only.len() == pairs))
}
