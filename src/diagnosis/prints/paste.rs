//! Sorting a pasted text into boards, grids to pass over, and what cannot be read.

use super::cells::{Spelling, has_numbered_letters};
use super::grid::PrintedGrid;
use super::layout::{Layout, ScoredGrids, read_grids};
use super::rows::{Gap, PrintedRow, after_row_numbers, scan};
use super::visited::find_visited;
use crate::core::sort::sort;
use crate::diagnosis::console::Console;
use crate::judge::Ending;
use crate::{Board, EMPTY, Puzzle};

/// Grids after this many are not read.
const MOST_GRIDS: usize = 2000;

/// Lines count from 1.
#[derive(Default)]
pub(super) struct Paste<'a> {
    pub(super) layout: Layout,
    /// The boards, each with its first line. The echoed input is not among them.
    pub(super) boards: Vec<(usize, Board)>,
    pub(super) echo: Option<usize>,
    pub(super) passed_over: Vec<usize>,
    pub(super) unread: Vec<usize>,
    /// The lines after the last board.
    pub(super) ending: Vec<&'a str>,
    /// Whether the program failed, or had to be stopped.
    pub(super) has_crash: bool,
}

impl<'a> Paste<'a> {
    /// The first of the `known` boards is the start.
    pub(super) fn read(puzzle: &Puzzle, text: &'a str, known: &[&Board]) -> Self {
        let Console { lines, echo, ending } = Console::read(text, std::slice::from_ref(puzzle));
        let (rows, read) = best_reading(puzzle, &lines, known);
        let (layout, mut grids) = read.map(|read| (read.layout, read.grids)).unwrap_or_default();
        let unread = left_over(&rows, &grids, puzzle.board());
        let mut paste = Self { layout, echo, unread, has_crash: ending != Ending::Done, ..Self::default() };
        paste.unread.extend(grids.get(MOST_GRIDS).map(PrintedGrid::line));
        grids.truncate(MOST_GRIDS);
        let marks = empty_letter_marks(puzzle, &mut grids, known);
        let visited = find_visited(puzzle.game(), &grids, known);
        let (mut has_letters, mut last_line) = (false, 0);
        for (grid, is_visited) in grids.into_iter().zip(visited) {
            if is_visited {
                paste.passed_over.push(grid.line());
            } else if grid.is_readable() {
                paste.layout.marked |= marks || grid.has_marks();
                has_letters |= grid.has_letters();
                last_line = *grid.lines.end();
                paste.boards.push((grid.line(), grid.board));
            } else {
                paste.unread.push(grid.line());
            }
        }
        paste.layout.numbered = has_numbered_letters(puzzle.game()) && !has_letters && !paste.boards.is_empty();
        sort(&mut paste.unread);
        paste.ending = lines[last_line..].to_vec();
        paste
    }
}

/// Reads the lines as they are, and without row numbers if that is at least as good.
fn best_reading(puzzle: &Puzzle, lines: &[&str], known: &[&Board]) -> (Vec<PrintedRow>, Option<ScoredGrids>) {
    let attempt = |unnumbered: &[Option<&str>]| {
        let rows = without_words(scan(puzzle.game(), lines, unnumbered), puzzle);
        let read = read_grids(puzzle.game(), &rows, known);
        (rows, read)
    };
    let plain = attempt(&[]);
    let unnumbered = after_row_numbers(lines, puzzle.board().height() == 1);
    let to_beat = plain.1.as_ref().map_or(0, |read| read.score);
    let other = unnumbered.iter().any(Option::is_some).then(|| attempt(&unnumbered));
    let is_better = |read: &ScoredGrids| read.layout.row_numbers && read.score >= to_beat;
    other.filter(|(_, read)| read.as_ref().is_some_and(is_better)).unwrap_or(plain)
}

/// Where every letter is a cell, a label such as `after` looks like a row. It has letters that the board lacks.
fn without_words(mut rows: Vec<PrintedRow>, puzzle: &Puzzle) -> Vec<PrintedRow> {
    let is_word = |row: &PrintedRow| {
        let letters = row.cells.iter().filter(|cell| cell.spelling == Spelling::Letter && cell.value != EMPTY);
        let mut unknown = letters.map(|cell| cell.value).filter(|value| !puzzle.board().cells().contains(value));
        unknown.next().is_some_and(|first| unknown.any(|other| other != first))
    };
    if puzzle.game().info().starts_full() {
        let mut follows_word = false;
        rows.retain_mut(|row| {
            if follows_word {
                row.gap = Gap::Text;
            }
            follows_word = is_word(row);
            !follows_word
        });
    }
    rows
}

/// Where `X` is a letter of the game it may still be a mark. Empties those, and says whether there were any.
fn empty_letter_marks(puzzle: &Puzzle, grids: &mut [PrintedGrid], known: &[&Board]) -> bool {
    let Some(cross) = puzzle.game().info().value_of("X").filter(|_| puzzle.game().info().starts_full()) else {
        return false;
    };
    let is_on_board = puzzle.board().cells().contains(&cross);
    let mut has_marks = false;
    for PrintedGrid { board, .. } in grids.iter_mut().filter(|grid| grid.board.cells().contains(&cross)) {
        let is_marked_copy = |ours: &&&Board| {
            ours.cells().iter().zip(board.cells()).all(|(&ours, &it)| it == ours || (it == cross && ours == EMPTY))
        };
        let emptied = |cell| if board.get(cell) == cross { EMPTY } else { board.get(cell) };
        let unmarked = if !is_on_board {
            Some(Board::from_fn(board.width(), board.height(), emptied))
        } else if known.contains(&&*board) {
            None
        } else {
            known.iter().find(is_marked_copy).map(|&ours| ours.clone())
        };
        if let Some(unmarked) = unmarked {
            *board = unmarked;
            has_marks = true;
        }
    }
    has_marks
}

/// The first line of each run of rows that looks like a board, or like much of one, and is in no grid.
fn left_over(rows: &[PrintedRow], grids: &[PrintedGrid], like: &Board) -> Vec<usize> {
    let is_in_grid = |line: usize| {
        grids.get(grids.partition_point(|grid| *grid.lines.end() < line)).is_some_and(|grid| grid.lines.contains(&line))
    };
    // Round brackets hold the place of a cell.
    let may_be_row = |row: &&PrintedRow| !is_in_grid(row.line) && row.style.bracket != Some('(');
    let rest: Vec<&PrintedRow> = rows.iter().filter(may_be_row).collect();
    let fills = |run: &[&PrintedRow], lines: usize, length: usize| {
        let shortest = (length - 1).max(3).min(length.max(2));
        let wide = run.iter().filter(|row| !row.is_doubtful() && row.cells.len() >= shortest).count();
        wide >= lines.div_ceil(2).max(2) || (lines == 1 && wide > 0 && length > 3)
    };
    let is_board_like = |run: &&[&PrintedRow]| {
        fills(run, like.height(), like.width()) || fills(run, like.width().max(2), like.height().max(3))
    };
    let runs = rest.chunk_by(|row, next| next.gap == Gap::None && next.line <= row.line + 1);
    runs.filter(is_board_like).filter_map(|run| Some(run.iter().find(|row| !row.is_doubtful())?.line)).collect()
}
