//! Source code is no board, though a board may stand in its comments or strings.

use chainfall::generate::examples;
use chainfall::page::describe::describe;
use chainfall::{Game, ReadCause, ReadOptions, judge_input, read};

use super::{named, puzzles_meant};

/// Lines of programs that are like the rows of one game or another.
const LOOKALIKES: [&str; 16] = [
    "INPUT();\nSOLVE();",
    "    INIT;\n    PLAY;\n    SHOW;",
    "for a in range(1, 4):\n    for b in range(3):\n        pass",
    "push(1, 2);\npush(1);",
    "dx = [-1, 1]\ndy = [0, 1]",
    "int turn[3][3] = {\n  {-1, 0, 1},\n  {0, 1, 0},\n  {1, 0, -1}\n};",
    "shapes = [(2, 2), (1, 1), (0, 1)]",
    "int order[3][3] = {{1, 3, 2}, {0, 1, 2}, {2, 1, 0}};",
    "n, m = 1, 1\nseen = [1]",
    "enum Colour {\n  RED,\n  GRN,\n  BLU\n};",
    "names = [\"NORTH\", \"SOUTH\"]",
    "char colours[] = {'R', 'G', 'B', 'P', 'Y'};",
    "// TODO\n// NOTE",
    "# BFS\n# DFS",
    "// 1 2 3\n// 4 5 6\n// 7 8 9",
    "n, m = 2, 5\nbreak;\nbreak;",
];

fn usual_programs(game: Game) -> impl Iterator<Item = String> {
    ["py", "java", "cpp", "js"].into_iter().filter_map(move |extension| game.usual_program(extension))
}

#[test]
fn a_program_has_no_board_in_any_game() {
    let with_lookalikes = LOOKALIKES.map(|lines| format!("void main() {{\n{lines}\nprint(answer);\n}}"));
    for program in crate::sample(7, Game::ALL.iter().copied().flat_map(usual_programs)).chain(with_lookalikes) {
        for options in Game::ALL.iter().copied().map(named).chain([ReadOptions::default()]) {
            let cause = read(program.as_bytes(), &options).expect_err(&program).cause;
            assert_eq!(cause, ReadCause::NoBoard, "{:?}\n{program}", options.game);
        }
    }
}

#[test]
fn a_board_in_a_programs_comment_or_string_is_read() {
    for game in Game::ALL {
        let own_programs: Vec<String> = usual_programs(*game).collect();
        let own_programs = &own_programs;
        let mut puzzles = examples().into_iter().map(|example| example.puzzle);
        let puzzle = puzzles.find(|puzzle| puzzle.game() == *game && describe(puzzle).has_judge_input).unwrap();
        let text = judge_input(std::slice::from_ref(&puzzle));
        let commented = |mark: &str| text.lines().map(|line| format!("{mark} {line}\n")).collect::<String>();
        let forms = [
            commented("//"),
            commented("#"),
            format!("/*\n{text}*/\n"),
            format!("sample = '''{text}'''\n"),
            format!("run(new StringReader({text:?}));\n"),
        ];
        let pairs = own_programs.iter().flat_map(|program| forms.iter().map(move |form| (program, form)));
        for (program, form) in crate::sample(4, pairs) {
            for source in [format!("{program}{form}"), format!("{form}{program}{}", LOOKALIKES.join("\nstep();\n"))] {
                assert_eq!(
                    puzzles_meant(source.as_bytes(), &ReadOptions::default(), *game),
                    Ok(vec![puzzle.clone()]),
                    "{source}"
                );
            }
        }
    }
}
