//! Lists the message files, so that a new language needs no code.

use std::{collections::BTreeMap, fs, io, path::Path};

const FOLDER: &str = "assets/messages";

/// Writes `languages.rs`: each language's tag and its messages, without the notes to translators.
pub fn write_list(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut languages = BTreeMap::<String, String>::new();
    for file in fs::read_dir(FOLDER)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if let Some(tag) = name.strip_suffix(".ftl") {
            let text = fs::read_to_string(file.path())?;
            let lines = text.trim_start_matches('\u{feff}').lines();
            let messages =
                lines.filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]);
            languages.insert(tag.to_owned(), messages.collect());
        }
    }
    fs::write(out.join("languages.rs"), format!("&{:?}", Vec::from_iter(languages)))
}
