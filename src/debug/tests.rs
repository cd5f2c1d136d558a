use super::mistake::{Flaw, Fuel};
use super::output::written;
use super::{Answer, Run, check_answers, test_inputs};
use crate::{Game, ReadOptions, read};

/// Every variant of every mistake gets some board of the page wrong, and is then a suspect.
#[test]
fn the_pages_boards_expose_every_mistake() {
    let mut missed = Vec::new();
    for &game in Game::ALL {
        let inputs = test_inputs(game);
        for flaw in Flaw::all(game) {
            let run = |input: &String| {
                let mut answers: Vec<Answer> = Vec::new();
                for scene in read(input.as_bytes(), &ReadOptions::default()).unwrap().scenes() {
                    match flaw.predict(&scene.puzzle, answers.last(), &mut Fuel::full()).unwrap().answer {
                        Answer::Initial => answers.push(Answer::Number { value: i32::MAX }),
                        Answer::Crash => return Run::new(input, written(game, &answers) + "Segmentation fault"),
                        Answer::Hang => break,
                        answer => answers.push(answer),
                    }
                }
                Run::new(input, written(game, &answers))
            };
            let verdict = check_answers(&inputs.iter().map(run).collect::<Vec<Run>>()).unwrap();
            if verdict.first.is_none() || !verdict.suspects.iter().any(|suspect| flaw.is(suspect.mistake)) {
                missed.push((game, flaw.mistake.id, flaw.variant, verdict.first.is_some()));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}
