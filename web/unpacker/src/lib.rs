//! Unpacks the game, part by part as it arrives. `web/host/download.js` is the other side.
//!
//! LZMA is a fifth smaller than the gzip that browsers unpack by themselves.
#![cfg(target_arch = "wasm32")]
// The standard library's panic messages would add a third to this module.
#![no_std]

extern crate alloc;

use alloc::{boxed::Box, vec};
use core::arch::wasm32::unreachable;
use lzma_rust2::{Action, LzmaStream, Status};

/// This module is thrown away after one use, so it needs no allocator that can free.
#[global_allocator]
static ALLOCATOR: lol_alloc::LeakingPageAllocator = lol_alloc::LeakingPageAllocator;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    unreachable()
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies the part that has just arrived.
    fn read(into: *mut u8);
    fn write(unpacked: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn new_stream() -> Box<LzmaStream> {
    Box::new(LzmaStream::new_mem_limit(u32::MAX, None))
}

/// Unpacks a part of `length` bytes, and says whether it was the last. A damaged part traps.
#[unsafe(no_mangle)]
extern "C" fn unpack(stream: &mut LzmaStream, length: usize) -> bool {
    let mut part = vec![0; length];
    // SAFETY: the page writes `length` bytes.
    unsafe { read(part.as_mut_ptr()) };
    let (mut rest, mut unpacked) = (&part[..], [0; 1 << 16]);
    loop {
        let Ok(step) = stream.process(rest, &mut unpacked, Action::Run) else { unreachable() };
        // SAFETY: the page only reads.
        unsafe { write(unpacked.as_ptr(), step.bytes_produced) };
        rest = &rest[step.bytes_consumed..];
        if step.bytes_produced == 0 {
            return step.status == Status::StreamEnd;
        }
    }
}
