// What `program.rs` puts before each test's source.
#![no_std]
#![allow(unused)]

use core::hint::black_box;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn has_part(address: usize) -> bool;
}

#[repr(C)]
struct Deferred {
    name: &'static str,
    run: fn(u32) -> u32,
}

impl Deferred {
    /// Zero until its part has arrived.
    fn call(&'static self, input: u32) -> u32 {
        let this = black_box(self);
        if has_part(core::ptr::from_ref(this).addr()) { (this.run)(input) } else { 0 }
    }
}

/// `deferred!(function, "name", run)` defines a function that calls `run` by way of a deferred static.
macro_rules! deferred {
    ($function:ident, $name:expr, $run:expr) => {
        fn $function(input: u32) -> u32 {
            static DEFERRED: Deferred = Deferred { name: $name, run: $run };
            DEFERRED.call(input)
        }
    };
}

/// Exports each function under its own name.
macro_rules! export {
    ($($function:ident),+) => {$(
        const _: () = {
            #[unsafe(export_name = stringify!($function))]
            extern "C" fn exported(input: u32) -> u32 {
                $function(input)
            }
        };
    )+};
}

/// `table!(function, b'A', 100)` defines a function that adds up a table of that many of that letter.
macro_rules! table {
    ($function:ident, $letter:expr, $length:expr) => {
        #[inline(never)]
        fn $function(input: u32) -> u32 {
            static TABLE: [u8; $length] = [$letter; $length];
            black_box(&TABLE[..]).iter().fold(input, |sum, byte| sum + u32::from(*byte))
        }
    };
}

/// `code!(function, b'A')` defines a function whose body has eight of that letter in it, as a constant.
macro_rules! code {
    ($function:ident, $letter:expr) => {
        #[inline(never)]
        fn $function(input: u32) -> u32 {
            ((f64::from(input) * f64::from_le_bytes([$letter; 8])).to_bits() >> 40) as u32
        }
    };
}
