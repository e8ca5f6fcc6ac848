//! The beam search's choice of a site's nodes, kept without bias by Horvitz–Thompson weights.
//!
//! A node's chance to be kept is its mass over the mass of all nodes with at least its projected pay, so every factor of
//! ten in rarity gets an equal part of the beam. A kept node's mass is divided by that chance. The choice is
//! systematic along the order of projected pays, which all but preserves the mean pay.

use crate::rng::Stream;

/// Nodes with more scatters than this are thinned as one group.
const GROUPS: usize = 8;
/// The part of the beam for each scatter count's own best nodes, and for the poorest nodes, beside 1 for the best of all.
const FOR_GROUP: f64 = 0.08;
const FOR_POOREST: f64 = 0.05;

/// What thinning needs to know of a node.
#[derive(Clone, Copy)]
pub(super) struct BeamPriority {
    /// The pay that it will have on average; not negative.
    pub projected_pay: f32,
    pub scatters: u8,
    /// Its mass, times the chance that its scatters will suit the target.
    pub mass: f64,
}

/// How a sweep thins its nodes.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// About how many it keeps at each site.
    pub width: usize,
    /// Whether the target is known not to be very rare. The rarest nodes then get less of the beam.
    pub is_shallow: bool,
}

/// Returns the nodes to keep, each with its chance to have been kept.
#[inline(never)]
pub(super) fn thin(nodes: &[BeamPriority], beam: Beam, stream: &mut Stream) -> Vec<(u32, f64)> {
    // Best first. Floats that are not negative sort as their bits do.
    let mut order: Vec<u64> =
        (0..).zip(nodes).map(|(i, node): (u64, _)| u64::from(!node.projected_pay.to_bits()) << 32 | i).collect();
    order.sort_unstable();
    let node = |key: u64| &nodes[key as u32 as usize];
    let group = |key: u64| usize::from(node(key).scatters).min(GROUPS - 1);

    let total: f64 = nodes.iter().map(|node| node.mass).sum();
    let mut importance = Vec::with_capacity(order.len());
    let (mut above, mut above_in_group) = (0.0, [0.0; GROUPS]);
    for equals in order.chunk_by(|a, b| a >> 32 == b >> 32) {
        let (below, mut here) = (total - above, 0.0);
        for &key in equals {
            here += node(key).mass;
            above_in_group[group(key)] += node(key).mass;
        }
        above += here;
        let depth = if beam.is_shallow { 3.0 * (above / total).sqrt().sqrt() } else { 1.0 };
        let shared = depth / above + FOR_POOREST / if below > here { below } else { here };
        importance.extend(equals.iter().map(|&key| node(key).mass * (shared + FOR_GROUP / above_in_group[group(key)])));
    }

    let scale = scale(&importance, beam.width as f64);
    let mut credit = [(); GROUPS].map(|()| stream.unit());
    let mut kept = Vec::with_capacity(beam.width + GROUPS);
    for (&key, importance) in order.iter().zip(importance) {
        // `f64::min` is a call in WebAssembly.
        let chance = if importance * scale < 1.0 { importance * scale } else { 1.0 };
        let credit = &mut credit[group(key)];
        *credit += chance;
        if *credit >= 1.0 {
            *credit -= 1.0;
            kept.push((key as u32, chance));
        }
    }
    kept
}

/// The factor by which the importances, capped at 1, add up to nearly `beam`. Any factor is unbiased.
fn scale(importance: &[f64], beam: f64) -> f64 {
    let mut scale = 0.0;
    for _ in 0..12 {
        let (mut certain, mut rest) = (0.0, 0.0);
        for &value in importance {
            let is_certain = value * scale >= 1.0;
            certain += if is_certain { 1.0 } else { 0.0 };
            rest += if is_certain { 0.0 } else { value };
        }
        if rest == 0.0 || certain + rest * scale >= 0.9 * beam {
            break;
        }
        scale = (beam - certain) / rest;
    }
    scale
}
