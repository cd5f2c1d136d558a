//! Reading what a recorder wrote. `README.md` has the format, which is the same for every language.

use std::collections::BTreeMap;

/// No recorder writes a larger grid. The text may come from storage, so it is not trusted to be sane.
const MOST_ROWS: usize = 1100;
const MOST_VALUES: usize = 12_000;

/// A line that ran.
#[derive(Clone, Copy, Default)]
pub struct Event {
    /// From 1.
    pub line: u32,
    /// An index into the recording's functions.
    pub function: usize,
    /// How many calls are running.
    pub depth: usize,
    /// How deep in calls and loops it is. A call adds 1 and a loop's body 2, so the step to its next iteration is at 1.
    pub level: usize,
    /// The line that ran before it in the same call, or 0.
    pub(super) previous_line: u32,
    /// The line that called its function from another.
    caller: u32,
}

impl Event {
    /// Its line and its caller's, since one helper function may write for several stages.
    pub fn site(&self) -> (u32, u32) {
        (self.line, self.caller)
    }

    /// Whether it is in the body of some loop, of its own function or of a caller.
    pub fn is_in_loop(&self) -> bool {
        self.level > self.depth + 1
    }
}

/// A variable of the program that held a grid.
#[derive(PartialEq)]
pub struct Variable {
    /// Its name in the source.
    pub name: String,
    /// The function that it belongs to, or nothing for a global.
    function: String,
    /// Whether it held truth values.
    pub is_boolean: bool,
    /// Whether it held characters.
    pub is_text: bool,
}

/// Numbers, or the codes of characters, as the program has them. A flat list is one row.
pub(super) type Grid = Vec<Vec<i32>>;

/// One life of a variable: a recursive function's has many.
pub struct Slot {
    /// An index into the recording's variables.
    pub variable: usize,
    /// The event at which it went out of scope.
    pub end: usize,
    edits: Vec<Edit>,
}

/// A row gets these cells, or with none, the grid ends before that row.
struct Edit {
    at: usize,
    row: usize,
    cells: Option<Vec<i32>>,
}

/// A recorded run.
#[derive(Default)]
#[allow(missing_docs, reason = "their types describe the lists")]
pub struct Recording {
    pub events: Vec<Event>,
    /// The first is empty, for code outside any.
    pub functions: Vec<String>,
    pub variables: Vec<Variable>,
    pub slots: Vec<Slot>,
    /// Whether the recorder stopped at its limit.
    pub is_cut: bool,
    /// The last line of each loop, by its first line.
    pub(super) loops: BTreeMap<u32, u32>,
}

impl Recording {
    /// A line that makes no sense is passed over.
    pub fn read(text: &str) -> Self {
        let recording = Self { functions: vec![String::new()], ..Self::default() };
        let mut reader = Reader { recording, stack: vec![Event::default()] };
        for line in text.lines() {
            reader.take(line);
        }
        reader.recording.find_levels();
        reader.recording
    }

    /// Shows `see` each event that changed a slot, its grid, and whether the same line soon changes it again.
    /// It stops when that returns false.
    pub fn replay(&self, slot: &Slot, mut see: impl FnMut(usize, &Grid, bool) -> bool) {
        /// The most events from one write of a loop to its next.
        const SOON: usize = 60;
        let mut grid = Grid::new();
        let mut changes = slot.edits.chunk_by(|one, next| one.at == next.at).peekable();
        while let Some(edits) = changes.next() {
            for Edit { row, cells, .. } in edits {
                grid.resize(if cells.is_some() { grid.len().max(row + 1) } else { *row }, Vec::new());
                if let Some(cells) = cells {
                    grid[*row].clone_from(cells);
                }
            }
            let at = edits[0].at;
            let goes_on = |next: usize| self.events[next].line == self.events[at].line && next - at <= SOON;
            if !see(at, &grid, changes.peek().is_some_and(|next| goes_on(next[0].at))) {
                return;
            }
        }
    }
}

struct Reader {
    recording: Recording,
    /// Each running call, at its current line.
    stack: Vec<Event>,
}

impl Reader {
    fn take(&mut self, line: &str) -> Option<()> {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        let mut words = rest.split(' ');
        let mut number = || words.next()?.parse::<usize>().ok();
        match kind {
            "L" => {
                let running = self.stack.last_mut()?;
                running.line = rest.parse().ok()?;
                self.recording.events.push(*running);
                running.previous_line = running.line;
            }
            "C" => self.call(rest),
            "X" if self.stack.len() > 1 => drop(self.stack.pop()),
            "V" => self.declare(rest)?,
            "R" | "H" => {
                let (slot, row) = (number()?, number().filter(|&row| row <= MOST_ROWS)?);
                let cells =
                    (kind == "R").then(|| words.take(MOST_VALUES).filter_map(|word| word.parse().ok()).collect());
                let at = self.now()?;
                self.recording.slots.get_mut(slot)?.edits.push(Edit { at, row, cells });
            }
            "K" => self.recording.variables[self.recording.slots.get(number()?)?.variable].is_text = true,
            "E" => self.recording.slots.get_mut(number()?)?.end = self.recording.events.len(),
            "T" => self.recording.is_cut = true,
            _ => {}
        }
        Some(())
    }

    /// The event of the running line. After a call has returned, its caller's line runs again.
    fn now(&mut self) -> Option<usize> {
        let (running, events) = (*self.stack.last()?, &mut self.recording.events);
        if events.last().is_none_or(|last| last.depth != running.depth) {
            events.push(running);
        }
        Some(events.len() - 1)
    }

    fn call(&mut self, name: &str) {
        let function = index_of(&mut self.recording.functions, name.to_owned(), String::eq);
        // Until its first line, what happens is the doing of the line that called it.
        let outer = self.stack.last().copied().unwrap_or_default();
        let caller = if outer.function == function { outer.caller } else { outer.line };
        self.stack.push(Event { line: outer.line, function, depth: outer.depth + 1, caller, ..Event::default() });
    }

    /// `flags name`, where the flags hold `g` for a global and `b` for truth values.
    fn declare(&mut self, rest: &str) -> Option<()> {
        let (flags, name) = rest.split_once(' ')?;
        let function = if flags.contains('g') { 0 } else { self.stack.last()?.function };
        let function = self.recording.functions[function].clone();
        let variable = Variable { name: name.to_owned(), function, is_boolean: flags.contains('b'), is_text: false };
        let is_same = |one: &Variable, other: &Variable| {
            one.name == other.name && one.function == other.function && one.is_boolean == other.is_boolean
        };
        let variable = index_of(&mut self.recording.variables, variable, is_same);
        self.recording.slots.push(Slot { variable, edits: Vec::new(), end: usize::MAX });
        Some(())
    }
}

fn index_of<T>(list: &mut Vec<T>, item: T, is_same: impl Fn(&T, &T) -> bool) -> usize {
    list.iter().position(|known| is_same(known, &item)).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
