//! What the search needs of a board.

use super::placement::Placements;
use super::spread::Outlook;
use crate::Target;

/// A board on which nothing floats.
pub(super) trait Field {
    /// A moment to go back to.
    type Mark: Copy;
    /// What the latest [`Field::pop`] removed.
    type Round;

    /// Runs `work` with the processor features that this form was made for. Any mark proves them.
    #[inline(always)]
    fn vectorize<T>(_: Self::Mark, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn mark(&self) -> Self::Mark;
    /// Undoes everything since the mark.
    fn rewind(&mut self, mark: Self::Mark);

    fn legal(&self) -> Placements;
    /// Every placement of this pair that pops something, and perhaps others. Nothing may be ready to pop.
    fn popping(&self, colours: [u8; 2]) -> Placements;
    /// Drops a cell into a column. It is lost if the column is full.
    fn add(&mut self, col: usize, value: u8);
    /// Pops one round and lets the rest fall, or gives `None` if the board is stable.
    fn pop(&mut self) -> Option<Self::Round>;

    /// How many target cells went in the round.
    fn cells_gone(&self, round: &Self::Round, target: Target) -> usize;
    /// Calls `each` with the size of every target group of the round.
    fn groups_gone(&self, round: &Self::Round, target: Target, each: impl FnMut(usize));

    fn count(&self, target: Target) -> usize;
    /// The best that can become of a colour, with `spare` more cells of it to come.
    fn outlook(&mut self, colour: u8, spare: usize) -> Outlook;
    fn is_dead(&self) -> bool;
    /// The height of the highest column.
    fn tallest(&self) -> usize;
    /// How many edges join cells of one colour. It only guides a search, so a form may leave it at 0.
    fn join_count(&self) -> usize {
        0
    }

    /// The words in a key, or `None` if the board is too big for keys to pay.
    fn key_len(&self) -> Option<usize>;
    /// Writes words that no other board has.
    fn write_key(&self, key: &mut [u64]);

    /// The effort spent so far on top of a fixed cost for each move and round, in quick moves.
    fn effort(&self) -> u64;
    /// The most bytes it holds on the heap.
    fn heap_bytes(&self) -> usize;
}
