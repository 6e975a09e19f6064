//! Where the focus goes next.

use super::Node;
use crate::gfx::{Rect, Vec2};

/// Disabled controls keep their place, so that a moment's wait does not throw the focus elsewhere.
fn controls(nodes: &[Node]) -> impl DoubleEndedIterator<Item = &Node> + Clone {
    nodes.iter().filter(|node| node.role.is_control())
}

pub fn first_choice(nodes: &[Node]) -> Option<&Node> {
    controls(nodes).find(|node| node.first_choice).or_else(|| controls(nodes).next())
}

/// The control declared after `from`, or before it, wrapping round.
pub fn in_order<'a>(nodes: &'a [Node], from: &Node, forwards: bool) -> Option<&'a Node> {
    let twice = controls(nodes).chain(controls(nodes));
    let is_other = |node: &&Node| node.id != from.id;
    if forwards { twice.skip_while(is_other).nth(1) } else { twice.rev().skip_while(is_other).nth(1) }
}

/// The nearest control that lies wholly in `direction`, favouring those in line with `from`.
pub fn towards<'a>(nodes: &'a [Node], from: &Node, direction: Vec2) -> Option<&'a Node> {
    let cost = |to: Rect| {
        let offset = to.center() - from.rect.center();
        let clearance = offset.abs() - (to.size() + from.rect.size()) / 2.0;
        let ahead = clearance.dot(direction.abs());
        let aside = clearance.dot(direction.perp().abs()).max(0.0);
        let off_centre = offset.dot(direction.perp()).abs();
        (offset.dot(direction) > 0.0 && ahead > -1.0).then_some(ahead + 3.0 * aside + 0.05 * off_centre)
    };
    let reachable = controls(nodes).filter_map(|node| Some((node, cost(node.rect)?)));
    reachable.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
}
