//! Every sentence of an explanation, with its forms side by side.

mod memory;
mod modifier;
mod sight;
mod sound;
pub mod terminal;

use aperi_engine::{DVec3, IVec3, Obstacle, Slot};
use serde::Deserialize;

pub use sight::Unscanned;
pub(crate) use sound::is_indirect;

/// Who reads a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    EnglishChat,
    ChineseChat,
    /// `aperi`, which writes English.
    Terminal,
}

/// What the engine knows only by number.
pub trait Names {
    fn entity(&mut self, slot: Slot) -> String;

    fn position(&self, slot: Slot) -> DVec3;

    /// The block's id, or `None` if its chunk is not loaded.
    fn block(&mut self, cell: IVec3) -> Option<String>;
}

pub struct Messages<'a> {
    pub style: Style,
    pub names: &'a mut dyn Names,
}

/// Formats the form for a style. The terminal has the English one, unless it is given its own.
macro_rules! text {
    ($messages:expr, $english:literal, $chinese:literal) => {
        text!($messages, $english, $chinese, terminal: $english)
    };
    ($messages:expr, $english:literal, $chinese:literal, terminal: $terminal:literal) => {
        match $messages.style {
            $crate::messages::Style::EnglishChat => format!($english),
            $crate::messages::Style::ChineseChat => format!($chinese),
            $crate::messages::Style::Terminal => format!($terminal),
        }
    };
}
use text;

/// At most two decimals, and none that are zero.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

/// For English only.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Style {
    /// In chat it has no commas, so that it can be typed into a command.
    pub fn point(self, point: DVec3) -> String {
        let separator = if self == Self::Terminal { ", " } else { " " };
        point.to_array().map(number).join(separator)
    }
}

impl Messages<'_> {
    /// What follows a line that a config key or an attribute governs.
    fn setting(&self, key: &str) -> String {
        if key.is_empty() {
            return String::new();
        }
        text!(self, " [{key}]", " [{key}]", terminal: "  [{key}]")
    }

    fn obstacle(&mut self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Block { cell } => match self.names.block(cell) {
                Some(id) => {
                    let at = self.style.point(cell.as_dvec3());
                    text!(self, "{id} at {at}", "{id}（{at}）")
                }
                None => self.obstacle(Obstacle::Unloaded { cell }),
            },
            Obstacle::Unloaded { cell } => {
                let (at, x, z) = (self.style.point(cell.as_dvec3()), cell.x >> 4, cell.z >> 4);
                text!(
                    self,
                    "an unloaded chunk at {at}",
                    "未加载的区块（{at}）",
                    terminal: "the unloaded chunk {x}, {z}"
                )
            }
            Obstacle::Entity { slot } => {
                let name = self.names.entity(slot);
                let at = self.style.point(self.names.position(slot));
                text!(
                    self,
                    "the body of {name} at {at}",
                    "{name} 的身体（{at}）",
                    terminal: "the body of {name}"
                )
            }
            Obstacle::Mod => text!(
                self,
                "another mod, such as one for smoke",
                "其他模组（例如烟雾）"
            ),
            Obstacle::Limit => text!(self, "the limit on a line's length", "视线长度上限"),
        }
    }

    pub fn observer_heading(&mut self, observer: Slot, profiles: &[String]) -> String {
        let name = self.names.entity(observer);
        let at = self.style.point(self.names.position(observer));
        if profiles.is_empty() {
            return text!(
                self,
                "{name} at {at}, with no profile",
                "{name}，位于 {at}，没有适用的感知档案"
            );
        }
        let profiles = profiles.join(", ");
        text!(
            self,
            "{name} at {at}, with the profiles: {profiles}",
            "{name}，位于 {at}，感知档案：{profiles}"
        )
    }

    /// The colours are those of [`crate::drawing::particles`].
    pub fn particle_legend(&self) -> String {
        text!(
            self,
            "Yellow: cone. Orange: near zone. Green: seen. Red: blocked. \
             Grey: unseen for another reason. Blue: heard.",
            "黄色：视锥。橙色：近区。绿色：看见。红色：被遮挡。灰色：因其他原因未看见。蓝色：听到。"
        )
    }
}
