//! What a game's tokens are of: its rules, and a round, a jump to a feature or one entry of a pool.

use crate::courses::Subject;
use crate::game::{Game, Outcome, Role, Shape, StateId};
use crate::play::Dealer;
use crate::round::token::Token;

/// In a token's mode, this stands before the feature that a round jumps to, and twice before the state of a lone spin.
pub(super) const JUMP: char = '\n';

/// Covers all that turns draws into a round: the rules, the order of the outcomes, and their boards.
///
/// Entries of algorithm 2 are in the token, so only pools of algorithm 1 need the `dealer` that has them.
pub(crate) fn token_fingerprint(game: &Game, dealer: Option<&Dealer>) -> String {
    let mut digest = game.boards_digest();
    digest.optional(game.cap).optional(game.buy_cost.map(f64::to_bits));
    for id in game.state_ids() {
        let state = game.state(id);
        digest.number(state.multiplier);
        for scatters in 0..=state.rules.cells().max(state.rules.min_scatters()) {
            digest.number(state.rules.award(scatters).into());
        }
        for outcome in &state.table.outcomes {
            digest.bytes(&outcome.id);
            for board in dealer
                .filter(|_| game.modes.iter().all(|mode| !mode.has_table()))
                .and_then(|dealer| dealer.pool(id, outcome.index))
                .into_iter()
                .flat_map(|pool| pool.boards.iter())
            {
                digest.bytes(board);
            }
            if matches!(outcome.shape, Shape::Built { .. }) {
                let visuals = &game.visuals;
                digest.number(visuals.enabled.into()).optional(visuals.safe_filler.map(u64::from));
                let (kind, setting, attempts) = match visuals.role(outcome) {
                    Role::Plain => (0, 0, 0),
                    Role::NearMiss { lines, attempts } => (1, (lines.0 as u64) << 32 | lines.1 as u64, attempts),
                    Role::Tease { chance, attempts } => (2, chance.to_bits(), attempts),
                };
                digest.bytes(&visuals.patch_version).number(kind).number(setting).number(attempts.into());
            }
        }
    }
    game.digest_modes(&mut digest);
    if game.modes.iter().any(|mode| mode.has_table()) && !game.is_reel_game() {
        // The entries of a round table have tokens before any pool of spins is built, so what decides those stands in.
        digest.number(game.pools.size as u64).bytes(game.pools.seed.to_string());
    }
    digest.fingerprint()
}

/// The token of one entry of an outcome's pool.
pub(crate) fn entry_token(
    game: &Game,
    subject: Subject,
    outcome: &Outcome,
    draws: &[u32],
    fingerprint: &str,
) -> String {
    let mode = match subject {
        Subject::Round(mode) => mode.id.clone(),
        Subject::Spin(state) => format!("{}{JUMP}{JUMP}{}", game.modes[0].id, game.state(state).name),
    };
    Token { mode, bet: None, draws: [&[outcome.index as u32], draws].concat() }.write(fingerprint)
}

/// The state of the lone spin that the rest of a token's mode names, after the first [`JUMP`].
pub(super) fn lone_spin(game: &Game, rest: &str) -> Option<StateId> {
    let name = rest.strip_prefix(JUMP)?;
    game.state_ids().find(|&state| game.state(state).name == name && !game.table(state).outcomes.is_empty())
}

#[cfg(test)]
mod tests {
    use crate::rng::{Purpose, Seed, Stream};
    use crate::round::token::Token;
    use crate::{Game, GameOptions, PlayRoundOptions, create_game};

    /// The check bytes are no signature, so anyone can write a token with any draws.
    #[test]
    fn a_token_with_other_draws_is_refused_or_is_a_round_that_adds_up() {
        let designs = [
            include_str!("../../examples/tumbling.json"),
            include_str!("../../examples/hold-and-win.json"),
            include_str!("../../examples/book.json"),
            include_str!("../../examples/fixed-outcomes.json"),
        ];
        let (mut stream, mut counts) = (Stream::new(&Seed::default(), Purpose::Sample, "tokens", 0), [0; 2]);
        for design in designs {
            let game = Game::load(design).unwrap();
            let served = create_game(&game, &GameOptions::default()).unwrap();
            for seed in 0..300 {
                let mode = game.modes[stream.below(game.modes.len())].id.clone();
                let text = served.play_round(&PlayRoundOptions::default().mode(mode).seed(seed.into())).unwrap().replay;
                let (mut token, fingerprint) = Token::parse(&text).unwrap();
                let (place, result) = (stream.below(token.draws.len()), [0, 1, 7, 200, u32::MAX][stream.below(5)]);
                match stream.below(6) {
                    0 => token.draws.truncate(place),
                    1 => token.draws.insert(place, result),
                    2 => token.bet = Some([0, 1, u64::MAX][stream.below(3)]),
                    3 => token.mode = game.modes[0].id.clone(),
                    _ => token.draws[place] = result,
                }
                let replayed = served.replay(&token.write(fingerprint));
                counts[usize::from(replayed.is_ok())] += 1;
                if let Ok(round) = replayed {
                    let win_of = |play| serde_json::to_value(play).unwrap()["win"].as_f64().unwrap();
                    let sum: f64 = round.plays.iter().map(win_of).sum();
                    assert!((sum - round.win).abs() < 1e-6, "{text}");
                }
            }
        }
        assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
    }
}
