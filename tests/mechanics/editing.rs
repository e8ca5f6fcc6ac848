//! What an editor asks of the engine.

use serde_json::{Value, json};
use slotmath::{RenameOptions, rename_symbol, resolve_states};

use crate::common::{Dice, analysis};

#[test]
fn a_new_id_changes_no_figure_and_leaves_no_old_one() {
    let mut dice = Dice::new(61);
    for _ in 0..40 {
        let before = dice.mixed_game();
        let mut design = before.clone();
        for index in 0..before["symbols"].as_array().unwrap().len() {
            let options = RenameOptions::default().index(index as u64).id(format!("new{index}"));
            design = rename_symbol(design.to_string(), &options).unwrap();
            assert!(!design.to_string().contains(&before["symbols"][index]["id"].to_string()), "{design}");
        }
        assert_eq!(analysis(&design).rtp, analysis(&before).rtp);
    }
}

#[test]
fn a_name_or_a_comment_that_equals_the_id_stays() {
    let design =
        |id: &str| json!({ "symbols": [{ "id": id, "name": "A" }, { "id": "B" }], "_old": { "symbolId": "A" } });
    let rename = |id: &str| rename_symbol(design("A").to_string(), &RenameOptions::default().index(0).id(id.into()));
    assert_eq!(rename("C").unwrap(), design("C"));
    assert_eq!(rename("B").unwrap_err().issues[0].path, "options.id");
}

#[test]
fn each_field_is_found_where_it_is_written() {
    let grid = json!({ "rows": [2, { "3": 1, "5": 1 }, 4], "cols": 3 });
    let rules = json!({
        "BASE": { "grid": grid, "reels": [], "stopWeights": [], "multiplier": 2, "modifiers": [], "wildConfig": {} },
        "HOT": { "wildConfig": {}, "modifiers": null },
        "FREE": { "extends": "HOT", "stopWeights": [], "reelSets": null },
    });
    let states = resolve_states(json!({ "formatVersion": 2, "gameRules": rules }).to_string()).unwrap();
    let owners = json!({ "grid": "BASE", "reels": "BASE", "stopWeights": "FREE", "wildConfig": "HOT" });
    assert_eq!(json!(states.free.owners), owners);
    assert_eq!(states.free.ways, Some([24.0, 40.0]));
    assert_eq!(resolve_states(Value::Null.to_string()).unwrap().base.ways, None);
}
