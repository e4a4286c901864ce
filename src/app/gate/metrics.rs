//! Counts and timings, for Prometheus.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Label = [(&'static str, &'static str); 1];

pub struct Metrics {
    latency: Family<Label, Histogram>,
    faults: Family<Label, Counter>,
}

impl Metrics {
    pub(super) fn new() -> Self {
        // Each starts at zero, or Prometheus would not see its first fault as an increase.
        let faults = Family::<Label, Counter>::default();
        for kind in ["database", "delivery", "internal", "job", "shed"] {
            drop(faults.get_or_create(&[("kind", kind)]));
        }
        Self {
            latency: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 3.0, 9))
            }),
            faults,
        }
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register(
            "command_seconds",
            "Time taken to work out an answer",
            self.latency.clone(),
        );
        registry.register("faults", "Requests and jobs that failed", self.faults.clone());
    }

    pub fn fault(&self, kind: &'static str) {
        self.faults.get_or_create(&[("kind", kind)]).inc();
    }

    pub(super) fn answered(&self, command: &'static str, took: Duration) {
        self.latency.get_or_create(&[("command", command)]).observe(took.as_secs_f64());
    }
}
