//! The native methods of `game.cattail.Game`, and the game's calls to it.
//!
//! Text crosses as UTF-16: JNI's own variant of UTF-8 garbles emoji and other rare characters.

use std::{ffi::CStr, fs::File, io::Read, os::fd::FromRawFd, ptr::null_mut};

use macroquad::miniquad::{
    native::android::{
        ACTIVITY, attach_jni_env,
        ndk_sys::{JNIEnv, jint, jmethodID, jobject, jsize},
    },
    window,
};

use super::{
    inbox::{Inbox, STARTED},
    reports::Failure,
};
use crate::{
    profile::{LARGEST_BACKUP, name},
    ui::input::Input,
};

/// Calls a function from JNI's table.
macro_rules! jni {
    ($env:ident.$function:ident($($argument:expr),*)) => {
        (**$env).$function.expect("JNI's table is full")($env, $($argument),*)
    };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_game_cattail_Game_deliver(env: *mut JNIEnv, _: jobject, array: jobject) {
    // SAFETY: Java passes this thread's environment and an array of strings, none of them null.
    let words: Vec<String> = unsafe {
        (0..jni!(env.GetArrayLength(array)))
            .map(|index| {
                let string = jni!(env.GetObjectArrayElement(array, index));
                let word = from_java(env, string);
                jni!(env.DeleteLocalRef(string));
                word
            })
            .collect()
    };
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    Inbox::deliver(|reports| reports.read(&words).expect("the activity's reports are readable"));
}

#[unsafe(no_mangle)]
extern "C" fn Java_game_cattail_Game_askForEcho(_: *mut JNIEnv, _: jobject) {
    STARTED.wait();
    window::show_keyboard(false);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_game_cattail_Game_limitName(
    env: *mut JNIEnv,
    _: jobject,
    text: jobject,
) -> jobject {
    // SAFETY: Java passes this thread's environment and a string that is not null.
    unsafe { to_java(env, &name::limited(&from_java(env, text))) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_game_cattail_Game_restore(_: *mut JNIEnv, _: jobject, descriptor: jint) {
    // SAFETY: Java has detached the descriptor, so it is open and nothing else will close it.
    let file = unsafe { File::from_raw_fd(descriptor) };
    let mut bytes = Vec::new();
    let read = file.take(LARGEST_BACKUP as u64 + 1).read_to_end(&mut bytes);
    let text = read.map(|_| String::from_utf8_lossy(&bytes).into_owned());
    Inbox::deliver(|reports| match text {
        Ok(text) => reports.inputs.push(Input::Restore(text)),
        Err(_) => reports.failure = Some(Failure::Unreadable),
    });
}

/// `env` must be this thread's, and `string` a string.
unsafe fn from_java(env: *mut JNIEnv, string: jobject) -> String {
    // SAFETY: the caller vouches for both, and the buffer has the length that Java fills.
    unsafe {
        let length = jni!(env.GetStringLength(string));
        let mut units = vec![0; length as usize];
        jni!(env.GetStringRegion(string, 0, length, units.as_mut_ptr()));
        String::from_utf16_lossy(&units)
    }
}

/// `env` must be this thread's. The result is null, with an exception pending, if memory is short.
unsafe fn to_java(env: *mut JNIEnv, text: &str) -> jobject {
    let units: Vec<u16> = text.encode_utf16().collect();
    // SAFETY: the caller vouches for `env`, and Java copies just the units that there are.
    unsafe { jni!(env.NewString(units.as_ptr(), units.len() as jsize)) }
}

/// The game's thread's way into Java.
///
/// That thread never returns to Java, which would free its local references, so it keeps them in a
/// frame of its own.
pub(in crate::platform) struct Java(*mut JNIEnv);

impl Java {
    const CAPACITY: jint = 16;

    /// For the game's thread only, which never ends and so may stay attached.
    pub(in crate::platform) fn new() -> Self {
        // SAFETY: Java gave miniquad its machine on loading the library.
        unsafe {
            let env = attach_jni_env();
            jni!(env.PushLocalFrame(Self::CAPACITY));
            Self(env)
        }
    }

    /// miniquad leaves a reference behind at each echo, and Android 7 aborts at 512.
    pub(super) fn free_references(&mut self) {
        let env = self.0;
        // SAFETY: the pointer keeps `self` on its thread, where the top frame is one of ours.
        // Neither we nor miniquad keep a local reference from one call to the next.
        unsafe {
            jni!(env.PopLocalFrame(null_mut()));
            jni!(env.PushLocalFrame(Self::CAPACITY));
        }
    }

    /// Calls `Game.request`.
    pub(super) fn send(&mut self, words: &[String]) {
        self.call(c"request", c"([Ljava/lang/String;)V", words, |env, method, array| {
            // SAFETY: the method takes that array and returns nothing.
            unsafe { jni!(env.CallVoidMethod(ACTIVITY, method, array)) }
        });
        self.free_references();
    }

    /// Calls `Game.measure`.
    pub(in crate::platform) fn measure(&mut self, words: &[String]) -> Option<f32> {
        let width =
            self.call(c"measure", c"([Ljava/lang/String;)F", words, |env, method, array| {
                // SAFETY: the method takes that array and returns a float.
                unsafe { jni!(env.CallFloatMethod(ACTIVITY, method, array)) }
            });
        self.free_references();
        width
    }

    /// Calls `Game.paint`. There are no pixels if it fails.
    pub(in crate::platform) fn paint(&mut self, words: &[String]) -> Vec<i32> {
        let painted =
            self.call(c"paint", c"([Ljava/lang/String;)[I", words, |env, method, array| {
                // SAFETY: the method takes that array and returns an object.
                unsafe { jni!(env.CallObjectMethod(ACTIVITY, method, array)) }
            });
        let env = self.0;
        // SAFETY: unless it throws, it returns an array of ints, for all of which there is room.
        let pixels = painted.map(|array| unsafe {
            let length = jni!(env.GetArrayLength(array));
            let mut pixels = vec![0; length as usize];
            jni!(env.GetIntArrayRegion(array, 0, length, pixels.as_mut_ptr()));
            pixels
        });
        self.free_references();
        pixels.unwrap_or_default()
    }

    /// Gives `invoke` a method of `Game` and the words as an array. `None` means an exception.
    fn call<T>(
        &mut self,
        name: &CStr,
        descriptor: &CStr,
        words: &[String],
        invoke: impl FnOnce(*mut JNIEnv, jmethodID, jobject) -> T,
    ) -> Option<T> {
        let env = self.0;
        // SAFETY: `env` is this thread's, and miniquad set `ACTIVITY` to the `Game` before it
        // started the thread. A null means a pending exception, and no call follows but the check.
        unsafe {
            let string_class = jni!(env.FindClass(c"java/lang/String".as_ptr()));
            let class = jni!(env.GetObjectClass(ACTIVITY));
            let method = jni!(env.GetMethodID(class, name.as_ptr(), descriptor.as_ptr()));
            let array = jni!(env.NewObjectArray(words.len() as jsize, string_class, null_mut()));
            let filled = !array.is_null()
                && (0..).zip(words).all(|(index, word)| {
                    let string = to_java(env, word);
                    if !string.is_null() {
                        jni!(env.SetObjectArrayElement(array, index, string));
                        jni!(env.DeleteLocalRef(string));
                    }
                    !string.is_null()
                });
            let result = filled.then(|| invoke(env, method, array));
            if jni!(env.ExceptionCheck()) != 0 {
                // This logs the exception and clears it; the game plays on.
                jni!(env.ExceptionDescribe());
                return None;
            }
            result
        }
    }
}
