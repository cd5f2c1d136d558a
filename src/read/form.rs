//! How a judge lays out its input. The reader and the writer both follow this.

use std::ops::RangeInclusive;

use crate::Quantity;

pub(crate) struct TextForm {
    /// The numbers on the line before a board, each with the values that the judge allows.
    /// With [`Quantity::Wall`] among them, that many cells follow the board.
    pub(crate) header: &'static [(Quantity, RangeInclusive<usize>)],
    /// The statement's letter for each of them.
    pub(crate) letters: &'static str,
    /// Whether the input starts with the number of its cases.
    pub(crate) has_case_count: bool,
    /// The judge's width and height, where neither the header nor the rules give them.
    pub(crate) width: Option<usize>,
    pub(crate) height: Option<usize>,
    /// The numbers that follow those of `header`, and whether they start a line of their own.
    pub(crate) numbers: &'static [Field],
    pub(crate) numbers_start_line: bool,
    /// In place of the board's rows: a count, and then the row and column, from 1, of each cell with this value.
    pub(crate) places: Option<(Field, i32)>,
    /// What follows the board.
    pub(crate) list: Option<List>,
    /// Whether a case must keep to the judge's limits. Such forms are many and alike, and one wrong cell turns an input
    /// of one into another's. So a text must match a strict form closely before it is taken for one.
    pub(crate) is_strict: bool,
}

/// A number of an input that is no size and no cell.
#[derive(Clone)]
pub(crate) struct Field {
    /// What the statement calls it.
    pub(crate) letter: char,
    /// It is never negative. A place must also be on the board.
    pub(crate) allowed: RangeInclusive<i32>,
    pub(crate) meaning: Meaning,
}

#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Number,
    /// A place on the board. The lowest allowed value is the top row, the left column, or for a height the bottom row.
    Row,
    Column,
    Height,
    /// One of these letters, kept as its place among them.
    Letter(&'static str),
}

impl Field {
    pub(crate) const fn number(letter: char, allowed: RangeInclusive<i32>) -> Self {
        Self { letter, allowed, meaning: Meaning::Number }
    }

    pub(crate) const fn row(letter: char, allowed: RangeInclusive<i32>) -> Self {
        Self { letter, allowed, meaning: Meaning::Row }
    }

    pub(crate) const fn column(letter: char, allowed: RangeInclusive<i32>) -> Self {
        Self { letter, allowed, meaning: Meaning::Column }
    }

    pub(crate) const fn height(letter: char, allowed: RangeInclusive<i32>) -> Self {
        Self { letter, allowed, meaning: Meaning::Height }
    }

    pub(crate) const fn one_of(letter: char, letters: &'static str) -> Self {
        Self { letter, allowed: 0..=letters.len() as i32 - 1, meaning: Meaning::Letter(letters) }
    }

    pub(crate) fn allows(&self, value: i32) -> bool {
        self.allowed.contains(&value)
    }

    pub(crate) fn text_of(&self, value: i32) -> String {
        match self.meaning {
            Meaning::Letter(letters) => letters[value as usize..][..1].to_owned(),
            _ => value.to_string(),
        }
    }
}

/// A count, and then as many items. Each item has a line, unless it is a single number.
pub(crate) struct List {
    pub(crate) count: Field,
    pub(crate) item: &'static [Field],
}

impl TextForm {
    /// One case in an input, with this header.
    pub(crate) const fn headed(letters: &'static str, header: &'static [(Quantity, RangeInclusive<usize>)]) -> Self {
        Self {
            header,
            letters,
            has_case_count: false,
            width: None,
            height: None,
            numbers: &[],
            numbers_start_line: false,
            places: None,
            list: None,
            is_strict: true,
        }
    }

    /// The same form for a game that also takes boards of other sizes than its judge's.
    pub(crate) const fn lenient(self) -> Self {
        Self { is_strict: false, ..self }
    }

    /// How many numbers its header has.
    pub(crate) fn header_length(&self) -> usize {
        self.header.len() + self.numbers.len()
    }

    /// How many of those are on its first line.
    pub(crate) fn first_line_length(&self) -> usize {
        if self.numbers_start_line { self.header.len() } else { self.header_length() }
    }

    /// Whether anything follows the rows of the board, or stands in for them.
    pub(crate) fn has_tail(&self) -> bool {
        self.has_wall() || self.places.is_some() || self.list.is_some()
    }

    /// The field of each of a case's numbers. `None` if no case has that many.
    pub(crate) fn fields(&self, numbers: usize) -> Option<impl Iterator<Item = &Field>> {
        let listed = numbers.checked_sub(self.numbers.len())?;
        let (is_whole, item) = match &self.list {
            Some(List { count, item }) => {
                (listed % item.len() == 0 && count.allows((listed / item.len()) as i32), *item)
            }
            None => (listed == 0, &[][..]),
        };
        is_whole.then(|| self.numbers.iter().chain(item.iter().cycle().take(listed)))
    }

    /// The values that the judge allows for a number, unless neither the header nor this form gives it.
    pub(crate) fn judges(&self, wanted: Quantity) -> Option<RangeInclusive<usize>> {
        let fixed = match wanted {
            Quantity::Columns => self.width,
            Quantity::Rows => self.height,
            _ => None,
        };
        let in_header = self.header.iter().find(|(quantity, _)| *quantity == wanted);
        in_header.map(|(_, allowed)| allowed.clone()).or(fixed.map(|only| only..=only))
    }

    pub(crate) fn has_wall(&self) -> bool {
        self.header.iter().any(|(quantity, _)| *quantity == Quantity::Wall)
    }
}
