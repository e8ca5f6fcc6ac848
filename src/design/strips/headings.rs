//! What a heading says of the cells under it, in English or Chinese.

use super::cells::Row;

const CHINESE_NUMERALS: [char; 10] = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十'];

fn holds_any(heading: &str, words: &[&str]) -> bool {
    let heading = heading.to_ascii_lowercase();
    words.iter().any(|word| heading.contains(word))
}

/// A heading's number, if it has one, and its letters in lower case: `Reel 2` gives 2 and `reel`.
pub(super) fn number_and_stem(heading: &str) -> (Option<u64>, String) {
    let digits: String = heading.chars().filter(char::is_ascii_digit).collect();
    let numeral = (1..).zip(CHINESE_NUMERALS).find(|&(_, numeral)| heading.contains(numeral)).map(|(n, _)| n);
    let is_letter = |c: &char| !c.is_ascii() && !CHINESE_NUMERALS.contains(c) || c.is_ascii_alphabetic();
    (digits.parse().ok().or(numeral), heading.to_ascii_lowercase().chars().filter(is_letter).collect())
}

fn has_reel_word(heading: &str) -> bool {
    holds_any(heading, &["reel", "strip", "軸", "輪", "轴", "轮"])
}

/// Such as `Reel 2`, `R2` or `第二軸`.
pub(super) fn is_reel(heading: &str) -> bool {
    let (number, stem) = number_and_stem(heading);
    number.is_some() && (stem == "r" || has_reel_word(heading))
}

pub(super) fn is_stop_number(heading: &str) -> bool {
    holds_any(heading, &["stop", "pos", "index", "idx", "line", "row", "#", "位置", "序", "格"])
}

pub(super) fn is_symbol(heading: &str) -> bool {
    holds_any(heading, &["sym", "符號", "符号", "圖標", "图标"]) && !is_reel(heading)
}

pub(super) fn is_weight(heading: &str) -> bool {
    holds_any(heading, &["weight", "prob", "count", "權重", "权重", "機率", "概率", "數量", "数量"])
}

pub(super) fn is_notes(heading: &str) -> bool {
    holds_any(heading, &["note", "comment", "remark", "備註", "备注", "說明", "说明"])
}

/// Whether a heading is no more than words, and none of them is "reel".
pub(super) fn is_other(heading: &str) -> bool {
    !heading.contains(|c: char| c.is_ascii_digit()) && !has_reel_word(heading)
}

impl Row {
    /// Whether its cells count up, as in `1, 2, 3` or `Stop, C1, C2`. Symbols can look like that too.
    pub(super) fn counts_up(&self) -> bool {
        let counts_after = |skipped: usize| {
            let cells = self.filled().skip(skipped).filter(|cell| !is_notes(cell));
            let labels: Vec<_> = cells.map(|cell| number_and_stem(cell)).collect();
            let is_in_turn = |first: u64| (first..).zip(&labels).all(|(n, l)| l.0 == Some(n) && l.1 == labels[0].1);
            labels.len() > skipped && (is_in_turn(0) || is_in_turn(1))
        };
        counts_after(0) || counts_after(1)
    }

    /// Whether half of its cells, or several, name reels.
    pub(super) fn names_reels(&self) -> bool {
        let labels = self.filled().filter(|cell| has_reel_word(cell) || is_reel(cell)).count();
        2 * labels >= self.filled().count() || self.filled().filter(|cell| is_reel(cell)).count() > 1
    }
}
