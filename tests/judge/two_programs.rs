//! Comparing the recordings of two programs for a problem that the engine does not know. It needs `python3` on PATH.

use chainfall::Cell;
use chainfall::diagnosis::{Parting, RecordingPair, RunsToCompare, Seen, compare_runs};

use super::recordings::{line_of, record};

/// Each round, every row slides right, and then the top row gains 1.
const RIGHT: &str = "
rounds = int(input())
grid = [list(map(int, input().split())) for _ in range(3)]
def slide():
    for r in range(3):
        grid[r] = grid[r][-1:] + grid[r][:-1]
def rain():
    for c in range(4):
        grid[0][c] += 1
for _ in range(rounds):
    slide()
    rain()
print(grid)
";

/// The same, by columns, counted from 1, in an array that is too large.
const OTHER: &str = "
rounds = int(input())
a = [[0] * 9 for _ in range(9)]
for y in range(1, 4):
    for x, value in enumerate(input().split(), 1):
        a[x][y] = int(value)
def shift():
    for y in range(1, 4):
        last = a[4][y]
        for x in range(4, 1, -1):
            a[x][y] = a[x - 1][y]
        a[1][y] = last
def water():
    for x in range(1, 5):
        a[x][1] = a[x][1] + 1
for _ in range(rounds):
    shift()
    water()
print([[a[x][y] for x in range(1, 5)] for y in range(1, 4)])
";

const DIFFERING: &str = "3\n1 2 3 8\n4 5 6 7\n2 0 9 1\n";
const AGREEING: &str = "2\n1 0 3 2\n4 5 6 7\n2 1 1 5\n";

fn compared(right: &str, theirs: &str, agreeing: Option<&str>) -> Parting {
    let pair = |input| {
        let [right, theirs] = [right, theirs].map(|source| record(source, &[(input, [2, 30])]).remove(0).1);
        RecordingPair { right, theirs }
    };
    compare_runs(&RunsToCompare { differing: pair(DIFFERING), agreeing: agreeing.map(pair) })
}

#[test]
fn the_first_board_that_is_never_reached_is_shown_with_both_lines() {
    let theirs = OTHER.replace("a[x][1] + 1", "(a[x][1] + 1) % 10");
    let Parting::Parted { right_name, their_name, is_confirmed, right_lines, finding, .. } =
        compared(RIGHT, &theirs, Some(AGREEING))
    else {
        panic!("no parting");
    };
    assert_eq!((&*right_name, &*their_name, is_confirmed), ("grid", "a", true));
    assert_eq!((right_lines, &finding.lines), (vec![line_of(RIGHT, "+= 1")], &vec![line_of(&theirs, "% 10")]));
    // The 8 becomes 10 in the second round.
    assert_eq!((finding.seen, &finding.cells[..]), (Seen::Differs, &[Cell { row: 0, col: 1 }][..]));
    assert_eq!(finding.right.unwrap().cells()[..4], [5, 10, 3, 4]);
}

#[test]
fn a_wrong_number_is_not_taken_for_a_mark_of_its_own() {
    let theirs = OTHER.replace("a[x][1] + 1", "a[x][1] + 1 if a[x][1] < 10 else 50");
    let Parting::Parted { finding, .. } = compared(RIGHT, &theirs, Some(AGREEING)) else { panic!("no parting") };
    assert_eq!(finding.lines, [line_of(&theirs, "else 50")]);
    assert!(finding.theirs.unwrap().cells().contains(&50));
}

#[test]
fn a_stage_that_the_two_were_never_seen_to_share_is_not_confirmed() {
    let theirs = OTHER.replace("a[1][y] = last", "a[1][y] = 0");
    let Parting::Parted { is_confirmed, finding, .. } = compared(RIGHT, &theirs, None) else { panic!("no parting") };
    assert_eq!((is_confirmed, &*finding.function), (false, "shift"));
}

#[test]
fn no_place_is_shown_if_the_boards_agree_or_cannot_be_compared() {
    let misprinting = OTHER.replace("print(", "print(0, ");
    assert!(matches!(compared(RIGHT, &misprinting, Some(AGREEING)), Parting::SameBoards { .. }));
    assert!(matches!(compared(OTHER, RIGHT, Some(AGREEING)), Parting::SameBoards { .. }));
    assert_eq!(compared(RIGHT, "print(len(input()))", None), Parting::NoGrid);
}

#[test]
fn a_board_in_values_of_its_own_is_compared() {
    let letters = RIGHT.replace("list(map(int, input().split()))", "[chr(97 + int(it)) for it in input().split()]");
    let theirs = OTHER.replace("a[1][y] = last", "a[1][y] = a[4][y]");
    let Parting::Parted { is_text, finding, .. } = compared(&letters.replace("+= 1", "= 'z'"), &theirs, None) else {
        panic!("no parting");
    };
    assert_eq!((is_text, finding.lines), (true, vec![line_of(&theirs, "a[1][y] = a[4][y]")]));
}

#[test]
fn two_flood_fills_part_in_their_visited_cells() {
    let right = "
rounds = int(input())
seen = [[False] * 4 for _ in range(3)]
def fill(r, c):
    seen[r][c] = True
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= y < rounds and 0 <= x < 4 and not seen[y][x] and (y, x) not in ((0, 0), (1, 0), (1, 2), (1, 3), (2, 3)):
            fill(y, x)
fill(0, 1)
print(seen)
";
    let theirs = right.replace(", (r, c - 1)", "");
    let Parting::Parted { finding, is_boolean, .. } = compared(right, &theirs, Some(AGREEING)) else {
        panic!("no parting")
    };
    assert!(is_boolean);
    assert_eq!((&finding.unchanged[..], &*finding.function), (&[Cell { row: 2, col: 0 }][..], "fill"));
}
