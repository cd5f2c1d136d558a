//! A replay in plain English. Places are `[row][column]` from 0, as in a solution's array.

use chainfall::{
    Blast, Condition, Event, Game, Goal, Group, Measure, Move, Outcome, Piece, Puzzle, Rules, Status, Step, Target,
    Tile,
};

/// A sentence lists this many things, and counts the rest.
const MOST_LISTED: usize = 6;

pub fn of_puzzle(puzzle: &Puzzle) -> String {
    let (game, board) = (puzzle.game(), puzzle.board());
    let size = format!("{} by {}", counted(board.width(), "column"), counted(board.height(), "row"));
    let rules = match (puzzle.rules(), puzzle.rules().groups()) {
        (Rules::Bricks { shots }, _) => return format!("Brick Breaker, {size}, {}.", counted(*shots, "shot")),
        (_, Some(rules)) => rules,
        _ => return size,
    };
    let title = if game == Game::Puyo { "Puyo Puyo" } else { "Mooyo Mooyo" };
    let hidden = if rules.hidden_rows > 0 { format!(" ({} hidden)", rules.hidden_rows) } else { String::new() };
    let mut text = format!("{title}, {size}{hidden}, groups of {} or more pop.", rules.pop);
    if !rules.queue.is_empty() {
        let piece = |piece: &Piece| match piece {
            Piece::Pair([axis, child]) => format!("{}-{}", colour(game, *axis), colour(game, *child)),
            _ => "garbage".to_owned(),
        };
        text += &format!("\nQueue: {}.", rules.queue.iter().map(piece).collect::<Vec<_>>().join(", "));
    }
    if let Some(goal) = rules.goal {
        text += &format!("\nGoal: {}.", of_goal(game, goal));
    }
    text
}

fn of_goal(game: Game, goal: Goal) -> String {
    let kind = |target| match target {
        Target::Coloured => "coloured ".to_owned(),
        Target::Garbage => "garbage ".to_owned(),
        Target::Colour(value) => format!("{} ", colour(game, value)),
        _ => String::new(),
    };
    let main = goal.main.map(|Condition { measure, target, count, exact }| {
        let number = |noun: &str| format!("{} {}", if exact { "exactly" } else { "at least" }, counted(count, noun));
        let of_target = |noun| number(&format!("{}{noun}", kind(target)));
        match measure {
            Measure::Chain => format!("set off a chain of {}", number("round")),
            Measure::Colours => format!("pop {} at once", number("colour")),
            Measure::Groups => format!("pop {} at once", of_target("group")),
            Measure::GroupSize => format!("pop a group of {}", of_target("cell")),
            Measure::TotalColours => format!("pop {} in all", number("colour")),
            Measure::TotalCells => format!("remove {} in all", of_target("cell")),
            _ => format!("remove {} at once", of_target("cell")),
        }
    });
    let clear = goal.clear.map(|target| format!("clear every {}cell", kind(target)));
    main.into_iter().chain(clear).collect::<Vec<_>>().join(" and ")
}

pub fn of_step(game: Game, step: &Step, moves: &[Move]) -> String {
    let (number, round) = (step.id.move_number, step.id.round);
    let tile = |tile: &Tile| format!("{} at {}", colour(game, tile.value), place(tile.row, tile.col));
    match &step.event {
        Event::Marble { col, hit: Some(hit), .. } => {
            format!("Shot {number}: the marble drops in column {col} and hits {}.", brick(hit))
        }
        Event::Marble { col, .. } => format!("Shot {number}: column {col} is empty, so the marble is wasted."),
        Event::Blast { blasts, .. } => format!("Wave {round}: {}.", listed(blasts, "; ", of_blast)),
        Event::Pair { landed, .. } => {
            let played = moves.get(number - 1).map(Move::to_string).unwrap_or_default();
            format!("Move {number} ({played}): the pair lands, {}.", listed(landed, " and ", tile))
        }
        Event::Garbage { landed, .. } => format!("Garbage drops: {}.", counted(landed.len(), "cell")),
        Event::Groups { groups, .. } => {
            let group = |group: &Group| {
                let first = place(group.cells[0].row, group.cells[0].col);
                format!("{} from {first}", counted(group.cells.len(), &format!("{} cell", colour(game, group.colour))))
            };
            format!("Round {round}: found {}: {}.", counted(groups.len(), "group"), listed(groups, ", ", group))
        }
        Event::Pop { groups, garbage, score, .. } => {
            let cells = groups.iter().map(|group| group.cells.len()).sum();
            let mut text = format!("Round {round}: {}", cells_that(cells, "pop"));
            if !garbage.is_empty() {
                text += &format!(", with {}", counted(garbage.len(), "garbage cell"));
            }
            if *score > 0 {
                text += &format!(", for {score} points");
            }
            text + "."
        }
        Event::Fall { falls, .. } => format!("{}.", cells_that(falls.iter().map(|fall| fall.count).sum(), "fall")),
        _ => "The board at the start.".to_owned(),
    }
}

fn of_blast(blast: &Blast) -> String {
    let reached = if blast.reached.is_empty() { "nothing".to_owned() } else { listed(&blast.reached, ", ", brick) };
    format!("{} blasts {reached}", brick(&blast.source))
}

pub fn of_outcome(puzzle: &Puzzle, moves: &[Move], outcome: Outcome) -> String {
    let played = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let played = if moves.is_empty() { played } else { format!(" Moves: {played}.") };
    let Some(rules) = puzzle.rules().groups() else {
        return format!("Result: {} left.{played}", counted(outcome.left, "brick"));
    };
    let chain = format!("{} popped", counted(outcome.chains, "round"));
    let last_move = if moves.is_empty() { "" } else { " in the last move" };
    let score = if rules.scoring { format!(", for {} points", outcome.score) } else { String::new() };
    let verdict = match (outcome.status, rules.goal) {
        (Status::Solved, _) => " The goal is met.",
        (Status::Dead, _) => " The entry column is full, so the game is lost.",
        (_, Some(_)) => " The goal is not met.",
        _ => "",
    };
    format!("Result: {chain}{last_move}{score}; {} left.{played}{verdict}", counted(outcome.left, "cell"))
}

fn brick(tile: &Tile) -> String {
    format!("the {} at {}", tile.value, place(tile.row, tile.col))
}

fn place(row: usize, col: usize) -> String {
    format!("[{row}][{col}]")
}

fn colour(game: Game, value: u8) -> String {
    match ["red", "green", "blue", "yellow", "purple"].get(usize::from(value).wrapping_sub(1)) {
        Some(&name) if game == Game::Puyo => name.to_owned(),
        _ => format!("colour-{value}"),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn cells_that(count: usize, verb: &str) -> String {
    format!("{} {verb}{}", counted(count, "cell"), if count == 1 { "s" } else { "" })
}

fn listed<T>(items: &[T], between: &str, name: impl Fn(&T) -> String) -> String {
    let mut names: Vec<String> = items.iter().take(MOST_LISTED).map(name).collect();
    if items.len() > MOST_LISTED {
        names.push(format!("and {} more", items.len() - MOST_LISTED));
    }
    names.join(between)
}
