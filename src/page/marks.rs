//! The marks of each kind of step.

pub use crate::core::mark::Mark;
use crate::core::sort::sort_by_key;
use crate::simulation::rules::CAN_RUN;
use crate::{Blast, Board, Candidate, Cell, EMPTY, Event, Fall, GARBAGE, Group, Move, Stage, Step, Tile};

const MARBLE_LANDS: f32 = 0.6;
const RAYS_END: f32 = 0.65;
/// More cells than this are specks on any screen, and marking each would make the page stutter.
const MOST_MARKED_CELLS: usize = 10_000;

/// The marks of a step, given the board before it.
pub fn marks(step: &Step, before: &Board) -> Vec<Mark> {
    match &step.event {
        Event::Start => Vec::new(),
        Event::Stage(stage) if CAN_RUN => stage_marks(stage, before),
        Event::Stage(_) => Vec::new(),
        &Event::Marble { col, hit } => {
            let row = hit.map_or(before.height(), |tile| tile.row);
            let gone = hit.map(|tile| Mark::Vanish { tile, from: MARBLE_LANDS, to: 1.0, lit: tile.value > 1 });
            gone.into_iter().chain([Mark::Marble { col, row, to: MARBLE_LANDS }]).collect()
        }
        Event::Blast { blasts } => blasts.iter().map(rays).chain(blasts.iter().flat_map(reached)).collect(),
        Event::Pair { landed } | Event::Garbage { landed } => vec![Mark::Drop { tiles: landed.clone() }],
        Event::Groups { groups } => groups.iter().flat_map(|group| counted(&group.cells, false)).collect(),
        Event::Pop { groups, garbage, cracked, .. } => {
            let vanish =
                |&cell| Mark::Vanish { tile: Tile::new(cell, before.get(cell)), from: 0.0, to: 1.0, lit: false };
            let cell = groups[0].cells[groups[0].cells.len() / 2];
            let chain = (step.id.round > 1).then_some(Mark::Chain { cell, rounds: step.id.round });
            let bared = |&cell| Mark::Appear { tile: Tile::new(cell, GARBAGE), from: 0.3, to: 1.0, order: 0 };
            let going = groups.iter().flat_map(|group| &group.cells).chain(garbage);
            going.map(vanish).chain(cracked.iter().map(bared)).chain(chain).collect()
        }
        Event::Fall { falls, held_by } => [Mark::Fall { falls: falls.clone() }]
            .into_iter()
            .chain(held_by.iter().map(|&cell| Mark::Prop { cell }))
            .collect(),
        Event::Squares { squares } => squares.iter().map(frame).collect(),
        Event::Choice { candidates, chosen, .. } => choice(candidates, *chosen),
        &Event::Turn { corner, size, degrees } => vec![Mark::Spin { corner, size, degrees }],
        Event::Refill { landed, .. } => {
            let share = 1.0 / (landed.len() + 1) as f32;
            let appear = |(index, &tile)| {
                let from = index as f32 * share;
                Mark::Appear { tile, from, to: from + 2.0 * share, order: index + 1 }
            };
            landed.iter().enumerate().map(appear).collect()
        }
    }
}

/// A stage's own marks, and a fade for each changed cell that none of them moves.
fn stage_marks(stage: &Stage, before: &Board) -> Vec<Mark> {
    let is_drawable = |mark: &&Mark| match mark {
        Mark::Outline { cells, .. } | Mark::Tint { cells, .. } => cells.len() <= MOST_MARKED_CELLS,
        _ => true,
    };
    let mut marks: Vec<Mark> = stage.marks.iter().filter(is_drawable).cloned().collect();
    if stage.changed.len() > MOST_MARKED_CELLS {
        return marks;
    }
    // The last entry for a cell stands: its later value if it is set twice, or `None` if a mark moves it.
    let mut changes: Vec<(Cell, Option<i32>)> = Vec::new();
    for (&index, &value) in stage.changed.iter().zip(&stage.values) {
        changes.push((before.cell_at(index as usize), Some(value)));
    }
    for mark in &marks {
        if let Mark::Slide { tile, .. } | Mark::Vanish { tile, .. } | Mark::Appear { tile, .. } = mark {
            changes.push((tile.cell(), None));
        }
        if let Mark::Slide { to, .. } = mark {
            changes.push((*to, None));
        }
    }
    sort_by_key(&mut changes, |&(cell, _)| cell);
    for of_one_cell in changes.chunk_by(|one, next| one.0 == next.0) {
        if let [.., (cell, Some(value))] = *of_one_cell
            && value != before.get(cell)
        {
            marks.push(Mark::Change { tile: Tile::new(cell, value), was: before.get(cell) });
        }
    }
    marks
}

/// A motion from one board to another of its size, for a change that is no step: a fall if that explains it, and
/// otherwise cells that go and come.
pub(crate) fn marks_between(before: &Board, after: &Board) -> Vec<Mark> {
    let column = |board: &Board, col| -> Vec<Tile> {
        let tile = |row| Tile::new(Cell { row, col }, board.get(Cell { row, col }));
        (0..board.height()).map(tile).filter(|tile| tile.value != EMPTY).collect()
    };
    let fall = |(from, to): (&Tile, &Tile)| {
        let distance = to.row.checked_sub(from.row).filter(|_| from.value == to.value)?;
        Some(Fall { col: from.col, row: from.row, count: 1, distance })
    };
    let falls_in = |col| {
        let (from, to) = (column(before, col), column(after, col));
        (from.len() == to.len()).then(|| from.iter().zip(&to).map(fall).collect::<Option<Vec<_>>>())?
    };
    if let Some(columns) = (0..before.width()).map(falls_in).collect::<Option<Vec<_>>>() {
        return vec![Mark::Fall { falls: columns.into_iter().flatten().filter(|fall| fall.distance > 0).collect() }];
    }
    let change = |cell| match after.get(cell) {
        EMPTY => Mark::Vanish { tile: Tile::new(cell, before.get(cell)), from: 0.0, to: 1.0, lit: false },
        value => Mark::Appear { tile: Tile::new(cell, value), from: 0.0, to: 1.0, order: 0 },
    };
    before.differing(after).into_iter().map(change).collect()
}

fn rays(&Blast { source, arms, .. }: &Blast) -> Mark {
    Mark::Rays { source, arms, reach: source.value as usize - 1, to: RAYS_END }
}

/// Each brick goes as the ray gets to it.
fn reached(Blast { source, reached, .. }: &Blast) -> impl Iterator<Item = Mark> {
    reached.iter().map(|&tile| {
        let distance = tile.cell().distance_to(source.cell());
        let from = RAYS_END * (distance as f32 - 0.5) / (source.value - 1) as f32;
        Mark::Vanish { tile, from, to: from + 1.0 - RAYS_END, lit: tile.value > 1 }
    })
}

fn counted(cells: &[Cell], minor: bool) -> [Mark; 2] {
    [Mark::Outline { cells: cells.to_vec(), minor }, Mark::Badge { cell: cells[0], number: cells.len(), minor }]
}

/// Squares that overlap never share a lane.
fn frame(square: &Group) -> Mark {
    let corner = square.cells[0];
    Mark::Frame { corner, size: 2, lane: (corner.row + corner.col) % 2 + 2 * (corner.row % 2) }
}

fn choice(candidates: &[Candidate], chosen: usize) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut centres = Vec::new();
    // The chosen one claims its place first, and is drawn last.
    let others = candidates.iter().enumerate().filter(|&(index, _)| index != chosen);
    for (index, Candidate { play, cells, keys }) in [(chosen, &candidates[chosen])].into_iter().chain(others) {
        let minor = index != chosen;
        match *play {
            // Blocks overlap, so a centre shows only what its best angle is worth.
            Move::Turn(cell, _) if centres.contains(&cell) => {}
            Move::Turn(cell, _) => {
                centres.push(cell);
                marks.push(Mark::Badge { cell, number: keys[0], minor });
                marks.extend((!minor).then(|| Mark::Outline { cells: cells.clone(), minor }));
            }
            _ => marks.extend(counted(cells, minor)),
        }
    }
    marks.reverse();
    marks
}
