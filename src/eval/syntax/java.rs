//! Java: classes, declarations, and the expressions that C lacks.

use super::Node;
use super::braces::{arguments, declarations, expression, expressions, statements, this};
use crate::eval::form::{
    Action, CONSTRUCTOR, Class, Expr, Form, Function, Import, Kind, Name, Span, Type, Unit, Variable, Width,
};

/// Gives what it had to leave out. Methods and fields outside any class are those of a class `Main`.
pub(super) fn lower(root: Node, unit: &mut Unit) -> Vec<Span> {
    let (loose, items): (Vec<_>, Vec<_>) =
        root.parts().into_iter().partition(|node| node.is(&["method_declaration", "local_variable_declaration"]));
    let mut gaps = Vec::new();
    members(items, None, unit, &mut gaps);
    if let (Some(first), Some(last)) = (loose.first(), loose.last()) {
        let (span, name) = (first.span().up_to(last.span()), Name::from("Main"));
        let fields = members(loose, Some(&name), unit, &mut gaps);
        unit.classes.push(Class { span, name, fields });
    }
    gaps
}

/// Gives the fields that are not static.
fn members(nodes: Vec<Node>, class: Option<&Name>, unit: &mut Unit, gaps: &mut Vec<Span>) -> Vec<Variable> {
    let mut fields = Vec::new();
    for node in nodes {
        if member(node, class, &mut fields, unit, gaps).is_none() {
            gaps.push(node.span());
        }
    }
    fields
}

fn member(
    node: Node,
    class: Option<&Name>,
    fields: &mut Vec<Variable>,
    unit: &mut Unit,
    gaps: &mut Vec<Span>,
) -> Option<()> {
    let span = node.span();
    match (node.kind(), class) {
        ("package_declaration", _) => {}
        ("import_declaration", _) => {
            let (path, takes_all) = (node.first()?, node.parts().len() > 1);
            let name = path.field("name").filter(|_| !takes_all).map(Node::name);
            unit.imports.push(Import { span, path: path.name(), name });
        }
        ("class_declaration", _) if node.field("superclass").is_none() && node.field("type_parameters").is_none() => {
            let (name, body) = (node.field("name")?.name(), node.field("body")?.parts());
            // What runs when the class is loaded cannot be left out.
            body.iter().all(|member| !member.is(&["static_initializer", "block"])).then_some(())?;
            let fields = members(body, Some(&name), unit, gaps);
            unit.classes.push(Class { span, name, fields });
        }
        ("method_declaration" | "constructor_declaration", Some(class)) if node.field("type_parameters").is_none() => {
            unit.functions.push(method(node, class)?)
        }
        ("field_declaration" | "local_variable_declaration", Some(class)) if has_modifier(node, "static") => {
            let qualified = |field: Variable| Variable { name: format!("{class}.{}", field.name).into(), ..field };
            unit.top.extend(declarations(variables(node)?.into_iter().map(qualified).collect(), span));
        }
        ("field_declaration" | "local_variable_declaration", Some(_)) => fields.extend(variables(node)?),
        _ => return None,
    }
    Some(())
}

fn has_modifier(member: Node, modifier: &str) -> bool {
    member.first().is_some_and(|modifiers| modifiers.tokens().iter().any(|word| word.kind() == modifier))
}

fn method(node: Node, class: &Name) -> Option<Function> {
    let (title, is_method) = (node.field("name")?, !has_modifier(node, "static"));
    let mut parameters = Vec::from_iter(is_method.then(|| this(title.span())));
    for parameter in node.field("parameters")?.parts() {
        parameters.push(match parameter.kind() {
            "spread_parameter" if title.text() == "main" => Variable { name: "...".into(), ..this(parameter.span()) },
            _ => variable(parameter, parameter.field("type")?)?,
        });
    }
    let (name, result) = match node.field("type") {
        Some(result) => (title.name(), type_of(result)?),
        None => (CONSTRUCTOR.into(), Type::Void),
    };
    let (body, class) = (statements([node.field("body")?]), Some(class.clone()));
    Some(Function { span: node.span(), name, name_span: title.span(), class, is_method, parameters, result, body })
}

pub(super) fn variables(node: Node) -> Option<Vec<Variable>> {
    let one = |declarator| {
        let variable = variable(declarator, node.field("type")?)?;
        Some(Variable { is_constant: has_modifier(node, "final") && variable.value.is_some(), ..variable })
    };
    node.fields("declarator").into_iter().map(one).collect()
}

fn variable(declarator: Node, of: Node) -> Option<Variable> {
    let (name, of) =
        (declarator.field("name")?, array_of(type_of(of)?, declarator.field("dimensions").map_or(0, rank))?);
    let value = declarator.field("value").map(|value| filled(expression(value), &of));
    Some(Variable::new(name.span(), name.name(), of, value))
}

fn rank(dimensions: Node) -> usize {
    dimensions.text().matches('[').count()
}

fn array_of(element: Type, rank: usize) -> Option<Type> {
    (rank <= 8).then(|| (0..rank).fold(element, |element, _| Type::Array(Box::new(element))))
}

/// Items in braces make an array of just their number.
fn filled(value: Expr, of: &Type) -> Expr {
    match (value.form, of) {
        (Form::Items(items), Type::Array(element)) => {
            let size = Form::Int(items.len() as i128, Width::I32).at(value.span);
            Form::Array(of.clone(), vec![size], Some(items.into_iter().map(|item| filled(item, element)).collect()))
        }
        (form, _) => form,
    }
    .at(value.span)
}

pub(super) fn type_of(node: Node) -> Option<Type> {
    let kind = match (node.kind(), node.text()) {
        ("array_type", _) => return array_of(type_of(node.field("element")?)?, rank(node.field("dimensions")?)),
        ("generic_type", _) => return type_of(node.first()?),
        ("scoped_type_identifier", _) => return Some(Type::Named(node.name())),
        (_, "void") => return Some(Type::Void),
        (_, "boolean") => Kind::Int(Width::Bool),
        (_, "char" | "Character") => Kind::Int(Width::Utf16),
        (_, "byte") => Kind::Int(Width::I8),
        (_, "short") => Kind::Int(Width::I16),
        (_, "int" | "Integer") => Kind::Int(Width::I32),
        (_, "long" | "Long") => Kind::Int(Width::I64),
        (_, "float") => Kind::Single,
        (_, "double") => Kind::Double,
        (_, "String") => Kind::Text,
        (_, "var") => Kind::Any,
        (_, "Object" | "Double" | "Boolean" | "CharSequence") => return None,
        _ => return Some(Type::Named(node.name())),
    };
    Some(Type::Plain(kind))
}

pub(super) fn attempt(node: Node) -> Option<Action> {
    let (mut body, mut closing, mut handler) = (Vec::new(), Vec::new(), None);
    for resource in node.field("resources").map(Node::parts).unwrap_or_default() {
        let (variable, span) = (variable(resource, resource.field("type")?)?, resource.span());
        let close = Form::Field(Box::new(Form::Name(variable.name.clone()).at(span)), "close".into()).at(span);
        closing.push(Form::Call(Box::new(close), Vec::new()).at(span).evaluated());
        body.push(Action::Declare(variable).at(span));
    }
    body.extend(statements(node.field("body")).into_iter().chain(closing));
    let mut last = Vec::new();
    for clause in node.parts() {
        match clause.kind() {
            "catch_clause" => {
                let caught = clause.first()?.parts().into_iter().find(|part| part.kind() == "catch_type")?.text();
                let catches =
                    ["Exception", "RuntimeException", "Throwable", "NoSuchElementException"].contains(&caught);
                handler = handler.or_else(|| catches.then(|| statements(clause.field("body"))));
            }
            "finally_clause" => last = statements(clause.first()),
            _ => {}
        }
    }
    // A jump out of the body would pass by what must come last.
    let jumps = node.descendants().iter().any(|part| part.is(&["return", "break", "continue"]));
    let must_finish = last.iter().any(|_| node.parts().last().is_some_and(|clause| clause.text().contains("print")))
        || node.field("resources").is_some_and(|resources| resources.text().contains("Writer"));
    (!(jumps && must_finish)).then(|| Action::Block([vec![Action::Try(body, handler).at(node.span())], last].concat()))
}

pub(super) fn form(node: Node) -> Option<Form> {
    let field = |name| node.field(name).map(expression);
    Some(match node.kind() {
        "this" => Form::Name("this".into()),
        "cast_expression" => Form::Cast(type_of(node.field("type")?)?.kind(), Box::new(field("value")?)),
        "array_access" => Form::Index(Box::new([field("array")?, field("index")?])),
        "field_access" => Form::Field(Box::new(field("object")?), node.field("field")?.name()),
        "method_invocation" => {
            let name = node.field("name")?;
            let callee =
                field("object").map_or(Form::Name(name.name()), |object| Form::Field(Box::new(object), name.name()));
            Form::Call(Box::new(callee.at(name.span())), arguments(node.field("arguments")?))
        }
        "object_creation_expression" if node.parts().len() == 2 => {
            Form::New(type_of(node.field("type")?)?, arguments(node.field("arguments")?))
        }
        "array_creation_expression" => {
            let (sized, open): (Vec<_>, Vec<_>) =
                node.fields("dimensions").into_iter().partition(|part| part.kind() == "dimensions_expr");
            let of = array_of(type_of(node.field("type")?)?, sized.len() + open.into_iter().map(rank).sum::<usize>())?;
            match field("value") {
                Some(items) => filled(items, &of).form,
                None => Form::Array(of, sized.into_iter().flat_map(expressions).collect(), None),
            }
        }
        _ => return None,
    })
}
