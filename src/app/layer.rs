//! A running scene, with its layout and its input router.

use crate::{
    art::{self, page::Presentation},
    game::Slice,
    scenes::{
        Layout, Route, Scene, Transition, World,
        board::Board,
        confirm::Confirm,
        help::Help,
        lessons::Lessons,
        menu::Menu,
        pause::Pause,
        puzzle::{PuzzleCard, PuzzleScreen},
        review::ReviewScreen,
        settings::SettingsCard,
        statistics::Statistics,
        title::Title,
    },
    ui::{
        access::{AccessTree, ControlId},
        board_view::BoardView,
        canvas::Canvas,
        effect::Effect,
        geometry::vec2,
        input::{Input, Key},
        page::{Intent, Page},
        router::{Gesture, InputRouter},
        view::View,
    },
};

/// Seconds that a card takes to come in.
const ENTRANCE: f32 = 0.18;

pub(super) fn open(route: Route, world: &mut World) -> Box<dyn Layer> {
    let mut layer = match route {
        Route::Title => running(Title { afresh: false }),
        Route::NewGame => running(Title { afresh: true }),
        Route::Board => running(Board::default()),
        Route::Menu => running(Menu),
        Route::Pause => running(Pause),
        Route::Settings => running(SettingsCard::default()),
        Route::Statistics => running(Statistics::new(world)),
        Route::Help => running(Help::default()),
        Route::Lessons => running(Lessons::new()),
        Route::Review => running(ReviewScreen::new(world)),
        Route::Puzzles => running(PuzzleCard::new(world)),
        Route::Puzzle(course) => running(PuzzleScreen::new(course, world)),
        Route::ResetCurrentScore => running(Confirm::CurrentScore),
        Route::ResetEverything => running(Confirm::Everything),
    };
    layer.lay_out(world);
    layer
}

/// Any scene, whatever its type of action.
pub(super) trait Layer {
    fn view(&self) -> &View;
    fn access_tree(&self) -> AccessTree;
    fn focus(&self) -> Option<ControlId>;
    fn freezes(&self) -> bool;
    fn is_busy(&self, world: &World) -> bool;
    fn draw(&self, canvas: &mut Canvas, world: &World, on_top: bool);
    fn lay_out(&mut self, world: &mut World);
    fn handle(&mut self, input: &Input, world: &mut World) -> Transition;
    fn age(&mut self, elapsed: f32);
    fn think(&mut self, elapsed: f32, slice: Slice, world: &mut World);
    /// It has come to the top.
    fn greet(&self, world: &mut World);
    fn look_away(&mut self);
}

struct Running<S: Scene> {
    scene: S,
    page: Page<S::Action>,
    /// Which page of a long card is showing.
    page_number: usize,
    router: InputRouter,
    age: f32,
}

fn running<S: Scene>(scene: S) -> Box<dyn Layer> {
    Box::new(Running {
        scene,
        page: Page::new(""),
        page_number: 0,
        router: InputRouter::default(),
        age: 0.0,
    })
}

impl<S: Scene> Running<S> {
    fn shortcut(&self, input: &Input, world: &World) -> Option<S::Action> {
        let Input::Key(stroke) = *input else { return None };
        let belongs_to_field = self.router.is_typing(self.view()) && stroke.key != Key::Back;
        self.scene.shortcut(stroke.as_shortcut(), world).filter(|_| !belongs_to_field)
    }

    fn perform(&mut self, gesture: Gesture, world: &mut World) -> Transition {
        match gesture {
            Gesture::Press(id) => match self.page.intent(id) {
                Some(Intent::Act(action)) => return self.scene.act(action, world),
                Some(Intent::OpenTab(action)) => {
                    self.page_number = 0;
                    return self.scene.act(action, world);
                }
                Some(Intent::PreviousPage) => self.page_number -= 1,
                Some(Intent::NextPage) => self.page_number += 1,
                Some(Intent::Close) => return self.scene.dismiss(world),
                None => {}
            },
            Gesture::Edit(field, text) => self.edit(field, &text, world),
            Gesture::Cut { field, left, taken } => {
                self.edit(field, &left, world);
                world.request(Effect::Copy(taken));
            }
            Gesture::Request(effect) => world.request(effect),
            Gesture::Paste(text) => return self.scene.paste(&text, world),
            Gesture::Prompt(words) => world.announce(words),
            Gesture::Dismiss => return self.scene.dismiss(world),
        }
        Transition::Stay
    }

    fn edit(&mut self, field: ControlId, text: &str, world: &mut World) {
        if let Some(Intent::Act(action)) = self.page.intent(field) {
            self.scene.edit(action, text, world);
        }
    }

    /// How far a card has come in, from 0 to 1. Whole screens are there at once.
    fn entrance(&self) -> f32 {
        let rest =
            if self.view().card.is_some() { 1.0 - (self.age / ENTRANCE).min(1.0) } else { 0.0 };
        1.0 - rest * rest
    }
}

impl<S: Scene> Layer for Running<S> {
    fn view(&self) -> &View {
        &self.page.view
    }

    fn access_tree(&self) -> AccessTree {
        self.router.access_tree(self.view())
    }

    fn focus(&self) -> Option<ControlId> {
        self.router.focus()
    }

    fn freezes(&self) -> bool {
        S::FREEZES
    }

    fn is_busy(&self, world: &World) -> bool {
        self.entrance() < 1.0 || self.router.is_moving() || self.scene.is_busy(world)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, on_top: bool) {
        let presentation = Presentation {
            by_keyboard: world.by_keyboard && on_top,
            reduced_motion: world.reduced_motion(),
            since_refusal: world.refusal.as_ref().map_or(BoardView::SETTLED, |refusal| refusal.age),
            system_text_fields: world.abilities.system_text_fields,
            covered: super::notice::place(world),
        };
        let entrance = self.entrance();
        if self.view().card.is_some() {
            art::furniture::dim(canvas, world.viewport().bounds(), entrance);
        }
        let drop = if presentation.reduced_motion { 0.0 } else { 12.0 * (1.0 - entrance) };
        canvas.faded(entrance, |canvas| {
            canvas.shifted(vec2(0.0, drop), |canvas| {
                art::page::draw(canvas, self.view(), &self.router, presentation)
            });
        });
        if on_top {
            self.scene.decorate(canvas, world);
        }
    }

    fn lay_out(&mut self, world: &mut World) {
        world.prompt = self.router.prompt(self.view());
        self.page = match self.scene.layout(world) {
            Layout::Page(page) => page,
            Layout::Sheet(sheet) => sheet.page(&mut self.page_number),
        };
        self.page.view.enlarge_text(world.viewport().text_scale);
        // Words about a refused tap go out of date with the position.
        if self.router.follow(&self.page.view) && world.refusal.take().is_some() {
            self.lay_out(world);
        }
    }

    fn handle(&mut self, input: &Input, world: &mut World) -> Transition {
        let transition = if let Some(action) = self.shortcut(input, world) {
            world.refusal = None;
            self.scene.act(action, world)
        } else if let Some(gesture) = self.router.handle(input, &self.page.view) {
            world.refusal = None;
            self.perform(gesture, world)
        } else {
            return Transition::Stay;
        };
        self.lay_out(world);
        transition
    }

    fn age(&mut self, elapsed: f32) {
        self.age += elapsed;
        self.router.advance(elapsed);
    }

    fn think(&mut self, elapsed: f32, slice: Slice, world: &mut World) {
        self.scene.advance(elapsed, slice, world);
    }

    fn greet(&self, world: &mut World) {
        let greeting = self.scene.greeting(world).unwrap_or_else(|| self.view().title.clone());
        world.announce(greeting);
    }

    fn look_away(&mut self) {
        self.router.look_away();
    }
}
