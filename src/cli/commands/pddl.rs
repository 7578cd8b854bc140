//! `pddl`: a puzzle as a planner's two files.

use crate::cli::args::PddlArgs;
use crate::cli::failure::Result;
use crate::cli::output::Replacement;
use crate::cli::session::Session;
use crate::notation::Pddl;
use crate::words::quoted;

pub(super) fn run(args: &PddlArgs, session: &Session) -> Result {
    let (say, folder) = (session.say, &args.output);
    let (puzzle, _) = args.puzzle.read(&args.start, say)?;
    let task = Pddl::new(&session.solver(&puzzle), &puzzle)?;
    std::fs::create_dir_all(folder)
        .map_err(|error| say.cannot_write(quoted(&folder.to_string_lossy()), say.cause(&error)))?;
    // Neither file is replaced before both are written, since they only make sense as a pair.
    let mut drafts = Vec::new();
    for (name, text) in [("domain.pddl", task.domain()), ("problem.pddl", task.problem())] {
        let mut draft = Replacement::create(&folder.join(name), say)?;
        draft.write(text.as_bytes())?;
        drafts.push(draft);
    }
    drafts.into_iter().try_for_each(Replacement::commit)
}
