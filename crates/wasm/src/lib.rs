//! The page's engine as a WebAssembly module, which `site/engine/worker.js` calls.
//!
//! A request and then its reply pass through one buffer, as UTF-8. The page stops work by ending
//! the worker, so nothing here asks whether to stop.

#![cfg(target_family = "wasm")]
#![allow(unsafe_code, reason = "only `no_mangle`, and nothing else in the module has these names")]

use std::cell::RefCell;

use takegaki_api::page;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn takegaki_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and gives the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn takegaki_answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let request = &String::from_utf8_lossy(buffer);
        let reply = match (cfg!(feature = "pictures"), cfg!(feature = "scanner")) {
            (true, _) => page::draw(request, &|| false),
            (_, true) => page::scan(request, &|| false),
            _ => page::answer(request, None, &|| false),
        };
        *buffer = reply.into_bytes();
        buffer.len()
    })
}
