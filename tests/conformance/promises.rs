//! What each judge promises about its inputs, written apart from the engine.

use chainfall::{Board, Puzzle, Rules};

fn is_settled(board: &Board) -> bool {
    board
        .rows()
        .zip(board.rows().skip(1))
        .all(|(upper, lower)| upper.iter().zip(lower).all(|(&a, &b)| a == 0 || b != 0))
}

/// The first promise that a puzzle breaks.
pub fn broken(puzzle: &Puzzle) -> Option<&'static str> {
    let board = puzzle.board();
    let (width, height) = (board.width(), board.height());
    let is_full = !board.cells().contains(&0);
    let promises = match puzzle.rules() {
        Rules::Bricks { shots } => vec![
            ("size", (2..=12).contains(&width) && (2..=15).contains(&height)),
            ("shots", (1..=4).contains(shots)),
            ("settled", is_settled(board)),
        ],
        Rules::Mooyo(rules) => {
            vec![
                ("size", width == 10 && height <= 100),
                ("K", rules.pop <= 10 * height),
                ("settled", is_settled(board)),
            ]
        }
        Rules::Puyo(rules) => {
            vec![("size", (width, height) == (6, 12)), ("K", rules.pop == 4), ("settled", is_settled(board))]
        }
        Rules::Friends {} => vec![("size", (2..=30).contains(&width) && (2..=30).contains(&height)), ("full", is_full)],
        Rules::Shark { colours } => vec![
            ("size", width == height && width <= 20),
            ("colours", *colours <= 5 && board.cells().iter().all(|&cell| cell > 10 || usize::from(cell) <= *colours)),
            ("full", is_full),
        ],
        _ => vec![("this game's promises are not written down", false)],
    };
    promises.into_iter().find(|&(_, holds)| !holds).map(|(promise, _)| promise)
}
