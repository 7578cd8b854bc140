//! Any term of a sequence that can only be computed forwards, in memory for about twice the root of its length.
//!
//! Every `stride`-th term is kept, and the run that was asked for last. Reading the whole sequence in either
//! direction computes each term at most twice.

pub(super) struct Checkpoints<T> {
    stride: usize,
    kept: Vec<T>,
    /// The terms from index `run_start`.
    run: Vec<T>,
    run_start: usize,
}

impl<T: Clone> Checkpoints<T> {
    pub(super) fn new(first: T, terms: usize) -> Self {
        Self { stride: terms.isqrt().max(64), kept: vec![first], run: Vec::new(), run_start: 0 }
    }

    /// The term at `index`, where `next(i, term)` turns the term at `i` into the one after it.
    pub(super) fn get(&mut self, index: usize, next: impl Fn(usize, &T) -> T) -> &T {
        let checkpoint = index / self.stride;
        while self.kept.len() <= checkpoint {
            let last = self.kept.len() - 1;
            let indices = last * self.stride..(last + 1) * self.stride;
            self.kept.push(indices.fold(self.kept[last].clone(), |term, index| next(index, &term)));
        }
        if self.run.is_empty() || self.run_start != checkpoint * self.stride {
            (self.run, self.run_start) = (vec![self.kept[checkpoint].clone()], checkpoint * self.stride);
        }
        for last in self.run.len() - 1..index - self.run_start {
            self.run.push(next(self.run_start + last, &self.run[last]));
        }
        &self.run[index - self.run_start]
    }
}
