//! Keeps a large file from growing WebAssembly's memory a page at a time.
//!
//! The allocator asks for 64 KB whenever it runs out, and each request costs as much as reading hundreds of values.

use std::cell::Cell;

/// More values than most designs have, and about what they take.
const VALUES: u32 = 1 << 15;
const BYTES: usize = 8 << 20;

thread_local! {
    static READ: Cell<u32> = const { Cell::new(0) };
}

/// Starts a file.
pub(super) fn reset() {
    READ.set(0);
}

/// Counts a value. Now and then it takes a large block and gives it back, for the next values to use.
pub(super) fn pace() {
    READ.set(READ.get().wrapping_add(1));
    if READ.get().is_multiple_of(VALUES) {
        std::hint::black_box(Vec::<u8>::with_capacity(BYTES));
    }
}
