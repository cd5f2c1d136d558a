//! Traces, the search tree, and mistakes beside the right rule.

mod command;
mod python;
mod tree;

use chainfall::diagnosis::{Mistake, demonstrate};
use chainfall::generate::examples;
use chainfall::lesson::{Beat, Trace};
use chainfall::test_cases::test_cases;
use chainfall::{Game, Move, Puzzle, Replay, Scene};

fn beats(trace: &Trace) -> Vec<Beat> {
    let mut beats = Vec::new();
    trace.for_each(|beat| beats.push(beat));
    beats
}

/// Small cases that the judge could set, each with the moves of its answer.
fn small_cases(game: Game, count: usize) -> Vec<Scene> {
    let small = test_cases(game, 5).step_by(3).filter_map(|test| test.within(1500));
    small.filter_map(|test| test.scenes().pop()).take(count).collect()
}

fn random_line(puzzle: &Puzzle, rng: &mut fastrand::Rng) -> Vec<Move> {
    let mut line = Vec::new();
    while let Some(next) = rng.choice(Replay::new(puzzle, &line).unwrap().legal_moves()) {
        line.push(next);
    }
    line
}

#[test]
fn every_trace_ends_on_its_steps_board() {
    let mut rng = fastrand::Rng::with_seed(3);
    let tested = crate::cascade_games().into_iter().flat_map(|game| small_cases(game, 60)).map(|scene| scene.puzzle);
    let shown = examples().into_iter().map(|example| example.puzzle).filter(|puzzle| !puzzle.game().is_simulation());
    for puzzle in crate::sample(4, shown.chain(tested)) {
        let replay = Replay::new(&puzzle, &random_line(&puzzle, &mut rng)).unwrap();
        let (width, mut cells) = (puzzle.board().width(), puzzle.board().cells().to_vec());
        for index in 0..replay.steps().len() {
            let trace = Trace::new(&puzzle, &replay, index).unwrap();
            let (beats, board) = (beats(&trace), replay.board_at(index).unwrap());
            for beat in &beats {
                assert!(!beat.sentence.contains('{'), "{}", beat.sentence);
                beat.writes.iter().for_each(|tile| cells[tile.row * width + tile.col] = tile.value);
            }
            assert_eq!(cells, board.cells(), "step {index} of {puzzle:?}");
            assert_eq!(trace.view(beats.len() - 1).unwrap().board, board, "step {index} of {puzzle:?}");
            let any = rng.usize(..beats.len());
            let view = trace.view(any).unwrap();
            assert_eq!(view.beat, beats[any]);
            assert!(view.over > any || any == beats.len() - 1);
            assert!(view.highlights.iter().all(|highlight| trace.roles().contains(&highlight.role)));
        }
        assert!(Trace::new(&puzzle, &replay, replay.steps().len()).is_none());
    }
}

#[test]
fn a_run_of_empty_cells_is_one_small_step_and_a_group_one_fold() {
    let input = format!("100 3\n{}1120000000\n", "0000000000\n".repeat(99));
    let puzzle = chainfall::read(input.as_bytes(), &Default::default()).unwrap().scene(0).unwrap().puzzle;
    let trace = Trace::new(&puzzle, &Replay::new(&puzzle, &[]).unwrap(), 0).unwrap();
    let beats = beats(&trace);
    assert_eq!(beats[2].sentence, "Pass 990 cells that are empty or visited, up to [98][9].");
    let over = trace.view(2).unwrap().over;
    assert_eq!(beats[over].sentence, "The queue is empty. The group has 2 and needs 3, so it stays.");
}

#[test]
fn every_mistake_has_a_board_that_shows_it() {
    for game in crate::cascade_games() {
        for mistake in Mistake::known(game) {
            let shown = demonstrate(game, mistake.id).unwrap_or_else(|| panic!("{game:?} {}", mistake.id));
            let [right, wrong] = &shown.sides;
            let replay = Replay::new(&shown.puzzle, &right.moves).unwrap();
            assert_ne!(right.answer, wrong.answer, "{}", mistake.id);
            assert_eq!(right.frames.len(), wrong.frames.len());
            assert_eq!(&right.frames[0].board, shown.puzzle.board());
            assert_eq!(&right.frames.last().unwrap().board, replay.final_board());
        }
    }
}
