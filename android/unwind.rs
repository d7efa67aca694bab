//! Stands in for the NDK's libunwind, which `std` links against. A panic aborts, so nothing unwinds.

#![no_std]

use core::ffi::c_int;

unsafe extern "C" {
    safe fn abort() -> !;
}

macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> ! {
            abort()
        }
    )*};
}

never_called! {
    _Unwind_DeleteException _Unwind_FindEnclosingFunction _Unwind_GetCFA _Unwind_GetDataRelBase
    _Unwind_GetIP _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart
    _Unwind_GetTextRelBase _Unwind_RaiseException _Unwind_Resume _Unwind_SetGR _Unwind_SetIP
}

// 32-bit ARM has an unwinder of its own design.
#[cfg(target_arch = "arm")]
never_called! {
    _Unwind_VRS_Get _Unwind_VRS_Set __aeabi_unwind_cpp_pr0 __aeabi_unwind_cpp_pr1 __gnu_unwind_frame
}

/// Every backtrace is empty.
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> c_int {
    const END_OF_STACK: c_int = 5;
    END_OF_STACK
}
