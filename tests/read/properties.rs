//! What holds for every text.

use chainfall::page::describe::describe;
use chainfall::{
    BLACK, Board, GARBAGE, Game, GroupRules, LETTER_A, Piece, Puzzle, RAINBOW, ReadCause, ReadError, ReadOptions,
    Rules, judge_input, read,
};
use fastrand::Rng;

use super::paste::{Case, paste, pick, puzzles, save};
use super::{named, puzzles_in, puzzles_meant};

/// Runs a trial for each seed, and shows the shortest failures.
fn for_seeds(count: u64, trial: impl Fn(Rng) -> Result<(), String>) {
    let mut failures: Vec<String> =
        (0..crate::rounds(count)).filter_map(|seed| trial(Rng::with_seed(seed)).err()).collect();
    failures.sort_by_key(String::len);
    let shortest = failures[..failures.len().min(4)].join("\n-----\n");
    assert!(failures.is_empty(), "{} failures:\n{shortest}", failures.len());
}

fn require(holds: bool, text: &str, result: &Result<Vec<Puzzle>, ReadError>) -> Result<(), String> {
    let found = || result.as_ref().map_or_else(ReadError::to_string, |puzzles| judge_input(puzzles));
    if holds { Ok(()) } else { Err(format!("{text}\n=> {}", found())) }
}

fn require_cases(text: &str, bytes: &[u8], options: &ReadOptions, cases: Vec<Puzzle>) -> Result<(), String> {
    let result = puzzles_meant(bytes, options, cases[0].game());
    require(result == Ok(cases), &format!("{:?}\n{text}", options.game), &result)
}

/// A puzzle of any size and any rules, whether or not a judge could set it.
fn any_puzzle(rng: &mut Rng, game: Game) -> Puzzle {
    let (width, height) = (pick(rng, &[1, 2, 3, 4, 6, 6, 10, 10, 32]), pick(rng, &[1, 2, 3, 12, 12, 13, 24]));
    let mut groups = GroupRules::popping(pick(rng, &[1, 3, 4, 4, 4, 200]));
    match rng.u8(..12) {
        0 => groups.scoring = true,
        1 => groups.fall_first = true,
        2 => groups.queue = vec![Piece::Pair([1, 2])],
        _ => {}
    }
    let colours = if rng.u8(..12) == 0 { vec![0, 1, GARBAGE] } else { vec![0, 0, 1, 2, 3, 4, 5] };
    let (rules, size, values) = match game {
        Game::Bricks => (Rules::Bricks { shots: rng.usize(1..=64) }, (width, height), vec![0, 1, 2, 3, 9]),
        Game::Mooyo => (Rules::Mooyo(groups), (width, height), colours),
        Game::Puyo => (Rules::Puyo(groups), (width, height), colours),
        Game::Friends => (Rules::Friends {}, (width, height), vec![LETTER_A, LETTER_A + 1, LETTER_A + 17]),
        Game::Shark => {
            (Rules::Shark { colours: rng.usize(2..=5) }, (width, width), vec![1, 2, pick(rng, &[BLACK, RAINBOW])])
        }
        _ => {
            let wall = (0..pick(rng, &[1, 2, 3, 5, 40, 300])).map(|_| rng.i32(1..=7)).collect();
            (Rules::Ruins { turns: rng.usize(1..=12), wall }, (5, 5), (1..=7).collect())
        }
    };
    let cells = (0..size.0 * size.1).map(|_| pick(rng, &values)).collect();
    Puzzle::new(Board::new(size.0, size.1, cells).unwrap(), rules).unwrap_or_else(|_| any_puzzle(rng, game))
}

#[test]
fn what_judge_input_writes_reads_back_as_the_same_puzzles() {
    for_seeds(1000, |mut rng| {
        let game = pick(&mut rng, &crate::cascade_games());
        let cases: Vec<Puzzle> = (0..rng.usize(1..=3)).map(|_| any_puzzle(&mut rng, game)).collect();
        let text = judge_input(&cases);
        // A wall that runs out is refused in any form, since the case has no answer.
        let result = puzzles_in(text.as_bytes(), &named(game));
        if result.as_ref().is_err_and(|error| matches!(error.cause, ReadCause::WallRunsOut { .. })) {
            return require(!cases.iter().all(|case| describe(case).has_judge_input), &text, &result);
        }
        require_cases(&text, text.as_bytes(), &named(game), cases)
    });
}

#[test]
fn the_input_that_the_page_offers_is_the_judges_and_needs_no_options() {
    for_seeds(1000, |mut rng| {
        let game = pick(&mut rng, &crate::cascade_games());
        let cases = vec![any_puzzle(&mut rng, game)];
        if !describe(&cases[0]).has_judge_input {
            return Ok(());
        }
        let text = judge_input(&cases);
        let result = puzzles_in(text.as_bytes(), &ReadOptions::default());
        let is_offered =
            |error: &ReadError| matches!(&error.cause, ReadCause::SeveralGames { games } if games.contains(&game));
        require(!text.contains('#') && (result == Ok(cases) || result.as_ref().is_err_and(is_offered)), &text, &result)
    });
}

#[test]
fn decorating_never_changes_the_cases() {
    for_seeds(1000, |mut rng| {
        let cases = puzzles(&mut rng);
        let game = cases[0].game();
        let text = paste(&mut rng, game, &cases.iter().map(Case::of).collect::<Vec<_>>()).text;
        // With the game named, Puyo Puyo boards that touch are one tall board.
        let is_named = rng.bool() && (game != Game::Puyo || cases.len() == 1);
        let options = if is_named { named(game) } else { ReadOptions::default() };
        require_cases(&text, &save(&mut rng, &text), &options, cases)
    });
}

#[test]
fn a_grid_with_no_header_is_read_only_when_its_number_is_given() {
    for_seeds(1000, |mut rng| {
        let puzzle = puzzles(&mut rng).remove(0);
        let (game, board) = (puzzle.game(), puzzle.board());
        // The first row of a narrow grid can be a true header.
        if game == Game::Puyo || board.width() <= 3 || board.height() == 1 {
            return Ok(());
        }
        let case = Case { header: None, ..Case::of(&puzzle) };
        let text = paste(&mut rng, Game::Mooyo, &[case]).text.replace("11559", "");
        let result = puzzles_in(text.as_bytes(), &ReadOptions::default());
        require(result.as_ref().is_err_and(|error| error.cause == ReadCause::NoHeader), &text, &result)?;
        let mut options = named(game);
        match puzzle.rules() {
            Rules::Bricks { shots } => options.shots = Some(*shots),
            rules => options.pop = rules.groups().map(|rules| rules.pop),
        }
        require_cases(&text, &save(&mut rng, &text), &options, vec![puzzle])
    });
}

#[test]
fn brick_input_on_one_line_is_read() {
    for_seeds(1000, |mut rng| {
        let cases = puzzles(&mut rng);
        if cases[0].game() != Game::Bricks {
            return Ok(());
        }
        let text = judge_input(&cases).replace('\n', " ");
        let text = if rng.bool() { text.split_once(' ').unwrap().1 } else { &text };
        let text =
            format!("{}{text}{}", pick(&mut rng, &["", "Input:\n", "// "]), pick(&mut rng, &["", "#1 3", "\n3"]));
        require_cases(&text, &save(&mut rng, &text), &ReadOptions::default(), cases)
    });
}

#[test]
fn a_damaged_row_is_refused_at_its_line() {
    for_seeds(1000, |mut rng| {
        let puzzles = puzzles(&mut rng);
        let game = puzzles[0].game();
        let mut cases: Vec<Case> = puzzles.iter().map(Case::of).collect();
        let case = rng.usize(..cases.len());
        let rows = &mut cases[case].rows;
        let (any, col) = (rng.usize(..rows.len()), rng.usize(..rows[0].len()));
        let row = pick(&mut rng, &[0, any, rows.len() - 1]);
        let foreign = if game == Game::Puyo { "7" } else { "R" };
        match rng.u8(..4) {
            0 => drop(rows[row].remove(col)),
            1 => rows[row].insert(col, if game == Game::Puyo { "G" } else { "1" }.to_owned()),
            _ => rows[row][col] = pick(&mut rng, &["x", "O", "?", "-1", "10", "ㅇ", foreign]).to_owned(),
        }
        let is_number = rows[row].iter().any(|cell| cell == "-1" || cell == "10");
        let pasted = paste(&mut rng, game, &cases);
        let result = puzzles_in(pasted.text.as_bytes(), &ReadOptions::default());
        // Too little is left of a damaged row of two or three cells to know it by.
        let is_placed =
            |error: &ReadError| error.line == Some(pasted.row_lines[case][row]) || puzzles[case].board().width() <= 3;
        // A -1 in a square board of few colours is no damage, but a black cell.
        if result.as_ref().is_ok_and(|cases| cases.iter().any(|case| case.board().cells().contains(&BLACK))) {
            return Ok(());
        }
        // The same goes for a -1 or a 10 in what could be a simulation's input.
        let meant = match &result {
            Ok(cases) => Some(cases[0].game()),
            Err(ReadError { cause: ReadCause::SeveralGames { games }, .. }) => games.last().copied(),
            Err(error) => error.nearest,
        };
        if is_number && meant.is_some_and(Game::is_simulation) {
            return Ok(());
        }
        require(result.as_ref().is_err_and(is_placed), &pasted.text, &result)
    });
}

#[test]
fn a_missing_or_extra_row_is_refused() {
    for_seeds(1000, |mut rng| {
        let puzzles = puzzles(&mut rng);
        let mut cases: Vec<Case> = puzzles.iter().map(Case::of).collect();
        let case = rng.usize(..cases.len());
        let rows = &mut cases[case].rows;
        // Rows of three can be true headers, and one more row behind a gap is a one-row board's answer.
        if rows[0].len() == 3 || rows.len() == 1 {
            return Ok(());
        }
        let row = rng.usize(..rows.len());
        if rng.bool() {
            drop(rows.remove(row))
        } else {
            rows.insert(row, rows[row].clone())
        }
        let text = paste(&mut rng, puzzles[0].game(), &cases).text;
        // Giving the number does not turn a broken case into a grid.
        let mut options = ReadOptions::default();
        *if puzzles[0].game() == Game::Bricks { &mut options.shots } else { &mut options.pop } =
            rng.bool().then_some(2);
        let result = puzzles_in(text.as_bytes(), &options);
        require(result.as_ref().is_err_and(|error| error.line.is_some()), &text, &result)
    });
}

#[test]
fn no_text_causes_a_panic_or_a_raw_control_character() {
    for_seeds(1000, |mut rng| {
        let cases = puzzles(&mut rng);
        let text = paste(&mut rng, cases[0].game(), &cases.iter().map(Case::of).collect::<Vec<_>>()).text;
        let mut bytes = save(&mut rng, &text);
        for _ in 0..rng.u8(1..6) {
            let at = rng.usize(..=bytes.len());
            let end = bytes.len().min(at + rng.usize(..20));
            let noise = [rng.u8(..), pick(&mut rng, b"\n\x1b 019#/*[]{}=\"'.R")];
            bytes.splice(at..end, noise.into_iter().skip(rng.usize(..3)));
        }
        let mut options = ReadOptions::default();
        options.game = pick(&mut rng, &[None, Some(Game::Bricks), Some(Game::Mooyo), Some(Game::Puyo)]);
        (options.shots, options.pop) = (rng.bool().then_some(2), rng.bool().then_some(3));
        match read(&bytes, &options) {
            Ok(input) => assert_eq!(input.scenes().count(), input.len()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
        Ok(())
    });
}
