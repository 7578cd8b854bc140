//! Why a reply ended and how long it was, as its API says.

use serde_json::value::RawValue;

use super::json::{self, Object};

/// vLLM has both of the first two, and in the second only the text at which it stopped.
const REASONS: &[&str] = &["finish_reason", "stop_reason", "done_reason"];

/// OpenAI's Responses and Gemini's Interactions have only a `status`, which is the reply's beside one of these.
const BESIDE_STATUS: &[&str] = &["output", "steps", "output_text", "model_provider"];

const USAGES: &[&str] = &["usage", "usage_metadata"];
const OUTPUT_TOKENS: &[&str] = &["completion_tokens", "output_tokens", "total_output_tokens", "candidates_token_count"];

/// The reasons that mean a limit on tokens.
const LIMITS: &[&str] = &[
    "length",                        // OpenAI's chat; Ollama
    "max_tokens",                    // Anthropic; Gemini; Bedrock
    "model_context_window_exceeded", // Anthropic; Bedrock
    "max_output_tokens",             // OpenAI's Responses
    "incomplete",                    // Gemini's Interactions
    "budget_exceeded",
    "model_length", // Inspect
];

#[derive(Default)]
pub(super) struct ApiStop {
    pub(super) stop_reason: Option<String>,
    pub(super) output_tokens: Option<u64>,
}

impl ApiStop {
    /// Takes what is not yet known from a message, or from an envelope around it.
    pub(super) fn learn_from(&mut self, object: &Object) {
        let status = || object.get("status").filter(|_| object.any(BESIDE_STATUS).is_some());
        let detail = || Object::of(object.get("incomplete_details")?)?.get("reason");
        let reason = || json::text(object.any(REASONS).or_else(detail).or_else(status)?).map(String::from);
        self.stop_reason = self.stop_reason.take().or_else(reason);

        let in_usage = || Object::of(object.any(USAGES)?)?.any(OUTPUT_TOKENS);
        self.output_tokens = self.output_tokens.or_else(|| whole_number(in_usage().or(object.get("eval_count"))?));
    }

    pub(super) fn has_hit_limit(&self) -> bool {
        self.stop_reason.as_ref().is_some_and(|reason| LIMITS.iter().any(|limit| reason.eq_ignore_ascii_case(limit)))
    }
}

fn whole_number(value: &RawValue) -> Option<u64> {
    value.get().parse().ok()
}
