//! The pace of an animation, the same in SVG and GIF. Time is counted in moves.

use super::Scene;

/// The film rests for so long before its first move and after its last.
pub(super) const LEAD: f64 = 1.0;
pub(super) const REST: f64 = 2.5;

/// How far through its move a disk has set off, has risen, has crossed, and has landed.
pub(super) const PHASES: [f64; 4] = [0.0, 0.25, 0.6, 0.85];

pub(super) fn seconds_per_move(scene: &Scene) -> f64 {
    if scene.moves.len() <= 31 { 1.0 } else { 0.7 }
}
