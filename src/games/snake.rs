//! Snake, BOJ 3190: a snake follows a list of turns and grows on apples, until it hits a wall or itself.

use crate::simulation::prelude::*;

const APPLE: i32 = 1;
const BODY: i32 = 2;
const START: Cell = Cell { row: 0, col: 0 };
const EAST: usize = 1;
/// Quarter turns clockwise for the letters `L` and `D`.
const TURNS: [usize; 2] = [3, 1];

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    random,
    constructed,
    work: |case, seconds| case.board.cells().len() + 10 * seconds,
    optional_cells: &[BODY],
    examples: EXAMPLES,
    clues: &[&["snake"], &["apple"], &["사과"]],
    python: include_str!("programs/snake.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(3190, "뱀", 1, 128).solved_by(&[Technique::Simulation, Technique::Queue]);

const INFO: GameInfo = GameInfo {
    alphabet: &[
        CellKind::plain(APPLE, "1", Paint::Thing(Hue::Red, Shape::Round)),
        CellKind::special(BODY, "2", Paint::Floor(Hue::Green)),
    ],
    sizes: Sizes::Square,
    ..GameInfo::new("Snake", SOURCE, "0 or 1")
};

const INPUT: TextForm = TextForm {
    places: Some((Field::number('K', 0..=100), APPLE)),
    list: Some(List {
        count: Field::number('L', 1..=100),
        item: &[Field::number('X', 1..=10_000), Field::one_of('C', "LD")],
    }),
    ..TextForm::headed("N", &[(Quantity::Rows, 2..=100)])
};

const EXAMPLES: &str = "
    snake-apples | snake-tail | snake-goes-on
    7            | 5          | 6
    5            | 3          | 1
    1 3          | 1 2        | 2 2
    2 5          | 1 3        | 2
    5 2          | 1 4        | 1 D
    5 4          | 3          | 3 L
    5 5          | 3 D        |
    5            | 4 D        |
    4 D          | 5 D        |
    8 D          |            |
    11 D         |            |
    12 D         |            |
    13 D         |            |
";

fn check(case: &Case) -> Checked {
    if case.board.get(START) == APPLE {
        let promise = say!("appleAtStart", "no apple may be at row 1, column 1, where the snake starts");
        return Err(Broken::at_cell(START, promise));
    }
    for index in (2..case.numbers.len()).step_by(2) {
        let (before, found) = (case.numbers[index - 2], case.numbers[index]);
        if found <= before {
            let promise = say!("turnOrder", "found X = {found} after {before}; the times must rise", found, before);
            return Err(Broken::at_number(index, promise));
        }
    }
    Ok(())
}

fn mark(body: &[Cell], heading: usize) -> Mark {
    let trail = body[1..].to_vec();
    Mark::Mover(Mover { heading: Some(heading), trail, solid: true, ..Mover::at(body[0], Hue::Green) })
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    // From the head to the tail.
    let mut body = vec![START];
    let mut heading = EAST;
    let mut turns = case.numbers.chunks(2).peekable();
    run.mark_start(mark(&body, heading));
    run.set(START, BODY);
    loop {
        let second = run.next_round();
        run.count = second;
        let ahead = case.board.offset(body[0], DIRECTIONS[heading], 1);
        let Some(head) = ahead.filter(|&cell| run.get(cell) != BODY) else {
            let sentence = match ahead {
                None => say!("hitsWall", "Second {second}: the head hits the wall, and the game ends.", second),
                Some(cell) if body.last() == Some(&cell) => {
                    say!("hitsTail", "Second {second}: the head hits the tail, which has not moved yet.", second)
                }
                Some(_) => say!("hitsBody", "Second {second}: the head hits the body, and the game ends.", second),
            };
            run.mark(mark(&body, heading));
            run.mark(Mark::Outline { cells: vec![ahead.unwrap_or(body[0])], minor: false });
            run.step("answer", sentence);
            return vec![second as i32];
        };
        body.insert(0, head);
        let length = body.len();
        let sentence = if run.get(head) == APPLE {
            say!(
                "eats",
                "Second {second}: it eats an apple, so its tail stays. Its length is {length}.",
                second,
                length
            )
        } else {
            run.set(body.remove(length - 1), EMPTY);
            say!("moves", "Second {second}: there is no apple, so the tail follows the head.", second)
        };
        run.set(head, BODY);
        run.mark(mark(&body, heading));
        run.step("move", sentence);

        if let Some(&[_, side]) = turns.next_if(|turn| turn[0] == second as i32) {
            heading = (heading + TURNS[side as usize]) % 4;
            run.mark(mark(&body, heading));
            let sentence = say!("turns", "Second {second} is over, so it turns {side:left|right}.", second, side);
            run.step("turn", sentence);
        }
    }
}

/// It steers clear of the walls and has apples on its way, so that it lives to meet itself.
fn random(dice: &mut Dice, _: usize, side: usize) -> Case {
    let mut board = Board::filled(side, side, EMPTY);
    let mut apples = dice.some_of(board.places(), side / 2);
    let mut numbers = Vec::new();
    let (mut head, mut heading) = (START, EAST);
    let (straight, hunger) = (dice.roll(2, side), dice.roll(2, 6));
    for second in 1..=dice.roll(side, side * side.max(8)) {
        head = board.offset(head, DIRECTIONS[heading], 1).unwrap_or(head);
        if dice.one_in(hunger) {
            apples.push(head);
        }
        let is_open = |turn: usize| board.offset(head, DIRECTIONS[(heading + turn) % 4], 1).is_some();
        let letter = dice.below(2);
        let letter = if is_open(TURNS[letter]) { letter } else { 1 - letter };
        if (!is_open(0) || dice.one_in(straight)) && numbers.len() < 200 {
            numbers.extend([second as i32, letter as i32]);
            heading = (heading + TURNS[letter]) % 4;
        }
    }
    apples.truncate(dice.pick(&[0, 100, 100, 100, 100, 100]));
    board.set_all(&apples, APPLE);
    board.set(START, EMPTY);
    Case { board, numbers }
}

fn constructed() -> Vec<Case> {
    // It circles the largest board, and its last turn, at the latest time allowed, never comes.
    let mut numbers: Vec<i32> = (1..100).flat_map(|corner| [99 * corner, 1]).collect();
    numbers.extend([10_000, 0]);
    let board = Board::from_fn(100, 100, |cell| i32::from(cell.col == 99));
    vec![Case { board, numbers }]
}
