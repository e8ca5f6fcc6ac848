//! Random bits from the platform's secure generator.

/// 64-bit words, fetched several at a time because each fetch is a call into the platform.
#[derive(Default)]
pub(crate) struct SecureWords {
    words: [[u8; 8]; 16],
    left: usize,
}

impl SecureWords {
    pub fn next(&mut self) -> u64 {
        if self.left == 0 {
            fill(self.words.as_flattened_mut());
            self.left = self.words.len();
        }
        self.left -= 1;
        u64::from_le_bytes(self.words[self.left])
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn fill(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("the operating system gives random bytes");
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill(bytes: &mut [u8]);
}
