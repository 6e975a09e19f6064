//! A mode's menu and pages. The edits that they ask for are made here.

use std::cell::RefCell;
use std::rc::Rc;

use crate::audio::Sound;
use crate::gfx::{Gfx, Rect};
use crate::play::contract::{Activity, Menu, MenuRequest, Mode, Music, Page};
use crate::save::{Entry, Record};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::Text;
use crate::ui::Ui;

/// Each method does what that of [`Menu`] does.
pub trait MenuDriver {
    fn height(&self) -> f32;
    fn chosen(&self) -> Option<u32>;
    fn sentence(&self, options: u32) -> Option<Text>;
    fn invite(&mut self, options: u32, details: &[String]);
    fn choices(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) -> Vec<Step>;
    fn pages_after_unscored_run(&self, options: u32) -> Vec<Box<dyn PageDriver>>;
    fn animate(&mut self, seconds: f32);
    fn music(&self) -> Music;
    fn draw(&self, options: u32, clear: Rect, gfx: &mut Gfx);
    fn draw_keepsake(&self, details: &[String], clear: Rect, gfx: &mut Gfx);
}

pub trait PageDriver {
    fn show(&mut self, cx: &mut Context, ui: &mut Ui) -> Vec<Step>;
    fn music(&self) -> Option<Sound>;
    fn activity(&self) -> Activity;
}

/// A [`MenuRequest`] that is for the stack of screens.
pub enum Step {
    Open(Box<dyn PageDriver>),
    Close,
    Play(u32),
    Share(Entry),
}

struct TypedMenu<M: Mode> {
    menu: M::Menu,
    record: Rc<RefCell<M::Record>>,
}

struct TypedPage<R> {
    page: Box<dyn Page<R>>,
    record: Rc<RefCell<R>>,
}

pub fn for_mode<M: Mode>(record: Rc<RefCell<M::Record>>) -> Box<dyn MenuDriver> {
    Box::new(TypedMenu::<M> { menu: M::Menu::new(), record })
}

pub fn for_page<R: Record>(page: Box<dyn Page<R>>, record: &Rc<RefCell<R>>) -> Box<dyn PageDriver> {
    Box::new(TypedPage { page, record: record.clone() })
}

/// Makes the edits, and passes on the rest.
fn carry_out<R: Record>(requests: Vec<MenuRequest<R>>, record: &Rc<RefCell<R>>) -> Vec<Step> {
    let mut steps = Vec::new();
    for request in requests {
        match request {
            MenuRequest::Edit(edit) => record.borrow_mut().edit(edit),
            MenuRequest::Open(page) => steps.push(Step::Open(for_page(page, record))),
            MenuRequest::Close => steps.push(Step::Close),
            MenuRequest::Play(options) => steps.push(Step::Play(options)),
            MenuRequest::Share(entry) => steps.push(Step::Share(entry)),
        }
    }
    steps
}

impl<M: Mode> MenuDriver for TypedMenu<M> {
    fn height(&self) -> f32 {
        M::Menu::HEIGHT
    }

    fn chosen(&self) -> Option<u32> {
        M::Menu::chosen(&self.record.borrow()).map(|options| options.code())
    }

    fn sentence(&self, options: u32) -> Option<Text> {
        M::Menu::sentence(&Code::from_code(options)?)
    }

    fn invite(&mut self, options: u32, details: &[String]) {
        self.menu.invite(Code::from_code(options).unwrap_or(M::STANDARD), details);
    }

    fn choices(&mut self, area: Rect, cx: &mut Context, ui: &mut Ui) -> Vec<Step> {
        let requests = self.menu.choices(area, &self.record.borrow(), cx, ui);
        carry_out(requests, &self.record)
    }

    fn pages_after_unscored_run(&self, options: u32) -> Vec<Box<dyn PageDriver>> {
        let pages = Code::from_code(options).map(|options| M::Menu::pages_after_unscored_run(&options));
        pages.into_iter().flatten().map(|page| for_page(page, &self.record)).collect()
    }

    fn animate(&mut self, seconds: f32) {
        self.menu.animate(seconds);
    }

    fn music(&self) -> Music {
        self.menu.music()
    }

    fn draw(&self, options: u32, clear: Rect, gfx: &mut Gfx) {
        self.menu.draw(&Code::from_code(options).unwrap_or(M::STANDARD), &self.record.borrow(), clear, gfx);
    }

    fn draw_keepsake(&self, details: &[String], clear: Rect, gfx: &mut Gfx) {
        self.menu.draw_keepsake(details, &self.record.borrow(), clear, gfx);
    }
}

impl<R: Record> PageDriver for TypedPage<R> {
    fn show(&mut self, cx: &mut Context, ui: &mut Ui) -> Vec<Step> {
        let requests = self.page.show(&self.record.borrow(), cx, ui);
        carry_out(requests, &self.record)
    }

    fn activity(&self) -> Activity {
        self.page.activity()
    }

    fn music(&self) -> Option<Sound> {
        self.page.music()
    }
}
