//! What a run has done, as named counts. Missions are judged from these.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deeds {
    counts: Vec<Count>,
}

#[derive(Clone, Debug, PartialEq)]
struct Count {
    name: &'static str,
    now: u32,
    most: u32,
}

impl Deeds {
    pub fn add(&mut self, name: &'static str) {
        self.set(name, self.now(name) + 1);
    }

    pub fn add_if(&mut self, name: &'static str, is_done: bool) {
        if is_done {
            self.add(name);
        }
    }

    /// A count may fall, as a broken streak does. The most that it has been is kept.
    pub fn set(&mut self, name: &'static str, now: u32) {
        match self.counts.iter_mut().find(|count| count.name == name) {
            Some(count) => *count = Count { name, now, most: now.max(count.most) },
            None => self.counts.push(Count { name, now, most: now }),
        }
    }

    pub fn now(&self, name: &str) -> u32 {
        self.find(name).map_or(0, |count| count.now)
    }

    pub fn most(&self, name: &str) -> u32 {
        self.find(name).map_or(0, |count| count.most)
    }

    fn find(&self, name: &str) -> Option<&Count> {
        self.counts.iter().find(|count| count.name == name)
    }

    #[cfg(test)]
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.counts.iter().map(|count| count.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_streak_keeps_its_best() {
        let mut deeds = Deeds::default();
        (0..3).for_each(|_| deeds.add("streak"));
        deeds.set("streak", 0);
        deeds.add("streak");
        assert_eq!((deeds.now("streak"), deeds.most("streak"), deeds.most("other")), (1, 3, 0));
    }
}
