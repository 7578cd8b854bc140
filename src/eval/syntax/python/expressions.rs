//! Python's expressions.

use super::variable;
use crate::eval::form::YIELDED;
use crate::eval::form::{Action, Argument, Expr, Form, Operator, Passing, Prefix, Width};
use crate::eval::syntax::{Node, tokens};

pub(super) fn expression(node: Node) -> Expr {
    node.or_unsupported(form(node))
}

pub(super) fn expressions(list: Node) -> Vec<Expr> {
    list.parts().into_iter().map(expression).collect()
}

fn form(node: Node) -> Option<Form> {
    let field = |name| node.field(name).map(expression);
    let sides = || Some(Box::new([field("left")?, field("right")?]));
    let symbol = || node.field("operator").map(Node::text);
    Some(match node.kind() {
        "identifier"
            if node.text() == "__name__" && node.files().last().is_some_and(|main| node.span().start < main.start) =>
        {
            Form::Text("module".into())
        }
        "identifier" => Form::Name(node.name()),
        "true" | "false" => Form::Int((node.kind() == "true").into(), Width::Bool),
        "none" => Form::Null,
        "integer" | "float" => tokens::number(node.text(), node.span(), node.dialect())?,
        "string" => string(node)?,
        "concatenated_string" => Form::Library("<join>", expressions(node)),
        "parenthesized_expression" => form(node.first()?)?,
        "tuple" | "expression_list" | "pattern_list" | "tuple_pattern" | "list_pattern" => {
            Form::Tuple(expressions(node))
        }
        "list" => Form::Library("<list>", expressions(node)),
        "dictionary" => Form::Library(
            "<dict>",
            node.parts()
                .into_iter()
                .map(|pair| (pair.kind() == "pair").then(|| expressions(pair)))
                .collect::<Option<Vec<_>>>()?
                .concat(),
        ),
        "list_comprehension" => comprehension(node)?,
        "not_operator" => Form::Unary(Prefix::Not, Box::new(field("argument")?)),
        "unary_operator" => Form::Unary(tokens::prefix(symbol()?)?, Box::new(field("argument")?)),
        "binary_operator" => Form::Binary(tokens::operator(symbol()?)?, sides()?),
        "boolean_operator" if symbol()? == "and" => Form::And(sides()?),
        "boolean_operator" => Form::Or(sides()?),
        "comparison_operator" => comparison(node)?,
        "conditional_expression" => {
            let [yes, test, no] = expressions(node).try_into().ok()?;
            Form::Choice(Box::new([test, yes, no]))
        }
        "assignment" if node.field("right").is_none() => Form::Null,
        "yield" => {
            let add = if node.tokens().iter().any(|word| word.kind() == "from") { "extend" } else { "append" };
            let add = Form::Field(Box::new(Form::Name(YIELDED.into()).at(node.span())), add.into()).at(node.span());
            Form::Call(Box::new(add), vec![expression(node.first()?).plain()])
        }
        "assignment" => Form::Assign(None, sides()?),
        "augmented_assignment" => Form::Assign(Some(tokens::operator(symbol()?.strip_suffix('=')?)?), sides()?),
        "attribute" => Form::Field(Box::new(field("object")?), node.field("attribute")?.name()),
        "subscript" if node.parts().len() == 2 => match node.field("subscript")? {
            slice if slice.kind() == "slice" => {
                let parts = slice.tokens();
                let bound = |part: &[Node]| part.first().map_or(Form::Null.at(node.span()), |&bound| expression(bound));
                Form::Library(
                    "<slice>",
                    field("value").into_iter().chain(parts.split(|part| part.kind() == ":").map(bound)).collect(),
                )
            }
            index => Form::Index(Box::new([field("value")?, expression(index)])),
        },
        "call" => {
            let (callee, list) = (node.field("function")?, node.field("arguments")?);
            // A type is no value here, so these take its name.
            match (callee.text(), &list.parts()[..]) {
                ("map", &[of, items]) if matches!(of.text(), "int" | "str") => {
                    return Some(Form::Library(
                        "<map>",
                        vec![Form::Text(of.name()).at(node.span()), expression(items)],
                    ));
                }
                ("isinstance", &[value, of]) if of.text() == "int" => {
                    return Some(Form::Library("<is int>", vec![expression(value)]));
                }
                _ => {}
            }
            let arguments = match list.kind() {
                "argument_list" => list.parts().into_iter().map(argument).collect::<Option<_>>()?,
                // These take all of a generator at once.
                _ if callee.text().ends_with("join") || matches!(callee.text(), "sum" | "list" | "min" | "max") => {
                    vec![comprehension(list)?.at(list.span()).plain()]
                }
                _ => return None,
            };
            Form::Call(Box::new(expression(callee)), arguments)
        }
        _ => return None,
    })
}

fn argument(node: Node) -> Option<Argument> {
    let (passing, value) = match node.kind() {
        "keyword_argument" => (Passing::Named(node.field("name")?.name()), node.field("value")?),
        "list_splat" => (Passing::Spread, node.first()?),
        _ => (Passing::Plain, node),
    };
    Some(Argument { passing, value: expression(value) })
}

fn comparison(node: Node) -> Option<Form> {
    let (span, operands, symbols) = (node.span(), expressions(node), node.fields("operators"));
    let link = |place: usize| {
        let sides = [operands.get(place)?.clone(), operands.get(place + 1)?.clone()];
        let negated = |form: Form| Form::Unary(Prefix::Not, Box::new(form.at(span)));
        Some(match symbols[place].kind() {
            "in" => Form::Library("<in>", sides.into()),
            "not in" => negated(Form::Library("<in>", sides.into())),
            "is" if matches!(sides[1].form, Form::Null) => Form::Binary(Operator::Equal, Box::new(sides)),
            "is not" if matches!(sides[1].form, Form::Null) => Form::Binary(Operator::Unequal, Box::new(sides)),
            symbol => Form::Binary(tokens::operator(symbol)?, Box::new(sides)),
        })
    };
    match symbols.len() {
        1 => link(0),
        // The middle is evaluated twice here, so it must be simple.
        2 if operands.get(1)?.parts().is_empty() => Some(Form::And(Box::new([link(0)?.at(span), link(1)?.at(span)]))),
        _ => None,
    }
}

fn comprehension(node: Node) -> Option<Form> {
    let span = node.span();
    let list = || Form::Name("<items>".into()).at(span);
    let append = Form::Field(Box::new(list()), "append".into()).at(span);
    let mut body =
        vec![Form::Call(Box::new(append), vec![expression(node.field("body")?).plain()]).at(span).evaluated()];
    let mut own = vec![variable(span, "<items>".into(), Some(Form::Library("<list>", Vec::new()).at(span)))];
    for clause in node.parts().get(1..).filter(|clauses| clauses.len() <= 4)?.iter().rev() {
        body = vec![
            match clause.field("left") {
                Some(target) => {
                    let names = target.descendants().into_iter().filter(|name| name.kind() == "identifier");
                    let items = clause.field("right")?;
                    for name in names {
                        items.descendants().iter().all(|used| used.text() != name.text()).then_some(())?;
                        own.push(variable(span, name.name(), None));
                    }
                    Action::Each { target: expression(target), items: expression(items), body }
                }
                None => Action::If(expression(clause.first()?), body, Vec::new()),
            }
            .at(span),
        ];
    }
    Some(Form::After(own.into_iter().map(|own| Action::Declare(own).at(span)).chain(body).collect(), Box::new(list())))
}

fn string(node: Node) -> Option<Form> {
    let (span, parts) = (node.span(), node.parts());
    let prefix = parts.first()?.text().to_ascii_lowercase();
    let mut pieces = Vec::new();
    for part in parts {
        match part.kind() {
            _ if prefix.contains(['b', '`']) => return None,
            "string_content" => {
                let text = if prefix.contains('f') {
                    part.text().replace("{{", "{").replace("}}", "}")
                } else {
                    part.text().into()
                };
                let text = if prefix.contains('r') { text } else { tokens::unescape(&text, node.dialect())? };
                pieces.push(Form::Text(text.into()).at(span));
            }
            "interpolation" => {
                let layout = part.field("format_specifier").map_or(":", Node::text).strip_prefix(':')?;
                (!layout.contains('{') && !part.tokens().iter().any(|token| token.is(&["=", "type_conversion"])))
                    .then_some(())?;
                let given = vec![expression(part.field("expression")?), Form::Text(layout.into()).at(span)];
                pieces.push(Form::Library("format", given).at(span));
            }
            _ => {}
        }
    }
    Some(match &pieces[..] {
        [] => Form::Text("".into()),
        [Expr { form: text @ Form::Text(_), .. }] => text.clone(),
        _ => Form::Library("<join>", pieces),
    })
}
