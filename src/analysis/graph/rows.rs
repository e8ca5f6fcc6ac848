//! Each feature's odds and worth, and those of the awards that lead from one to another.

use super::super::features::{FeatureLink, FeatureRow, PrizeRow};
use super::super::fourier::Complex;
use super::builder::Map;
use super::generating::Generating;
use super::linear::Linear;
use super::round::Solved;
use crate::game::{Game, Mode};
use crate::mechanics::awards::FeatureId;

impl Solved {
    /// The chance that a round starts a feature.
    fn chance_of(&self, feature: FeatureId) -> f64 {
        let (nodes, pays) = (&self.process.nodes, vec![Complex::ONE; self.process.pays.len()]);
        let mut generating = Generating::new(&self.process);
        generating.solve(&pays, &|node| nodes[node].is_start && nodes[node].owner == Some(feature));
        (1.0 - generating.of_round(&pays, true).re).clamp(0.0, 1.0)
    }

    pub fn feature_rows(&self, game: &Game, mode: &Mode) -> Vec<FeatureRow> {
        let row = |feature: FeatureId| {
            let mut row = FeatureRow::new(game, feature);
            let Some(means) = self.uncapped() else {
                // The generating function would count a round that never ends as one that starts every feature. So the
                // chance is given only for a feature that no other leads to.
                let first = self.process.root().terms.iter().filter(|term| {
                    term.children.iter().any(|child| self.process.nodes[child.0].owner == Some(feature))
                });
                let is_only_first = self
                    .process
                    .nodes
                    .iter()
                    .filter(|node| node.owner.is_some_and(|owner| owner != feature))
                    .flat_map(|node| node.children())
                    .all(|child| self.process.nodes[child].owner != Some(feature));
                row.probability = is_only_first.then(|| first.fold(0.0, |sum, term| sum + term.chance).min(1.0));
                return row;
            };
            let (mut starts, mut win, mut spins) = (0.0, 0.0, 0.0);
            let ids = if let FeatureId::Listed(index) = feature { Some(game.feature(index).prize_ids()) } else { None };
            row.prizes = ids.map(|ids| {
                ids.into_iter().map(|id| PrizeRow { id: id.into(), per_round: 0.0, std_error: 0.0 }).collect()
            });
            for (index, node) in self.process.nodes.iter().enumerate().filter(|(_, node)| node.owner == Some(feature)) {
                let visits = means.visits[index];
                starts += if node.is_start { visits } else { 0.0 };
                win += visits * game.money.in_bets(means.pay[index]);
                spins += visits * node.spins;
                if let Some(prizes) = &mut row.prizes {
                    node.prizes.iter().for_each(|&(prize, chance)| prizes[prize].per_round += visits * chance);
                }
            }
            // For a very rare feature, 1 − the chance of never starting it is all rounding error.
            let probability = if starts < 1e-10 { starts } else { self.chance_of(feature).min(starts) };
            row.set(probability, starts, (win, spins), mode.cost);
            row
        };
        game.features_of(std::slice::from_ref(mode)).into_iter().map(row).collect()
    }

    pub fn feature_links(&self, game: &Game, mode: &Mode) -> Vec<FeatureLink> {
        let nodes = &self.process.nodes;
        let (Some(means), Ok(within)) = (self.uncapped(), Linear::new(&self.process, &|node| !nodes[node].is_start))
        else {
            return Vec::new();
        };
        let own_wins = within.totals(&means.pay);
        // By where it leads from and to, and whether it is a retrigger: the times in a round, and what those win.
        let mut links: Map<(Option<FeatureId>, FeatureId, bool), (f64, f64)> = Map::default();
        let mut plays: Map<Option<FeatureId>, f64> = Map::from_iter([(None, 1.0)]);
        for (node, &visits) in nodes.iter().zip(&means.visits).rev() {
            let is_listed_start = node.is_start && matches!(node.owner, Some(FeatureId::Listed(_)));
            *plays.entry(node.owner).or_default() += visits * if is_listed_start { 1.0 } else { node.spins };
            if let Some(owner) = node.owner.filter(|_| node.retriggers > 0.0) {
                links.entry((node.owner, owner, true)).or_default().0 += visits * node.retriggers;
            }
            for term in &node.terms {
                for (child, times, to) in term.children.iter().filter_map(|&(child, times)| {
                    Some((child, times, nodes[child].owner.filter(|_| nodes[child].is_start)?))
                }) {
                    let (link, starts) =
                        (links.entry((node.owner, to, false)).or_default(), visits * term.chance * f64::from(times));
                    *link = (link.0 + starts, link.1 + starts * game.money.in_bets(own_wins[child]));
                }
            }
        }
        let link =
            |((from, to, is_retrigger), (per_round, win)): ((Option<FeatureId>, FeatureId, bool), (f64, f64))| {
                FeatureLink::new(
                    game,
                    (from, to),
                    (per_round, plays[&from]),
                    (!is_retrigger).then_some(win / mode.cost),
                )
            };
        links.into_iter().map(link).collect()
    }
}
