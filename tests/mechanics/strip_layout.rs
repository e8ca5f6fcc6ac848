//! Strips from counts, against a search of all orders; and the tables of counts that people keep.

use serde_json::json;
use slotmath::{
    Code, CountOptions, CountsOptions, Keyed, MakeStripsOptions, SetCountsOptions, make_strips, read_counts,
    set_counts, strip_counts,
};

use crate::common::{Dice, analysis, load, near};
use crate::games::game;

const IDS: [&str; 4] = ["A", "B", "W", "S"];

/// How often a symbol other than W touches its own kind, if W is in stacks and S apart as asked.
fn touches(strip: &[usize], rows: usize, stack: usize) -> Option<usize> {
    let at = |stop: usize| strip[stop % strip.len()];
    let stops = || 0..strip.len();
    stops().all(|stop| (0..rows).filter(|row| at(stop + row) == 3).count() < 2).then_some(())?;
    let starts = stops().filter(|&stop| at(stop + 1) == 2 && at(stop) != 2);
    let mut runs: Vec<usize> = starts.map(|stop| (1..).take_while(|step| at(stop + step) == 2).count()).collect();
    runs.extend(strip.iter().all(|&symbol| symbol == 2).then_some(strip.len()));
    (runs.iter().all(|&run| run <= stack) && runs.iter().filter(|&&run| run < stack).count() < 2).then_some(())?;
    Some(stops().filter(|&stop| at(stop) != 2 && at(stop) == at(stop + 1)).count())
}

fn fewest_touches(strip: &mut Vec<usize>, left: &mut [usize; 4], rows: usize, stack: usize) -> Option<usize> {
    if left.iter().sum::<usize>() == 0 {
        return touches(strip, rows, stack);
    }
    let mut with = |symbol: usize| {
        left[symbol] = left[symbol].checked_sub(1)?;
        strip.push(symbol);
        let fewest = fewest_touches(strip, left, rows, stack);
        strip.pop();
        left[symbol] += 1;
        fewest
    };
    (0..4).filter_map(&mut with).min()
}

#[test]
fn strips_are_as_good_as_the_best_of_all_orders() {
    let (mut dice, mut refused) = (Dice::new(51), 0);
    for seed in 0..300 {
        let mut counts = [dice.between(0, 4), dice.between(0, 2), dice.between(0, 4), dice.between(0, 2)];
        let (rows, stack) = (dice.between(2, 4), dice.between(2, 3));
        if !(2..=10).contains(&counts.iter().sum::<usize>()) {
            continue;
        }
        let table = Keyed(IDS.iter().zip(counts).map(|(id, count)| (id.to_string(), vec![count as u64])).collect());
        let options = MakeStripsOptions::default()
            .counts(table)
            .rows(rows as u64)
            .stacks(Keyed(vec![("W".into(), stack as u64)]));
        match (
            make_strips(&options.apart(vec!["S".into()]).seed(seed.into())),
            fewest_touches(&mut Vec::new(), &mut counts, rows, stack),
        ) {
            (Ok(made), fewest) => {
                let strip: Vec<usize> =
                    made.reels[0].iter().map(|id| IDS.iter().position(|known| known == id).unwrap()).collect();
                assert_eq!([0, 1, 2, 3].map(|symbol| strip.iter().filter(|&&stop| stop == symbol).count()), counts);
                assert!(
                    fewest.is_some() && touches(&strip, rows, stack) == fewest,
                    "{strip:?} in {rows} rows, stacks of {stack}: {fewest:?}"
                );
            }
            (Err(error), fewest) => {
                assert_eq!(
                    (error.code, fewest),
                    (Code::Infeasible, None),
                    "{counts:?} in {rows} rows, stacks of {stack}"
                );
                assert!(error.message.to_lowercase().contains("reel 1"), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 30, "{refused}");
}

#[test]
fn the_longest_strip_is_laid_out_and_a_longer_one_refused() {
    let made = |blanks: u64| {
        let counts = Keyed(
            [("A", blanks), ("B", 3_000), ("W", 2_400), ("S", 600)].map(|(id, count)| (id.into(), vec![count])).into(),
        );
        make_strips(
            &MakeStripsOptions::default()
                .counts(counts)
                .rows(5)
                .stacks(Keyed(vec![("W".into(), 4)]))
                .apart(vec!["S".into()]),
        )
    };
    let strip: Vec<usize> =
        made(4_000).unwrap().reels[0].iter().map(|id| IDS.iter().position(|known| known == id).unwrap()).collect();
    assert_eq!(touches(&strip, 5, 4), Some(0));
    assert_eq!(made(4_001).unwrap_err().code, Code::Limit);
}

#[test]
fn one_more_is_what_the_edited_count_gives() {
    let design = game(&["ABX", "ABXB", "AB"], json!({ "stopWeights": [[1, 1, 1], [1, 1, 1, 1], [1, 1]] }));
    let rows = strip_counts(&load(&design), &CountOptions::default()).unwrap().symbols;
    assert_eq!(rows[1].counts, [1, 2, 1]);
    // From (10 + 2 × 2) ÷ 24 to (2 × 10 + 2 × 2) ÷ 32.
    near(rows[0].one_more[0].unwrap(), 24.0 / 32.0 - 14.0 / 24.0, 1e-12);
    let edited =
        set_counts(&load(&design), &SetCountsOptions::default().counts(Keyed(vec![("A".into(), vec![2, 1, 1])])))
            .unwrap();
    near(analysis(&edited.design).rtp.actual.unwrap().total, 24.0 / 32.0, 1e-12);
    assert_eq!((edited.changes.len(), &edited.changes[0].from), (1, &None));
}

#[test]
fn a_count_that_goes_to_another_symbol_is_one_change_outside_the_stacks() {
    let counts = Keyed(vec![("A".into(), vec![3, 1, 1]), ("W".into(), vec![1, 0, 0])]);
    let edited =
        set_counts(&load(&game(&["AAABXAB", "A", "A"], json!({}))), &SetCountsOptions::default().counts(counts))
            .unwrap();
    assert_eq!(edited.design["gameRules"]["BASE"]["reels"][0], json!(["A", "A", "A", "B", "X", "W", "B"]));
    assert_eq!(edited.changes.len(), 1);
}

#[test]
fn counts_read_the_same_however_they_are_saved() {
    let files = [
        "A,1,2,3\nB,4,0,6\n",
        "Counts of the base game\r\n\r\nSymbol;Reel 1;Reel 2;Reel 3;Total\r\nA;1,0;2;3;6\r\nB;4;-;6;10\r\nTotal;5;2;9;16\r\n",
        "\u{FEFF}#\tSymbol\tName\tR1\tR2\tR3\tPay\n1\tA\tAce\t1\t2\t3\t10\n2\tB\tBell\t4\t\t6\t2\n",
        ",1,2,3\nA,1,2,3\nB,4,0,6\n,5,2,9\n",
        ",A,B\nReel 1,1,4\nReel 2,2,0\nReel 3,3,6\n",
        "Symbol,Reel 2,Reel 1,Reel 3\nA,2,1,3\nB,0,4,6\n",
        "Reel 1,Symbol,Reel 2,Reel 3\n1,A,2,3\n4,B,0,6\n",
        "Reel 1,Reel 2,Reel 3,Symbol\n1,2,3,A\n4,0,6,B\n",
        "A,1E+00,２,3.00\nB,4.00E+00,0,6\n",
    ];
    let known = CountsOptions::default().symbols(vec!["A".into(), "B".into()]);
    for (file, options) in files.iter().flat_map(|file| [(file, known.clone()), (file, CountsOptions::default())]) {
        let read = read_counts(file, &options).unwrap_or_else(|error| panic!("{error}: {file}"));
        assert_eq!(read.counts.0, [("A".into(), vec![1, 2, 3]), ("B".into(), vec![4, 0, 6])], "{file}");
    }
    assert_eq!(read_counts("a,1\nb,2", &known).unwrap().counts.0[1].0, "B");
    let faults = [
        ("A,1,2\nB,1.5,2", Code::InvalidValue, "row 2, column 2"),
        ("A,1,2\n\nC,1,2", Code::UnknownSymbol, "row 3, column 1"),
        ("A,1,2\nA,1,2", Code::DuplicateId, "row 2, column 1"),
        ("A,1,2\nB,1.000,2", Code::InvalidValue, "row 2, column 2"),
        ("Symbol,R1,R2,R1,R2\nA,1,2,3,4", Code::Conflict, "row 1, column 4"),
        ("Symbol,R1,R3\nA,1,2", Code::Conflict, "row 1, column 3"),
        ("A,1,2\nB,1,2\nTotal,2,5", Code::Conflict, "row 3, column 3"),
    ];
    for (file, code, path) in faults {
        let error = read_counts(file, &known).unwrap_err();
        assert_eq!((error.code, &*error.issues[0].path), (code, path));
    }
}

#[test]
fn reel_sets_with_the_same_strips_are_counted_at_their_own_multipliers() {
    let strips = json!([["A", "X"], ["A"], ["A"]]);
    let sets = json!([
        { "id": "plain", "weight": 1, "reels": strips },
        { "id": "triple", "weight": 1, "reels": strips, "multiplier": 3 },
    ]);
    let design = game(&["X"; 3], json!({ "reels": null, "reelSets": sets }));
    let rows = strip_counts(&load(&design), &CountOptions::default().reel_set_id("triple".into())).unwrap().symbols;
    // Half of the spins draw the set, whose win of 30 goes from 1 in 2 to 2 in 3.
    near(rows[0].one_more[0].unwrap(), 0.5 * 30.0 * (2.0 / 3.0 - 0.5), 1e-12);
}
