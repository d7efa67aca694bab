//! The card on which ultimate's rule set is chosen from the title card.

use super::{Commands, Layout, Scene, World, parts::wording};
use crate::{
    rules::Rules,
    ui::{button::Button, sheet::Sheet},
    words::say,
};

pub(crate) struct RuleSetCard;

impl Scene for RuleSetCard {
    type Action = Rules;

    fn layout(&self, world: &World) -> Layout<Rules> {
        let chosen = world.settings().rules;
        let mut sheet = Sheet::note(&say!("settings-rules"), world.viewport());
        for &rules in Rules::ULTIMATE {
            sheet.together(|sheet| {
                sheet.buttons([(
                    Button::choice(wording::rule_set_name(rules), rules == chosen),
                    rules,
                )]);
                sheet.aside(&wording::rule_set_summary(rules));
            });
        }
        sheet.home(chosen);
        sheet.into()
    }

    fn act(&mut self, rules: Rules, world: &World, out: &mut Commands) {
        out.change(world.settings(), |settings| settings.rules = rules);
        out.close();
    }
}
