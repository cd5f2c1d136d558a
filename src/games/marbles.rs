//! Marble Escape 2, BOJ 13460: the fewest tilts that drop the red marble in the hole, and not the blue one.

use crate::simulation::prelude::*;

const WALL: i32 = 1;
const HOLE: i32 = 2;
const RED: i32 = 3;
const BLUE: i32 = 4;
const MOST_TILTS: usize = 10;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    random,
    // Many right programs try every sequence of ten tilts that turns each time.
    work: |case, _| 4096 * (case.board.width() + case.board.height()),
    tries: Some(tries),
    optional_cells: &[RED, BLUE],
    examples: EXAMPLES,
    clues: &[&["구슬"], &["red", "blue"], &["'#'", "'o'"], &["\"#\"", "\"o\""], &["rx", "bx"]],
    python: include_str!("programs/marbles.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source =
    Source::baekjoon(13460, "구슬 탈출 2", 2, 512).solved_by(&[Technique::Bfs, Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    alphabet: &[
        CellKind::plain(WALL, "#", Paint::Wall),
        CellKind::plain(HOLE, "O", Paint::Hole),
        CellKind::plain(RED, "R", Paint::Thing(Hue::Red, Shape::Round)),
        CellKind::plain(BLUE, "B", Paint::Thing(Hue::Blue, Shape::Round)),
    ],
    empty: ".",
    is_spaced: false,
    ..GameInfo::new("Marble Escape 2", SOURCE, "one of . # O R B")
};

const INPUT: TextForm = TextForm::headed("NM", &[(Quantity::Rows, 3..=10), (Quantity::Columns, 3..=10)]);

const EXAMPLES: &str = "
    marbles-maze | marbles-blue-helps | marbles-both-fall
    6 8          | 4 7                | 3 8
    ########     | #######            | ########
    #R..##.#     | #R..B.#            | #O..RB.#
    ##..#.O#     | ####O##            | ########
    #..#.B.#     | #######            |
    #......#     |                    |
    ########     |                    |
";

/// The red marble and the blue one. A marble that has dropped is at the hole.
type Marbles = [Cell; 2];

fn check(case: &Case) -> Checked {
    border_is(&case.board, WALL, say!("border", "every cell of the border must be a wall"))?;
    for (which, value) in [HOLE, RED, BLUE].into_iter().enumerate() {
        exactly_one(&case.board, value, say!("oneEach", "there must be exactly one {which:O|R|B}", which))?;
    }
    Ok(())
}

fn tilt(board: &Board, mut marbles: Marbles, direction: usize) -> Marbles {
    // Red rolls again at the end, since blue may have been in its way.
    for rolling in [0, 1, 0] {
        while board.get(marbles[rolling]) != HOLE
            && let Some(ahead) = board.offset(marbles[rolling], DIRECTIONS[direction], 1)
            && board.get(ahead) != WALL
            && (ahead != marbles[1 - rolling] || board.get(ahead) == HOLE)
        {
            marbles[rolling] = ahead;
        }
    }
    marbles
}

fn tries(board: &Board, _: usize) -> Vec<Vec<(&'static str, Board)>> {
    let (&[red], &[blue]) = (&board.find_all(RED)[..], &board.find_all(BLUE)[..]) else { return Vec::new() };
    let tilted = |direction| {
        let mut after = board.clone();
        after.set_all(&[red, blue], EMPTY);
        for (cell, marble) in tilt(board, [red, blue], direction).into_iter().zip([RED, BLUE]) {
            after.set(cell, if board.get(cell) == HOLE { HOLE } else { marble });
        }
        vec![("tilt", after)]
    };
    (0..4).map(tilted).collect()
}

/// Every position in the order that a breadth-first search reaches it, with its tilts. It ends when red drops.
fn search(board: &Board, may_both_drop: bool) -> Vec<(Marbles, Vec<usize>)> {
    let mut reached = vec![([RED, BLUE].map(|marble| board.find_all(marble)[0]), Vec::new())];
    let mut next = 0;
    while let Some((marbles, tilts)) = reached.get(next).cloned() {
        next += 1;
        for direction in 0..4 {
            let after = tilt(board, marbles, direction);
            let [red_drops, blue_drops] = after.map(|cell| board.get(cell) == HOLE);
            let is_allowed = !blue_drops || (red_drops && may_both_drop);
            if is_allowed && reached.iter().all(|(seen, _)| *seen != after) {
                reached.push((after, [&tilts[..], &[direction]].concat()));
                if red_drops {
                    return reached;
                }
            }
        }
    }
    reached
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let board = &case.board;
    let drops_red = |reached: &Vec<(Marbles, _)>| reached.iter().any(|([red, _], _)| board.get(*red) == HOLE);
    // Where nothing wins, a loss that drops both marbles shows why.
    let winning = search(board, false);
    let reached = if drops_red(&winning) { winning } else { search(board, true) };
    if !drops_red(&reached) {
        run.mark(Mark::Tint { cells: reached.iter().map(|([red, _], _)| *red).collect(), hue: Hue::Red });
        run.step(
            "answer",
            say!("noWay", "There is no way to win, so the answer is -1. Red can stop only on the marked cells."),
        );
        return vec![-1];
    }
    let mut marbles = reached[0].0;
    for &direction in &reached[reached.len() - 1].1 {
        marbles = show_tilt(board, marbles, direction, run);
    }
    let count = run.count;
    let (answer, sentence) = if board.get(marbles[1]) == HOLE {
        (-1, say!("bothDrop", "Blue drops too, which loses. Red can never drop alone, so the answer is -1."))
    } else if count > MOST_TILTS {
        (-1, say!("tooMany", "The shortest win takes {count} tilts. That is over 10, so the answer is -1.", count))
    } else {
        (count as i32, say!("wins", "Red drops alone after {count} {count?tilt|tilts}. No win is shorter.", count))
    };
    run.step("answer", sentence);
    vec![answer]
}

fn show_tilt(board: &Board, marbles: Marbles, direction: usize, run: &mut Run) -> Marbles {
    let after = tilt(board, marbles, direction);
    for cell in marbles {
        run.set(cell, EMPTY);
    }
    for (index, value) in [RED, BLUE].into_iter().enumerate() {
        run.mark(Mark::Slide { tile: Tile::new(marbles[index], value), to: after[index] });
        if board.get(after[index]) != HOLE {
            run.set(after[index], value);
        }
    }
    let [red, blue] = [0, 1].map(|index| marbles[index].distance_to(after[index]));
    run.count = run.next_round();
    let sentence = say!(
        "tilt",
        "Tilt {number}, {direction:up|right|down|left}: red rolls {red} {red?cell|cells}, and blue {blue}.",
        number = run.count,
        direction,
        red,
        blue
    );
    run.step("tilt", sentence);
    after
}

/// Random boards are mostly easy or hopeless, so cells are swapped towards a chosen number of tilts.
fn random(dice: &mut Dice, width: usize, height: usize) -> Case {
    let frame = Board::filled(width, height, WALL);
    let inner: Vec<Cell> = frame.places().filter(|&cell| !frame.is_on_border(cell)).collect();
    let mut board = Board::from_fn(width, height, |cell| i32::from(frame.is_on_border(cell) || dice.one_in(4)));
    for (&cell, value) in dice.some_of(&inner, 3).into_iter().zip([HOLE, RED, BLUE]) {
        board.set(cell, value);
    }
    let wanted = dice.pick(&[1, 2, 3, 5, 7, 9, 10, 10, 11, 11]);
    let miss = |board: &Board| match search(board, false).pop() {
        Some(([red, _], tilts)) if board.get(red) == HOLE => tilts.len().abs_diff(wanted),
        _ => wanted,
    };
    let swaps = if inner.len() < 3 { 0 } else { dice.pick(&[0, 10, 100, 200]) };
    for _ in 0..swaps {
        let mut swapped = board.clone();
        swapped.cells_mut().swap(board.index(dice.pick(&inner)), board.index(dice.pick(&inner)));
        if miss(&swapped) <= miss(&board) {
            board = swapped;
        }
    }
    board.into()
}
