//! Reads the `assets` folder that `cargo web` has packed into the page. `web/host/assets.js` is the other side.

use super::host;
use serde_json::Value;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// The path of every asset, such as `assets/sounds/hit.wav`.
pub fn names() -> Vec<String> {
    host::ask("assetNames", Value::Null)
}

pub fn read(name: &str) -> Result<Vec<u8>, String> {
    Ok(host::ask_for_bytes("readAsset", name.into()))
}

/// Runs one of macroquad's loaders to its end. The page has the file already, so it can deliver the file at once.
pub fn wait_for<T>(loading: impl Future<Output = T>) -> T {
    let mut loading = pin!(loading);
    loop {
        if let Poll::Ready(asset) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return asset;
        }
        assert!(host::ask::<bool>("deliverFiles", Value::Null), "a loader may wait only for files");
    }
}
