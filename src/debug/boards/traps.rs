//! Boards made to catch mistakes, and to reach the extremes of each statement.
//!
//! A written board is N or K, its height, and its columns, each from the bottom up. The irregular
//! ones come from a hill-climbing search for boards that many wrong programs get wrong.

use super::random::{self, Dice, FULL_SCALE};
use super::sketch::Sketch;
use crate::Game;

type Written = (usize, usize, &'static str);

/// Spare shots, early clears, faults of gravity that only a later shot reveals, and lines that pruning loses.
#[rustfmt::skip]
const BRICK_TRAPS: &[Written] = &[
    (1, 2, "1/"), (1, 2, "/"), (4, 2, "/1"), (1, 2, "11/11"), (3, 2, "11/"), (4, 3, "111/11"),
    (1, 2, "///////////1"), (1, 15, "1/"),
    (2, 8, "312/123112"), (2, 6, "1812/815/"), (2, 7, "/1211112/213/123133"), (2, 6, "21212/112"),
    (2, 4, "112/12"), (4, 5, "/1/2111"), (3, 3, "11/16/1/2"), (4, 5, "1112//51511/"),
    (2, 2, "32//15/13"), (3, 2, "13/13/21/14/43"), (4, 3, "3///21/112/313"), (2, 3, "131/2/32/5//"),
    (2, 3, "/1/112/31"), (2, 5, "/316/1112"), (2, 4, "141//"), (2, 5, "1212/1/19"),
    (2, 3, "182///112"), (2, 3, "/21/111"), (2, 3, "1/13/218"), (2, 3, "/211/13/2"),
    (2, 3, "/112/13/"), (1, 2, "1//2///6"), (2, 3, "2/131/11"), (2, 3, "/91/1"),
    // Two lines leave stacks of the same heights, but of other bricks.
    (3, 5, "21233/2/12112"), (4, 4, "2112/1133/21"), (3, 4, "1112/1122/2"),
    // The best line is far behind until its last shot.
    (3, 5, "1/1311//52111/12"),
    // Bricks must fall at the far end from the shot.
    (2, 3, "3//2/7/////112/11"), (2, 3, "11/112/////7/2//3"),
];

/// The simplest shapes, which make the clearest counterexamples.
#[rustfmt::skip]
const MOOYO_SHAPES: &[Written] = &[
    (1, 1, "1"), (2, 1, "1"), (1, 1, ""), (2, 1, "1/1/2"), (2, 2, "12/1"), (2, 3, "112"), (2, 2, "1/21"), (2, 2, "21/1"),
    (2, 2, "1/12/2"), (2, 2, "1/12/2/2"), (4, 2, "1/11/1"), (2, 2, "1/////////1"), (2, 2, "1/////////21"),
    (10, 1, "9/9/9/9/9/9/9/9/9/9"), (10, 1, "9/9/9/9/9/9/9/9/9"), (2, 24, "121212121212212121212121"),
];

#[rustfmt::skip]
const PUYO_SHAPES: &[&str] = &[
    "", "111", "1111", "11/11", "1/11/1", "//5/5/5/5", "4/44/44", "1/1/21/21", "1/1///1/1", "1111/2222", "21111222",
    "11112/2/2/2", "11112/2222/3", "1/1/1/12/2222", "222211/1/1/1", "11/121/1/1", "1/1/12/122/22/2",
];

const MOOYO_SERIES: &[Written] = &[
    (4, 5, "2221/11111/12221/12225/311/3212/33322/33423/3155/33524"),
    (
        3,
        13,
        "532122222152/2345224445/2444224222551/1444134152524/355334133334/\
         1541142111142/2331111445552/3544424535/355342255452/4442244511443",
    ),
    (1, 1, "1/2/3/4/5/6/7/8/9/"),
    (10, 2, "77/77/77/7/7/7/7/7/7/7"),
    (2, 3, "85/875/57/293/919/991/5/8//44"),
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

fn written(game: Game, boards: &[Written]) -> Vec<Sketch> {
    boards.iter().map(|&(number, height, text)| Sketch::written(game, number, height, text)).collect()
}

fn puyo(boards: &[&str]) -> Vec<Sketch> {
    boards.iter().map(|text| Sketch::written(Game::Puyo, 4, 12, text)).collect()
}

/// The small constructed boards.
pub(super) fn small(game: Game) -> Vec<Sketch> {
    match game {
        Game::Bricks => written(game, BRICK_TRAPS).into_iter().chain((2..=9).flat_map(exact_reach)).collect(),
        Game::Mooyo => written(game, MOOYO_SHAPES),
        Game::Puyo => puyo(PUYO_SHAPES),
    }
}

/// The boards of the page: the cases of one input for bricks, an input each for colours.
pub(super) fn series(game: Game) -> Vec<Sketch> {
    let one_colour = Sketch::new(game, 1000, 100, vec![vec![5; 100]; 10]);
    let (mut cases, extremes) = match game {
        Game::Bricks => (small(game), large_bricks()),
        Game::Mooyo => (
            written(game, MOOYO_SERIES),
            vec![near_miss(12), near_miss(300), crowded_round(), longest_chain(), one_colour],
        ),
        Game::Puyo => (puyo(PUYO_SERIES), vec![one_colour]),
    };
    cases.extend(extremes);
    cases
}

/// Constructed boards for a stress test, which has time for more than the page.
pub(super) fn all(game: Game) -> Vec<Sketch> {
    let mut cases = series(game);
    if game != Game::Bricks {
        cases.extend(small(game));
    }
    if game == Game::Mooyo {
        let mut all_but_one = Sketch::new(game, 1000, 100, vec![vec![9; 100]; 10]);
        all_but_one.columns[9][99] = 1;
        cases.extend([near_miss(100), all_but_one]);
    }
    cases
}

/// For each direction, a brick with another at the very end of its reach and one just beyond.
fn exact_reach(value: u8) -> [Sketch; 4] {
    let length = usize::from(value) + 1;
    let one_shot = |height, columns| Sketch::new(Game::Bricks, 1, height, columns);
    let mut row = vec![Vec::new(); length];
    (row[0], row[length - 2], row[length - 1]) = (vec![value], vec![1], vec![1]);
    let mut tower = vec![1; length];
    tower[0] = value;
    let upward = one_shot(length, vec![vec![2], tower.clone()]);
    tower.reverse();
    [one_shot(2, row.clone()), one_shot(2, row).mirrored(), upward, one_shot(length, vec![Vec::new(), tower])]
}

/// The judge's limits, each with few enough shots to be cheap, and random boards of every size.
fn large_bricks() -> Vec<Sketch> {
    let full = |shots, value| Sketch::new(Game::Bricks, shots, 15, vec![vec![value; 15]; 12]);
    // The only good shot is in the last column, and its blasts go down to the bottom and along it.
    let mut corners = full(1, 1);
    for (col, level) in [(11, 14), (11, 6), (11, 0), (3, 0), (0, 0), (0, 8)] {
        corners.columns[col][level] = 9;
    }
    // The second shot only clears the bottom row once a brick has fallen the whole height.
    let long_fall = Sketch::written(Game::Bricks, 2, 15, "222222222222215/2//1/1");
    let four_shots = Sketch::written(Game::Bricks, 4, 2, "11/12/1/11/21/1/11/1/13/11/1/12");
    let mut cases = vec![full(1, 1), full(1, 2), full(1, 9), full(2, 2), corners, long_fall, four_shots];
    let mut dice = Dice::new(1);
    cases.extend((0..FULL_SCALE).map(|scale| random::bricks(&mut dice, scale, 6000)));
    cases
}

/// A group of exactly `pop` cells under one of a cell fewer, with other colours on top.
fn near_miss(pop: usize) -> Sketch {
    let mut columns = vec![Vec::new(); 10];
    let width = if pop < 30 { 4 } else { 10 };
    for index in 0..2 * pop - 1 + 2 * width {
        let colour = if index < 2 * pop - 1 { 9 - index / pop } else { 1 + index % 7 };
        // The rows wind to and fro, which keeps each group joined.
        let col = if (index / width).is_multiple_of(2) { index % width } else { width - 1 - index % width };
        columns[col].push(colour as u8);
    }
    Sketch::new(Game::Mooyo, pop, columns[0].len().max(columns[width - 1].len()), columns)
}

/// Over 400 groups pop at once and cells fall 90 rows, onto a chain that leaves many gaps in one column.
fn crowded_round() -> Sketch {
    let mut sketch = Sketch::written(Game::Mooyo, 2, 100, "5/524121314/1345253/141241///51/535");
    for (col, column) in (0..10).zip(&mut sketch.columns) {
        column.extend((0..91).map(|level| 6 + col % 2 * 2 + level / 2 % 2));
    }
    sketch
}

/// 500 rounds of pairs, which takes every cell. Each column is a palindrome that folds up from its middle.
/// Its top cell then lands beside the next column's bottom one, and that pop brings the next middle to its pair.
fn longest_chain() -> Sketch {
    // The last column has no neighbour left to start it, so the last two take turns, in ever shorter folds.
    const LAST_TWO: &str = "\
        21212121512121212151712121219121212181291212121212121212121212121219121212121212121212121212121216/\
        3434343453434343434343494343434343434343434343434343434343434343436343434343434343434343434843493759";
    let palindrome = |col: u8| {
        let parity = col % 2;
        let half = (0..48).map(|level| 1 + 2 * parity + level % 2);
        half.clone().chain([5 + parity]).chain(half.rev()).chain([7 + parity]).collect()
    };
    let mut chain = Sketch::written(Game::Mooyo, 2, 100, LAST_TWO);
    chain.columns.rotate_left(2);
    for (col, column) in (0..9).zip(&mut chain.columns) {
        if col < 8 {
            *column = palindrome(col);
        }
        let inserts = if col == 0 { [(0, 9), (0, 9)] } else { [(0, 8 - col % 2), (48, 6 - col % 2)] };
        inserts.into_iter().for_each(|(level, colour)| column.insert(level, colour));
    }
    chain
}
