//! Keeps recent results, so that an edit rebuilds only what it changes. Each thread and wasm instance has its own.

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::digest::Key;
use crate::game::Game;

/// What may be held of samples of boards, and of all else beyond the pools of the design in hand. They are kept apart
/// so that one hard search cannot push out the small results that were slow to make.
const ROOM_FOR_SAMPLES: usize = 48 << 20;
const ROOM_FOR_RESULTS: usize = 16 << 20;
/// What an entry costs beside its value.
const ENTRY_BYTES: usize = 256;

/// A value that the cache can hold.
pub(crate) trait Cached: Any + Send + Sync {
    /// Whether it is a pool. The pools that one call uses stay, however large, so that a weight edit rebuilds nothing.
    const IS_POOL: bool = false;

    /// Whether it is a sample or a count that can give boards.
    const IS_SAMPLE: bool = false;

    fn bytes(&self) -> usize;
}

struct Entry {
    value: Arc<dyn Any + Send + Sync>,
    bytes: usize,
    is_pool: bool,
    last_used: u64,
}

#[derive(Default)]
struct Cache {
    entries: FxHashMap<Key, Entry>,
    room: usize,
    bytes: usize,
    clock: u64,
    /// When the pools of the present design began to be asked for.
    design_since: u64,
    /// That design, if it has round tables.
    design: Option<Key>,
}

thread_local! {
    static SAMPLES: RefCell<Cache> = RefCell::new(Cache { room: ROOM_FOR_SAMPLES, ..Cache::default() });
    static RESULTS: RefCell<Cache> = RefCell::new(Cache { room: ROOM_FOR_RESULTS, ..Cache::default() });
}

/// Says that the pools asked for from now on belong to one design, with those of its other modes that are kept already.
pub(crate) fn begin_design(game: &Game) {
    let has_round_tables = game.modes.iter().any(|mode| mode.has_table());
    let key = has_round_tables
        .then(|| game.boards_digest().number(game.pools.size as u64).bytes(game.pools.seed.to_string()).key());
    RESULTS.with_borrow_mut(|cache| {
        if key.is_none() || std::mem::replace(&mut cache.design, key) != key {
            (cache.design_since, cache.design) = (cache.clock + 1, key);
        }
    });
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn holds<T: Cached>(key: &Key) -> bool {
    if T::IS_SAMPLE { &SAMPLES } else { &RESULTS }.with_borrow(|cache| cache.entries.contains_key(key))
}

/// The value for a key, made if it is not kept. `make` may use the cache itself.
pub(crate) fn get<T: Cached, E>(key: Key, make: impl FnOnce() -> Result<T, E>) -> Result<Arc<T>, E> {
    let cache = if T::IS_SAMPLE { &SAMPLES } else { &RESULTS };
    if let Some(value) = cache.with_borrow_mut(|cache| cache.find(&key)).and_then(|value| value.downcast().ok()) {
        return Ok(value);
    }
    let value = Arc::new(make()?);
    let entry = Entry { bytes: value.bytes() + ENTRY_BYTES, value: value.clone(), is_pool: T::IS_POOL, last_used: 0 };
    cache.with_borrow_mut(|cache| cache.insert(key, entry));
    Ok(value)
}

/// Like [`get`], for a value that can always be made.
pub(crate) fn get_or<T: Cached>(key: Key, make: impl FnOnce() -> T) -> Arc<T> {
    let Ok(value) = get(key, || Ok::<_, std::convert::Infallible>(make()));
    value
}

impl Cache {
    fn find(&mut self, key: &Key) -> Option<Arc<dyn Any + Send + Sync>> {
        self.clock += 1;
        let entry = self.entries.get_mut(key)?;
        entry.last_used = self.clock;
        Some(entry.value.clone())
    }

    fn insert(&mut self, key: Key, entry: Entry) {
        self.bytes += entry.bytes;
        if self.bytes > self.room {
            self.evict(entry.bytes);
        }
        self.clock += 1;
        self.entries.insert(key, Entry { last_used: self.clock, ..entry });
    }

    /// Drops the entries that were used longest ago, until a quarter of the room is free beside `coming` bytes.
    fn evict(&mut self, coming: usize) {
        let since = self.design_since;
        let is_loose = |entry: &Entry| !entry.is_pool || entry.last_used < since;
        let mut loose: Vec<(u64, usize)> =
            self.entries.values().filter(|e| is_loose(e)).map(|e| (e.last_used, e.bytes)).collect();
        tiny_sort::stable::sort(&mut loose);
        let (mut held, room) = (coming, self.room / 4 * 3);
        let cut = loose.iter().rev().find_map(|&(last_used, bytes)| {
            held += bytes;
            (held > room).then_some(last_used)
        });
        self.entries.retain(|_, entry| !is_loose(entry) || Some(entry.last_used) > cut);
        self.bytes = held.min(room);
    }
}
