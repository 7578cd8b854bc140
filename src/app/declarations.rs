//! Writes the TypeScript types of all that crosses between Rust and a script, and holds the file to them.

use std::collections::BTreeMap;

use itertools::Itertools;
use ts_rs::{Config, TS, TypeVisitor};

use super::link::KEYS;
use super::{Answer, Request};
use crate::words::Lang;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/picture/page/views/types.d.ts");

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
                Some(known) => assert_eq!(known, declaration, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
    }
}

fn union<'a>(name: &str, members: impl Iterator<Item = &'a str>) -> String {
    format!("export type {name} =\n{};", members.map(|member| format!("  | {member:?}")).join("\n"))
}

#[test]
fn the_scripts_have_the_types_of_today() {
    let mut found = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    found.visit::<Request>();
    found.visit::<Answer>();
    let heading = [
        "// Generated from the Rust types by `INSTA_UPDATE=always cargo test --lib declarations`.".into(),
        union("Key", KEYS.into_iter()),
        union("Word", Lang::En.app_words().into_keys()),
        "/** The labels in one language. Braces mark what a script fills in. */\nexport type Words = Record<Word, string>;"
            .into(),
    ];
    let text = heading.into_iter().chain(found.by_name.into_values()).join("\n\n");
    let text = text.lines().map(|line| format!("{}\n", line.trim_end())).join("");
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "{FILE} is out of date: see its first line");
}
