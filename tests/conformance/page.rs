//! What the page is given in place of rules.

use chainfall::page::aim::{options, preview};
use chainfall::page::describe::describe;
use chainfall::page::edit::{Edit, edit};
use chainfall::page::line::standing;
use chainfall::page::marks::{Mark, marks};
use chainfall::page::tally::{tally, why_it_stays};
use chainfall::{Cell, Event, Piece, Puzzle, Replay, Scene, ishikawa_link};

use super::{answer_line, cascade_samples, random_line, samples};

#[test]
fn every_step_has_marks_and_they_show_the_cells_that_come_and_go() {
    for (puzzle, seed) in cascade_samples().zip(0..) {
        let replay = Replay::new(&puzzle, &random_line(&puzzle, seed)).unwrap();
        for (index, step) in replay.steps().iter().enumerate().skip(1).take(40) {
            let before = replay.board_at(index - 1).unwrap();
            let after = replay.board_at(index).unwrap();
            let marks = marks(step, &before);
            let change = |mark: &Mark| match mark {
                Mark::Vanish { .. } => -1,
                Mark::Appear { .. } => 1,
                Mark::Drop { tiles } => tiles.len() as isize,
                _ => 0,
            };
            assert_eq!(marks.iter().map(change).sum::<isize>(), after.count() as isize - before.count() as isize);
            assert!(!marks.is_empty() || before == after && before.count() < before.cells().len(), "{step:?}");
        }
    }
}

#[test]
fn the_tally_ends_on_the_outcome() {
    for (puzzle, seed) in cascade_samples().zip(0..) {
        let replay = Replay::new(&puzzle, &random_line(&puzzle, seed)).unwrap();
        let last = tally(&replay, replay.steps().len() - 1).unwrap();
        let outcome = replay.outcome();
        assert_eq!((last.left, last.chain, last.score), (outcome.left, outcome.chains, outcome.total_score));
        assert_eq!(tally(&replay, 0).map(|first| (first.left, first.gone)), Some((puzzle.board().count(), 0)));
    }
}

#[test]
fn a_cell_is_said_to_stay_exactly_if_the_round_leaves_it() {
    for (puzzle, seed) in cascade_samples().zip(0..) {
        let replay = Replay::new(&puzzle, &random_line(&puzzle, seed)).unwrap();
        let is_found =
            |index: &usize| matches!(replay.steps()[*index].event, Event::Groups { .. } | Event::Squares { .. });
        for index in (0..replay.steps().len()).filter(is_found).take(2) {
            let board = replay.board_at(index).unwrap();
            let after = replay.board_at(index + 1).unwrap();
            for (place, &value) in board.cells().iter().enumerate().rev().take(60) {
                let cell = Cell { row: place / board.width(), col: place % board.width() };
                let stays = matches!(value, chainfall::GARBAGE | chainfall::HARD) || after.cells()[place] != 0;
                assert_eq!(why_it_stays(&replay, index, cell).is_some(), stays, "{cell:?} of {board:?}");
            }
        }
    }
}

#[test]
fn every_legal_move_can_be_aimed_at_and_previewed() {
    for puzzle in cascade_samples() {
        let start = Replay::new(&puzzle, &[]).unwrap();
        let options = options(&start);
        assert_eq!(options.iter().map(|option| option.play).collect::<Vec<_>>(), start.legal_moves());
        for (index, option) in options.iter().enumerate() {
            let is_twin = |other: &chainfall::page::aim::MoveOption| {
                (other.col, &other.cells, other.turn) == (option.col, &option.cells, option.turn)
            };
            assert!(!options[..index].iter().any(is_twin), "{option:?}");
            let seen = preview(&start, option.play).unwrap();
            let lands_there =
                |&Cell { row, col }: &Cell| seen.landed.iter().any(|tile| (tile.row, tile.col) == (row, col));
            assert!(
                seen.removed
                    .iter()
                    .all(|cell| seen.board.rows().nth(cell.row).unwrap()[cell.col] != 0 || lands_there(cell))
            );
        }
    }
}

#[test]
fn no_line_ranks_above_one_that_a_search_has_proven() {
    for (puzzle, seed) in cascade_samples().filter(|puzzle| puzzle.solving().needs_search()).zip(0..) {
        let merit = |line: &[_]| standing(&Replay::new(&puzzle, line).unwrap()).merit;
        assert!(merit(&answer_line(&puzzle)) >= merit(&random_line(&puzzle, seed)));
    }
}

#[test]
fn any_puzzle_becomes_one_of_any_game() {
    for puzzle in cascade_samples().step_by(3) {
        for game in crate::cascade_games() {
            let converted = edit(&puzzle, Edit::Game(game)).unwrap();
            assert_eq!(converted.game(), game);
            assert!(game != puzzle.game() || converted == puzzle);
        }
    }
}

#[test]
fn edits_keep_what_they_do_not_change() {
    for game in crate::cascade_games() {
        let puzzle = &samples(game)[0];
        let after =
            |edits: &[Edit]| edits.iter().try_fold(puzzle.clone(), |puzzle, change| edit(&puzzle, change.clone()));
        assert_eq!(after(&[Edit::Mirror, Edit::Mirror]).as_ref(), Ok(puzzle));
        assert_ne!(after(&[Edit::Mirror]).as_ref(), Ok(puzzle));
        let height = puzzle.board().height();
        // A game of one size refuses any other.
        assert!(after(&[Edit::Rows(height + 2), Edit::Rows(height)]).ok().is_none_or(|same| same == *puzzle));
        assert!(after(&[Edit::Rows(usize::MAX)]).is_err() && after(&[Edit::Columns(0)]).is_err());
        let cleared = after(&[Edit::Clear]).unwrap();
        assert_eq!(cleared.board().count() == 0, !describe(puzzle).is_full);
        assert_eq!(Replay::new(&cleared, &[]).unwrap().outcome().chains, 0);
        if game.info().number.is_some() {
            assert_eq!(describe(&after(&[Edit::Number(1)]).unwrap()).number, 1);
            assert!(after(&[Edit::Number(0)]).is_err());
        }
    }
}

#[test]
fn the_standard_field_can_be_exported_once_it_has_a_pair_and_is_the_same_again_without() {
    let text = "......\n".repeat(11) + "RRYGG.\n";
    let field = chainfall::read(text.as_bytes(), &Default::default()).unwrap().scene(0).unwrap().puzzle;
    let with_queue = |puzzle: &Puzzle, queue: Vec<Piece>| {
        let mut groups = describe(puzzle).groups.unwrap().clone();
        groups.queue = queue;
        edit(puzzle, Edit::Groups(groups)).unwrap()
    };
    let with_pair = with_queue(&field, vec![Piece::Pair([1, 2])]);
    assert_eq!(with_queue(&with_pair, Vec::new()), field);
    assert!(ishikawa_link(&Scene::from(with_pair)).is_ok());
}
