//! Exit status 2, and not an abort, when memory runs out.
//!
//! The library asks before it takes memory in bulk, and says how much it needs. This catches every
//! other allocation, which stable Rust offers no hook for.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

use super::failure::Status;

/// The system's allocator, which ends the process with a message where that fails.
pub struct ExitWhenFull;

fn checked(pointer: *mut u8, bytes: usize) -> *mut u8 {
    if pointer.is_null() && !crate::is_only_asking_for_memory() {
        // Neither of these allocates.
        let _ = writeln!(
            io::stderr(),
            "error: out of memory: another {bytes} bytes could not be had"
        );
        signal_hook::low_level::exit(Status::Unusable as i32);
    }
    pointer
}

// SAFETY: each method hands its arguments to the system's allocator, under the same contract, and
// returns what that gives.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        checked(unsafe { System.realloc(pointer, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}
