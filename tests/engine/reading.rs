//! Files as people save and type them.

use serde_json::json;
use slotmath::{Code, Game, validate};

const CLEAN: &str = r#"{
  "meta": { "name": "金龍" },
  "symbols": [{ "id": "7", "type": "HIGH", "payouts": { "2": 2.5 } }, { "id": "X", "type": "BONUS" }],
  "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 2 }, "winCondition": "payline", "paylines": [[0, 0]] } },
  "visualConfig": { "enabled": false },
  "outcomeTables": { "BASE": { "outcomes": [{ "id": "WIN", "weight": 12, "multiplierRange": { "min": 1 } }] } }
}"#;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_spelling_gives_the_clean_design() {
    let marked = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 12] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        format!("/* head */ {} // tail", CLEAN.replace("\"meta\"", "// a line\n\"meta\"")).into(),
        CLEAN.replace("0]]", "0,],]").replace("false", "false,").into(),
        CLEAN.replace("12", "\" 12 \"").replace("[0, 0]", "[\"0\", 0.0]").into(),
        CLEAN.replace("2.5", "\"2.5x\"").replace("\"min\": 1", "\"min\": \"×1\"").into(),
        CLEAN.replace("HIGH", "high").replace("\"payline\"", "\"PayLine\"").into(),
        CLEAN.replace("false", "\"False\"").into(),
        CLEAN.replace("\"7\"", "7").into(),
        CLEAN.replace("12", "1.2e1").into(),
    ];
    let clean = Game::load(CLEAN).unwrap();
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(Game::load(form).unwrap().design(), clean.design(), "form {index}");
    }
}

#[test]
fn what_is_broken_or_ambiguous_is_refused_with_its_place() {
    let big5 = [&CLEAN.as_bytes()[..CLEAN.find('金').unwrap()], b"\xAA\xF7\xC0\x73\"}}"].concat();
    let cases: [(Vec<u8>, Code, &str); 10] = [
        (CLEAN.replace("12,", "12, \"weight\": 1,").into(), Code::DuplicateKey, "line 6, column 74"),
        (CLEAN.replace("12,", "12").replace('\n', "\r\n").into(), Code::Syntax, "line 6, column 73"),
        (CLEAN.replace("\"WIN\"", "“WIN”").into(), Code::Syntax, "\"“\" (U+201C) does not belong"),
        (CLEAN.replace("12,", "1e400,").into(), Code::InvalidValue, "\"1e400\" is not a number"),
        (CLEAN[..CLEAN.len() - 1].into(), Code::Syntax, "ends at line 7"),
        (format!("{CLEAN}}}").into(), Code::Syntax, "line 7, column 2"),
        (CLEAN.replace("12", "\"1,200\"").into(), Code::InvalidValue, "outcomes[0].weight: \"1,200\""),
        (CLEAN.replace("\"min\": 1", "\"min\": 1, \"max\": NaN").into(), Code::InvalidValue, "multiplierRange.max"),
        (big5, Code::Encoding, "Line 2 is not UTF-8. The file may be Big5"),
        (
            CLEAN.replacen('{', "{ \"formatVersion\": 3, \"symbols2\": 1,", 1).into(),
            Code::UnsupportedVersion,
            "version 3",
        ),
    ];
    for (form, code, words) in cases {
        let error = Game::load(form).unwrap_err();
        assert!(error.code == code && error.message.contains(words), "{error}");
    }
}

#[test]
fn comments_and_unknown_keys_survive_in_their_order() {
    let text = CLEAN
        .replace("\"weight\"", "\"_why\": [1], \"wieght\": 3, \"weight\"")
        .replace("\"2\": 2.5", "\"_note\": \"x\", \"2\": 2.5");
    let outcome = &Game::load(&text).unwrap().design()["outcomeTables"]["BASE"]["outcomes"][0].clone();
    assert_eq!(
        outcome.to_string(),
        json!({ "id": "WIN", "_why": [1], "wieght": 3, "weight": 12, "multiplierRange": { "min": 1 } }).to_string()
    );
    let warnings = validate(&text).warnings;
    assert_eq!((warnings.len(), &*warnings[0].path), (1, "outcomeTables.BASE.outcomes[0].wieght"));
    assert!(warnings[0].message.ends_with("Did you mean \"weight\"?"));
}

#[test]
fn only_a_slip_gets_a_suggestion() {
    let suggestion = |record: &str, key: &str| {
        let mut design: serde_json::Value = serde_json::from_str(CLEAN).unwrap();
        design[record][key] = 1.into();
        let warnings = validate(design.to_string()).warnings;
        warnings.into_iter().find(|issue| issue.code == Code::UnknownKey).unwrap().args.get(1).cloned()
    };
    for (record, key, meant) in [
        ("betConfig", "maxwin", "maxWin"),
        ("betConfig", "max_win", "maxWin"),
        ("betConfig", "coin", "coins"),
        ("featureConfig", "retrigerSpin", "retriggerSpins"),
        ("featureConfig", "retrigger", "retriggerSpins"),
        ("featureConfig", "mutliplier", "multiplier"),
    ] {
        assert_eq!(suggestion(record, key).as_deref(), Some(meant));
    }
    for (record, key) in [("featureConfig", "jackpots"), ("featureConfig", "sticky"), ("betConfig", "currency")] {
        assert_eq!(suggestion(record, key), None, "{key}");
    }
}

#[test]
fn messages_count_from_1_and_paths_from_0() {
    let with_lines = |paylines| {
        let rules =
            json!({ "BASE": { "grid": { "rows": 2, "cols": 2 }, "paylines": paylines, "reels": [["A"], ["A"]] } });
        validate(json!({ "symbols": [{ "id": "A", "type": "HIGH" }], "gameRules": rules }).to_string())
    };
    let repeated = with_lines(json!([[0, 0], [1, 1], [0, 0]])).warnings[0].to_string();
    assert!(repeated.starts_with("gameRules.BASE.paylines[2]: Payline 3 repeats payline 1"), "{repeated}");
    let outside = with_lines(json!([[0, 2]])).errors[0].to_string();
    assert!(outside.starts_with("gameRules.BASE.paylines[0][1]: On reel 2 this payline is in row 3"), "{outside}");
}
