//! The first checkpoint that a recorded program misses, and the board that it has in its place.
//!
//! Each right board begins a *path*: the later boards of the same copy, up to its next right one. A path that arrives
//! nowhere, or by the wrong way, is a difference.

use std::collections::HashMap;

use super::checkpoints::{Checkpoint, Checkpoints, Snapshot, distance, lies_between, only_erases};
use super::recording::Recording;

/// Enough to step through. A wrong rule is wrong in thousands of a search's tries.
const MOST_DIFFERENCES: usize = 50;

/// One of the program's boards, and the checkpoint that it is or should be.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is an index into its list")]
pub struct Match {
    pub board: usize,
    pub checkpoint: usize,
}

/// A place where the program leaves the right run.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The last board that was right.
    pub from: Match,
    /// What came of it. It has the same board if that never changed, and the same checkpoint if it should not have.
    pub to: Match,
    /// The stage that went wrong, if that is certain.
    pub stage: Option<String>,
    /// For a board that never changed: the event at which the stage's own function is called on it, if there is one.
    pub idle_call: Option<usize>,
}

/// What [`compare`] finds.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// For each board, the checkpoint that it is.
    pub places: Vec<Option<usize>>,
    /// For each checkpoint, the first board that is it.
    pub reached: Vec<Option<usize>>,
    /// In order of time. Only a search has more than one.
    pub differences: Vec<Difference>,
}

struct Path {
    from: Match,
    /// The last is the one that arrives, if any does.
    boards: Vec<usize>,
    arrival: Option<usize>,
}

struct Comparer<'a> {
    right: &'a Checkpoints,
    boards: &'a [Snapshot],
    recording: &'a Recording,
    is_finished: bool,
    /// As in [`Comparison`].
    places: &'a [Option<usize>],
    reached: &'a [Option<usize>],
    /// The stage that each [site](super::recording::Event::site) has been seen to do rightly.
    stages: HashMap<(u32, u32), &'a str>,
}

/// Matches boards, in order of time, with a right run. Unless `is_finished`, the program had more to do.
pub fn compare(right: &Checkpoints, boards: &[Snapshot], recording: &Recording, is_finished: bool) -> Comparison {
    let places = right.follow(boards);
    let mut reached = vec![None; right.list.len()];
    let mut paths: Vec<Path> = Vec::new();
    let mut latest_paths: HashMap<usize, usize> = HashMap::new();
    for (board, &place) in places.iter().enumerate() {
        if let Some(&latest) = latest_paths.get(&boards[board].holder) {
            paths[latest].boards.push(board);
            paths[latest].arrival = place;
        }
        if let Some(checkpoint) = place {
            reached[checkpoint].get_or_insert(board);
            latest_paths.insert(boards[board].holder, paths.len());
            paths.push(Path { from: Match { board, checkpoint }, boards: Vec::new(), arrival: None });
        }
    }
    let stages = HashMap::new();
    let mut comparer = Comparer { right, boards, recording, is_finished, places: &places, reached: &reached, stages };
    for path in &paths {
        if let Some(next) = comparer.next_stage(path).filter(|_| !comparer.is_detour(path)) {
            for &board in &path.boards {
                comparer.stages.entry(comparer.site(board)).or_insert(&next.stage);
            }
        }
    }
    let mut differences = if right.is_search { comparer.of_search(&paths) } else { comparer.of_line(&paths) };
    if differences.is_empty() && is_finished {
        differences.extend(comparer.unchanged_board(&paths));
    }
    Comparison { places, reached, differences }
}

fn paths_from(paths: &[Path], checkpoint: usize) -> Vec<&Path> {
    paths.iter().filter(|path| path.from.checkpoint == checkpoint).collect()
}

impl<'a> Comparer<'a> {
    fn cells(&self, board: usize) -> &[i32] {
        &self.boards[board].cells
    }

    fn site(&self, board: usize) -> (u32, u32) {
        self.recording.events[self.boards[board].at].site()
    }

    fn gap(&self, Match { board, checkpoint }: Match) -> usize {
        distance(self.cells(board), &self.right[checkpoint].cells)
    }

    /// Where a path arrives, if that directly follows its start.
    fn next_stage(&self, path: &Path) -> Option<&'a Checkpoint> {
        let next = path.arrival.filter(|arrival| self.right[path.from.checkpoint].next.contains(arrival))?;
        Some(&self.right[next])
    }

    /// Whether cells move on the way to a checkpoint that only erases. It is then reached by chance, or a round late.
    fn is_detour(&self, path: &Path) -> bool {
        let before = self.cells(path.from.board);
        let is_removal = self.next_stage(path).is_some_and(|next| only_erases(before, &next.cells));
        is_removal && !path.boards.iter().all(|&board| only_erases(before, self.cells(board)))
    }

    /// Whether a path arrives at a board that is due, or only overwrites its board as a copy or an undo does.
    fn is_right(&self, path: &Path) -> bool {
        let Some(arrival) = path.arrival else { return path.boards.is_empty() };
        // A grid may be made anew before it is filled.
        let first = path.boards[0];
        let is_wiped = self.boards[first].is_blank() && !self.stages.contains_key(&self.site(first));
        let before = self.cells(if is_wiped { first } else { path.from.board });
        let is_copied = |&board: &usize| lies_between(self.cells(board), before, &self.right[arrival].cells);
        path.boards.iter().all(is_copied) || self.right.due(path.from.checkpoint).contains(&arrival)
    }

    /// Every try is compared, on whichever copy it is played.
    fn of_search(&self, paths: &[Path]) -> Vec<Difference> {
        // Once all that follows a board has been seen, other code may turn it into the start of another try.
        let sets_up_a_try = |path: &Path| {
            let is_done = self.right.following(path.from.checkpoint).iter().all(|&next| self.reached[next].is_some());
            is_done && !self.stages.contains_key(&self.site(path.boards[0]))
        };
        // With no call or return on the way to a right board, the ones before it were only unfinished.
        let is_one_piece = |path: &Path| {
            let (start, end) = (self.boards[path.boards[0]].at, self.boards[path.boards[path.boards.len() - 1]].at);
            self.recording.events[start..=end].iter().all(|event| event.depth == self.recording.events[start].depth)
        };
        let is_excused = |path: &Path| path.arrival.is_some() && (sets_up_a_try(path) || is_one_piece(path));
        let wrong = paths.iter().filter(|path| !self.is_right(path) && !is_excused(path));
        wrong.filter_map(|path| self.difference(path)).take(MOST_DIFFERENCES).collect()
    }

    /// Before its last right board, a program has recovered from anything but a detour.
    fn of_line(&self, paths: &[Path]) -> Vec<Difference> {
        if let Some(detour) = paths.iter().filter(|path| self.is_detour(path)).find_map(|path| self.difference(path)) {
            return vec![detour];
        }
        let mut last = paths_from(paths, self.furthest());
        let Some(&&Path { from: Match { board, checkpoint }, .. }) = last.first() else { return Vec::new() };
        // After the end, other copies may still be used for trying moves.
        if checkpoint > 0 && self.right.following(checkpoint).is_empty() {
            last.retain(|path| self.boards[path.from.board].holder == self.boards[board].holder);
        }
        let wrong = last.into_iter().filter(|path| path.arrival != Some(checkpoint) && !self.is_right(path));
        Vec::from_iter(wrong.filter_map(|path| self.difference(path)).min_by_key(|found| self.gap(found.to)))
    }

    /// The last checkpoint that is reached.
    fn furthest(&self) -> usize {
        (0..self.reached.len()).rfind(|&it| self.reached[it].is_some() && !self.right[it].is_aside).unwrap_or(0)
    }

    /// A right board whose next checkpoint is never reached, though the program had its chance: it called the stage's
    /// function on that board, or it ended with it.
    fn unchanged_board(&self, paths: &[Path]) -> Option<Difference> {
        // A search may prune any line, so only the moves from its input are sure to be due.
        let start = if self.right.is_search { 0 } else { self.furthest() };
        let copies = paths_from(paths, start);
        // A search that never even copies its input may keep its tries elsewhere.
        let has_stopped = start == self.furthest() && (!self.right.is_search || copies.len() > 1);
        let holder = |from: Match| self.boards[from.board].holder;
        let last_holder = copies.iter().rfind(|path| has_stopped && path.boards.is_empty()).map(|it| holder(it.from));

        let unchanged = copies.iter().filter_map(|path| self.left_out(path.from));
        let missed = unchanged.filter(|found| self.reached[found.to.checkpoint].is_none());
        let had_chance = |found: &Difference| found.idle_call.is_some() || Some(holder(found.from)) == last_holder;
        missed.filter(had_chance).min_by_key(|found| found.idle_call.is_none())
    }

    /// The stage after a right board changed nothing. Of a search's tries, it is one that is never seen.
    fn left_out(&self, from: Match) -> Option<Difference> {
        let following = self.right.following(from.checkpoint);
        let checkpoint = following.into_iter().min_by_key(|&next| self.reached[next].is_some())?;
        let stage = &self.right[checkpoint].stage;
        let idle_call = self.idle_call(from.board, stage);
        Some(Difference { from, to: Match { checkpoint, ..from }, stage: Some(stage.clone()), idle_call })
    }

    /// A call that does this stage on other boards, and comes to its end while this one is the latest and unchanged.
    fn idle_call(&self, board: usize, stage: &str) -> Option<usize> {
        let Snapshot { holder, at, .. } = self.boards[board];
        let replaces_it = |&later: &usize| self.boards[later].holder == holder || self.places[later].is_some();
        let next = (board + 1..self.boards.len()).find(replaces_it).map_or(usize::MAX, |later| self.boards[later].at);
        let until = next.min(self.recording.slots[holder].end);
        let does_stage = |&call: &usize| {
            let line = self.recording.events[call].line;
            self.stages.iter().any(|(&(_, caller), &known)| caller == line && known == stage)
        };
        let call = self.recording.blocks_between(at, until).into_iter().map(|(start, _)| start).find(does_stage)?;
        // A call in a later round may be for another stage, or another test case.
        (call < self.recording.end_of_round(at)).then_some(call)
    }

    /// What a wrong path made of its board, and what it should have made.
    fn difference(&self, path: &Path) -> Option<Difference> {
        let (from, first) = (path.from, path.boards[0]);
        let (last, before) = (&self.right[from.checkpoint], self.cells(from.board));
        let mut stage = self.stages.get(&self.site(first)).copied();
        let goes_on = stage == Some(&last.stage)
            && self.boards[first].at < self.recording.end_of_round(self.boards[from.board].at);
        let is_stage_owed = !last.ends_round && !goes_on;

        let mut targets = self.right.following(from.checkpoint);
        targets.retain(|&target| stage.is_none_or(|stage| stage == self.right[target].stage));
        if targets.is_empty() && is_stage_owed {
            return self.left_out(from);
        } else if targets.is_empty() {
            targets.push(from.checkpoint);
        }
        let mut ends = self.attempts(path);
        if targets.iter().all(|&target| only_erases(before, &self.right[target].cells)) {
            // A removal is over once a cell moves. If that is at once, the program does a round's stages together.
            match ends.iter().take_while(|&&end| only_erases(before, self.cells(end))).count() {
                0 if targets != [from.checkpoint] => targets = self.right.due(from.checkpoint),
                0 => {}
                removals => ends.truncate(removals),
            }
        }
        let to = self.nearest(path, &ends, &targets)?;
        let wanted = &self.right[to.checkpoint];

        // A board that is more like a later checkpoint is the work of a later stage.
        let is_nearer = |&checkpoint: &usize| self.gap(Match { checkpoint, ..to }) < self.gap(to);
        let is_worse = self.gap(to) > distance(before, &wanted.cells);
        if is_stage_owed && is_worse && !self.right.is_search && self.right.due(to.checkpoint).iter().any(is_nearer) {
            return self.left_out(from);
        }
        let is_alike = only_erases(before, self.cells(to.board)) || !only_erases(before, &wanted.cells);
        if last.next.contains(&to.checkpoint) && is_alike {
            stage = Some(&wanted.stage);
        }
        Some(Difference { from, to, stage: stage.map(str::to_owned), idle_call: None })
    }

    /// The board and the checkpoint that are most alike. A board that is only unfinished is the last resort.
    fn nearest(&self, path: &Path, boards: &[usize], checkpoints: &[usize]) -> Option<Match> {
        let before = self.cells(path.from.board);
        let leads_to = |board, checkpoint| lies_between(self.cells(board), before, &self.right[checkpoint].cells);
        // The first write shows which of a search's tries was meant.
        let aim = |&board: &usize| {
            let due = checkpoints.iter().filter(|&&checkpoint| !self.right[checkpoint].is_aside);
            let matches = due.map(|&checkpoint| Match { board, checkpoint });
            matches.min_by_key(|&to| (self.right.is_search && !leads_to(path.boards[0], to.checkpoint), self.gap(to)))
        };
        let wrong = boards.iter().rev().filter_map(aim).filter(|&to| self.gap(to) > 0);
        wrong.min_by_key(|&to| (leads_to(to.board, to.checkpoint), self.gap(to)))
    }

    /// The boards of a path that may be the program's finished attempt at the next stage.
    fn attempts(&self, path: &Path) -> Vec<usize> {
        let (last, before) = (&self.right[path.from.checkpoint], &self.boards[path.from.board]);
        let first_write = self.boards[path.boards[0]].at;
        let round_end = self.recording.end_of_round(first_write);
        // A stage may take many rounds, as in a search by cells, but only while it stays right.
        let may_belong = |&&board: &&usize| {
            let leads_to = |&next: &usize| lies_between(self.cells(board), &before.cells, &self.right[next].cells);
            self.boards[board].at < round_end || last.next.iter().any(leads_to)
        };
        let count = path.boards.iter().take_while(may_belong).count();
        let opening = (!last.ends_round).then(|| self.recording.lowest_level(before.at, first_write));
        let is_finished = self.is_finished || count < path.boards.len();
        let ends = self.recording.stage_ends(self.boards, &path.boards[..count], opening, is_finished);
        ends.iter().map(|end| end.board).collect()
    }
}
