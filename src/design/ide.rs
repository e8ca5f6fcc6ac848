//! Imports the saved state of the slot-ide browser tool.
//!
//! Values are moved, not judged: a faulty one is reported by the reader at its place in the imported design. Settings
//! that have no place in a design are kept under the comment key `_ide`.

use serde_json::{Map, Value};

use crate::error::{Code, Findings, msg};
use crate::read::number;

type Fields = Map<String, Value>;

/// The design that a saved state describes. Any other JSON comes back as it is.
pub(super) fn import(mut json: Value, findings: &mut Findings) -> Value {
    let is_state = |value: &Value| value.get("boardConfig").is_some() && value.get("gameRules").is_none();
    if !is_state(&json) && is_state(&json["state"]) {
        json = json["state"].take();
    }
    match (is_state(&json), json) {
        (true, Value::Object(state)) => design(state, findings),
        (_, other) => other,
    }
}

fn design(mut state: Fields, findings: &mut Findings) -> Value {
    let mut trigger = take(&mut state, "freeSpinConfig");
    let mut trigger_symbol = Value::Null;
    let mut wild_config = Value::Null;
    let symbols = each(take(&mut state, "symbols"), |index, mut old| {
        let own_trigger = [take(&mut old, "fsTriggerConfig"), take(&mut old, "scatterConfig")];
        if let Some(own) = own_trigger.into_iter().find(Value::is_object)
            && trigger_symbol.is_null()
        {
            if !is(&own["enabled"], false) {
                trigger_symbol = old.get("id").cloned().unwrap_or_default();
            }
            trigger = own;
        }
        let wild = take(&mut old, "wildConfig");
        if is(&wild["canReplaceSpecial"], true) {
            let text = msg!("A wild never stands for a scatter or a bonus symbol. Set canReplaceSpecial to false.");
            findings.error(Code::Unsupported, format_args!("symbols[{index}].wildConfig.canReplaceSpecial"), text);
        }
        if is(&wild["canReplaceNormal"], false) {
            wild_config = object([("substitutableTypes", Value::Array(Vec::new()))]);
        }
        symbol(old)
    });

    let rules = object([
        ("grid", take(&mut state, "boardConfig")),
        ("winCondition", "payline".into()),
        ("paylines", paylines(take(&mut state, "linesConfig"), findings)),
        ("wildConfig", wild_config),
    ]);
    let triggers = trigger.is_object() && !is(&trigger["enabled"], false);
    let scatter = object([
        ("scatterSymbolId", trigger_symbol),
        ("trigger", object([("minCount", trigger["triggerCount"].clone())])),
    ]);
    let (comments, mut state): (Fields, Fields) = state.into_iter().partition(|(key, _)| key.starts_with('_'));
    let design = object([
        ("formatVersion", 1.into()),
        ("meta", object([("name", take(&mut state, "gameName"))])),
        ("betConfig", object([("baseBet", take(&mut state, "baseBet"))])),
        ("symbols", symbols),
        ("gameRules", object([("BASE", rules)])),
        ("featureConfig", if triggers { feature(&trigger) } else { Value::Null }),
        ("scatterConfig", if triggers { scatter } else { Value::Null }),
        ("outcomeTables", tables(&mut state)),
        ("_ide", state.into()),
    ]);
    with(design, comments)
}

fn symbol(mut old: Fields) -> Value {
    let (kind, category) = (take(&mut old, "type"), take(&mut old, "category"));
    let is_word = |value: &Value, word: &str| value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word));
    let mut payouts = match take(&mut old, "payouts") {
        Value::Object(pays) => pays.into_iter().map(|(key, pay)| (key.replace("match", ""), pay)).collect(),
        other => other,
    };
    let scatter_pays = take(&mut old, "scatterPayoutConfig");
    if let Some(pays) = scatter_pays["payoutByCount"].as_object() {
        let fewest = number(&scatter_pays["minCount"]).unwrap_or(0.0);
        let paid = pays.iter().filter(|(count, _)| !count.parse().is_ok_and(|count: f64| count < fewest));
        payouts = paid.map(|(count, pay)| (count.clone(), pay.clone())).collect();
    } else if (is_word(&kind, "scatter") || is_word(&kind, "bonus"))
        && payouts.as_object().is_some_and(|pays| pays.values().all(|pay| number(pay) == Some(0.0)))
    {
        payouts = Value::Null;
    }
    let appearance = take(&mut old, "appearanceWeight");
    let weight = |old: &mut Fields, key| old.shift_remove(key).unwrap_or_else(|| appearance.clone());
    let new = object([
        ("id", take(&mut old, "id")),
        ("name", take(&mut old, "name")),
        ("type", if kind.is_null() || is_word(&kind, "normal") { category } else { kind }),
        ("payouts", payouts),
        ("visualWeights", object([("BASE", weight(&mut old, "ngWeight")), ("FREE", weight(&mut old, "fgWeight"))])),
    ]);
    with(new, old)
}

/// The lines, with each `[col, row]` turned into `[row, col]`.
fn paylines(mut config: Value, findings: &mut Findings) -> Value {
    let Some(Value::Array(patterns)) = config.get_mut("patterns").map(Value::take) else { return Value::Null };
    if let Some(count) = number(&config["count"]).filter(|&count| count != patterns.len() as f64) {
        let text =
            msg!("The file counts {0} paylines and lists {1}. All that it lists will pay.", count, patterns.len());
        findings.warn(Code::Conflict, "gameRules.BASE.paylines", text);
    }
    let line = |mut pattern: Value| {
        let mut cells = pattern.get_mut("positions").map(Value::take).unwrap_or_default();
        cells.as_array_mut().into_iter().flatten().filter_map(Value::as_array_mut).for_each(|cell| cell.reverse());
        cells
    };
    patterns.into_iter().map(line).collect()
}

fn feature(trigger: &Value) -> Value {
    let when = |switch: &str, value: &Value| if is(&trigger[switch], true) { value.clone() } else { Value::Null };
    let spins = &trigger["freeSpinCount"];
    object([
        ("freeSpinCount", spins.clone()),
        ("multiplier", when("enableMultiplier", &trigger["multiplierValue"])),
        ("retriggerSpins", when("enableRetrigger", trigger.get("retriggerSpinCount").unwrap_or(spins))),
    ])
}

fn tables(state: &mut Fields) -> Value {
    let [base, free] = match take(state, "outcomeConfig") {
        Value::Object(mut config) => ["ngOutcomes", "fgOutcomes"].map(|key| take(&mut config, key)),
        _ => match take(state, "outcomes") {
            Value::Array(all) => {
                let is_free = |outcome: &Value| outcome["phase"].as_str().is_some_and(|p| p.eq_ignore_ascii_case("fg"));
                let (free, base): (Vec<Value>, Vec<Value>) = all.into_iter().partition(is_free);
                [base.into(), if free.is_empty() { Value::Null } else { free.into() }]
            }
            other => [other, Value::Null],
        },
    };
    let table = |outcomes| {
        let outcomes = each(outcomes, |_, mut outcome| {
            take(&mut outcome, "phase");
            outcome.into()
        });
        object([("outcomes", outcomes)])
    };
    object([("BASE", table(base)), ("FREE", table(free))])
}

/// Whether a switch is set to `expected`, in quotes or not.
fn is(switch: &Value, expected: bool) -> bool {
    switch.as_bool().or_else(|| switch.as_str()?.trim().to_ascii_lowercase().parse().ok()) == Some(expected)
}

fn take(fields: &mut Fields, key: &str) -> Value {
    fields.shift_remove(key).unwrap_or_default()
}

/// Converts each object of a list. Anything else is left for the reader to refuse.
fn each(list: Value, mut convert: impl FnMut(usize, Fields) -> Value) -> Value {
    let Value::Array(items) = list else { return list };
    let item = |(index, item)| match item {
        Value::Object(fields) => convert(index, fields),
        other => other,
    };
    items.into_iter().enumerate().map(item).collect()
}

/// An object of the fields that are not null; null if none is left.
fn object(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    with(Value::Null, fields.into_iter().filter(|(_, v)| !v.is_null()).map(|(k, v)| (k.to_owned(), v)).collect())
}

fn with(mut object: Value, more: Fields) -> Value {
    for (key, value) in more {
        object[key] = value;
    }
    object
}
