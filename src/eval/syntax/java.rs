//! Java: classes, declarations, and the expressions that C lacks.

use super::Node;
use super::braces::{arguments, expression, expressions, statements, this};
use crate::eval::form::{
    CONSTRUCTOR, Class, Expr, Form, Function, Kind, Name, Stmt, Storage, Type, Unit, Variable, Width,
};

pub(super) fn item(node: Node, unit: &mut Unit) -> Option<()> {
    match node.kind() {
        "package_declaration" | "import_declaration" => Some(()),
        "class_declaration" if node.field("superclass").is_none() => class(node, unit),
        _ => None,
    }
}

fn class(node: Node, unit: &mut Unit) -> Option<()> {
    let (name, mut fields) = (node.field("name")?.name(), Vec::new());
    for member in node.field("body")?.parts() {
        match member.kind() {
            "method_declaration" | "constructor_declaration" => unit.functions.push(method(member, &name)?),
            "field_declaration" if is_static(member) => {
                let qualified = |field: Variable| Variable { name: format!("{name}.{}", field.name).into(), ..field };
                unit.top.extend(variables(member)?.into_iter().map(qualified).map(Stmt::Declare));
            }
            "field_declaration" => fields.extend(variables(member)?),
            _ => item(member, unit)?,
        }
    }
    unit.classes.push(Class { name, fields });
    Some(())
}

fn is_static(member: Node) -> bool {
    member.first().is_some_and(|modifiers| modifiers.tokens().iter().any(|word| word.kind() == "static"))
}

fn method(node: Node, class: &Name) -> Option<Function> {
    let (line, is_method) = (node.line(), !is_static(node));
    let mut parameters = Vec::from_iter(is_method.then(|| this(line)));
    for parameter in node.field("parameters")?.parts() {
        parameters.push(match parameter.kind() {
            "spread_parameter" if node.field("name")?.text() == "main" => Variable { name: "...".into(), ..this(line) },
            _ => variable(parameter, parameter.field("type")?)?,
        });
    }
    let (name, result) = match node.field("type") {
        Some(result) => (node.field("name")?.name(), type_of(result)?),
        None => (CONSTRUCTOR.into(), Type::Void),
    };
    let body = statements([node.field("body")?]);
    Some(Function { line, name, class: Some(class.clone()), is_method, parameters, result, body })
}

pub(super) fn variables(node: Node) -> Option<Vec<Variable>> {
    node.fields("declarator").into_iter().map(|declarator| variable(declarator, node.field("type")?)).collect()
}

fn variable(declarator: Node, of: Node) -> Option<Variable> {
    let of = array_of(type_of(of)?, declarator.field("dimensions").map_or(0, rank))?;
    let value = declarator.field("value").map(|value| filled(expression(value), &of));
    Some(Variable { line: declarator.line(), name: declarator.field("name")?.name(), of, storage: Storage::Own, value })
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
            let size = Form::Int(items.len() as i128, Width::I32).at(value.line);
            Form::Array(of.clone(), vec![size], Some(items.into_iter().map(|item| filled(item, element)).collect()))
        }
        (form, _) => form,
    }
    .at(value.line)
}

pub(super) fn type_of(node: Node) -> Option<Type> {
    let kind = match (node.kind(), node.text()) {
        ("array_type", _) => return array_of(type_of(node.field("element")?)?, rank(node.field("dimensions")?)),
        ("generic_type", _) => return type_of(node.first()?),
        ("scoped_type_identifier", _) => return type_of(*node.parts().last()?),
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

pub(super) fn attempt(node: Node) -> Option<Stmt> {
    let (mut body, mut closing, mut handler) = (Vec::new(), Vec::new(), None);
    for resource in node.field("resources").map(Node::parts).unwrap_or_default() {
        let (variable, line) = (variable(resource, resource.field("type")?)?, resource.line());
        let close = Form::Field(Box::new(Form::Name(variable.name.clone()).at(line)), "close".into()).at(line);
        closing.push(Stmt::Evaluate(Form::Call(Box::new(close), Vec::new()).at(line)));
        body.push(Stmt::Declare(variable));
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
    (!(jumps && must_finish)).then(|| Stmt::Block([vec![Stmt::Try(body, handler)], last].concat()))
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
            Form::Call(Box::new(callee.at(name.line())), arguments(node.field("arguments")?))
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
