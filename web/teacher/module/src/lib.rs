//! The WebAssembly inside `teacher.html`. `web/teacher/rust.js` is the other side of these calls.
#![cfg(target_arch = "wasm32")]

mod request;

use priests_and_ufos::teacher::read::File;
use request::{Request, answer};

#[link(wasm_import_module = "teacher")]
unsafe extern "C" {
    /// The page holds a list of parts: the request as JSON, then the name and the bytes of each file.
    safe fn part_length(index: usize) -> usize;
    fn copy_part(index: usize, into: *mut u8);
    safe fn progress(done: usize, total: usize);
    fn reply(json: *const u8, length: usize);
}

fn part(index: usize) -> Vec<u8> {
    let mut bytes = vec![0; part_length(index)];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { copy_part(index, bytes.as_mut_ptr()) };
    bytes
}

#[unsafe(no_mangle)]
extern "C" fn ask(file_count: usize) {
    let request: Request = serde_json::from_slice(&part(0)).expect("the page sends a known request");
    let file = |index| File {
        name: String::from_utf8_lossy(&part(1 + 2 * index)).into(),
        bytes: part(2 + 2 * index),
    };
    let files: Vec<File> = (0..file_count).map(file).collect();
    let json = answer(request, &files, &mut |done, total| progress(done, total)).to_string();
    // SAFETY: the page only reads these bytes, and does so before it returns.
    unsafe { reply(json.as_ptr(), json.len()) };
}
