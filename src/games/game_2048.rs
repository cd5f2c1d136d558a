//! 2048 (Easy), BOJ 12100: the largest tile that five moves can make.

use crate::simulation::prelude::*;

const MOST_MOVES: usize = 5;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    random,
    constructed,
    work: |case, _| 1364 * case.board.cells().len(),
    tries: Some(|board, _| (0..4).map(|side| vec![("push", push(board, side, |_, _| {}))]).collect()),
    examples: EXAMPLES,
    clues: &[&["2048"]],
    python: include_str!("programs/game_2048.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source =
    Source::baekjoon(12100, "2048 (Easy)", 1, 512).solved_by(&[Technique::BruteForce, Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    scale: Some(Scale { most: 1024, hue: Hue::Orange, is_logarithmic: true }),
    shape: Shape::Rounded,
    sizes: Sizes::Square,
    ..GameInfo::new("2048 (Easy)", SOURCE, "0, or a power of two from 2 to 1024")
};

const INPUT: TextForm = TextForm::headed("N", &[(Quantity::Rows, 1..=20)]);

const EXAMPLES: &str = "
    2048-five-moves | 2048-merges-once | 2048-three-alike
    4               | 4                | 3
    8  2 2 16       | 2 2 4 8          | 2  2 2
    0  0 8  8       | 0 0 0 0          | 0 16 0
    0  0 0  0       | 0 0 0 0          | 4  8 4
    0 16 4  0       | 0 0 0 0          |
";

fn check(case: &Case) -> Checked {
    let is_legal = |value: i32| value == EMPTY || (value >= 2 && value.count_ones() == 1);
    if let Some(cell) = case.board.places().find(|&cell| !is_legal(case.board.get(cell))) {
        let found = case.board.get(cell);
        let promise = say!("notTile", "found {found}; a tile is a power of two from 2 to 1024", found);
        return Err(Broken::at_cell(cell, promise));
    }
    if case.board.count() == 0 {
        return Err(Broken::new(say!("noTile", "there must be at least one tile")));
    }
    Ok(())
}

/// The board after a move. `on_slide` hears where each tile goes.
fn push(board: &Board, direction: usize, mut on_slide: impl FnMut(Cell, Cell)) -> Board {
    let side = board.width();
    let mut after = Board::filled(side, side, EMPTY);
    for line in 0..side {
        // Places count from the side that the tiles are pushed towards.
        let cell_at = |place: usize| match direction {
            0 => Cell { row: place, col: line },
            1 => Cell { row: line, col: side - 1 - place },
            2 => Cell { row: side - 1 - place, col: line },
            _ => Cell { row: line, col: place },
        };
        let mut filled = 0;
        let mut may_merge = false;
        for from in (0..side).map(cell_at).filter(|&cell| board.get(cell) != EMPTY) {
            let merges = may_merge && after.get(cell_at(filled - 1)) == board.get(from);
            filled += usize::from(!merges);
            may_merge = !merges;
            let to = cell_at(filled - 1);
            after.set(to, after.get(to) + board.get(from));
            on_slide(from, to);
        }
    }
    after
}

fn largest(board: &Board) -> i32 {
    board.cells().iter().copied().fold(0, i32::max)
}

/// The largest tile within some moves, and a shortest line that makes it.
fn best_line(board: &Board, moves: usize) -> (i32, Vec<usize>) {
    let mut best = (largest(board), Vec::new());
    if moves == 0 {
        return best;
    }
    for direction in 0..4 {
        let (tile, mut line) = best_line(&push(board, direction, |_, _| {}), moves - 1);
        line.insert(0, direction);
        if tile > best.0 || (tile == best.0 && line.len() < best.1.len()) {
            best = (tile, line);
        }
    }
    best
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let (tile, line) = best_line(&case.board, MOST_MOVES);
    run.count_from(largest(&case.board) as usize);
    for &side in &line {
        let before = run.board().clone();
        let after =
            push(&before, side, |from, to| run.mark(Mark::Slide { tile: Tile::new(from, before.get(from)), to }));
        run.set_board(&after);
        run.count = largest(&after) as usize;
        let number = run.next_round();
        let pairs = before.count() - after.count();
        let sentence = match pairs {
            0 => say!(
                "slide",
                "Move {number}, {side:up|right|down|left}: the tiles slide, and none merge.",
                number,
                side
            ),
            _ => say!(
                "merge",
                "Move {number}, {side:up|right|down|left}: {pairs} equal {pairs?pair merges|pairs merge}.",
                number,
                side,
                pairs
            ),
        };
        run.step("push", sentence);
    }
    run.count = tile as usize;
    run.mark(Mark::Outline { cells: run.board().find_all(tile), minor: false });
    run.step("answer", say!("best", "No five moves make a tile larger than {tile}, so that is the answer.", tile));
    vec![tile]
}

fn random(dice: &mut Dice, _: usize, side: usize) -> Case {
    let kinds = dice.roll(1, 5);
    let smallest = dice.roll(1, 11 - kinds);
    let crowd = dice.pick(&[25, 50, 75, 100]);
    let tile = |_| if dice.percent(crowd) { 1 << (smallest + dice.below(kinds)) } else { EMPTY };
    Board::from_fn(side, side, tile).into()
}

fn constructed() -> Vec<Case> {
    // Each move doubles the tiles, so the answer tells how many moves a program makes.
    vec![Board::filled(8, 8, 1024).into()]
}
