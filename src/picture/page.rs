//! One HTML file that needs nothing else. All the puzzle's logic is in its data; the script only shows it.

use html_escape::encode_double_quoted_attribute as escape;
use indexmap::IndexSet;
use itertools::Itertools;
use serde_json::json;

use super::Scene;
use super::calls::nodes;
use super::pseudocode::Pseudocode;
use super::views::{BoardLayout, MOST_PARTS, is_tree_whole};
use crate::count::Count;

const HTML: &str = include_str!("page/page.html");

const STYLES: [&str; 4] = [
    include_str!("page/style/base.css"),
    include_str!("page/style/board.css"),
    include_str!("page/style/stepper.css"),
    include_str!("page/style/page.css"),
];

/// Each after those that it imports. They are joined into one module, so their top-level names must differ.
const MODULES: [&str; 11] = [
    include_str!("page/views/dom.js"),
    include_str!("page/views/keys.js"),
    include_str!("page/views/board.js"),
    include_str!("page/views/code.js"),
    include_str!("page/views/stack.js"),
    include_str!("page/views/tree.js"),
    include_str!("page/views/player.js"),
    include_str!("page/views/stepper.js"),
    include_str!("page/outline.js"),
    include_str!("page/recording.js"),
    include_str!("page/main.js"),
];

/// The page, opened after so many of the scene's moves.
pub fn page(scene: &Scene, opens_at: u64) -> String {
    let (say, length) = (scene.say, scene.solution.length());
    let is_whole = Count::from(scene.moves.len() as u64) == length.moves;
    let fill = |name: &str| match name {
        "style" => STYLES.concat(),
        "script" => MODULES.map(without_imports).concat(),
        "data" => data(scene, opens_at),
        text => escape(&match text {
            "lang" => say.tag().to_owned(),
            "title" => say.title(scene.puzzle, scene.names),
            "summary" => [say.page_length(length)].into_iter().chain(say.terms(scene.puzzle, scene.names)).join(" · "),
            "excerpt" if is_whole => String::new(),
            "excerpt" => say.page_excerpt(scene.step(1), scene.step(scene.moves.len())),
            "keys" => say.page_keys(),
            "needs_script" => say.page_needs_script(),
            unknown => unreachable!("page.html has no field {unknown}"),
        })
        .into_owned(),
    };
    // One pass, so that nothing filled in is ever taken for a field.
    HTML.split("@@")
        .enumerate()
        .map(|(index, piece)| if index % 2 == 0 { piece.to_owned() } else { fill(piece) })
        .collect()
}

/// Imports stand at the top of a module, and each ends with the name of a script.
fn without_imports(module: &str) -> &str {
    module.rsplit_once(".js\";").map_or(module, |(_, rest)| rest)
}

/// page/recorded.d.ts is the other side.
fn data(scene: &Scene, opens_at: u64) -> String {
    let (say, total) = (scene.say, &scene.solution.length().moves);
    let mut kinds = IndexSet::new();
    let moves = scene
        .moves
        .iter()
        .map(|made| kinds.insert_full((made.disk, made.from.index(), made.to.index())).0)
        .collect_vec();
    let data = json!({
        "layout": BoardLayout::new(scene.puzzle, scene.names),
        "words": say.page_words(),
        "code": (Pseudocode::of(scene.solution).code)(say).lines().collect_vec(),
        "ending": if scene.step(moves.len()) == *total { say.page_solved() } else { say.page_excerpt_ends() },
        "total": total.to_string(),
        "before": scene.before.to_string(),
        "stacks": scene.numbered_stacks(),
        "kinds": kinds,
        "moves": moves,
        "nodes": nodes(scene),
        "isTreeWhole": is_tree_whole(scene.solution),
        "mostParts": MOST_PARTS,
        "opensAt": opens_at,
    });
    // Inside a script element, only `<` can end the text early.
    data.to_string().replace('<', "\\u003c")
}
