//! Trying every game on a text, and choosing: the one that fits, a question if several do, or the nearest error.

use super::alphabet::Alphabet;
use super::error::{ReadCause, ReadError};
use super::find::CaseFinder;
use super::options::ReadOptions;
use super::reader::{Reading, read};
use super::strip::lines::is_program;
use crate::{Game, Quantity};

pub(super) fn read_any(text: &str, options: &ReadOptions) -> Reading {
    let is_program = is_program(text);
    let Some(expected) = options.game else { return detect(text, options, is_program) };
    let reading = read_as(expected, text, options, is_program);
    if reading.result.is_ok() {
        return reading;
    }
    let detected = detect(text, &ReadOptions::default(), is_program);
    let found = match &detected.result {
        Ok(input) => input.games().next(),
        Err(ReadError { cause: ReadCause::SeveralGames { games }, .. }) => games.first().copied(),
        Err(_) => None,
    };
    // One wrong cell can turn a strict form's input into another game's, and then its own error is more useful.
    let margin = if expected.text_form().is_strict { 2 } else { 1 };
    match found.filter(|&found| found != expected && detected.likeness > margin * reading.likeness) {
        Some(found) => Reading { result: Err(ReadCause::OtherGame { found, expected }.into()), ..detected },
        None => reading,
    }
}

fn detect(text: &str, options: &ReadOptions, is_program: bool) -> Reading {
    let mut readings: Vec<(Game, Reading)> =
        Game::ALL.iter().map(|&game| (game, read_as(game, text, options, is_program))).collect();
    let best_likeness = readings.iter().map(|(_, reading)| reading.likeness).max().unwrap_or(0);
    // Ignore a game that only finds a small case inside another game's faulty input.
    let fits = |reading: &Reading| reading.result.is_ok() && !reading.is_guess && 2 * reading.likeness >= best_likeness;
    // Among the games that fit, prefer those that use the most of the text.
    if let Some(most) =
        readings.iter().filter(|(_, reading)| fits(reading)).map(|(_, reading)| reading.words_read).max()
    {
        readings.retain(|(_, reading)| fits(reading) && reading.words_read == most);
        return one_of(readings);
    }
    // Rank guesses together with errors, since a guess may be another game's board with a bad cell.
    readings.retain(|(_, reading)| reading.likeness == best_likeness);
    if readings.iter().filter(|(_, reading)| reading.result.is_ok()).count() > 1 {
        readings.retain(|(_, reading)| reading.result.is_ok());
        return one_of(readings);
    }
    let first_fault = readings.iter().position(|(_, reading)| !fails_with(reading, &ReadCause::NoBoard));
    let (game, mut nearest) = readings.swap_remove(first_fault.unwrap_or(0));
    if let Err(error) = &mut nearest.result {
        error.nearest = (best_likeness > 0).then_some(game);
    }
    nearest
}

/// The only reading, or else the question of which game is meant.
fn one_of(mut readings: Vec<(Game, Reading)>) -> Reading {
    let games: Vec<Game> = readings.iter().map(|(game, _)| *game).collect();
    let (_, reading) = readings.swap_remove(0);
    if games.len() == 1 {
        reading
    } else {
        Reading { result: Err(ReadCause::SeveralGames { games }.into()), ..reading }
    }
}

fn fails_with(reading: &Reading, cause: &ReadCause) -> bool {
    reading.result.as_ref().is_err_and(|error| error.cause == *cause)
}

/// Reads a text by its headers. If it has none, reads its grids, provided that the header's numbers are known.
fn read_as(game: Game, text: &str, options: &ReadOptions, is_program: bool) -> Reading {
    let is_named = options.game.is_some();
    // In a program, lower-case words are code.
    let alphabet = Alphabet::new(game, is_named, !is_program);
    let header = game.text_form().header;
    let finder = CaseFinder { alphabet: &alphabet, options, has_headers: !header.is_empty(), is_program };
    let reading = read(text, finder);
    let is_known = |quantity: Quantity| match quantity {
        Quantity::Rows | Quantity::Columns | Quantity::Colours => true,
        _ => options.number(game).is_some() && (is_named || options.given().count() == 1),
    };
    let found_no_case = |reading: &Reading| {
        reading.likeness == 0 && (fails_with(reading, &ReadCause::NoBoard) || fails_with(reading, &ReadCause::NoHeader))
    };
    let needs_header = !game.text_form().numbers.is_empty() || game.text_form().list.is_some();
    if !found_no_case(&reading) || needs_header || !header.iter().all(|&(quantity, _)| is_known(quantity)) {
        return reading;
    }
    let mut bare = match header {
        [] if is_named => read(text, CaseFinder { alphabet: &alphabet.in_digits(), ..finder }),
        [] => return reading,
        _ => read(text, CaseFinder { has_headers: false, ..finder }),
    };
    // An error under an assumed size is weak evidence of the game, and too weak to choose among strict forms.
    if bare.result.is_err() && !is_named {
        if game.text_form().is_strict {
            return reading;
        }
        bare.likeness /= 2;
    }
    if found_no_case(&bare) { reading } else { bare }
}
