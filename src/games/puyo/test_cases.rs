//! Boards made to catch mistakes, and to reach the extremes of the statement. The irregular ones
//! come from a hill-climbing search for boards that many wrong programs get wrong.

use crate::core::dice::Dice;
use crate::games::groups::random;
use crate::judge::ShrinkStep;
use crate::test_cases::generator::CaseGenerator;
use crate::test_cases::stacks::{self, Stacks};
use crate::{Game, Puzzle};

#[rustfmt::skip]
const PUYO_SHAPES: &[&str] = &[
    "", "111", "1111", "11/11", "1/11/1", "//5/5/5/5", "4/44/44", "1/1/21/21", "1/1///1/1", "1111/2222", "21111222",
    "11112/2/2/2", "11112/2222/3", "1/1/1/12/2222", "222211/1/1/1", "11/121/1/1", "1/1/12/122/22/2",
];

const PUYO_SERIES: &[&str] = &[
    // Eighteen rounds, which takes every cell.
    "135455443311/245524355122/113355534454/423113351211/554441543342/413333111245",
    // Eighteen groups in one round.
    "111122221111/333344443333/111122221111/333344443333/111122221111/333344443333",
    // Four gaps in one column, and a bottom row that pops whole.
    "34/3/3/341143434/331213333/321",
    "111111111112/2/2/2//3",
    "5//444/433/432/433222",
    "222/21422333441/1322231422/15/55/",
    "24113244/25111/222255/33555145/355111455/2322112",
    "511255331122/44552252221/425512222115/445243241114/113334423155/5232214113",
    // A level group starts in the same row as an upright one.
    "1111/3452/4532/3452/4532",
];

/// Each stands on this many rows of [`PEDESTAL`], and is tried in a mirror too. Only the count of rounds is printed,
/// so in each that count hangs on the cell or the step that it tests.
#[rustfmt::skip]
const EDGE_SHAPES: &[(usize, &str)] = &[
    // Groups wholly in one row, or in an outer column.
    (11, "1/1/1/1"), (10, "1/1/1/1"), (1, "1/1/1/1"), (8, "1111"),
    // A top corner, reached from below and from the side.
    (9, "111/231"), (10, "21/11/1"), (10, "11/1/1"),
    // A cell of the top row falls one place, and completes a group.
    (7, "22212/3231/2321/3231"), (10, "2/2/2/12/11/1"),
    // The flood has to turn back, sideways, upward or downward.
    (0, "121222/111"), (0, "11/13/112/2/2/2"), (0, "11/31/112/2/2/2"), (0, "333/1213/111"), (6, "343111/222121"),
    // They would be groups if the top row joined the bottom one.
    (0, "112323232311"), (0, "123232323231/132323232321"), (0, "232323232321/145454545451/1"),
];

/// The colours of a chessboard on which shapes are raised.
const PEDESTAL: [i32; 2] = [4, 5];

pub(super) struct PuyoCases;

impl CaseGenerator for PuyoCases {
    fn small(&self) -> Vec<Puzzle> {
        written(PUYO_SHAPES)
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let one_colour = Stacks::new(Game::Puyo, 4, 12, vec![vec![5; 12]; 6]);
        written(PUYO_SERIES).into_iter().chain([one_colour.puzzle()]).collect()
    }

    fn constructed(&self) -> Vec<Puzzle> {
        let shapes = EDGE_SHAPES.iter().map(|&(rows, text)| raised(Stacks::written(Game::Puyo, (4, 12, text)), rows));
        let both_ways = shapes.flat_map(|shape| [shape.puzzle(), shape.mirrored().puzzle()]);
        [self.by_hand(), self.small(), both_ways.collect()].concat()
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        let stacks = random::colours(Game::Puyo, dice, scale, 12.min(3 + scale / 5));
        // The board's height is fixed, so little would happen in its top rows otherwise.
        let room = stacks.height - stacks.columns.iter().map(Vec::len).max().unwrap_or(0);
        raised(stacks, if dice.one_in(4) { room } else { 0 }).puzzle()
    }

    fn next_input(&self, dice: &mut Dice, scale: usize, listed: &mut usize) -> Vec<Puzzle> {
        if scale % 10 != 1 {
            return vec![self.random(dice, scale)];
        }
        *listed += 1;
        vec![stacks::listed(Game::Puyo, 3, 2, &[4], *listed - 1).puzzle()]
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        stacks::shrink_steps(case)
    }
}

/// Each is its columns, from the bottom up.
fn written(boards: &[&'static str]) -> Vec<Puzzle> {
    boards.iter().map(|text| Stacks::written(Game::Puyo, (4, 12, text)).puzzle()).collect()
}

fn raised(mut stacks: Stacks, rows: usize) -> Stacks {
    for (col, column) in stacks.columns.iter_mut().enumerate().filter(|(_, column)| !column.is_empty()) {
        column.splice(..0, (0..rows).map(|level| PEDESTAL[(col + level) % 2]));
    }
    stacks
}
