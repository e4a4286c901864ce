//! Lays out a graph without cycles in rows, top to bottom, with few crossings.

/// The space between neighbours in a row, and the width kept for a line that passes through one.
pub(super) const GAP: f32 = 20.0;
const LANE: f32 = 14.0;

const SWEEPS: usize = 12;

/// Enough to outweigh every other pull on a slot.
const SPINE_PULL: f32 = 1e5;

/// A line from one node down to another. A heavier one is kept straighter.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub pull: f32,
    /// Part of the one route that runs straight down if there is room.
    pub spine: bool,
}

/// A place in a row: a node, or a lane for a line that passes.
struct Slot {
    row: usize,
    width: f32,
    x: f32,
    spine: bool,
    /// Neighbouring slots, each with its pull.
    above: Vec<(usize, f32)>,
    below: Vec<(usize, f32)>,
}

pub(super) struct Layout {
    /// The nodes in their given order, then the lanes.
    slots: Vec<Slot>,
    rows: Vec<Vec<usize>>,
    /// For each link, the slots that it runs through.
    paths: Vec<Vec<usize>>,
}

impl Layout {
    /// Puts each node in the row below its lowest parent. Nothing has an x until [`Self::arrange`].
    pub(super) fn new(widths: &[f32], links: &[Link]) -> Self {
        let slot = |row, width| Slot {
            row,
            width,
            x: 0.0,
            spine: false,
            above: Vec::new(),
            below: Vec::new(),
        };
        let mut slots: Vec<Slot> = widths.iter().map(|&width| slot(0, width)).collect();
        for _ in widths {
            let mut settled = true;
            for link in links {
                if slots[link.to].row <= slots[link.from].row {
                    slots[link.to].row = slots[link.from].row + 1;
                    settled = false;
                }
            }
            if settled {
                break;
            }
        }
        let mut paths = Vec::new();
        for link in links {
            let mut path = vec![link.from];
            for row in slots[link.from].row + 1..slots[link.to].row {
                path.push(slots.len());
                slots.push(slot(row, LANE));
            }
            path.push(link.to);
            path.iter().for_each(|&id| slots[id].spine |= link.spine);
            for pair in path.windows(2) {
                slots[pair[0]].below.push((pair[1], link.pull));
                slots[pair[1]].above.push((pair[0], link.pull));
            }
            paths.push(path);
        }
        let mut rows = vec![Vec::new(); slots.iter().map(|slot| slot.row + 1).max().unwrap_or(0)];
        for (id, slot) in slots.iter().enumerate() {
            rows[slot.row].push(id);
        }
        Self { slots, rows, paths }
    }

    pub(super) fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The width of the fullest row.
    pub(super) fn width(&self) -> f32 {
        self.rows.iter().map(|row| self.span(row)).fold(0.0, f32::max)
    }

    /// How many pieces of line run between rows, which is a measure of clutter.
    pub(super) fn strands(&self) -> usize {
        self.paths.iter().map(|path| path.len() - 1).sum()
    }

    /// A node's x, from the middle of the picture, and its row.
    pub(super) fn place(&self, node: usize) -> (f32, usize) {
        (self.slots[node].x, self.slots[node].row)
    }

    /// The places that a link runs through, ends included.
    pub(super) fn path(&self, link: usize) -> impl Iterator<Item = (f32, usize)> {
        self.paths[link].iter().map(|&slot| self.place(slot))
    }

    /// Orders the rows, then moves each slot towards its neighbours, within `max_width`.
    /// Returns the width that is used.
    pub(super) fn arrange(&mut self, max_width: f32) -> f32 {
        self.order();
        let (left, right) = self.reach();
        let (spine, width) =
            ((left - right) / 2.0, (left + right).min(max_width).max(self.width()));
        for sweep in 0..SWEEPS {
            for row in self.sweep(sweep) {
                let wishes: Vec<_> =
                    self.rows[row].iter().map(|&id| self.wish(id, spine)).collect();
                self.settle(row, &wishes, width);
            }
        }
        width
    }

    /// How far the rows reach to the left and to the right of the spine.
    fn reach(&self) -> (f32, f32) {
        let of_row = |row: &Vec<usize>| {
            let at = row.iter().position(|&id| self.slots[id].spine)?;
            let half = self.slots[row[at]].width / 2.0;
            Some((self.span(&row[..=at]) - half, self.span(&row[at..]) - half))
        };
        self.rows.iter().filter_map(of_row).fold((0.0, 0.0), |a, b| (b.0.max(a.0), b.1.max(a.1)))
    }

    /// Sorts each row by where its neighbours are, and keeps the order with the fewest crossings.
    fn order(&mut self) {
        let mut best = (usize::MAX, Vec::new());
        for row in &mut self.rows {
            // Starting in the middle, the spine tends to stay there.
            row.sort_by_key(|&id| !self.slots[id].spine);
            let middle = row.len().div_ceil(2);
            row[..middle].rotate_left(middle.min(1));
        }
        (0..self.rows()).for_each(|row| self.pack(row));
        for sweep in 0..SWEEPS {
            for row in self.sweep(sweep) {
                let slots = &self.slots;
                let key = |&id: &usize| {
                    let side = if sweep % 2 == 0 { &slots[id].above } else { &slots[id].below };
                    let sum: f32 = side.iter().map(|&(other, _)| slots[other].x).sum();
                    if side.is_empty() { slots[id].x } else { sum / side.len() as f32 }
                };
                self.rows[row].sort_by(|a, b| key(a).total_cmp(&key(b)));
                self.pack(row);
            }
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.rows.clone());
            }
        }
        self.rows = best.1;
        (0..self.rows()).for_each(|row| self.pack(row));
    }

    /// The rows downwards on even sweeps, and upwards on odd ones.
    fn sweep(&self, sweep: usize) -> impl Iterator<Item = usize> + use<> {
        let rows = self.rows();
        (0..rows).map(move |row| if sweep.is_multiple_of(2) { row } else { rows - 1 - row })
    }

    fn crossings(&self) -> usize {
        let in_row = |row: &Vec<usize>| {
            let slots = row.iter().map(|&id| &self.slots[id]);
            let lines: Vec<(f32, f32)> = slots
                .flat_map(|slot| slot.below.iter().map(|&(to, _)| (slot.x, self.slots[to].x)))
                .collect();
            let crossed = |a: &(f32, f32)| lines.iter().filter(|b| a.0 < b.0 && a.1 > b.1).count();
            lines.iter().map(crossed).sum::<usize>()
        };
        self.rows.iter().map(in_row).sum()
    }

    fn span(&self, row: &[usize]) -> f32 {
        row.iter().map(|&id| self.slots[id].width + GAP).sum::<f32>() - GAP
    }

    /// Sets a row's slots side by side around the middle.
    fn pack(&mut self, row: usize) {
        self.settle(row, &vec![(0.0, 1.0); self.rows[row].len()], f32::MAX);
    }

    /// Where a slot's neighbours pull it, and how hard.
    fn wish(&self, id: usize, spine: f32) -> (f32, f32) {
        if self.slots[id].spine {
            return (spine, SPINE_PULL);
        }
        let neighbours = || self.slots[id].above.iter().chain(&self.slots[id].below);
        let pull = neighbours().map(|&(_, pull)| pull).sum::<f32>().max(f32::EPSILON);
        let moment: f32 = neighbours().map(|&(other, pull)| self.slots[other].x * pull).sum();
        (moment / pull, pull)
    }

    /// Puts a row's slots as near their wishes as they can be without overlapping.
    ///
    /// With each slot's packed offset taken away, the positions must only not decrease, and the
    /// best such fit comes from pooling neighbours that are out of order.
    fn settle(&mut self, row: usize, wishes: &[(f32, f32)], width: f32) {
        let ids = &self.rows[row];
        let offset = |at: usize| self.span(&ids[..=at]) - self.slots[ids[at]].width / 2.0;
        let offsets: Vec<f32> = (0..ids.len()).map(offset).collect();
        let mut pools: Vec<(f32, f32, usize)> = Vec::new();
        for (&(wish, pull), offset) in wishes.iter().zip(&offsets) {
            let mut pool = (wish - offset, pull, 1);
            while let Some((left, pull, count)) = pools.pop_if(|last| last.0 > pool.0) {
                let total = pull + pool.1;
                pool = ((left * pull + pool.0 * pool.1) / total, total, count + pool.2);
            }
            pools.push(pool);
        }
        let last_left = width / 2.0 - self.span(ids);
        let lefts = pools.iter().flat_map(|&(left, _, count)| std::iter::repeat_n(left, count));
        for ((&id, offset), left) in ids.iter().zip(offsets).zip(lefts) {
            self.slots[id].x = left.min(last_left).max(-width / 2.0) + offset;
        }
    }
}
