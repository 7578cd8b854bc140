//! A function of Python's without parameters, such as `main`, that is defined and never called.

use super::{Case, Rule, When, kinds, why};
use crate::homework::anatomy::Neglect;

pub(super) const RULE: Rule = Rule { kind: kinds::START, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Neglect::NeverCalled(name, _)) = case.neglect.filter(|_| case.is_python()) else { return };
    if case.unit.all_functions().iter().any(|function| &*function.name == name && function.parameters.is_empty()) {
        case.insert(
            case.source.trim_end().len(),
            format!("\n{name}()"),
            why!("`{name}` is defined, and never called.", "`{name}` 定义了，但从未被调用。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends_to(&RULE, GUARDED, "if __name__ == \"__main__\":\n    main()", "", "main()");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, GUARDED, "\"__main__\"", "\"main\"");
    }
}
