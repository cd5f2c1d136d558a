//! Reading two programs' grids so that their boards can be compared.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use crate::Board;
use crate::core::sort::sort_by_key;
use crate::judge::compare::{Arrangement, Recording, Snapshot, StageEnd, Variable, one_to_one, snapshots};

const ZERO: i32 = '0' as i32;
/// What a shared board counts for once marks are merged. Merging can also hide a wrong value, so it should win only if
/// it makes the programs share clearly more.
const MERGED_PERCENT: u64 = 75;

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

/// How the other program may keep a board: with or without a cell of padding, by rows or by columns.
const THEIR_ARRANGEMENTS: [(usize, bool); 4] = [(0, false), (1, false), (0, true), (1, true)];

/// One variable of the right program, read in one of its [`shapes`].
struct Candidate {
    variable: usize,
    blank: Board,
    padding: usize,
}

/// The boards of both programs for a candidate.
struct Reading {
    /// The weight of the best board that they share. It decides alone, since a reading that cuts off the wrong cells
    /// shares more boards.
    fit: usize,
    /// The candidate's index. Of two that fit alike, the earlier has the plainer shape.
    candidate: usize,
    right: Vec<Snapshot>,
    theirs: Vec<Snapshot>,
}

/// For each variable of the right program that shares a board with the other: its best reading as it is, and with
/// merged marks.
pub(super) fn alignments([recording, other]: &[Recording; 2]) -> Vec<Alignment<'_>> {
    let mut candidates = Vec::new();
    for variable in 0..recording.variables.len() {
        let shapes = shapes(recording, variable).into_iter();
        candidates.extend(shapes.map(|(blank, padding)| Candidate { variable, blank, padding }));
    }
    let mut found = Vec::new();
    for reading in best_readings(recording, other, &candidates).into_iter().flatten() {
        let Reading { candidate, mut right, mut theirs, .. } = reading;
        let Candidate { variable, blank, .. } = &candidates[candidate];
        for merges_marks in [false, true] {
            if merges_marks {
                merge_marks(&mut right, &mut theirs);
            }
            let (is_shared, own) = shared_boards(&right, &theirs, other);
            found.push(Alignment {
                recording,
                other,
                variable: &recording.variables[*variable],
                merges_marks,
                blank: blank.clone(),
                right: right.clone(),
                theirs: own,
                is_shared,
            });
        }
    }
    found
}

/// One for each variable, if any fits. The other program's boards are read once for all candidates of one size.
fn best_readings(recording: &Recording, other: &Recording, candidates: &[Candidate]) -> Vec<Option<Reading>> {
    let mut by_size: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
    for (index, Candidate { blank, .. }) in candidates.iter().enumerate() {
        by_size.entry((blank.width(), blank.height())).or_default().push(index);
    }
    let mut best: Vec<Option<Reading>> = recording.variables.iter().map(|_| None).collect();
    for (size, indices) in by_size {
        let their_readings = THEIR_ARRANGEMENTS.map(|arrangement| read_boards(other, size, arrangement, None));
        for candidate in indices {
            let Candidate { variable, padding, .. } = candidates[candidate];
            let right = read_boards(recording, size, (padding, false), Some(&recording.variables[variable]));
            for theirs in &their_readings {
                let theirs = translated(&right, theirs);
                let fit = common(&right, &*theirs).into_iter().map(weight).max().unwrap_or(0);
                let is_better = |old: &Reading| fit > old.fit || (fit == old.fit && candidate < old.candidate);
                if fit > 0 && best[variable].as_ref().is_none_or(is_better) {
                    best[variable] =
                        Some(Reading { fit, candidate, right: right.clone(), theirs: theirs.into_owned() });
                }
            }
        }
    }
    best
}

/// The boards of one variable, or of all.
fn read_boards(
    recording: &Recording,
    size: (usize, usize),
    (padding, is_transposed): (usize, bool),
    only: Option<&Variable>,
) -> Vec<Snapshot> {
    let arrangement = Arrangement { padding: [padding; 2], is_transposed, ..Arrangement::default() };
    let cell = |value, variable: &Variable| only.is_none_or(|it| it == variable).then(|| as_number(value, variable));
    snapshots(recording, arrangement, size, 0..usize::MAX, &cell).0
}

/// Each size that a variable's board may have, with the rows and columns of padding before it. An array may be larger
/// than its board, so its part that is ever used is a size too.
fn shapes(recording: &Recording, variable: usize) -> Vec<(Board, usize)> {
    let (mut whole, mut used) = ((0_usize, 0_usize), (0, 0));
    let mut last = Vec::new();
    for slot in recording.slots.iter().filter(|slot| slot.variable == variable) {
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
fn translated<'a>(right: &[Snapshot], theirs: &'a [Snapshot]) -> Cow<'a, [Snapshot]> {
    let input = right.iter().find(|board| !board.is_passing && weight(&board.cells) > 0);
    let missing_input = input.filter(|input| theirs.iter().all(|board| board.cells != input.cells));
    let mut finished = theirs.iter().filter(|board| !board.is_passing);
    let pairs = missing_input.and_then(|input| finished.find_map(|board| one_to_one(&board.cells, &input.cells)));
    let mut boards = Cow::Borrowed(theirs);
    if let Some(pairs) = pairs {
        for cell in boards.to_mut().iter_mut().flat_map(|board| &mut board.cells) {
            *cell = pairs.iter().find(|pair| pair.0 == *cell).map_or(*cell, |pair| pair.1);
        }
    }
    boards
}

/// Two right programs may mark a cell differently, say with 2 in one and -1 in the other. So this takes each value that
/// only one program ever uses for a mark, and replaces all of them with the right program's first mark.
fn merge_marks(right: &mut [Snapshot], theirs: &mut [Snapshot]) {
    let values = |boards: &[Snapshot]| boards.iter().flat_map(|board| &board.cells).copied().collect::<HashSet<i32>>();
    let used_by_both = &values(right) & &values(theirs);
    let is_mark = |value: &i32| !used_by_both.contains(value);
    let Some(mark) = right.iter().flat_map(|board| &board.cells).copied().find(is_mark) else { return };
    for cell in right.iter_mut().chain(theirs).flat_map(|board| &mut board.cells).filter(|cell| is_mark(cell)) {
        *cell = mark;
    }
}

impl Alignment<'_> {
    /// How much the two have in common: the total weight of their shared boards.
    pub(super) fn score(&self) -> u64 {
        let total: usize = common(&self.right, &self.theirs).into_iter().map(weight).sum();
        total as u64 * if self.merges_marks { MERGED_PERCENT } else { 100 }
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

    /// Where the comparison starts: the first shared board that is finished, which is usually the input. Failing
    /// that, it is the first shared one with any mark.
    fn first_shared(&self) -> usize {
        let shared = (0..self.right.len()).filter(|&board| self.is_shared[board] && !self.right[board].is_blank());
        shared.min_by_key(|&board| self.right[board].is_passing).unwrap_or(0)
    }

    /// The boards with which the right program ends a stage, on any copy, in order.
    pub(super) fn right_stage_ends(&self) -> Vec<StageEnd> {
        let mut copies: HashMap<usize, Vec<usize>> = HashMap::new();
        for board in self.first_shared()..self.right.len() {
            copies.entry(self.right[board].holder).or_default().push(board);
        }
        let ends_of = |copy: &Vec<usize>| self.recording.stage_ends(&self.right, copy, None, !self.recording.is_cut);
        let mut ends: Vec<StageEnd> = copies.values().flat_map(ends_of).collect();
        // The outermost loop may only go over the cells, so a board that its line soon changes again is half done.
        ends.retain(|end| !end.ends_round || !self.right[end.board].is_passing || self.is_shared[end.board]);
        sort_by_key(&mut ends, |end| end.board);
        ends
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
