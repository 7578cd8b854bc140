//! One HTML file that needs nothing else. All the puzzle's logic is in its data; the script only shows it.

use html_escape::encode_double_quoted_attribute as escape;
use indexmap::IndexSet;
use itertools::Itertools;
use serde_json::json;

use super::Scene;
use super::calls::nodes;
use super::page_board::Geometry;
use crate::Proof;
use crate::present::palette::Colour;
use crate::present::teaching::Teaching;

const HTML: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPT: &str = include_str!("page/page.js");

/// The page, opened after so many of the scene's moves.
pub fn page(scene: &Scene, opens_at: u64) -> String {
    let (say, geometry) = (scene.say, Geometry::new(&scene.position));
    let length = scene.solution.length();
    let summary = match (&length.cost, length.proof) {
        (Some(cost), _) => say.page_cheapest(say.moves(&length.moves), cost),
        (None, Proof::None) => say.page_best_known(say.moves(&length.moves)),
        (None, _) => say.page_least(say.moves(&length.moves)),
    };
    let tags = |tag: &str, texts: &mut dyn Iterator<Item = &str>| {
        texts.map(|text| format!("<{tag}>{}</{tag}>", escape(text))).join("")
    };
    let fill = |name: &str| match name {
        "style" => STYLE.to_owned(),
        "script" => SCRIPT.to_owned(),
        "data" => data(scene, &geometry, opens_at),
        "board" => geometry.draw(&scene.position, scene.names),
        "view" => format!("0 0 {} {}", geometry.width, geometry.height + 26),
        "code" => tags("li", &mut (Teaching::of(scene.solution).code)(say).lines()),
        "columns" => tags(
            "th",
            &mut [say.column_disks(), say.role_source(), say.role_target(), say.role_spare()]
                .iter()
                .map(String::as_str),
        ),
        text => escape(&match text {
            "lang" => say.tag().to_owned(),
            "title" => say.title(scene.puzzle, scene.names),
            "summary" => {
                [Some(summary.clone()), say.rules(scene.puzzle, scene.names)].into_iter().flatten().join(" · ")
            }
            "first" => say.page_first(),
            "back" => say.page_back(),
            "forward" => say.page_forward(),
            "last" => say.page_last(),
            "scrubber" => say.page_scrubber(),
            "speed" => say.page_speed(),
            "algorithm" => say.page_algorithm(),
            "stack" => say.page_stack(),
            "tree" => say.page_tree(),
            "tree_hint" => say.page_tree_hint(),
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

fn data(scene: &Scene, geometry: &Geometry, opens_at: u64) -> String {
    let mut kinds = IndexSet::new();
    let moves = scene
        .moves
        .iter()
        .map(|made| kinds.insert_full((made.disk, made.from.index(), made.to.index())).0)
        .collect_vec();
    let data = json!({
        "names": scene.names.iter().collect_vec(),
        "colours": (1..=scene.position.disks()).map(|disk| Colour::of(disk).hex).collect_vec(),
        "geometry": geometry,
        "words": scene.say.page_words(),
        "total": scene.solution.length().moves.to_string(),
        "before": scene.before.to_string(),
        "stacks": scene.position.stacks(),
        "kinds": kinds,
        "moves": moves,
        "nodes": nodes(scene),
        "opensAt": opens_at,
    });
    // Inside a script element, only `<` can end the text early.
    data.to_string().replace('<', "\\u003c")
}
