//! A searcher's memory cap. It has a program to itself, since it counts every allocation.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use chainfall::search::{Aim, Search, Searcher};
use chainfall::{Board, Puzzle, Rules};
use fastrand::Rng;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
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

/// The most bytes that a searcher adds over the first tasks of a search.
fn peak(width: usize, height: usize, shots: usize, aim: Aim, memory: usize) -> usize {
    let mut random = Rng::with_seed(1);
    let cells = (0..width * height).map(|_| if random.u8(..4) == 0 { 2 } else { 1 }).collect();
    let puzzle = Puzzle::new(Board::new(width, height, cells).unwrap(), Rules::Bricks { shots }).unwrap();
    let mut search = Search::new(&puzzle, &[], aim).unwrap();
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let mut searcher = Searcher::new(&puzzle, &[], aim, memory).unwrap();
    for _ in 0..if aim == Aim::All { 60 } else { 12 } {
        let Some(task) = search.next_task() else { break };
        search.absorb(searcher.run(task).unwrap());
    }
    PEAK.load(Relaxed) - before
}

#[test]
fn a_searcher_keeps_within_its_memory_and_takes_little_for_a_judges_board() {
    const CAP: usize = 6 << 20;
    for (width, height, shots, aim) in [(16, 16, 30, Aim::Best), (32, 100, 64, Aim::Best), (32, 1000, 64, Aim::All)] {
        let peak = peak(width, height, shots, aim, CAP);
        assert!((CAP / 4..=CAP).contains(&peak), "{peak} bytes on {width} x {height}");
    }
    assert!(peak(12, 15, 4, Aim::Best, 256 << 20) < 32 << 10);
}
