//! One thing on the screen: what it is, what it says, where it lies and how it looks.

use serde::Serialize;

use crate::gfx::{Art, Color, Gfx, Rect, Sprite, TextStyle};
use crate::text::{Text, Value, reading};

/// What a node is to the keyboard and to a screen reader.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case", tag = "role")]
pub enum Role {
    /// Only to be looked at. It is left out of the page mirror.
    Picture,
    Text,
    /// A message from the app, which is read out as it appears.
    Notice,
    Button,
    /// One of a set of buttons, of which one is on.
    Choice {
        on: bool,
    },
    Checkbox {
        on: bool,
    },
    /// In percent, up to 100.
    Slider {
        least: u32,
        step: u32,
    },
    Field,
    /// A field whose text can be selected but not changed.
    Link,
}

impl Role {
    pub fn is_control(&self) -> bool {
        !matches!(self, Self::Picture | Self::Text | Self::Notice)
    }
}

#[derive(Clone, Copy)]
pub enum Look {
    /// The scene draws it, or nothing does.
    Unpainted,
    /// Dims all that lies behind.
    Shade,
    /// A board under an awning of this colour.
    Panel(Color),
    /// A patch of colour behind other nodes.
    Plate(Color),
    /// The same with square corners, for charts.
    Bar(Color),
    /// A sprite, as large as fits.
    Art(Art),
    /// What this draws around the origin, 48 units across, as large as fits.
    Drawing(fn(&mut Gfx)),
    /// A white sprite in this colour, as large as fits.
    Tinted(&'static Sprite, Color),
    /// A square button of this colour, over which other nodes put a picture and words.
    Tile(Color),
    /// One square of a grid that the scene draws. It may be smaller than a button.
    Cell,
    Text(TextStyle),
    /// Text on a dark plate of its own, to be read over the scene.
    Badge(TextStyle),
    /// A badge that is also a bar, this full, in this colour.
    Gauge(TextStyle, f32, Color),
    /// The gold button that most players want.
    Primary,
    /// The usual look for the node's role.
    Plain,
    /// A round button that shows this in place of its label.
    Icon(&'static Sprite),
    /// A round control for play, which lets the scene show through it.
    Thumb(Color, &'static Sprite),
    /// Whoever declares it paints it, in its turn among the nodes. The number is theirs too.
    Own(fn(&Node, f32, &mut Gfx), f32),
}

#[derive(Clone)]
pub struct Node {
    /// Stays the same from frame to frame and in every language, and is unique among a screen's mirrored nodes.
    /// Unless it is given, it is the id of the label's line.
    pub id: String,
    pub role: Role,
    pub label: Text,
    /// A field's text, or a slider's number.
    pub value: String,
    pub rect: Rect,
    pub look: Look,
    /// Goes before a button's label, for those who cannot read it.
    pub sign: Option<&'static Sprite>,
    pub enabled: bool,
    /// Takes the focus when the screen opens.
    pub first_choice: bool,
    /// Acts as a pointer goes down and makes no click, where timing is the game.
    pub instant: bool,
    /// Answers a question, so that no run of repeated presses may land on it.
    pub is_answer: bool,
    /// Its label changes all the time, so the mirror follows it at a slower pace.
    pub running: bool,
    /// While it has the focus, directions steer the game and leave the focus where it is.
    pub steers: bool,
    /// Gently swells and shrinks, to say that it is the thing to press.
    pub pulsing: bool,
    pub opacity: f32,
    pub degrees: f32,
}

impl Node {
    pub fn new(role: Role, label: Text, rect: Rect, look: Look) -> Self {
        Self {
            id: label.id().to_owned(),
            role,
            label,
            value: String::new(),
            rect,
            look,
            sign: None,
            enabled: true,
            first_choice: false,
            instant: false,
            is_answer: false,
            running: false,
            steers: false,
            pulsing: false,
            opacity: 1.0,
            degrees: 0.0,
        }
    }

    pub fn picture(rect: Rect, look: Look) -> Self {
        Self::new(Role::Picture, Text::default(), rect, look)
    }

    pub fn art(art: impl Into<Art>, rect: Rect) -> Self {
        Self::picture(rect, Look::Art(art.into()))
    }

    pub fn icon_picture(icon: &'static Sprite, color: Color, rect: Rect) -> Self {
        Self::picture(rect, Look::Tinted(icon, color))
    }

    /// As [`Gfx::prepare`], for art that will fit `rect`.
    pub fn art_to_come(art: impl Into<Art>, rect: Rect) -> Self {
        Self::art(art, rect).fade(0.0)
    }

    pub fn text(text: Text, rect: Rect, style: TextStyle) -> Self {
        Self::new(Role::Text, text, rect, Look::Text(style))
    }

    /// Text that a screen reader meets elsewhere: as the heading, or as a control's name.
    pub fn caption(text: Text, rect: Rect, style: TextStyle) -> Self {
        Self::new(Role::Picture, text, rect, Look::Text(style))
    }

    pub fn notice(text: Text, rect: Rect, look: Look) -> Self {
        Self::new(Role::Notice, text, rect, look)
    }

    /// Words for something that the scene shows as a picture.
    pub fn described(text: Text, rect: Rect) -> Self {
        Self::new(Role::Text, text, rect, Look::Unpainted)
    }

    /// A value of the HUD, as in `Score: 20`.
    pub fn reading(name: Text, value: impl Value, rect: Rect, look: Look) -> Self {
        Self::new(Role::Text, name.reworded(reading(&name, value).to_string()), rect, look)
    }

    pub fn button(label: Text, rect: Rect) -> Self {
        Self::new(Role::Button, label, rect, Look::Plain)
    }

    /// The gold button, which is also the screen's first choice.
    pub fn primary(label: Text, rect: Rect) -> Self {
        Self::new(Role::Button, label, rect, Look::Primary).first_choice(true)
    }

    pub fn icon(label: Text, icon: &'static Sprite, rect: Rect) -> Self {
        Self::new(Role::Button, label, rect, Look::Icon(icon))
    }

    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: id.into(), ..self }
    }

    /// Makes it one of a kind, which the [`Ui`](super::Ui) can be asked about by number.
    pub fn numbered(self, kind: &str, number: usize) -> Self {
        self.id(numbered(kind, number))
    }

    pub fn sign(self, icon: &'static Sprite) -> Self {
        Self { sign: Some(icon), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn first_choice(self, first_choice: bool) -> Self {
        Self { first_choice, ..self }
    }

    pub fn instant(self) -> Self {
        Self { instant: true, ..self }
    }

    pub fn answer(self) -> Self {
        Self { is_answer: true, ..self }
    }

    pub fn running(self) -> Self {
        Self { running: true, ..self }
    }

    pub fn steers(self) -> Self {
        Self { steers: true, ..self }
    }

    pub fn pulsing(self, pulsing: bool) -> Self {
        Self { pulsing, ..self }
    }

    pub fn fade(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(super) fn accepts_input(&self) -> bool {
        self.enabled && self.role.is_control()
    }
}

pub(super) fn numbered(kind: &str, number: usize) -> String {
    format!("{kind}#{number}")
}

pub(super) fn number(id: &str, kind: &str) -> Option<usize> {
    id.strip_prefix(kind)?.strip_prefix('#')?.parse().ok()
}
