//! The real Python programs run the lines that the traces light, and have the board and variables that they show.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};

use chainfall::lesson::{Language, Role, SearchTree, Shortcuts, Trace, TreeSearch, View};
use chainfall::{Game, Move, Puzzle, Replay, Scene, board_text, judge_input};
use serde::Deserialize;

use super::small_cases;

/// What is true after a labelled line has run.
#[derive(Debug, Deserialize)]
struct Event {
    line: usize,
    board: Vec<Vec<String>>,
    variables: BTreeMap<String, String>,
    queue: Vec<[usize; 2]>,
    visited: Option<Vec<[isize; 2]>>,
}

fn labelled_source(game: Game, extension: &str) -> String {
    let path = format!("{}/src/games/{}/programs/usual.{extension}", env!("CARGO_MANIFEST_DIR"), game.id());
    std::fs::read_to_string(path).unwrap()
}

/// The events of a run on each case.
fn record(cases: &[Scene], shortcuts: Shortcuts) -> Vec<Vec<Event>> {
    let game = cases[0].puzzle.game();
    let off = [("+clear", shortcuts.clear), ("+empty", shortcuts.empty), ("+remember", shortcuts.remember)];
    let labelled = labelled_source(game, "py");
    let kept = labelled.lines().filter(|line| off.iter().all(|(name, is_on)| *is_on || !line.contains(name)));
    let labelled: Vec<usize> = kept.zip(1..).filter(|(line, _)| line.contains('@')).map(|(_, at)| at).collect();
    let inputs: Vec<String> = cases.iter().map(|case| judge_input(std::slice::from_ref(&case.puzzle))).collect();
    let job =
        serde_json::json!({ "source": game.program_with("py", shortcuts), "labelled": labelled, "inputs": inputs });

    let mut python = Command::new("python3");
    python.args(["-c", include_str!("record.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = python.spawn().expect("python3 on PATH");
    python.stdin.take().unwrap().write_all(job.to_string().as_bytes()).unwrap();
    let printed = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    let runs: Vec<_> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(runs.len(), cases.len());
    runs
}

struct Run(std::vec::IntoIter<Event>);

impl Run {
    /// Takes the events of a small step, and gives the last. `line` is where the step says that they are.
    fn expect(&mut self, View { beat, event: name_of_event, .. }: &View, line: usize) -> Event {
        let events: Vec<Event> = self.0.by_ref().take(beat.times).collect();
        assert_eq!(events.iter().map(|event| event.line).collect::<Vec<_>>(), vec![line; beat.times], "{beat:?}");
        let event = events.into_iter().last().unwrap();
        // A call ends only after all that is below it.
        for (name, value) in beat.variables.iter().filter(|_| *name_of_event != "recurse") {
            assert_eq!(event.variables.get(*name), Some(&value.to_string()), "{name} in {beat:?}");
        }
        event
    }

    /// `line_of` finds a small step's line in the program that was run.
    fn expect_step(&mut self, puzzle: &Puzzle, replay: &Replay, index: usize, line_of: &dyn Fn(usize) -> usize) {
        let trace = Trace::new(puzzle, replay, index).unwrap();
        for view in (0..trace.count()).map(|at| trace.view(at).unwrap()) {
            let event = self.expect(&view, line_of(view.beat.lines.unwrap().python));
            let queue: Vec<_> = view.beat.queue.iter().map(|tile| [tile.row, tile.col]).collect();
            assert_eq!(event.queue, queue, "{view:?}");
            if let Some(visited) = event.visited {
                let marks = view
                    .highlights
                    .iter()
                    .filter(|highlight| highlight.role == Role::Visited)
                    .flat_map(|highlight| &highlight.spots);
                let mut marks: Vec<_> = marks.map(|spot| [spot.row, spot.col]).collect();
                marks.sort_unstable();
                assert_eq!(visited, marks, "{view:?}");
            }
            // A try is shown on its copy.
            if view.list.is_none_or(|(name, _)| name != "worths") {
                let empty = |text: &String| match (puzzle.game(), text.as_str()) {
                    (Game::Shark, "-2") | (Game::Ruins, "0") => ".".to_owned(),
                    _ => text.clone(),
                };
                let theirs: String = event.board.iter().flatten().map(empty).collect();
                let ours: String = board_text(puzzle.game(), &view.board).split_whitespace().collect();
                assert_eq!(theirs, ours, "{:?}", view.beat);
            }
        }
    }
}

#[test]
fn the_traces_of_a_case_are_the_programs_whole_run() {
    for game in crate::cascade_games().into_iter().filter(|&game| game != Game::Bricks) {
        let cases = small_cases(game, 14);
        for (Scene { puzzle, moves, .. }, events) in cases.iter().zip(record(&cases, Shortcuts::default())) {
            let replay = Replay::new(puzzle, moves).unwrap();
            let mut run = Run(events.into_iter());
            for index in 0..replay.steps().len() {
                run.expect_step(puzzle, &replay, index, &|line| line);
            }
            assert_eq!(run.0.next().map(|event| event.line), None, "{puzzle:?}");
        }
    }
}

#[test]
fn the_walk_and_the_traces_of_its_shots_are_the_brick_programs_whole_run() {
    let cases = small_cases(Game::Bricks, 8);
    let plain = Game::Bricks.usual_program("py").unwrap();
    for bits in 0..8 {
        let shortcuts = Shortcuts { clear: bits & 1 > 0, empty: bits & 2 > 0, remember: bits & 4 > 0 };
        let source = Game::Bricks.program_with("py", shortcuts).unwrap();
        let reading = |source: &str| source.lines().position(|line| line.contains("board = [list")).unwrap() + 1;
        // Shortcuts add lines only to the search, and that is above the reading.
        let line_of = |line| if line == reading(&plain) { reading(&source) } else { line };
        for (Scene { puzzle, .. }, events) in cases.iter().zip(record(&cases, shortcuts)) {
            let tree = SearchTree::new(puzzle).unwrap();
            let mut run = Run(events.into_iter());
            run.expect_step(puzzle, &Replay::new(puzzle, &[]).unwrap(), 0, &line_of);
            let search = TreeSearch::new(&tree, shortcuts);
            for moment in (0..search.count()).map(|index| search.view(&tree, index).unwrap()) {
                run.expect(&moment.view, moment.view.beat.lines.unwrap().python);
                if moment.view.event == "shoot" {
                    let moves: Vec<Move> = moment.line.iter().copied().map(Move::Shot).collect();
                    let replay = Replay::new(puzzle, &moves).unwrap();
                    let steps =
                        replay.steps().iter().enumerate().filter(|(_, step)| step.id.move_number == moves.len());
                    for (index, _) in steps {
                        run.expect_step(puzzle, &replay, index, &line_of);
                    }
                    assert_eq!(&moment.view.board, replay.final_board());
                }
            }
            assert_eq!(run.0.map(|event| event.line).collect::<Vec<_>>(), [source.lines().count()]);
        }
    }
}

#[test]
fn the_three_languages_have_the_same_labels_in_the_same_order_and_print_none() {
    for game in crate::cascade_games() {
        let [python, java, cpp] = [Language::Python, Language::Java, Language::Cpp].map(|language| {
            let printed = game.usual_program(language.extension()).unwrap();
            assert!(!["@", "# +", "// +"].iter().any(|mark| printed.contains(mark)), "{printed}");
            let source = labelled_source(game, language.extension());
            source.lines().filter_map(|line| Some(line.split_once('@')?.1.to_owned())).collect::<Vec<_>>()
        });
        assert_eq!((&java, &cpp), (&python, &python));
    }
}

#[test]
fn the_lit_line_is_the_one_that_changes_the_queue_in_every_language() {
    let adds = ["append(", "deque([", "add(", "push("];
    let removes = ["popleft()", "remove()", "pop()"];
    for game in crate::cascade_games() {
        for extension in ["py", "java", "cpp"] {
            for line in labelled_source(game, extension).lines() {
                let calls: &[&str] = match line.split_once('@') {
                    Some((_, "seed" | "join" | "light")) => &adds,
                    Some((_, "take")) => &removes,
                    _ => continue,
                };
                assert!(calls.iter().any(|&call| line.contains(call)), "{game:?} {extension}: {line}");
            }
        }
    }
}
