//! Counting nodes, and noticing that a search must end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::Limits;
use crate::threads::ThreadGroup;

/// Under 0.1 ms on a desktop and a few on the slowest phone.
const NODES_BETWEEN_CHECKS: u64 = 512;

#[derive(Clone)]
pub(crate) struct Budget<'a> {
    /// This thread's.
    pub(crate) nodes: u64,
    pub(crate) group: Option<&'a ThreadGroup>,
    /// How many of the nodes the group has been told of.
    reported: u64,
    next_check: u64,
    node_limit: u64,
    started: Instant,
    time_limit: Option<Duration>,
    stop: &'a AtomicBool,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &Limits, stop: &'a AtomicBool) -> Budget<'a> {
        Budget {
            nodes: 0,
            group: None,
            reported: 0,
            next_check: 0,
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            started: Instant::now(),
            time_limit: limits.time,
            stop,
            spent: false,
        }
    }

    /// The same limits, for one thread of `group`.
    pub(crate) fn in_group(&self, group: Option<&'a ThreadGroup>) -> Budget<'a> {
        Budget {
            group,
            ..self.clone()
        }
    }

    /// Allows no more than `nodes` until what this gives is passed to [`Budget::restore`].
    pub(crate) fn lend(&mut self, nodes: u64) -> u64 {
        let whole = self.node_limit;
        self.node_limit = whole.min(self.nodes.saturating_add(nodes));
        self.next_check = self.next_check.min(self.node_limit);
        whole
    }

    pub(crate) fn restore(&mut self, whole: u64) {
        self.node_limit = whole;
        if std::mem::take(&mut self.spent) {
            self.check();
        }
    }

    /// The nodes of all threads.
    pub(crate) fn total_nodes(&self) -> u64 {
        self.nodes - self.reported
            + self
                .group
                .map_or(0, |group| group.nodes.load(Ordering::Relaxed))
    }

    /// Looks at the limits if it is time to. Once true, it stays true.
    #[inline(always)]
    pub(crate) fn runs_out(&mut self) -> bool {
        self.nodes >= self.next_check && self.check()
    }

    /// Whether [`Budget::runs_out`] has said so, which makes unfinished results worthless.
    #[inline(always)]
    pub(crate) fn is_spent(&self) -> bool {
        self.spent
    }

    /// Looks at the limits now.
    #[cold]
    pub(crate) fn check(&mut self) -> bool {
        if let Some(group) = self.group {
            group
                .nodes
                .fetch_add(self.nodes - self.reported, Ordering::Relaxed);
            self.reported = self.nodes;
            self.spent |= group.is_done.load(Ordering::Relaxed);
        }
        self.spent |= self.nodes >= self.node_limit
            || self.stop.load(Ordering::Relaxed)
            || self
                .time_limit
                .is_some_and(|limit| self.started.elapsed() >= limit);
        if !self.spent {
            self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(self.node_limit);
        }
        self.spent
    }
}
