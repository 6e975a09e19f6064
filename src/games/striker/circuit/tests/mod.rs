//! Circuit's rules, content and balance.

mod balance;
