//! Migration, BOJ 16234: neighbours whose populations differ by L to R unite for a day, and share their people.

use crate::simulation::prelude::*;

const MOST_DAYS: i32 = 2000;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    explain,
    random,
    constructed,
    examples: EXAMPLES,
    clues: &[&["인구"], &["연합"], &["n,l,r"], &["n>>l>>r"]],
    python: include_str!("programs/migration.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source =
    Source::baekjoon(16234, "인구 이동", 2, 512).solved_by(&[Technique::FloodFill, Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    // A country with no people is still a country, so 0 is drawn.
    alphabet: &[CellKind::plain(0, "0", Paint::Floor(Hue::Blue))],
    scale: Some(Scale { most: 100, hue: Hue::Blue, is_logarithmic: false }),
    sizes: Sizes::Square,
    ..GameInfo::new("Migration", SOURCE, "a number from 0 to 100")
};

const INPUT: TextForm = TextForm {
    numbers: &[Field::number('L', 1..=100), Field::number('R', 1..=100)],
    ..TextForm::headed("N", &[(Quantity::Rows, 1..=50)])
};

const EXAMPLES: &str = "
    migration-days   | migration-two-unions | migration-chain
    5 15 35          | 3 5 10               | 3 5 10
     0 20  55  30  0 | 10 20 90             | 10 20 30
    40 20  15  30 80 | 50 50 50             | 99 99 40
    15 10 100  95 25 | 95 70 75             | 99 99 51
    55 85  50 100  0 |                      |
    50 80  75   0 65 |                      |
";

fn check(case: &Case) -> Checked {
    if case.numbers[0] > case.numbers[1] {
        return Err(Broken::at_number(0, say!("order", "L must be at most R")));
    }
    if run(case, &mut Run::silent(&case.board))[0] > MOST_DAYS {
        return Err(Broken::new(say!("tooLong", "people move for more than the 2000 days that the judge promises")));
    }
    Ok(())
}

/// The groups of two or more countries that open borders join.
fn unions(board: &Board, limits: &[i32]) -> Vec<Vec<Cell>> {
    let is_open = |one, other| (limits[0]..=limits[1]).contains(&(board.get(one) - board.get(other)).abs());
    let has_open_border = |cell| board.neighbours(cell).any(|other| is_open(cell, other));
    pieces(board, has_open_border, is_open)
}

fn people(board: &Board, union: &[Cell]) -> i32 {
    union.iter().map(|&cell| board.get(cell)).sum()
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let (low, high) = (case.numbers[0], case.numbers[1]);
    loop {
        let unions = unions(run.board(), &case.numbers);
        if unions.is_empty() {
            let days = run.count;
            let sentence = say!("closed", "No border opens, so it ends after {days} {days?day|days} of moving.", days);
            run.step("answer", sentence);
            return vec![days as i32];
        }
        let day = run.next_round();
        let count = unions.len();
        for union in &unions {
            run.mark(Mark::Outline { cells: union.clone(), minor: false });
        }
        let sentence = say!(
            "unite",
            "Day {day}: borders open where neighbours differ by {low} to {high}, making {count} {count?union|unions}.",
            day,
            low,
            high,
            count
        );
        run.step("unite", sentence);
        for union in unions {
            let average = people(run.board(), &union) / union.len() as i32;
            for &cell in &union {
                run.set(cell, average);
            }
            run.mark(Mark::Outline { cells: union, minor: true });
        }
        run.count = day;
        run.step("share", say!("share", "Day {day}: each country gets its union's average, rounded down.", day));
    }
}

fn explain(moment: &Moment, cell: Cell) -> Option<Explanation> {
    let Some(union) = unions(moment.before, moment.numbers).into_iter().find(|union| union.contains(&cell)) else {
        let (low, high) = (moment.numbers[0], moment.numbers[1]);
        let sentence = say!("alone", "It joins no union: no neighbour differs from it by {low} to {high}.", low, high);
        return Some(sentence.into());
    };
    let (total, size) = (people(moment.before, &union), union.len() as i32);
    let each = total / size;
    let sentence =
        say!("inUnion", "Its union has {total} people in {size} countries, so each gets {each}.", total, size, each);
    Some(Explanation { sentence, marks: vec![Mark::Tint { cells: union, hue: Hue::Yellow }] })
}

fn random(dice: &mut Dice, _: usize, side: usize) -> Case {
    let most = dice.pick(&[3, 10, 30, 100]);
    let low = dice.roll(1, most / 4);
    let high = (low + dice.pick(&[0, 1, most / 10, most / 4, most / 2, most])).min(100);
    let board = Board::from_fn(side, side, |_| dice.roll(0, most) as i32);
    Case { board, numbers: vec![low as i32, high as i32] }
}

fn constructed() -> Vec<Case> {
    // One union of every country, which is too deep for Python's default recursion limit.
    let chequered = Board::from_fn(50, 50, |Cell { row, col }| if (row + col) % 2 == 0 { 100 } else { 0 });
    // The average of 0 and 1 is 0, so a 0 creeps along this winding path of 1s for over 1200 days.
    let mut path = Board::from_fn(50, 50, |Cell { row, col }| {
        let gap = if row % 4 == 1 { 49 } else { 0 };
        if row % 2 == 1 && col != gap { 100 } else { 1 }
    });
    path.set(Cell { row: 0, col: 0 }, 0);
    vec![Case { board: chequered, numbers: vec![1, 100] }, Case { board: path, numbers: vec![1, 1] }]
}
