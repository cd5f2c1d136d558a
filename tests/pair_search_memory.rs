//! A colour puzzle's searcher stays within its memory. This has a process to itself, to count allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use chainfall::search::{Aim, Search, Searcher};
use chainfall::{Board, Condition, Goal, GroupRules, Measure, Piece, Puzzle, Rules, Target};

struct Counting;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The most bytes held during the first tasks of a search for a chain that uses every cell.
fn peak((width, height): (usize, usize), pairs: usize, memory: usize) -> usize {
    let mut rules = GroupRules::default();
    rules.queue = [[1, 2], [2, 3], [3, 1]].into_iter().cycle().take(pairs).map(Piece::Pair).collect();
    let main = Condition { measure: Measure::Chain, target: Target::All, count: pairs / 6 * 3, exact: false };
    rules.goal = Some(Goal { main: Some(main), clear: None });
    let puzzle = Puzzle::new(Board::new(width, height, vec![0; width * height]).unwrap(), Rules::Puyo(rules)).unwrap();

    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let mut search = Search::new(&puzzle, &[], Aim::All).unwrap();
    let mut searcher = Searcher::new(&puzzle, &[], Aim::All, memory).unwrap();
    for _ in 0..24 {
        let Some(task) = search.next_task() else { break };
        search.absorb(searcher.run(task).unwrap());
    }
    PEAK.load(Relaxed) - before
}

#[test]
fn the_table_grows_with_the_search_up_to_the_cap() {
    const CAP: usize = 1 << 20;
    assert!(peak((6, 13), 3, 1 << 30) < 100 << 10);
    for size in [(6, 13), (4, 17)] {
        let held = peak(size, 18, CAP);
        assert!((CAP / 2..=CAP).contains(&held), "{held} bytes on {size:?}");
    }
    assert!(peak((32, 1000), 128, CAP) <= CAP);
}
