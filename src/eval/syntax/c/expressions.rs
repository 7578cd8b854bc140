//! The expressions of C and C++ that Java lacks.

use super::types::{POINTER, alias, type_of};
use crate::eval::form::{Expr, Form, Kind, Operator, Type, Width};
use crate::eval::syntax::Node;
use crate::eval::syntax::braces::{arguments, expression, expressions, string};

pub(in crate::eval::syntax) fn form(node: Node) -> Option<Form> {
    let (field, span) = (|name| node.field(name).map(expression), node.span());
    let pointed_at = |pointer| Form::Index(Box::new([pointer, Form::Int(0, Width::I32).at(span)]));
    Some(match node.kind() {
        "this" => Form::Address(Box::new(Form::Name("this".into()).at(span))),
        "qualified_identifier" => Form::Name(node.text().replace(' ', "").into()),
        "concatenated_string" => {
            Form::Text(node.parts().into_iter().map(string).collect::<Option<Vec<_>>>()?.concat().into())
        }
        "comma_expression" => Form::After(vec![field("left")?.evaluated()], Box::new(field("right")?)),
        "cast_expression" => cast(node.field("type")?, node.field("value")?)?,
        "pointer_expression" if node.text().starts_with('&') => Form::Address(Box::new(field("argument")?)),
        "pointer_expression" => pointed_at(field("argument")?),
        "subscript_expression" => {
            Form::Index(Box::new([field("argument")?, expression(node.field("indices")?.first()?)]))
        }
        "field_expression" => {
            let object = field("argument")?;
            let object = if node.field("operator")?.text() == "->" { pointed_at(object).at(span) } else { object };
            Form::Field(Box::new(object), node.field("field")?.name())
        }
        "sizeof_expression" => match node.field("type") {
            Some(of) => {
                Form::Int(type_of(of)?.kind().bytes().filter(|_| !of.text().contains("struct"))?.into(), Width::U64)
            }
            None => Form::SizeOf(Box::new(field("value")?)),
        },
        "delete_expression" => Form::After(vec![expression(node.first()?).evaluated()], Box::new(Form::Null.at(span))),
        "new_expression" => {
            let (of, given) = (type_of(node.field("type")?)?, node.field("arguments"));
            match (node.field("declarator"), of) {
                (None, of @ Type::Named(_)) => {
                    Form::Library("<box>", vec![Form::New(of, given.map(arguments).unwrap_or_default()).at(span)])
                }
                (sizes, of) => {
                    let size = expression(sizes.filter(|sizes| sizes.parts().len() == 1)?.field("length")?);
                    Form::Array(Type::Array(Box::new(of)), vec![size], given.map(expressions))
                }
            }
        }
        "call_expression" => {
            let (callee, list) = (node.field("function")?, node.field("arguments")?);
            match callee.kind() {
                "primitive_type" => cast(callee, list.first()?)?,
                "template_function" if callee.field("name")?.text() == "static_cast" => {
                    cast(callee.field("arguments")?.first()?, list.first()?)?
                }
                "template_function" if callee.field("name")?.text() == "vector" => {
                    let element = type_of(callee.field("arguments")?.first()?)?;
                    Form::New(Type::Collection(Box::new(element)), arguments(list))
                }
                _ if is_allocation(node) => allocation(node, None)?,
                _ => Form::Call(Box::new(expression(callee)), arguments(list)),
            }
        }
        _ => return None,
    })
}

fn cast(of: Node, value: Node) -> Option<Form> {
    match type_of(of)? {
        _ if is_allocation(value) => {
            allocation(value, of.field("type").filter(|_| of.text().matches('*').count() == 1))
        }
        Type::Void => Some(expression(value).form),
        Type::Plain(kind) if kind < Kind::Reference => Some(Form::Cast(kind, Box::new(expression(value)))),
        _ => None,
    }
}

fn is_allocation(node: Node) -> bool {
    node.field("function").is_some_and(|callee| matches!(callee.text(), "malloc" | "calloc"))
}

/// `malloc` gives an array of the type that its `sizeof`, or else its cast, names.
fn allocation(call: Node, cast: Option<Node>) -> Option<Form> {
    let (list, span) = (call.field("arguments")?, call.span());
    let product = |left, right| Form::Binary(Operator::Multiply, Box::new([left, right])).at(span);
    let (mut factors, mut measured, mut waiting) = (Vec::new(), None, list.parts());
    while let Some(factor) = waiting.pop() {
        match factor.kind() {
            "sizeof_expression" if measured.is_none() => measured = Some(factor),
            "parenthesized_expression" => waiting.extend(factor.parts()),
            "binary_expression" if factor.field("operator")?.text() == "*" => waiting.extend(factor.parts()),
            _ => factors.push(expression(factor)),
        }
    }
    let count: Expr = factors.into_iter().fold(Form::Int(1, Width::I32).at(span), product);
    let (element, count) = match measured {
        Some(size) => (measured_type(size, cast)?, count),
        None => {
            let element = type_of(cast?).filter(|of| *of != POINTER && of.kind() < Kind::Text)?;
            let bytes = Form::Int(element.kind().bytes()?.into(), Width::I32).at(span);
            (element, Form::Binary(Operator::Divide, Box::new([count, bytes])).at(span))
        }
    };
    let is_zeroed = call.field("function")?.text() == "calloc";
    Some(Form::Array(Type::Array(Box::new(element)), vec![count], is_zeroed.then(Vec::new)))
}

/// The grammar takes `sizeof(Name)` for that of a variable.
fn measured_type(size: Node, cast: Option<Node>) -> Option<Type> {
    if let Some(of) = size.field("type") {
        return type_of(of);
    }
    let name = size.field("value")?.first().filter(|name| name.kind() == "identifier");
    let is_class =
        |name: &Node| ["struct ", "class "].iter().any(|word| name.source().contains(&[word, name.text()].concat()));
    name.and_then(alias).or_else(|| name.filter(is_class).map(type_of)).unwrap_or_else(|| type_of(cast?))
}
