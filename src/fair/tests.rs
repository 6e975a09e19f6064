//! The purse, the missions and the pace of prizes.
