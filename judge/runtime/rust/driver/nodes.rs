//! Linked lists and trees. A list is a tree with one link a node, so level order serves both.

use crate::exchange::reject;
use crate::values::{kind::Nodes, Answer, Argument};
use crate::wire::{Reader, Writer};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// A struct with a value and links. Each program implements this, as it may define the struct.
pub trait Node: Sized {
    type Link: Link<Node = Self>;
    const NOUN: &'static str;
    const LINK_COUNT: usize;

    fn with_value(value: i64) -> Self;
    fn value(&self) -> i64;
    fn link(&self, index: usize) -> &Option<Self::Link>;
    fn set_link(&mut self, index: usize, to: Option<Self::Link>);
}

/// What owns a node.
pub trait Link: Sized {
    type Node: Node<Link = Self>;

    fn own(node: Self::Node) -> Self;
    fn node(&self) -> &Self::Node;
}

impl<N: Node<Link = Self>> Link for Box<N> {
    type Node = N;

    fn own(node: N) -> Self {
        Box::new(node)
    }

    fn node(&self) -> &N {
        self
    }
}

impl<N: Node<Link = Self>> Link for Rc<RefCell<N>> {
    type Node = N;

    fn own(node: N) -> Self {
        Rc::new(RefCell::new(node))
    }

    fn node(&self) -> &N {
        // SAFETY: none of the solution's code runs while an answer is written.
        unsafe { &*self.as_ptr() }
    }
}

impl<L: Link> Argument<Nodes> for Option<L> {
    /// From the last node to the first, so that a node's children are whole before it owns them.
    fn read(input: &mut Reader) -> Self {
        let mut values = Vec::new();
        for _ in 0..input.list() {
            values.push(input.integer_or_null());
        }
        let places = 1 + values.iter().flatten().count() * L::Node::LINK_COUNT;
        values.resize(places, None);
        let mut children = VecDeque::new();
        for value in values.into_iter().rev() {
            let link = value.map(|value| {
                let mut node = L::Node::with_value(value);
                for index in (0..L::Node::LINK_COUNT).rev() {
                    node.set_link(index, children.pop_front().flatten());
                }
                L::own(node)
            });
            children.push_back(link);
        }
        children.pop_front().flatten()
    }
}

/// Searches depth first, and compares each node with its ancestor at the last depth that was a
/// power of two (Brent's method). A node may be shared. It may not lead back to itself.
fn has_cycle<N: Node>(root: &N) -> bool {
    let mut stack = vec![(root, 1usize, std::ptr::null())];
    while let Some((node, depth, mut ancestor)) = stack.pop() {
        if std::ptr::eq(node, ancestor) {
            return true;
        }
        if depth.is_power_of_two() {
            ancestor = node;
        }
        for index in 0..N::LINK_COUNT {
            if let Some(child) = node.link(index) {
                stack.push((child.node(), depth + 1, ancestor));
            }
        }
    }
    false
}

impl<L: Link> Answer<Nodes> for Option<L> {
    fn write(&self, output: &mut Writer) {
        if self.as_ref().map_or(false, |root| has_cycle(root.node())) {
            reject(&format!("the returned {} has a cycle", L::Node::NOUN));
        }
        let mut order = vec![self];
        let (mut next, mut count_to_last_node) = (0, 0);
        while let Some(&link) = order.get(next) {
            next += 1;
            if let Some(owner) = link {
                count_to_last_node = next;
                for index in 0..L::Node::LINK_COUNT {
                    order.push(owner.node().link(index));
                }
            }
        }
        output.list(count_to_last_node);
        for link in &order[..count_to_last_node] {
            match link {
                Some(owner) => output.integer(owner.node().value()),
                None => output.null(),
            }
        }
    }
}
