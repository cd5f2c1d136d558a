//! Tomatoes, BOJ 7576: ripeness spreads from every ripe tomato at once, a cell a day.

use crate::simulation::prelude::*;

const NO_TOMATO: i32 = -1;
const UNRIPE: i32 = 0;
const RIPE: i32 = 1;
const LONGEST: usize = 1000;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    explain,
    random,
    constructed,
    work: |case, _| case.board.cells().len(),
    optional_cells: &[RIPE],
    examples: EXAMPLES,
    clues: &[&["tomato"]],
    python: include_str!("programs/tomatoes.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(7576, "토마토", 1, 256).solved_by(&[Technique::Bfs]);

const INFO: GameInfo = GameInfo {
    alphabet: &[
        CellKind::plain(NO_TOMATO, "-1", Paint::Wall),
        CellKind::plain(UNRIPE, "0", Paint::Thing(Hue::Green, Shape::Round)),
        CellKind::plain(RIPE, "1", Paint::Thing(Hue::Red, Shape::Round)),
    ],
    ..GameInfo::new("Tomatoes", SOURCE, "-1, 0 or 1")
};

const INPUT: TextForm = TextForm::headed("MN", &[(Quantity::Columns, 2..=LONGEST), (Quantity::Rows, 2..=LONGEST)]);

const EXAMPLES: &str = "
    tomatoes-two-sources | tomatoes-detour | tomatoes-cut-off
    8 6                  | 5 4             | 5 4
    0 0 0  0  0 0 0 0    | 0  0  0  0 0    |  0 -1 0 0  0
    0 1 0  0 -1 0 0 0    | 0 -1 -1 -1 0    | -1  0 0 0  0
    0 0 0  0 -1 0 0 0    | 0  0  0 -1 0    |  0  0 1 0 -1
    0 0 0 -1  0 0 0 0    | 0  0  1 -1 0    |  0  0 0 0  0
    0 0 0 -1  0 0 0 0    |                 |
    0 0 0  0  0 0 0 1    |                 |
";

fn check(case: &Case) -> Checked {
    if case.board.cells().iter().all(|&value| value == NO_TOMATO) {
        return Err(Broken::new(say!("noTomato", "the box must hold at least one tomato")));
    }
    Ok(())
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let mut fresh = case.board.find_all(RIPE);
    let mut ripened = Vec::new();
    loop {
        for source in fresh.drain(..) {
            for cell in case.board.neighbours(source) {
                if run.get(cell) == UNRIPE {
                    run.set(cell, RIPE);
                    ripened.push(cell);
                }
            }
        }
        if ripened.is_empty() {
            break;
        }
        let day = run.next_round();
        let count = ripened.len();
        run.count = day;
        let sentence =
            say!("ripen", "Day {day}: {count} {count?tomato ripens|tomatoes ripen} beside a ripe one.", day, count);
        run.step("ripen", sentence);
        std::mem::swap(&mut fresh, &mut ripened);
    }
    let cells = run.board().find_all(UNRIPE);
    if cells.is_empty() {
        let days = run.count;
        run.step("answer", say!("allRipe", "Every tomato is ripe after {days} {days?day|days}.", days));
        return vec![days as i32];
    }
    let count = cells.len();
    run.mark(Mark::Outline { cells, minor: false });
    let sentence = say!("neverRipe", "Nothing more can ripen, with {count} still unripe. The answer is -1.", count);
    run.step("answer", sentence);
    vec![-1]
}

fn explain(moment: &Moment, cell: Cell) -> Option<Explanation> {
    if moment.before.get(cell) != UNRIPE {
        return None;
    }
    let sources = moment.before.neighbours(cell).filter(|&other| moment.before.get(other) == RIPE);
    let marks: Vec<Mark> = sources.map(|source| Mark::Arrow { path: vec![source, cell] }).collect();
    let sentence = match marks.len() {
        0 => say!("waits", "It stays unripe: no neighbour was ripe when this day began."),
        count => say!("ripensBeside", "It ripens, beside {count} ripe {count?tomato|tomatoes}.", count),
    };
    Some(Explanation { sentence, marks })
}

fn random(dice: &mut Dice, width: usize, height: usize) -> Case {
    let gaps = dice.pick(&[0, 5, 15, 30]);
    let mut board = Board::from_fn(width, height, |_| if dice.percent(gaps) { NO_TOMATO } else { UNRIPE });
    for _ in 0..dice.pick(&[0, 1, 1, 2, 2, 3, 5, width * height / 3]) {
        let cell = board.cell_at(dice.below(width * height));
        board.set(cell, RIPE);
    }
    board.into()
}

fn constructed() -> Vec<Case> {
    let with_corner = |mut board: Board, value| {
        board.set(Cell { row: 0, col: 0 }, value);
        board
    };
    // One winding path takes half a million days, which a program that scans the box each day cannot do in time.
    let maze = Board::from_fn(LONGEST, LONGEST, |Cell { row, col }| {
        let gap = if row % 4 == 1 { LONGEST - 1 } else { 0 };
        if row % 2 == 1 && col != gap { NO_TOMATO } else { UNRIPE }
    });
    let boards = [
        Board::filled(2, 2, RIPE),
        Board::filled(2, 2, UNRIPE),
        with_corner(Board::filled(2, 2, NO_TOMATO), RIPE),
        with_corner(maze, RIPE),
        // The longest queue, which is too much for a short array or for a list that shifts at each pop.
        with_corner(Board::filled(LONGEST, LONGEST, RIPE), UNRIPE),
    ];
    boards.map(Case::from).into()
}
