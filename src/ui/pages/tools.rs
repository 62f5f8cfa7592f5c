//! The author's keys as a list, for the mouse and for keyboards that send no letters.

use crate::{
    grid::Rect,
    ui::{
        page::{Flow, Page, Touch},
        sheet::{BUTTON_HEIGHT, Sheet},
        shell::Shell,
        workshop::Tool,
    },
};

pub struct Tools;

impl Page for Tools {
    /// `None` closes the list.
    type Choice = Option<Tool>;
    const IS_DIALOG: bool = true;

    fn compose(&self, sheet: &mut Sheet<Option<Tool>>, shell: &mut Shell) -> Option<()> {
        let workshop = shell.workshop.as_ref()?;
        let area = sheet.dialog("The author's keys", 180, 96);
        for (y, (tool, name, key)) in (area.y..).step_by(BUTTON_HEIGHT as usize).zip(Tool::ALL) {
            let value =
                format!("{}{}", if workshop.is_on(tool) { "on   " } else { "" }, key.label());
            sheet.entry(Rect { y, height: BUTTON_HEIGHT, ..area }, name, &value, Some(tool));
        }
        sheet.row(area, vec![("Close", None)]);
        Some(())
    }

    fn choose(&mut self, choice: Option<Tool>, _: Touch, shell: &mut Shell) -> Flow {
        choice.map_or(Flow::Close, |tool| shell.use_tool(tool).map_or(Flow::Stay, Flow::Replace))
    }
}
