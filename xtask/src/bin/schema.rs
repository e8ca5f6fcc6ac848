//! Prints the JSON Schemas of the engine's Rust types, as `{"design": …, "api": …}`.

fn main() {
    let schemas = serde_json::json!({
        "design": slotmath::schema::design(),
        "api": slotmath::schema::api(),
    });
    println!("{schemas}");
}
