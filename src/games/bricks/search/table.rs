//! The transposition table: the positions that a runner has already searched.
//!
//! A position need not be searched again if it was met with more shots in hand, since every path
//! from it scored lower then; or with as many, on an earlier path. Whole boards are compared, so
//! the hash only says where to look.

use super::packed::PackedBoard;

const FIRST_SLOTS: usize = 1 << 12;
/// The slots of an entry at their most: four while they double, and the two that they replace.
const SLOT_BYTES: usize = 6 * size_of::<Slot>();

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    entry: u32,
}

struct Entry<F> {
    packed: F,
    /// The sweep that met it.
    sweep: u32,
    subproblem: u8,
    shots: u8,
    /// How many more times eviction skips it. An entry with more shots saves more work, so it is kept longer.
    lives: u8,
}

/// A run of one subproblem's tasks in which every path came after the one before.
#[derive(Clone, Default)]
struct Sweep {
    number: u32,
    last_path: Vec<u8>,
}

pub(super) struct Table<F> {
    slots: Vec<Slot>,
    entries: Vec<Entry<F>>,
    capacity: usize,
    /// The next entry to evict, once there is no more room.
    next_to_evict: usize,
    sweeps: Vec<Sweep>,
    subproblem: usize,
}

impl<F: PackedBoard> Table<F> {
    /// A table of boards like `packed`, within `memory` bytes. It allocates nothing yet.
    pub(super) fn new(packed: &F, memory: usize) -> Self {
        let capacity = memory / (size_of::<Entry<F>>() + packed.heap_size() + SLOT_BYTES);
        let capacity = capacity.min(u32::MAX as usize / 8);
        Self { slots: Vec::new(), entries: Vec::new(), capacity, next_to_evict: 0, sweeps: Vec::new(), subproblem: 0 }
    }

    /// Starts on a part of a subproblem's tree. Gives `None` if there is no room for a table.
    pub(super) fn begin(&mut self, subproblem: usize, start: Vec<u8>) -> Option<&mut Self> {
        if self.slots.is_empty() {
            // One block, since growing would hold two. Pages are paid for only when first written.
            while self.entries.try_reserve_exact(self.capacity).is_err() {
                self.capacity /= 2;
            }
            self.slots = vec![Slot::default(); FIRST_SLOTS.min(self.capacity.next_power_of_two())];
        }
        self.subproblem = subproblem;
        self.sweeps.resize(self.sweeps.len().max(subproblem + 1), Sweep::default());
        let sweep = &mut self.sweeps[subproblem];
        sweep.number += u32::from(start <= sweep.last_path);
        sweep.last_path = start;
        (self.capacity > 0).then_some(self)
    }

    /// Notes a position at the end of `path`, and says whether it has to be searched.
    #[inline(always)]
    pub(super) fn visit(&mut self, packed: &F, shots: i32, path: &[u8]) -> bool {
        let hash = packed.hash() as u32;
        let shots = shots as u8;
        let subproblem = self.subproblem as u8;
        let Sweep { number: sweep, last_path } = &mut self.sweeps[self.subproblem];
        last_path.clear();
        last_path.extend_from_slice(path);
        let sweep = *sweep;
        let lives = shots / 2;
        let place = hash as usize & (self.slots.len() - 1);
        let slot = self.slots[place];
        if slot.hash == hash
            && let Some(entry) = self.entries.get_mut(slot.entry as usize)
            && entry.subproblem == subproblem
            && entry.packed == *packed
        {
            let is_new = shots > entry.shots || (shots == entry.shots && sweep != entry.sweep);
            if is_new {
                entry.shots = shots;
                entry.sweep = sweep;
            }
            entry.lives = entry.lives.max(lives);
            return is_new;
        }
        let entry = self.store(Entry { packed: packed.clone(), sweep, subproblem, shots, lives });
        self.slots[place] = Slot { hash, entry: entry as u32 };
        if self.entries.len() * 2 > self.slots.len() {
            self.double_slots();
        }
        true
    }

    #[inline(always)]
    fn store(&mut self, entry: Entry<F>) -> usize {
        if self.entries.len() < self.capacity {
            self.entries.push(entry);
            return self.entries.len() - 1;
        }
        loop {
            self.next_to_evict = if self.next_to_evict + 1 == self.capacity { 0 } else { self.next_to_evict + 1 };
            let old = &mut self.entries[self.next_to_evict];
            if old.lives <= 1 {
                *old = entry;
                return self.next_to_evict;
            }
            old.lives -= 1;
        }
    }

    #[cold]
    fn double_slots(&mut self) {
        if self.slots.try_reserve_exact(self.slots.len()).is_ok() {
            // A copy in the wrong half does no harm: no hash that leads there can match it.
            self.slots.extend_from_within(..);
        } else {
            self.entries.truncate(self.slots.len() / 2);
            self.capacity = self.entries.len();
        }
    }
}
