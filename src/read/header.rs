//! The numbers before a board.

use super::error::ReadCause;
use super::form::Field;
use super::strip::line::Line;
use super::strip::lines::Lines;
use super::strip::words::{is_number, named_numbers};
use crate::core::info::Sizes;
use crate::core::words::excerpt;
use crate::{Game, Quantity};

/// The statement's letter for the number of cases.
const CASE_COUNT: char = 'T';

/// What is known of a board before its rows are read. A number that is not known is 0.
#[derive(Clone, Default)]
pub(super) struct Header {
    /// The number of its rules.
    pub(super) number: usize,
    /// The length of its wall.
    pub(super) wall: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Those of its numbers that are no size.
    pub(super) numbers: Vec<i32>,
    /// How many of its numbers the judge allows.
    pub(super) allowed: usize,
    /// Its first number that is malformed or over a limit.
    pub(super) fault: Option<ReadCause>,
}

impl Header {
    /// What holds where no header says otherwise.
    pub(super) fn usual(game: Game) -> Self {
        let (form, info) = (game.text_form(), game.info());
        let (width, height) = info.sizes.nearest(form.width.unwrap_or(0), form.height.unwrap_or(0));
        Self { number: info.usual_number, width, height, ..Self::default() }
    }

    /// Takes a word for each number of the game's header.
    pub(super) fn new(game: Game, words: &[&str]) -> Self {
        let form = game.text_form();
        let mut header = Self::usual(game);
        if words.len() < form.header_length()
            || words.iter().any(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
        {
            header.fault = Some(ReadCause::BadHeader { game, found: excerpt(&words.join(" ")) });
        }
        for (((quantity, allowed), letter), word) in form.header.iter().zip(form.letters.chars()).zip(words) {
            let value = word.parse::<u16>().map_or(0, usize::from);
            header.allowed += usize::from(allowed.contains(&value));
            if form.is_strict {
                let field = Field::number(letter, *allowed.start() as i32..=*allowed.end() as i32);
                header.fault = header.fault.or(field.read(game, word).err());
            }
            if *quantity == Quantity::Rows && game.info().sizes == Sizes::Square {
                header.set(game, Quantity::Columns, value, word);
            }
            header.set(game, *quantity, value, word);
        }
        for (field, word) in form.numbers.iter().zip(words.iter().skip(form.header.len())) {
            let number = field.read(game, word);
            header.allowed += usize::from(number.is_ok());
            header.numbers.push(*number.as_ref().unwrap_or(&0));
            header.fault = header.fault.or(number.err());
        }
        header
    }

    pub(super) fn set(&mut self, game: Game, quantity: Quantity, value: usize, written: &str) {
        match quantity {
            Quantity::Columns => self.width = value,
            Quantity::Rows => self.height = value,
            Quantity::Wall => self.wall = value,
            _ => self.number = value,
        }
        // A strict form's own limits are checked elsewhere, and may allow as many columns as rows.
        let limit = if game.text_form().is_strict { Quantity::Rows } else { quantity };
        if !limit.allows(value) && self.fault.is_none() {
            self.fault = Some(ReadCause::OutOfRange { quantity, found: excerpt(written), most: limit.most() });
        }
    }

    pub(super) fn area(&self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Takes a header whose numbers have the statement's letters, on one line or several, and any case count in it.
    pub(super) fn named<'a>(game: Game, first: &Line<'a>, lines: &mut Lines<'a>) -> Option<(Self, Option<usize>)> {
        let form = game.text_form();
        let letters = form.letters.chars().chain(form.numbers.iter().map(|field| field.letter.to_ascii_uppercase()));
        let mut named = named_numbers(first.text);
        let find =
            |named: &[(char, &'a str)], wanted| named.iter().find(|(letter, _)| *letter == wanted).map(|pair| pair.1);
        for _ in 0..=form.header_length() {
            if let Some(words) = letters.clone().map(|letter| find(&named, letter)).collect::<Option<Vec<_>>>() {
                let count = find(&named, CASE_COUNT).filter(|_| form.has_case_count);
                return Some((Self::new(game, &words), count.and_then(|word| word.parse().ok())));
            }
            if named.is_empty() {
                break;
            }
            let more = named_numbers(lines.next()?.text);
            named = if more.is_empty() { more } else { [named, more].concat() };
        }
        None
    }
}

/// Whether a line is a header but for one mistyped character, as in `6 x`.
pub(super) fn is_damaged(line: &Line, numbers: usize) -> bool {
    let is_nearly_number =
        |word: &str| !word.contains(['=', ':']) && word.bytes().filter(|byte| !byte.is_ascii_digit()).count() <= 1;
    line.words().take(numbers + 1).count() == numbers
        && line.words().all(is_nearly_number)
        && line.words().any(is_number)
}

/// How many cases some words are, if they are nothing but whole cases that the judge allows.
pub(super) fn whole_cases<'a>(game: Game, mut words: impl Iterator<Item = &'a str>) -> Option<usize> {
    let numbers = game.text_form().header.len();
    for cases in 0.. {
        let header: Vec<&str> = words.by_ref().take(numbers).collect();
        if !header.first().is_some_and(|word| is_number(word)) {
            return Some(cases);
        }
        let header = Some(Header::new(game, &header)).filter(|header| header.allowed == numbers)?;
        words.nth(header.area() + header.wall - 1)?;
    }
    None
}
