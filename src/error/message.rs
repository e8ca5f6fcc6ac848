//! Texts for people, and the numbers in them.

use std::fmt;

use crate::output::output;

/// Builds a [`Message`] from an English template with `{0}`, `{1}`, … and its arguments.
///
/// The template doubles as the key by which a front end translates the message, so it must be a literal, and the
/// arguments must be names and numbers rather than English phrases.
macro_rules! msg {
    ($template:literal $(, $arg:expr)* $(,)?) => {
        $crate::error::Message::new($template, &[$(&$arg as &dyn ::std::fmt::Display),*])
    };
}
pub(crate) use msg;

output! {
    /// A text for people, in English and in parts that can be translated.
    pub struct Message {
        /// The whole text, in English.
        pub message: String,
        /// The text with `{0}`, `{1}`, … in place of `args`: the key for a translation.
        pub template: &'static str,
        /// The names and numbers in the text.
        pub args: Vec<String>,
    }
}

impl Message {
    pub(crate) fn new(template: &'static str, args: &[&dyn fmt::Display]) -> Self {
        let args: Vec<String> = args.iter().map(|arg| shorten(arg.to_string())).collect();
        let mut pieces = template.split('{');
        let mut message = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(n, rest)| Some((args.get(n.parse::<usize>().ok()?)?, rest)));
            match filled {
                Some((arg, rest)) => message.extend([arg, rest]),
                None => message.extend(["{", piece]),
            }
        }
        Self { message, template, args }
    }
}

/// Keeps a huge value from a file out of a message.
pub(super) fn shorten(text: String) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// A figure for a message: at most `digits` significant digits, without trailing zeros.
pub(crate) fn figure(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value)
}

/// A number that is not negative, with commas between its thousands.
pub(crate) fn grouped(number: impl fmt::Display) -> String {
    let mut text = number.to_string();
    let whole = text.find('.').unwrap_or(text.len());
    (1..whole).rev().skip(2).step_by(3).for_each(|place| text.insert(place, ','));
    text
}

/// A fraction as a percentage for a message.
pub(crate) fn percent(fraction: f64) -> f64 {
    figure(100.0 * fraction, 6)
}

/// The N of "1 in N" for a message.
pub(crate) fn one_in(probability: f64) -> String {
    match 1.0 / probability {
        odds if odds < 1e15 => grouped(figure(odds, 4)),
        odds if odds < 1e300 => format!("{odds:.1e}"),
        _ => ">1e300".into(),
    }
}

/// Names or numbers for a message, with commas between them.
pub(crate) fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    // This is compiled once for each caller, so the formatting is in a function that all of them share.
    #[inline(never)]
    fn append(text: &mut String, is_first: bool, item: &dyn fmt::Display) {
        text.extend([if is_first { "" } else { ", " }, &item.to_string()]);
    }
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        append(&mut text, index == 0, &item);
    }
    text
}
