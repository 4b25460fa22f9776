//! The bridge's `Wire`, from the engine's record layouts.

use aperi_engine::Body;
use aperi_engine::record::RecordLayout;
use aperi_wire::{self as wire, input, output};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::enums_java;

/// One Java value: a field, or a part of one that is an array.
struct JavaField {
    name: String,
    offset: usize,
    java_type: &'static str,
    /// As in `ByteBuffer.getInt`.
    accessor: String,
}

fn java_fields(record: &RecordLayout) -> Vec<JavaField> {
    let parts = record.fields.iter().flat_map(|field| {
        let parts = field.parts.iter().enumerate();
        parts.map(|(index, suffix)| JavaField {
            name: format!("{}{suffix}", field.name).to_lower_camel_case(),
            offset: field.offset + index * field.width,
            java_type: field.java_type,
            accessor: field.java_type.to_upper_camel_case(),
        })
    });
    parts.collect()
}

fn for_each_field(record: &RecordLayout, text: impl Fn(JavaField) -> String) -> String {
    java_fields(record).into_iter().map(text).collect()
}

fn getters(record: &RecordLayout) -> String {
    for_each_field(
        record,
        |JavaField {
             name,
             offset,
             java_type,
             accessor,
         }| {
            format!(
                "    public static {java_type} {name}(ByteBuffer b, int at) {{ return b.get{accessor}(at + {offset}); }}\n"
            )
        },
    )
}

fn setters(record: &RecordLayout) -> String {
    for_each_field(
        record,
        |JavaField {
             name,
             offset,
             java_type,
             accessor,
         }| {
            let name = name[..1].to_uppercase() + &name[1..];
            format!(
                "    public static void set{name}(ByteBuffer b, int at, {java_type} v) {{ b.put{accessor}(at + {offset}, v); }}\n"
            )
        },
    )
}

fn append(record: &RecordLayout) -> String {
    let parameters = for_each_field(record, |field| {
        format!(", {} {}", field.java_type, field.name)
    });
    let begin = if record.fields.is_empty() {
        "request.begin(TAG, SIZE);"
    } else {
        "int start = request.begin(TAG, SIZE);\n      ByteBuffer b = request.buffer();"
    };
    let puts = for_each_field(record, |field| {
        format!(
            "      b.put{}(start + {}, {});\n",
            field.accessor, field.offset, field.name
        )
    });
    format!(
        "    public static void append(RequestBuffer request{parameters}) {{\n      {begin}\n{puts}    }}\n"
    )
}

fn class(name: &str, members: &[String]) -> String {
    let members = members.concat();
    format!("\n  public static final class {name} {{\n    private {name}() {{}}\n{members}  }}\n")
}

fn constant(name: &str, value: impl std::fmt::Display) -> String {
    format!("    public static final int {name} = {value};\n")
}

fn records(layouts: &[RecordLayout], members: fn(&RecordLayout) -> String) -> String {
    let record = |(tag, record): (usize, &RecordLayout)| {
        class(
            record.name,
            &[
                constant("TAG", tag),
                constant("SIZE", record.size),
                members(record),
            ],
        )
    };
    layouts.iter().enumerate().map(record).collect()
}

pub fn body() -> String {
    let mut text = format!(
        "import java.nio.ByteBuffer;\n\n\
         /** The records that pass between the bridge and the engine. */\n\
         public final class Wire {{\n  public static final int VERSION = {};\n\n  private Wire() {{}}\n",
        wire::version() as i32
    );
    for (name, constants) in wire::CONSTANTS {
        let constants = constants
            .iter()
            .map(|&(name, value)| constant(name, value as i32));
        text += &class(name, &constants.collect::<Vec<_>>());
    }
    // For the parts of the bridge that cannot see the API's enums.
    for declaration in [enums_java::alert_level(), enums_java::sense()] {
        text += &format!("\n{}", textwrap::indent(&declaration, "  "));
    }
    let body = &Body::LAYOUT;
    text += &class(
        "Body",
        &[constant("SIZE", body.size), getters(body), setters(body)],
    );
    text += &records(input::LAYOUTS, append);
    text += &records(output::LAYOUTS, getters);
    text + "}\n"
}
