//! The loop over batches and cases.

use crate::wire::{Reader, Writer};
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::os::unix::{fs::FileExt, io::FromRawFd};
use std::process;

const PROTOCOL_VERSION: u32 = 1;

const EXCHANGE_FILE: i32 = 3;
const CASES_FILE: i32 = 4;
const TURNS_SOCKET: i32 = 5;

const COMPLETED_AT: usize = 0;
const ANSWER_BYTES_AT: usize = 8;
const ABORT_REASON_AT: usize = 28;
const DETAIL_AT: usize = 80;
const VERSION_AT: usize = 608;
const TIME_CASES_AT: usize = 612;
const LASTING_AT: usize = 615;
const RESET_CASES_AT: usize = 616;
const RECORDS_AT: usize = 1 << 20;

const REJECTED: u32 = 5;
const ANSWER_TOO_LONG: u32 = 6;

const READ_AND_WRITE: i32 = 3;
const MAP_SHARED: i32 = 1;
const CLOCK_THREAD_CPUTIME_ID: i32 = 3;

extern "C" {
    fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, offset: i64) -> *mut u8;
    fn clock_gettime(clock: i32, seconds_and_nanoseconds: *mut [i64; 2]) -> i32;
}

fn inherited(descriptor: i32) -> ManuallyDrop<File> {
    // SAFETY: the judge opened it, and it is never closed.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}

fn size_of(file: &File) -> usize {
    file.metadata().expect("the judge's file is not open").len() as usize
}

fn abort(reason: u32, detail: &str) -> ! {
    let file = inherited(EXCHANGE_FILE);
    file.write_all_at(format!("{detail}\0").as_bytes(), DETAIL_AT as u64)
        .and_then(|()| file.write_all_at(&reason.to_le_bytes(), ABORT_REASON_AT as u64))
        .expect("cannot write to the exchange");
    process::exit(1)
}

/// Ends the run with a wrong answer.
pub fn reject(reason: &str) -> ! {
    abort(REJECTED, reason)
}

/// The mapped file. The judge changes it between batches, so its fields are read as volatile.
struct Exchange {
    start: *mut u8,
    size: usize,
}

impl Exchange {
    fn open() -> Self {
        let size = size_of(&inherited(EXCHANGE_FILE));
        let anywhere = std::ptr::null_mut();
        // SAFETY: a new mapping changes no memory that is in use.
        let start = unsafe { mmap(anywhere, size, READ_AND_WRITE, MAP_SHARED, EXCHANGE_FILE, 0) };
        assert!(start as isize != -1 && size >= RECORDS_AT, "cannot map the exchange");
        Self { start, size }
    }

    fn get<const SIZE: usize>(&self, at: usize) -> [u8; SIZE] {
        assert!(at + SIZE <= self.size);
        // SAFETY: the bytes lie within the mapping.
        unsafe { self.start.add(at).cast::<[u8; SIZE]>().read_volatile() }
    }

    fn is_set(&self, at: usize) -> bool {
        self.get(at) != [0]
    }

    fn put(&self, at: usize, bytes: &[u8]) {
        if at + bytes.len() > self.size {
            abort(ANSWER_TOO_LONG, "");
        }
        // SAFETY: the bytes lie within the mapping.
        unsafe { self.start.add(at).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
    }

    fn microseconds(&self) -> i64 {
        let mut now = [0; 2];
        if self.is_set(TIME_CASES_AT) {
            // SAFETY: a struct timespec is two 64-bit numbers.
            unsafe { clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut now) };
        }
        now[0] * 1_000_000 + now[1] / 1000
    }
}

fn read_cases() -> Vec<u8> {
    let file = inherited(CASES_FILE);
    let mut cases = vec![0; size_of(&file)];
    file.read_exact_at(&mut cases, 0).expect("cannot read the cases");
    cases
}

/// Gives the judge its turn. False if the judge has no more cases.
fn await_batch() -> bool {
    let mut socket = inherited(TURNS_SOCKET);
    let mut turn = [0];
    socket.write_all(&turn).and_then(|()| socket.read_exact(&mut turn)).is_ok()
}

/// Answers every case of every batch.
pub fn serve(answer: fn(&mut Reader, &mut Writer)) {
    let exchange = Exchange::open();
    if u32::from_le_bytes(exchange.get(VERSION_AT)) != PROTOCOL_VERSION {
        eprintln!("this driver speaks only version {PROTOCOL_VERSION} of the protocol");
        process::exit(1);
    }
    let (mut output, mut record) = (Writer::default(), Writer::default());
    let mut completed = 0u64;
    loop {
        let batch = read_cases();
        let (mut cases, mut used) = (Reader(&batch), 0);
        while !cases.0.is_empty() {
            let started = exchange.microseconds();
            output.0.clear();
            answer(&mut Reader(cases.bytes()), &mut output);
            record.0.clear();
            record.integer(exchange.microseconds() - started);
            record.bytes(&output.0);
            exchange.put(RECORDS_AT + used, &record.0);
            used += record.0.len();
            completed += 1;
            exchange.put(ANSWER_BYTES_AT, &(used as u64).to_le_bytes());
            exchange.put(COMPLETED_AT, &completed.to_le_bytes());
            if exchange.is_set(RESET_CASES_AT) {
                return; // Only a new process has fresh statics.
            }
        }
        io::stdout().flush().ok();
        if !exchange.is_set(LASTING_AT) || !await_batch() {
            return;
        }
    }
}
