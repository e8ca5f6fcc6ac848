//! The longest run of rounds without a win.

/// Its mean over `rounds`, each of which wins with the chance `hit`: the sum over every length of the chance of a
/// run that long.
pub(super) fn longest_dry_spell(hit: f64, rounds: usize) -> f64 {
    // With this many such runs expected, one is as good as certain; with more, the alternating sum would cancel badly.
    const CERTAIN: f64 = 18.0;
    let mut mean = 0.0;
    for length in 1..=rounds {
        let dry = libm::pow((1.0 - hit).max(0.0), length as f64);
        let start = hit * dry;
        if dry * (rounds as f64) < 1e-15 {
            break;
        }
        // De Moivre's formula, in Uspensky's form.
        let none = || alternating(rounds, length, start) - dry * alternating(rounds - length, length, start);
        mean += if (rounds - length) as f64 * start > CERTAIN { 1.0 } else { (1.0 - none()).clamp(0.0, 1.0) };
    }
    mean
}

/// Σ (−start)^k × C(rounds − k × length, k).
fn alternating(rounds: usize, length: usize, start: f64) -> f64 {
    let term = |k: usize| (0..k).map(|j| -start * (rounds - k * length - j) as f64 / (j + 1) as f64).product::<f64>();
    (0..=rounds / (length + 1)).map(term).take_while(|term| term.abs() > 1e-18).sum()
}
