//! Declares records once, for Rust to use and for the Java side to be generated from.

/// How a field's type looks from Java.
pub trait Scalar {
    const JAVA_TYPE: &str;
    const WIDTH: usize;
    /// An array is one Java value for each of these suffixes.
    const PARTS: &[&str] = &[""];
}

macro_rules! scalars {
    ($($rust:ty => $java:literal),*) => {$(
        impl Scalar for $rust {
            const JAVA_TYPE: &str = $java;
            const WIDTH: usize = size_of::<$rust>();
        }
    )*};
}
scalars!(u32 => "int", i32 => "int", u64 => "long", f32 => "float", f64 => "double");

impl<T: Scalar, const N: usize> Scalar for [T; N] {
    const JAVA_TYPE: &str = T::JAVA_TYPE;
    const WIDTH: usize = T::WIDTH;
    const PARTS: &[&str] = match N {
        2 => &["_high", "_low"],
        3 => &["_x", "_y", "_z"],
        4 => &["_feet", "_legs", "_chest", "_head"],
        _ => panic!("no names for the parts of such an array"),
    };
}

#[derive(Debug)]
pub struct FieldLayout {
    pub name: &'static str,
    pub offset: usize,
    pub java_type: &'static str,
    pub width: usize,
    pub parts: &'static [&'static str],
}

#[derive(Debug)]
pub struct RecordLayout {
    pub name: &'static str,
    pub size: usize,
    pub fields: &'static [FieldLayout],
}

/// A record that travels in frames.
pub trait Tagged: bytemuck::Pod {
    const TAG: u32;
}

#[macro_export]
macro_rules! record {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
        pub struct $name { $($(#[$doc])* pub $field: $type),* }

        impl $name {
            pub const LAYOUT: $crate::record::RecordLayout = $crate::record::RecordLayout {
                name: stringify!($name),
                size: size_of::<Self>(),
                fields: &[$($crate::record::FieldLayout {
                    name: stringify!($field),
                    offset: std::mem::offset_of!(Self, $field),
                    java_type: <$type as $crate::record::Scalar>::JAVA_TYPE,
                    width: <$type as $crate::record::Scalar>::WIDTH,
                    parts: <$type as $crate::record::Scalar>::PARTS,
                }),*],
            };
        }
    };
}

/// Declares records, numbers them in order, and lists them in `LAYOUTS`.
#[macro_export]
macro_rules! tagged_records {
    ($($(#[$meta:meta])* $name:ident $fields:tt)*) => {
        enum Tag { $($name),* }
        pub const LAYOUTS: &[$crate::record::RecordLayout] = &[$($name::LAYOUT),*];
        $(
            $crate::record! { $(#[$meta])* #[repr(C, packed)] $name $fields }
            impl $crate::record::Tagged for $name {
                const TAG: u32 = Tag::$name as u32;
            }
        )*
    };
}

/// Declares constants and lists them in `ALL`.
#[macro_export]
macro_rules! constants {
    ($($(#[$meta:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$meta])* pub const $name: u32 = $value;)*
        #[doc(hidden)]
        pub const ALL: &[(&str, u32)] = &[$((stringify!($name), $name)),*];
    };
}
