//! The judge's text, clean and as people paste it.

use chainfall::page::describe::describe;
use chainfall::{Game, Puzzle, ReadCause, ReadError, ReadOptions, Replay, judge_input, judge_output, read};

use super::{answer_line, samples};
use crate::read::puzzles_meant;

fn judges_samples(game: Game) -> Vec<Puzzle> {
    samples(game).into_iter().filter(|puzzle| describe(puzzle).has_judge_input).collect()
}

fn puzzles_in(text: &str, game: Option<Game>) -> Result<Vec<Puzzle>, ReadError> {
    let mut options = ReadOptions::default();
    options.game = game;
    Ok(read(text.as_bytes(), &options)?.scenes().map(|scene| scene.puzzle).collect())
}

#[test]
fn a_games_input_is_detected_or_else_the_game_is_offered() {
    for &game in Game::ALL {
        for puzzle in judges_samples(game) {
            let text = judge_input(std::slice::from_ref(&puzzle));
            assert_eq!(puzzles_in(&text, Some(game)), Ok(vec![puzzle.clone()]), "{text}");
            match puzzles_in(&text, None) {
                Err(ReadError { cause: ReadCause::SeveralGames { games }, .. }) => assert!(games.contains(&game)),
                detected => assert_eq!(detected, Ok(vec![puzzle]), "{text}"),
            }
        }
    }
}

#[test]
fn several_cases_are_read_in_order() {
    for &game in Game::ALL {
        let puzzles = judges_samples(game);
        assert_eq!(puzzles_in(&judge_input(&puzzles), Some(game)).as_ref(), Ok(&puzzles));
        let three = judge_input(&puzzles[..3]);
        assert_eq!(
            puzzles_meant(three.as_bytes(), &ReadOptions::default(), game).as_deref(),
            Ok(&puzzles[..3]),
            "{three}"
        );
    }
}

#[test]
fn the_forms_that_people_paste_mean_the_same() {
    for &game in Game::ALL {
        for puzzle in crate::sample(5, judges_samples(game).into_iter().take(12)) {
            let text = judge_input(std::slice::from_ref(&puzzle));
            let answer = judge_output(game, 1, &Replay::new(&puzzle, &answer_line(&puzzle)).unwrap());
            let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
            let forms = [
                text.replace('\n', "\r\n"),
                text.replace('\n', "\n\n"),
                text.replace(' ', "\t"),
                text.replace(' ', "\u{3000}"),
                text.replace(' ', ", "),
                text.to_lowercase(),
                each_line(&|line| format!("    {line}  ")),
                each_line(&|line| format!("// {line}")),
                each_line(&|line| format!("> {line}")),
                each_line(&|line| format!("{line} // 메모")),
                format!("예제 입력 1\n{text}예제 출력 1\n{answer}"),
                format!("Input\n{text}\nOutput\n{answer}"),
                format!("{text}\n{answer}"),
                format!("```\n{text}```\nWhy is this wrong?"),
                format!("data = \"\"\"{text}\"\"\""),
                format!("String input = \"{}\";", text.replace('\n', "\\n")),
            ];
            let clean = puzzles_in(&text, None).map_err(|error| error.cause);
            for form in forms {
                // Decoration never makes a question of a text that was clear.
                let detected = puzzles_in(&form, None).map_err(|error| error.cause);
                assert_eq!(detected, clean, "{form}");
                assert_eq!(puzzles_in(&form, Some(game)), Ok(vec![puzzle.clone()]), "{form}");
            }
        }
    }
}

#[test]
fn a_damaged_row_is_refused_by_its_line() {
    for game in crate::cascade_games() {
        for puzzle in judges_samples(game).into_iter().take(3) {
            let text = judge_input(std::slice::from_ref(&puzzle));
            let lines: Vec<&str> = text.lines().collect();
            let index = lines.len() - 2;
            let without_last_cell = lines[index][..lines[index].len() - 1].trim_end_matches(['-', ' ']);
            let space = if lines[index].contains(' ') { " " } else { "" };
            let error_with = |row: &str| {
                let damaged = [&lines[..index], &[row], &lines[index + 1..]].concat().join("\n");
                puzzles_in(&damaged, None).expect_err(&damaged)
            };
            let width = puzzle.board().width();
            let short = error_with(without_last_cell);
            assert_eq!(
                (short.line, short.cause),
                (Some(index + 1), ReadCause::RowLength { found: width - 1, expected: width })
            );
            let bad = error_with(&format!("{without_last_cell}{space}?"));
            assert_eq!(
                (bad.line, bad.cause),
                (Some(index + 1), ReadCause::BadCell { game, cell: width, found: "?".into() })
            );
            assert!(puzzles_in(&lines[..=index].join("\n"), None).is_err(), "{text}");
            assert!(puzzles_in(&[&lines[..=index], &lines[index..]].concat().join("\n"), None).is_err(), "{text}");
        }
    }
}

#[test]
fn naming_another_game_is_refused() {
    for &game in Game::ALL {
        let text = judge_input(&judges_samples(game)[..1]);
        let offered = match puzzles_in(&text, None) {
            Err(ReadError { cause: ReadCause::SeveralGames { games }, .. }) => games,
            _ => vec![game],
        };
        // Once they are named, these two take any size, and so take many grids of digits.
        let takes_any_grid = |other: Game| matches!(other, Game::Mooyo | Game::Puyo) && game.is_simulation();
        for &other in Game::ALL.iter().filter(|&&other| !offered.contains(&other) && !takes_any_grid(other)) {
            assert!(puzzles_in(&text, Some(other)).is_err(), "{other:?}\n{text}");
        }
    }
}
