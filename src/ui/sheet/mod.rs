//! A card of paper whose rows flow into columns and pages, so that nothing ever scrolls or clips.

mod rows;

use super::{
    button::Button,
    element::{Voice, Words},
    geometry::{Carve, Rect, vec2},
    page::{Action, Intent, Page},
    stage::Stage,
    text::Font,
    theme::{Icon, SOFT_INK, Surface, TOUCH},
    viewport::Viewport,
};

const MARGIN: f32 = 6.0;
const GUTTER: f32 = 28.0;
const PAGER: f32 = 2.0 * TOUCH + 44.0;

pub(crate) struct Sheet<A> {
    title: String,
    format: Format,
    /// The most that the card may cover.
    room: Rect,
    columns: usize,
    tabs: Vec<(Button, A)>,
    rows: Vec<Row<A>>,
    footer: Vec<(Button, A)>,
    /// Whatever shows around the card.
    pub(crate) around: Page<A>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// As tall as its rows.
    Note,
    /// Hangs from one height whatever is in it, so that its tabs stay put.
    Book,
    /// The title card: no header, no way to close it, and best centred on this height.
    Title { middle: f32 },
}

struct Row<A> {
    height: f32,
    /// A heading is never left at the foot of a column.
    keep_with_next: bool,
    /// Extra room above it, except at the top of a column.
    lead: f32,
    /// Laid out with its top left corner at the origin.
    content: Page<A>,
}

impl<A: Action> Sheet<A> {
    /// A small card: a menu or a question.
    pub(crate) fn note(title: &str, viewport: Viewport) -> Self {
        let safe = viewport.safe.inset(MARGIN);
        Self::new(title, Format::Note, safe.centred(safe.size().min(vec2(400.0, 640.0))), 1)
    }

    /// A large card, which opens into two columns on a wide screen.
    pub(crate) fn book(title: &str, viewport: Viewport) -> Self {
        let safe = viewport.safe.inset(MARGIN);
        let spread = safe.w >= 620.0 && safe.w > safe.h;
        let most = if spread { vec2(800.0, 540.0) } else { vec2(500.0, 790.0) };
        Self::new(title, Format::Book, safe.centred(safe.size().min(most)), 1 + usize::from(spread))
    }

    pub(crate) fn title_card(title: &str, stage: &Stage) -> Self {
        let wanted = stage.title.centred(vec2(stage.title.w.min(420.0), stage.title.h));
        let below_toolbar = wanted.right() > stage.toolbar.x && wanted.x < stage.toolbar.right();
        let top = if below_toolbar { stage.toolbar.bottom() + 2.0 } else { wanted.y };
        let room = Rect { y: top, h: wanted.bottom() - top, ..wanted };
        Self::new(title, Format::Title { middle: wanted.center().y }, room, 1)
    }

    fn new(title: &str, format: Format, room: Rect, columns: usize) -> Self {
        let (tabs, rows, footer) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            title: title.to_owned(),
            format,
            room,
            columns,
            tabs,
            rows,
            footer,
            around: Page::new(title),
        }
    }

    pub(crate) fn tabs<T: Copy + PartialEq>(
        &mut self,
        tabs: &[(impl AsRef<str>, T)],
        open: T,
        action: fn(T) -> A,
    ) {
        self.tabs = Button::choices(tabs, open, action);
    }

    /// A button at the foot of every page.
    pub(crate) fn footer(&mut self, button: Button, action: A) {
        self.footer.push((button, action));
    }

    pub(crate) fn home(&mut self, action: A) {
        self.around.home(action);
    }

    /// Adds a row, which `fill` lays out in the rectangle it is given.
    pub(crate) fn row(&mut self, height: f32, fill: impl FnOnce(Rect, &mut Page<A>)) {
        let mut content = Page::new("");
        fill(Rect::new(0.0, 0.0, self.width(), height), &mut content);
        self.rows.push(Row { height, keep_with_next: false, lead: 0.0, content });
    }

    /// The width of a row.
    pub(crate) fn width(&self) -> f32 {
        (self.room.w - 2.0 * self.padding() + GUTTER) / self.columns as f32 - GUTTER
    }

    /// Whether height is so scarce that ornament should go.
    pub(crate) fn is_cramped(&self) -> bool {
        self.room.h < 420.0
    }

    fn padding(&self) -> f32 {
        if self.is_cramped() || self.room.w < 360.0 { 12.0 } else { 20.0 }
    }

    fn gap(&self) -> f32 {
        if self.is_cramped() { 5.0 } else { 8.0 }
    }

    /// Lays out page `number`, which is brought into range first.
    pub(crate) fn page(mut self, number: &mut usize) -> Page<A> {
        let (padding, gap) = (self.padding(), self.gap());
        let band = TOUCH + gap;
        let has_header = !matches!(self.format, Format::Title { .. });
        let tabs_in_header = self.columns > 1;
        let has_tab_band = !self.tabs.is_empty() && !tabs_in_header;
        let below_tabs = if self.tabs.is_empty() || self.is_cramped() { 0.0 } else { gap };
        let fixed = 2.0 * padding
            + below_tabs
            + band * f32::from(u8::from(has_header) + u8::from(has_tab_band));

        let mut foot = if self.footer.is_empty() { 0.0 } else { band + gap };
        let mut places = self.flow(self.room.h - fixed - foot);
        if self.pages(&places) > 1 {
            foot = band + gap;
            places = self.flow(self.room.h - fixed - foot);
        }
        let pages = self.pages(&places);
        *number = (*number).min(pages - 1);
        if pages == 1 && self.columns > 1 {
            places = self.balanced().unwrap_or(places);
        }

        let bottoms = places.iter().zip(&self.rows).map(|(&(_, top), row)| top + row.height);
        let card = self.card(fixed + bottoms.fold(0.0, f32::max) + foot);
        let mut page = Page::new(&self.title);
        page.view.home = self.around.view.home;
        page.view.card = has_header.then_some(card);
        page.surface(card, Surface::Card);

        let mut body = card.inset(padding);
        if has_header {
            let mut header = body.cut_top(TOUCH, gap);
            let close = header.cut_right(TOUCH, 2.0 * gap);
            let tabs = if tabs_in_header { header.cut_right(header.w - 130.0, gap) } else { body };
            page.words(header, Words::new(&self.title, Font::bold(24.0)).voiced(Voice::Heading));
            page.button_for(close, Button::wordless("Close", Icon::Close), Intent::Close);
            let strip = if has_tab_band { body.cut_top(TOUCH, gap) } else { tabs };
            for (rect, (tab, action)) in
                strip.columns(self.tabs.len(), 3.0).zip(self.tabs.drain(..))
            {
                page.button_for(rect, tab, Intent::OpenTab(action));
            }
        }
        body.cut_top(below_tabs, 0.0);
        let step = self.width() + GUTTER;
        for ((column, top), row) in places.into_iter().zip(self.rows) {
            if column / self.columns == *number {
                page.paste(
                    row.content,
                    body.point() + vec2((column % self.columns) as f32 * step, top),
                );
            }
        }
        let mut strip = body.cut_bottom(TOUCH, 0.0);
        if pages > 1 {
            let alone = self.footer.is_empty();
            let rect =
                if alone { strip.centred(vec2(PAGER, TOUCH)) } else { strip.cut_right(PAGER, gap) };
            pager(&mut page, rect, *number, pages);
        }
        if self.columns > 1 {
            strip.w = strip.w.min(step - GUTTER);
        }
        for (rect, (button, action)) in strip.columns(self.footer.len(), gap).zip(self.footer) {
            page.button(rect, button, action);
        }
        page.paste(self.around, vec2(0.0, 0.0));
        page
    }

    /// The column and top of each row, in columns `height` tall.
    fn flow(&self, height: f32) -> Vec<(usize, f32)> {
        let (mut column, mut top) = (0, 0.0);
        let place = |(index, row): (usize, &Row<A>)| {
            let next = self.rows.get(index + 1).filter(|_| row.keep_with_next);
            let together = row.height + next.map_or(0.0, |next| self.gap() + next.height);
            let needed = if together <= height { together } else { row.height };
            if top > 0.0 && top + row.lead + needed > height {
                (column, top) = (column + 1, 0.0);
            } else if top > 0.0 {
                top += row.lead;
            }
            let place = (column, top);
            top += row.height + self.gap();
            place
        };
        self.rows.iter().enumerate().map(place).collect()
    }

    /// The flow of a single page, with its columns as even as they can be.
    fn balanced(&self) -> Option<Vec<(usize, f32)>> {
        let heights = (2 * TOUCH as u32..self.room.h as u32).step_by(4);
        heights.map(|height| self.flow(height as f32)).find(|places| self.pages(places) == 1)
    }

    fn pages(&self, places: &[(usize, f32)]) -> usize {
        places.last().map_or(0, |&(column, _)| column / self.columns) + 1
    }

    fn card(&self, height: f32) -> Rect {
        match self.format {
            Format::Book => Rect { h: height.min(self.room.h), ..self.room },
            Format::Note => self.room.centred(vec2(self.room.w, height)),
            Format::Title { middle } => {
                let y = (middle - height / 2.0).min(self.room.bottom() - height).max(self.room.y);
                Rect { y, h: height, ..self.room }
            }
        }
    }
}

fn pager<A: Action>(page: &mut Page<A>, mut rect: Rect, number: usize, pages: usize) {
    let previous = Button::wordless("Previous page", Icon::Previous).enabled(number > 0);
    page.button_for(rect.cut_left(TOUCH, 0.0), previous, Intent::PreviousPage);
    let last = rect.cut_right(TOUCH, 0.0);
    let count = Words::new(format!("{}/{pages}", number + 1), Font::regular(14.0));
    let spoken = Voice::Instead(format!("Page {} of {pages}", number + 1));
    page.words(rect, count.centred().coloured(SOFT_INK).voiced(spoken));
    let next = Button::wordless("Next page", Icon::Next).enabled(number + 1 < pages);
    page.button_for(last, next, Intent::NextPage);
}
