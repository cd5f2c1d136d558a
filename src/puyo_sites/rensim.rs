//! Reading rens.im's links: `/v?q=QUEUE&h=HISTORY&i=INDEX`, which may stand inside `/link/?link=`.
//!
//! The history is a tree of moves and edits of the field. The line to the record at `i` is imported.

use super::decoded::Decoded;
use super::error::{ImportError, ImportPart, ImportRemark, Site, SpecialCell};
use super::notation::{self, HEIGHT, WIDTH, digits, parameter};
use crate::core::position::Position;
use crate::{Board, GroupRules, MAX_QUEUE, Move, Piece, Puzzle, Rules, Side};

const ALPHABET: &[u8; 62] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// A pair's digit is this many times its axis, plus its child.
const PAIR_BASE: u8 = 7;
/// The last digits are marks: the field's cells follow; three, two or one digits name a later child; the line ends.
const EDIT: u8 = 57;
const FIRST_JUMP: u8 = 58;
const TAIL: u8 = 61;

enum Change {
    Move(Move),
    Edit(Board),
}

/// Records count from 1, and 0 is the empty field.
struct Record {
    change: Change,
    parent: usize,
}

pub(super) fn read(query: &str) -> Result<Decoded, ImportError> {
    let query = query.rsplit_once('?').map_or(query, |(_, inner)| inner);
    let pairs = pairs(parameter(query, "q"))?;
    let records = records(parameter(query, "h"))?;
    // A link to one line keeps the index that its end had in the whole tree.
    let mut at = parameter(query, "i").parse().map_or(records.len(), |index: usize| index.min(records.len()));
    let mut line = Vec::new();
    while let Some(record) = at.checked_sub(1).map(|index| &records[index]) {
        line.push(&record.change);
        at = record.parent;
    }

    let mut board = notation::tsu_board(&[], &[])?;
    let mut moves = Vec::new();
    let mut skipped = 0;
    for change in line.into_iter().rev() {
        match change {
            &Change::Move(placement) => moves.push(placement),
            Change::Edit(edited) => {
                board = edited.clone();
                skipped += moves.len();
                moves.clear();
            }
        }
    }
    // An edited field pops before the next pair. With no move after it, that chain is what there is to see.
    let (popped, _) = Position::start(&Puzzle::new(board.clone(), Rules::Puyo(GroupRules::tsu()))?);
    if moves.is_empty() && popped.outcome.chains > 0 {
        return Ok(Decoded::new(board, 1));
    }
    let mut decoded = Decoded::new(popped.board, 1);
    let queue = pairs.iter().cycle().skip(skipped).take(pairs.len().min(MAX_QUEUE).max(moves.len()));
    decoded.entries = queue.enumerate().map(|(index, &pair)| (Piece::Pair(pair), moves.get(index).copied())).collect();
    if skipped > 0 {
        decoded.remarks.push(ImportRemark::FieldEdited { piece: skipped });
    }
    Ok(decoded)
}

fn pairs(text: &str) -> Result<Vec<[u8; 2]>, ImportError> {
    if text.is_empty() {
        return Err(ImportError::ImportPage { site: Site::Rensim });
    }
    let pair = |(digit, piece): (u8, usize)| {
        let colours = Some([digit / PAIR_BASE, digit % PAIR_BASE]);
        let unknown = || ImportError::ImportPiece { piece, found: text[piece - 1..piece].to_owned() };
        colours.filter(|colours| colours.iter().all(|colour| (1..=5).contains(colour))).ok_or_else(unknown)
    };
    digits(text, ALPHABET, ImportPart::Queue)?.into_iter().zip(1..).map(pair).collect()
}

fn records(text: &str) -> Result<Vec<Record>, ImportError> {
    let all = digits(text, ALPHABET, ImportPart::Queue)?;
    let mut records = Vec::new();
    let mut jumps = Vec::new();
    let mut at = 0;
    let mut parent = 0;
    while let Some(&digit) = all.get(at) {
        let piece = records.len() + 1;
        let length = match digit {
            EDIT => WIDTH * HEIGHT,
            FIRST_JUMP..=TAIL => usize::from(TAIL - digit),
            _ => 0,
        };
        let after = at + 1..at + 1 + length;
        let argument = all.get(after.clone()).ok_or(ImportError::ImportPieceCut { piece })?;
        let change = match digit {
            EDIT => {
                let codes = digits(&text[after.clone()], b"01234567", ImportPart::Field)?;
                Some(Change::Edit(notation::tsu_board(&codes, &[SpecialCell::Wall])?))
            }
            TAIL => {
                parent = 0;
                None
            }
            FIRST_JUMP..TAIL => {
                let child = argument.iter().fold(0, |number, &digit| number * ALPHABET.len() + usize::from(digit));
                jumps.push((records.len(), child));
                None
            }
            _ => {
                let unknown = || ImportError::ImportPlacement { piece, found: text[at..=at].to_owned() };
                Some(Change::Move(placement(digit.into()).ok_or_else(unknown)?))
            }
        };
        if let Some(change) = change {
            records.push(Record { change, parent });
            parent = records.len();
        }
        at = after.end;
    }
    // Only a later record can be a child, so every line ends.
    for (parent, child) in jumps.into_iter().filter(|(parent, child)| child > parent) {
        if let Some(record) = records.get_mut(child - 1) {
            record.parent = parent;
        }
    }
    Ok(records)
}

fn placement(code: usize) -> Option<Move> {
    let (col, side) = match code {
        0..6 => (code, Side::Up),
        6..12 => (code - 6, Side::Down),
        12..17 => (code - 12, Side::Right),
        17..22 => (code - 16, Side::Left),
        _ => return None,
    };
    Some(Move::Place(col, side))
}
