mod pastes;

use chainfall::diagnosis::{CheckError, Comparison, compare_prints};
use chainfall::test_cases::test_cases;
use chainfall::{Cell, Game, Move, Phase, Puzzle, Replay, Rules};

use super::student::{Grid, Student};
use super::{GAMES, output, puzzles};

const SEPARATORS: [&str; 6] = ["\n", "==========\n", "after round 2:\n", "3\n", "[1, 0]\n", ""];
const FORMS: usize = 9;
const TURNS: usize = 6;

/// Writes a board in one of the ways that people do.
fn written(game: Game, grid: &Grid, form: usize, turn: usize) -> String {
    let column = |x| grid.iter().map(move |row: &Vec<i32>| row[x]);
    let columns = 0..grid[0].len();
    let lines: Grid = match turn {
        0 => grid.clone(),
        1 => columns.map(|x| column(x).collect()).collect(),
        2 => columns.map(|x| column(x).rev().collect()).collect(),
        3 => [vec![0; columns.len()]].iter().chain(grid).map(|row| [&[0], &row[..]].concat()).collect(),
        4 => grid.iter().rev().cloned().collect(),
        _ => return columns.map(|x| format!("{:?}\n", Vec::from_iter(column(x).rev().filter(|&it| it > 0)))).collect(),
    };
    let symbols = if game == Game::Puyo { b".RGBYP    " } else { b"0123456789" };
    let line = |(index, cells): (usize, &Vec<i32>)| {
        let chars: Vec<char> = cells.iter().map(|&value| symbols[value as usize].into()).collect();
        let renumbered = |&value: &i32| if game == Game::Puyo { [0, 3, 1, 2, 5, 4][value as usize] } else { value };
        match form {
            0 => format!("{cells:?}\n"),
            1 => format!("{chars:?}\n"),
            2 => format!("{chars:?}\r\n").replace('\'', ""),
            3 => String::from_iter(chars) + "\n",
            4 => cells.iter().map(|value| format!("{:2}", renumbered(value))).collect::<String>() + "\n",
            5 => chars.iter().map(|symbol| format!("{symbol} ")).collect::<String>() + "\n",
            6 => format!("row {index}: {}\n", String::from_iter(chars)),
            _ => format!(" {cells:?}\n").replace(',', ""),
        }
    };
    if form == 8 { format!("board {lines:?}\n") } else { lines.iter().enumerate().map(line).collect() }
}

/// What the student prints after each pop and each fall.
fn prints(puzzle: &Puzzle, bug: &str, shots: &[Move]) -> Vec<Grid> {
    let mut student = Student::new(bug);
    let mut grid: Grid = puzzle.board().rows().map(<[i32]>::to_vec).collect();
    if let Some(rules) = puzzle.rules().groups() {
        student.cascade(&mut grid, rules.pop);
    }
    for shot in shots.iter() {
        student.shoot(&mut grid, shot.to_string().parse().unwrap());
    }
    student.prints
}

/// Boards on which a good deal happens and a good deal stays, with shots for bricks.
fn lively(game: Game) -> impl Iterator<Item = (Puzzle, Vec<Move>)> {
    let cases = test_cases(game, 5).skip(45).flat_map(|test| puzzles(&test.input()));
    let with_shots = cases.map(|puzzle| {
        let shots = if let Rules::Bricks { shots } = puzzle.rules() { *shots } else { 0 };
        let shots = (0..shots).map(|shot| Move::Shot((shot * 5 + 1) % puzzle.board().width())).collect();
        (puzzle, shots)
    });
    with_shots.filter(|(puzzle, shots): &(Puzzle, Vec<Move>)| {
        let replay = Replay::new(puzzle, shots).unwrap();
        let falls = replay.steps().iter().filter(|step| step.id.phase == Phase::Fall).count();
        (2..6).contains(&falls) && replay.outcome().left >= 6
    })
}

fn mistakes(comparison: &Comparison) -> Vec<&'static str> {
    comparison.suspects.iter().map(|suspect| suspect.mistake.id).collect()
}

#[test]
fn right_prints_in_every_form_have_no_difference() {
    let mut dice = fastrand::Rng::with_seed(1);
    for game in GAMES {
        for (index, (puzzle, shots)) in lively(game).take(FORMS * TURNS).enumerate() {
            let form = index % FORMS;
            let turn = index / FORMS % TURNS;
            let separator = SEPARATORS[dice.usize(..6)];
            // Lists of a column's filled cells cannot show a board before it falls.
            let (skip, step) = [(1, 2), (0, 1), (0, 2)][if turn == TURNS - 1 { 0 } else { dice.usize(..3) }];
            let grids: Vec<Grid> = prints(&puzzle, "none", &shots).into_iter().skip(skip).step_by(step).collect();
            let text: String =
                grids.iter().map(|grid| separator.to_owned() + &written(game, grid, form, turn)).collect();
            let comparison = compare_prints(&puzzle, dice.bool().then_some(&shots), &text).unwrap();
            let read: Vec<Vec<i32>> = comparison.boards.iter().map(|printed| printed.board.cells().to_vec()).collect();
            let context = format!("{}{shots:?}\n{text}{:?}", chainfall::judge_input(&[puzzle]), comparison.layout);
            assert!(read == Vec::from_iter(grids.iter().map(|grid| grid.concat())), "{context}");
            assert_eq!(
                (comparison.first_difference, comparison.unreached, comparison.unread),
                (None, None, vec![]),
                "{context}"
            );
        }
    }
}

#[test]
fn a_changed_cell_is_found_in_its_board_and_step() {
    let mut dice = fastrand::Rng::with_seed(2);
    for game in GAMES {
        for (index, (puzzle, shots)) in lively(game).take(FORMS * 5).enumerate() {
            let mut grids: Vec<Grid> = prints(&puzzle, "none", &shots).into_iter().skip(1).step_by(2).collect();
            grids.dedup();
            let at = dice.usize(1..grids.len());
            let right = grids[at].concat();
            let row = grids[at].len() - 1;
            let col = grids[at][row].iter().position(|&value| value > 0).unwrap();
            grids[at][row][col] = grids[at][row][col] % 3 + 1;
            let text: String =
                grids.iter().map(|grid| written(game, grid, index % FORMS, index / FORMS) + "\n").collect();
            let comparison = compare_prints(&puzzle, (index % 2 == 0).then_some(&shots), &text).unwrap();
            let context = format!(
                "{}{shots:?}\n{text}{:?}",
                chainfall::judge_input(std::slice::from_ref(&puzzle)),
                comparison.moves
            );
            assert_eq!(comparison.first_difference, Some(at), "{context}");
            assert_eq!(comparison.boards[at].differing, [Cell { row, col }], "{context}");
            let replay = Replay::new(&puzzle, &comparison.moves).unwrap();
            assert_eq!(replay.board_at(comparison.boards[at].step.unwrap()).unwrap().cells(), right, "{context}");
        }
    }
}

#[test]
fn the_mistake_behind_wrong_prints_is_named() {
    for (game, bug, mistake) in [
        (Game::Bricks, "one-pass", "oneCellGravity"),
        (Game::Bricks, "long-reach", "reachTooLong"),
        (Game::Mooyo, "one-pass", "oneCellGravity"),
        (Game::Mooyo, "depth", "depthAsSize"),
        (Game::Puyo, "one-pass", "oneCellGravity"),
        (Game::Puyo, "one-round", "oneRoundOnly"),
    ] {
        let ends = |puzzle: &Puzzle, bug, shots: &[Move]| prints(puzzle, bug, shots).pop();
        let exposing = lively(game).filter(|(puzzle, shots)| {
            let is_wiped = prints(puzzle, bug, shots).concat().concat().iter().all(|&value| value == 0);
            !is_wiped && ends(puzzle, bug, shots).is_some_and(|end| Some(end) != ends(puzzle, "none", shots))
        });
        for (puzzle, shots) in exposing.take(10) {
            let mut text: String =
                prints(&puzzle, bug, &shots).iter().map(|grid| written(game, grid, 0, 0) + "\n").collect();
            if game != Game::Bricks {
                text += &output(game, bug, &chainfall::judge_input(std::slice::from_ref(&puzzle)));
            }
            let comparison = compare_prints(&puzzle, Some(&shots), &text).unwrap();
            assert!(
                mistakes(&comparison).contains(&mistake),
                "{bug}\n{}{shots:?}\n{text}",
                chainfall::judge_input(&[puzzle])
            );
        }
    }
}

#[test]
fn a_bad_fall_is_marked_at_the_fall_with_its_line_and_shots() {
    let puzzle = puzzles("1\n2 3 4\n0 1 0\n0 1 0\n0 1 0\n2 2 1\n").remove(0);
    let comparison = compare_prints(&puzzle, None, "shot 0\n0 0 0\n0 1 0\n0 1 0\n0 0 0\n").unwrap();
    assert_eq!((&comparison.moves[..], comparison.boards[0].line), (&[Move::Shot(0)][..], 2));
    let replay = Replay::new(&puzzle, &comparison.moves).unwrap();
    assert_eq!(replay.steps()[comparison.boards[0].step.unwrap()].id.phase, Phase::Fall);
    assert_eq!(mistakes(&comparison), ["oneCellGravity"]);
}

#[test]
fn a_pop_printed_group_by_group_is_no_difference_unless_a_group_stays() {
    let puzzle = puzzles("1 2\n1102203300\n").remove(0);
    let first_difference = |text| compare_prints(&puzzle, None, text).unwrap().first_difference;
    assert_eq!(first_difference("0002203300\n\n0000003300\n\n0000000000\n\n0000000000\n"), None);
    assert_eq!(first_difference("0002203300\n\n0000003300\n"), Some(0));
}

#[test]
fn shots_are_inferred_from_the_result_alone() {
    let puzzle = puzzles("1\n3 3 2\n1 1 1\n1 1 1\n").remove(0);
    let comparison = compare_prints(&puzzle, None, "[1, 0, 0]\n[1, 1, 0]\n").unwrap();
    assert_eq!((comparison.moves, comparison.first_difference), ([1, 2, 2].map(Move::Shot).to_vec(), None));
}

#[test]
fn text_with_no_board_and_impossible_shots_are_refused() {
    let puzzle = puzzles("1\n1 3 2\n1 1 1\n1 1 1\n").remove(0);
    assert!(matches!(
        compare_prints(&puzzle, None, "hello\n7\n"),
        Err(CheckError::PrintsNoBoard { rows: 2, columns: 3 })
    ));
    assert!(matches!(compare_prints(&puzzle, Some(&[Move::Shot(3)]), ""), Err(CheckError::PrintsMoves { .. })));
}

#[test]
fn no_text_makes_it_panic() {
    let mut dice = fastrand::Rng::with_seed(3);
    let pieces =
        ["0", "1", "2", "9", " ", "\n", "\n", "[", "]", "(", ",", "-", "'", ":", "|", "R", ".", "판", "#", "0 1\n"];
    for input in ["1\n2 2 2\n1 0\n2 1\n".to_owned(), "1 1\n1200000000\n".to_owned(), "RRGG..\n".repeat(12)] {
        let puzzle = puzzles(&input).remove(0);
        for _ in 0..crate::rounds(500) {
            let text: String = (0..dice.usize(..80)).map(|_| pieces[dice.usize(..pieces.len())]).collect();
            let text = text.repeat(dice.usize(1..14));
            assert!(compare_prints(&puzzle, None, &text).map_or(true, |found| !found.boards.is_empty()));
        }
    }
}

#[test]
fn a_pop_of_only_one_group_marks_the_groups_that_stayed() {
    let puzzle = puzzles("2 2\n3000000000\n1104455066\n").remove(0);
    let comparison = compare_prints(&puzzle, None, "3000000000\n0004455066\n\n0000000000\n3004455066\n").unwrap();
    let first = &comparison.boards[comparison.first_difference.unwrap()];
    assert_eq!(Replay::new(&puzzle, &[]).unwrap().steps()[first.step.unwrap()].id.phase, Phase::Pop);
    assert_eq!(first.differing, [3, 4, 5, 6, 8, 9].map(|col| Cell { row: 1, col }));
}

#[test]
fn boards_are_not_taken_for_visited_cells() {
    let mut pastes = 0;
    let mut mistaken = Vec::new();
    for game in GAMES {
        let cases = test_cases(game, 5).take(crate::rounds(240) as usize).flat_map(|test| puzzles(&test.input()));
        for puzzle in cases.filter(|puzzle| puzzle.board().count() <= 40).take(150) {
            let shots = if let Rules::Bricks { shots } = puzzle.rules() { *shots } else { 0 };
            let shots: Vec<Move> = (0..shots).map(|shot| Move::Shot(shot % puzzle.board().width())).collect();
            for bug in ["none", "one-pass", "long-reach", "depth"] {
                let text: String =
                    prints(&puzzle, bug, &shots).iter().map(|it| written(game, it, 5, 0) + "\n").collect();
                let found = compare_prints(&puzzle, (pastes % 3 > 0).then_some(&shots), &text);
                pastes += 1;
                if !text.is_empty() && !found.is_ok_and(|it| it.passed_over.is_empty() && it.unread.is_empty()) {
                    mistaken.push(format!("{bug}\n{}\n{text}", chainfall::judge_input(std::slice::from_ref(&puzzle))));
                }
            }
        }
    }
    assert!(
        mistaken.is_empty(),
        "{} of {pastes}\n{}",
        mistaken.len(),
        mistaken[..mistaken.len().min(6)].join("=====\n")
    );
}

#[test]
fn a_simulations_prints_are_compared_in_the_programs_own_numbers() {
    let mut options = chainfall::ReadOptions::default();
    options.game = Some(Game::Tomatoes);
    let puzzle = chainfall::read(b"4 2\n1 0 0 0\n0 0 -1 0\n", &options).unwrap().scene(0).unwrap().puzzle;
    let days = "1 2 0 0\n2 0 -1 0\n\n1 2 3 0\n2 3 -1 0\n\n";
    let found = compare_prints(&puzzle, None, days).unwrap();
    assert_eq!((found.first_difference, found.unreached), (None, Some(3)));
    let found = compare_prints(&puzzle, None, &format!("{days}1 2 3 4\n2 3 4 0\n")).unwrap();
    assert_eq!((found.first_difference, &found.boards[2].differing[..]), (Some(2), &[Cell { row: 1, col: 2 }][..]));
}

#[test]
fn the_right_boards_of_every_simulation_match_and_a_changed_one_does_not() {
    for &game in Game::ALL.iter().filter(|game| game.is_simulation()) {
        let changes = |puzzle: Puzzle| {
            let replay = Replay::new(&puzzle, &[]).unwrap();
            let mut boards: Vec<_> = (0..replay.steps().len()).filter_map(|step| replay.board_at(step)).collect();
            boards.dedup();
            (boards.len() > 2).then_some((puzzle, boards))
        };
        let examples = chainfall::generate::examples().into_iter().map(|example| example.puzzle);
        let (puzzle, boards) = examples.filter(|puzzle| puzzle.game() == game).find_map(changes).unwrap();
        let mut texts: Vec<String> = boards.iter().map(|board| chainfall::board_text(game, board)).collect();
        let found = compare_prints(&puzzle, None, &texts.join("\n")).unwrap();
        assert!(found.all_match, "{game:?}\n{}\n{found:?}", texts.join("\n"));

        let mut cells = boards[1].cells().to_vec();
        let highest = *cells.iter().max().unwrap();
        *cells.iter_mut().rfind(|cell| **cell != highest).unwrap() = highest;
        let changed = chainfall::Board::new(boards[1].width(), boards[1].height(), cells).unwrap();
        texts.splice(1.., [chainfall::board_text(game, &changed)]);
        assert!(!compare_prints(&puzzle, None, &texts.join("\n")).unwrap().all_match, "{game:?}");
    }
}
