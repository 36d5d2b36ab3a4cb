//! What is linked to every Rust solution: the start of a program, and the driver of a function or
//! a design class. docs/drivers.md has the protocol.

mod exchange;
mod nodes;
mod start;
mod values;
mod wire;

pub use exchange::serve;
pub use nodes::{Link, Node};
pub use start::start;
pub use values::{first, kind, read, write};
pub use wire::{Reader, Writer};

/// What a pasted solution may use without importing it. Its own names come first.
pub mod implicit {
    pub use std::cell::RefCell;
    pub use std::cmp::{self, max, min, Ordering, Reverse};
    pub use std::collections::{
        self, BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque,
    };
    pub use std::rc::Rc;
    pub use std::{iter, mem};
}
