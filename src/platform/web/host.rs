//! Calls into the page. Everything except sound, files and pixels is sent as JSON.

use crate::platform::sound::SAMPLE_RATE;
use crate::shell::saves::{Storage, Unavailable};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn host_call(text: *const u8, length: usize);
    /// The length of the JSON that is waiting in the page: an input, or the answer to the last call. 0 if there is none.
    pub safe fn host_held_length() -> usize;
    /// The time of this turn of the loop, in seconds.
    pub safe fn host_now() -> f64;
    /// Asks for a frame after this many seconds.
    pub safe fn host_wake(seconds: f64);
    fn host_take_held(into: *mut u8);
    fn host_play(samples: *const f32, count: usize, rate: u32);
}

pub fn call(name: &str, argument: Value) {
    let text = serde_json::to_vec(&Value::Array(vec![name.into(), argument])).expect("plain data serialises");
    // SAFETY: the page only reads these bytes, and only during the call.
    unsafe { host_call(text.as_ptr(), text.len()) }
}

fn receive_bytes() -> Vec<u8> {
    let mut bytes = vec![0; host_held_length()];
    // SAFETY: the page writes exactly as many bytes as it has just said.
    unsafe { host_take_held(bytes.as_mut_ptr()) }
    bytes
}

pub fn receive<T: DeserializeOwned>() -> T {
    serde_json::from_slice(&receive_bytes()).expect("the page's scripts send what the game expects")
}

pub fn ask<T: DeserializeOwned>(name: &str, argument: Value) -> T {
    call(name, argument);
    receive()
}

pub fn ask_for_bytes(name: &str, argument: Value) -> Vec<u8> {
    call(name, argument);
    receive_bytes()
}

pub fn play(samples: &[f32]) {
    // SAFETY: the page copies the samples during the call.
    unsafe { host_play(samples.as_ptr(), samples.len(), SAMPLE_RATE) }
}

/// The browser's `localStorage` or `sessionStorage`, by that name.
pub struct BrowserStorage(pub &'static str);

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        Ok(ask::<Option<String>>("read", json!([self.0, name])).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
        let is_written: bool = ask("write", json!([self.0, name, String::from_utf8_lossy(bytes)]));
        if is_written { Ok(()) } else { Err(Unavailable) }
    }
}
