//! Robot Vacuum, BOJ 14503: a robot turns left towards dirt, and backs up when there is none.

use crate::simulation::prelude::*;

const DIRTY: i32 = 0;
const WALL: i32 = 1;
const CLEAN: i32 = 2;
/// How many of its last cells the robot's trail shows.
const TRAIL: usize = 12;

pub(super) const PROBLEM: Simulation = Simulation {
    check,
    run,
    random,
    constructed,
    work: |case, moves| case.board.cells().len() + 4 * moves,
    optional_cells: &[CLEAN],
    examples: EXAMPLES,
    clues: &[&["청소", "후진"], &["robot", "clean"]],
    python: include_str!("programs/vacuum.py"),
    ..Simulation::new(&INFO, &INPUT)
};

const SOURCE: Source = Source::baekjoon(14503, "로봇 청소기", 2, 512).solved_by(&[Technique::Simulation]);

const INFO: GameInfo = GameInfo {
    alphabet: &[
        CellKind::plain(DIRTY, "0", Paint::Floor(Hue::Brown)),
        CellKind::plain(WALL, "1", Paint::Wall),
        CellKind::special(CLEAN, "2", Paint::Floor(Hue::Cyan)),
    ],
    ..GameInfo::new("Robot Vacuum", SOURCE, "0 or 1")
};

const INPUT: TextForm = TextForm {
    numbers: &[Field::row('r', 0..=49), Field::column('c', 0..=49), Field::number('d', 0..=3)],
    numbers_start_line: true,
    ..TextForm::headed("NM", &[(Quantity::Rows, 3..=50), (Quantity::Columns, 3..=50)])
};

const EXAMPLES: &str = "
    vacuum-room   | vacuum-turns-first | vacuum-dirt-left
    6 7           | 4 5                | 5 7
    3 3 0         | 2 2 0              | 1 1 1
    1 1 1 1 1 1 1 | 1 1 1 1 1          | 1 1 1 1 1 1 1
    1 0 0 0 0 0 1 | 1 1 0 1 1          | 1 0 0 1 0 0 1
    1 0 1 0 0 0 1 | 1 0 0 0 1          | 1 0 0 0 0 0 1
    1 0 0 0 1 0 1 | 1 1 1 1 1          | 1 0 0 1 0 0 1
    1 0 0 0 0 0 1 |                    | 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 |                    |
";

struct Robot {
    cell: Cell,
    heading: usize,
    trail: Vec<Cell>,
}

impl Robot {
    fn of(case: &Case) -> Self {
        let cell = Cell { row: case.numbers[0] as usize, col: case.numbers[1] as usize };
        Self { cell, heading: case.numbers[2] as usize, trail: Vec::new() }
    }

    /// The cell this far ahead. The border is wall, so a neighbour is always on the board.
    fn ahead(&self, board: &Board, distance: isize) -> Cell {
        board.offset(self.cell, DIRECTIONS[self.heading], distance).unwrap_or(self.cell)
    }

    fn go_to(&mut self, cell: Cell) {
        self.trail.insert(0, self.cell);
        self.trail.truncate(TRAIL);
        self.cell = cell;
    }

    fn mark(&self) -> Mark {
        let trail = self.trail.clone();
        Mark::Mover(Mover { heading: Some(self.heading), trail, ..Mover::at(self.cell, Hue::Blue) })
    }
}

fn check(case: &Case) -> Checked {
    border_is(&case.board, WALL, say!("border", "every cell of the border must be a wall"))?;
    if case.board.get(Robot::of(case).cell) == WALL {
        return Err(Broken::at_number(0, say!("robotInWall", "the robot must start on the floor, and not in a wall")));
    }
    Ok(())
}

fn run(case: &Case, run: &mut Run) -> Vec<i32> {
    let board = &case.board;
    let mut robot = Robot::of(case);
    run.mark_start(robot.mark());
    loop {
        run.next_round();
        if run.get(robot.cell) == DIRTY {
            run.set(robot.cell, CLEAN);
            run.count += 1;
            run.mark(robot.mark());
            run.step("clean", say!("clean", "Its cell is dirty, so it cleans it: {count} so far.", count = run.count));
        }
        let behind = robot.ahead(board, -1);
        if board.neighbours(robot.cell).any(|cell| run.get(cell) == DIRTY) {
            turn_to_dirt(&mut robot, run);
            robot.go_to(robot.ahead(board, 1));
            run.mark(robot.mark());
            run.step("advance", say!("advance", "The cell ahead is dirty, so it moves forward."));
        } else if board.get(behind) != WALL {
            robot.go_to(behind);
            run.mark(robot.mark());
            run.step("back", say!("back", "No neighbour is dirty, so it backs up without turning."));
        } else {
            let count = run.count;
            run.mark(Mark::Outline { cells: vec![behind], minor: false });
            run.mark(robot.mark());
            let sentence =
                say!("stop", "No neighbour is dirty and a wall is behind, so it stops with {count} cleaned.", count);
            run.step("answer", sentence);
            return vec![count as i32];
        }
    }
}

/// It turns at least once, even with dirt straight ahead.
fn turn_to_dirt(robot: &mut Robot, run: &mut Run) {
    let faces_dirt = |robot: &Robot| run.get(robot.ahead(run.board(), 1)) == DIRTY;
    let had_dirt_ahead = faces_dirt(robot);
    let mut turns = 0;
    while turns == 0 || !faces_dirt(robot) {
        robot.heading = (robot.heading + 3) % 4;
        turns += 1;
    }
    let heading = robot.heading;
    let sentence = if had_dirt_ahead {
        say!(
            "turnFirst",
            "Dirt is ahead, but it turns before it looks: {turns} left {turns?turn|turns}, \
             until it faces dirt to the {heading:north|east|south|west}.",
            turns,
            heading
        )
    } else {
        say!(
            "turn",
            "It makes {turns} left {turns?turn|turns}, until it faces dirt to the {heading:north|east|south|west}.",
            turns,
            heading
        )
    };
    run.mark(robot.mark());
    run.step("turn", sentence);
}

fn random(dice: &mut Dice, width: usize, height: usize) -> Case {
    let walls = dice.pick(&[0, 5, 10, 20, 30]);
    let room = Board::filled(width, height, WALL);
    let mut board = Board::from_fn(width, height, |cell| i32::from(room.is_on_border(cell) || dice.percent(walls)));
    let start = Cell { row: dice.roll(1, height - 2), col: dice.roll(1, width - 2) };
    board.set(start, DIRTY);
    Case { board, numbers: vec![start.row as i32, start.col as i32, dice.below(4) as i32] }
}

fn constructed() -> Vec<Case> {
    // The longest run: in an open room of the full size, a recursive program goes over 2000 calls deep.
    let frame = Board::filled(50, 50, WALL);
    let board = Board::from_fn(50, 50, |cell| i32::from(frame.is_on_border(cell)));
    vec![Case { board, numbers: vec![25, 25, 0] }]
}
