//! Cases made to catch mistakes, and to reach the extremes of the statement.

use super::examples::walled;
use super::promises::{LONGEST_WALL, MOST_TURNS, SHORTEST_WALL, promised_end};
use super::{generate, shrink};
use crate::Puzzle;
use crate::core::dice::Dice;
use crate::judge::ShrinkStep;
use crate::test_cases::generator::{CaseGenerator, FULL_SCALE};
use crate::test_cases::grids::remade;

pub(super) struct RuinsCases;

impl CaseGenerator for RuinsCases {
    fn small(&self) -> Vec<Puzzle> {
        vec![
            // One relic of three, with the fewest turns and the shortest wall.
            walled(1, "3722223746", &["47134", "72572", "23657", "67546", "56364"]),
            // The wall is used to its last number.
            walled(2, "5433175143", &["54357", "36375", "54613", "62565", "16713"]),
            // The game ends after two turns of four, just as the wall does.
            walled(4, "627352245472", &["42634", "55726", "76426", "51767", "37316"]),
        ]
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let dice = &mut Dice::new(1);
        let mut cases: Vec<Puzzle> =
            [(3, 7), (MOST_TURNS, 7), (MOST_TURNS, 5)].map(|(turns, kinds)| legal(dice, turns, kinds).0).into();
        // Three gaps take the same number 99 times, which makes the longest chain.
        let sevens = "7".repeat(LONGEST_WALL - 3) + "123";
        cases.push(walled(1, &sevens, &["22641", "16515", "33544", "72375", "16274"]));
        // Of ten turns, only the first finds a relic.
        cases.push(walled(MOST_TURNS, "1224517365", &["56163", "37543", "35671", "16217", "57134"]));
        cases
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        let turns = dice.up_to(1, 1 + scale * (MOST_TURNS - 1) / FULL_SCALE);
        let kinds = dice.pick(&[4, 5, 6, 7, 7, 7]);
        let (case, used) = legal(dice, turns, kinds);
        // With numbers to spare, a wrong program gives a wrong answer, which says more than a crash.
        let spare = if dice.one_in(4) { 0 } else { dice.up_to(0, 30 + scale * LONGEST_WALL / FULL_SCALE) };
        let wall = &case.wall()[..(used + spare).clamp(SHORTEST_WALL, LONGEST_WALL)];
        remade(&case, case.board().clone(), turns, wall).expect("the header is within the judge's limits")
    }

    /// Each turn tries 27 choices.
    fn lines(&self, case: &Puzzle) -> usize {
        27 * case.number()
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        shrink::shrink_steps(case)
    }
}

/// A case that the judge could set, with the longest wall, and how much of that it uses.
fn legal(dice: &mut Dice, turns: usize, kinds: usize) -> (Puzzle, usize) {
    loop {
        let case = generate::random(dice, turns, LONGEST_WALL, kinds);
        if let Some(end) = promised_end(&case) {
            return (case, end.cells_gone());
        }
    }
}
