//! One way to read prose: the spans of it that are the list.

use std::borrow::Cow;
use std::ops::Range;

use super::brackets::Completeness;
use super::finder::Stretch;
use super::run::{Bond, Run};
use crate::notation::text::count_breaks;
use crate::read::terms::Manner;

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// In order, and never empty.
    pub(super) spans: Vec<Range<usize>>,
    /// From its first move to its last, if that is known before it is read.
    pub(super) bytes: Option<Range<usize>>,
    pub(super) manner: Manner,
    /// What is known of its end beyond what its spans show.
    pub(super) ending: Completeness,
}

impl Candidate {
    pub(super) fn of(spans: Vec<Range<usize>>, manner: Manner) -> Self {
        Self { spans, bytes: None, manner, ending: Completeness::Whole }
    }

    /// A run as it most likely is.
    pub(super) fn of_run(run: &Run, all: &[Stretch]) -> Self {
        let own = &all[unframed(run, all)];
        let elision = own.iter().position(|stretch| stretch.bond == Bond::Elision);
        let ending = elision.map_or(
            if run.ending == Completeness::CutOff { Completeness::CutOff } else { Completeness::Whole },
            |_| Completeness::Elided,
        );
        Self {
            bytes: (own.len() == run.stretches.len()).then(|| run.bytes.clone()),
            ending,
            ..Self::of_stretches(run, &own[..elision.unwrap_or(own.len())], Manner::Prose)
        }
    }

    /// Some stretches in or around a run. As a block, it takes their stray moves too.
    pub(super) fn of_stretches(run: &Run, stretches: &[Stretch], manner: Manner) -> Self {
        let taken = stretches.iter().filter(|stretch| manner == Manner::Block || !stretch.is_stray);
        let mut spans: Vec<_> = taken.map(|stretch| stretch.bytes.clone()).collect();
        let bytes = spans.first().zip(spans.last()).map(|(first, last)| first.start..last.end);
        if let Some(heading) = &run.heading {
            spans.insert(spans.partition_point(|span| span.start < heading.start), heading.clone());
        }
        Self { bytes, ..Self::of(spans, manner) }
    }

    /// A run with all that may belong to it, and without what only seems to.
    pub(super) fn rivals_of(run: &Run, all: &[Stretch]) -> Vec<Self> {
        let (own, is_tied) = (run.stretches.clone(), |stretch: &&Stretch| stretch.bond != Bond::Apart);
        let start = own.start.saturating_sub(all[..=own.start].iter().rev().take_while(is_tied).count());
        let kin = &all[start..own.end + all[own.end..].iter().take_while(is_tied).count()];
        // Where most moves are spoken of once more, that is the text's habit, and adds none.
        let strays = all[own.clone()].iter().filter(|stretch| stretch.is_stray).count();
        let has_more = (kin.len() > unframed(run, all).len() || strays > 0) && (strays < 2 || 2 * strays < run.moves);
        let together = (has_more && !run.notation.is_bracketed).then(|| Self::of_stretches(run, kin, Manner::Block));
        let seam = own.clone().rfind(|&at| all[at].bond == Bond::LikelyJoined);
        together
            .into_iter()
            .chain(seam.map(|seam| Self::of_stretches(run, &all[seam..own.end], Manner::Prose)))
            .collect()
    }

    pub(super) fn start(&self) -> usize {
        self.spans.first().map_or(0, |first| first.start)
    }

    /// Its spans, each on the line that it has in the text.
    pub(super) fn excerpt<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if let [only] = &self.spans[..] {
            return text[only.clone()].into();
        }
        let (mut excerpt, mut end) = (String::new(), self.start());
        for span in &self.spans {
            let Some(between) = text.get(end..span.start) else { continue };
            match count_breaks(between.as_bytes()) {
                0 => excerpt.push(' '),
                breaks => excerpt.extend(std::iter::repeat_n('\n', breaks as usize)),
            }
            excerpt.push_str(&text[span.clone()]);
            end = span.end;
        }
        excerpt.into()
    }
}

/// The stretches of a run, less a sentence above or below its list.
fn unframed(run: &Run, all: &[Stretch]) -> Range<usize> {
    let own = &all[run.stretches.clone()];
    let is_above = matches!(own, [first, next, ..] if first.look.frames(next.look));
    let is_below = matches!(own, [.., before, last] if last.look.frames(before.look));
    run.stretches.start + usize::from(is_above)..run.stretches.end - usize::from(is_below)
}
