//! Writes the JavaScript glue for a compiled engine, and the engine in its two forms: `bindgen ENGINE.wasm OUT_DIR`.
//!
//! Calling the library instead of an installed `wasm-bindgen` lets one lock file keep the
//! generator and the engine's `wasm-bindgen` at the same version.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [engine, out_dir] = args.as_slice() else {
        bail!("usage: bindgen ENGINE.wasm OUT_DIR");
    };
    let keep_names = std::env::var_os("SLOTMATH_NAMES").is_some();
    let mut output = Bindgen::new()
        .input_path(engine)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate_output()?;
    if !keep_names {
        trap_in_place_of_panics(output.wasm_mut());
    }
    output.emit(out_dir)?;
    compress(&Path::new(out_dir).join("slotmath_bg.wasm"))
}

/// The standard library's functions that end in a panic.
struct Panics(HashSet<FunctionId>);

impl VisitorMut for Panics {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let [.., (Instr::Call(ref call), _), (Instr::Unreachable(_), place)] = block.instrs[..] else { return };
        if self.0.contains(&call.func) {
            let is_argument = |instr: &Instr| matches!(instr, Instr::Const(_) | Instr::LocalGet(_));
            block.instrs.truncate(block.instrs.len() - 2);
            while block.instrs.pop_if(|(instr, _)| is_argument(instr)).is_some() {}
            block.instrs.push((Unreachable {}.into(), place));
        }
    }
}

/// A panic in wasm is a trap, and nothing reads its message, so the calls that pass one are dead weight.
fn trap_in_place_of_panics(module: &mut Module) {
    let is_panic = |name: &str| {
        ["core", "alloc"].iter().any(|library| name.starts_with(library))
            && ["panic", "_fail", "handle_error", "handle_alloc_error"].iter().any(|word| name.contains(word))
    };
    let named = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut panics = Panics(named.map(|function| function.id()).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut panics, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
}

/// Writes the copy that the designer downloads. It is a quarter smaller than gzipped, and needs nothing of the host.
fn compress(engine: &Path) -> Result<()> {
    let mut options = XzOptions::with_preset(6);
    // Instructions have no alignment to model.
    (options.lzma_options.pb, options.check_type) = (0, CheckType::Crc32);
    let mut file = XzWriter::new(File::create(engine.with_extension("wasm.xz"))?, options)?;
    file.write_all(&fs::read(engine)?)?;
    file.finish()?;
    Ok(())
}
