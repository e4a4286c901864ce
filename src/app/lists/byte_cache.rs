//! A cache that is bounded in bytes and keyed by content.

use std::sync::Arc;

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use crate::app::Result;
use crate::model::Hash;

const EXPECTED_ITEMS: usize = 1000;
/// The rest is for newcomers. With the default of almost none, a full cache drops them at once.
const HOT_SHARE: f64 = 0.7;

/// A value, and its size in bytes.
type Item<T> = (Arc<T>, usize);

#[derive(Clone)]
struct ByBytes;

impl<T> Weighter<Hash, Item<T>> for ByBytes {
    fn weight(&self, _: &Hash, (_, bytes): &Item<T>) -> u64 {
        // The key and the cache's own bookkeeping are not free.
        *bytes as u64 + 256
    }
}

pub struct ByteCache<T>(Cache<Hash, Item<T>, ByBytes>);

impl<T> ByteCache<T> {
    pub fn new(bytes: u64) -> Self {
        // One shard, so that a single large value can be kept.
        let options = OptionsBuilder::new()
            .shards(1)
            .hot_allocation(HOT_SHARE)
            .estimated_items_capacity(EXPECTED_ITEMS)
            .weight_capacity(bytes)
            .build();
        Self(match options {
            Ok(options) => Cache::with_options(
                options,
                ByBytes,
                DefaultHashBuilder::default(),
                DefaultLifecycle::default(),
            ),
            Err(_) => Cache::with_weighter(EXPECTED_ITEMS, bytes, ByBytes),
        })
    }

    /// The value under `key`. Of callers that miss together, one loads it and the rest wait.
    pub async fn get(
        &self,
        key: &Hash,
        load: impl Future<Output = Result<Item<T>>>,
    ) -> Result<Arc<T>> {
        Ok(self.0.get_or_insert_async(key, load).await?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn holds_no_more_than_its_bytes_and_loads_a_kept_value_once() {
        let cache = ByteCache::new(100_000);
        for number in 0..100 {
            let key = Hash::of(&number.to_string());
            cache.get(&key, async { Ok((Arc::new(number), 10_000)) }).await.unwrap();
            assert_eq!(*cache.get(&key, async { Ok((Arc::new(-1), 0)) }).await.unwrap(), number);
        }
        assert!(cache.0.len() <= 10);
    }
}
