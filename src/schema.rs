//! JSON Schemas made from the Rust types. The package's TypeScript types are made from these.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::design::Design;
use crate::limits;

/// The schema of a design file in its standard spelling. As `validate` does, it objects to unknown keys.
pub fn design() -> Value {
    let closed = RecursiveTransform(|schema: &mut Schema| {
        if schema.get("properties").is_some() && schema.get("additionalProperties").is_none() {
            schema.insert("additionalProperties".into(), false.into());
        }
        if schema.get("additionalProperties").is_some() {
            schema.insert("patternProperties".into(), json!({ "^_": true }));
        }
    });
    let mut schema: Value =
        SchemaSettings::draft07().with_transform(closed).into_generator().into_root_schema_for::<Design>().into();

    schema["definitions"]["GameRules"]["additionalProperties"] = json!({ "$ref": "#/definitions/StateRules" });
    for (place, keywords) in bounds() {
        let field =
            schema.pointer_mut(&place).and_then(Value::as_object_mut).expect("a bound is on a field of the design");
        field.extend(keywords.as_object().cloned().unwrap_or_default());
    }
    schema
}

/// What `validate` asks of single values, beyond their type, by their place in the schema.
fn bounds() -> Vec<(String, Value)> {
    let field = |record: &str, key: &str| format!("/definitions/{record}/properties/{key}");
    let up_to = |most: u64| json!({ "minimum": 1, "maximum": most });
    let (positive, not_negative) = (|| json!({ "exclusiveMinimum": 0 }), || json!({ "minimum": 0 }));
    let by_count = || json!({ "propertyNames": { "pattern": "^([1-9][0-9]*$|_)" } });
    vec![
        ("/properties/formatVersion".into(), up_to(crate::design::version::LATEST)),
        ("/properties/symbols".into(), json!({ "minItems": 1, "maxItems": limits::SYMBOLS })),
        (field("Meta", "version"), json!({ "type": ["string", "number", "null"] })),
        (field("BetConfig", "baseBet"), positive()),
        (field("BetConfig", "betLevels/items"), positive()),
        (field("BetConfig", "coins"), up_to(limits::FACTOR)),
        (field("BetConfig", "maxWin"), positive()),
        (field("SymbolConfig", "id"), json!({ "minLength": 1 })),
        (field("SymbolConfig", "payouts"), by_count()),
        (field("SymbolConfig", "payouts/additionalProperties"), not_negative()),
        (field("SymbolConfig", "multiplier"), up_to(limits::FACTOR)),
        (field("SymbolConfig", "scatterPayouts"), by_count()),
        (field("SymbolConfig", "scatterPayouts/additionalProperties"), not_negative()),
        (field("SymbolOverride", "payouts"), by_count()),
        (field("SymbolOverride", "payouts/additionalProperties"), not_negative()),
        (field("SymbolOverride", "scatterPayouts"), by_count()),
        (field("SymbolOverride", "scatterPayouts/additionalProperties"), not_negative()),
        (field("SymbolOverride", "multiplier"), up_to(limits::FACTOR)),
        (field("MixedPayConfig", "id"), json!({ "minLength": 1 })),
        (field("MixedPayConfig", "payouts"), by_count()),
        (field("MixedPayConfig", "payouts/additionalProperties"), not_negative()),
        ("/definitions/NumberOrOdds/anyOf/0".into(), json!({ "maxProperties": limits::ODDS })),
        ("/definitions/NumberOrOdds/anyOf/0/additionalProperties".into(), not_negative()),
        ("/definitions/CellWeightsConfig/anyOf/0/items/additionalProperties".into(), not_negative()),
        ("/definitions/CellWeightsConfig/anyOf/1/additionalProperties".into(), not_negative()),
        (field("MysteryConfig", "weights/additionalProperties"), not_negative()),
        (field("ReelSetConfig", "id"), json!({ "minLength": 1 })),
        (field("ReelSetConfig", "weight"), not_negative()),
        (field("ReelSetConfig", "multiplier"), up_to(limits::FACTOR)),
        (field("ReelSetConfig", "modifiers"), json!({ "maxItems": limits::MODIFIERS })),
        (field("ReelSetConfig", "reels/items"), json!({ "minItems": 1, "maxItems": limits::STOPS })),
        (field("ReelSetConfig", "stopWeights/items/items"), not_negative()),
        (field("StateRules", "stopWeights/items/items"), not_negative()),
        (field("StateRules", "reelSets"), json!({ "maxItems": limits::REEL_SETS })),
        (field("StateRules", "modifiers"), json!({ "maxItems": limits::MODIFIERS })),
        (field("StateRules", "multiplier"), up_to(limits::FACTOR)),
        (field("CascadeConfig", "multipliers"), json!({ "minItems": 1, "maxItems": limits::BOARDS })),
        (field("CascadeConfig", "multipliers/items"), json!({ "maximum": limits::FACTOR })),
        (field("CascadeConfig", "step"), json!({ "maximum": limits::FACTOR })),
        (field("CascadeConfig", "maxBoards"), up_to(limits::BOARDS)),
        (field("RefillConfig", "reels/items"), json!({ "minItems": 1, "maxItems": limits::STOPS })),
        (field("CellMultipliersConfig", "ladder"), json!({ "minItems": 1, "maxItems": limits::BOARDS })),
        (field("CellMultipliersConfig", "ladder/items"), json!({ "maximum": limits::FACTOR })),
        (field("StateRules", "maxSpins"), up_to(limits::EXPECTED_FREE_SPINS as u64)),
        ("/properties/features".into(), json!({ "maxProperties": limits::FEATURES })),
        ("/properties/betModes".into(), json!({ "maxItems": limits::MODES })),
        (field("StateRules", "triggers"), json!({ "maxItems": limits::TRIGGERS })),
        (field("StateTrigger", "awards"), json!({ "propertyNames": { "pattern": "^([0-9]+$|_)" } })),
        (field("AwardConfig", "pay"), not_negative()),
        (field("AwardConfig", "payCoins"), not_negative()),
        (field("AwardConfig", "spins"), up_to(limits::AWARD)),
        (field("AwardConfig", "draws"), up_to(limits::AWARD)),
        (field("AwardConfig", "multiplier"), up_to(limits::FACTOR)),
        (field("PrizesConfig", "prizes"), json!({ "minItems": 1, "maxItems": limits::ODDS })),
        (field("PrizesConfig", "draws"), up_to(limits::AWARD)),
        (field("PrizeConfig", "weight"), not_negative()),
        (field("HoldAndWinConfig", "prizes"), json!({ "minItems": 1, "maxItems": limits::ODDS })),
        (field("HoldAndWinConfig", "respins"), up_to(limits::AWARD)),
        (field("HoldAndWinConfig", "fullPay"), not_negative()),
        (field("CoinPrizeConfig", "weight"), not_negative()),
        (field("CoinPrizeConfig", "pay"), not_negative()),
        ("/definitions/CoinChance/anyOf/0/additionalProperties".into(), json!({ "minimum": 0, "maximum": 1 })),
        ("/definitions/CoinChance/anyOf/1".into(), json!({ "minimum": 0, "maximum": 1 })),
        (field("BookConfig", "weights/additionalProperties"), not_negative()),
        (field("PoolConfig", "algorithm"), up_to(2)),
        (field("RoundTable", "outcomes"), json!({ "maxItems": limits::OUTCOMES })),
        (field("RoundOutcomeConfig", "id"), json!({ "minLength": 1 })),
        (field("RoundOutcomeConfig", "weight"), not_negative()),
        (field("BetModeConfig", "id"), json!({ "minLength": 1 })),
        (field("BetModeConfig", "cost"), positive()),
        (field("BetModeConfig", "maxWin"), positive()),
        (field("VisualWeights", "BASE"), not_negative()),
        (field("VisualWeights", "FREE"), not_negative()),
        (field("GridSize", "rows"), up_to(limits::GRID_SIDE as u64)),
        (field("GridSize", "cols"), up_to(limits::GRID_SIDE as u64)),
        (field("StateRules", "paylines"), json!({ "maxItems": limits::PAYLINES })),
        (field("StateRules", "reels/items"), json!({ "minItems": 1, "maxItems": limits::STOPS })),
        (field("FeatureConfig", "multiplier"), up_to(limits::FACTOR)),
        (field("FeatureConfig", "buyCost"), positive()),
        ("/definitions/SpinAward/anyOf/0".into(), by_count()),
        ("/definitions/SpinAward/anyOf/0/additionalProperties".into(), up_to(limits::AWARD)),
        ("/definitions/SpinAward/anyOf/1".into(), up_to(limits::AWARD)),
        (field("TriggerConfig", "minCount"), up_to(limits::CELLS as u64)),
        (field("PoolConfig", "size"), up_to(limits::POOL_BOARDS)),
        (field("PoolConfig", "featureValue"), not_negative()),
        (field("TeaseConfig", "triggerChance"), json!({ "minimum": 0, "maximum": 1 })),
        (field("OutcomeTable", "outcomes"), json!({ "maxItems": limits::OUTCOMES })),
        (field("OutcomeConfig", "id"), json!({ "minLength": 1 })),
        (field("OutcomeConfig", "weight"), not_negative()),
        (field("OutcomeConfig", "payoutMultiplier"), not_negative()),
        (field("MultiplierRange", "min"), not_negative()),
        (field("MultiplierRange", "max"), not_negative()),
    ]
}

/// A schema whose `$defs` hold every input, option and result of the API.
pub fn api() -> Value {
    // A field of an input may be left out where it can be null; a field of a result is always there.
    let mut inputs = SchemaSettings::default().for_deserialize().into_generator();
    let mut results = SchemaSettings::default().for_serialize().into_generator();
    inputs_of_api(&mut inputs);
    results_of_api(&mut results);
    let mut definitions: Map<String, Value> = results.take_definitions(true);
    // Of the types that go both ways, a design comes back as sparse as it went in, and pools always come whole.
    let is_pool = |name: &str| ["Pools", "Pool", "PoolBoard"].contains(&name);
    definitions.extend(inputs.take_definitions(true).into_iter().filter(|(name, _)| !is_pool(name)));
    json!({ "$defs": definitions })
}

fn inputs_of_api(generator: &mut SchemaGenerator) {
    generator.subschema_for::<Design>();
    generator.subschema_for::<crate::EvaluateOptions>();
    generator.subschema_for::<crate::StripOptions>();
    generator.subschema_for::<crate::DistributionOptions>();
    generator.subschema_for::<crate::PoolOptions>();
    generator.subschema_for::<crate::FreezeOptions>();
    generator.subschema_for::<crate::AnalyzeOptions>();
    generator.subschema_for::<crate::SimulateOptions>();
    generator.subschema_for::<crate::CompareOptions>();
    generator.subschema_for::<crate::RoundOptions>();
    generator.subschema_for::<crate::BankrollOptions>();
    generator.subschema_for::<crate::PriceOptions>();
    generator.subschema_for::<crate::SolveOptions>();
    generator.subschema_for::<crate::VariantOptions>();
    generator.subschema_for::<crate::SuggestOptions>();
    generator.subschema_for::<crate::BridgeOptions>();
    generator.subschema_for::<crate::StakeOptions>();
    generator.subschema_for::<crate::GameOptions>();
    generator.subschema_for::<crate::PlayRoundOptions>();
    generator.subschema_for::<crate::PreviewOptions>();
    generator.subschema_for::<crate::RenameOptions>();
    generator.subschema_for::<crate::RefineOptions>();
    generator.subschema_for::<crate::ModeOptions>();
    generator.subschema_for::<crate::MakeStripsOptions>();
    generator.subschema_for::<crate::SolveStripsOptions>();
    generator.subschema_for::<crate::CountOptions>();
    generator.subschema_for::<crate::SetCountsOptions>();
    generator.subschema_for::<crate::CountsOptions>();
}

fn results_of_api(generator: &mut SchemaGenerator) {
    generator.subschema_for::<crate::Error>();
    generator.subschema_for::<crate::Validation>();
    generator.subschema_for::<crate::Evaluation>();
    generator.subschema_for::<crate::Strips>();
    generator.subschema_for::<crate::Distribution>();
    generator.subschema_for::<crate::Pools>();
    generator.subschema_for::<crate::Analysis>();
    generator.subschema_for::<crate::Report>();
    generator.subschema_for::<crate::Progress>();
    generator.subschema_for::<crate::Spin>();
    generator.subschema_for::<crate::RtpComparison>();
    generator.subschema_for::<crate::RoundDistribution>();
    generator.subschema_for::<crate::Bankroll>();
    generator.subschema_for::<crate::Solution>();
    generator.subschema_for::<crate::Variants>();
    generator.subschema_for::<crate::Suggestion>();
    generator.subschema_for::<crate::StakeSummary>();
    generator.subschema_for::<crate::TestVector>();
    generator.subschema_for::<crate::Preview>();
    generator.subschema_for::<crate::RulesDescription>();
    generator.subschema_for::<crate::ResolvedStates>();
    generator.subschema_for::<crate::ModeComparison>();
    generator.subschema_for::<crate::MadeStrips>();
    generator.subschema_for::<crate::StripSolution>();
    generator.subschema_for::<crate::StripProgress>();
    generator.subschema_for::<crate::StripDraft>();
    generator.subschema_for::<crate::StripCounts>();
    generator.subschema_for::<crate::Counts>();
}
