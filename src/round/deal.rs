//! One spin, as chance deals it.

use std::sync::Arc;

use crate::boards::Spinner;
use crate::game::{Game, Rules, StateId, SymbolType};
use crate::pay::{Score, Screen};
use crate::paytable::Drawn;
use crate::rng::{Draw, Odds, Site};

/// What a spin drew.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// The outcome's place in its table; 0 in a reel game.
    pub outcome: usize,
    /// For a range outcome, the board's place in its pool.
    pub pick: usize,
    /// Where it is dealt by the draws of chance: the reel set, the multiplier that is this spin's own, and the board.
    pub set: usize,
    pub multiplier: u64,
    pub screen: Screen,
    /// With that multiplier.
    pub score: Score,
}

impl Deal {
    /// The rules by which it was dealt.
    pub fn rules<'a>(&self, game: &'a Game, state: StateId) -> &'a Rules {
        &game.state(state).sets[self.set].rules
    }

    /// Whether it wins a feature, as a paid spin in `state`.
    pub fn starts_feature(&self, game: &Game, state: StateId) -> bool {
        let rules = game.rules(state);
        match rules.listed_triggers.is_empty() {
            true => rules.triggers(self.score.scatters.into()),
            false => self.screen.trace.given.iter().any(|given| given.award.feature().is_some()),
        }
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self { outcome: 0, pick: 0, set: 0, multiplier: 1, screen: Screen::default(), score: Score::default() }
    }
}

/// The spins of one state.
pub(crate) struct ChanceSpins {
    set_odds: Option<Arc<Odds>>,
    pub sets: Vec<Spinner>,
}

impl ChanceSpins {
    pub fn new(game: &Game, state: StateId) -> Self {
        let state = game.state(state);
        Self {
            set_odds: state.set_odds.clone(),
            sets: state.sets.iter().map(|set| Spinner::new(&with_source(&set.rules))).collect(),
        }
    }

    /// The order of the draws is part of every seeded result and replay token.
    #[inline(always)]
    pub fn deal(&self, draw: &mut impl Draw, deal: &mut Deal) {
        deal.set = self.set_odds.as_ref().map_or(0, |odds| draw.weighted(Site::ReelSet, odds));
        let spinner = &self.sets[deal.set];
        deal.multiplier = spinner.rules.multiplier.draw(Site::Multiplier, draw);
        let score = spinner.spin(draw, &mut deal.screen);
        deal.score = Score { pay: score.pay * deal.multiplier, ..score };
    }

    /// The same for any source of draws.
    #[inline(never)]
    pub fn deal_by(&self, mut draw: &mut dyn Draw, deal: &mut Deal) {
        self.deal(&mut draw, deal);
    }
}

/// Without strips or cell weights, each cell is any symbol that chance may show, all as likely.
pub(crate) fn with_source(rules: &Arc<Rules>) -> Arc<Rules> {
    if rules.reels.is_some() || rules.cell_weights.is_some() {
        return rules.clone();
    }
    let dealt =
        rules.each_symbol().filter(|(_, symbol)| symbol.kind != SymbolType::AnyPosition).map(|(id, _)| (id, 1.0));
    let odds = if dealt.clone().next().is_some() { Drawn::by_weights(dealt) } else { Drawn::always(0) };
    Arc::new(rules.with(|rules| rules.cell_weights = Some(vec![odds; rules.cols])))
}
