//! Keeping some cells and dropping others, where which is which cannot be predicted.

/// Fills room with what is kept, with no branch: a wrong guess costs far more than a wasted write.
pub struct Sieve<'a, T> {
    room: &'a mut [T],
    pub kept: usize,
}

impl<'a, T> Sieve<'a, T> {
    /// There must be room for all that is offered.
    #[inline(always)]
    pub fn new(room: &'a mut [T]) -> Self {
        Self { room, kept: 0 }
    }

    #[inline(always)]
    pub fn offer(&mut self, item: T, keep: bool) {
        self.room[self.kept] = item;
        self.kept += usize::from(keep);
    }
}
