#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| cattail::lab::fuzz::save(text));
