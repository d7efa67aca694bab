//! What a program built for Android needs in order to run on glibc, under QEMU. See `check.sh`.

#![no_std]

use core::ffi::{c_char, c_int};

unsafe extern "C" {
    safe fn __errno_location() -> *mut c_int;
}

#[unsafe(no_mangle)]
extern "C" fn __errno() -> *mut c_int {
    __errno_location()
}

/// No property is set.
#[unsafe(no_mangle)]
extern "C" fn __system_property_get(_name: *const c_char, _value: *mut c_char) -> c_int {
    0
}
