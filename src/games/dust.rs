//! Goodbye, Fine Dust!, BOJ 17144: each second dust spreads, and then a purifier blows it round two loops.

use crate::simulation::prelude::*;

const PURIFIER: i32 = -1;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    explain,
    random,
    constructed,
    optional_cells: &[PURIFIER],
    examples: EXAMPLES,
    clues: &[&["먼지"], &["dust"], &["청정기"], &["r,c,t"], &["r>>c>>t"]],
    python: include_str!("programs/dust.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(17144, "미세먼지 안녕!", 1, 512).solved_by(&[Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    alphabet: &[CellKind::plain(PURIFIER, "-1", Paint::Thing(Hue::Cyan, Shape::Square))],
    scale: Some(Scale { most: 1000, hue: Hue::Brown, is_logarithmic: true }),
    ..GameInfo::new("Goodbye, Fine Dust!", SOURCE, "a number from -1 to 1000")
};

const INPUT: TextForm = TextForm {
    numbers: &[Field::number('T', 1..=1000)],
    ..TextForm::headed("RC", &[(Quantity::Rows, 6..=50), (Quantity::Columns, 6..=50)])
};

const EXAMPLES: &str = "
    dust-clouds         | dust-edges     | dust-wind
    6 7 4               | 6 6 1          | 6 6 4
     0  0  0 0  0  0  0 | 25  0 0  0 0 0 |  0 1 2 3 4 0
     0 30  0 0  0  0 12 |  0  0 0  0 0 0 |  0 0 0 0 0 0
    -1  0  0 0 80  0  0 | -1 25 0  0 0 0 | -1 0 0 4 0 0
    -1  0  0 0  0  0  0 | -1  0 0  0 0 0 | -1 0 0 0 0 0
     0  0 45 0  0  0  0 |  0  0 0 25 0 0 |  0 0 4 0 0 0
     7  0  0 0  0 20  0 |  0  0 0  0 0 0 |  0 4 3 2 1 0
";

fn check(case: &Case) -> Checked {
    let found = case.board.find_all(PURIFIER);
    let is_placed = |top: Cell, bottom: Cell| top.col == 0 && bottom == Cell { row: top.row + 1, col: 0 };
    match found[..] {
        [top, bottom] if is_placed(top, bottom) && top.row >= 2 && bottom.row + 2 < case.board.height() => Ok(()),
        _ => {
            let promise = say!(
                "purifier",
                "the purifier is two -1s, stacked in the first column, with at least two rows above and below"
            );
            Err(found.last().map_or(Broken::new(promise.clone()), |&cell| Broken::at_cell(cell, promise)))
        }
    }
}

/// The cells that the wind passes, from the purifier round to it again: the upper loop, and the lower one.
fn loops(board: &Board) -> [Vec<Cell>; 2] {
    let purifier = board.find_all(PURIFIER);
    let (up, right, down, left) = (0, 1, 2, 3);
    [(purifier[0], [right, up, left, down]), (purifier[1], [right, down, left, up])].map(|(start, directions)| {
        let mut path = vec![start];
        for direction in directions {
            while let Some(next) = board.offset(path[path.len() - 1], DIRECTIONS[direction], 1) {
                path.push(next);
                if next == start {
                    break;
                }
            }
        }
        path
    })
}

fn takers(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    board.neighbours(cell).filter(|&other| board.get(other) != PURIFIER)
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let loops = loops(&case.board);
    run.count_from(case.board.cells().iter().map(|&amount| amount.max(0) as usize).sum());
    for _ in 0..case.numbers[0] {
        let second = run.next_round();
        let before = run.board();
        let mut after = before.clone();
        let is_still = before.cells().iter().all(|&amount| amount < 5);
        for cell in before.places().filter(|&cell| before.get(cell) >= 5) {
            let share = before.get(cell) / 5;
            for other in takers(before, cell) {
                after.set(other, after.get(other) + share);
                after.set(cell, after.get(cell) - share);
            }
        }
        run.set_board(&after);
        let sentence = if is_still {
            say!("still", "Second {second}: no cell has 5 or more, so nothing spreads.", second)
        } else {
            say!(
                "spread",
                "Second {second}: every cell gives each neighbour a fifth of its dust, rounded down.",
                second
            )
        };
        run.step("spread", sentence);

        let mut caught = 0;
        for path in &loops {
            let mut carried = 0;
            for &cell in &path[1..path.len() - 1] {
                let held = run.get(cell);
                run.set(cell, carried);
                carried = held;
            }
            caught += carried;
            run.mark(Mark::Arrow { path: path.clone() });
        }
        run.count -= caught as usize;
        let sentence =
            say!("wind", "The wind moves both loops on by one cell, and the purifier takes {caught}.", caught);
        run.step("wind", sentence);
    }
    let total = run.count;
    run.step("answer", say!("total", "The time is up. The dust adds up to {total}, not counting the -1s.", total));
    vec![total as i32]
}

fn explain(&Moment { stage, before, after, .. }: &Moment, cell: Cell) -> Option<Explanation> {
    let (had, now) = (before.get(cell), after.get(cell));
    if stage == "wind" {
        let paths = loops(before);
        let hop = paths.iter().flat_map(|path| path.windows(2)).find(|hop| hop[1] == cell)?;
        let Cell { row, col } = hop[0];
        let amount = before.get(hop[0]).max(0);
        let sentence = say!("blown", "The wind brings {amount} from [{row}][{col}].", amount, row, col);
        return Some(Explanation { sentence, marks: vec![Mark::Arrow { path: hop.to_vec() }] });
    }
    if stage != "spread" || had == PURIFIER {
        return None;
    }
    let share_from = |direction| before.offset(cell, direction, 1).map_or(0, |other| before.get(other).max(0) / 5);
    let [up, right, down, left] = DIRECTIONS.map(share_from);
    let givers = takers(before, cell).filter(|&other| before.get(other) >= 5);
    let sentence = say!(
        "gains",
        "It had {had} and gives away {given}. It gets {up} from above, {right} from the right, {down} from below \
         and {left} from the left, so it has {now}.",
        had,
        given = had / 5 * takers(before, cell).count() as i32,
        up,
        right,
        down,
        left,
        now
    );
    Some(Explanation { sentence, marks: givers.map(|other| Mark::Arrow { path: vec![other, cell] }).collect() })
}

fn random(dice: &mut Dice, width: usize, height: usize) -> Case {
    let most = dice.pick(&[4, 12, 50, 1000]);
    let crowd = dice.pick(&[5, 20, 50, 100]);
    let mut board = Board::from_fn(width, height, |_| if dice.percent(crowd) { dice.up_to(1, most) as i32 } else { 0 });
    let row = dice.roll(2, height - 4);
    board.set_all(&[Cell { row, col: 0 }, Cell { row: row + 1, col: 0 }], PURIFIER);
    let longest = dice.pick(&[3, 12, 2 * (width + height)]);
    Case { board, numbers: vec![dice.roll(1, longest) as i32] }
}

fn constructed() -> Vec<Case> {
    let mut board = Board::filled(50, 50, 1000);
    board.set_all(&[Cell { row: 20, col: 0 }, Cell { row: 21, col: 0 }], PURIFIER);
    vec![Case { board, numbers: vec![1000] }]
}
