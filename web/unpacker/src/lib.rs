//! Unpacks the game, part by part as it arrives. `web/host/download.js` is the other side.
//!
//! LZMA is a fifth smaller than the gzip that browsers unpack by themselves.
#![cfg(target_arch = "wasm32")]

use lzma_rust2::{Action, LzmaStream, Status};
use std::arch::wasm32::unreachable;
use std::cell::RefCell;

/// This module is thrown away after one use, so it needs no allocator that can free.
#[global_allocator]
static ALLOCATOR: lol_alloc::LeakingPageAllocator = lol_alloc::LeakingPageAllocator;

thread_local! {
    static STREAM: RefCell<LzmaStream> = RefCell::new(LzmaStream::new_mem_limit(u32::MAX, None));
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies the part that has just arrived.
    fn read(into: *mut u8);
    fn write(unpacked: *const u8, length: usize);
}

/// Unpacks a part of `length` bytes, and says whether it was the last. A damaged part traps.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) -> bool {
    let mut part = vec![0; length];
    // SAFETY: the page writes `length` bytes.
    unsafe { read(part.as_mut_ptr()) };
    let (mut rest, mut unpacked) = (&part[..], [0; 1 << 16]);
    loop {
        let step = STREAM.with_borrow_mut(|stream| stream.process(rest, &mut unpacked, Action::Run));
        let Ok(step) = step else { unreachable() };
        // SAFETY: the page only reads.
        unsafe { write(unpacked.as_ptr(), step.bytes_produced) };
        rest = &rest[step.bytes_consumed..];
        if step.bytes_produced == 0 {
            return step.status == Status::StreamEnd;
        }
    }
}
