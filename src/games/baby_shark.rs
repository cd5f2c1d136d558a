//! Baby Shark, BOJ 16236: a shark keeps swimming to the nearest smaller fish, and grows as it eats.

use crate::simulation::prelude::*;

const SHARK: i32 = 9;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    random,
    constructed,
    optional_cells: &[SHARK],
    examples: EXAMPLES,
    clues: &[&["상어"], &["shark"], &["fish"], &["물고기"]],
    python: include_str!("programs/baby_shark.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(16236, "아기 상어", 2, 512).solved_by(&[Technique::Bfs, Technique::TieBreaks]);

const INFO: GameInfo = GameInfo {
    alphabet: &[CellKind::plain(SHARK, "9", Paint::Floor(Hue::Blue))],
    scale: Some(Scale { most: 6, hue: Hue::Orange, is_logarithmic: false }),
    shape: Shape::Round,
    sizes: Sizes::Square,
    ..GameInfo::new("Baby Shark", SOURCE, "0 to 6, or 9")
};

const INPUT: TextForm = TextForm::headed("N", &[(Quantity::Rows, 2..=20)]);

const EXAMPLES: &str = "
    baby-shark-grows | baby-shark-tie | baby-shark-blocked
    5                | 5              | 5
    3 0 0 0 2        | 2 0 0 0 0      | 1 0 3 0 1
    0 0 1 0 0        | 0 0 5 0 0      | 3 3 3 2 3
    2 0 9 0 1        | 0 0 9 0 1      | 0 0 0 0 0
    0 4 0 0 0        | 0 1 0 0 0      | 0 9 0 4 0
    0 0 2 0 3        | 2 0 2 0 0      | 0 0 0 0 1
";

fn check(case: &Case) -> Checked {
    exactly_one(&case.board, SHARK, say!("oneShark", "there must be exactly one shark, written 9"))
}

fn mark(cell: Cell, size: usize, trail: Vec<Cell>) -> Mark {
    Mark::Mover(Mover { trail, number: Some(size), ..Mover::at(cell, Hue::Blue) })
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let mut shark = case.board.find_all(SHARK)[0];
    let (mut size, mut meals) = (2, 0);
    run.mark_start(mark(shark, size, Vec::new()));
    loop {
        let mut rings = waves(run.board(), vec![shark], |cell| run.get(cell) <= size as i32);
        let is_edible = |cell: &Cell| (1..size as i32).contains(&run.get(*cell)) && *cell != shark;
        let Some(distance) = rings.iter().position(|ring| ring.iter().any(is_edible)) else {
            run.mark(Mark::Tint { cells: rings.concat(), hue: Hue::Cyan });
            run.mark(mark(shark, size, Vec::new()));
            let time = run.count;
            let sentence =
                say!("noFish", "It can reach no fish smaller than {size}, so it stops at second {time}.", size, time);
            run.step("answer", sentence);
            return vec![time as i32];
        };
        let mut nearest: Vec<Cell> = rings[distance].iter().copied().filter(is_edible).collect();
        sort(&mut nearest);
        let fish = nearest[0];
        rings.truncate(distance + 1);

        run.next_round();
        run.mark(Mark::Tint { cells: rings.concat(), hue: Hue::Cyan });
        for &cell in &nearest {
            run.mark(Mark::Outline { cells: vec![cell], minor: cell != fish });
        }
        run.mark(mark(shark, size, Vec::new()));
        run.step("choose", choice(&nearest, distance));

        run.set(shark, EMPTY);
        run.set(fish, SHARK);
        shark = fish;
        run.count += distance;
        let time = run.count;
        meals += 1;
        run.mark(mark(shark, size, way_back(run.board(), &rings, fish)));
        let sentence =
            say!("eat", "Second {time}: it eats fish {meals} of the {size} that it needs to grow.", time, meals, size);
        run.step("eat", sentence);
        if meals == size {
            (size, meals) = (size + 1, 0);
            run.mark(mark(shark, size, Vec::new()));
            run.step("grow", say!("grow", "It grows to size {size}, and counts its meals from 0 again.", size));
        }
    }
}

/// Names the tie-break that puts the first of the nearest fish ahead of the second.
fn choice(nearest: &[Cell], away: usize) -> Sentence {
    let count = nearest.len();
    match nearest.get(1) {
        None => say!("nearest", "The nearest fish that it can eat is {away} {away?move|moves} away.", away),
        Some(second) if second.row != nearest[0].row => {
            say!("tieByRow", "{count} fish that it can eat tie at distance {away}. It takes the highest.", count, away)
        }
        Some(_) => say!(
            "tieByColumn",
            "{count} fish that it can eat tie at distance {away}. Of the highest, it takes the leftmost.",
            count,
            away
        ),
    }
}

/// A shortest way from a cell of the last ring back to the first.
fn way_back(board: &Board, rings: &[Vec<Cell>], mut cell: Cell) -> Vec<Cell> {
    let mut way = Vec::new();
    for ring in rings.iter().rev().skip(1) {
        cell = board.neighbours(cell).find(|other| ring.contains(other)).unwrap_or(cell);
        way.push(cell);
    }
    way
}

fn random(dice: &mut Dice, _: usize, side: usize) -> Case {
    let crowd = dice.pick(&[10, 30, 60, 90]);
    let sizes = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6];
    let mut board = Board::from_fn(side, side, |_| if dice.percent(crowd) { dice.pick(&sizes) } else { EMPTY });
    board.set(board.cell_at(dice.below(side * side)), SHARK);
    board.into()
}

fn constructed() -> Vec<Case> {
    // Here the shark grows past 9, so a program that keeps a 9 in the grid takes it for a fish.
    let full_sea = |side: usize| {
        let mut sea = Board::filled(side, side, 1);
        sea.set(Cell { row: side / 2, col: side / 2 }, SHARK);
        sea.into()
    };
    // Two fish tie in the top row, one reached by going up first and one by going down. In this sea or its mirror
    // image, any order of directions meets the wrong one first.
    let tie = |column: fn(usize) -> usize| {
        let mut sea = Board::filled(7, 7, EMPTY);
        for (row, col, value) in [(1, 2, SHARK), (0, 0, 1), (0, 6, 1), (6, 0, 2), (0, 1, 6), (1, 1, 6), (1, 3, 6)] {
            sea.set(Cell { row, col: column(col) }, value);
        }
        sea.into()
    };
    vec![tie(|col| col), tie(|col| 6 - col), full_sea(8), full_sea(20)]
}
