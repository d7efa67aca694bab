//! Carries arrays of strings to and from `game.cattail.Game`.
//!
//! Text crosses as UTF-16: JNI's own variant of UTF-8 garbles emoji and other rare characters.

use std::ptr::null_mut;

use macroquad::miniquad::native::android::{
    ACTIVITY, attach_jni_env,
    ndk_sys::{JNIEnv, jobject, jsize},
};

use super::Inbox;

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
                let length = jni!(env.GetStringLength(string));
                let mut units = vec![0; length as usize];
                jni!(env.GetStringRegion(string, 0, length, units.as_mut_ptr()));
                jni!(env.DeleteLocalRef(string));
                String::from_utf16_lossy(&units)
            })
            .collect()
    };
    Inbox::lock().receive(&words.iter().map(String::as_str).collect::<Vec<_>>());
}

/// Calls `Game.request`. For the game's thread only, which never ends and so may stay attached.
pub(super) fn send(words: &[String]) {
    // SAFETY: miniquad set `ACTIVITY` to the `Game` before it started this thread. The thread never
    // returns to Java, so its local references are freed here.
    unsafe {
        let env = attach_jni_env();
        jni!(env.PushLocalFrame(4));
        let string_class = jni!(env.FindClass(c"java/lang/String".as_ptr()));
        let array = jni!(env.NewObjectArray(words.len() as jsize, string_class, null_mut()));
        for (index, word) in (0..).zip(words) {
            let units: Vec<u16> = word.encode_utf16().collect();
            let string = jni!(env.NewString(units.as_ptr(), units.len() as jsize));
            jni!(env.SetObjectArrayElement(array, index, string));
            jni!(env.DeleteLocalRef(string));
        }
        let class = jni!(env.GetObjectClass(ACTIVITY));
        let (name, descriptor) = (c"request", c"([Ljava/lang/String;)V");
        let request = jni!(env.GetMethodID(class, name.as_ptr(), descriptor.as_ptr()));
        jni!(env.CallVoidMethod(ACTIVITY, request, array));
        if jni!(env.ExceptionCheck()) != 0 {
            // This logs the exception and clears it; the game plays on.
            jni!(env.ExceptionDescribe());
        }
        jni!(env.PopLocalFrame(null_mut()));
    }
}
