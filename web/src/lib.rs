//! The app's one door into the library.

use hanoi::app::App;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(App);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// JSON in and JSON out: see [`App::answer`].
    pub fn answer(&mut self, request: &str, attachment: &[u8]) -> String {
        self.0.answer(request, attachment)
    }
}
