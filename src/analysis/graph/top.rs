//! The largest win of a branching process.

use super::process::{Process, larger};

/// For each node, the largest win of a course that ends, with its chance; a win under 0 if none ends.
fn pass(process: &Process, tops: &mut [(f64, f64)]) {
    for (index, node) in process.nodes.iter().enumerate() {
        let of_terms =
            node.terms.iter().filter(|term| term.children.iter().all(|child| tops[child.0].0 >= 0.0)).map(|term| {
                let (win, chance) = process.pays[term.pays].top;
                term.children.iter().fold((win, chance * term.chance), |(win, chance), &(child, times)| {
                    (win + f64::from(times) * tops[child].0, chance * libm::pow(tops[child].1, times.into()))
                })
            });
        tops[index] = of_terms.fold((-1.0, 0.0), larger);
    }
}

/// In units, with its chance. `None` if features can add to it without end.
pub(super) fn top_win(process: &Process) -> Option<(f64, f64)> {
    const MOST_STEPS: usize = 20_000_000;
    let closes_cycle = |(index, node): &(usize, &super::process::Node)| node.children().any(|child| child == *index);
    let cycles = process.feedback().iter().filter(|&&is| is).count()
        + process.nodes.iter().enumerate().filter(closes_cycle).count();
    let mut tops = vec![(-1.0, 0.0); process.nodes.len()];
    // Where the wins have a bound, a largest one passes through no node twice.
    (0..=cycles).for_each(|_| pass(process, &mut tops));
    for _ in 0..(MOST_STEPS / process.size()).max(1) {
        let before = tops.clone();
        pass(process, &mut tops);
        if tops.iter().zip(&before).any(|(now, before)| now.0 != before.0 || now.0 < 0.0 || now.0.is_infinite()) {
            return None;
        }
        // A cycle that pays nothing only adds to the chance.
        if tops.iter().zip(&before).all(|(now, before)| now.1 - before.1 <= 1e-15 * now.1) {
            break;
        }
    }
    tops.pop().filter(|_| process.is_whole)
}

/// Whether each node can lead to a pay.
pub(super) fn can_pay(process: &Process) -> Vec<bool> {
    let mut pays = vec![false; process.nodes.len()];
    loop {
        let before = pays.clone();
        for (index, node) in process.nodes.iter().enumerate() {
            pays[index] = node.terms.iter().any(|term| process.pays[term.pays].top.0 > 0.0)
                || node.children().any(|child| pays[child]);
        }
        if pays == before {
            return pays;
        }
    }
}
