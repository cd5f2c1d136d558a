//! Boards made to catch mistakes, and to reach the extremes of the statement. The irregular ones
//! come from a hill-climbing search for boards that many wrong programs get wrong.

use crate::core::dice::Dice;
use crate::debug::stacks::{self, Stacks};
use crate::debug::traps::{Cut, Traps};
use crate::games::groups::random;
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
    "522552211222/321211521/33114455222/51434442/224441125512/233444335115",
];

pub(super) struct PuyoTraps;

impl Traps for PuyoTraps {
    fn small(&self) -> Vec<Puzzle> {
        written(PUYO_SHAPES)
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let one_colour = Stacks::new(Game::Puyo, 4, 12, vec![vec![5; 12]; 6]);
        written(PUYO_SERIES).into_iter().chain([one_colour.puzzle()]).collect()
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        random::colours(Game::Puyo, dice, scale, 12.min(3 + scale / 5)).puzzle()
    }

    fn next_input(&self, dice: &mut Dice, scale: usize, listed: &mut usize) -> Vec<Puzzle> {
        if scale % 10 != 1 {
            return vec![self.random(dice, scale)];
        }
        *listed += 1;
        vec![stacks::listed(Game::Puyo, 3, 2, &[4], *listed - 1).puzzle()]
    }

    fn cuts(&self, case: &Puzzle) -> Vec<Cut> {
        stacks::cuts(case)
    }
}

/// Each is its columns, from the bottom up.
fn written(boards: &[&'static str]) -> Vec<Puzzle> {
    boards.iter().map(|text| Stacks::written(Game::Puyo, (4, 12, text)).puzzle()).collect()
}
