//! Reading the cells of one printed row.

use crate::{EMPTY, Game};

/// Stands for a sign or a negative number that is no cell, which programs use for "empty" or "about to go".
pub(super) const MARK: i32 = i32::MAX - 1;
/// Stands for anything else that takes the place of a cell.
pub(super) const UNKNOWN: i32 = MARK + 1;
const MARKS: &str = "*#Xx@_-";

/// One printed cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PrintedCell {
    /// Our value, [`MARK`] or [`UNKNOWN`].
    pub(super) value: i32,
    pub(super) spelling: Spelling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// A negative mark counts as 0, since both say "nothing here".
    Number(u32),
    Boolean,
    /// A letter of the game, or a dot.
    Letter,
    Sign,
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",|'\"\0".contains(c)).filter(|word| !word.is_empty())
}

/// The cells in a piece of a line, and whether they are packed into one word. `None` for prose.
pub(super) fn tokens(game: Game, piece: &str, is_list: bool) -> Option<(Vec<PrintedCell>, bool)> {
    let is_packed = words(piece).count() == 1 && !is_list;
    let mut tokens = Vec::new();
    if is_packed {
        let word = words(piece).next()?;
        let mut unknown = word.chars().filter(|&c| c.is_alphabetic() && symbol(game, c).value == UNKNOWN);
        // One unknown letter may be the program's own mark. Two different ones mean that this is prose.
        if unknown.next().is_some_and(|first| unknown.any(|other| other != first)) {
            return None;
        }
        push_packed(game, word, &mut tokens);
    } else if is_list && piece.contains(',') {
        for item in piece.strip_suffix(',').unwrap_or(piece).split(',') {
            if words(item).next().is_none() {
                tokens.push(PrintedCell { value: MARK, spelling: Spelling::Sign });
            }
            for word in words(item) {
                push_word(game, word, &mut tokens)?;
            }
        }
    } else {
        for word in words(piece) {
            push_word(game, word, &mut tokens)?;
        }
    }
    (is_list || !tokens.is_empty()).then_some((tokens, is_packed))
}

fn push_packed(game: Game, word: &str, tokens: &mut Vec<PrintedCell>) {
    let mut symbols = word.chars().peekable();
    while let Some(next) = symbols.next() {
        let digit = symbols.next_if(|digit| next == '-' && digit.is_ascii_digit());
        tokens.push(digit.map_or_else(|| symbol(game, next), |digit| negative(game, &digit.to_string())));
    }
}

fn push_word(game: Game, word: &str, tokens: &mut Vec<PrintedCell>) -> Option<()> {
    if word == "-" {
        tokens.push(symbol(game, '-'));
        return Some(());
    }
    // `%2d` leaves no space before a minus sign.
    let mut parts = word.split('-');
    if let Some(first) = parts.next().filter(|first| !first.is_empty()) {
        tokens.push(spaced(game, first)?);
    }
    for digits in parts {
        digits.parse::<u32>().ok()?;
        tokens.push(negative(game, digits));
    }
    Some(())
}

fn negative(game: Game, digits: &str) -> PrintedCell {
    match game.info().value_of(&format!("-{digits}")) {
        Some(value) => PrintedCell { value, spelling: Spelling::Sign },
        None => PrintedCell { value: MARK, spelling: Spelling::Number(0) },
    }
}

fn spaced(game: Game, word: &str) -> Option<PrintedCell> {
    Some(match *word.chars().take(6).collect::<Vec<_>>() {
        [one] | ['0', one @ '0'..='9'] | [one @ '0'..='9', '.'] => symbol(game, one),
        _ if ["None", "null"].contains(&word) => PrintedCell { value: EMPTY, spelling: Spelling::Sign },
        _ if ["True", "False", "true", "false"].contains(&word) => {
            PrintedCell { value: UNKNOWN, spelling: Spelling::Boolean }
        }
        _ => {
            let number: u32 = word.parse().ok()?;
            // A C or Java `char`, printed as a number.
            let code =
                char::from_u32(number).filter(|&c| has_numbered_letters(game) && matches!(c, '.' | '0' | 'A'..='Z'));
            let value = code.map_or_else(|| numbered(game, number).unwrap_or(UNKNOWN), |c| symbol(game, c).value);
            PrintedCell { value, spelling: Spelling::Number(number) }
        }
    })
}

/// In a simulation, a number that the input has no cell for is an amount, or the program's own mark.
fn numbered(game: Game, number: u32) -> Option<i32> {
    let amount = i32::try_from(number).ok().filter(|&amount| amount < MARK && game.is_simulation())?;
    let is_amount = amount == 0 || game.info().scale.is_some();
    Some(if is_amount { amount } else { game.optional_cells().first().copied().unwrap_or(EMPTY) })
}

pub(super) fn has_letters(game: Game) -> bool {
    let info = game.info();
    info.scale.is_none()
        && info.plain_values().all(|value| info.text_of(value).bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// Whether the game has so few letters that programs turn them into numbers.
pub(super) fn has_numbered_letters(game: Game) -> bool {
    game.info().highest_value() <= 9 && has_letters(game)
}

fn symbol(game: Game, symbol: char) -> PrintedCell {
    let info = game.info();
    let own = info.value_of(symbol.encode_utf8(&mut [0; 4]));
    let (value, spelling) = match (symbol.to_digit(10), own) {
        // A game whose board starts full has no symbol for an empty cell, so take any unknown digit for one.
        (Some(digit), _) => {
            let plain = if info.starts_full() { EMPTY } else { digit as i32 };
            (own.or(numbered(game, digit)).unwrap_or(plain), Spelling::Number(digit))
        }
        (_, Some(own)) => (own, Spelling::Letter),
        _ if symbol == '.' => (EMPTY, Spelling::Letter),
        _ if MARKS.contains(symbol) => (MARK, Spelling::Sign),
        _ if "TF".contains(symbol) => (UNKNOWN, Spelling::Boolean),
        _ => (UNKNOWN, Spelling::Sign),
    };
    PrintedCell { value, spelling }
}
