//! Many short lists in one flat array.

use std::ops::{Index, IndexMut};

/// List `i` is `items[starts[i]..starts[i + 1]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl<T> Lists<T> {
    pub fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    /// The items of all the lists.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }
}

impl<T: Copy> Lists<T> {
    /// `count` lists from pairs of a list's number and an item. Items keep their order.
    pub fn grouped(count: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 2];
        pairs.clone().for_each(|(list, _)| starts[list + 2] += 1);
        for list in 2..starts.len() {
            starts[list] += starts[list - 1];
        }
        let total = starts[count + 1] as usize;
        let mut items = pairs.clone().next().map_or_else(Vec::new, |(_, item)| vec![item; total]);
        // Filling a list moves its start up to the next list's, where that belongs.
        pairs.for_each(|(list, item)| {
            items[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        });
        starts.pop();
        Self { starts, items }
    }
}

impl Lists<u32> {
    /// Becomes `count` lists, and puts the number of each pair into the two lists that it names.
    pub fn invert(
        &mut self,
        count: usize,
        pairs: impl ExactSizeIterator<Item = [u32; 2]> + DoubleEndedIterator + Clone,
    ) {
        self.starts.clear();
        self.starts.resize(count + 1, 0);
        pairs.clone().flatten().for_each(|list| self.starts[list as usize] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.items.resize(total as usize, 0);
        for (number, pair) in pairs.enumerate().rev() {
            for list in pair {
                let start = &mut self.starts[list as usize];
                *start -= 1;
                self.items[*start as usize] = number as u32;
            }
        }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

impl<T> IndexMut<usize> for Lists<T> {
    #[inline]
    fn index_mut(&mut self, list: usize) -> &mut [T] {
        &mut self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
