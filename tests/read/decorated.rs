//! Pastes from blogs, chats and Markdown, in every game.

use chainfall::generate::examples;
use chainfall::{Game, Note, Puzzle, ReadCause, ReadOptions, Remark, judge_input, read};

use super::{named, puzzles_in, puzzles_meant};

type Decoration = fn(&[&str]) -> String;

fn each(lines: &[&str], change: impl Fn(usize, &str) -> String) -> String {
    lines.iter().zip(1..).map(|(line, number)| change(number, line) + "\n").collect()
}

fn as_cells(line: &str) -> Vec<String> {
    let is_packed = !line.contains(' ') && line.len() > 2;
    if is_packed { line.chars().map(String::from).collect() } else { line.split(' ').map(String::from).collect() }
}

const DECORATIONS: [(&str, Decoration); 32] = [
    ("tabbed numbers", |lines| each(lines, |number, line| format!("{number}\t{line}"))),
    ("numbers from 17", |lines| each(lines, |number, line| format!("  {}  {line}", number + 16))),
    ("padded numbers", |lines| each(lines, |number, line| format!("{number:02} | {line}"))),
    ("glued numbers", |lines| each(lines, |number, line| format!("{number}{line}"))),
    ("a numbered list", |lines| each(lines, |number, line| format!("{number}. {line}"))),
    ("a lazy list", |lines| each(lines, |_, line| format!("1. {line}"))),
    ("numbers above", |lines| each(lines, |number, _| number.to_string()) + &lines.join("\n") + "\ncs"),
    ("bullets", |lines| each(lines, |_, line| format!("- {line}"))),
    ("quoted bullets", |lines| each(lines, |_, line| format!("> • {line}"))),
    ("bold", |lines| each(lines, |_, line| format!("**{line}**\\"))),
    ("br endings", |lines| each(lines, |_, line| format!("{line}<br />"))),
    ("one line of br", |lines| format!("<p class=\"x\">{}</p>", lines.join("<BR>").replace(' ', "&nbsp;"))),
    ("paragraphs", |lines| each(lines, |_, line| format!("<div>\n<span>{line}</span>\n</div>"))),
    ("an HTML table", |lines| {
        each(lines, |_, line| format!("<tr>\n<td>{}</td>\n</tr>", as_cells(line).join("</td>\n<td>")))
    }),
    ("a Markdown table", |lines| {
        each(lines, |number, line| {
            format!("| {} |{}", as_cells(line).join(" | "), if number == 3 { "\n|---|:-:|" } else { "" })
        })
    }),
    ("a drawn table", |lines| each(lines, |_, line| format!("├───┼───┤\n│ {} │", as_cells(line).join(" │ ")))),
    ("a phone's chat", |lines| format!("[민수] [오후 10:15] {}", lines.join("\n"))),
    ("an exported chat", |lines| format!("2025. 1. 9. 오전 9:05, 민수 : {}", lines.join("\n"))),
    ("a message a line", |lines| each(lines, |_, line| format!("min: {line}"))),
    ("a label", |lines| format!("Input: {}", lines.join("\n"))),
    ("a remark on a row", |lines| {
        each(lines, |number, line| format!("{line}{}", if number == 4 { " (여기가 터짐)" } else { "" }))
    }),
    ("comments within", |lines| {
        each(lines, |number, line| format!("{line}{}", if number == 2 { "\n// 1 2\n// 3 4" } else { "" }))
    }),
    ("a problem page", |lines| {
        let head = "제목\n시간 제한 메모리 제한\n1 초 256 MB 31337 12345\n0 0 1 1 0\n1 1 1 1 2\n입력\n첫째 줄에 2 3 처럼 주어진다.\n출력\n답을 출력한다.";
        format!("{head}\n예제 입력 1 복사\n{}\n예제 출력 1 복사\n7\n힌트\n1 1 1 1 2\n0 0 1 1 0", lines.join("\n"))
    }),
    ("circled numbers", |lines| each(lines, |_, line| format!("① {line}"))),
    ("numbers in brackets", |lines| each(lines, |number, line| format!("({number}) {line}"))),
    ("Korean row numbers", |lines| each(lines, |number, line| format!("{number}행 {line}"))),
    ("a chat's log", |lines| each(lines, |_, line| format!("[12:30] <min> {line}"))),
    ("a mention", |lines| format!("@min {}", lines.join("\n"))),
    ("an answer after the last line", |lines| format!("{} -> 답 3", lines.join("\n"))),
    ("a cell of a table", |lines| format!("| 입력 | 출력 |\n|---|---|\n| {} | 3 |", lines.join("<br>"))),
    ("slashes", |lines| lines.join(" / ")),
    ("numbers and br", |lines| each(lines, |number, line| format!("{number}) {line}<br>"))),
];

/// Two of each game.
fn judge_puzzles() -> Vec<Puzzle> {
    let reads_back = |puzzle: &Puzzle| {
        let text = judge_input(std::slice::from_ref(puzzle));
        text.lines().count() > 3
            && puzzles_meant(text.as_bytes(), &ReadOptions::default(), puzzle.game())
                .is_ok_and(|read| read == [puzzle.clone()])
    };
    let all: Vec<Puzzle> = examples().into_iter().map(|example| example.puzzle).filter(reads_back).collect();
    let chosen: Vec<Puzzle> = Game::ALL
        .iter()
        .flat_map(|&game| all.iter().filter(move |puzzle| puzzle.game() == game).take(2).cloned())
        .collect();
    assert_eq!(chosen.len(), 2 * Game::ALL.len());
    chosen
}

#[test]
fn every_decoration_comes_off_every_game() {
    let mut faults = Vec::new();
    for puzzle in judge_puzzles() {
        let clean = judge_input(std::slice::from_ref(&puzzle));
        for (name, decorate) in DECORATIONS {
            let text = decorate(&clean.lines().collect::<Vec<_>>());
            for options in [ReadOptions::default(), named(puzzle.game())] {
                let found = puzzles_meant(text.as_bytes(), &options, puzzle.game());
                if found != Ok(vec![puzzle.clone()]) {
                    faults.push(format!(
                        "{:?}, {name}, {:?}: {:?}",
                        puzzle.game(),
                        options.game,
                        found.map(|all| all.len())
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn same(decorated: &str, clean: &str) {
    let [found, expected] = [decorated, clean].map(|text| puzzles_in(text.as_bytes(), &ReadOptions::default()));
    assert_eq!(found, Ok(expected.unwrap()), "{decorated}");
}

#[test]
fn named_numbers_go_by_their_letters() {
    let rows = "1 0 2\n2 1 1\n3 1 1\n";
    for header in ["N = 2, W = 3, H = 3", "W=3 H=3 N=2", "T: 1\nh: 3\nw: 3\nn: 2", "입력 (N=2, W=3, H=3)"] {
        same(&format!("{header}\n{rows}"), &format!("2 3 3\n{rows}"));
    }
    same("K=2 N=1\n1100000000", "1 2\n1100000000");
    same("m=2, n=3\nAAB\nAAC", "2 3\nAAB\nAAC");
    same("int n = 3, m = 2;\nAAB\nAAC", "2 3\nAAB\nAAC");
    same("m = 2; n = 3; board = ['AAB', 'AAC']", "2 3\nAAB\nAAC");
    same("solution(m=2, n=3, board=['AAB', 'AAC'])", "2 3\nAAB\nAAC");
    same("W, H, N = 3, 3, 2\n[[1, 0, 2], [2, 1, 1], [3, 1, 1]]", &format!("2 3 3\n{rows}"));
    same("const [N, W, H] = [2, 3, 3];\n102\n211\n311", &format!("2 3 3\n{rows}"));
    same(&format!("N = 2\nW = 3\nH = 3\n{rows}"), &format!("2 3 3\n{rows}"));
    same("N=2 M=4\n1 -1\n0 1", "2 4\n1 -1\n0 1");
}

#[test]
fn a_minus_that_a_blog_set_in_type_is_no_bullet() {
    for minus in ['–', '—', '−'] {
        same(&format!("3 3\n{minus}1 1 1\n2 2 3\n3 1 -1"), "3 3\n-1 1 1\n2 2 3\n3 1 -1");
    }
}

#[test]
fn a_table_loses_its_rulers() {
    let table = "1\n1 3 2\n|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 0 | 2 | 0 |\n| 1 | 1 | 1 | 3 |";
    same(table, "1\n1 3 2\n0 2 0\n1 1 3");
}

#[test]
fn a_row_with_text_is_read_or_named_and_never_dropped() {
    let above = "......\n".repeat(11);
    for options in [ReadOptions::default(), named(Game::Puyo)] {
        for row in ["RRYGG. 답: 3", "RRYGG.답:3", "RRYGG. => 3", "last: RRYGG.", "RRYGG.(3)", "RRYGG. 3"] {
            let input = read(format!("{above}{row}").as_bytes(), &options).unwrap();
            assert_eq!(input.scene(0).unwrap().puzzle.board().cells()[66..], [1, 1, 4, 2, 2, 0], "{row}");
            let is_named = |note: &Note| {
                matches!(note.remark, Remark::SkippedBeside { .. } | Remark::SkippedAnswer { .. })
                    && note.line == Some(12)
            };
            assert!(input.notes().iter().any(is_named), "{row}: {:?}", input.notes());
        }
        let error = read(format!("{above}RRYGG.. 답: 3").as_bytes(), &options).unwrap_err();
        assert_eq!((error.line, error.cause), (Some(12), ReadCause::RowLength { found: 7, expected: 6 }));
    }
}

#[test]
fn a_fault_under_decoration_has_the_line_that_the_user_sees() {
    let error = read(b"1. 1\n2. 1 3 2\n---\n3. 0 2 0\n4. 1 x 3", &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().starts_with("line 5: found \"x\" as cell 2"), "{error}");
}

#[test]
fn good_cases_before_a_sketch_can_be_taken_alone() {
    let case = "1 3 2\n0 2 0\n1 1 3\n";
    let puyo = "......\n".repeat(11) + "RRYGG.\n";
    for (good, rest) in [
        (format!("2\n{case}{case}"), "\n0 0 0\n1 0 3"),
        (format!("2\n{case}"), "1 3 2\n0 2 0"),
        (format!("3\n{case}{case}"), "1 3 2\n0 2 0\n1 1"),
        (format!("3\n{case}{case}"), "1 3 2\n0 2\n1 1 3"),
        (format!("1\n{case}"), "after the shot:\n0 0 0\n1 0 3"),
        (puyo, "\n.G\nGGG"),
    ] {
        let (text, mut options) = (format!("{good}{rest}"), ReadOptions::default());
        let part = read(text.as_bytes(), &options).unwrap_err().good.expect(&text);
        let expected = puzzles_in(good.as_bytes(), &options).unwrap();
        options.last_line = Some(part.last_line);
        assert_eq!((part.cases, puzzles_in(text.as_bytes(), &options).unwrap()), (expected.len(), expected));
    }
    // A row too many may be the fault of the header, so nothing is offered.
    assert_eq!(read(format!("1\n{case}1 0 3").as_bytes(), &ReadOptions::default()).unwrap_err().good, None);
}
