//! Writes the JavaScript glue for a compiled engine: `bindgen ENGINE.wasm OUT_DIR`.
//!
//! Calling the library instead of an installed `wasm-bindgen` lets one lock file keep the
//! generator and the engine's `wasm-bindgen` at the same version.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [engine, out_dir] = args.as_slice() else {
        bail!("usage: bindgen ENGINE.wasm OUT_DIR");
    };
    let keep_names = std::env::var_os("SLOTMATH_NAMES").is_some();
    Bindgen::new()
        .input_path(engine)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate(out_dir)
}
