//! Iceberg, BOJ 2573: each year the ice loses height to the water beside it, until it splits or is gone.

use crate::simulation::prelude::*;

const WATER: i32 = EMPTY;
const MOST_ICE: usize = 10_000;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    explain,
    random,
    constructed,
    examples: EXAMPLES,
    clues: &[&["iceberg"], &["glacier"], &["빙하"], &["year", "melt"]],
    python: include_str!("programs/iceberg.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(2573, "빙산", 1, 256).solved_by(&[Technique::FloodFill, Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    scale: Some(Scale { most: 10, hue: Hue::Cyan, is_logarithmic: false }),
    ..GameInfo::new("Iceberg", SOURCE, "a number from 0 to 10")
};

const INPUT: TextForm = TextForm::headed("NM", &[(Quantity::Rows, 3..=300), (Quantity::Columns, 3..=300)]);

const EXAMPLES: &str = "
    iceberg-split      | iceberg-lake  | iceberg-gone
    6 8                | 5 7           | 4 5
    0 0  0 0 0  0 0 0  | 0 0 0 0 0 0 0 | 0 0 0 0 0
    0 6  9 8 2  0 0 0  | 0 9 9 4 9 9 0 | 0 2 4 2 0
    0 7 10 9 3  4 5 0  | 0 9 9 0 9 9 0 | 0 2 3 2 0
    0 3  5 2 9 10 8 0  | 0 9 9 4 9 9 0 | 0 0 0 0 0
    0 0  0 1 7  9 6 0  | 0 0 0 0 0 0 0 |
    0 0  0 0 0  0 0 0  |               |
";

fn check(case: &Case) -> Checked {
    border_is(&case.board, WATER, say!("border", "every cell of the border must be water"))?;
    let count = case.board.count();
    if !(1..=MOST_ICE).contains(&count) {
        return Err(Broken::new(say!("iceCount", "found {count} cells of ice; there must be 1 to 10000", count)));
    }
    match pieces_of_ice(&case.board).get(1) {
        Some(second) => Err(Broken::at_cell(second[0], say!("onePiece", "the ice must start as one piece"))),
        None => Ok(()),
    }
}

fn pieces_of_ice(board: &Board) -> Vec<Vec<Cell>> {
    pieces(board, |cell| board.get(cell) != WATER, |_, _| true)
}

fn water_beside(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    board.neighbours(cell).filter(move |&other| board.get(other) == WATER)
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let mut ice = pieces_of_ice(&case.board).concat();
    loop {
        let year = run.next_round();
        melt(run, &ice, year);
        let pieces = pieces_of_ice(run.board());
        let count = pieces.len();
        if count == 0 {
            run.step("answer", say!("gone", "The ice is gone without ever splitting, so the answer is 0."));
            return vec![0];
        }
        ice = pieces.concat();
        for cells in pieces {
            run.mark(Mark::Outline { cells, minor: count == 1 });
        }
        if count > 1 {
            let sentence = say!("split", "Year {year} ends with {count} pieces that share no side.", year, count);
            run.step("answer", sentence);
            return vec![year as i32];
        }
        run.step("pieces", say!("whole", "Year {year} ends with the ice still in one piece.", year));
    }
}

/// Counts every loss before it lowers any cell, so that new water melts nothing this year.
fn melt(run: &mut Run, ice: &[Cell], year: usize) {
    let loss_of = |&cell: &Cell| (cell, water_beside(run.board(), cell).count());
    let losses: Vec<(Cell, usize)> = ice.iter().map(loss_of).filter(|&(_, loss)| loss > 0).collect();
    for &(cell, loss) in &losses {
        run.mark(Mark::Badge { cell, number: loss, minor: true });
    }
    let sentence = say!("losses", "Year {year}: each cell of ice will lose 1 for each side that touches water.", year);
    run.step("losses", sentence);

    for &(cell, loss) in &losses {
        let height = (run.get(cell) - loss as i32).max(WATER);
        run.set(cell, height);
    }
    run.count = year;
    let sentence = match losses.iter().filter(|&&(cell, _)| run.get(cell) == WATER).count() {
        0 => say!("lower", "The heights drop together, and none reaches 0."),
        count => say!("melt", "The heights drop together, and {count} {count?cell turns|cells turn} to water.", count),
    };
    run.step("melt", sentence);
}

fn explain(&Moment { stage, before, .. }: &Moment, cell: Cell) -> Option<Explanation> {
    let had = before.get(cell);
    if had == WATER {
        return Some(say!("isWater", "It is water. All water melts the ice beside it, even in a closed lake.").into());
    }
    if matches!(stage, "pieces" | "answer") {
        let piece = pieces_of_ice(before).into_iter().find(|piece| piece.contains(&cell))?;
        let size = piece.len();
        let sentence = say!("inPiece", "Its piece has {size} {size?cell|cells}. Sides join ice; corners do not.", size);
        return Some(Explanation { sentence, marks: vec![Mark::Tint { cells: piece, hue: Hue::Yellow }] });
    }
    let marks: Vec<Mark> = water_beside(before, cell).map(|water| Mark::Arrow { path: vec![water, cell] }).collect();
    let sides = marks.len() as i32;
    let sentence = if sides == 0 {
        say!("sheltered", "No side of it touches water at the start of this year, so it stays at {had}.", had)
    } else if sides < had {
        say!(
            "loses",
            "Water touches {sides} of its sides at the start of this year, so it drops from {had} to {now}.",
            sides,
            had,
            now = had - sides
        )
    } else {
        say!(
            "vanishes",
            "Water touches {sides} of its sides, so it drops from {had} to 0. It counts as water from next year.",
            sides,
            had
        )
    };
    Some(Explanation { sentence, marks })
}

/// The largest piece of some scattered ice. Its gaps make lakes, and necks that melt through.
fn random(dice: &mut Dice, width: usize, height: usize) -> Case {
    let full = dice.pick(&[75, 85, 90, 100]);
    let tallest = dice.pick(&[4, 10, 10]);
    // A large sea has room for too much ice, so only a band of its rows gets any.
    let rows = (height - 2).min(MOST_ICE / (width - 2));
    let top = dice.roll(1, height - 1 - rows);
    let scattered = Board::from_fn(width, height, |Cell { row, col }| {
        let is_in_band = (top..top + rows).contains(&row) && (1..width - 1).contains(&col);
        if is_in_band && dice.percent(full) { dice.roll(1, tallest) as i32 } else { WATER }
    });
    let mut board = Board::filled(width, height, WATER);
    for cell in pieces_of_ice(&scattered).into_iter().max_by_key(Vec::len).unwrap_or_default() {
        board.set(cell, scattered.get(cell));
    }
    board.into()
}

fn constructed() -> Vec<Case> {
    // A block of the most ice, at its tallest, in the largest sea. It melts for 485 years and never splits.
    let middle = 100..200;
    let block = Board::from_fn(
        300,
        300,
        |Cell { row, col }| {
            if middle.contains(&row) && middle.contains(&col) { 10 } else { WATER }
        },
    );
    // A neck breaks in the first year, and leaves a piece too deep for Python's default recursion limit.
    let necked = Board::from_fn(50, 50, |Cell { row, col }| match (row, col) {
        (1..=46 | 48, 1..=48) => 10,
        (47, 1) => 1,
        _ => WATER,
    });
    vec![block.into(), necked.into()]
}
