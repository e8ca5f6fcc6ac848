//! Searches along one variable.

/// Where a function that falls and then rises is least, to a billionth of the interval. Ties go to the lower side.
pub(crate) fn least(mut low: f64, mut high: f64, function: &dyn Fn(f64) -> f64) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let probe = |at: f64| (at, function(at));
    let (mut left, mut right) = (probe(high - GOLDEN * (high - low)), probe(low + GOLDEN * (high - low)));
    for _ in 0..44 {
        if left.1 <= right.1 {
            (high, right) = (right.0, left);
            left = probe(high - GOLDEN * (high - low));
        } else {
            (low, left) = (left.0, right);
            right = probe(low + GOLDEN * (high - low));
        }
    }
    if left.1 <= right.1 { left.0 } else { right.0 }
}

/// Where `is_past` turns true, by bisection; an end of the interval if it does not turn.
pub(crate) fn boundary(mut low: f64, mut high: f64, is_past: &dyn Fn(f64) -> bool) -> f64 {
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        *(if is_past(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}
