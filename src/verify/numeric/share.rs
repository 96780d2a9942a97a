//! How much of a design's error the named causes explain.

use serde::Serialize;

use super::samples::Accuracy;
use crate::finding::{Code, Finding};
use crate::words::{number, percent};

/// The accuracy of a design that fails, as more and more of its conversions are lifted.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub as_built: Accuracy,
    /// With the named conversions lifted, if any is named.
    pub named_lifted: Option<Accuracy>,
    pub in_float: Accuracy,
}

/// The share of the error that goes when the named conversions are lifted, from 0 to 1.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Explained(f64);

impl Explained {
    pub(super) fn between(loss: f64, left: f64) -> Self {
        Self(if left < loss { 1.0 - left / loss } else { 0.0 })
    }

    pub(super) fn is_most(self) -> bool {
        self.0 >= 0.5
    }
}

fn figures(accuracy: Accuracy) -> String {
    let agreement = accuracy.agreement.map(|share| format!(" and an agreement of {}", percent(share)));
    format!("an NMSE of {}{}", number(accuracy.nmse), agreement.unwrap_or_default())
}

impl Steps {
    /// `is_in_float` if most of the error stays with no conversion at all.
    pub fn finding(self, design: &str, explained: Explained, is_in_float: bool) -> Finding {
        let share = self.named_lifted.map(|left| {
            let share = percent(explained.0);
            format!("the named causes explain {share} of the error: without them, it has {}", figures(left))
        });
        if let Some(share) = share.as_ref()
            && explained.is_most()
        {
            return Finding::note(Code::Explained, design, share);
        }
        let share = share.unwrap_or("no single conversion explains it".into());
        let rest = if is_in_float {
            "The types are not the cause of the rest, since with no conversion at all"
        } else {
            "The rest comes of several conversions together, since with none at all"
        };
        let message = format!(
            "most of the error is unexplained. The design has {}, and {share}. {rest} it has {}",
            figures(self.as_built),
            figures(self.in_float)
        );
        Finding::note(Code::NoCause, design, message)
    }
}
