//! The bridge's `Native`, from the library's entry points.

use heck::ToLowerCamelCase;

struct EntryPoint {
    name: &'static str,
    doc: &'static str,
    /// Each with its Rust type.
    parameters: &'static [(&'static str, &'static str)],
    result: &'static str,
}

/// Takes the input of the library's macro of this name, and keeps only the signatures.
macro_rules! natives {
    ($($(#[doc = $doc:literal])* fn $name:ident as $java_name:literal <$local:lifetime>($env:ident $(, $arg:ident: $type:ty)*) -> $result:ty $body:block)*) => {
        const ENTRY_POINTS: &[EntryPoint] = &[$(EntryPoint {
            name: $java_name,
            doc: concat!($($doc),*),
            parameters: &[$((stringify!($arg), stringify!($type))),*],
            result: stringify!($result),
        }),*];
    };
}

include!("../../jni/src/entry_points.rs");

fn java_type(rust_type: &str) -> &str {
    match rust_type.split('<').next().unwrap_or_default().trim() {
        "()" => "void",
        "JByteArray" => "byte[]",
        "JByteBuffer" => "ByteBuffer",
        other => other
            .strip_prefix('j')
            .unwrap_or_else(|| panic!("no Java type is known for {other}")),
    }
}

fn declaration(entry: &EntryPoint) -> String {
    let parameter = |(name, rust_type): &(&str, &str)| {
        format!("{} {}", java_type(rust_type), name.to_lower_camel_case())
    };
    let parameters: Vec<String> = entry.parameters.iter().map(parameter).collect();
    let doc = match entry.doc {
        "" => String::new(),
        doc => format!("  /**{doc} */\n"),
    };
    format!(
        "\n{doc}  public static native {} {}({});\n",
        java_type(entry.result),
        entry.name,
        parameters.join(", ")
    )
}

pub fn body() -> String {
    let declarations: String = ENTRY_POINTS.iter().map(declaration).collect();
    format!(
        "import java.nio.ByteBuffer;\n\n\
         /** The library's entry points. A panic, a stale handle or a bad buffer is a runtime exception. */\n\
         public final class Native {{\n  private Native() {{}}\n{declarations}}}\n"
    )
}
