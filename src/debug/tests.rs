use super::wrong::{self, Fuel};
use super::{Answer, Run, check_answers, test_inputs};
use crate::{Game, ReadOptions, board_text, read};

/// Every variant of every mistake gets some board of the page wrong, and is then a suspect.
#[test]
fn the_pages_boards_expose_every_mistake() {
    let mut missed = Vec::new();
    for game in [Game::Bricks, Game::Mooyo, Game::Puyo] {
        let inputs = test_inputs(game);
        for flaw in wrong::flaws(game) {
            let run = |input: &String| {
                let (mut output, mut last) = (String::new(), None);
                for (scene, case) in read(input.as_bytes(), &ReadOptions::default()).unwrap().scenes().zip(1..) {
                    let answer = wrong::predict(flaw, &scene.puzzle, last.as_ref(), &mut Fuel::full()).unwrap().answer;
                    output += &match &answer {
                        Answer::Number { value } if game == Game::Bricks => format!("#{case} {value}\n"),
                        Answer::Number { value } => format!("{value}\n"),
                        Answer::Initial => format!("#{case} {}\n", i32::MAX),
                        Answer::Board { board } => board_text(game, board),
                        Answer::Crash => return Run::new(input, output + "Segmentation fault"),
                        _ => break,
                    };
                    last = Some(answer);
                }
                Run::new(input, output)
            };
            let verdict = check_answers(&inputs.iter().map(run).collect::<Vec<Run>>()).unwrap();
            if verdict.first.is_none() || !verdict.suspects.iter().any(|suspect| flaw.is(suspect.mistake)) {
                missed.push((game, flaw, verdict.first.is_some()));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}
