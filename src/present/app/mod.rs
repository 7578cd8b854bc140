//! All that the app in the browser knows and says. Its script sends a request and shows the answer, both in JSON.
//!
//! A request carries the page's whole link, so nothing is lost when a long one is stopped by ending its worker.
//! web/app/requests.d.ts is the other side.

mod calculate;
mod check;
mod documents;
mod learn;
mod link;
mod memory;
mod play;
mod quiz;
mod run;
mod topic;
mod write;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Lang, Refusal};
use link::Link;
use memory::Memory;
use run::Journey;
use topic::Topic;

type Answer = Result<Value, Refusal>;

#[derive(Deserialize)]
struct Request {
    link: Link,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Ask {
    Words,
    Puzzle,
    Play { action: Option<play::Action> },
    Learn,
    Lesson,
    LearnFrame(Journey),
    Write,
    WriteFrame(Journey),
    Check(check::Options),
    Tally { verdicts: Vec<String> },
    ReplayFrame { tape: run::Tape, journey: Journey },
    Count,
    Formats,
    Remainder,
    Seek,
    List { whole: bool },
    Quiz,
    Mark { question: usize, answer: String },
}

/// Answers requests, and keeps what took work to find.
#[derive(Default)]
pub struct App {
    memory: Memory,
}

impl App {
    /// `{"answer": ...}`, or `{"refusal": "why"}`. `attachment` is the text to check, in any encoding.
    pub fn answer(&mut self, request: &str, attachment: &[u8]) -> String {
        let (say, answer) = match serde_json::from_str::<Request>(request) {
            Ok(request) => (request.link.lang(), self.dispatch(request, attachment)),
            Err(error) => (Lang::En, Err(error.to_string().into())),
        };
        match answer {
            Ok(answer) => json!({ "answer": answer }).to_string(),
            Err(refusal) => json!({ "refusal": say.refusal_in_app(&refusal) }).to_string(),
        }
    }

    fn dispatch(&mut self, Request { link, ask }: Request, attachment: &[u8]) -> Answer {
        let (memory, say) = (&mut self.memory, link.lang());
        let topic = || Topic::new(&link);
        match ask {
            Ask::Words => Ok(json!({ "tag": say.tag(), "words": say.app_words(), "mostBytes": check::MOST_BYTES })),
            Ask::Puzzle => Ok(topic()?.summary()),
            Ask::Play { action } => play::play(&topic()?, action, memory),
            Ask::Learn => learn::open(&topic()?, memory),
            Ask::Lesson => learn::lesson(&topic()?, memory),
            Ask::LearnFrame(journey) => learn::frame(&topic()?, &journey, memory),
            Ask::Write => write::open(&topic()?),
            Ask::WriteFrame(journey) => write::frame(&topic()?, &journey),
            Ask::Check(options) => check::check(&topic()?, attachment, options, memory),
            Ask::Tally { verdicts } => Ok(check::tally(&verdicts, say)),
            Ask::ReplayFrame { tape, journey } => journey.travel(&run::Replay::new(&tape, say)?, say),
            Ask::Count => calculate::count(&topic()?, memory),
            Ask::Formats => Ok(json!(calculate::formats(&topic()?))),
            Ask::Remainder => calculate::remainder(&topic()?, memory),
            Ask::Seek => calculate::seek(&topic()?, memory),
            Ask::List { whole } => calculate::list(&topic()?, whole, memory),
            Ask::Quiz => quiz::sheet(&topic()?, memory),
            Ask::Mark { question, answer } => quiz::mark(&topic()?, question, &answer, memory),
        }
    }
}
