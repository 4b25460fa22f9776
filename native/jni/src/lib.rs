//! The engine behind JNI.
