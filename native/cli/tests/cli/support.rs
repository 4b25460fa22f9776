//! Finding reference data, and running the binary.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::read::GzDecoder;

/// Five lines, in which a guard spots a thief. Further top-level keys may follow.
pub const PAIR: &str = r#"ticks = 10
entity = [
    { name = "guard", type = "minecraft:pillager", pos = [0.5, 64, 0.5] },
    { name = "thief", type = "minecraft:player", pos = [0.5, 64, 8.5] },
]
"#;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A path in `../shared`, or `None` where a test must be skipped for want of it.
pub fn shared(path: &str) -> Option<PathBuf> {
    let path = repository().join("../shared").join(path);
    if !path.exists() {
        assert!(
            std::env::var("APERI_REQUIRE_SHARED").as_deref() != Ok("1"),
            "{} is missing",
            path.display()
        );
        eprintln!("skipped: {} is missing", path.display());
        return None;
    }
    Some(path)
}

pub fn text(path: &Path) -> String {
    let (mut file, mut text) = (File::open(path).unwrap(), String::new());
    let packed = path.extension().is_some_and(|extension| extension == "gz");
    if packed {
        GzDecoder::new(file).read_to_string(&mut text)
    } else {
        file.read_to_string(&mut text)
    }
    .unwrap();
    text
}

/// The rows of a reference table, without its header.
pub fn table(path: &str) -> Option<Vec<Vec<String>>> {
    let text = text(&shared(path)?);
    Some(
        text.lines()
            .skip(1)
            .map(|line| line.split('\t').map(String::from).collect())
            .collect(),
    )
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn aperi(folder: &Path, arguments: &[&str]) -> Outcome {
    let output = Command::new(env!("CARGO_BIN_EXE_aperi"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        // Whether these lines come depends on the machine's speed.
        stderr: String::from_utf8(output.stderr)
            .unwrap()
            .split_inclusive('\n')
            .filter(|line| !line.starts_with("progress: "))
            .collect(),
    }
}

/// Runs a command on a file `s.toml` with this content.
pub fn aperi_on(content: impl AsRef<[u8]>, command: &str, options: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("s.toml"), content).unwrap();
    aperi(folder.path(), &[&[command, "s.toml"], options].concat())
}
