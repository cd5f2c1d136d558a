//! Cheese, BOJ 2636: each hour the cheese that touches the outside air melts.

use crate::simulation::prelude::*;

const CHEESE: i32 = 1;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    explain,
    random,
    constructed,
    examples: EXAMPLES,
    clues: &[&["cheese"]],
    python: include_str!("programs/cheese.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(2636, "치즈", 1, 128).solved_by(&[Technique::FloodFill, Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    alphabet: &[CellKind::plain(CHEESE, "1", Paint::Thing(Hue::Yellow, Shape::Square))],
    answer: AnswerKind::Lines,
    ..GameInfo::new("Cheese", SOURCE, "0 or 1")
};

const INPUT: TextForm = TextForm::headed("NM", &[(Quantity::Rows, 3..=100), (Quantity::Columns, 3..=100)]);

const EXAMPLES: &str = "
    cheese-hole           | cheese-corner | cheese-one-hour
    10 11                 | 7 7           | 4 6
    0 0 0 0 0 0 0 0 0 0 0 | 0 0 0 0 0 0 0 | 0 0 0 0 0 0
    0 0 1 1 1 1 1 1 1 0 0 | 0 0 1 1 1 1 0 | 0 1 1 1 1 0
    0 1 1 1 1 1 1 1 1 1 0 | 0 1 0 1 1 1 0 | 0 1 1 0 1 0
    0 1 1 0 0 1 1 1 1 1 0 | 0 1 1 1 1 1 0 | 0 0 0 0 0 0
    0 1 1 0 0 1 1 1 1 1 0 | 0 1 1 1 1 1 0 |
    0 1 1 1 1 1 1 1 1 1 0 | 0 1 1 1 1 1 0 |
    0 1 1 1 1 1 1 1 1 1 0 | 0 0 0 0 0 0 0 |
    0 1 1 1 1 1 1 1 1 1 0 |               |
    0 0 1 1 1 1 1 1 1 0 0 |               |
    0 0 0 0 0 0 0 0 0 0 0 |               |
";

fn check(case: &Case) -> Checked {
    border_is(&case.board, EMPTY, say!("border", "there may be no cheese on the border"))?;
    if case.board.count() == 0 {
        return Err(Broken::new(say!("noCheese", "there must be some cheese")));
    }
    Ok(())
}

/// The empty cells that are joined to the border, which has no cheese.
fn air(board: &Board) -> Vec<Cell> {
    waves(board, vec![Cell { row: 0, col: 0 }], |cell| board.get(cell) == EMPTY).concat()
}

fn run(_: &Case, run: &mut Run) -> Vec<i32> {
    loop {
        let hour = run.next_round();
        let before = run.board().clone();
        let air = air(&before);
        let mut melting: Vec<Cell> =
            air.iter().flat_map(|&cell| before.neighbours(cell)).filter(|&cell| before.get(cell) == CHEESE).collect();
        sort(&mut melting);
        melting.dedup();
        let count = melting.len();
        let has_holes = air.len() < before.find_all(EMPTY).len();
        run.mark(Mark::Tint { cells: air, hue: Hue::Cyan });
        run.mark(Mark::Outline { cells: melting.clone(), minor: false });
        let sentence = if has_holes {
            say!("airAndHoles", "Hour {hour}: outside air touches the marked cheese, but reaches no hole.", hour)
        } else {
            say!("air", "Hour {hour}: outside air touches the marked cheese.", hour)
        };
        run.step("air", sentence);

        for cell in melting {
            run.set(cell, EMPTY);
        }
        let left = before.count() - count;
        run.count = hour;
        let sentence = say!("melt", "{count} {count?cell melts|cells melt} at once, leaving {left}.", count, left);
        run.step("melt", sentence);
        if left == 0 {
            let sentence = say!(
                "gone",
                "It is all gone in hour {hour}, which began with {count} {count?cell|cells}.",
                hour,
                count
            );
            run.step("answer", sentence);
            return vec![hour as i32, count as i32];
        }
    }
}

fn explain(&Moment { before, .. }: &Moment, cell: Cell) -> Option<Explanation> {
    let air = air(before);
    if before.get(cell) == EMPTY {
        let sentence = if air.contains(&cell) {
            say!("isAir", "It is outside air: empty cells join it to the border.")
        } else {
            say!("isHole", "It is in a hole. The outside air does not reach it, so it melts nothing.")
        };
        return Some(sentence.into());
    }
    let sides = before.neighbours(cell).filter(|other| air.contains(other));
    let marks: Vec<Mark> = sides.map(|other| Mark::Arrow { path: vec![other, cell] }).collect();
    let sentence = match marks.len() {
        0 => say!("covered", "No side of it touches the outside air, so it lasts this hour."),
        count => say!("exposed", "It melts this hour: outside air touches {count} of its sides.", count),
    };
    Some(Explanation { sentence, marks })
}

/// The statement speaks of one piece, so the test cases have just one.
fn random(dice: &mut Dice, width: usize, height: usize) -> Case {
    let full = dice.pick(&[65, 75, 85, 95]);
    let mut board = Board::filled(width, height, EMPTY);
    let scattered = Board::from_fn(width, height, |cell| i32::from(!board.is_on_border(cell) && dice.percent(full)));
    let pieces = pieces(&scattered, |cell| scattered.get(cell) == CHEESE, |_, _| true);
    board.set_all(&pieces.into_iter().max_by_key(Vec::len).unwrap_or_default(), CHEESE);
    board.into()
}

fn constructed() -> Vec<Case> {
    let frame = Board::filled(100, 100, EMPTY);
    vec![Board::from_fn(100, 100, |cell| i32::from(!frame.is_on_border(cell))).into()]
}
