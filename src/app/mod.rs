//! The scene switch: takes input, runs the top scene, and returns effects for the platform.

mod layer;
mod notice;

use self::layer::Layer;
pub(crate) use crate::ui::effect::{Abilities, Effect};
use crate::{
    art,
    game::Slice,
    profile::{Keeper, Store},
    scenes::{Route, Transition, World},
    ui::{
        access::AccessTree, board_view::BoardView, canvas::Canvas, input::Input,
        repeat_guard::RepeatGuard, stage::Stage, view::View, viewport::Viewport, zoom::Zoom,
    },
};

/// Seconds after the last input at which the lake and the fireflies come to rest.
const AMBIENT: f32 = 10.0;

/// What the app starts with.
pub(crate) struct Setup {
    pub(crate) store: Box<dyn Store>,
    /// Different at every launch.
    pub(crate) seed: u64,
    pub(crate) viewport: Viewport,
    pub(crate) abilities: Abilities,
}

/// How soon the app needs its next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pace {
    /// Nothing changes until the next input.
    Settled,
    /// Only the lake, the fireflies or Percival stir: a low frame rate will do.
    Ambient,
    /// Something is moving, or a search is running.
    Busy,
}

pub(crate) struct App {
    world: World,
    keeper: Keeper,
    /// The title card or the board, and then whatever has been opened over it.
    layers: Vec<Box<dyn Layer>>,
    pub(crate) guard: RepeatGuard,
    pub(crate) zoom: Zoom,
    visible: bool,
    since_input: f32,
    /// The clock of the scenery, which stops when the scenery does.
    pub(crate) ambient_time: f32,
}

impl App {
    pub(crate) fn new(Setup { store, seed, viewport, abilities }: Setup) -> Self {
        let (keeper, profile, game) = Keeper::open(store);
        let mut world = World::new(profile, game, viewport, abilities, seed);
        let layers = vec![layer::open(Route::Title, &mut world)];
        let (guard, zoom) = (RepeatGuard::default(), Zoom::new(viewport));
        Self {
            world,
            keeper,
            layers,
            guard,
            zoom,
            visible: true,
            since_input: 0.0,
            ambient_time: 0.0,
        }
    }

    /// Runs one frame: `elapsed` seconds pass, the inputs are acted on in order, any search has one
    /// slice by `clock`, and whatever has changed is saved.
    pub(crate) fn update(
        &mut self,
        inputs: &[Input],
        elapsed: f32,
        clock: &dyn Fn() -> f64,
    ) -> Vec<Effect> {
        // Time that passed while frozen does not count, even if this frame ends the freeze.
        let elapsed = self.pass_time(elapsed);
        for input in inputs {
            self.handle(input);
        }
        if !self.is_frozen() {
            let (top, world) = self.top_mut();
            top.think(elapsed, Slice::new(clock), world);
        }
        self.world.record_endings();
        self.keeper.keep(&mut self.world.profile, self.world.table.game());
        if let Some(words) = self.keeper.take_notice() {
            self.world.notify(words);
        }
        self.lay_out();
        self.world.take_effects()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let world = &self.world;
        canvas.set_high_contrast(world.stage.high_contrast);
        art::scenery::draw(canvas, &world.stage, self.ambient_time);
        art::percival::draw(
            canvas,
            &world.stage,
            world.percival.pose(self.ambient_time, world.reduced_motion()),
        );
        self.draw_scenes(canvas);
    }

    /// Every control, without the porch, which takes most of the time that a start does.
    pub(crate) fn draw_first_frame(&self, canvas: &mut Canvas) {
        canvas.set_high_contrast(self.world.stage.high_contrast);
        art::scenery::sketch(canvas, &self.world.stage);
        self.draw_scenes(canvas);
    }

    fn draw_scenes(&self, canvas: &mut Canvas) {
        let world = &self.world;
        if let Some(beneath) = self.beneath() {
            self.layers[beneath].draw(canvas, world, false);
        }
        self.top().draw(canvas, world, true);
        notice::draw(canvas, world);
    }

    pub(crate) fn pace(&self) -> Pace {
        let world = &self.world;
        let shaking =
            world.refusal.as_ref().is_some_and(|refusal| refusal.age < BoardView::SETTLED);
        let waiting = world.percival.remark().is_some() || notice::is_fresh(world);
        match () {
            () if !self.visible => Pace::Settled,
            () if self.top().is_busy(world) => Pace::Busy,
            () if self.is_frozen() && !self.guard.is_armed() => Pace::Settled,
            () if shaking || world.percival.is_gesturing() => Pace::Busy,
            () if waiting || self.guard.is_armed() || self.scenery_stirs() => Pace::Ambient,
            () => Pace::Settled,
        }
    }

    pub(crate) fn access_tree(&self) -> AccessTree {
        let mut access_tree = self.top().access_tree();
        access_tree.closes = self.layers.len() > 1;
        access_tree.items.extend(notice::item(&self.world));
        access_tree.items.iter_mut().for_each(|item| item.rect = self.zoom.outward(item.rect));
        access_tree
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// The layout of the top scene.
    pub(crate) fn view(&self) -> &View {
        self.top().view()
    }

    /// Ages everything that moves, and returns the time that counted.
    fn pass_time(&mut self, elapsed: f32) -> f32 {
        self.layers.iter_mut().for_each(|layer| layer.age(elapsed));
        self.guard.advance(elapsed);
        for remark in [&mut self.world.refusal, &mut self.world.notice].into_iter().flatten() {
            remark.age += elapsed;
        }
        if self.is_frozen() {
            return 0.0;
        }
        if self.scenery_stirs() {
            // Easing to a stop over the last second, rather than halting in mid-ripple.
            self.ambient_time += elapsed * (AMBIENT - self.since_input).clamp(0.3, 1.0);
        }
        self.since_input += elapsed;
        self.world.percival.advance(elapsed);
        elapsed
    }

    fn handle(&mut self, input: &Input) {
        let was_frozen = self.is_frozen();
        match *input {
            Input::Today(day) => return self.world.today = day,
            Input::Resize(window) => self.restage(Zoom { window, ..self.zoom }),
            Input::TextScale(text_size) => self.restage(Zoom { text_size, ..self.zoom }),
            Input::Visible(visible) => {
                self.visible = visible;
                self.top_mut().0.look_away();
            }
            Input::Fullscreen(on) => self.world.fullscreen = on,
            Input::ReducedMotion(on) => self.world.system_reduced_motion = on,
            _ => self.pass_to_scene(&self.zoom.inward(input)),
        }
        self.since_input = 0.0;
        if self.is_frozen() && !was_frozen {
            self.world.request(Effect::Silence);
        }
    }

    fn restage(&mut self, zoom: Zoom) {
        (self.zoom, self.world.stage) = (zoom, Stage::new(zoom.viewport()));
        self.lay_out();
    }

    fn pass_to_scene(&mut self, input: &Input) {
        let top = &self.layers[self.layers.len() - 1];
        // A host may report back the focus that the game itself has just moved.
        let is_echo = top.focus().is_some_and(|id| *input == Input::Focus(id));
        if is_echo || !self.guard.admits(input, top.view(), top.focus()) {
            return;
        }
        if matches!(input, Input::Press(..) | Input::Key(_) | Input::Activate(_) | Input::Focus(_))
        {
            self.world.by_keyboard = !matches!(input, Input::Press(..));
            notice::dismiss_if_read(&mut self.world);
        }
        let (top, world) = self.top_mut();
        let transition = top.handle(input, world);
        if transition == Transition::Stay {
            return;
        }
        top.look_away();
        match transition {
            Transition::Stay => {}
            Transition::Close => self.layers.truncate((self.layers.len() - 1).max(1)),
            Transition::Open(route) => self.layers.push(layer::open(route, &mut self.world)),
            Transition::Switch(route) => self.layers = vec![layer::open(route, &mut self.world)],
        }
        self.lay_out();
        let (top, world) = self.top_mut();
        top.greet(world);
    }

    fn lay_out(&mut self) {
        crate::ui::text::set_upright(self.world.stage.high_contrast);
        for shown in self.beneath().into_iter().chain([self.layers.len() - 1]) {
            self.layers[shown].lay_out(&mut self.world);
        }
        self.guard.follow(self.layers[self.layers.len() - 1].view());
    }

    /// The board that shows behind the top card, if there is one.
    fn beneath(&self) -> Option<usize> {
        let screen = self.layers.iter().rposition(|layer| layer.view().card.is_none())?;
        (screen + 1 < self.layers.len() && self.layers[screen].view().board().is_some())
            .then_some(screen)
    }

    fn is_frozen(&self) -> bool {
        !self.visible || self.top().freezes()
    }

    fn scenery_stirs(&self) -> bool {
        // A blink is seen through, so that Percival never comes to rest with his eye shut.
        let awake = self.since_input < AMBIENT || art::percival::is_blinking(self.ambient_time);
        awake && !self.world.reduced_motion()
    }

    fn top(&self) -> &dyn Layer {
        &*self.layers[self.layers.len() - 1]
    }

    fn top_mut(&mut self) -> (&mut dyn Layer, &mut World) {
        let top = self.layers.len() - 1;
        (&mut *self.layers[top], &mut self.world)
    }
}
