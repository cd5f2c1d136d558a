//! The depth-first search through a [`SearchTree`], in the order of a student's loop.

use serde::Serialize;

use super::event::{TraceEvent, Variable};
use super::program::{Labels, Shortcuts};
use super::tracer::{Role, Section};
use super::tree::SearchTree;
use super::view::{Beat, Highlight, View};
use crate::Cell;

const BETTER: TraceEvent = TraceEvent::new("newBest", "count", "This board has {left} left, the best so far.");
const COUNT: TraceEvent =
    TraceEvent::new("count", "count", "This board has {left} left, and the best so far is {best}.");
const LEAF: TraceEvent = TraceEvent::new("leaf", "leaf", "No shots remain, so return.");
const KNOWN: TraceEvent =
    TraceEvent::new("known", "known", "This board has been searched with as many shots left, so return.");
const CLEARED: TraceEvent = TraceEvent::new("cleared", "cleared", "Nothing can beat a clear board, so return.");
const SKIP: TraceEvent = TraceEvent::new("skip", "skip", "Column {col} is empty, so skip it.");
const COPY: TraceEvent =
    TraceEvent::new("copy", "copy", "Copy the board to try column {col}. The other columns need it as it is.");
const SHOOT: TraceEvent = TraceEvent::new("shoot", "shoot", "Shoot column {col} of the copy. Bricks broken: {broken}.");
const RECURSE: TraceEvent = TraceEvent::new("recurse", "recurse", "Search on from the copy. Shots left: {rest}.");
const TRIED: TraceEvent = TraceEvent::new("tried", "tried", "The loop over the columns is done, so return.");

#[derive(Clone, Copy)]
struct SearchStep {
    event: &'static TraceEvent,
    /// The node whose call is running.
    node: usize,
    /// The loop's variable.
    col: Option<usize>,
    best: usize,
    tried: usize,
}

/// How far the search has got with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NodeStatus {
    /// Not reached yet.
    Waiting,
    /// Being searched.
    Open,
    /// Searched.
    Done,
    /// Skipped by a shortcut.
    Skipped,
}

/// One whole search.
pub struct TreeSearch {
    shortcuts: Shortcuts,
    labels: Labels,
    steps: Vec<SearchStep>,
    /// By node: the first and the last moment that are about it. A node that is skipped has one moment for both.
    spans: Vec<Option<(usize, usize)>>,
    is_searched: Vec<bool>,
    best: usize,
    tried: usize,
}

/// A moment of the search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TreeSearchView {
    /// What happens.
    pub view: View,
    /// The columns that lead to the board on show.
    pub line: Vec<usize>,
    /// How many lines have been followed to their end.
    pub tried: usize,
}

impl TreeSearch {
    /// Runs it.
    pub fn new(tree: &SearchTree, shortcuts: Shortcuts) -> Self {
        let mut search = Self {
            shortcuts,
            labels: Labels::new(tree.game, shortcuts),
            steps: Vec::new(),
            spans: vec![None; tree.size()],
            is_searched: vec![false; tree.states.len()],
            best: tree.state(0).board.cells().len(),
            tried: 0,
        };
        search.search(tree, 0, tree.depth);
        search.spans[0] = Some((0, search.steps.len() - 1));
        search
    }

    fn emit(&mut self, event: &'static TraceEvent, node: usize, col: Option<usize>) {
        self.steps.push(SearchStep { event, node, col, best: self.best, tried: self.tried });
    }

    fn search(&mut self, tree: &SearchTree, node: usize, shots: usize) {
        let left = tree.state(node).left;
        let is_better = left < self.best || node == 0;
        self.best = self.best.min(left);
        self.emit(if is_better { &BETTER } else { &COUNT }, node, None);
        let tried_before = self.tried;
        let state = tree.state_of[node];
        let (ending, col) = if shots == 0 {
            (&LEAF, None)
        } else if self.shortcuts.remember && self.is_searched[state] {
            (&KNOWN, None)
        } else {
            self.is_searched[state] = true;
            self.try_columns(tree, node, shots)
        };
        // A line ends where the search goes no deeper.
        self.tried = self.tried.max(tried_before + 1);
        self.emit(ending, node, col);
    }

    /// Gives the reason to return, and the column at which it came.
    fn try_columns(&mut self, tree: &SearchTree, node: usize, shots: usize) -> (&'static TraceEvent, Option<usize>) {
        for col in 0..tree.width {
            let child = tree.child(node, col);
            let first = self.steps.len();
            if self.shortcuts.clear && self.best == 0 {
                return (&CLEARED, Some(col));
            } else if self.shortcuts.empty && tree.state(node).board.top(col).is_none() {
                self.emit(&SKIP, node, Some(col));
            } else {
                for event in [&COPY, &SHOOT, &RECURSE] {
                    self.emit(event, node, Some(col));
                }
                self.search(tree, child, shots - 1);
            }
            self.spans[child] = Some((first, self.steps.len() - 1));
        }
        (&TRIED, None)
    }

    /// How many small steps it has.
    pub fn count(&self) -> usize {
        self.steps.len()
    }

    /// How many lines it follows to their end. With no shortcut that is W to the power of N.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// The small step at which the search turns to a line, if it does.
    pub fn find(&self, tree: &SearchTree, line: &[usize]) -> Option<usize> {
        Some(self.spans[tree.number_of(line)?]?.0)
    }

    /// The status of a line's node at the small step `index`.
    pub fn status(&self, tree: &SearchTree, line: &[usize], index: usize) -> NodeStatus {
        match tree.number_of(line).and_then(|node| self.spans[node]) {
            Some((first, _)) if index < first => NodeStatus::Waiting,
            Some((first, last)) if first == last => NodeStatus::Skipped,
            Some((_, last)) if index < last => NodeStatus::Open,
            Some(_) => NodeStatus::Done,
            None => match self.status(tree, &line[..line.len() - 1], index) {
                NodeStatus::Done | NodeStatus::Skipped => NodeStatus::Skipped,
                NodeStatus::Waiting | NodeStatus::Open => NodeStatus::Waiting,
            },
        }
    }

    /// The small step at `index`.
    pub fn view(&self, tree: &SearchTree, index: usize) -> Option<TreeSearchView> {
        let SearchStep { event, node, col, best, tried } = *self.steps.get(index)?;
        let own = tree.state(node);
        let child = col.map(|col| tree.child(node, col));
        let shots = tree.depth - tree.line_to(node).len();
        let mut variables: Vec<Variable> =
            vec![("shots", shots.into()), ("left", own.left.into()), ("best", best.into())];
        variables.extend(col.map(|col| ("col", col.into())));
        let broken = child.map_or(0, |child| own.left - tree.state(child).left);
        let params = vec![("broken", broken.into()), ("rest", shots.saturating_sub(1).into())];

        let has_shot = [SHOOT.id, RECURSE.id].contains(&event.id);
        let shown = child.filter(|_| has_shot).unwrap_or(node);
        let board = tree.state(shown).board.clone();
        let column = col.filter(|_| event.id != CLEARED.id).map(|col| {
            let spots = (0..board.height()).map(|row| Cell { row, col }.into()).collect();
            Highlight { role: Role::Window, spots }
        });
        // The branch that is being tried, or once that has returned, the next.
        let end_of =
            |at: &SearchStep| self.spans[at.col.map_or(at.node, |col| tree.child(at.node, col))].map(|span| span.1);
        let mut ends = self.steps[index..].iter().take(2).filter_map(end_of);
        let over = ends.find(|&end| end > index).unwrap_or((index + 1).min(self.count() - 1));
        let beat = Beat::new(event, &params, &variables, &self.labels);
        let highlights = column.into_iter().collect();
        let view =
            View { beat, event: event.id, params, board, highlights, list: None, section: Section::Branch, over };
        Some(TreeSearchView { view, line: tree.line_to(shown), tried })
    }
}
