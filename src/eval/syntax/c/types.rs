//! The types of C and C++, and the names that `typedef` gives them.

use crate::eval::form::{Kind, Name, Type, Width};
use crate::eval::syntax::Node;

/// Each may stand for the one before, and following them recurses.
const MOST_ALIASES: usize = 100;

pub(super) const POINTER: Type = Type::Plain(Kind::Reference);

pub(super) fn type_of(node: Node) -> Option<Type> {
    let int = |width| Some(Type::Plain(Kind::Int(width)));
    let has = |word| node.text().split_whitespace().any(|own| own == word);
    let by_sign = |signed, unsigned| int(if has("unsigned") { unsigned } else { signed });
    match (node.kind(), node.text()) {
        ("type_descriptor", _) => match node.field("declarator") {
            None => type_of(node.field("type")?),
            Some(declarator) => (declarator.kind() == "abstract_pointer_declarator").then_some(POINTER),
        },
        ("qualified_identifier", _) => type_of(node.field("name")?),
        ("struct_specifier" | "class_specifier", _) => Some(Type::Named(class_name(node))),
        ("template_type", _) => {
            let elements = node.field("arguments")?.parts().into_iter().map(type_of).collect::<Option<Vec<_>>>()?;
            match (node.field("name")?.text(), &elements[..]) {
                ("vector" | "stack" | "deque" | "list", [element]) => Some(Type::Collection(Box::new(element.clone()))),
                ("pair", [first, second]) => Some(Type::Pair(Box::new([first.clone(), second.clone()]))),
                _ => None,
            }
        }
        ("enum_specifier", _) => int(Width::I32),
        (_, "void") => Some(Type::Void),
        (_, "bool" | "_Bool") => int(Width::Bool),
        (_, "int" | "int32_t") => int(Width::I32),
        (_, "int64_t" | "__int64" | "clock_t" | "time_t") => int(Width::I64),
        (_, "uint32_t" | "DWORD") => int(Width::U32),
        (_, "size_t" | "uint64_t") => int(Width::U64),
        (_, "float") => Some(Type::Plain(Kind::Single)),
        // A `long double` is wider, which shows in no count that a `double` holds.
        _ if has("double") => Some(Type::Plain(Kind::Double)),
        (_, "string") if !node.dialect().has_implicit_declarations => Some(Type::Plain(Kind::Text)),
        (_, "auto") => Some(Type::Plain(Kind::Any)),
        ("primitive_type" | "sized_type_specifier", _) if has("char") => by_sign(Width::Char, Width::UnsignedChar),
        ("sized_type_specifier", _) if has("short") => by_sign(Width::I16, Width::U16),
        ("sized_type_specifier", _) if has("long") || has("__int64") => by_sign(Width::I64, Width::U64),
        ("sized_type_specifier", _) => by_sign(Width::I32, Width::U32),
        ("type_identifier" | "identifier", _) => alias(node).unwrap_or_else(|| Some(Type::Named(node.name()))),
        _ => None,
    }
}

/// One without a name is called by its place.
pub(super) fn class_name(class: Node) -> Name {
    class.field("name").map_or_else(|| format!("<struct {}>", class.span().start).into(), Node::name)
}

/// What a name stands for, if it is an alias, an enumeration or a template's parameter.
pub(super) fn alias(name: Node) -> Option<Option<Type>> {
    let is_it = |own: Node| own.text() == name.text();
    if !["typedef", "using", "enum", "template"].iter().any(|word| name.source().contains(word)) {
        return None;
    }
    let is_earlier = |item: &Node| item.span().start < name.span().start;
    let items = name.root().parts().into_iter().take_while(is_earlier);
    let definitions = items
        .filter(|item| item.is(&["type_definition", "alias_declaration", "enum_specifier", "template_declaration"]));
    definitions.take(MOST_ALIASES).find_map(|item| match item.kind() {
        "template_declaration" => {
            let mut parameters = item.field("parameters")?.parts().into_iter().filter_map(Node::first);
            (item.span().holds(name.span()) && parameters.any(is_it)).then_some(Some(Type::Plain(Kind::Any)))
        }
        _ if item.span().holds(name.span()) => None,
        "enum_specifier" => is_it(item.field("name")?).then(|| type_of(item)),
        "alias_declaration" => is_it(item.field("name")?).then(|| type_of(item.field("type")?)),
        _ => item.fields("declarator").into_iter().find_map(|own| match own.kind() {
            _ if !own.descendants().into_iter().any(is_it) => None,
            "pointer_declarator" => Some(Some(POINTER)),
            _ if is_it(own) => Some(item.field("type").and_then(type_of)),
            _ => Some(None),
        }),
    })
}
