//! Reading a recording as the boards of one case, and comparing those with its right run.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::core::mark::Mark;
use crate::diagnosis::right_run::RightRun;
use crate::judge::compare::{Arrangement, Comparison, Origin, Recording, Snapshot, Sought, compare};
use crate::{Board, EMPTY, Move, Puzzle, Replay, Step};

/// A blank or symmetric board fits many layouts, and each costs a pass over the recording.
const MOST_LAYOUTS: usize = 32;

/// One case of a recorded run.
pub(super) struct Case<'a> {
    pub(super) recording: &'a Recording,
    pub(super) puzzle: &'a Puzzle,
    /// Its board, as [`first_board`] gives it.
    pub(super) start: &'a Board,
    /// The right run's moves and steps.
    pub(super) moves: &'a [Move],
    pub(super) steps: &'a [Step],
    /// Whether the recording reaches the program's own end.
    pub(super) is_finished: bool,
}

/// One way to read it, and what that comes to.
pub(super) struct Reading {
    pub(super) origin: Origin,
    pub(super) boards: Vec<Snapshot>,
    pub(super) run: RightRun,
    pub(super) compared: Comparison,
    /// Whether all of both runs was compared.
    pub(super) is_whole: bool,
}

/// The input's board, with the mover that no cell of the input holds. A program may put that there while it reads.
pub(super) fn first_board(puzzle: &Puzzle, replay: &Replay) -> Board {
    let mut board = puzzle.board().clone();
    for mark in &replay.end().opening.marks {
        if let (Mark::Mover(mover), &[value]) = (mark, puzzle.game().optional_cells()) {
            board.set(mover.cell, value);
        }
    }
    board
}

/// What to look for in a recording. The `ignored` cells are read as empty.
pub(super) fn sought(puzzle: &Puzzle, board: &Board, ignored: &[i32]) -> Sought {
    let info = puzzle.game().info();
    let spellings = |value| {
        let text = info.text_of(value);
        let character = (text.len() == 1 && info.scale.is_none()).then(|| text.as_bytes()[0].into());
        [text.parse().ok(), character].into_iter().flatten().map(move |raw| (raw, value))
    };
    let mut meanings: Vec<i32> = puzzle.game().optional_cells().iter().copied().chain([EMPTY]).collect();
    // A search may mark what it tries, such as a new wall, apart from the like cells of the input.
    if puzzle.game().tries().is_some() && info.scale.is_none() {
        meanings.extend(info.values(puzzle.number()));
    }
    let mut seen = HashSet::new();
    meanings.retain(|value| !ignored.contains(value) && seen.insert(*value));
    Sought {
        size: (board.width(), board.height()),
        start: board.cells().iter().map(|value| if ignored.contains(value) { EMPTY } else { *value }).collect(),
        spellings: info.values(puzzle.number()).chain([EMPTY]).flat_map(spellings).collect(),
        has_amounts: info.scale.is_some(),
        meanings,
        ignored: ignored.to_vec(),
    }
}

impl Reading {
    /// How many checkpoints it reaches beyond the input.
    pub(super) fn progress(&self) -> usize {
        let reached = self.compared.reached.iter().zip(&self.run.checkpoints.list).skip(1);
        reached.filter(|(board, checkpoint)| board.is_some() && !checkpoint.is_aside).count()
    }

    /// The copies that have held a right board.
    pub(super) fn holders(&self) -> HashSet<usize> {
        let placed = self.boards.iter().zip(&self.compared.places).filter(|(_, place)| place.is_some());
        placed.map(|(board, _)| board.holder).chain([self.origin.slot]).collect()
    }

    /// Whether one of those copies comes to hold a value in a cell that the input has not.
    fn writes(&self, is_wanted: impl Fn(i32) -> bool) -> bool {
        let (holders, start) = (self.holders(), &self.run.checkpoints.list[0].cells);
        let mut own = self.boards.iter().filter(|board| holders.contains(&board.holder));
        own.any(|board| board.cells.iter().zip(start).any(|(&now, &before)| now != before && is_wanted(now)))
    }
}

impl Case<'_> {
    pub(super) fn board(&self, cells: &[i32]) -> Board {
        self.start.with_cells(cells)
    }

    /// The best reading of the events from `from` on. Cells that a program need not keep count only if it does.
    pub(super) fn reading(&self, from: usize, has_later_case: bool) -> Option<Reading> {
        let optional = self.puzzle.game().optional_cells();
        let exact = self.best_reading(&[], from, has_later_case);
        if optional.is_empty() || exact.as_ref().is_some_and(|it| it.writes(|value| optional.contains(&value))) {
            return exact;
        }
        match (self.best_reading(optional, from, has_later_case), exact) {
            // With nothing to compare, its board is at least shown as it is.
            (Some(partial), Some(exact)) if partial.progress() == 0 && partial.compared.differences.is_empty() => {
                Some(Reading { is_whole: false, ..self.uncompared(exact.origin) })
            }
            (partial, _) => partial,
        }
    }

    fn best_reading(&self, ignored: &[i32], from: usize, has_later_case: bool) -> Option<Reading> {
        let sought = sought(self.puzzle, self.start, ignored);
        let origins = sought.origins(self.recording, from);
        let read = |origin: Origin| {
            let until = if has_later_case { self.recording.end_of_round(origin.at) } else { usize::MAX };
            self.read(&sought, origin, until)
        };
        let (spelled, own): (Vec<Origin>, _) = origins.into_iter().partition(|it| it.layout.own_values.is_none());
        let mut readings: Vec<Reading> = spelled.into_iter().take(MOST_LAYOUTS).map(read).collect();
        // A grid of marks can look like a board in values of its own, so that needs more to be believed.
        let played_on: Vec<usize> = readings.iter().filter(|it| it.writes(|_| true)).map(|it| it.origin.slot).collect();
        let is_alone = readings.is_empty();
        let may_be_board = |&Origin { slot, .. }: &Origin| {
            let is_boolean = self.recording.variables[self.recording.slots[slot].variable].is_boolean;
            // Truth values cannot tell an optional cell from the two other kinds.
            let has_optional_cells = ignored.len() < self.puzzle.game().optional_cells().len();
            if is_boolean {
                return is_alone && !has_optional_cells;
            }
            played_on.is_empty() || played_on.contains(&slot)
        };
        let own = own.into_iter().filter(may_be_board).take(MOST_LAYOUTS).map(read);
        readings.extend(own.filter(|it| is_alone || it.progress() > 0));
        // A symmetric input fits a flipped layout too, which needs a faultless run to be believed.
        readings.into_iter().min_by_key(|it| {
            let list = &it.run.checkpoints.list;
            let is_faultless = it.compared.differences.is_empty() && it.progress() + 1 == list.len().max(2);
            let is_turned = Arrangement { padding: [0, 0], ..it.origin.layout.arrangement } != Arrangement::default();
            (!is_faultless, it.progress() == 0, !it.writes(|_| true), is_turned, Reverse(it.progress()))
        })
    }

    fn read(&self, sought: &Sought, origin: Origin, until: usize) -> Reading {
        let (boards, has_all) = sought.snapshots(self.recording, &origin, origin.at..until);
        let seen: HashSet<&[i32]> = boards.iter().map(|board| &board.cells[..]).collect();
        let has_seen = |cells: &[i32]| seen.contains(cells);
        let is_exact = sought.ignored.is_empty();
        let run = match RightRun::search(self.puzzle, &|cells| is_exact && has_seen(cells)) {
            Some(search) => search,
            None => {
                let mut line = RightRun::line(self.start, self.steps, &sought.ignored);
                line.add_other_choices(self.puzzle, self.moves, &has_seen);
                line
            }
        };
        let mut compared = compare(&run.checkpoints, &boards, self.recording, self.is_finished && has_all);
        // Without its optional cells, a search, a still board or a mere set of cells shows too little to judge by.
        let is_set = self.recording.variables[self.recording.slots[origin.slot].variable].is_boolean;
        if !run.is_whole || (!is_exact && (is_set || run.checkpoints.is_search || run.checkpoints.list.len() == 1)) {
            compared.differences.clear();
        }
        let has_every_step = is_exact
            || RightRun::line(self.start, self.steps, &[]).checkpoints.list.len() == run.checkpoints.list.len();
        Reading { is_whole: has_all && run.is_whole && has_every_step, origin, boards, run, compared }
    }

    /// The boards as they are, where none ever held the input.
    pub(super) fn uncompared(&self, origin: Origin) -> Reading {
        let mut reading = self.read(&sought(self.puzzle, self.start, &[]), origin, usize::MAX);
        reading.compared.differences.clear();
        reading
    }
}
