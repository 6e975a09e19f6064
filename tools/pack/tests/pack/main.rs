//! Packs small programs, and plays them in Node with the site's own `web/splice.js`.

mod nesting;
mod program;
mod splitting;
mod whole;
