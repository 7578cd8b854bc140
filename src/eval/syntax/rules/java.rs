//! Java's checked exceptions.

use super::Found;
use crate::eval::Mistake;
use crate::eval::syntax::Node;

const CHECKED: [&str; 3] = ["Exception", "IOException", "InterruptedException"];

fn declared(method: Node<'_>) -> Option<Node<'_>> {
    method.parts().into_iter().find(|part| part.kind() == "throws")
}

/// A call that may throw one, in a method that neither catches nor declares any.
pub(super) fn check(root: Node) -> Found {
    let nodes = root.descendants();
    let methods: Vec<_> = nodes.iter().filter(|node| node.kind() == "method_declaration").collect();
    let throws_checked = |method: Node| {
        declared(method).is_some_and(|list| list.parts().iter().any(|class| CHECKED.contains(&class.text())))
    };
    let is_made_as = |object: &str, class: &str| {
        let declares = |node: &Node| {
            node.is(&["local_variable_declaration", "field_declaration"])
                && node.field("type").is_some_and(|of| of.text() == class)
                && node.field("declarator").and_then(|own| own.field("name")).is_some_and(|name| name.text() == object)
        };
        root.source().contains(class) && nodes.iter().any(declares)
    };
    let throws = |call: Node| match (call.field("object").map(Node::text), call.field("name").map_or("", Node::text)) {
        (Some("Thread"), "sleep") | (Some("System.in"), "read") => true,
        (Some(object), "readLine") => is_made_as(object, "BufferedReader"),
        (Some(object), "write" | "flush" | "newLine") => is_made_as(object, "BufferedWriter"),
        (None, name) => {
            let mut meant =
                methods.iter().filter(|method| method.field("name").is_some_and(|own| own.text() == name)).peekable();
            meant.peek().is_some() && meant.all(|&&method| throws_checked(method))
        }
        _ => false,
    };
    let is_handled = |call: Node| {
        call.ancestors().any(|outer| {
            outer.is(&["try_statement", "try_with_resources_statement", "lambda_expression"])
                || declared(outer).is_some()
        })
    };
    let call = nodes
        .iter()
        .filter(|node| node.kind() == "method_invocation")
        .take(500)
        .find(|&&call| throws(call) && !is_handled(call))?;
    Some((Mistake::Uncaught(call.field("name")?.text().into()), call.span().line))
}
