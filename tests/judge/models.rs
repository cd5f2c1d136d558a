//! The models of the known mistakes.

use chainfall::Game;
use chainfall::diagnosis::{Answer, Flaw, Run, check_answers, written};
use chainfall::test_cases::test_inputs;

/// What the console shows of a program with this flaw.
fn run(game: Game, flaw: Flaw, input: &str) -> Run {
    let mut answers: Vec<Answer> = Vec::new();
    let mut ending = None;
    let mut options = chainfall::ReadOptions::default();
    options.game = Some(game);
    for scene in chainfall::read(input.as_bytes(), &options).unwrap().scenes() {
        match flaw.answer(&scene.puzzle, answers.last()).unwrap() {
            Answer::Initial => answers.push(Answer::Number { value: i32::MAX }),
            Answer::Crash => ending = Some("Segmentation fault"),
            Answer::Hang => ending = Some("^C"),
            answer => answers.push(answer),
        }
        if ending.is_some() {
            break;
        }
    }
    let mut run = Run::new(input, written(game, &answers) + ending.unwrap_or("Process finished with exit code 0"));
    run.options = options;
    run
}

/// Every variant of every mistake gets some board of the page wrong, and the inputs asked for then lead to its name.
#[test]
fn the_pages_boards_expose_every_mistake() {
    let mut missed = Vec::new();
    for game in crate::cascade_games() {
        let inputs = test_inputs(game);
        for flaw in crate::sample(6, Flaw::all(game)) {
            let mut runs: Vec<Run> = inputs.iter().map(|input| run(game, flaw, input)).collect();
            let mut verdict = check_answers(&runs).unwrap();
            while let Some(next) = verdict.next.filter(|_| runs.len() < inputs.len() + 5) {
                runs.push(run(game, flaw, &next));
                verdict = check_answers(&runs).unwrap();
            }
            if !verdict.suspects.iter().any(|suspect| suspect.mistake == flaw.mistake) {
                missed.push((game, flaw.mistake.id, flaw.variant, verdict.wrong.is_some()));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}
