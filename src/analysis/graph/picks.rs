//! The odds of a pick game without replacement.

/// For each number of boxes that do not end it, from 0: the chance of opening exactly that many and then one that does.
/// Also the chance of opening only such boxes, for all `draws`.
pub(super) fn lengths(going: u32, ending: u32, draws: u32) -> (Vec<f64>, f64) {
    let (mut ends, mut goes_on) = (Vec::new(), 1.0);
    for opened in 0..draws.min(going + 1) {
        let closed = f64::from(going + ending - opened);
        ends.push(goes_on * f64::from(ending) / closed);
        goes_on *= f64::from(going - opened) / closed;
    }
    (ends, goes_on)
}

/// Of `opened` boxes among `own` and `others`, each number that can be of `own`, with its hypergeometric chance.
pub(super) fn hypergeometric(own: u32, others: u32, opened: u32) -> Vec<(u32, f64)> {
    let (mut logs, mut log) = (Vec::new(), 0.0);
    for count in opened.saturating_sub(others)..=opened.min(own) {
        logs.push((count, log));
        let gained = f64::from(own - count) * f64::from(opened - count);
        log += libm::log(gained / (f64::from(count + 1) * f64::from(others + count + 1 - opened)));
    }
    let top = logs.iter().map(|entry| entry.1).fold(f64::MIN, f64::max);
    let total: f64 = logs.iter().map(|entry| libm::exp(entry.1 - top)).sum();
    logs.into_iter().map(|(count, log)| (count, libm::exp(log - top) / total)).collect()
}
