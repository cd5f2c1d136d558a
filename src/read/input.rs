//! The cases that were read, kept small: a text may hold millions.

use std::num::NonZeroU16;

use super::link;
use super::notes::{Note, Notes, Remark};
use super::options::ReadOptions;
use crate::core::sort::sort_by_key;
use crate::{Board, Game, Puzzle, Scene};

/// One or more checked cases, in order, and what the reader has to say about them.
#[derive(Clone, Debug)]
pub struct Input {
    /// Every case's cells and list in postcard's form, about a byte for each, or its link, end to end.
    data: Vec<u8>,
    cases: Vec<StoredCase>,
    options: ReadOptions,
    notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
struct StoredCase {
    /// Where its data ends.
    end: u32,
    /// The number of its rules.
    number: u16,
    /// The width of its board. A link has none.
    width: Option<NonZeroU16>,
    game: Game,
}

#[allow(clippy::len_without_is_empty, reason = "there is always a case")]
impl Input {
    /// The number of cases, which is at least one.
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Builds the case at `index`, from 0.
    pub fn scene(&self, index: usize) -> Option<Scene> {
        let scene = self.scene_as_written(index)?;
        if !self.options.settle {
            return Some(scene);
        }
        let mut board = scene.puzzle.board().clone();
        board.settle();
        let puzzle = Puzzle::new(board, scene.puzzle.rules().clone()).ok()?;
        Some(Scene { mode: scene.mode, ..puzzle.into() })
    }

    fn scene_as_written(&self, index: usize) -> Option<Scene> {
        let case = self.cases.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.cases[before].end);
        let data = &self.data[start as usize..case.end as usize];
        let Some(width) = case.width.map(|width| usize::from(width.get())) else {
            return link::open(str::from_utf8(data).ok()?, &self.options).ok().map(|(scene, _)| scene);
        };
        let (cells, list): (Vec<i32>, Vec<i32>) = postcard::from_bytes(data).ok()?;
        let rules = case.game.rule_set().rules(case.number.into(), &list);
        Puzzle::new(Board::new(width, cells.len() / width, cells).ok()?, rules).ok().map(Scene::from)
    }

    /// Builds each case in turn.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        (0..self.len()).filter_map(|index| self.scene(index))
    }

    /// What was skipped or assumed. The list is short, however long the text.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The game that a text of boards was read as. `None` for links, which say their own.
    #[doc(hidden)]
    pub fn detected_game(&self) -> Option<Game> {
        self.cases.first().filter(|case| case.width.is_some()).map(|case| case.game)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = Game> {
        self.cases.iter().map(|case| case.game)
    }

    /// An input that is still to be read.
    pub(super) fn new(options: &ReadOptions) -> Self {
        Self { data: Vec::new(), cases: Vec::new(), options: *options, notes: Vec::new() }
    }

    pub(super) fn add_puzzle(&mut self, puzzle: &Puzzle) {
        let data = std::mem::take(&mut self.data);
        self.data =
            postcard::to_extend(&(puzzle.board().cells(), puzzle.list()), data).expect("numbers can be written");
        let width = NonZeroU16::new(puzzle.board().width() as u16);
        self.cases.push(StoredCase {
            end: self.data.len() as u32,
            number: puzzle.number() as u16,
            width,
            game: puzzle.game(),
        });
    }

    pub(super) fn add_link(&mut self, game: Game, link: &str) {
        self.data.extend_from_slice(link.as_bytes());
        self.cases.push(StoredCase { end: self.data.len() as u32, number: 0, width: None, game });
    }

    pub(super) fn with_notes(mut self, notes: Notes) -> Self {
        self.notes.extend(notes.finish());
        if self.options.settle {
            self.notes.retain(|note| !matches!(note.remark, Remark::Floating { .. }));
        }
        sort_by_key(&mut self.notes, |note| note.line);
        self
    }

    /// Notes each number that the user gave and no case has.
    pub(super) fn with_unused_numbers(mut self) -> Self {
        let options = self.options;
        for (quantity, _) in options.given() {
            if !self.games().any(|game| game.info().number == Some(quantity)) {
                self.notes.push(Note { line: None, remark: Remark::NumberUnused { quantity } });
            }
        }
        self
    }
}
