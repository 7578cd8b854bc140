//! Whose an item of a chat is.

use super::json::Object;

/// What chat interfaces call the one who answers.
const ANSWERING_ROLES: [&str; 2] = ["assistant", "model"];

/// LangChain's messages and the steps of Gemini's Interactions have a `type` in place of a role.
const TYPES: &[(&str, Speaker)] = &[
    ("ai", Speaker::Model),
    ("aimessagechunk", Speaker::Model),
    ("human", Speaker::Other),
    ("system", Speaker::Other),
    ("tool", Speaker::Other),
    ("user_input", Speaker::Other),
    ("system_input", Speaker::Other),
    ("function_result", Speaker::Other),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Speaker {
    Model,
    /// The user, the system or a tool.
    Other,
}

impl Speaker {
    /// `None` if the object is no message. It may then be a block of the model's.
    pub(super) fn of(object: &Object) -> Option<Self> {
        if let Some(role) = object.word("role") {
            return Some(if ANSWERING_ROLES.contains(&&*role) { Self::Model } else { Self::Other });
        }
        let kind = object.word("type");
        let by_type = TYPES.iter().find(|(name, _)| Some(*name) == kind.as_deref()).map(|&(_, speaker)| speaker);
        by_type.or(object.get("parts").map(|_| Self::Model))
    }
}

/// The message within what LangChain's `messages_to_dict` or `dumpd` makes of it. Any other object is itself.
pub(super) fn unpacked(object: Object) -> Object {
    let inner = object.any(&["data", "kwargs"]).filter(|_| object.get("type").is_some()).and_then(Object::of);
    inner.filter(|inner| Speaker::of(inner).is_some()).unwrap_or(object)
}
