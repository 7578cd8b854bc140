//! The declarations of C and C++.

mod expressions;
mod types;

pub(super) use expressions::form;
use types::{POINTER, class_name, type_of};

use super::Node;
use super::braces::{arguments, declarations, expression, expressions, statements, this};
use crate::eval::form::{
    Action, CONSTRUCTOR, Class, Expr, Form, Function, Import, Kind, Name, Operator, Span, Stmt, Storage, Type, Unit,
    Variable, Width,
};
use crate::eval::walk;

const INT: Type = Type::Plain(Kind::Int(Width::I32));

/// Gives what it had to leave out.
pub(super) fn lower(root: Node, unit: &mut Unit) -> Vec<Span> {
    for node in root.descendants() {
        match node.kind() {
            "function_declarator" => unit.prototypes.extend(prototype(node)),
            "using_declaration" => unit.imports.extend(node.first().map(|path| Import {
                span: node.span(),
                path: "std".into(),
                name: path.field("name").map(Node::name),
            })),
            _ => {}
        }
    }
    root.parts().into_iter().filter(|&node| item(node, unit).is_none()).map(Node::span).collect()
}

fn item(node: Node, unit: &mut Unit) -> Option<()> {
    if let Some(class) = node.field("type").filter(|of| of.field("body").is_some()) {
        item(class, unit)?;
    }
    match node.kind() {
        "using_declaration" | "type_definition" | "alias_declaration" => {}
        "expression_statement" if node.first().is_none() => {}
        "template_declaration" => {
            item(node.parts().pop().filter(|inner| inner.kind() == "function_definition")?, unit)?
        }
        "function_definition" => unit.functions.push(function(node, None)?),
        "declaration" if has_word(node, "extern") && !node.text().contains('=') => {}
        "declaration" => unit.top.extend(declarations(variables(node)?, node.span())),
        "class_specifier" | "struct_specifier" if node.field("body").is_none() => {}
        "class_specifier" | "struct_specifier" => class(node, unit)?,
        "enum_specifier" if !node.text().contains("class") => enumerators(node.field("body")?, unit)?,
        _ => return None,
    }
    Some(())
}

fn class(node: Node, unit: &mut Unit) -> Option<()> {
    let (name, mut fields) = (class_name(node), Vec::new());
    node.parts().iter().all(|part| part.kind() != "base_class_clause").then_some(())?;
    for member in node.field("body")?.parts() {
        match member.kind() {
            "access_specifier" => {}
            // A destructor that only frees memory does nothing that shows.
            "function_definition" if member.text().starts_with('~') && !member.text().contains('"') => {}
            "function_definition" => unit.functions.push(function(member, Some(name.clone()))?),
            "declaration" if member.field("type").is_none() => {}
            "field_declaration" | "declaration" if !has_word(member, "static") => fields.extend(variables(member)?),
            _ => return None,
        }
    }
    unit.classes.push(Class { span: node.span(), name, fields });
    Some(())
}

fn enumerators(list: Node, unit: &mut Unit) -> Option<()> {
    let mut next = Form::Int(0, Width::I32);
    for enumerator in list.parts() {
        let (span, name) = (enumerator.span(), enumerator.field("name")?.name());
        let value = Some(enumerator.field("value").map_or(next.at(span), expression));
        next = Form::Binary(
            Operator::Add,
            Box::new([Form::Name(name.clone()).at(span), Form::Int(1, Width::I32).at(span)]),
        );
        unit.top.push(Action::Declare(Variable::new(span, name, INT, value)).at(span));
    }
    Some(())
}

fn has_word(declaration: Node, word: &str) -> bool {
    declaration.parts().iter().any(|part| part.text() == word)
}

fn prototype(head: Node) -> Option<Function> {
    let declaration = head
        .ancestors()
        .find(|outer| outer.kind() != "pointer_declarator")
        .filter(|outer| outer.kind() == "declaration")?;
    let declarator = declaration.fields("declarator").into_iter().find(|own| own.span().holds(head.span()))?;
    heading(declaration, declarator, None)
}

fn heading(node: Node, mut head: Node, class: Option<Name>) -> Option<Function> {
    let mut result = node.field("type").map_or(Some(INT), type_of)?;
    while head.kind() == "pointer_declarator" {
        (head, result) = (head.field("declarator")?, POINTER);
    }
    let title = head.field("declarator").filter(|_| head.kind() == "function_declarator")?;
    let class = class.or(title.field("scope").map(Node::name));
    let name = Some(title.field("name").unwrap_or(title)).filter(|name| name.kind().ends_with("identifier"))?;
    let is_method = class.is_some() && !has_word(node, "static");
    let mut parameters = Vec::from_iter(is_method.then(|| this(name.span())));
    for own in head.field("parameters")?.parts().into_iter().filter(|own| own.text() != "void") {
        parameters.push(parameter(own, parameters.len())?);
    }
    let (name_span, name) = (name.span(), if class == Some(name.name()) { CONSTRUCTOR.into() } else { name.name() });
    Some(Function { span: node.span(), name, name_span, class, is_method, parameters, result, body: Vec::new() })
}

fn parameter(node: Node, place: usize) -> Option<Variable> {
    let (span, of) = (node.span(), type_of(node.field("type")?)?);
    let mut variable = match (node.field("declarator"), of) {
        // In old C a name alone is an `int`.
        (None, Type::Named(name)) if node.dialect().has_implicit_declarations && &*name == node.text() => {
            Variable { storage: Storage::Implicit, ..Variable::new(span, name, INT, None) }
        }
        (None, of) => Variable::new(span, format!("<{place}>").into(), of, None),
        (Some(own), _) if own.kind().starts_with("abstract") => {
            Variable::new(span, format!("<{place}>").into(), Type::Plain(Kind::Any), None)
        }
        (Some(declarator), of) => declared(declarator, of, &mut Vec::new())?,
    };
    if let Type::Array(_) = variable.of {
        variable.of = POINTER;
    }
    // A constant reference may be given any value, and nothing is stored through it.
    if node.text().starts_with("const") && variable.of.kind() != Kind::Reference {
        variable.storage = Storage::Own;
    }
    Some(Variable { value: node.field("default_value").map(expression), ..variable })
}

fn function(node: Node, class: Option<Name>) -> Option<Function> {
    let lists = node.parts().into_iter().filter(|part| part.kind() == "field_initializer_list");
    let mut body: Vec<_> = lists.flat_map(Node::parts).map(initializer).collect::<Option<_>>()?;
    body.extend(statements([node.field("body")?]));
    Some(Function { body, ..heading(node, node.field("declarator")?, class)? })
}

fn initializer(node: Node) -> Option<Stmt> {
    let (&[field, list], span) = (&node.parts()[..], node.span()) else { return None };
    let [value] = expressions(list).try_into().ok()?;
    let target = Form::Field(Box::new(Form::Name("this".into()).at(span)), field.name()).at(span);
    Some(Form::Assign(None, Box::new([target, value])).at(span).evaluated())
}

/// That of `for (auto move : moves)`. It is a copy, so a loop that stores through a reference is refused.
pub(super) fn loop_variable(node: Node, body: &[Stmt]) -> Option<Variable> {
    let variable = declared(node.field("declarator")?, type_of(node.field("type")?)?, &mut Vec::new())?;
    let is_changed =
        || walk::expressions(body).into_iter().filter_map(Expr::target).any(|target| target.mentions(&variable.name));
    (variable.storage == Storage::Own || !is_changed()).then_some(Variable { storage: Storage::Own, ..variable })
}

pub(super) fn variables(node: Node) -> Option<Vec<Variable>> {
    let (mut variables, base) = (Vec::new(), type_of(node.field("type")?)?);
    for declarator in node.fields("declarator") {
        let (inner, value) = match declarator.kind() {
            "init_declarator" => (declarator.field("declarator")?, declarator.field("value")),
            _ => (declarator, node.fields("default_value").into_iter().find(|value| follows(declarator, *value))),
        };
        if let Some(head) = inner.descendants().into_iter().find(|part| part.kind() == "function_declarator") {
            // `Tower tower(n);` has the shape of a prototype.
            let parameters = head.field("parameters")?.parts();
            let are_names = parameters
                .iter()
                .all(|own| own.parts().len() == 1 && own.first().is_some_and(|of| of.kind() == "type_identifier"));
            if !matches!(base, Type::Plain(_) | Type::Void)
                && are_names
                && node.parent()?.kind() == "compound_statement"
            {
                let given = parameters.iter().map(|name| Form::Name(name.name()).at(name.span()).plain()).collect();
                let (name, made) = (head.field("declarator")?, Form::New(base.clone(), given).at(head.span()));
                variables.push(Variable::new(name.span(), name.name(), base.clone(), Some(made)));
            }
            continue;
        }
        let mut sizes = Vec::new();
        let variable = declared(inner, base.clone(), &mut sizes)?;
        let span = declarator.span();
        let value = match (&variable.of, value) {
            (Type::Array(_), _) => Some(array(&variable, sizes, value)?),
            (Type::Plain(Kind::Int(_)), Some(list)) if list.text() == "{}" => Some(Form::Int(0, Width::I32).at(span)),
            (Type::Plain(Kind::Int(_) | Kind::Text), Some(list)) if list.is(&["argument_list", "initializer_list"]) => {
                <[Expr; 1]>::try_from(expressions(list)).ok()?.into_iter().next()
            }
            (of, Some(list)) if list.kind() == "argument_list" => Some(Form::New(of.clone(), arguments(list)).at(span)),
            (of @ (Type::Named(_) | Type::Collection(_) | Type::Pair(_)), None) => {
                Some(Form::New(of.clone(), Vec::new()).at(span))
            }
            (_, value) => value.map(expression),
        };
        let storage = if has_word(node, "static") { Storage::Static } else { variable.storage };
        let is_constant = has_word(node, "const") && variable.of.kind() < Kind::Reference;
        variables.push(Variable { value, storage, is_constant, ..variable });
    }
    Some(variables)
}

/// Whether a field's first value is this one's.
fn follows(declarator: Node, value: Node) -> bool {
    let later = declarator
        .parent()
        .map(Node::parts)
        .unwrap_or_default()
        .into_iter()
        .skip_while(|part| part.span() != declarator.span());
    later.into_iter().nth(1).is_some_and(|next| next.span() == value.span())
}

/// The variable that a declarator names. The sizes of its array are gathered from the innermost outwards.
fn declared<'a>(declarator: Node<'a>, of: Type, sizes: &mut Vec<Option<Node<'a>>>) -> Option<Variable> {
    match declarator.kind() {
        "identifier" | "field_identifier" => Some(Variable::new(declarator.span(), declarator.name(), of, None)),
        "pointer_declarator" => declared(declarator.field("declarator")?, POINTER, sizes),
        "reference_declarator" => {
            Some(Variable { storage: Storage::Alias, ..declared(declarator.first()?, of, sizes)? })
        }
        "array_declarator" => {
            sizes.push(declarator.field("size"));
            declared(declarator.field("declarator")?, Type::Array(Box::new(of)), sizes)
        }
        _ => None,
    }
}

fn array(variable: &Variable, sizes: Vec<Option<Node>>, value: Option<Node>) -> Option<Expr> {
    let span = variable.span;
    let items = match value.map(expression) {
        Some(value) => Some(value.items_for(&variable.of)?),
        None => None,
    };
    let size = |size: Option<Node>| {
        size.map(expression).or_else(|| Some(Form::Int(items.as_ref()?.len() as i128, Width::I32).at(span)))
    };
    let sizes = sizes.into_iter().rev().map(size).collect::<Option<_>>()?;
    Some(Form::Array(variable.of.clone(), sizes, items).at(span))
}
