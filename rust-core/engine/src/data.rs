//! The bytes of the network and of the book.
//!
//! They are built in, except in a browser, which fetches them once its board is up, and on Android,
//! whose package would otherwise hold them once for each kind of processor.

use std::sync::OnceLock;

#[cfg(not(any(target_family = "wasm", target_os = "android")))]
static BUILT_IN: [&[u8]; 2] = [
    include_bytes!("../data/network.bin"),
    include_bytes!("../data/book.bin"),
];
#[cfg(any(target_family = "wasm", target_os = "android"))]
static BUILT_IN: [&[u8]; 2] = [&[], &[]];

static SUPPLIED: OnceLock<[Vec<u8>; 2]> = OnceLock::new();

/// Where they are not built in, the book is empty and nothing may search until this is called.
pub fn supply(network: Vec<u8>, book: Vec<u8>) {
    SUPPLIED.get_or_init(|| [network, book]);
}

pub(crate) fn network() -> &'static [u8] {
    SUPPLIED.get().map_or(BUILT_IN[0], |[network, _]| network)
}

pub(crate) fn book() -> &'static [u8] {
    SUPPLIED.get().map_or(BUILT_IN[1], |[_, book]| book)
}
