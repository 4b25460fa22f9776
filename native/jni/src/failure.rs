//! Every error and panic ends here, as a Java exception.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use jni::strings::JNIString;
use jni::{Env, EnvUnowned, Outcome, jni_str};

pub enum Failure {
    /// Thrown as `IllegalArgumentException`.
    BadInput(String),
    /// Thrown as `IllegalStateException`.
    BadState(&'static str),
    /// Thrown as `RuntimeException`.
    Panic(String),
}

impl Failure {
    pub fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let text = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        Self::Panic(format!(
            "the engine panicked: {}",
            text.unwrap_or("no message")
        ))
    }
}

impl From<aperi_engine::Error> for Failure {
    fn from(error: aperi_engine::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<jni::errors::Error> for Failure {
    fn from(error: jni::errors::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

/// Borrows the JVM's environment. Calls that need none skip this, as it costs as much as a short ray.
pub fn with_env<'local, T>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut Env<'local>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    match env.with_env(body).into_outcome() {
        Outcome::Ok(value) => Ok(value),
        Outcome::Err(failure) => Err(failure),
        Outcome::Panic(payload) => Err(Failure::from_panic(payload)),
    }
}

#[inline]
pub fn guarded<'local, T: Default>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut EnvUnowned<'local>) -> Result<T, Failure>,
) -> T {
    let result = catch_unwind(AssertUnwindSafe(|| body(env)))
        .unwrap_or_else(|payload| Err(Failure::from_panic(payload)));
    result.unwrap_or_else(|failure| {
        throw(env, failure);
        T::default()
    })
}

#[cold]
fn throw(env: &mut EnvUnowned, failure: Failure) {
    let (class, message) = match &failure {
        Failure::BadInput(message) => (
            jni_str!("java/lang/IllegalArgumentException"),
            message.as_str(),
        ),
        Failure::BadState(message) => (jni_str!("java/lang/IllegalStateException"), *message),
        Failure::Panic(message) => (jni_str!("java/lang/RuntimeException"), message.as_str()),
    };
    // Throwing reports itself as an error, and fails only if the JVM has its own exception pending.
    let _ = with_env(env, |env| {
        Ok(env.throw_new(class, JNIString::from(message))?)
    });
}
