//! The small wasm module with which `web/page/unpack.js` unpacks the game.
//!
//! Browsers unpack only gzip by themselves, which leaves the game half as large again.

use std::{cell::RefCell, io::Read};

use lzma_rust2::LzmaReader;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for the packed game.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) {
    BYTES.set(vec![0; length]);
}

/// Where the packed game is to be put, and where the unpacked one is found.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn address() -> *mut u8 {
    BYTES.with_borrow_mut(Vec::as_mut_ptr)
}

/// Returns the unpacked length. Traps if the page was cut short or damaged.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    LzmaReader::new_mem_limit(packed.as_slice(), u32::MAX, None)
        .and_then(|mut reader| BYTES.with_borrow_mut(|bytes| reader.read_to_end(bytes)))
        .expect("the packed game should be whole")
}
