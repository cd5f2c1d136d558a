//! Test boards, verdicts and the comparison of prints, tried on programs written apart from the engine.

mod answers;
mod any_problem;
mod boards;
mod driver;
mod models;
mod naming;
mod own_problem;
mod prints;
mod recordings;
mod stress_test;
#[path = "../stress/student.rs"]
mod student;
mod time_limits;
mod two_programs;

use chainfall::{Game, Puzzle, ReadOptions, read};

const GAMES: [Game; 3] = [Game::Bricks, Game::Mooyo, Game::Puyo];

fn puzzles(input: &str) -> Vec<Puzzle> {
    read(input.as_bytes(), &ReadOptions::default()).unwrap().scenes().map(|scene| scene.puzzle).collect()
}

/// What the student's program prints.
fn output(game: Game, bug: &str, input: &str) -> String {
    student::Student::new(bug).answer(&format!("{game:?}").to_lowercase(), input)
}
