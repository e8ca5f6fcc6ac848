//! Joins the odds of spins and the rules of features into a branching process.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::picks;
use super::process::{Node, Pays, Process, Term, Unit};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, GameState, Mode, Start, StateId};
use crate::mechanics::awards::{self, Award, FeatureId};
use crate::mechanics::feature_limits::FeatureLimits;
use crate::mechanics::features::ListedFeature;
use crate::mechanics::hold_and_win::HoldAndWin;
use crate::mechanics::prizes::Prizes;
use crate::payoff::LimitedFeature;

/// Of terms and pays together: some 200 MB.
const MOST_SIZE: usize = 8_000_000;
const TERM_SIZE: usize = 4;
const MOST_FEEDBACK: usize = 400;

/// A map that keeps its order, so that sums come out the same on every platform.
pub(super) type Map<K, V> = IndexMap<K, V, FxBuildHasher>;

/// All that a spin or a whole feature can do.
#[derive(Default)]
pub(super) struct Results {
    /// For each list of awards: the pays in units, with the state's multipliers, each with its chance.
    pub by_awards: Map<Vec<Award>, Vec<(f64, f64)>>,
    /// Of a whole feature, on average.
    pub spins: f64,
    pub retriggers: f64,
}

/// The results of a unit. Those of a whole feature may come as several that follow each other.
pub(super) type Source<'a> = dyn FnMut(Unit) -> Result<Vec<Rc<Results>>> + 'a;

/// The spins of one state that win the same retriggers, as a node, with their chance.
type Classes = Vec<(Vec<u32>, f64, usize)>;

struct Builder<'a, 'b> {
    game: &'a Game,
    source: &'a mut Source<'b>,
    nodes: Vec<Node>,
    pays: Vec<Pays>,
    /// The node of each award that starts a feature. They are filled in turn, so that nothing recurses.
    starts: Map<Award, usize>,
    classes: Map<(Unit, u32), Classes>,
    /// A spin with all that it retriggers.
    families: Map<(Unit, u32), usize>,
    owner: Option<FeatureId>,
    size: usize,
    is_whole: bool,
}

impl GameState {
    /// Whether a feature in it must be taken as a whole, because its spins depend on each other by more than BOOK.
    pub(super) fn has_dependent_spins(&self) -> bool {
        let books = || self.drawn_sets().filter_map(|(_, set, _)| set.rules.book());
        let differs = |book: &crate::mechanics::book::Book| books().any(|other| !other.0.each().eq(book.0.each()));
        self.drawn_sets().any(|(_, set, _)| set.rules.changes_memory()) || books().next().is_some_and(differs)
    }
}

/// The process of a mode's round, and the node of each award that starts a feature.
pub(super) fn build(game: &Game, mode: &Mode, source: &mut Source) -> Result<(Process, Map<Award, usize>)> {
    let (nodes, pays) = (Vec::new(), vec![Pays::new(vec![(0.0, 1.0)], 1.0)]);
    let (starts, classes, families) = Default::default();
    let mut builder =
        Builder { game, source, nodes, pays, starts, classes, families, owner: None, size: 0, is_whole: true };
    let root = builder.round(mode)?;
    let mut next = 0;
    while let Some((&award, &node)) = builder.starts.get_index(next) {
        builder.owner = award.feature();
        let terms = builder.feature(award)?;
        builder.nodes[node] = Node { terms, owner: builder.owner, is_start: true, ..Node::default() };
        next += 1;
    }
    let (process, places) = Process::new(builder.nodes, root, builder.pays, builder.is_whole);
    if process.feedback().iter().filter(|&&is| is).count() > MOST_FEEDBACK {
        return Err(too_large("features".into()));
    }
    let starts =
        builder.starts.into_iter().map(|(award, node)| (award, places[node])).filter(|start| start.1 != usize::MAX);
    Ok((process, starts.collect()))
}

pub(super) fn too_large(path: String) -> Error {
    let text = msg!(
        "This can run in more ways than the limit of what can be priced. Use fewer different awards, prizes or draws."
    );
    Error::new(Code::Limit, path, text)
}

impl Builder<'_, '_> {
    fn spend(&mut self, size: usize) -> Result<()> {
        self.size += size;
        let path = || self.owner.map_or("gameRules".into(), |feature| self.game.feature_path(feature));
        if self.size > MOST_SIZE { Err(too_large(path())) } else { Ok(()) }
    }

    fn add(&mut self, mut node: Node) -> Result<usize> {
        node.terms.retain(|term| term.chance > 0.0);
        self.spend(TERM_SIZE * node.terms.len())?;
        self.nodes.push(Node { owner: self.owner, ..node });
        Ok(self.nodes.len() - 1)
    }

    fn add_terms(&mut self, terms: Vec<Term>) -> Result<usize> {
        self.add(Node { terms, ..Node::default() })
    }

    fn start(&mut self, award: Award) -> usize {
        *self.starts.entry(award).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() - 1
        })
    }

    /// A term for each set of features that some results win, whatever their retriggers. The terms' chances add up to
    /// 1, and it also returns what those of the results did.
    fn terms<'r>(
        &mut self,
        results: impl Iterator<Item = (&'r [Award], &'r [(f64, f64)])>,
        multiplier: u32,
    ) -> Result<(Vec<Term>, f64)> {
        let mut by_features: Map<Vec<Award>, Vec<(f64, f64)>> = Map::default();
        for (awards, pays) in results {
            self.spend(pays.len())?;
            let direct = awards::total_pay(awards.iter().copied()) as f64;
            let pays = pays
                .iter()
                .filter(|entry| entry.1 > 0.0)
                .map(|&(pay, chance)| (pay * f64::from(multiplier) + direct, chance));
            by_features
                .entry(awards.iter().copied().filter(|award| award.feature().is_some()).collect())
                .or_default()
                .extend(pays);
        }
        let mut terms = Vec::new();
        for (features, pays) in by_features.into_iter().filter(|(_, pays)| !pays.is_empty()) {
            let chance = pays.iter().map(|entry| entry.1).sum();
            self.pays.push(Pays::new(pays, chance));
            let children =
                features.chunk_by(|a, b| a == b).map(|same| (self.start(same[0]), same.len() as u32)).collect();
            terms.push(Term { chance, pays: self.pays.len() - 1, children });
        }
        let total: f64 = terms.iter().map(|term| term.chance).sum();
        terms.iter_mut().for_each(|term| term.chance /= total);
        Ok((terms, total))
    }

    /// The terms of a choice among lists of awards that no board gives.
    fn awarded<'r>(&mut self, choices: impl Iterator<Item = (&'r [Award], f64)>) -> Result<Vec<Term>> {
        let placed = |awards: &[Award]| awards.iter().map(|&award| self.game.without_board(award).award).collect();
        let choices: Vec<(Vec<Award>, _)> = choices.map(|(awards, chance)| (placed(awards), [(0.0, chance)])).collect();
        Ok(self.terms(choices.iter().map(|(awards, pays)| (&awards[..], &pays[..])), 1)?.0)
    }

    fn round(&mut self, mode: &Mode) -> Result<usize> {
        if let Start::Awards(awards) = &mode.start {
            let terms = self.awarded([(&awards[..], 1.0)].into_iter())?;
            return self.add_terms(terms);
        }
        let unit = Unit { state: mode.paid_state().unwrap_or_default(), book: None, spins: 0 };
        let results = (self.source)(unit)?;
        let suits =
            |awards: &[Award]| mode.start != Start::Triggering || awards.iter().any(|award| award.feature().is_some());
        let (terms, _) = self.terms(each(&results[0]).filter(|(awards, _)| suits(awards)), 1)?;
        if terms.is_empty() {
            return Err(crate::analysis::buy::nothing_to_buy());
        }
        self.add(Node { terms, unit: Some((unit, 1)), ..Node::default() })
    }

    fn feature(&mut self, award: Award) -> Result<Vec<Term>> {
        let listed =
            if let Some(FeatureId::Listed(index)) = award.feature() { Some(self.game.feature(index)) } else { None };
        let mut terms = match (award, listed) {
            (Award::Spins { state, spins, multiplier }, _) => self.spins(StateId(state.into()), spins, multiplier)?,
            (Award::Prizes { draws, .. }, Some(ListedFeature::Prizes(feature))) if feature.replace => {
                self.wheel(feature, draws)?
            }
            (Award::Prizes { draws, .. }, Some(ListedFeature::Prizes(feature))) => self.picks(feature, draws)?,
            (Award::HoldAndWin { held, cells, .. }, Some(ListedFeature::HoldAndWin(feature))) => {
                self.hold_and_win(feature, held.unwrap_or(0).into(), cells.into())?
            }
            _ => unreachable!("an award is of the kind of its feature"),
        };
        terms.retain(|term| term.chance > 0.0);
        self.spend(TERM_SIZE * terms.len())?;
        Ok(terms)
    }

    fn spins(&mut self, id: StateId, spins: u32, multiplier: u32) -> Result<Vec<Term>> {
        let state = self.game.state(id);
        if state.has_dependent_spins() {
            let (unit, mut stages) = (Unit { state: id, book: None, spins }, Vec::new());
            for results in (self.source)(unit)? {
                let (terms, _) = self.terms(each(&results), multiplier)?;
                let Results { spins, retriggers, .. } = *results;
                stages.push((
                    self.add(Node { terms, unit: Some((unit, multiplier)), spins, retriggers, ..Node::default() })?,
                    1,
                ));
            }
            return Ok(vec![Term::of(1.0, &stages)]);
        }
        let books: Vec<_> = match state.drawn_sets().find_map(|(_, set, _)| set.rules.book()) {
            Some(book) => book.0.each().map(|(symbol, chance)| (Some(symbol), chance)).collect(),
            None => vec![(None, 1.0)],
        };
        let of_book = |(book, chance)| {
            let key = (Unit { state: id, book, spins: 0 }, multiplier);
            let child = if state.limits == FeatureLimits::NONE {
                (self.family(key)?, spins)
            } else {
                (self.limited(key, spins)?, 1)
            };
            Ok(Term::of(chance, &[child]))
        };
        books.into_iter().map(of_book).collect()
    }

    fn classes(&mut self, key: (Unit, u32)) -> Result<Classes> {
        if let Some(known) = self.classes.get(&key) {
            return Ok(known.clone());
        }
        let results = (self.source)(key.0)?;
        let retriggers = |awards: &[Award]| -> Vec<u32> {
            awards
                .iter()
                .filter_map(|award| if let Award::Retrigger(spins) = award { Some(*spins) } else { None })
                .collect()
        };
        let mut grouped: Map<Vec<u32>, Vec<_>> = Map::default();
        each(&results[0]).for_each(|result| grouped.entry(retriggers(result.0)).or_default().push(result));
        let mut classes = Vec::new();
        for (more, results) in grouped {
            let (terms, chance) = self.terms(results.into_iter(), key.1)?;
            let node = Node { terms, unit: Some(key), spins: 1.0, retriggers: more.len() as f64, ..Node::default() };
            classes.extend((chance > 0.0).then_some((more, chance, self.add(node)?)));
        }
        let total: f64 = classes.iter().map(|class| class.1).sum();
        classes.iter_mut().for_each(|class| class.1 /= total);
        self.classes.insert(key, classes.clone());
        Ok(classes)
    }

    fn family(&mut self, key: (Unit, u32)) -> Result<usize> {
        if let Some(&known) = self.families.get(&key) {
            return Ok(known);
        }
        let (classes, family) = (self.classes(key)?, self.nodes.len());
        self.families.insert(key, family);
        self.add_terms(
            classes
                .iter()
                .map(|(more, chance, spin)| Term::of(*chance, &[(*spin, 1), (family, more.iter().sum())]))
                .collect(),
        )
    }

    /// A node for each state of a feature with limits. Returns that of its start.
    fn limited(&mut self, key: (Unit, u32), spins: u32) -> Result<usize> {
        let (classes, state) = (self.classes(key)?, key.0.state);
        let chances: Vec<(Vec<u32>, f64)> = classes.iter().map(|(more, chance, _)| (more.clone(), *chance)).collect();
        let graph = LimitedFeature::new(
            self.game.state(state).limits,
            &[spins],
            &chances,
            &self.game.feature_path(state.feature()),
        )?;
        self.is_whole &= graph.is_whole;
        let end = self.add_terms(vec![Term::of(1.0, &[])])?;
        for next in graph.successors() {
            let term = |((_, chance, spin), &next): (&(_, f64, usize), &u32)| {
                Term::of(*chance, &[(*spin, 1), (end + next as usize, 1)])
            };
            self.add_terms(classes.iter().zip(next).map(term).collect())?;
        }
        Ok(end + graph.start(spins))
    }

    /// One draw among the prizes that `is_among` lets through, and their total weight.
    fn draw(&mut self, feature: &Prizes, is_among: &dyn Fn(usize) -> bool) -> Result<(usize, f64)> {
        let weights = feature.odds.weights();
        let among = (0..weights.len()).filter(|&index| weights[index] > 0.0 && is_among(index));
        let total: f64 = among.clone().map(|index| weights[index]).sum();
        let terms = self.awarded(among.clone().map(|index| (&feature.prizes[index].awards[..], weights[index])))?;
        Ok((
            self.add(Node {
                terms,
                prizes: among.map(|index| (index, weights[index] / total)).collect(),
                ..Node::default()
            })?,
            total,
        ))
    }

    fn wheel(&mut self, feature: &Prizes, draws: u32) -> Result<Vec<Term>> {
        let (going, going_weight) = self.draw(feature, &|index| !feature.prizes[index].ends)?;
        let (ending, ending_weight) = self.draw(feature, &|index| feature.prizes[index].ends)?;
        let total = going_weight + ending_weight;
        let goes_on = |times: u32| libm::pow(going_weight / total, times.into());
        let ended =
            (0..draws).map(|times| Term::of(goes_on(times) * ending_weight / total, &[(going, times), (ending, 1)]));
        Ok(ended.chain([Term::of(goes_on(draws), &[(going, draws)])]).collect())
    }

    /// The boxes that are opened before the end are an even choice among those that do not end it.
    fn picks(&mut self, feature: &Prizes, draws: u32) -> Result<Vec<Term>> {
        let (ending, ending_boxes) = self.draw(feature, &|index| feature.prizes[index].ends)?;
        // For each number of boxes, an even choice of that many among the prizes so far.
        let (mut choices, mut boxes) = (vec![self.add_terms(vec![Term::of(1.0, &[])])?], 0);
        for (index, &weight) in feature
            .odds
            .weights()
            .iter()
            .enumerate()
            .filter(|&(index, &weight)| weight > 0.0 && !feature.prizes[index].ends)
        {
            let (prize, own) = (self.draw(feature, &|other| other == index)?.0, weight as u32);
            let choose = |opened: u32| {
                let term =
                    |(count, chance)| Term::of(chance, &[(choices[(opened - count) as usize], 1), (prize, count)]);
                self.add_terms(picks::hypergeometric(own, boxes, opened).into_iter().map(term).collect())
            };
            choices = (0..=draws.min(boxes + own)).map(choose).collect::<Result<_>>()?;
            boxes += own;
        }
        let draws = draws.min(boxes + ending_boxes as u32);
        let (ends, goes_on) = picks::lengths(boxes, ending_boxes as u32, draws);
        let ended =
            ends.into_iter().zip(&choices).map(|(chance, &choice)| Term::of(chance, &[(choice, 1), (ending, 1)]));
        Ok(ended.chain(choices.get(draws as usize).map(|&choice| Term::of(goes_on, &[(choice, 1)]))).collect())
    }

    fn hold_and_win(&mut self, feature: &HoldAndWin, held: usize, cells: usize) -> Result<Vec<Term>> {
        let chances = (0..feature.prizes.len()).map(|index| (index, feature.odds.probability(index)));
        let pays: Vec<(f64, f64)> =
            chances.clone().map(|(index, chance)| (feature.prizes[index].1 as f64, chance)).collect();
        let (terms, _) = self.terms([(&[][..], &pays[..])].into_iter(), 1)?;
        let coin = self.add(Node { terms, prizes: chances.collect(), ..Node::default() })?;
        self.pays.push(Pays::new(vec![(feature.full_pay as f64, 1.0)], 1.0));
        let ending = |(coins, chance): (usize, f64)| Term {
            pays: if coins == cells { self.pays.len() - 1 } else { 0 },
            ..Term::of(chance, &[(coin, coins as u32)])
        };
        Ok(feature.final_counts(held, cells).into_iter().enumerate().map(ending).collect())
    }
}

fn each(results: &Results) -> impl Iterator<Item = (&[Award], &[(f64, f64)])> {
    results.by_awards.iter().map(|(awards, pays)| (&awards[..], &pays[..]))
}
