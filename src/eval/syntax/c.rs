//! C and C++: declarations, and the expressions that Java lacks.

use super::Node;
use super::braces::{arguments, expression, expressions, statements, string, this};
use crate::eval::form::{
    CONSTRUCTOR, Class, Expr, Form, Function, Kind, Name, Operator, Stmt, Storage, Type, Unit, Variable, Width,
};

pub(super) fn item(node: Node, unit: &mut Unit) -> Option<()> {
    if let Some(class) = node.field("type").filter(|of| of.field("body").is_some()) {
        item(class, unit)?;
    }
    match node.kind() {
        "preproc_include" | "preproc_def" | "preproc_function_def" | "using_declaration" | "type_definition" => {}
        "preproc_call" if node.text().contains("pragma") => {}
        "expression_statement" if node.first().is_none() => {}
        "function_definition" => unit.functions.push(function(node, None)?),
        "declaration" => unit.top.extend(variables(node)?.into_iter().map(Stmt::Declare)),
        "class_specifier" | "struct_specifier" => class(node, unit)?,
        "enum_specifier" if !node.text().contains("class") => enumerators(node.field("body")?, unit)?,
        _ => return None,
    }
    Some(())
}

fn class(node: Node, unit: &mut Unit) -> Option<()> {
    // One without a name cannot be made, which is refused where it is tried.
    let Some(name) = node.field("name").map(Node::name) else { return Some(()) };
    let mut fields = Vec::new();
    for member in node.field("body").filter(|_| node.parts().len() == 2)?.parts() {
        match member.kind() {
            "access_specifier" => {}
            "function_definition" => unit.functions.push(function(member, Some(name.clone()))?),
            "field_declaration" | "declaration" if !is_static(member) => fields.extend(variables(member)?),
            _ => return None,
        }
    }
    unit.classes.push(Class { name, fields });
    Some(())
}

fn enumerators(list: Node, unit: &mut Unit) -> Option<()> {
    let mut next = Form::Int(0, Width::I32);
    for enumerator in list.parts() {
        let (line, name) = (enumerator.line(), enumerator.field("name")?.name());
        let value = Some(enumerator.field("value").map_or(next.at(line), expression));
        next = Form::Binary(
            Operator::Add,
            Box::new([Form::Name(name.clone()).at(line), Form::Int(1, Width::I32).at(line)]),
        );
        unit.top.push(Stmt::Declare(Variable {
            line,
            name,
            of: Type::Plain(Kind::Int(Width::I32)),
            storage: Storage::Own,
            value,
        }));
    }
    Some(())
}

fn is_static(declaration: Node) -> bool {
    declaration.parts().iter().any(|part| part.text() == "static")
}

fn function(node: Node, class: Option<Name>) -> Option<Function> {
    let (mut head, mut result) =
        (node.field("declarator")?, node.field("type").map_or(Some(Type::Plain(Kind::Int(Width::I32))), type_of)?);
    while head.kind() == "pointer_declarator" {
        (head, result) = (head.field("declarator")?, Type::Plain(Kind::Reference));
    }
    let title = head.field("declarator").filter(|_| head.kind() == "function_declarator")?;
    let class = class.or(title.field("scope").map(Node::name));
    let name = Some(title.field("name").unwrap_or(title)).filter(|name| name.kind().ends_with("identifier"))?.name();
    let is_method = class.is_some() && !is_static(node);
    let mut parameters = Vec::from_iter(is_method.then(|| this(node.line())));
    for parameter in head.field("parameters")?.parts().into_iter().filter(|parameter| parameter.text() != "void") {
        let of = type_of(parameter.field("type")?)?;
        let mut variable = match parameter.field("declarator").filter(|own| !own.kind().starts_with("abstract")) {
            Some(declarator) => declared(declarator, of, &mut Vec::new())?,
            None => Variable { name: format!("<{}>", parameters.len()).into(), ..this(node.line()) },
        };
        if let Type::Array(_) = variable.of {
            variable.of = Type::Plain(Kind::Reference);
        }
        // A constant reference may be given any value, and nothing is stored through it.
        if parameter.text().starts_with("const") && variable.of.kind() != Kind::Reference {
            variable.storage = Storage::Own;
        }
        parameters.push(Variable { value: parameter.field("default_value").map(expression), ..variable });
    }
    let lists = node.parts().into_iter().filter(|part| part.kind() == "field_initializer_list");
    let mut body: Vec<_> = lists.flat_map(Node::parts).map(initializer).collect::<Option<_>>()?;
    body.extend(statements([node.field("body")?]));
    let name = if class.as_ref() == Some(&name) { CONSTRUCTOR.into() } else { name };
    Some(Function { line: node.line(), name, class, is_method, parameters, result, body })
}

fn initializer(node: Node) -> Option<Stmt> {
    let (&[field, list], line) = (&node.parts()[..], node.line()) else { return None };
    let [value] = expressions(list).try_into().ok()?;
    let target = Form::Field(Box::new(Form::Name("this".into()).at(line)), field.name()).at(line);
    Some(Stmt::Evaluate(Form::Assign(None, Box::new([target, value])).at(line)))
}

pub(super) fn variables(node: Node) -> Option<Vec<Variable>> {
    let mut variables = Vec::new();
    for declarator in node.fields("declarator") {
        if let Some(prototype) = declarator.descendants().into_iter().find(|part| part.kind() == "function_declarator")
        {
            let parameters = prototype.field("parameters")?.parts();
            // `Tower tower(n);` has the shape of a prototype.
            if let (Type::Named(class), true) =
                (type_of(node.field("type")?)?, node.parent()?.kind() == "compound_statement")
            {
                let (line, of) = (node.line(), Type::Named(class));
                let given = parameters.iter().map(|name| Form::Name(name.name()).at(line).plain()).collect();
                let (name, value) =
                    (prototype.field("declarator")?.name(), Some(Form::New(of.clone(), given).at(line)));
                variables.push(Variable { line, name, of, storage: Storage::Own, value });
            }
            parameters.iter().all(|parameter| parameter.field("default_value").is_none()).then_some(())?;
            continue;
        }
        let (inner, value) = match declarator.kind() {
            "init_declarator" => (declarator.field("declarator")?, declarator.field("value")),
            _ => (declarator, node.fields("default_value").into_iter().find(|value| follows(declarator, *value))),
        };
        let mut sizes = Vec::new();
        let variable = declared(inner, type_of(node.field("type")?)?, &mut sizes)?;
        let value = match (&variable.of, value) {
            (Type::Array(_), _) => Some(array(&variable, sizes, value)?),
            (Type::Plain(Kind::Int(_)), Some(list)) if list.text() == "{}" => {
                Some(Form::Int(0, Width::I32).at(variable.line))
            }
            (Type::Plain(Kind::Int(_) | Kind::Text), Some(list)) if list.is(&["argument_list", "initializer_list"]) => {
                <[Expr; 1]>::try_from(expressions(list)).ok()?.into_iter().next()
            }
            (of, Some(list)) if list.kind() == "argument_list" => {
                Some(Form::New(of.clone(), arguments(list)).at(variable.line))
            }
            (of @ (Type::Named(_) | Type::Collection(_)), None) => {
                Some(Form::New(of.clone(), Vec::new()).at(variable.line))
            }
            (_, value) => value.map(expression),
        };
        let storage = if is_static(node) { Storage::Static } else { variable.storage };
        variables.push(Variable { value, storage, ..variable });
    }
    Some(variables)
}

fn follows(declarator: Node, value: Node) -> bool {
    declarator.source.get(declarator.span().end..value.span().start).is_some_and(|gap| matches!(gap.trim(), "=" | ""))
}

/// The variable that a declarator names. The sizes of its array are gathered from the innermost outwards.
fn declared<'a>(declarator: Node<'a>, of: Type, sizes: &mut Vec<Option<Node<'a>>>) -> Option<Variable> {
    match declarator.kind() {
        "identifier" | "field_identifier" => {
            Some(Variable { line: declarator.line(), name: declarator.name(), of, storage: Storage::Own, value: None })
        }
        "pointer_declarator" => declared(declarator.field("declarator")?, Type::Plain(Kind::Reference), sizes),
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
    let line = variable.line;
    let items = match value.map(expression).map(|value| value.form) {
        Some(Form::Items(items)) => Some(items),
        Some(text @ Form::Text(_)) => Some(vec![text.at(line)]),
        Some(_) => return None,
        None => None,
    };
    let items = items.map(|items| spelled(items, &variable.of));
    let size = |size: Option<Node>| {
        size.map(expression).or_else(|| Some(Form::Int(items.as_ref()?.len() as i128, Width::I32).at(line)))
    };
    let sizes = sizes.into_iter().rev().map(size).collect::<Option<_>>()?;
    Some(Form::Array(variable.of.clone(), sizes, items).at(line))
}

/// The items of an array, where a string stands for its characters.
fn spelled(items: Vec<Expr>, array: &Type) -> Vec<Expr> {
    let Type::Array(element) = array else { return items };
    if let ([Expr { line, form: Form::Text(text) }], Kind::Int(Width::Char)) = (&items[..], element.kind()) {
        return text.bytes().chain([0]).map(|byte| Form::Int((byte as i8).into(), Width::Char).at(*line)).collect();
    }
    let row = |item: Expr| match (item.form, &**element) {
        (Form::Items(row), Type::Array(_)) => Form::Items(spelled(row, element)).at(item.line),
        (text @ Form::Text(_), Type::Array(_)) => Form::Items(spelled(vec![text.at(item.line)], element)).at(item.line),
        (form, _) => form.at(item.line),
    };
    items.into_iter().map(row).collect()
}

fn type_of(node: Node) -> Option<Type> {
    let int = |width| Some(Type::Plain(Kind::Int(width)));
    let has = |word| node.text().split_whitespace().any(|own| own == word);
    let by_sign = |signed, unsigned| int(if has("unsigned") { unsigned } else { signed });
    match (node.kind(), node.text()) {
        ("type_descriptor", _) if node.field("declarator").is_none() => type_of(node.field("type")?),
        ("qualified_identifier", _) => type_of(node.field("name")?),
        ("struct_specifier" | "class_specifier", _) => Some(Type::Named(node.field("name")?.name())),
        ("template_type", _) if matches!(node.field("name")?.text(), "vector" | "stack") => {
            let element = type_of(node.field("arguments")?.first()?)?.kind();
            (element < Kind::Reference).then_some(Type::Collection(element))
        }
        ("enum_specifier", _) => int(Width::I32),
        (_, "void") => Some(Type::Void),
        (_, "bool") => int(Width::Bool),
        (_, "int" | "int32_t") => int(Width::I32),
        (_, "int64_t" | "__int64") => int(Width::I64),
        (_, "uint32_t") => int(Width::U32),
        (_, "size_t" | "uint64_t") => int(Width::U64),
        (_, "float") => Some(Type::Plain(Kind::Single)),
        (_, "double") => Some(Type::Plain(Kind::Double)),
        (_, "string") => Some(Type::Plain(Kind::Text)),
        (_, "auto") => Some(Type::Plain(Kind::Any)),
        ("primitive_type" | "sized_type_specifier", _) if has("char") => by_sign(Width::Char, Width::UnsignedChar),
        ("sized_type_specifier", _) if has("double") => None,
        ("sized_type_specifier", _) if has("short") => by_sign(Width::I16, Width::U16),
        ("sized_type_specifier", _) if has("long") || has("__int64") => by_sign(Width::I64, Width::U64),
        ("sized_type_specifier", _) => by_sign(Width::I32, Width::U32),
        ("type_identifier", _) => alias(node),
        _ => None,
    }
}

/// What the nearest `typedef` before it makes of a name. Only one that names a type outright is followed.
fn alias(name: Node) -> Option<Type> {
    let root = std::iter::successors(Some(name), |node| node.parent()).last()?;
    let defines = |item: &Node| {
        item.kind() == "type_definition" && item.field("declarator").is_some_and(|own| own.text() == name.text())
    };
    match name.source.contains("typedef").then(|| root.parts().into_iter().find(defines)).flatten() {
        Some(definition) => type_of(
            definition
                .field("type")
                .filter(|of| !of.is(&["type_identifier", "template_type", "qualified_identifier"]))?,
        ),
        None if name.source.contains(&format!("enum {}", name.text())) => None,
        None => Some(Type::Named(name.name())),
    }
}

pub(super) fn form(node: Node) -> Option<Form> {
    let field = |name| node.field(name).map(expression);
    let pointed_at = |pointer| Form::Index(Box::new([pointer, Form::Int(0, Width::I32).at(node.line())]));
    let cast = |of, value| {
        Some(Form::Cast(Some(type_of(of)?.kind()).filter(|&kind| kind < Kind::Reference)?, Box::new(value)))
    };
    Some(match node.kind() {
        "this" => Form::Address(Box::new(Form::Name("this".into()).at(node.line()))),
        "qualified_identifier" => Form::Name(node.text().trim_start_matches("std::").into()),
        "concatenated_string" => {
            Form::Text(node.parts().into_iter().map(string).collect::<Option<Vec<_>>>()?.concat().into())
        }
        "comma_expression" => Form::After(vec![Stmt::Evaluate(field("left")?)], Box::new(field("right")?)),
        "cast_expression" => cast(node.field("type")?, field("value")?)?,
        "pointer_expression" if node.text().starts_with('&') => Form::Address(Box::new(field("argument")?)),
        "pointer_expression" => pointed_at(field("argument")?),
        "subscript_expression" => {
            Form::Index(Box::new([field("argument")?, expression(node.field("indices")?.first()?)]))
        }
        "field_expression" => {
            let object = field("argument")?;
            let object =
                if node.field("operator")?.text() == "->" { pointed_at(object).at(node.line()) } else { object };
            Form::Field(Box::new(object), node.field("field")?.name())
        }
        "delete_expression" => {
            Form::After(vec![Stmt::Evaluate(expression(node.first()?))], Box::new(Form::Null.at(node.line())))
        }
        "new_expression" => {
            let size = expression(node.field("declarator").filter(|sizes| sizes.parts().len() == 1)?.field("length")?);
            let items = node.field("arguments").map(expressions);
            Form::Array(Type::Array(Box::new(type_of(node.field("type")?)?)), vec![size], items)
        }
        "call_expression" => {
            let (callee, list) = (node.field("function")?, node.field("arguments")?);
            match callee.kind() {
                "primitive_type" => cast(callee, expression(list.first()?))?,
                "template_function" if callee.field("name")?.text() == "static_cast" => {
                    cast(callee.field("arguments")?.first()?, expression(list.first()?))?
                }
                _ => Form::Call(Box::new(expression(callee)), arguments(list)),
            }
        }
        _ => return None,
    })
}
