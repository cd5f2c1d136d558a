//! Boards made to catch mistakes, and to reach the extremes of the statement. The irregular ones
//! come from a hill-climbing search for boards that many wrong programs get wrong.

use crate::core::dice::Dice;
use crate::games::groups::random;
use crate::judge::ShrinkStep;
use crate::test_cases::generator::CaseGenerator;
use crate::test_cases::stacks::{self, CaseLiteral, Stacks};
use crate::{Game, Puzzle};

#[rustfmt::skip]
const MOOYO_SHAPES: &[CaseLiteral] = &[
    (1, 1, "1"), (2, 1, "1"), (1, 1, ""), (2, 1, "1/1/2"), (2, 2, "12/1"), (2, 3, "112"), (2, 2, "1/21"), (2, 2, "21/1"),
    (2, 2, "1/12/2"), (2, 2, "1/12/2/2"), (4, 2, "1/11/1"), (2, 2, "1/////////1"), (2, 2, "1/////////21"),
    (10, 1, "9/9/9/9/9/9/9/9/9/9"), (10, 1, "9/9/9/9/9/9/9/9/9"), (2, 24, "121212121212212121212121"),
    // A pair, if the top row joined the bottom one.
    (2, 3, "121"),
];

const MOOYO_SERIES: &[CaseLiteral] = &[
    (4, 5, "2221/11111/12221/12225/311/3212/33322/33423/3155/33524"),
    (
        3,
        13,
        "532122222152/2345224445/2444224222551/1444134152524/355334133334/\
         1541142111142/2331111445552/3544424535/355342255452/4442244511443",
    ),
    (1, 1, "1/2/3/4/5/6/7/8/9/"),
    (10, 2, "77/77/77/7/7/7/7/7/7/7"),
    (2, 3, "85/875/57/293/919/991/5/8//44"),
];

pub(super) struct MooyoCases;

impl CaseGenerator for MooyoCases {
    fn small(&self) -> Vec<Puzzle> {
        written(MOOYO_SHAPES)
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let one_colour = Stacks::new(Game::Mooyo, 1000, 100, vec![vec![5; 100]; 10]);
        let extremes = [near_miss(12), near_miss(300), crowded_round(), longest_chain(), one_colour];
        written(MOOYO_SERIES).into_iter().chain(extremes.iter().map(Stacks::puzzle)).collect()
    }

    fn constructed(&self) -> Vec<Puzzle> {
        let mut all_but_one = Stacks::new(Game::Mooyo, 1000, 100, vec![vec![9; 100]; 10]);
        all_but_one.columns[9][99] = 1;
        // A thousand groups, of one cell each. Opposite edges match, so they would pair up if they were joined.
        let diagonals = (0..10).map(|col| (0..100).map(|level| 1 + (col + level) % 3).collect()).collect();
        let extremes = [near_miss(100), all_but_one, Stacks::new(Game::Mooyo, 2, 100, diagonals)];
        [self.by_hand(), self.small(), extremes.iter().map(Stacks::puzzle).collect()].concat()
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        random::colours(Game::Mooyo, dice, scale, 100.min(3 + (scale / 2).pow(3) / 1000)).puzzle()
    }

    fn next_input(&self, dice: &mut Dice, scale: usize, listed: &mut usize) -> Vec<Puzzle> {
        if scale % 10 != 1 {
            return vec![self.random(dice, scale)];
        }
        *listed += 1;
        vec![stacks::listed(Game::Mooyo, 2, 2, &[2, 3], *listed - 1).puzzle()]
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        stacks::shrink_steps(case)
    }
}

fn written(cases: &[CaseLiteral]) -> Vec<Puzzle> {
    cases.iter().map(|&case| Stacks::written(Game::Mooyo, case).puzzle()).collect()
}

/// A group of exactly `pop` cells under one of a cell fewer, with other colours on top.
fn near_miss(pop: usize) -> Stacks {
    let mut columns = vec![Vec::new(); 10];
    let width = if pop < 30 { 4 } else { 10 };
    for index in 0..2 * pop - 1 + 2 * width {
        let colour = if index < 2 * pop - 1 { 9 - index / pop } else { 1 + index % 7 };
        // The rows wind to and fro, which keeps each group joined.
        let col = if (index / width).is_multiple_of(2) { index % width } else { width - 1 - index % width };
        columns[col].push(colour as i32);
    }
    Stacks::new(Game::Mooyo, pop, columns[0].len().max(columns[width - 1].len()), columns)
}

/// Over 400 groups pop at once and cells fall 90 rows, onto a chain that leaves many gaps in one column.
fn crowded_round() -> Stacks {
    let mut stacks = Stacks::written(Game::Mooyo, (2, 100, "5/524121314/1345253/141241///51/535"));
    for (col, column) in (0..10).zip(&mut stacks.columns) {
        column.extend((0..91).map(|level| 6 + col % 2 * 2 + level / 2 % 2));
    }
    stacks
}

/// 500 rounds of pairs, which takes every cell. Each column is a palindrome that folds up from its middle.
/// Its top cell then lands beside the next column's bottom one, and that pop brings the next middle to its pair.
fn longest_chain() -> Stacks {
    // The last column has no neighbour left to start it, so the last two take turns, in ever shorter folds.
    const LAST_TWO: &str = "\
        21212121512121212151712121219121212181291212121212121212121212121219121212121212121212121212121216/\
        3434343453434343434343494343434343434343434343434343434343434343436343434343434343434343434843493759";
    let palindrome = |col: i32| {
        let parity = col % 2;
        let half = (0..48).map(|level| 1 + 2 * parity + level % 2);
        half.clone().chain([5 + parity]).chain(half.rev()).chain([7 + parity]).collect()
    };
    let mut chain = Stacks::written(Game::Mooyo, (2, 100, LAST_TWO));
    chain.columns.rotate_left(2);
    for (col, column) in (0..9).zip(&mut chain.columns) {
        if col < 8 {
            *column = palindrome(col);
        }
        let inserts = if col == 0 { [(0, 9), (0, 9)] } else { [(0, 8 - col % 2), (48, 6 - col % 2)] };
        for (level, colour) in inserts {
            column.insert(level, colour);
        }
    }
    chain
}
