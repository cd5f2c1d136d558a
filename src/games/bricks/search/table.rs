//! The positions that a searcher has met.
//!
//! A position need not be searched again if it was met with more shots in hand, since every path
//! from it scored lower then; or with as many, on an earlier path. Whole boards are compared, so
//! the hash only says where to look.

use super::field::Field;

const FIRST_SLOTS: usize = 1 << 12;
/// The slots of an entry at their most: four while they double, and the two that they replace.
const SLOT_BYTES: usize = 6 * size_of::<Slot>();

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    entry: u32,
}

struct Entry<F> {
    field: F,
    /// The sweep that met it.
    sweep: u32,
    quest: u8,
    shots: u8,
    /// How many more times it is passed over when room is needed.
    lives: u8,
}

/// A run of one quest's tasks in which every path came after the one before.
#[derive(Clone, Default)]
struct Sweep {
    number: u32,
    last_path: Vec<u8>,
}

pub(super) struct Table<F> {
    slots: Vec<Slot>,
    entries: Vec<Entry<F>>,
    capacity: usize,
    /// The next entry to give up, once there is no more room.
    hand: usize,
    sweeps: Vec<Sweep>,
    quest: usize,
}

impl<F: Field> Table<F> {
    /// A table of boards like `field`, within `memory` bytes. It allocates nothing yet.
    pub(super) fn new(field: &F, memory: usize) -> Self {
        let capacity = memory / (size_of::<Entry<F>>() + field.heap_size() + SLOT_BYTES);
        let capacity = capacity.min(u32::MAX as usize / 8);
        Self { slots: Vec::new(), entries: Vec::new(), capacity, hand: 0, sweeps: Vec::new(), quest: 0 }
    }

    /// Starts on a stretch of a quest's tree. Gives `None` if there is no room for a table.
    pub(super) fn begin(&mut self, quest: usize, start: Vec<u8>) -> Option<&mut Self> {
        if self.slots.is_empty() {
            // One block, since growing would hold two. Pages are paid for only when first written.
            while self.entries.try_reserve_exact(self.capacity).is_err() {
                self.capacity /= 2;
            }
            self.slots = vec![Slot::default(); FIRST_SLOTS.min(self.capacity.next_power_of_two())];
        }
        self.quest = quest;
        self.sweeps.resize(self.sweeps.len().max(quest + 1), Sweep::default());
        let sweep = &mut self.sweeps[quest];
        sweep.number += u32::from(start <= sweep.last_path);
        sweep.last_path = start;
        (self.capacity > 0).then_some(self)
    }

    /// Notes a position at the end of `path`, and says whether it has to be searched.
    #[inline(always)]
    pub(super) fn visit(&mut self, field: &F, shots: i32, path: &[u8]) -> bool {
        let (hash, shots, quest) = (field.hash() as u32, shots as u8, self.quest as u8);
        let Sweep { number: sweep, last_path } = &mut self.sweeps[self.quest];
        last_path.clear();
        last_path.extend_from_slice(path);
        let (sweep, lives) = (*sweep, shots / 2);
        let place = hash as usize & (self.slots.len() - 1);
        let slot = self.slots[place];
        if slot.hash == hash
            && let Some(entry) = self.entries.get_mut(slot.entry as usize)
            && entry.quest == quest
            && entry.field == *field
        {
            let is_new = shots > entry.shots || (shots == entry.shots && sweep != entry.sweep);
            if is_new {
                (entry.shots, entry.sweep) = (shots, sweep);
            }
            entry.lives = entry.lives.max(lives);
            return is_new;
        }
        let entry = self.store(Entry { field: field.clone(), sweep, quest, shots, lives });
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
            self.hand = if self.hand + 1 == self.capacity { 0 } else { self.hand + 1 };
            let old = &mut self.entries[self.hand];
            if old.lives <= 1 {
                *old = entry;
                return self.hand;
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
