//! Reading two programs' grids so that their boards can be compared.

use std::collections::HashSet;

use crate::Board;
use crate::judge::compare::{Arrangement, Recording, Snapshot, Variable, one_to_one, snapshots};

const ZERO: i32 = '0' as i32;

/// The boards of one variable of the right program, and those of its like in the other program.
pub(super) struct Alignment<'a> {
    pub(super) recording: &'a Recording,
    pub(super) other: &'a Recording,
    pub(super) variable: &'a Variable,
    /// Whether marks that only one program uses count as the same, such as `#` in one and 7 in the other.
    pub(super) merges_marks: bool,
    pub(super) blank: Board,
    pub(super) right: Vec<Snapshot>,
    pub(super) theirs: Vec<Snapshot>,
    /// For each right board, whether the other program ever has it.
    pub(super) is_shared: Vec<bool>,
}

/// For each variable of the right program that shares a board with the other, the best readings.
pub(super) fn alignments([recording, other]: &[Recording; 2]) -> Vec<Alignment<'_>> {
    let best = |variable: &Variable| {
        let (mut best, mut best_fit) = (None, 0);
        for (blank, own_padding) in shapes(recording, variable) {
            let read = |recording, padding, is_transposed, wanted: Option<&Variable>| {
                let arrangement = Arrangement { padding: [padding; 2], is_transposed, ..Arrangement::default() };
                let cell = |value, own: &Variable| wanted.is_none_or(|it| it == own).then(|| as_number(value, own));
                snapshots(recording, arrangement, (blank.width(), blank.height()), 0..usize::MAX, &cell).0
            };
            let right = read(recording, own_padding, false, Some(variable));
            for (padding, is_transposed) in [(0, false), (1, false), (0, true), (1, true)] {
                let mut theirs = read(other, padding, is_transposed, None);
                translate(&right, &mut theirs);
                // The best single board decides, since a reading that cuts off the wrong cells shares more boards.
                let fit = common(&right, &theirs).into_iter().map(weight).max().unwrap_or(0);
                if fit > best_fit {
                    (best, best_fit) = (Some((blank.clone(), right.clone(), theirs)), fit);
                }
            }
        }
        best
    };
    let mut found = Vec::new();
    for variable in &recording.variables {
        let Some((blank, mut right, mut theirs)) = best(variable) else { continue };
        for merges_marks in [false, true] {
            let (is_shared, own) = shared_boards(&right, &theirs, other);
            let blank = blank.clone();
            found.push(Alignment {
                recording,
                other,
                variable,
                merges_marks,
                blank,
                right: right.clone(),
                theirs: own,
                is_shared,
            });
            merge_marks(&mut right, &mut theirs);
        }
    }
    found
}

/// Each size that a variable's board may have, with the rows and columns of padding before it. An array may be larger
/// than its board, so its part that is ever used is a size too.
fn shapes(recording: &Recording, variable: &Variable) -> Vec<(Board, usize)> {
    let (mut whole, mut used) = ((0_usize, 0_usize), (0, 0));
    let mut last = Vec::new();
    for slot in recording.slots.iter().filter(|slot| recording.variables[slot.variable] == *variable) {
        recording.replay(slot, |_, grid, _| {
            last.clone_from(grid);
            for (row, values) in (1..).zip(grid) {
                whole = (whole.0.max(values.len()), whole.1.max(row));
                if let Some(end) = values.iter().rposition(|&value| value != 0) {
                    used = (used.0.max(end + 1), used.1.max(row));
                }
            }
            true
        });
    }
    // Padding has one value all along, except perhaps in its corners.
    let top = last.first().into_iter().flat_map(|row| row.iter().take(used.0.saturating_sub(1)).skip(1));
    let left = last.iter().take(used.1.saturating_sub(1)).skip(1).filter_map(|row| row.first());
    let may_be_padded = top.chain(left).collect::<HashSet<_>>().len() <= 1;
    let mut shapes = Vec::new();
    for (width, height) in [whole, used] {
        // With no padding, with some before the board, and with a wall around it.
        for (padding, margin) in [(0, 0), (1, 1), (1, 2)].into_iter().take(if may_be_padded { 3 } else { 1 }) {
            let (width, height) = (width.saturating_sub(margin), height.saturating_sub(margin));
            let shape = Board::new(width, height, vec![0; width * height]).map(|blank| (blank, padding));
            shapes.extend(shape.ok().filter(|shape| !shapes.contains(shape)));
        }
    }
    shapes
}

/// A digit is the same cell whether it is kept as a character or as a number.
fn as_number(value: i32, variable: &Variable) -> i32 {
    if variable.is_text && (ZERO..ZERO + 10).contains(&value) { value - ZERO } else { value }
}

/// How unlikely two programs are to have a board by chance. It is 0 if all the cells are alike.
fn weight(cells: &[i32]) -> usize {
    let changes = cells.windows(2).filter(|pair| pair[0] != pair[1]).count();
    changes * cells.iter().collect::<HashSet<_>>().len()
}

/// The finished boards of one list that the other has too. A grid of visited cells starts with its first mark.
fn common<'a>(finished: &[Snapshot], others: impl IntoIterator<Item = &'a Snapshot>) -> HashSet<&'a [i32]> {
    let mut marked = HashSet::new();
    let mut is_first_mark = |board: &Snapshot| !board.is_blank() && marked.insert(board.holder);
    let wanted = finished.iter().filter(|board| is_first_mark(board) || !board.is_passing);
    let wanted: HashSet<&[i32]> = wanted.map(|board| &board.cells[..]).collect();
    others.into_iter().map(|it| &it.cells[..]).filter(|cells| wanted.contains(cells) && weight(cells) > 0).collect()
}

/// Which right boards the other program has, in the variable that has the most and in its copies; and all their boards.
fn shared_boards(right: &[Snapshot], theirs: &[Snapshot], other: &Recording) -> (Vec<bool>, Vec<Snapshot>) {
    let boards_of = |variable| theirs.iter().filter(move |board| other.slots[board.holder].variable == variable);
    let total = |&variable: &usize| common(right, boards_of(variable)).into_iter().map(weight).sum::<usize>();
    let main: Vec<Snapshot> =
        (0..other.variables.len()).rev().max_by_key(total).into_iter().flat_map(boards_of).cloned().collect();
    let copied = common(&main, theirs);
    let holders: HashSet<usize> =
        theirs.iter().filter(|it| copied.contains(&it.cells[..])).map(|it| it.holder).collect();
    let own: Vec<Snapshot> = theirs.iter().filter(|it| holders.contains(&it.holder)).cloned().collect();
    // A grid is blank or half filled at first, so its boards count once it has held a finished one.
    let mut filled = HashSet::new();
    let is_filled =
        |it: &&Snapshot| filled.contains(&it.holder) || (copied.contains(&it.cells[..]) && filled.insert(it.holder));
    let had: HashSet<&[i32]> = own.iter().filter(is_filled).map(|it| &it.cells[..]).collect();
    (right.iter().map(|board| had.contains(&board.cells[..])).collect(), own)
}

/// If the other program has the input only in values of its own, such as 1 for `#`, gives it the right program's.
fn translate(right: &[Snapshot], theirs: &mut [Snapshot]) {
    let Some(input) = right.iter().find(|board| !board.is_passing && weight(&board.cells) > 0) else { return };
    if theirs.iter().any(|board| board.cells == input.cells) {
        return;
    }
    let pairs = theirs.iter().filter(|board| !board.is_passing).find_map(|it| one_to_one(&it.cells, &input.cells));
    for cell in theirs.iter_mut().flat_map(|board| &mut board.cells) {
        *cell = pairs.iter().flatten().find(|pair| pair.0 == *cell).map_or(*cell, |pair| pair.1);
    }
}

fn merge_marks(right: &mut [Snapshot], theirs: &mut [Snapshot]) {
    let values = |boards: &[Snapshot]| boards.iter().flat_map(|board| &board.cells).copied().collect::<HashSet<i32>>();
    let common = &values(right) & &values(theirs);
    let mark = right.iter().flat_map(|board| &board.cells).copied().find(|value| !common.contains(value));
    for cell in right.iter_mut().chain(theirs).flat_map(|board| &mut board.cells).filter(|it| !common.contains(it)) {
        *cell = mark.unwrap_or(*cell);
    }
}

impl Alignment<'_> {
    /// How much the two have in common. Merged marks also hide wrong values, so they count for less.
    pub(super) fn score(&self) -> usize {
        let total: usize = common(&self.right, &self.theirs).into_iter().map(weight).sum();
        total * if self.merges_marks { 3 } else { 4 }
    }

    /// Whether the two fill it differently, or either changes it later. A table, such as one of directions, is no board.
    pub(super) fn changes(&self) -> bool {
        let is_changed = |boards: &Vec<Snapshot>| {
            let mut filled = boards.iter().skip_while(|board| board.is_passing || board.is_blank());
            filled.next().is_some_and(|first| filled.any(|board| board.cells != first.cells))
        };
        self.is_shared.last() == Some(&false) || is_changed(&self.right) || is_changed(&self.theirs)
    }

    /// Whether the two share more than a first mark, which they may do by chance.
    pub(super) fn shares_a_finished_board(&self) -> bool {
        let is_finished = |board: &Snapshot| !board.is_passing && weight(&board.cells) > 0;
        self.right.iter().zip(&self.is_shared).any(|(board, &is_shared)| is_shared && is_finished(board))
    }

    /// Where the boards after the input begin.
    pub(super) fn first_shared(&self) -> usize {
        let shared = (0..self.right.len()).filter(|&board| self.is_shared[board] && !self.right[board].is_blank());
        shared.min_by_key(|&board| self.right[board].is_passing).unwrap_or(0)
    }

    /// The last shared board that the right program has not had before.
    pub(super) fn last_shared(&self) -> usize {
        let mut seen = HashSet::new();
        (0..self.right.len()).filter(|&it| self.is_shared[it] && seen.insert(&self.right[it].cells)).last().unwrap_or(0)
    }

    /// The other program's variable that last holds a shared board.
    pub(super) fn other_name(&self, board: usize) -> String {
        let same = self.theirs.iter().rfind(|other| other.cells == self.right[board].cells);
        same.map(|it| self.other.variables[self.other.slots[it.holder].variable].name.clone()).unwrap_or_default()
    }

    /// Puts digits back as the right program has them.
    pub(super) fn spell_digits(&self, board: &mut Board) {
        for cell in board.cells_mut().iter_mut().filter(|cell| self.variable.is_text && (0..10).contains(&**cell)) {
            *cell += ZERO;
        }
    }
}
