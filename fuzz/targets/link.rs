#![no_main]

libfuzzer_sys::fuzz_target!(|payload: &[u8]| cattail::lab::fuzz::link(payload));
