//! Remembers what the platform has said about pieces of text, since every frame asks again.

use rustc_hash::FxHashMap;

/// Several times what a screen needs, with every name on it being shortened to fit.
const MOST_ANSWERS: usize = 8192;

#[derive(Default)]
pub struct Memo<T>(FxHashMap<String, T>);

impl<T: Clone> Memo<T> {
    pub fn get(&mut self, text: &str, ask: impl FnOnce() -> T) -> T {
        if let Some(answer) = self.0.get(text) {
            return answer.clone();
        }
        if self.0.len() == MOST_ANSWERS {
            self.0.clear();
        }
        let answer = ask();
        self.0.insert(text.to_owned(), answer.clone());
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_kept_until_there_are_too_many() {
        let mut memo = Memo::default();
        assert_eq!([memo.get("a", || 1), memo.get("a", || 2)], [1, 1]);
        for number in 0..MOST_ANSWERS {
            memo.get(&number.to_string(), || 0);
        }
        assert_eq!(memo.get("a", || 3), 3);
    }
}
