use std::process::{ExitCode, Termination};
use std::{env, panic, thread};

const RLIMIT_STACK: i32 = 3;
const PANIC_STATUS: u8 = 101;
const JOINED: &str = "Any { .. }";

extern "C" {
    fn getrlimit(resource: i32, soft_and_hard: *mut [u64; 2]) -> i32;
}

/// A panic within the standard library names none of the user's lines, so it gets a backtrace.
/// Others do without, as reading the line tables takes 40 MiB.
fn install_panic_hook() {
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Unwrapping the result of a thread that has panicked would hide the first message.
        if panic.payload().downcast_ref::<String>().map_or(false, |why| why.ends_with(JOINED)) {
            return;
        }
        if !panic.location().map_or(false, |at| at.file().starts_with("./")) {
            env::set_var("RUST_BACKTRACE", "1");
        }
        print_panic(panic);
    }));
}

/// Runs `main` in a thread with the whole stack limit. In the first thread, Rust could tell a stack
/// overflow from other crashes only by reading /proc, which the sandbox hides.
fn run_in_thread(main: Box<dyn FnOnce() -> ExitCode + Send>) -> ExitCode {
    install_panic_hook();
    let mut limit = [0; 2];
    // SAFETY: a struct rlimit is two 64-bit numbers.
    assert_eq!(unsafe { getrlimit(RLIMIT_STACK, &mut limit) }, 0);
    let builder = thread::Builder::new().name("main".into()).stack_size(limit[0] as usize);
    let running = builder.spawn(main).expect("cannot make the stack");
    running.join().unwrap_or(ExitCode::from(PANIC_STATUS))
}

/// Only this much is compiled again for each program.
pub fn start<T: Termination + 'static>(main: fn() -> T) -> ExitCode {
    run_in_thread(Box::new(move || main().report()))
}
