//! The depth-first search through a [`SearchTree`], in the order of a student's loop.

use serde::Serialize;

use super::machine::{Fold, Role};
use super::program::{Labels, Shortcuts};
use super::saying::{Named, Saying};
use super::tree::SearchTree;
use super::view::{Beat, Sign, View};
use crate::Cell;

const BETTER: Saying = Saying::new("newBest", "count", "This board has {left} left, the best so far.");
const COUNT: Saying = Saying::new("count", "count", "This board has {left} left, and the best so far is {best}.");
const LEAF: Saying = Saying::new("leaf", "leaf", "No shots remain, so return.");
const KNOWN: Saying =
    Saying::new("known", "known", "This board has been searched with as many shots to go, so return.");
const CLEARED: Saying = Saying::new("cleared", "cleared", "Nothing can beat a clear board, so return.");
const SKIP: Saying = Saying::new("skip", "skip", "Column {col} is empty, so skip it.");
const COPY: Saying =
    Saying::new("copy", "copy", "Copy the board to try column {col}. The other columns need it as it is.");
const SHOOT: Saying = Saying::new("shoot", "shoot", "Shoot column {col} of the copy. Bricks broken: {broken}.");
const RECURSE: Saying = Saying::new("recurse", "recurse", "Search on from the copy. Shots to go: {rest}.");
const TRIED: Saying = Saying::new("tried", "tried", "The loop over the columns is done, so return.");

#[derive(Clone, Copy)]
struct Moment {
    saying: &'static Saying,
    /// The node whose call is running.
    node: usize,
    /// The loop's variable.
    col: Option<usize>,
    best: usize,
    tried: usize,
}

/// What the search has made of a node, at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// It has not come to it yet.
    Waiting,
    /// It is searching below it.
    Open,
    /// It has returned from it.
    Done,
    /// A shortcut has saved it the trouble.
    Saved,
}

/// One whole search.
pub struct Walk {
    shortcuts: Shortcuts,
    labels: Labels,
    moments: Vec<Moment>,
    /// By node: the first and the last moment that are about it. A node that is saved has one moment for both.
    spans: Vec<Option<(usize, usize)>>,
    is_searched: Vec<bool>,
    best: usize,
    tried: usize,
}

/// A moment of the search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WalkView {
    /// What happens.
    pub view: View,
    /// The columns that lead to the board on show.
    pub line: Vec<usize>,
    /// How many lines have been followed to their end.
    pub tried: usize,
}

impl Walk {
    /// Runs it.
    pub fn new(tree: &SearchTree, shortcuts: Shortcuts) -> Self {
        let mut walk = Self {
            shortcuts,
            labels: Labels::new(tree.game, shortcuts),
            moments: Vec::new(),
            spans: vec![None; tree.size()],
            is_searched: vec![false; tree.states.len()],
            best: tree.state(0).board.cells().len(),
            tried: 0,
        };
        walk.search(tree, 0, tree.depth);
        walk.spans[0] = Some((0, walk.moments.len() - 1));
        walk
    }

    fn say(&mut self, saying: &'static Saying, node: usize, col: Option<usize>) {
        self.moments.push(Moment { saying, node, col, best: self.best, tried: self.tried });
    }

    fn search(&mut self, tree: &SearchTree, node: usize, shots: usize) {
        let left = tree.state(node).left;
        let is_better = left < self.best || node == 0;
        self.best = self.best.min(left);
        self.say(if is_better { &BETTER } else { &COUNT }, node, None);
        let tried_before = self.tried;
        let (ending, col) = match shots {
            0 => (&LEAF, None),
            _ if self.shortcuts.remember && std::mem::replace(&mut self.is_searched[tree.state_of[node]], true) => {
                (&KNOWN, None)
            }
            _ => self.try_columns(tree, node, shots),
        };
        // A line ends where the search goes no deeper.
        self.tried = self.tried.max(tried_before + 1);
        self.say(ending, node, col);
    }

    /// Gives the reason to return, and the column at which it came.
    fn try_columns(&mut self, tree: &SearchTree, node: usize, shots: usize) -> (&'static Saying, Option<usize>) {
        for col in 0..tree.width {
            let (child, first) = (tree.child(node, col), self.moments.len());
            if self.shortcuts.clear && self.best == 0 {
                return (&CLEARED, Some(col));
            } else if self.shortcuts.empty && tree.state(node).board.top(col).is_none() {
                self.say(&SKIP, node, Some(col));
            } else {
                [&COPY, &SHOOT, &RECURSE].into_iter().for_each(|saying| self.say(saying, node, Some(col)));
                self.search(tree, child, shots - 1);
            }
            self.spans[child] = Some((first, self.moments.len() - 1));
        }
        (&TRIED, None)
    }

    /// How many small steps it has.
    pub fn count(&self) -> usize {
        self.moments.len()
    }

    /// How many lines it follows to their end. With no shortcut that is W to the power of N.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// The small step at which the search turns to a line, if it does.
    pub fn find(&self, tree: &SearchTree, line: &[usize]) -> Option<usize> {
        Some(self.spans[tree.number_of(line)?]?.0)
    }

    /// What has become of a line by the small step at `index`.
    pub fn fate(&self, tree: &SearchTree, line: &[usize], index: usize) -> Fate {
        match tree.number_of(line).and_then(|node| self.spans[node]) {
            Some((first, _)) if index < first => Fate::Waiting,
            Some((first, last)) if first == last => Fate::Saved,
            Some((_, last)) if index < last => Fate::Open,
            Some(_) => Fate::Done,
            None => match self.fate(tree, &line[..line.len() - 1], index) {
                Fate::Done | Fate::Saved => Fate::Saved,
                Fate::Waiting | Fate::Open => Fate::Waiting,
            },
        }
    }

    /// The small step at `index`.
    pub fn view(&self, tree: &SearchTree, index: usize) -> Option<WalkView> {
        let Moment { saying, node, col, best, tried } = *self.moments.get(index)?;
        let (own, child) = (tree.state(node), col.map(|col| tree.child(node, col)));
        let shots = tree.depth - tree.line_to(node).len();
        let mut variables: Vec<Named> = vec![("shots", shots.into()), ("left", own.left.into()), ("best", best.into())];
        variables.extend(col.map(|col| ("col", col.into())));
        let broken = child.map_or(0, |child| own.left - tree.state(child).left);
        let facts = vec![("broken", broken.into()), ("rest", shots.saturating_sub(1).into())];

        let has_shot = [SHOOT.id, RECURSE.id].contains(&saying.id);
        let shown = child.filter(|_| has_shot).unwrap_or(node);
        let board = tree.state(shown).board.clone();
        let column = col.filter(|_| saying.id != CLEARED.id).map(|col| {
            let spots = (0..board.height()).map(|row| Cell { row, col }.into()).collect();
            Sign { role: Role::Window, spots }
        });
        // The branch that is being tried, or once that has returned, the next.
        let end_of =
            |at: &Moment| self.spans[at.col.map_or(at.node, |col| tree.child(at.node, col))].map(|span| span.1);
        let mut ends = self.moments[index..].iter().take(2).filter_map(end_of);
        let over = ends.find(|&end| end > index).unwrap_or((index + 1).min(self.count() - 1));
        let beat = Beat::new(saying, &facts, &variables, &self.labels);
        let signs = column.into_iter().collect();
        let view = View { beat, saying: saying.id, facts, board, signs, list: None, fold: Fold::Branch, over };
        Some(WalkView { view, line: tree.line_to(shown), tried })
    }
}
