//! The facts about a game that need no code.

use serde::Serialize;

use super::board::{Cell, EMPTY};
use super::quantity::Quantity;
use super::source::Source;

/// What the reader, the command line and the page know about a game.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameInfo {
    /// Its name in English.
    pub title: &'static str,
    /// Where the problem is set.
    #[serde(skip)]
    pub source: Source,
    /// The cells that have a look of their own. 0 is empty unless it is among them.
    pub alphabet: &'static [CellKind],
    /// The other cells, which are amounts.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Scale | null"))]
    pub scale: Option<Scale>,
    /// How an empty cell is written.
    pub empty: &'static str,
    /// The cells of an input, for an error message.
    #[serde(skip)]
    pub cells_in_words: &'static str,
    /// Whether a row is written with spaces between its cells.
    #[serde(skip)]
    pub is_spaced: bool,
    /// The outline of a cell.
    pub shape: Shape,
    /// The sizes that the rules allow.
    pub sizes: Sizes,
    /// For a game whose board starts full: what stands in a cell that has nothing else.
    #[serde(skip)]
    pub(crate) filler: Option<fn(Cell) -> i32>,
    /// What the one number of its rules means.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Quantity | null"))]
    pub number: Option<Quantity>,
    /// That number on a new board.
    #[serde(skip)]
    pub usual_number: usize,
    /// What the judge asks for.
    pub answer: AnswerKind,
}

impl GameInfo {
    /// A problem whose input is rows of spaced numbers, and whose answer is a number.
    pub(crate) const fn new(title: &'static str, source: Source, cells_in_words: &'static str) -> Self {
        Self {
            title,
            source,
            alphabet: &[],
            scale: None,
            empty: "0",
            cells_in_words,
            is_spaced: true,
            shape: Shape::Square,
            sizes: Sizes::Free,
            filler: None,
            number: None,
            usual_number: 0,
            answer: AnswerKind::Number,
        }
    }

    pub(crate) fn symbol(&self, value: i32) -> Option<&'static CellKind> {
        self.alphabet.iter().find(|symbol| symbol.value == value)
    }

    /// How a value is written, or `?` if the game lacks it.
    pub(crate) fn text_of(&self, value: i32) -> &'static str {
        if value == EMPTY { self.empty } else { self.symbol(value).map_or("?", |symbol| symbol.text) }
    }

    /// The filled cell that a word stands for, in either case.
    pub(crate) fn value_of(&self, word: &str) -> Option<i32> {
        let symbol = self.alphabet.iter().find(|symbol| symbol.text.eq_ignore_ascii_case(word));
        // With a leading zero it is a packed row.
        let amount = || word.parse().ok().filter(|&value| self.is_amount(value) && !word.starts_with(['0', '+']));
        symbol.map(|symbol| symbol.value).or_else(amount)
    }

    fn is_amount(&self, value: i32) -> bool {
        self.scale.is_some_and(|scale| (1..=scale.most).contains(&value))
    }

    /// Whether a judge's input may hold a value, in a game whose boards need not start full.
    pub(crate) fn is_in_input(&self, value: i32) -> bool {
        value == EMPTY || self.is_amount(value) || self.plain_values().any(|plain| plain == value)
    }

    /// The lowest value of a cell.
    pub(crate) fn lowest_value(&self) -> i32 {
        self.alphabet.iter().map(|symbol| symbol.value).fold(EMPTY, i32::min)
    }

    /// The cells that differ only in their colour or strength, in order.
    pub(crate) fn plain_values(&self) -> impl Iterator<Item = i32> + Clone {
        self.alphabet.iter().filter(|symbol| symbol.is_plain).map(|symbol| symbol.value)
    }

    /// The filled cells that a puzzle with this number may hold.
    pub(crate) fn values(&self, number: usize) -> impl Iterator<Item = i32> {
        let colours = if self.number == Some(Quantity::Colours) { number } else { usize::MAX };
        let is_allowed = move |symbol: &&CellKind| !symbol.is_plain || symbol.value as usize <= colours;
        self.alphabet.iter().filter(is_allowed).map(|symbol| symbol.value)
    }

    /// The highest of the plain values.
    pub(crate) fn highest_value(&self) -> i32 {
        self.plain_values().last().unwrap_or(EMPTY)
    }

    /// Whether every cell is filled at the start.
    pub(crate) fn starts_full(&self) -> bool {
        self.filler.is_some()
    }
}

/// Cells that hold an amount. The page writes the number, over a colour that deepens with it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scale {
    /// An input has 1 to this. A run may go higher.
    pub most: i32,
    /// The colour.
    pub hue: Hue,
    /// Whether each doubling deepens the colour alike.
    pub is_logarithmic: bool,
}

/// A colour by its name. The page chooses its shades for the light and the dark theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Brown,
}

/// One kind of cell.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CellKind {
    /// Its value on a board.
    pub value: i32,
    /// How the judge writes it.
    pub text: &'static str,
    /// How it is drawn.
    pub paint: Paint,
    /// False for a cell with a rule of its own, such as garbage, and for one that only a run makes.
    #[serde(rename = "isPlain")]
    pub is_plain: bool,
}

impl CellKind {
    pub(crate) const fn plain(value: i32, text: &'static str, paint: Paint) -> Self {
        Self { value, text, paint, is_plain: true }
    }

    pub(crate) const fn special(value: i32, text: &'static str, paint: Paint) -> Self {
        Self { value, text, paint, is_plain: false }
    }

    /// A colour for each character of `texts`, with values from `first` up, and then the `specials`.
    pub(crate) const fn colours<const N: usize>(mut texts: &'static str, first: i32, specials: &[Self]) -> [Self; N] {
        assert!(texts.len() + specials.len() == N);
        let mut alphabet = [Self::plain(EMPTY, "", Paint::Stone); N];
        let colours = texts.len();
        let mut index = 0;
        while index < N {
            alphabet[index] = if index < colours {
                let text;
                (text, texts) = texts.split_at(1);
                Self::plain(first + index as i32, text, Paint::Colour(index as u8))
            } else {
                specials[index - colours]
            };
            index += 1;
        }
        alphabet
    }
}

/// The look of a cell. The page chooses the actual colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Paint {
    /// One of a set of colours that are easy to tell apart, from 0.
    Colour(u8),
    /// A place on a ramp of strengths, from 0.
    Heat(u8),
    /// Plain and dull.
    Stone,
    /// Dull, and marked with a cross.
    Rubble,
    /// Rubble in a shell.
    Armoured,
    /// Every colour.
    Rainbow,
    /// Solid and dark.
    Black,
    /// A thing of one colour.
    Thing(Hue, Shape),
    /// A pale floor, under whatever moves over it.
    Floor(Hue),
    /// Part of a wall, which joins the parts beside it.
    Wall,
    /// A hole in the floor.
    Hole,
}

/// The outline of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Shape {
    Square,
    Rounded,
    Round,
}

/// The board sizes that a game's rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sizes {
    /// Any within the limits.
    Free,
    /// As many rows as columns.
    Square,
    /// This many rows, and as many columns.
    Side(usize),
}

impl Sizes {
    /// The allowed width and height nearest to these.
    pub(crate) fn nearest(self, width: usize, height: usize) -> (usize, usize) {
        match self {
            Sizes::Free => (width, height),
            Sizes::Square => (width, width),
            Sizes::Side(side) => (side, side),
        }
    }
}

/// The form of a judge's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AnswerKind {
    /// `#t n`: the number of the case, and a number.
    Labelled,
    /// One number.
    Number,
    /// A line of numbers.
    Numbers,
    /// Numbers, one to a line.
    Lines,
    /// The final board.
    Board,
}
