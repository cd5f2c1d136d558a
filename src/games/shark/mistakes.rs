//! Shark Middle School, with one mistake.

use super::rules::{is_colour, ranked_groups};
use crate::diagnosis::answer::Answer;
use crate::diagnosis::mistake::{Flaw, Fuel, Mistake, Mistakes, Prediction, mistakes};
use crate::diagnosis::wrong::fall;
use crate::{BLACK, Board, Candidate, Cell, EMPTY, Move, Puzzle, RAINBOW};

mistakes! {
    KNOWN:
    RAINBOW_STAYS_VISITED("rainbowStaysVisited", 1)
        "Rainbows stay marked as visited, so a group of another colour cannot use them.",
    RAINBOW_AS_ANCHOR("rainbowAsAnchor", 1) "A rainbow is taken for a group's anchor, which must be a coloured cell.",
    RAINBOWS_NOT_COMPARED("rainbowsNotCompared", 1) "Groups of one size are not compared by their rainbows.",
    SMALLEST_ANCHOR_WINS("smallestAnchorWins", 3)
        "A tie goes to the smallest anchor row or column, but it should go to the largest.",
    ANCHOR_COLUMN_FIRST("anchorColumnFirst", 1) "Anchors are compared by column before row.",
    LONE_CELL_IS_GROUP("loneCellIsGroup", 1) "A single cell counts as a group, which needs two.",
    EMPTY_IS_RAINBOW("emptyIsRainbow", 1) "Empty cells join groups as rainbows do: on this board 0 is not empty.",
    BLACK_FALLS("blackFalls", 1) "Black cells fall like the others, but they should stay and hold them up.",
    TURNS_CLOCKWISE("turnsClockwise", 1) "The board turns clockwise, but it should turn counter-clockwise.",
    ONE_FALL_A_MOVE("oneFallAMove", 2) "Cells fall once a move, but they should fall before the turn and after it.",
}

pub(super) struct SharkMistakes;

impl Mistakes for SharkMistakes {
    fn known(&self) -> Vec<&'static Mistake> {
        KNOWN.to_vec()
    }

    fn run(&self, flaw: Flaw, puzzle: &Puzzle, fuel: &mut Fuel, watch: &mut dyn FnMut(&Board)) -> Option<Prediction> {
        let mut board = puzzle.board().clone();
        let mut moves = Vec::new();
        let mut score = 0;
        let settle = |board: &mut Board, which: u8, watch: &mut dyn FnMut(&Board)| {
            if flaw.is(&BLACK_FALLS) {
                fall(flaw, board);
            } else if !flaw.is_variant(&ONE_FALL_A_MOVE, which) {
                board.settle();
            }
            watch(board);
        };
        while let Some(cells) = best_group(flaw, &board) {
            fuel.spend_on_flood(&board)?;
            moves.push(Move::Pick(cells[0]));
            score += cells.len().pow(2);
            board.set_all(&cells, EMPTY);
            watch(&board);
            settle(&mut board, 0, watch);
            board.turn(Cell { row: 0, col: 0 }, board.width(), if flaw.is(&TURNS_CLOCKWISE) { 90 } else { -90 });
            watch(&board);
            settle(&mut board, 1, watch);
        }
        Some(Prediction { answer: Answer::Number { value: i32::try_from(score).ok()? }, moves, board })
    }

    fn can_stop(&self, _: Flaw) -> bool {
        false
    }
}

/// The cells of the group that the program takes, its anchor first.
fn best_group(flaw: Flaw, board: &Board) -> Option<Vec<Cell>> {
    let best = groups(flaw, board).into_iter().rev().max_by_key(|group| rank(flaw, group));
    let lone_cell = || board.places().filter(|&cell| flaw.is(&LONE_CELL_IS_GROUP) && is_colour(board.get(cell))).last();
    best.map(|group| group.cells).or_else(|| Some(vec![lone_cell()?]))
}

/// The right rules find them, on the board as the program sees it.
fn groups(flaw: Flaw, board: &Board) -> Vec<Candidate> {
    let seen_as = |value| if value == EMPTY && flaw.is(&EMPTY_IS_RAINBOW) { RAINBOW } else { value };
    let mut board = Board::from_fn(board.width(), board.height(), |cell| seen_as(board.get(cell)));
    let mut taken = Vec::new();
    loop {
        let groups = ranked_groups(&board);
        let with_rainbows = groups.iter().filter(|group| flaw.is(&RAINBOW_STAYS_VISITED) && group.keys[1] > 0);
        let Some(first) = with_rainbows.min_by_key(|group| group.cells[0]) else { return [taken, groups].concat() };
        // The first group in reading order keeps its rainbows from all later ones.
        board.set_all(&first.cells, BLACK);
        taken.push(first.clone());
    }
}

/// The largest wins.
fn rank(flaw: Flaw, Candidate { cells, keys, .. }: &Candidate) -> (usize, usize, [isize; 2]) {
    let rainbows = if flaw.is(&RAINBOWS_NOT_COMPARED) { 0 } else { keys[1] };
    let anchor = if flaw.is(&RAINBOW_AS_ANCHOR) { cells.iter().copied().fold(cells[0], Cell::min) } else { cells[0] };
    let signed = |index: usize, right_in_variant: u8| {
        let is_flipped = flaw.is(&SMALLEST_ANCHOR_WINS) && flaw.variant != right_in_variant;
        if is_flipped { -(index as isize) } else { index as isize }
    };
    let (row, col) = (signed(anchor.row, 1), signed(anchor.col, 2));
    (cells.len(), rainbows, if flaw.is(&ANCHOR_COLUMN_FIRST) { [col, row] } else { [row, col] })
}
