//! The order of the folders, which docs/architecture.md sets out.

use std::fs;
use std::path::{Path, PathBuf};

/// Each imports only from those before it.
const ORDER: [&str; 21] = [
    "decimal", "count", "limit", "puzzle", "search", "solution", "notation", "read", "program", "check", "game",
    "generate", "eval", "words", "picture", "teach", "homework", "lab", "app", "host", "cli",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.into())),
    }
}

#[test]
fn each_folder_imports_only_from_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let rank = |name: &str| ORDER.iter().position(|&folder| folder == name);
    for file in sources(&root).into_iter().filter(|file| *file != root.join("lib.rs") && *file != root.join("main.rs"))
    {
        let own = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap()).file_stem().unwrap();
        let (own, text) = (own.to_str().unwrap(), fs::read_to_string(&file).unwrap());
        assert!(rank(own).is_some(), "{own} has no place in the order");
        let code = text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
        for path in code.flat_map(|line| line.split("crate::").skip(1)) {
            let used = path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            let is_allowed = if own == "eval" { used == own } else { rank(used).is_some() && rank(used) <= rank(own) };
            assert!(is_allowed, "{} imports crate::{path}", file.display());
        }
    }
}
