//! The engine behind JNI: handles, buffers, and panics turned into exceptions. It holds no rules.
//!
//! Each function of `entry_points.rs` is a native method of the bridge's `Native` class.

#![allow(unsafe_code, reason = "JNI needs exported symbols and raw buffers")]

mod buffers;
mod failure;
mod handles;

use aperi_engine::{DVec3, Segment, fault};
use aperi_wire::{self as wire, reports, settings};
use jni::EnvUnowned;
use jni::objects::{JByteArray, JByteBuffer, JClass};
use jni::sys::{jboolean, jdouble, jint, jlong};

use buffers::{CallBuffers, DirectBuffer};
use failure::{Failure, guarded, with_env};
use handles::Open;

/// Exports each function under its JNI name, and runs its body so that no panic reaches the JVM.
macro_rules! natives {
    ($($(#[doc = $doc:literal])* fn $name:ident as $java_name:literal <$local:lifetime>($env:ident $(, $arg:ident: $type:ty)*) -> $result:ty $body:block)*) => {$(
        $(#[doc = $doc])*
        // SAFETY: the name holds the bridge's package, so no other symbol has it.
        #[unsafe(export_name = concat!("Java_io_github_Sorcery_1Dynasties_aperioculos_engine_Native_", $java_name))]
        extern "system" fn $name<$local>(mut env: EnvUnowned<$local>, _: JClass<$local> $(, $arg: $type)*) -> $result {
            guarded(&mut env, |$env| $body)
        }
    )*};
}

include!("entry_points.rs");
