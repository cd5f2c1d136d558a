//! Which step each print shows, given the checkpoints that the comparer matches them with.

use crate::judge::compare::{Checkpoint, Checkpoints, Snapshot, distance, lies_between, only_erases};

/// The checkpoint that a printed board shows, or was meant to show.
#[derive(Clone, Copy, Debug)]
pub(super) struct PrintMatch {
    /// An index into [`Checkpoints::list`].
    pub(super) checkpoint: usize,
    /// Whether it is that board, or a part of the way there.
    pub(super) is_right: bool,
}

/// Matches each print with a checkpoint. A program may skip checkpoints, but a print that matches none is wrong.
pub(super) fn place(run: &Checkpoints, prints: &[&[i32]]) -> Vec<PrintMatch> {
    let mut unbroken = run.clone();
    for checkpoint in &mut unbroken.list {
        checkpoint.ends_round = false;
    }
    let boards = [&run.list[0].cells[..]].into_iter().chain(prints.iter().copied());
    let boards: Vec<_> = boards.map(|cells| Snapshot { cells: cells.to_vec(), ..Snapshot::default() }).collect();
    let reached = &unbroken.follow(&boards)[1..];

    let mut places: Vec<PrintMatch> = Vec::new();
    for (index, print) in prints.iter().enumerate() {
        let last = places.last().map_or(0, |place| place.checkpoint);
        let is_in_order = |&found: &usize| run.is_search || found >= last;
        let is_repeated = run.list[last].cells == *print;
        let exact = if is_repeated { Some(last) } else { reached[index].filter(is_in_order) };
        // A stage may be printed in parts, such as after each group.
        let is_part_of = |&found: &usize| {
            let Checkpoint { cells, parent, .. } = &run.list[found];
            let is_due = run.is_search || run.due(last).contains(&found) || found == last;
            is_due && lies_between(print, &run.list[*parent].cells, cells)
        };
        let whole = || reached[index..].iter().flatten().copied().next().filter(is_part_of);
        places.push(match exact.or_else(whole) {
            Some(checkpoint) => PrintMatch { checkpoint, is_right: true },
            None => PrintMatch { checkpoint: meant(run, last, print), is_right: false },
        });
    }
    places
}

/// The checkpoint that a wrong print after `last` is most like.
fn meant(run: &Checkpoints, last: usize, print: &[i32]) -> usize {
    let mut due = if run.is_search { (1..run.list.len()).collect() } else { run.due(last) };
    if let Some(&end) = due.last().filter(|_| !run.list[last].ends_round) {
        due.extend(run.due(end));
    }
    due.push(last);
    let count = |cells: &[i32]| cells.iter().filter(|&&cell| cell != 0).count();
    let cost = |&index: &usize| {
        let Checkpoint { cells, parent, .. } = &run.list[index];
        let before = &run.list[*parent].cells;
        // The right number of cells in the wrong places is a fault in moving them, and not in removing.
        let is_bad_move = index > last && count(before) == count(cells) && count(print) == count(cells);
        let is_part = index > last && only_erases(before, cells) && lies_between(print, before, cells);
        let is_nearer = distance(print, cells) < distance(before, cells);
        (run.is_search || !(is_part || (is_bad_move && is_nearer)), distance(print, cells))
    };
    due.into_iter().filter(|&index| !run.list[index].is_aside).min_by_key(cost).unwrap_or(last)
}
