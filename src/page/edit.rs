//! The changes that Build makes to a puzzle, other than painting.

use serde::Deserialize;

use crate::core::dice::Dice;
use crate::core::info::{GameInfo, Sizes};
use crate::{Board, Cell, EMPTY, Game, GroupRules, MAX_WIDTH, Puzzle, PuzzleError, Rules};

/// The length of a new board's wall.
const USUAL_WALL: usize = 100;

/// A change to a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Keeps what it can. Cells that the game lacks become ones that it has.
    Game(Game),
    /// The bottom left corner stays where it is, as it does for rows.
    Columns(usize),
    /// The number of rows.
    Rows(usize),
    /// The number that the game's `info` names.
    Number(usize),
    /// The cells that wait to fill gaps.
    Wall(Vec<i32>),
    /// The group rules, where the game has them.
    Groups(GroupRules),
    /// Swaps left and right.
    Mirror,
    /// Lets floating cells fall.
    Settle,
    /// Empties the board, or for a game whose board is full, leaves only its filler.
    Clear,
}

/// How a game's rules follow an edit. The defaults suit rules that are only a number and a wall.
pub(crate) trait Editing: Sync {
    fn with_number(&self, puzzle: &Puzzle, number: usize) -> Rules {
        puzzle.game().rule_set().rules(number, puzzle.wall())
    }

    fn with_groups(&self, puzzle: &Puzzle, _groups: GroupRules) -> Rules {
        puzzle.rules().clone()
    }

    /// The rules once each column has come from the one that `sources` names, if from any.
    fn with_columns(&self, rules: &Rules, _sources: &[Option<usize>]) -> Rules {
        rules.clone()
    }

    /// Rules of `game` for what was a puzzle of another game.
    fn adopt(&self, game: Game, from: &Puzzle) -> Rules {
        usual_rules(game, from)
    }
}

pub(crate) struct JudgesRulesOnly;

impl Editing for JudgesRulesOnly {}

/// The judge's rules, with the number of `from` if that means the same, and the judge lets it vary.
pub(crate) fn usual_rules(game: Game, from: &Puzzle) -> Rules {
    let info = game.info();
    let is_kept = |quantity| from.game().info().number == Some(quantity) && game.text_form().judges(quantity).is_some();
    let number = if info.number.is_some_and(is_kept) { from.number() } else { info.usual_number };
    let mut dice = Dice::new(0);
    let values = info.plain_values().collect::<Vec<i32>>();
    let wall: Vec<i32> = (0..USUAL_WALL).map(|_| dice.pick(&values)).collect();
    game.rule_set().rules(number, &wall)
}

/// The puzzle after an edit.
pub fn edit(puzzle: &Puzzle, edit: Edit) -> Result<Puzzle, PuzzleError> {
    let game = puzzle.game();
    let board = puzzle.board();
    let rules = puzzle.rules();
    let width = board.width();
    let height = board.height();
    let sizes = game.info().sizes;
    let is_square = sizes == Sizes::Square;
    let rebuilt = |rules: Rules, width, height| rebuild(puzzle, &rules, (width, height), &|col| Some(col));
    match edit {
        // Build has no simulations.
        _ if game.is_simulation() => Ok(puzzle.clone()),
        Edit::Game(other) if other.is_simulation() => Ok(puzzle.clone()),
        Edit::Game(other) if other == game => Ok(puzzle.clone()),
        Edit::Game(other) => {
            let rules = other.editing().adopt(other, puzzle);
            let form = other.text_form();
            let hidden = rules.groups().map_or(0, |groups| groups.hidden_rows);
            let standard = form.width.zip(form.height.map(|visible| visible + hidden));
            let (width, height) = standard.unwrap_or(other.info().sizes.nearest(width, height));
            rebuilt(rules, width, height)
        }
        Edit::Columns(columns) => rebuilt(rules.clone(), columns, if is_square { columns } else { height }),
        Edit::Rows(rows) => rebuilt(rules.clone(), if is_square { rows } else { width }, rows),
        Edit::Number(number) => {
            if let Some(quantity) = game.info().number {
                PuzzleError::check(quantity, number)?;
            }
            rebuilt(game.editing().with_number(puzzle, number), width, height)
        }
        Edit::Wall(wall) if game.text_form().has_wall() => {
            Puzzle::new(board.clone(), game.rule_set().rules(puzzle.number(), &wall))
        }
        Edit::Wall(_) => Ok(puzzle.clone()),
        Edit::Groups(groups) => edit_groups(puzzle, groups),
        Edit::Mirror => rebuild(puzzle, rules, (width, height), &|col| Some(width - 1 - col)),
        Edit::Settle => {
            let mut board = board.clone();
            board.settle();
            Puzzle::new(board, rules.clone())
        }
        Edit::Clear => Puzzle::new(Board::from_fn(width, height, |cell| blank(game.info(), cell)), rules.clone()),
    }
}

/// Other simulators place pairs under one hidden row. So the standard field gains that row with its first piece, and
/// loses it with its last if the row is empty.
fn edit_groups(puzzle: &Puzzle, mut groups: GroupRules) -> Result<Puzzle, PuzzleError> {
    let (game, board) = (puzzle.game(), puzzle.board());
    let form = game.text_form();
    let visible = board.height().saturating_sub(groups.hidden_rows);
    let is_standard = form.width.zip(form.height) == Some((board.width(), visible));
    let is_top_empty = board.cells()[..board.width()].iter().all(|&value| value == EMPTY);
    let had_queue = puzzle.rules().groups().is_some_and(|old| !old.queue.is_empty());
    let has_queue = !groups.queue.is_empty();
    let hidden_rows = match (had_queue, has_queue, groups.hidden_rows) {
        (false, true, 0) if is_standard => 1,
        (true, false, 1) if is_standard && is_top_empty => 0,
        _ => return Puzzle::new(board.clone(), game.editing().with_groups(puzzle, groups)),
    };
    groups.hidden_rows = hidden_rows;
    let rules = game.editing().with_groups(puzzle, groups);
    rebuild(puzzle, &rules, (board.width(), visible + hidden_rows), &|col| Some(col))
}

fn blank(info: &GameInfo, cell: Cell) -> i32 {
    info.filler.map_or(EMPTY, |filler| filler(cell))
}

/// A puzzle of this size under these rules, whose columns come from those of `from`.
fn rebuild(
    from: &Puzzle,
    rules: &Rules,
    (width, height): (usize, usize),
    source_of: &dyn Fn(usize) -> Option<usize>,
) -> Result<Puzzle, PuzzleError> {
    Board::check_size(width, height, MAX_WIDTH)?;
    let game = rules.game();
    let old = from.board();
    let sources: Vec<_> = (0..width).map(|col| source_of(col).filter(|&col| col < old.width())).collect();
    let number = game.rule_set().number(rules);
    let board = Board::from_fn(width, height, |cell| {
        let source = (cell.row + old.height()).checked_sub(height).zip(sources[cell.col]);
        match source.map_or(EMPTY, |(row, col)| old.get(Cell { row, col })) {
            EMPTY => blank(game.info(), cell),
            value => fit(value, from.game(), game, number),
        }
    });
    Puzzle::new(board, game.editing().with_columns(rules, &sources))
}

/// The value of game `to` for one of game `from`: the same, or else the one at its place in the alphabet.
pub(crate) fn fit(value: i32, from: Game, to: Game, number: usize) -> i32 {
    let values: Vec<i32> = to.info().values(number).collect();
    if values.contains(&value) {
        return value;
    }
    let plain: Vec<i32> = to.info().plain_values().filter(|value| values.contains(value)).collect();
    let place = from.info().alphabet.iter().take_while(|symbol| symbol.value != value).count();
    plain[place % plain.len()]
}
