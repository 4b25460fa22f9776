#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    aperi_fuzz::chunks(bytes);
});
