//! The bridge's `ConfigValues`: a record for each section. The engine fills it through JSON, and reduced
//! mode through `ConfigValues.read`.

use aperi_engine::config::{Config, Key, Registry, ValueShape};
use heck::{ToShoutySnakeCase, ToUpperCamelCase};

use crate::key_text::{live_keys_of, one_line};

const SOURCE: &str = r#"
  /** Gives the valid value of each key, or else its default. */
  public interface Source {
    boolean flag(String key, boolean byDefault);

    double number(String key, double byDefault, double min, double max);

    int whole(String key, int byDefault, int min, int max);

    <E extends Enum<E>> E choice(String key, E byDefault);

    List<String> entities(String key, List<String> byDefault);

    List<String> ids(String key, List<String> byDefault);

    List<String> weightedIds(String key, List<String> byDefault, double min, double max);

    List<String> armorNames(String key, List<String> byDefault);
  }
"#;

pub fn body() -> String {
    let sections = Config::schema().iter();
    let sections = sections.filter(|table| matches!(table.shape, ValueShape::Table(_)));
    let (mut components, mut types, mut readers) = (Vec::new(), String::new(), Vec::new());
    for section in sections {
        let name = section.name.to_upper_camel_case();
        let (mut fields, mut calls) = (Vec::new(), Vec::new());
        for key in live_keys_of(&section.shape).filter(|key| key.left_out.is_none()) {
            let (java_type, call) = type_and_reader(&section.name, key);
            fields.push(format!("\n      {java_type} {}", key.name));
            calls.push(format!("\n            source.{call}"));
            if let ValueShape::Choice(words) = key.shape {
                types += &choice(&java_type, words);
            }
        }
        components.push(format!("\n    {name} {}", section.name));
        types += &format!("\n  public record {name}({}) {{}}\n", fields.join(","));
        readers.push(format!("\n        new {name}({})", calls.join(",")));
    }
    format!(
        "import com.google.gson.annotations.SerializedName;\nimport java.util.List;\n\n\
         /** The values of a config, named as in the file. Profiles and optional keys are the engine's alone. */\n\
         public record ConfigValues({}) {{\n{types}{SOURCE}\n  \
         public static ConfigValues read(Source source) {{\n    return new ConfigValues({});\n  }}\n}}\n",
        components.join(","),
        readers.join(",")
    )
}

fn choice(name: &str, words: &[&str]) -> String {
    let constant = |word: &&str| {
        format!(
            "    @SerializedName(\"{word}\") {},\n",
            word.to_shouty_snake_case()
        )
    };
    let constants: Vec<String> = words.iter().map(constant).collect();
    format!("\n  public enum {name} {{\n{}  }}\n", constants.concat())
}

/// The key's Java type, and the call on `Source` that reads it.
fn type_and_reader(section: &str, key: &Key) -> (String, String) {
    let default = one_line(&key.default);
    let entries = || format!("List.of({})", &default[1..default.len() - 1]);
    let name = key.name.to_upper_camel_case();
    let (java_type, method, arguments) = match &key.shape {
        ValueShape::Flag => ("boolean", "flag", default.clone()),
        ValueShape::Number(range) => (
            "double",
            "number",
            format!("{default}, {}, {}", range.start(), range.end()),
        ),
        ValueShape::Whole(range) => (
            "int",
            "whole",
            format!("{default}, {}, {}", range.start(), range.end()),
        ),
        ValueShape::Choice(_) => (
            &*name,
            "choice",
            format!("{name}.{}", default.to_shouty_snake_case()),
        ),
        ValueShape::List(entry) => match &**entry {
            ValueShape::Id(Registry::Entity) => ("List<String>", "entities", entries()),
            ValueShape::Id(_) => ("List<String>", "ids", entries()),
            ValueShape::ArmorName => ("List<String>", "armorNames", entries()),
            ValueShape::WeightedId(range) => {
                let arguments = format!("{}, {}, {}", entries(), range.start(), range.end());
                ("List<String>", "weightedIds", arguments)
            }
            _ => panic!(
                "ConfigValues.Source has no method for the entries of {}",
                key.name
            ),
        },
        _ => panic!("ConfigValues.Source has no method for {}", key.name),
    };
    let call = format!("{method}(\"{section}.{}\", {arguments})", key.name);
    (java_type.to_owned(), call)
}
