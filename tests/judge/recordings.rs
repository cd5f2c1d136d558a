//! Analysing recordings of real Python programs, in the styles that students write. It needs `python3` on PATH.

use std::io::Write;
use std::process::{Command, Stdio};

use chainfall::diagnosis::{Analysis, Part, Recorded, Seen, analyse};
use chainfall::judge::Ran;
use chainfall::test_cases::test_cases;
use chainfall::{Event, Game, ReadOptions};
use serde_json::json;

/// Round 1 pops the 1s. The 2s then fall together and pop, and the 3 stays.
const MOOYO: &str = "3 3\n2000000000\n1230000000\n1120000000\n";
const BRICKS: &str = "1\n2 4 3\n1 0 0 0\n4 1 0 2\n1 1 1 1\n";

/// Each input comes with the width and height of its board.
pub(super) fn record(source: &str, inputs: &[(&str, [usize; 2])]) -> Vec<(Ran, String)> {
    let mut python = Command::new("python3");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mutation/run.py"));
    let mut python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("python3 on PATH");
    let mut requests = json!({ "source": source }).to_string();
    for (input, size) in inputs {
        requests += &format!("\n{}", json!({ "input": input, "seconds": 1, "size": size }));
    }
    python.stdin.take().unwrap().write_all(requests.as_bytes()).unwrap();
    let printed = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    printed.lines().skip(1).map(|reply| serde_json::from_str(reply).unwrap()).collect()
}

fn recordings(game: Game, source: &str, inputs: &[String]) -> Vec<Recorded> {
    let mut options = ReadOptions::default();
    options.game = Some(game);
    let size = |input: &str| {
        let board =
            chainfall::read(input.as_bytes(), &options).unwrap().scenes().last().unwrap().puzzle.board().clone();
        [board.width(), board.height()]
    };
    let sized: Vec<_> = inputs.iter().map(|input| (input.as_str(), size(input))).collect();
    let recorded =
        |((ran, recording), input): (_, &String)| Recorded { game, input: input.clone(), ran: Some(ran), recording };
    record(source, &sized).into_iter().zip(inputs).map(recorded).collect()
}

fn analysed(game: Game, source: &str, input: &str) -> Analysis {
    analyse(&recordings(game, source, &[input.to_owned()])[0]).unwrap()
}

pub(super) fn line_of(source: &str, text: &str) -> u32 {
    source.lines().position(|line| line.contains(text)).unwrap_or_else(|| panic!("no {text}")) as u32 + 1
}

fn changed(game: Game, old: &str, new: &str) -> String {
    let right = game.usual_program("py").unwrap();
    assert!(right.contains(old), "{old}");
    right.replacen(old, new, 1)
}

#[test]
fn each_stage_is_named_with_its_function_and_line() {
    use Game::{Bricks, Mooyo};
    for (game, old, new, part, seen, function, line) in [
        (Mooyo, "list(input().strip())", "['0', *input()[1:]]", Part::Read, Seen::Misread, "", Some("board = [")),
        (Mooyo, "size < k", "size < 1", Part::Remove, Seen::Differs, "", Some("board[r][c] = ")),
        (Mooyo, "size < k", "size <= k + 1", Part::Remove, Seen::Unchanged, "find_groups", None),
        (Mooyo, "= board[read][c]", "= '9'", Part::Fall, Seen::Differs, "fall", Some("board[write][c] = ")),
        (Mooyo, "    fall()\n", "", Part::Fall, Seen::Unchanged, "", None),
        (Mooyo, "join, board)", "join, board[::-1])", Part::Print, Seen::OtherBoardPrinted, "", None),
        (Mooyo, "nr < n", "nr <= n", Part::Stopped, Seen::Crash, "group_at", Some("!= colour")),
        (Mooyo, "if not going:", "if False:", Part::Stopped, Seen::Hang, "", Some("while True")),
        (Bricks, "for col in range(w)", "for col in range(1, w)", Part::Search, Seen::BestNotReached, "", None),
        (Bricks, "{best}", "{best + 1}", Part::Search, Seen::BestReached, "", None),
        (Bricks, "#{case} ", "# {case} ", Part::Print, Seen::WrongForm, "", None),
    ] {
        let source = changed(game, old, new);
        let found = analysed(game, &source, if game == Mooyo { MOOYO } else { BRICKS }).finding.expect(new);
        assert_eq!((found.part, found.seen, &*found.function), (part, seen, function), "{new}");
        assert_eq!(found.lines, Vec::from_iter(line.map(|text| line_of(&source, text))), "{new}");
    }
}

#[test]
fn cells_that_stay_are_laid_at_the_function_that_passed_them_by() {
    let source = changed(Game::Bricks, "range(1, power)", "range(2, power)");
    let found = analysed(Game::Bricks, &source, BRICKS).finding.unwrap();
    assert_eq!((found.part, &found.unchanged), (Part::Remove, &found.cells));
    assert_eq!(found.passed_by.map(|span| (span.function, span.is_loop)), Some(("shoot".to_owned(), false)));
}

#[test]
fn a_fall_that_moves_nothing_is_named_though_a_right_run_ends_with_it() {
    let source = changed(Game::Shark, "range(n - 1, -1, -1)", "range(n - 1, 0, -1)");
    let found = analysed(Game::Shark, &source, "3 3\n3 1 1\n2 1 3\n-1 2 3\n").finding.unwrap();
    assert_eq!((found.part, &*found.function), (Part::Fall, "fall"));
}

#[test]
fn a_board_that_never_changes_is_shown_as_it_is() {
    let playback =
        analysed(Game::Tomatoes, "input()\nbox = [input().split() for _ in range(2)]\nprint(0)", "2 2\n0 1\n0 0\n")
            .playback;
    assert!(playback.theirs.iter().any(|&[_, cell, value, _]| (cell, value) == (1, 1)), "{playback:?}");
}

#[test]
fn a_blank_grid_is_not_the_source_of_a_blank_board() {
    let source = "n, k = map(int, input().split())
rows = [list(input()) for _ in range(n)]
seen = [[0] * 10 for _ in range(n)]
rows[0][0] = '0'
print(''.join(rows[0]))";
    assert_eq!(analysed(Game::Mooyo, source, "1 2\n1000000000\n").finding.unwrap().lines, [4]);
}

#[test]
fn a_search_may_have_its_own_mark_for_a_new_wall() {
    let source = "from itertools import combinations
n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
for walls in combinations([(r, c) for r in range(n) for c in range(m) if lab[r][c] == 0], 3):
    copy = [row[:] for row in lab]
    for r, c in walls:
        copy[r][c] = 3
print(-1)";
    let found = analysed(Game::Lab, source, "3 3\n2 2 2\n2 2 0\n0 0 0\n").finding.unwrap();
    assert!(!found.lines.contains(&7), "{found:?}");
}

#[test]
fn the_line_that_copies_a_board_is_no_suspect() {
    let source = "n, k = map(int, input().split())
rows = [list(input()) for _ in range(n)]
after = [row[:] for row in rows]
after[0][0] = '0'
rows = after
print(''.join(rows[0]))";
    assert_eq!(analysed(Game::Mooyo, source, "1 2\n1120000000\n").finding.unwrap().lines, [4]);
}

#[test]
fn a_shot_that_removes_nothing_is_named_though_another_gives_a_right_board() {
    let source = changed(Game::Bricks, "    board[row][col] = 0", "    pass");
    for input in ["1\n1 2 2\n0 0\n2 1\n", "1\n1 2 2\n0 0\n1 2\n"] {
        let found = analysed(Game::Bricks, &source, input).finding.unwrap();
        assert_eq!((found.part, &*found.function), (Part::Remove, "shoot"), "{input}");
    }
}

#[test]
fn a_stage_that_changes_nothing_is_blamed_on_the_function_that_did_it_before() {
    // Gravity works in round 1, and skips the only column that should fall in round 2.
    let source = changed(Game::Mooyo, "for c in range(10):\n        write", "for c in range(2):\n        write");
    let source = source.replace("    fall()\n", "    find_groups()\n    fall()\n");
    let found = analysed(Game::Mooyo, &source, MOOYO).finding.unwrap();
    assert_eq!((found.part, found.seen, &*found.function), (Part::Fall, Seen::Unchanged, "fall"));
}

#[test]
fn a_blast_that_clears_its_brick_last_is_no_difference() {
    let source =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mutation/programs/bricks/arrays.py"));
    let source = source.unwrap().replace("    grid[y][x] = 0\n    broken", "    hit.append((y, x))\n    broken");
    let source = source.replace("    return broken", "    grid[y][x] = 0\n    return broken");
    let source = source.replace("grid[ny][nx] > 0", "grid[ny][nx] > 0 and (ny, nx) not in hit");
    let source = source.replace("broken = explode", "hit = globals()['hit'] = []\n                broken = explode");
    let shown = analysed(Game::Bricks, &source, "1\n2 4 2\n3 2 0 2\n1 1 2 2\n");
    assert_eq!((shown.finding, shown.doubt), (None, None));
}

#[test]
fn a_simulation_names_its_own_stage() {
    let source = changed(Game::Tomatoes, "(r + 1, c), ", "");
    let found = analysed(Game::Tomatoes, &source, "3 2\n1 0 0\n0 -1 0\n").finding.unwrap();
    assert_eq!((found.part, &*found.stage), (Part::Board, "ripen"));
    assert_eq!(found.unchanged, [chainfall::Cell { row: 1, col: 0 }]);

    // Its boards are right, but a search by cells has no break between days, so that is all that is said.
    let source = changed(Game::Tomatoes, "days = -1", "days = 0");
    assert_eq!(analysed(Game::Tomatoes, &source, "3 2\n1 0 0\n0 -1 0\n").finding.unwrap().cells, []);
}

#[test]
fn another_choice_is_told_with_the_tie_break_that_decides_it() {
    let source = include_str!("../programs/lowest_anchor.py");
    let found = analysed(Game::Shark, source, "3 3\n1 1 3\n2 3 -1\n3 2 2\n").finding.unwrap();
    assert_eq!((found.part, found.seen), (Part::Search, Seen::OtherMove));
    // The keys are the size, the rainbows, and the anchor's row and column.
    assert!(matches!(found.steps[0].event, Event::Choice { decided_by: Some(2), .. }), "{:?}", found.steps);
}

#[test]
fn a_board_that_is_right_only_in_passing_counts_for_nothing() {
    let lifting = "n, k = map(int, input().split())\nrows = [list(input()) for _ in range(n)]\nfor c in range(10):\n    cell = rows[0][c]\n    rows[0][c] = '0'\n    rows[0][c] = cell\nprint(''.join(rows[0]))";
    let found = analysed(Game::Mooyo, lifting, "1 1\n1000000000\n").finding.unwrap();
    assert_eq!((found.part, found.seen), (Part::Remove, Seen::Unchanged));
    let right = Game::Bricks.usual_program("py").unwrap();
    let source = format!("spare = [[0, 0], [0, 0]]\n{}", right.replace("col in range(w)", "col in range(w - 1)"));
    assert_eq!(analysed(Game::Bricks, &source, "1\n1 2 2\n0 0\n1 2\n").finding.unwrap().seen, Seen::BestNotReached);
}

/// Each is how a board is made from its rows, and then how a cell is read and written.
const STYLES: [(&str, &str); 7] = [
    ("[int(cell) for row in rows for cell in row]", "grid[r * 10 + c]|grid[r * 10 + c] = value"),
    ("{(r, c): int(rows[r][c]) for r in range(n) for c in range(10)}", "grid[r, c]|grid[r, c] = value"),
    ("[row for row in rows]", "int(grid[r][c])|grid[r] = grid[r][:c] + str(value) + grid[r][c + 1:]"),
    ("[[int(row[c]) for row in rows] for c in range(10)]", "grid[c][r]|grid[c][r] = value"),
    ("[[int(row[c]) for row in rows[::-1]] for c in range(10)]", "grid[c][n - 1 - r]|grid[c][n - 1 - r] = value"),
    ("[[-1] * 12] + [[-1, *map(int, row), -1] for row in rows]", "grid[r + 1][c + 1]|grid[r + 1][c + 1] = value"),
    (
        "[[int(rows[r][c]) or -7 if r < n and c < 10 else 0 for c in range(30)] for r in range(101)]",
        "max(0, grid[r][c])|grid[r][c] = value or -7",
    ),
];

#[test]
fn the_board_is_found_however_it_is_kept() {
    for (read, access) in STYLES {
        let (get, put) = access.split_once('|').unwrap();
        let right =
            include_str!("../programs/styles.py").replace("READ", read).replace("GET", get).replace("pass", put);
        let shown = analysed(Game::Mooyo, &right, MOOYO);
        assert_eq!((shown.finding, shown.doubt), (None, None), "{read}");
        let found = analysed(Game::Mooyo, &right.replace(">= k", ">= 1"), MOOYO).finding.unwrap();
        assert_eq!((found.part, found.lines), (Part::Remove, vec![line_of(&right, put)]), "{read}");
    }
}

#[test]
fn a_right_program_gets_no_difference_and_its_playback_ends_on_the_right_board() {
    // Recording a search of thousands of tries takes seconds.
    for &game in Game::ALL.iter().filter(|game| ![Game::Lab, Game::Game2048, Game::Marbles].contains(game)) {
        let path = format!("{}/benches/mutation/programs/{}/arrays.py", env!("CARGO_MANIFEST_DIR"), game.id());
        let inputs: Vec<String> = if game.is_simulation() {
            let examples = chainfall::generate::examples().into_iter().map(|example| example.puzzle);
            examples
                .filter(|puzzle| puzzle.game() == game)
                .take(1)
                .map(|puzzle| chainfall::judge_input(&[puzzle]))
                .collect()
        } else {
            test_cases(game, 9)
                .step_by(7)
                .filter_map(|test| test.within(1500))
                .take(3)
                .map(|test| test.input())
                .collect()
        };
        for source in game.usual_program("py").into_iter().chain(std::fs::read_to_string(path)) {
            for recorded in recordings(game, &source, &inputs) {
                let shown = analyse(&recorded).unwrap();
                assert_eq!((shown.finding, shown.doubt), (None, None), "{}", recorded.input);
            }
        }
    }
    let playback = analysed(Game::Mooyo, &Game::Mooyo.usual_program("py").unwrap(), MOOYO).playback;
    let mut cells = [0; 30];
    for &[_, index, value, _] in playback.theirs.iter() {
        cells[index as usize] = value;
    }
    assert_eq!(cells.iter().enumerate().filter(|cell| *cell.1 > 0).collect::<Vec<_>>(), [(22, &3)]);
}

#[test]
fn what_cannot_be_followed_is_not_guessed_at() {
    let in_a_text = "n, k = map(int, input().split())\ncells = ''.join(input() for _ in range(n))\nprint(0)";
    assert_eq!(analysed(Game::Mooyo, in_a_text, MOOYO).finding.unwrap().seen, Seen::NoBoard);
    let dawdling = format!("for _ in range(60_000):\n    pass\n{}", Game::Mooyo.usual_program("py").unwrap());
    let shown = analysed(Game::Mooyo, &dawdling.replace("size < k", "size <= k"), MOOYO);
    assert_eq!((shown.is_cut, shown.finding.unwrap().part), (true, Part::Unknown));
}

#[test]
fn a_damaged_recording_never_panics() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (game, input, slip) in
        [(Game::Mooyo, MOOYO, ("size < k", "size < 2")), (Game::Bricks, BRICKS, ("1, power", "2, power"))]
    {
        let source = game.usual_program("py").unwrap().replace(slip.0, slip.1);
        let whole = recordings(game, &source, &[input.to_owned()]).remove(0);
        for _ in 0..60 {
            let mut lines: Vec<&str> = whole.recording.lines().collect();
            for _ in 0..rng.usize(1..60) {
                let (one, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
                lines[one] = [lines[other], "X", "R 0 2 1 2 0 3", "H 0 0", "E 0", "R 9 9999", "V l x"][rng.usize(..7)];
            }
            assert!(analyse(&Recorded { recording: lines.join("\n"), ..whole.clone() }).is_ok());
        }
    }
}

#[test]
fn a_counterexample_that_will_be_recorded_is_not_symmetric() {
    use chainfall::diagnosis::StressPlan;
    use chainfall::judge::Next;

    let is_mirrored = |is_recorded| {
        let mut test = StressPlan { is_recorded, ..StressPlan::new(Game::Cheese, 1) }.start().unwrap();
        let mut elapsed_ms = 0.0;
        while let Next::Run(_) = test.next() {
            elapsed_ms += 10.0;
            test.absorb(Ran::printing("0\n0\n".to_owned()), elapsed_ms);
        }
        let Next::Done(conclusion) = test.next() else { unreachable!() };
        let board = conclusion.finding.as_ref().unwrap().wrong.puzzle.board();
        board.rows().all(|row| row.iter().eq(row.iter().rev()))
    };
    assert_eq!([false, true].map(is_mirrored), [true, false]);
}
